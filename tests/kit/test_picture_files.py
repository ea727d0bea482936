"""A designer's files, as they come out in the PDF and the SVG."""

import base64
import io
import json
import os
import struct
import zlib
from pathlib import Path
from unicodedata import normalize

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw, ImageOps, PngImagePlugin

from pnp import PnpError, build
from pnp.base import limits
from tests.kit.making_pictures import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    close,
    corners,
    quarters,
    squares,
    svg,
)
from tests.kit.reading import SVG, Built, box

QUARTERS = [RED, GREEN, BLUE, YELLOW]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def built(pictures, only="start", **options):
    Path("set.yaml").write_text(f"extends: duel\npictures: {json.dumps(pictures)}\n")
    options.setdefault("formats", ["pdf"])
    return Built(None, build("set.yaml", "out", force=True, only=[only], **options))


def printed(kit):
    """Each image on the pages, with its transparency."""
    return [
        image.get_bitmap(render=True).to_pil()
        for page in pypdfium2.PdfDocument(kit.pdf.read_bytes())
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    ]


def stored(kit):
    hrefs = (it.attrib.values() for it in kit.svg(1).iter(f"{SVG}image"))
    texts = (value for values in hrefs for value in values if value.startswith("data:"))
    return [base64.b64decode(text.partition(",")[2]) for text in texts]


def turned(file, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    # Found by asking Pillow which stored picture it shows upright.
    for turn in (None, *Image.Transpose):
        picture = quarters(400, 300) if turn is None else quarters(400, 300).transpose(turn)
        picture.save(file, exif=exif)
        if all(map(close, corners(ImageOps.exif_transpose(Image.open(file))), QUARTERS)):
            return


def with_margin(file):
    picture = Image.new("RGBA", (1200, 900))
    picture.paste(quarters(), (700, 100))
    picture.save(file)


def with_damaged_exif(file):
    quarters().save(file, exif=b"Exif\0\0MM\0*\0\0\0\x08\xff\xff" + bytes(9))


def write(text, encoding="utf-8"):
    return lambda file: Path(file).write_text(text, encoding)


def embedded():
    stream = io.BytesIO()
    quarters().save(stream, "PNG")
    address = "data:image/png;base64," + base64.encodebytes(stream.getvalue()).decode()
    return f'<image width="100" height="100" xlink:href="{address}"/>'


ILLUSTRATOR = f"""<?xml version="1.0" encoding="utf-8"?><!-- Generator -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns;" xmlns:i="urn:i" width="100px" height="100px" xml:space="preserve">
<style>rect.last {{fill: rgb{YELLOW}}}</style><switch><foreignObject requiredExtensions="urn:i"/>
<g i:extraneous="self">{squares()}
<rect x="50" y="50" width="50" height="50" class="last"/></g></switch></svg>"""
FILES = {
    **{f"turned-{n}.jpg": lambda file, n=n: turned(file, n) for n in range(1, 9)},
    "turned.webp": lambda file: turned(file, 6),
    "cmyk.jpg": lambda file: quarters().convert("CMYK").save(file),
    "progressive.JPEG": lambda file: quarters(3000, 2000).save(file, progressive=True),
    "damaged-exif.jpg": with_damaged_exif,
    "palette.png": lambda file: quarters().quantize(4).save(file),
    "margin.png": with_margin,
    "really-a-jpeg.png": lambda file: quarters().save(file, "JPEG"),
    "照片 1.webp": lambda file: quarters().save(file, lossless=True),
    "small-on-a-page.svg": write(
        svg(squares(10), 'width="210mm" height="297mm" viewBox="-90 -90 210 297"')
    ),
    "illustrator.svg": write(ILLUSTRATOR),
    "no-namespace.svg": write(f'<svg viewBox="0 0 100 100">{squares()}</svg>', "utf-16"),
    "embedded.svg": write(svg(embedded())),
}


@pytest.mark.parametrize("name", FILES)
def test_a_picture_comes_out_upright_sharp_and_in_its_colours(name):
    FILES[name](name)
    kit = built({"start": name}, tile_size=25)
    (image,) = printed(kit)
    assert all(map(close, corners(image), QUARTERS)), corners(image)
    assert 145 < image.height < 170  # 13.6 mm at 300 dpi, or a little less if it is wide
    assert kit.kit.warnings == ()


def test_sixteen_bits_of_grey_are_not_white():
    Image.new("I;16", (300, 300), 0x4000).save("grey.png")
    assert close(corners(printed(built({"start": "grey.png"}))[0])[0], (64, 64, 64))


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    Image.new("RGB", (300, 300), (255, 0, 0)).save("own.jpg", icc_profile=swapped)
    assert close(corners(printed(built({"start": "own.jpg"}))[0])[0], (0, 0, 255))


def test_the_ground_shows_through_a_clear_part():
    picture = quarters().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 200, 200))
    picture.save("cut.png")
    (image,) = printed(built({"start": "cut.png"}))
    assert (image.getpixel((20, 20))[3], image.getpixel((120, 120))[3]) == (0, 255)


