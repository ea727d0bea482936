"""Themes, measured on the raster: ink, and what is left of colour in grey or to other eyes."""

import math
from functools import partial
from itertools import combinations

import pytest
from PIL import ImageOps, ImageStat

from pnp.base.errors import PnpError
from pnp.kit.art.patterns import pattern
from pnp.kit.drawing import Box
from pnp.kit.theme import read_theme
from tests.kit.reading import box, difference, ink, main_color

# Viénot, Brettel and Mollon's projections of linear RGB.
EYES = {
    "grey": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [(0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)],
    "deuteranopia": [(0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)],
}
STRIPE = Box(5, 15.6, 15, 1.2)
EIGHT = {
    "extends": "classic",
    "players": {"8": {"remove": 0, "farm_rows": [1], "livestock_row": 2}},
}


def seen(color, eyes):
    linear = [(channel / 255) ** 2.2 for channel in color]
    rows = (sum(a * b for a, b in zip(row, linear, strict=True)) for row in EYES[eyes])
    return [255 * max(0, it) ** (1 / 2.2) for it in rows]


def closest(colors, eyes):
    """In steps of 0 to 255."""
    pairs = combinations([seen(color, eyes) for color in colors], 2)
    return min(math.dist(*pair) for pair in pairs) / math.sqrt(3)


def one_of_each(built, kind, part):
    pieces = {piece["face"]: piece for piece in built.pieces(kind)}.values()
    return [built.crop(it["page"], part.moved(it["x"], it["y"]), 8) for it in pieces]


@pytest.mark.parametrize("per_mm", [3, 8])
def test_low_ink_takes_at_most_a_quarter_of_the_ink(kit, classic, per_mm):
    def total(built):
        return sum(ink(built.picture(page, per_mm)) for page in built.pages)

    assert total(kit(theme="low-ink")) <= total(classic) / 4


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("theme", ["colour", "low-ink"])
def test_crop_fills_differ(kit, theme, eyes):
    built = kit(only="small", theme=theme)
    fills = [main_color(it) for it in one_of_each(built, "small", STRIPE)]
    assert len(fills) == 5
    assert closest(fills, eyes) > 25


def test_the_letters_theme_has_no_colour_and_takes_little_ink(kit, classic):
    built = kit(theme="letters")
    for page in built.pages:
        picture = built.picture(page, 2).convert("RGB")
        assert difference(picture, picture.convert("L").convert("RGB")) == 0
    used, in_colour = (sum(ink(it.picture(n, 8)) for n in it.pages) for it in (built, classic))
    assert used <= 0.4 * in_colour


def test_without_colour_a_crop_is_known_by_any_side_of_its_square(kit):
    """So an area shows as one patch, whichever way its tiles lie."""
    squares = one_of_each(kit(theme="letters"), "small", Box(0, 0, 25, 25))

    def look_of(square, turn):
        side = square.rotate(turn).crop((16, 14, 184, 35)).convert("L")
        return ImageStat.Stat(side).mean[0], ImageStat.Stat(side).stddev[0]

    tops = [look_of(it, 0) for it in squares]
    assert min(math.dist(*pair) for pair in combinations(tops, 2)) > 15
    for top, square in zip(tops, squares, strict=True):
        for turn in (90, 180, 270):
            assert min(tops, key=partial(math.dist, look_of(square, turn))) == top
    assert len({pattern(crop, Box(0, 0, 22, 22), "#000000") for crop in range(26)}) == 26


@pytest.mark.parametrize("theme", ["colour", "low-ink", "letters"])
def test_eight_players_differ_in_shade_and_in_shape(kit, theme):
    built = kit(EIGHT, only="cube", theme=theme)
    if theme == "colour":
        colors = [main_color(it) for it in one_of_each(built, "cube", Box(1.7, 4, 0.5, 2))]
    else:
        colors = [it.getpixel((2, 2)) for it in one_of_each(built, "cube", Box(3.8, 4.8, 0.6, 0.6))]
    assert len(colors) == 8
    for eyes in EYES:
        assert closest(colors[:5], eyes) > 35
        assert closest(colors, eyes) > 15
    # With all colours alike, only the shapes are left to differ.
    same = built.folder / "same.yaml"
    same.write_text(f"extends: {theme}\nplayers: [{', '.join(['000000'] * 8)}]")
    cubes = one_of_each(kit(EIGHT, only="cube", theme=same), "cube", Box(2, 2, 6, 6))
    shapes = [ImageOps.grayscale(cube).convert("RGB") for cube in cubes]
    assert min(difference(a, b) for a, b in combinations(shapes, 2)) > 255 / 20


def test_a_users_theme_changes_only_what_it_names(kit, tmp_path):
    theme = tmp_path / "night.yaml"
    theme.write_text("Border: #102030\nplayers: [f0f]\n")
    built = kit(only="large", theme=theme)
    tile = box(built.pieces()[0])
    assert main_color(built.crop(1, tile._replace(height=1))) == (0x10, 0x20, 0x30)
    own, default = read_theme(str(theme))[0], read_theme("colour")[0]
    assert own.players == ("#FF00FF", *default.players[:7])
    assert own.symbol == default.symbol


def test_a_bad_theme_gets_every_problem_with_its_place(tmp_path):
    theme = tmp_path / "bad.yaml"
    theme.write_text("style: fil\nboarder: '#FFFFFF'\nink: blue\nextends: lowink\nplayers: 3\n")
    with pytest.raises(PnpError) as failure:
        read_theme(str(theme))
    problems = failure.value.problems
    assert [(it.line, it.column) for it in problems] == [(1, 8), (2, 1), (3, 6), (4, 10), (5, 10)]
    assert [it.fix for it in problems[:2]] == ["Did you mean 'fill'?", "Did you mean 'border'?"]
