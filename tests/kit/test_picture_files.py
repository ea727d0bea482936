"""A designer's files, as they come out in the PDF and the SVG."""

import base64
import io
import json
import os
import struct
import zlib
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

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
from tests.kit.reading import SVG, Built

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