def test_a_photo_is_stored_once_as_large_as_print_needs_and_without_its_metadata(pnp):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Make] = "Secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secret"
    text.add_text("Author", "Secret")
    quarters(4000, 4000).save("Secret.jpg", exif=exif, comment="Secret", xmp=b"Secret")
    Path("copy.jpg").write_bytes(Path("Secret.jpg").read_bytes())
    quarters().convert("RGBA").rotate(45, expand=True).save("b.png", pnginfo=text, exif=exif)
    pictures = {"A": "Secret.jpg", "B": "copy.jpg", "cow": "Secret.jpg", "C": "b.png"}
    kit = built(pictures, "large,livestock,rules", formats=["pdf", "svg"], tile_size=25)
    pdf = kit.pdf.read_bytes()
    assert len(printed(kit)) > 40 and pdf.count(b"/DCTDecode") == 1
    photo, drawing = sorted(stored(kit), reverse=True)
    assert Image.open(io.BytesIO(photo)).size == (225, 225)  # 19 mm at 300 dpi
    assert pnp("play", "set.yaml", "--no-open", "--out", "play.html").status == 0
    page = Path("play.html").read_text("utf-8")
    on_page = [it.partition('"')[0] for it in page.split("data:image/")[1:]]
    assert len(on_page) == 2
    decoded = (base64.b64decode(it.partition(",")[2]) for it in on_page)
    for content in (pdf, photo, drawing, page.encode(), *decoded):
        assert b"Secret" not in content and b"Exif" not in content


def test_a_small_picture_is_warned_of_where_it_is_printed_large():
    quarters(90, 90).save("small.png")
    assert built({"start": "small.png"}).kit.warnings == ()
    (warning,) = built({"A": "small.png"}, "field", tile_size=40).kit.warnings
    assert (warning.file, warning.line) == ("set.yaml", 2)
    assert "'small.png' will print blurred" in warning.message and "74 dpi" in warning.message
    wanted = int(warning.fix.split()[4])
    quarters(wanted, wanted).save("small.png")
    assert built({"A": "small.png"}, "field", tile_size=40).kit.warnings == ()


def test_an_svg_runs_no_script_and_reads_no_other_file():
    Image.new("RGB", (9, 9), "magenta").save("private.png")
    Path("#private.png").write_bytes(Path("private.png").read_bytes())
    Path("private.svg").write_text(svg('<rect width="100" height="100" fill="magenta"/>'))
    whole = Path("private.png").absolute()
    nested = svg(f'<image width="100" height="100" href="{whole}"/>')
    addresses = ["private.png", "private.svg", "#private.png", whole, whole.as_uri()]
    addresses.append(f"data:image/svg+xml;base64,{base64.b64encode(nested.encode()).decode()}")
    body = squares() + '<script>mischief()</script><a href="javascript:mischief()"><g/></a>'
    body += "".join(f'<image width="100" height="100" xlink:href="{it}"/>' for it in addresses)
    for index, address in enumerate((whole, "#private.png")):
        body += f'<filter id="f{index}"><feImage href="{address}"/></filter>'
        body += f'<rect width="100" height="100" filter="url(#f{index})"/>'
    Path("own.svg").write_text(svg(body, 'viewBox="0 0 100 100" onload="mischief()"'))
    kit = built({"start": "own.svg"}, formats=["pdf", "svg"])
    assert all(map(close, corners(printed(kit)[0]), QUARTERS))
    page = Path("out/svg/page-01.svg").read_text()
    assert "mischief" not in page and "private" not in page
    (warning,) = kit.kit.warnings
    assert "without what it links to: private.png, private.svg" in warning.message


