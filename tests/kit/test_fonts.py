"""Every character prints as itself, from an embedded font, or the build stops and names it."""

import io
import re
import shutil
import subprocess
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from fontTools.ttLib import TTCollection, TTFont
from pdfminer.pdftypes import resolve1
from PIL import Image

from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from pnp.kit.fonts import installed
from pnp.kit.fonts.typesetter import Typesetter
from tests.kit.making_fonts import make_font
from tests.kit.reading import SVG, box, difference, ink, within

OWN_CROP = {"crops": "A麦", "large_tiles": ["A1-麦1"], "small_tiles": ["麦"]}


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


def pdf_fonts(built, name=""):
    page = pdfplumber.open(io.BytesIO(built.pdf.read_bytes())).pages[0].page_obj
    every = map(resolve1, resolve1(page.resources["Font"]).values())
    return [font for font in every if name in font["BaseFont"].name]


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
        (make_font(tmp_path / "whole.otf", embedding=0x104), "only the letters in use"),
        (make_font(tmp_path / "bitmaps.otf", embedding=0x208), "embedding its outlines"),
        (make_font(tmp_path / "emoji.otf", colours="sbix"), "colour pictures"),
        (tmp_path / "gone.ttf", "neither a file nor installed"),
    ):
        with pytest.raises(PnpError, match=reason):
            Typesetter(str(font))


@pytest.mark.parametrize(
    "flaw",
    [
        {"colours": "sbix"},
        {"colours": "COLR"},
        {"embedding": 0x100},
        {"embedding": 0x200},
        {"corners": [(0, 0), (800, 800)]},
    ],
    ids=str,
)
def test_a_flawed_font_gives_way_to_a_sound_one(kit, fonts, flaw):
    make_font(fonts / "a.otf", **{"corners": [(1000, 800), (900, 800), (900, 700)]} | flaw)
    make_font(fonts / "z.otf")
    built = kit(OWN_CROP | {"name": str(flaw)}, only="small")
    assert_triangle_is_printed(built)
    assert not built.kit.warnings


def test_the_font_that_was_passed_over_is_named(fonts):
    make_font(fonts / "Colour Emoji.otf", "🌽", colours="sbix")
    with pytest.raises(PnpError, match=r"Colour Emoji\.otf has it, but holds colour") as refusal:
        Typesetter().width("🌽")
    assert "Noto Emoji" in refusal.value.problems[0].fix


def test_the_plain_outline_of_a_colour_font_is_the_last_resort(fonts):
    make_font(fonts / "colours.otf", "🌽🥔", colours="COLR")
    typesetter = Typesetter()
    assert typesetter.width("🌽🥔") == 2
    (warning,) = typesetter.warnings()
    assert "🌽 🥔 is printed without its colours" in warning.message


def test_the_higher_licence_bits_mean_nothing_in_an_old_font(fonts):
    make_font(fonts / "old.otf", embedding=0x300, version=1)
    assert Typesetter().width("麦") == 1


def test_the_embedded_letters_keep_their_licence(kit, fonts, tmp_path):
    built = kit(OWN_CROP, only="small", font=make_font(tmp_path / "own.otf", embedding=4))
    files = [resolve1(it["FontDescriptor"])["FontFile2"] for it in pdf_fonts(built, "Triangle")]
    assert [TTFont(io.BytesIO(it.resolve().get_data()))["OS/2"].fsType for it in files] == [4]


def test_macos_assets_are_searched_for_fonts_alone(monkeypatch, fonts):
    make_font(fonts / "com_apple_MobileAsset_Font7/3419f2.asset/AssetData/PingFang.otf")
    make_font(fonts / "com_apple_MobileAsset_Voices/77ab.asset/AssetData/Other.otf", "甜")
    found = installed.InstalledFonts()
    assert found.having("麦", bold=False)
    assert not found.having("甜", bold=False)
    monkeypatch.undo()
    monkeypatch.setattr(installed.sys, "platform", "darwin")
    assert Path("/System/Library/AssetsV2") in installed.font_folders()


def test_of_a_collection_the_regular_weight_is_taken(fonts, tmp_path):
    collection = TTCollection()
    collection.fonts = [
        TTFont(make_font(tmp_path / f"{weight}.otf", character, weight=weight))
        for weight, character in ((100, "甜"), (400, "麦"), (700, "油"))
    ]
    collection.save(tmp_path / "family.ttc")
    assert Typesetter(str(tmp_path / "family.ttc")).width("麦") == 1


