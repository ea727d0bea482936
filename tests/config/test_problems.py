"""A mistake is refused at its place, with its cause."""

import pytest

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.config import read_set

BASE = "crops: ABC\nlarge_tiles: [A-B]\n"
TILES = "crops: ABC\nlarge_tiles:\n  - A-C\n"
CROPS = "large_tiles: [A-A]\ncrops:"

# Each text has § where the problem must point.
MISTAKES = [
    ("§", "empty"),
    ("§- a", "not a set file"),
    ("§crops: ABC", "'large_tiles' is missing"),
    ("crops: ABC\n§large_tlies: [A-B]", "Did you mean 'large_tiles'?"),
    ("format: §2\nsheep: 3", "Upgrade"),
    (BASE + "§paper: A4", "under 'print:'"),
    (BASE + "§Large Tiles: [A-C]", "given twice"),
    (BASE + "rules: {hand: 2, §hand: 3}", "given twice"),
    (BASE + "---\n§name: x", "second document"),
    (BASE + "name: Mix§: two", "Quote"),
    (BASE + 'name: §"Mix\n', "never closed"),
    (BASE + "name: §@mix", "quotes"),
    (BASE + "name: §*mix", "alias"),
    (BASE + "name: §!!python/name:os.system x", "tag"),
    (BASE + "name: a§\x1b[0m", "U+001B"),
    (BASE + 'name: §"a\\e[0m"', "control character"),
    (BASE + "name: §" + "x" * 201, "too long"),
    (BASE + "name: §[a]", "found a list"),
    (BASE + 'print: {font: "C:§\\Windows"}', "backslash"),
    (BASE + "rules: {hand: §2,5}", "whole number"),
    (BASE + "rules: {hand: §0}", "too small"),
    (BASE + "rules: {hand: §yes}", "whole number"),
    (BASE + "rules: {reserve: §1:2}", "whole number"),
    (BASE + "rules: {farm_scoring: §exlude}", "Did you mean 'exclude'?"),
    (BASE + "rules:\n  hand: 2\n §reserve: 3", "indentation"),
    (BASE + "rules:\n  §\thand: 2", "tab"),
    (BASE + "rules§：\n  hand: 2", "full-width"),
    (BASE + "rules: {hand: 2§，reserve: 3}", "full-width"),
    (BASE + "small_tiles: [A, §B-C]", "2 squares"),
    (BASE + "small_tiles:§", "[] for none"),
    (BASE + "small_tiles: §" + "A" * 101, "too many"),
    (BASE + "field: |\n  A B\n  B §X", "unknown crop 'X'"),
    (BASE + "field: |\n  A B\n  §B\n  C A", "row 2 of the field has 1 place"),
    (BASE + "field: [AB, 'B§?']", "not one letter"),
    (BASE + "field: §8x7", "rows and columns"),
    (BASE + "field: §{rows: 8}", "'columns' is missing"),
    (BASE + "field: {rows: 8, columns: §31}", "limit is 30"),
    (BASE + "livestock: {cow: §[1, 2]}", "2 values for 3 crops"),
    (BASE + "livestock: {cow: [1, 2, §-100]}", "too small"),
    (BASE + "players: {§9: }", "limit is 8"),
    (BASE + "players: {2-4: , §3: }", "given twice"),
    (BASE + "players: §5-2", "backwards"),
    (BASE + "players: §{}", "no player counts"),
    (BASE + "players: {2: {farm_rows: §[4, 2]}}", "out of order"),
    (BASE + "players: {2: {farm_rows: §[]}}", "'farm_rows' has 0 numbers"),
    (BASE + "players: {2: {livestock_row: §3}}", "farm row 4 lies above"),
    (TILES + "  - §A2", "only half"),
    (TILES + "  §-A2-B1", "no space"),
    (TILES + "  - §A2-B1: 3", "{tile: A2-B1, count: 3}"),
    (TILES + "  - {§tile:A-B}", "a colon and then a space"),
    (TILES + "  - §{tile: A-B\n  - A-C", "not closed"),
    (TILES + "  - §count: 3", "names no tile"),
    (TILES + "  - {tile: A-B, barns: §[1, 1]}", "does not go with"),
    (TILES + "  - {tile: A-B, count: §1,000}", "thousands"),
    (TILES + "  - {tile: A-B, count: §1.000}", "thousands"),
    (TILES + "  - tile: A-B\n    count:§", "found nothing"),
    (TILES + "  - {pairs: §mix}", "Did you mean 'mixed'?"),
    (TILES + "  - {pairs: [§A2-B1]}", "only crops"),
    (TILES + "  - {pairs: mixed, barns: §[1]}", "each square"),
    (TILES + "  - §{pairs: mixed, count: 2000}\n  - A-B", "too many large tiles"),
    ("crops: AB\nlarge_tiles: §[{tile: AB, count: 0}]", "no large tiles"),
    ("crops: AB\nlarge_tiles: §mix.csv", "no CSV file"),
    ("crops§:AB\n\nlarge_tiles: [AB]", "no space"),
    ("crops§：AB\nlarge_tiles: [AB]", "full-width"),
    (CROPS + " §ABa", "twice"),
    (CROPS + " [A, §a]", "twice"),
    (CROPS + " §Corn, Oats", "'Corn' is not one letter"),
    (CROPS + " §ABCDEFGHIJKLMNOPQRSTUVWXYZÄ", "too many crops"),
    (CROPS + " [A§，B]", "full-width"),
    (CROPS + " {A: 小麦§，B：甜菜}", "full-width"),
    (CROPS + "\n  A: name§：小麦", "full-width"),
    (CROPS + "\n  A: §Wheat, #aabbcc", "more than a name"),
    (CROPS + "\n  A:\n  §name: Wheat", "Indent"),
    (CROPS + "\n  A:\n    color: §#ffcc0", "not a colour"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_one_mistake_gives_one_problem_at_its_place(problems, text, cause):
    lines = text.partition("§")[0].split("\n")
    typed = text.replace("§", "")
    (problem,) = problems(typed)
    assert cause in str(problem)
    assert (problem.line, problem.column) == (len(lines), len(lines[-1]) + 1)
    assert problem.source == typed.split("\n")[problem.line - 1]


def test_all_problems_come_at_once_in_the_order_of_the_file(problems):
    found = problems(
        "print: {paper: A44, margin: wide}\n"
        "crops: {A: {color: red}, B: Beets}\n"
        "large_tiles: [A-X, {tile: A-Y, count: many}]\n"
        "field: [AX, YB]\n"
        "name: a\n"
        "name: b\n"
        "sheep: 1\n"
    )
    assert [problem.line for problem in found] == [1, 1, 2, 3, 3, 3, 4, 4, 6, 7]


def test_a_flood_of_problems_is_cut_short(problems):
    found = problems(TILES + "  - A-X\n" * 1000)
    assert len(found) == limits.PROBLEMS + 1
    assert "stopped after" in found[-1].message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BASE + "#" * limits.FILE_BYTES, "too large"),
        (BASE + "name: " + "[" * 200_000, "too deep"),
        (BASE + "name:\n" + "- " * 200_000, "too deep"),
        ("a: &a " + "[" * 15 + "]" * 15 + "\nb: " + "[" * 15 + "*a" + "]" * 15, "too deep"),
        ("a: &a [*a]", "no finished anchor"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "too many values",
        ),
        (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 100}]", "too many values"),
        ("name: !%ed%a0%80 x", "escape"),
    ],
    ids=["bytes", "brackets", "dashes", "alias depth", "cycle", "bomb", "long alias", "escape"],
)
def test_limits(problems, text, cause):
    (problem,) = problems(text)
    assert cause in problem.message


def test_a_set_at_the_limits_is_read(read):
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    tiles = "  - {tile: A4-Z4, count: 1}\n" * limits.LARGE_TILES
    rest = "field: {rows: 30, columns: 30}\nplayers: 2-8"
    assert len(read(f"crops: {letters}\nlarge_tiles:\n{tiles}{rest}").large_tiles) == 5000


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clasic", "Did you mean 'classic'?"),
        ("mine", "Did you mean 'mine.yaml'?"),
        (".", "is a folder"),
        ("mix.csv", "not a set"),
        ("mix.xlsx", "workbook"),
        ("a\0b", "no file"),
        ("x" * 5000, "no file"),
    ],
    ids=range(7),
)
def test_a_source_that_is_no_set(write, monkeypatch, name, cause):
    write("tile,count\n", "mix.csv")
    write(b"PK\x03\x04\x00\x00", "mix.xlsx")
    monkeypatch.chdir(write(BASE, "mine.yaml").parent)
    with pytest.raises(PnpError) as refusal:
        read_set(name)
    assert cause in str(refusal.value)