def vast_png(file):
    """Only its head says so."""
    quarters(2, 2).save(file)
    data = bytearray(Path(file).read_bytes())
    data[16:24] = struct.pack(">II", 60_000, 60_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    Path(file).write_bytes(data)


def cut_off(file):
    Image.effect_noise((300, 300), 60).save(file)
    os.truncate(file, os.path.getsize(file) // 2)  # noqa: PTH202


def heavy(file):
    Path(file).touch()
    os.truncate(file, limits.PICTURE_BYTES + 1)


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
BROKEN = {
    "cut.jpg": (cut_off, "damaged or cut off"),
    "cut.png": (cut_off, "damaged or cut off"),
    "cut.webp": (cut_off, "damaged or cut off"),
    "empty.png": (write(""), "no PNG, JPEG, WebP or SVG"),
    "old.gif": (lambda file: quarters().save(file), "no PNG, JPEG, WebP or SVG"),
    "phone.jpg": (write("\0\0\0\x18ftypheic"), "HEIC"),
    "clear.png": (lambda file: Image.new("RGBA", (9, 9)).save(file), "shows nothing"),
    "vast.png": (vast_png, "60,000 by 60,000 pixels, and the limit is 70 megapixels"),
    "vast.webp": (
        lambda file: Image.new("RGB", (5100, 5000)).save(file, lossless=True, method=0),
        "the limit is 25 megapixels",
    ),
    "no-stroke.svg": (write(svg('<path d="M0 0H99" stroke="var(--a)"/>')), "draw var(--a)"),
    "heavy.jpg": (heavy, "limit of 50 MB"),
    "cut.svg": (write("<svg>\n<rect"), "cut off at its line 2"),
    "web-page.svg": (write("<html></html>"), "no PNG, JPEG, WebP or SVG"),
    "linked.svg": (write(svg('<image width="9" height="9" href="a.png"/>')), "only links to"),
    "entity.svg": (
        write('<!DOCTYPE svg [<!ENTITY a SYSTEM "set.yaml">]>' + svg("<text y='9'>&a;</text>")),
        "damaged",
    ),
    "laughs.svg": (write(f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>' + svg("&e12;")), "damaged"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_named_with_its_line_and_a_fix(name):
    make, words = BROKEN[name]
    make(name)
    with pytest.raises(PnpError) as refusal:
        built({"start": name})
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line) == ("set.yaml", 2) and problem.fix
    assert name in problem.message and words in problem.message
    assert not Path("out").exists()


def test_a_drawing_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.001)
    Path("own.svg").write_text(svg(squares()))
    with pytest.raises(PnpError, match="too much time"):
        built({"start": "own.svg"})


def test_no_output_replaces_a_picture(pnp):
    quarters().save("own.png")
    Path("set.yaml").write_text("extends: duel\npictures: {A: own.png}\n")
    ran = pnp("play", "set.yaml", "--no-open", "--out", "own.png")
    assert ran.status == 2 and "already read" in ran.err


def test_a_photo_with_round_corners_still_fills_its_square():
    picture = quarters().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 30, 30))
    picture.save("round.png")
    assert printed(built({"A": "round.png"}, "small", tile_size=25))[0].width >= 225


def test_text_that_cannot_be_drawn_is_warned_of():
    Path("own.svg").write_text(svg(f"{squares()}<flowRoot><flowPara>Hi</flowPara></flowRoot>"))
    assert "without its flowed text" in built({"start": "own.svg"}).kit.warnings[0].message


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<circle r="9" fill="var(--leaf, #2a4)"/>', "var(--leaf, #2a4)"),
        ('<circle r="9" style="fill: light-dark(red, blue)"/>', "light-dark(red, blue)"),
        ('<style>circle {stroke: oklch(70% .1 9)}</style><circle r="9"/>', "oklch(70% .1 9)"),
        ('<circle r="9" fill="rgb(9 9 9 / 50%)"/>', "rgb(9 9 9 / 50%)"),
        ("<style>@layer a {rect {fill: red}}</style>", "@layer"),
        ('<style>[class^="a"] {fill: red}</style>', "some of its styles or parts"),
        ('<circle r="9" style="fill: var(--a, rgb(1, 2, 3))"/>', "var(--a, rgb(1, 2, 3))"),
        ("<foreignObject><p>Oats</p></foreignObject>", "foreignObject"),
        ('<circle r="9" vector-effect="non-scaling-stroke"/>', "vector-effect"),
        ('<circle r="9" style="rotate: 9deg"/>', "rotate"),
        ('<circle r="9"><set attributeName="fill" to="red"/></circle>', "set"),
        ('<rect width="0" style="vector-effect:none;/* r: 1 */"/><circle r="9"/>', None),
    ],
)
def test_what_a_browser_would_draw_otherwise_is_named(body, named):
    Path("own.svg").write_text(svg(squares() + body))
    said = [it.message for it in built({"start": "own.svg"}).kit.warnings]
    start = "the picture 'own.svg' may not look as it does in a browser"
    assert said == [f"{start}, since pnp cannot draw {named}"] * bool(named)