def test_characters_past_u_ffff_are_copied_as_themselves(kit, fonts, tmp_path):
    name = "𠮷🌽" + "".join(map(chr, range(0x4E00, 0x4E00 + 150)))
    font = make_font(tmp_path / "own.otf", name)
    built = kit({"extends": "classic", "name": name}, only="rules", font=font)
    with pdfplumber.open(built.pdf) as pdf:
        assert name[:100] in "".join(it["text"] for it in pdf.pages[0].chars)
        assert pdf.metadata["Title"] == name
    assert "𠮷🌽" in built.text(1)
    tables = b"".join(resolve1(it["ToUnicode"]).get_data() for it in pdf_fonts(built))
    assert max(map(int, re.findall(rb"(\d+) beginbfchar", tables))) == 100


def test_the_header_names_the_version_that_has_the_print_preferences(classic):
    assert b"/Duplex /Simplex" in classic.pdf.read_bytes()
    assert pypdfium2.PdfDocument(classic.pdf).get_version() == 17


def test_an_unused_font_and_unshaped_text_get_warnings(fonts, tmp_path):
    typesetter = Typesetter(str(make_font(tmp_path / "own.otf", "שלום")))
    typesetter.wrap("Barn", 10)
    assert "not used" in typesetter.warnings()[0].message
    typesetter.wrap("שלום", 10)
    (warning,) = typesetter.warnings()
    assert "left to right" in warning.message


@pytest.mark.parametrize("text", ["น้ำที่", "ນ້ຳ", "བོད", "ខ្មែរ", "ᠮᠣᠩᠭᠣᠯ", "किताब", "ọ̀gẹ̀dẹ̀"])
def test_every_script_that_needs_shaping_gets_the_warning(fonts, tmp_path, text):
    typesetter = Typesetter(str(make_font(tmp_path / "own.otf", "".join(set(text + "麦Żő")))))
    typesetter.wrap("麦 Żő", 10)
    assert typesetter.warnings() == []
    typesetter.wrap(text, 10)
    (warning,) = typesetter.warnings()
    assert text in warning.message and "marks may collide" in warning.message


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


def test_a_chosen_font_sets_all_text_with_its_bold(kit, tmp_path):
    every = "".join(map(chr, range(32, 127))) + "–×…"
    regular = make_font(tmp_path / "Own-Regular.otf", every)
    bold = TTFont(make_font(tmp_path / "Own-Bold.otf", every))
    bold["head"].macStyle = 1
    bold["name"].setName("TriangleBold", 6, 3, 1, 0x409)
    bold["name"].removeNames(platformID=1)
    bold.save(tmp_path / "Own-Bold.otf")
    built = kit("duel", font=regular)
    pages = pdfplumber.open(io.BytesIO(built.pdf.read_bytes())).pages
    used = {re.search(r"\+([A-Za-z]+)", it["fontname"])[1] for it in pages[0].chars}
    assert used == {"Triangle", "TriangleBold"} and b"Vera" not in built.pdf.read_bytes()
    assert built.kit.warnings == ()


@pytest.mark.parametrize("theme", ["colour", "low-ink", "letters"])
def test_every_letter_has_one_size_and_stays_on_its_square(kit, theme):
    source = {"crops": "HWMIQJÄÆ", "large_tiles": ["H-W"], "players": [2]}
    built = kit(source, only="small", theme=theme)
    page = pdfplumber.open(io.BytesIO(built.pdf.read_bytes())).pages[0]
    inks = {}
    for piece in built.pieces():
        room = box(piece)._replace(height=15.4).grown(-1.5)._replace(height=13.9)
        (ink_box,) = (at for _, at in built.characters(1) if at.overlaps(box(piece)))
        assert within(ink_box, room), piece["face"]
        inks[piece["face"][0]] = ink_box
    assert all(inks[it].height == pytest.approx(inks["H"].height, abs=0.05) for it in "WMIÆ")
    assert len({round(it["size"], 1) for it in page.chars if it["size"] > 20}) == 1


def test_every_right_to_left_text_is_named(kit, tmp_path):
    source = {
        "extends": "duel",
        "name": "My שלום set",
        "crops": {"A": "חיטה", "B": "לחם שלם", "C": "قمح", "D": "שום"},
        "words": {"farm": "חוה"},
        "rules": {"notes": "A long note that goes on and on, and in the end says only מילה to us."},
    }
    font = make_font(tmp_path / "own.otf", "שלוםחיטהמقمح")
    (warning,) = kit(source, only="rules", font=font).kit.warnings
    named = re.findall("'(.*?)'", warning.message)
    assert {"My שלום set", "חיטה", "לחם שלם", "قمح", "שום", "מילה"} < set(named)
    assert len(named) == 7 and "חוה" in warning.message


def test_the_classic_kit_in_chinese_has_no_english(kit, hanzi):
    built = kit(language="zh")
    text = " ".join(map(built.text, built.pages))
    assert set(re.findall("[A-Z]?[a-z]{2,}", text)) == {"Heartland", "Jeffrey", "Allers"}
    assert "务农争地（字母版）" in text and "马铃薯" in text
    assert pypdfium2.PdfDocument(built.pdf).get_metadata_value("Title") == "务农争地（字母版）"
