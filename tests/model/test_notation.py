import pytest

from pnp.base.typed import NotationError
from pnp.model import Face
from pnp.model.notation import read_field, read_halves, read_letter


@pytest.mark.parametrize(
    "text",
    ["A2-B1", "a2 b1", "A2/B1", "A2B1", "A2–B1", "A2——B1", " A 2 - B 1 ", "Ａ２－Ｂ１", "A02|B1"],
)
def test_spellings_of_a_tile(text):
    assert read_halves(text, "ABC") == (Face(0, 2), Face(1, 1))


def test_halves_keep_their_written_order_and_a_missing_number_is_zero():
    assert read_halves("CA1", "ABC") == (Face(2, 0), Face(0, 1))
    assert read_halves("b", "ABC") == (Face(1, 0),)
    assert read_halves("甜1麦", ["麦", "甜"]) == (Face(1, 1), Face(0, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a tile"),
        ("A2-", "not a tile"),
        ("A-2", "not a tile"),
        ("2A-1B", "not a tile"),
        ("A-B-C", "not a tile"),
        ("A1.5-B", "not a tile"),
        ("A2-F1", "unknown crop 'F'"),
        ("A21-B", "too many barn symbols"),
    ],
)
def test_a_bad_tile_gets_its_cause_and_a_fix(text, cause):
    with pytest.raises(NotationError, match=cause) as refusal:
        read_halves(text, "ABC")
    assert refusal.value.message.fix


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
