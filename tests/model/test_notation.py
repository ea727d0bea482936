from itertools import combinations, product

import pytest

from pnp.base.typed import NotationError
from pnp.model import Face, faces_of, make_tile, shape_of, tile_name, usual_turn
from pnp.model.field_notation import read_field
from pnp.model.notation import read_letter, read_tile
from pnp.model.shapes import SHAPES, in_the_corner, is_joined
from pnp.model.tiles import turns_of


def read_faces(text, letters):
    return faces_of(read_tile(text, letters))


def named(text):
    return tile_name(usual_turn(read_tile(text, "ABCD")), "ABCD")


@pytest.mark.parametrize(
    "text",
    ["A2-B1", "a2 b1", "A2/B1", "A2B1", "A2–B1", "A2——B1", " A 2 - B 1 ", "Ａ２－Ｂ１", "A02|B1"],
)
def test_spellings_of_a_tile(text):
    assert read_faces(text, "ABC") == (Face(0, 2), Face(1, 1))


def test_halves_keep_their_written_order_and_a_missing_number_is_zero():
    assert read_faces("CA1", "ABC") == (Face(2, 0), Face(0, 1))
    assert read_faces("b", "ABC") == (Face(1, 0),)
    assert read_faces("甜1麦", ["麦", "甜"]) == (Face(1, 1), Face(0, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a tile"),
        ("A2-", "not a tile"),
        ("A-2", "not a tile"),
        ("2A-1B", "not a tile"),
        ("CAB", "not a tile"),
        ("A-B/", "not a tile"),
        ("./.", "not a tile"),
        ("A1-BO/C2-.", "since 'BO' is not one square"),
        ("A-.-B", "not joined"),
        ("A-B-C/A-B-.", "has 5 squares"),
        ("A1.5-B", "not a tile"),
        ("A2-F1", "unknown crop 'F'"),
        ("A21-B", "too many barn symbols"),
    ],
)
def test_a_bad_tile_gets_its_cause_and_a_fix(text, cause):
    with pytest.raises(NotationError, match=cause) as refusal:
        read_faces(text, "ABC")
    assert refusal.value.message.fix


@pytest.mark.parametrize(
    "text",
    [
        "C2-A1/.-B0",
        ".-C2/B0-A1",
        "B0-./A1-C2",
        "a1-b/c2",
        "A1-B0\r\nC2-.\n",
        "A1 – B0 / C2 – .",
        "Ａ１－Ｂ／Ｃ２－。",
    ],
)
def test_a_tile_is_the_same_in_every_turn(text):
    assert named(text) == "A1-B0/C2-."


def test_a_mirror_image_is_another_tile():
    assert named("A1-C2/B0-.") != named("A1-B0/C2-.")
    assert named("C/B/A") == "A0-B0-C0"


def test_squares_that_are_not_joined_are_drawn():
    with pytest.raises(NotationError) as refusal:
        read_tile("A1-./.-B2", "ABC")
    assert refusal.value.message.splitlines()[1:] == ["    [A1] .", "     .  [B2]"]


def test_every_shape_of_three_or_four_squares_has_one_name():
    squares = list(product(range(4), repeat=2))
    shapes = (in_the_corner(it) for size in (3, 4) for it in combinations(squares, size))
    tiles = {make_tile([Face(0, 0)] * len(it), it) for it in shapes if is_joined(it)}
    assert sorted(map(shape_of, tiles)) == sorted(SHAPES.values())
    assert sum(len(turns_of(tile)) for tile in tiles) == 6 + 19  # the fixed polyominoes


@pytest.mark.parametrize(("typed", "letter"), [("ж", "Ж"), ("ß", "ß"), ("e\u0301", "É")])
def test_a_letter_stays_one_character(typed, letter):
    assert read_letter(typed) == letter


@pytest.mark.parametrize(
    "lines", [["A B C", "C A ."], ["abc", "ca."], ["A,B,C", "C\tA\t."], ["Ａ　Ｂ　Ｃ", "ＣＡ。"]]
)
def test_spellings_of_a_field(lines):
    assert read_field(lines, "ABC").rows == ((0, 1, 2), (2, 0, None))


def test_an_ellipsis_is_three_gaps():
    assert read_field(["A…B"], "AB").rows == ((0, None, None, None, 1),)


@pytest.mark.parametrize(
    ("lines", "cause", "row"),
    [
        ([], "no squares", None),
        ([". ."], "no squares", None),
        (["A B", "A B C", "C A B"], "row 1 of the field has 2 places, but row 2 has 3", 0),
        (["A B", "B X"], "unknown crop 'X'", 1),
        (["A" * 31], "too long", 0),
        (["A"] * 31, "too many rows", 30),
    ],
)
def test_a_bad_field_names_the_row(lines, cause, row):
    with pytest.raises(NotationError, match=cause) as refusal:
        read_field(lines, "ABC")
    assert refusal.value.row == row