def png_with_a_clear_colour(depth, channels):
    """Its top half has the level 1, which is the clear one, and its bottom half is black."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    level = 1 if depth < 16 else 0x4001
    samples = int(f"{level:0{depth}b}" * 200 * channels, 2).to_bytes(25 * depth * channels)
    dark = b"\0" + bytes(len(samples))
    pixels = dark * 10 + (b"\0" + samples) * 90 + dark * 100
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        chunk(*it)
        for it in (
            (b"IHDR", struct.pack(">IIBBBBB", 200, 200, depth, channels - 1, 0, 0, 0)),
            (b"tRNS", struct.pack(">H", level) * channels),
            (b"IDAT", zlib.compress(pixels)),
            (b"IEND", b""),
        )
    )


@pytest.mark.parametrize(
    ("depth", "channels"), [*((it, 1) for it in (1, 2, 4, 8, 16)), (8, 3), (16, 3)]
)
def test_a_png_keeps_its_clear_colour_at_every_depth(depth, channels):
    Path("own.png").write_bytes(png_with_a_clear_colour(depth, channels))
    (image,) = printed(built({"start": "own.png"}))
    alphas = [image.convert("RGBA").getpixel((50, image.height * y // 4))[3] for y in (1, 3)]
    assert alphas == [0, 255]


@pytest.mark.parametrize("theme", ["low-ink", "letters"])
@pytest.mark.parametrize(
    ("fill", "is_outlined"), [("white", True), ("#ffb", True), ("#f99", False)]
)
def test_a_drawing_as_white_as_the_paper_gets_an_outline(theme, fill, is_outlined):
    picture = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(picture).polygon([(150, 0), (299, 299), (0, 299)], fill)
    picture.save("own.png")
    (image,) = printed(built({"start": "own.png"}, theme=theme))
    paper = Image.new("RGBA", image.size, "white")
    greys = Image.alpha_composite(paper, image.convert("RGBA")).convert("L").histogram()
    assert (sum(greys[:160]) > image.width) == is_outlined


@pytest.mark.parametrize("size", [15, 18, 25])
@pytest.mark.parametrize("shape", [(300, 300), (900, 300)], ids=["photo", "wide"])
def test_no_picture_paints_over_a_rim(size, shape):
    Image.new("RGB", shape, "magenta").save("own.png")
    Image.new("RGB", (300, 300), "magenta").save("photo.png")
    pictures = dict.fromkeys(["A", "cow", "end", "start", "farm"], "own.png") | {"B": "photo.png"}
    kit = built(pictures, "small,livestock,end,start,farm", tile_size=size)
    seen = 0
    for piece in kit.pieces(side="front"):
        red, green, blue = kit.crop(piece["page"], box(piece), 20).convert("RGB").split()
        own = ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda it: it > 200)
        if found := own.getbbox():
            seen += 1
            gaps = *found[:2], own.width - found[2], own.height - found[3]
            assert min(gaps) / 20 >= 1.3 + min(0.5, min(own.size) / 800) - 0.06, piece
    assert seen == 4 + 4 + 1 + 1 + 4


@pytest.mark.parametrize(("typed", "stored"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_a_name_is_found_however_its_accents_are_encoded(pnp, typed, stored):
    Path(normalize(stored, "Été")).mkdir()
    quarters().save(normalize(stored, "Été/blé.png"))
    assert len(printed(built({"start": normalize(typed, "été/blé.png")}))) == 1
    Path("set.yaml").rename(normalize(stored, "maïs.yaml"))
    assert pnp("tiles", normalize(typed, "maïs.yaml")).status == 0
