"""Every character prints as itself, from an embedded font, or the build stops and names it."""

import re
import shutil
import subprocess

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image

from pnp.errors import PnpError
from pnp.kit.drawing import Box
from pnp.kit.fonts import installed
from pnp.kit.fonts.typesetter import Typesetter
from tests.kit.reading import SVG, difference, ink

OWN_CROP = {"crops": "A麦", "large_tiles": ["A1-麦1"], "small_tiles": ["麦"]}


def make_font(file, characters="麦", embedding=0):
    """An OpenType font with PostScript outlines, whose every character is a solid triangle."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    pen.lineTo((1000, 0))
    pen.lineTo((0, 800))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "triangle"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "triangle"))
    glyphs = dict.fromkeys([".notdef", "triangle"], pen.getCharString())
    builder.setupCFF("Triangle", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Three Corners", "styleName": "Regular"})
    builder.setupOS2(fsType=embedding)
    builder.setupPost()
    file.parent.mkdir(parents=True, exist_ok=True)
    builder.save(file)
    return file


@pytest.fixture
def fonts(monkeypatch, tmp_path):
    """The only font folder there is, and empty."""
    monkeypatch.setattr(installed, "font_folders", lambda: [tmp_path / "fonts"])
    return tmp_path / "fonts"


def assert_triangle_is_printed(built):
    drawn = next(it for character, it in built.characters(1) if character == "麦")
    corner = Box(drawn.x + 0.5, drawn.bottom - 2.5, 2, 2)
    filled, empty = (built.crop(1, it) for it in (corner, corner.moved(7, -5)))
    assert difference(filled, empty) > 80


def test_a_character_that_no_font_has_stops_the_build(pnp, fonts, data, tmp_path):
    make_font(fonts / "LastResort.otf", "务农争地麦")
    ran = pnp("build", data / "sets" / "hanzi.yaml", "--force")
    assert ran.status == 2
    assert re.search(r"character '.' \(U\+[0-9A-F]{4} CJK", ran.err)
    assert "--font" in ran.err
    assert not (tmp_path / "output").exists()


def test_a_font_file_supplies_what_the_default_lacks(kit, fonts, tmp_path):
    built = kit(OWN_CROP, only="small", font=make_font(tmp_path / "own.otf"))
    assert_triangle_is_printed(built)
    assert not built.kit.warnings


@pytest.mark.parametrize("flags", [{}, {"font": "three-corners"}], ids=["found", "named"])
def test_an_installed_font_is_used_and_broken_ones_are_passed_over(kit, fonts, flags):
    make_font(fonts / "deep" / "z.otf")
    make_font(fonts / "another.otf", "甜")
    (fonts / "broken.ttf").write_bytes(b"\0\1\0\0 not a font")
    assert_triangle_is_printed(kit(OWN_CROP, only="small", **flags))


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("win32", "Windows/Fonts"),
        ("win32", "Local/Microsoft/Windows/Fonts"),
        ("darwin", "Library/Fonts"),
        ("linux", ".local/share/fonts"),
    ],
)
def test_each_systems_font_folders_are_searched(monkeypatch, tmp_path, platform, folder):
    make_font(tmp_path / folder / "OWN.OTF", "\U000f1234")
    homes = {"HOME": "", "USERPROFILE": "", "WINDIR": "Windows", "LOCALAPPDATA": "Local"}
    for name, place in (homes | {"XDG_DATA_DIRS": "none", "XDG_DATA_HOME": ".local/share"}).items():
        monkeypatch.setenv(name, str(tmp_path / place))
    monkeypatch.setattr(installed.sys, "platform", platform)
    assert installed.InstalledFonts().having("\U000f1234", bold=True)


def test_a_font_that_cannot_serve_says_why(fonts, tmp_path):
    (tmp_path / "notes.ttf").write_text("not a font")
    for font, reason in (
        (tmp_path / "notes.ttf", "damaged"),
        (make_font(tmp_path / "locked.otf", embedding=2), "forbids embedding"),
        (tmp_path / "gone.ttf", "neither a file nor installed"),
    ):
        with pytest.raises(PnpError, match=reason):
            Typesetter(str(font))


def test_an_unused_font_and_unshaped_text_get_warnings(fonts, tmp_path):
    typesetter = Typesetter(str(make_font(tmp_path / "own.otf", "שלום")))
    assert "not used" in typesetter.warnings()[0].message
    typesetter.width("שלום")
    (warning,) = typesetter.warnings()
    assert "left to right" in warning.message


def test_polish_and_czech_letters_print(kit):
    if not installed.InstalledFonts().having("ř", bold=False):
        pytest.skip("no font with Czech letters is installed")
    built = kit({"extends": "classic", "name": "Z\u0307ółć příliš\u200b"}, only="rules")
    assert "Żółć příliš" in built.text(1)


def test_every_font_is_embedded(classic, hanzi):
    for pdf in (classic.pdf.read_bytes(), hanzi.pdf.read_bytes()):
        assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0


def test_names_stay_text_in_the_svg(kit):
    name = '</text><script>alert("&amp;")</script>'
    root = kit({"extends": "classic", "name": name}, formats="svg", only="rules").svg(1)
    assert name in [it.text for it in root.iter(f"{SVG}text")]
    assert not list(root.iter(f"{SVG}script"))
    assert {it.get("fill-opacity") for it in root.iter(f"{SVG}text")} == {"0"}


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
def test_the_svg_looks_like_the_pdf_without_any_font(hanzi, tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    for page in (1, hanzi.pages[-1]):
        printed = hanzi.picture(page, 8).convert("RGB")
        size = ["-w", str(printed.width), "-h", str(printed.height)]
        svg = hanzi.folder / "svg" / f"page-{page:02}.svg"
        subprocess.run(["rsvg-convert", *size, "-o", tmp_path / "page.png", svg], check=True)
        drawn = Image.open(tmp_path / "page.png").convert("RGB")
        assert difference(drawn.reduce(8), printed.reduce(8)) < 0.15 * 255 * ink(printed)
