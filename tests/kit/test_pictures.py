"""Which picture each thing gets, and how the themes show it."""

import io
import shutil
import subprocess
from itertools import combinations

import pytest
from PIL import Image, ImageStat

from pnp import load_set
from pnp.base import limits
from pnp.kit.art.album import built_in
from pnp.kit.colors import contrast
from pnp.kit.drawing import Box
from pnp.kit.legibility import alike_crops
from pnp.kit.theme import read_theme
from pnp.model import Crop
from pnp.model.defaults import palette
from pnp.model.pictures import BUILT_IN, built_in_named
from tests.kit.making_pictures import RED, close, quarters
from tests.kit.reading import box, difference, ink, main_color, rgb

PLAYERS = {"2": {"farm_rows": [1], "livestock_row": 1}}
MAGENTA = (255, 0, 255)
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def crops_kit(kit, crops, pictures=None, **options):
    """Each crop on the same ground, so that only letters and pictures differ."""
    named = {letter: {"name": name, "color": "#F0C060"} for letter, name in crops.items()}
    source = {"crops": named, "large_tiles": ["A-B"], "players": PLAYERS, "pictures": pictures}
    return kit(source, only="small", **options)


def part(built, face, area, per_mm=4):
    piece = next(it for it in built.pieces() if it["face"] == face)
    return built.crop(piece["page"], area.moved(piece["x"], piece["y"]), per_mm)


def emblem(built, letter):
    return part(built, f"{letter}0", Box(14.8, 2.5, 8, 14))


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    Image.new("RGB", (500, 400), MAGENTA).save(folder / "magenta.png")
    Image.new("RGB", (500, 400), RED).save(folder / "red.png")
    quarters(600, 400).save(folder / "quarters.png")
    return {file.stem: str(file) for file in folder.iterdir()}


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        *[("Beets", "beet"), ("POTATOES", "potato"), ("sweet corn", "corn"), ("豆", "pea")],
        *[("土豆", "potato"), ("Horses", "horse"), ("奶牛", "cow")],
        *((it, None) for it in ("Peach", "Pear", "Cornflower", "Sweet potato", "Barley", "Rice")),
        *((it, None) for it in ("Sea horse", "Sea grapes", "Whale", "西瓜", "红薯", "海马", "A")),
    ],
)
def test_only_the_very_thing_gets_its_picture(name, picture):
    assert built_in_named(name) == picture


def test_a_name_or_the_set_chooses_and_the_rest_get_marks(kit):
    crops = {"A": "Pumpkins", "B": "Coral", "C": "Wheat", "D": "Kelp", "E": "Wheat"}
    built = crops_kit(kit, crops, {"B": "pumpkin", "E": "none"})
    nameless = crops_kit(kit, dict.fromkeys(LETTERS, ""))
    assert difference(emblem(built, "A"), emblem(built, "B")) < 3
    assert difference(emblem(built, "A"), emblem(built, "C")) > 10
    assert difference(emblem(built, "D"), emblem(nameless, "D")) < 3
    assert max(ImageStat.Stat(emblem(built, "E")).stddev) < 3
    marks = [emblem(nameless, letter) for letter in LETTERS]
    assert min(difference(*pair) for pair in combinations(marks, 2)) > 5


def test_every_built_in_name_has_a_drawing_of_its_own():
    assert len({built_in(name).shapes for name in BUILT_IN}) == len(BUILT_IN)


@pytest.mark.parametrize(
    ("key", "kinds"),
    [
        ("A", {"large", "small", "field"}),
        ("cow", {"livestock", "barn"}),
        ("farm", {"farm", "barn"}),
        ("barn", {"barn"}),
        ("start", {"start"}),
        ("end", {"end"}),
        ("field", {"field"}),
    ],
)
def test_a_picture_reaches_every_piece_that_shows_its_thing(kit, photos, key, kinds):
    built = kit({"extends": "duel", "pictures": {key: photos["magenta"]}})

    def shows_it(piece):
        picture = built.crop(piece["page"], box(piece), 2).convert("RGB")
        colors = picture.getcolors(picture.width * picture.height)
        return any(close(color, MAGENTA) for _, color in colors)

    assert {piece["kind"] for piece in built.pieces() if shows_it(piece)} == {*kinds, "rules"}


def test_a_back_tells_nothing_by_its_direction(kit, photos):
    source = {"extends": "duel", "pictures": {"back": photos["quarters"]}}
    built = kit(source, only="end", backs="duplex", tile_size=25)
    back = built.crop(2, box(built.pieces(side="back")[0]), 8)
    assert close(main_color(back.crop((30, 60, 90, 95))), RED)
    assert difference(back, back.rotate(180)) < 3
    assert "this kit has no backs" in kit(source, only="end").kit.warnings[0].message


def test_renamed_things_lose_their_farm_pictures(kit):
    source = {"extends": "classic", "name": "Same"}
    words = {"farm": "Farm.", "field": "Field.", "crop": "gem", "barn": "Barn."}
    usual, own = (
        kit(it, only="farm,start,field,barn,end", backs="fold")
        for it in (source, source | {"words": words})
    )
    corner = Box(4, 4, 20, 20)
    for face, area in ("player 1", Box(2, 2, 11, 11)), ("start", corner), ("field", corner):
        assert difference(part(usual, face, area), part(own, face, area)) > 8, face
    assert difference(*(part(it, "barn", Box(3, 3, 20, 10)) for it in (usual, own))) > 8
    backs = (
        it.crop(back["page"], box(back))
        for it in (usual, own)
        for back in it.pieces("end", side="back")
    )
    assert difference(*backs) > 3


def test_letters_and_dots_stay_readable_over_a_photo(kit, photos):
    source = {"extends": "classic", "pictures": {"A": photos["red"]}, "large_tiles": ["A2-B1"]}
    built = kit(source, only="large", formats="pdf,svg")
    assert close(main_color(part(built, "A2-B1", Box(12, 4, 9, 11))), RED)
    assert close(main_color(part(built, "A2-B1", Box(9.3, 10.3, 1, 1), 10)), RED)  # near the middle
    letter = part(built, "A2-B1", Box(2.4, 2.6, 5.6, 5.2), 10).convert("RGB")
    colors = [color for _, color in sorted(letter.getcolors(1 << 20), reverse=True)[:2]]
    assert rgb("#F0C060") in colors
    assert contrast(*("#" + bytes(it).hex() for it in colors)) > 7
    assert main_color(part(built, "A2-B1", Box(12.2, 19, 0.6, 1.4), 10)) == (255, 255, 255)
    if not shutil.which("rsvg-convert"):
        pytest.skip("rsvg-convert is not installed")
    size = ["-w", "840", "-h", "1188"]
    drawn = subprocess.check_output(["rsvg-convert", *size, built.folder / "svg/page-01.svg"])
    piece = box(built.pieces()[0])
    tile = (
        Image.open(io.BytesIO(drawn))
        .convert("RGB")
        .crop([round(4 * it) for it in (piece.x, piece.y, piece.right, piece.bottom)])
    )
    assert difference(tile, built.crop(1, piece).convert("RGB")) < 6


def test_themes_that_save_ink_do_so_with_pictures_too(kit, photos):
    source = {"extends": "duel", "pictures": {"A": photos["quarters"], "cow": photos["quarters"]}}
    full, pale, grey = (
        kit(source, only="small,livestock", theme=it) for it in ("colour", "low-ink", "letters")
    )
    square, animal = Box(2, 2, 14, 14), Box(6, 3, 6, 4)
    assert ink(part(pale, "A0", square)) < ink(part(full, "A0", square)) / 4
    assert 0.1 < ink(part(pale, "cow 7", animal)) < 0.65 * ink(part(full, "cow 7", animal))
    red, _, blue = grey.picture(1).convert("RGB").split()
    assert red.tobytes() == blue.tobytes() and ink(part(grey, "cow 7", animal)) > 0.3
    assert "pictures of A are left out" in grey.kit.warnings[0].message
    plain = kit("duel", only="small,livestock", theme="letters")
    assert difference(part(grey, "A0", square), part(plain, "A0", square)) == 0


def test_every_pair_of_alike_colours_is_named(kit):
    colors = {"A": "#3A7D44", "B": "#F0C060", "C": "#3F8048", "D": "#000000", "E": "#0A0A14"}
    source = {"extends": "classic", "crops": {key: {"color": it} for key, it in colors.items()}}
    (warning,) = kit(source, only="end").kit.warnings
    assert (
        "A (#3A7D44) and C (#3F8048)" in warning.message and "D (#000000) and E" in warning.message
    )
    assert "B (" not in warning.message
    assert kit(source, only="end", theme="letters").kit.warnings == ()


def test_our_own_colours_can_be_told_apart(data):
    theme, _ = read_theme("colour")
    assert alike_crops(theme, [Crop("A", "", it) for it in palette(limits.CROPS)]) == []
    assert alike_crops(theme, load_set(data.parents[1] / "examples/reef/reef.yaml").crops) == []
