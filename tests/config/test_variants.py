"""The keys of variants in set files: as typed, as written back, and where they contradict."""

from dataclasses import replace
from random import Random

import pytest

from pnp.config import changes_yaml, files_of, read_set, set_yaml
from pnp.model import Extra, Goal, tile_name
from pnp.model.scoring import ladder
from pnp.report.save_key import save_key
from tests.config.test_schema_and_manual import is_valid
from tests.config.workbooks import write_workbook

CLASSIC = "extends: classic\n"
TILES = "large_tiles: [{pairs: mixed, crops: AB, barns: [1, 1], count: 30}]\n"
RARE = "crops: {A: Wheat, B: Beets, C: {name: Saffron, points: 3, barn: false}}\n"
WILD = "crops: ABC\nwild: J\n"
PLAIN = "crops: ABC\nlarge_tiles: [{pairs: mixed, count: 10}]\n"
EVERYTHING = """
crops: {A: Wheat, B: {points: 2}, C: {name: Saffron, points: 3, barn: false}}
wild: {letter: J, name: Scarecrow}
large_tiles:
  - {pairs: mixed, crops: AB, barns: [2, 1], count: 20}
  - {pairs: wild, crops: AB, barns: [1, 1], count: 2}
  - {shape: L, pattern: ABJ, barns: [0, 0, 1]}
  - A1-C0
small_tiles: [A, B, J1]
field: |
  A     B^2 ~ C
  B^1+5 J+3 ~ A+20
  .     A   B C
livestock: {cow: [5, 6], wolf: [-99, -1]}
goals:
  - {most: farmland, crop: C, points: 10, name: "Gold: rush, #1"}
  - {each: small_tiles, points: -1}
players:
  1: {target: 150}
  2:
  4: {teams: 2}
  3: {teams: 1, target: 300}
extras:
  - {name: Rain, text: "Draw a tile.\\nThen rest, twice.", count: 3, picture: sprout}
  - {name: "7", size: square}
"""


def names(tile_set):
    return sorted({tile_name(it, tile_set.letters) for it in tile_set.large_tiles})


def test_every_variant_is_read(read):
    it = read(EVERYTHING)
    assert [(crop.points, crop.barn) for crop in it.crops] == [(1, True), (2, True), (3, False)]
    assert (it.letters, it.wild.name, it.columns) == (tuple("ABCJ"), "Scarecrow", (0, 1))
    assert names(it) == sorted(
        ["A2-B1", "A1-J1", "B1-J1", "A0-B0/J1-.", "B0-C0/J1-.", "C0-A0/J1-.", "A1-C0"]
    )
    assert it.field.rows == ((0, 1, None, 2), (1, 3, None, 0), (None, 0, 1, 2))
    assert it.field.water == ((0, 2), (1, 2))
    assert it.field.hills == (((0, 1), 2), ((1, 0), 1))
    assert it.field.bonuses == (((1, 0), 5), ((1, 1), 3), ((1, 3), 20))
    assert it.livestock[1].values == (-99, -1)
    assert it.goals == (
        Goal("most", "farmland", 10, 2, "Gold: rush, #1"),
        Goal("each", "small_tiles", -1),
    )
    assert [it.rules.sides(players) for players in it.players] == [1, 2, 1, 2]
    assert [seating.target for seating in it.players.values()] == [150, None, 300, None]
    assert (it.extras[0].text, it.extras[0].count) == ("Draw a tile.\nThen rest, twice.", 3)
    assert it.extras[1] == Extra("7", size="square")


def test_what_is_written_is_read_back_and_fits_the_schema(read):
    tile_set = read(EVERYTHING)
    assert read(set_yaml(tile_set)) == tile_set
    assert is_valid(EVERYTHING) and is_valid(set_yaml(tile_set))


def test_changes_can_add_every_variant_and_take_it_away(read, write):
    varied = replace(read(EVERYTHING), extras=())
    plain = read(PLAIN + "livestock: {}")
    for parent, child in ((plain, varied), (varied, plain)):
        write(set_yaml(parent), "parent.yaml")
        assert read(changes_yaml(parent, child, "parent.yaml")) == child


def test_a_set_without_variants_does_not_write_their_keys(read):
    written = set_yaml(read(CLASSIC))
    assert not [it for it in ("wild", "goals", "extras", "points:", "teams") if it in written]


def test_a_child_inherits_variants_and_can_undo_them(read, write):
    write(EVERYTHING, "parent.yaml")
    parent = read(EVERYTHING)
    assert read("extends: parent.yaml") == parent
    child = read("extends: parent.yaml\ngoals:\nextras: []")
    assert child == replace(parent, goals=(), extras=())


@pytest.mark.parametrize(
    "field",
    [
        '["A^2 ~ B+5", "C^1+12 A ."]',
        '["a^2~b+5", "c+12^1a."]',
        '["A ^ 2, ~, B + 5", "C^1 +12, A, ."]',
        '["Ａ＾２ ～ Ｂ＋５", "Ｃ＾１＋１２ Ａ 。"]',
        "[[A^2, ~, B+5], [C^1+12, A, .]]",
        "f.csv",
        "drawn.csv",
        "f.xlsx",
    ],
)
def test_terrain_is_read_as_typed_and_from_tables(read, write, tmp_path, field):
    write("Wheat^2;~;beets +5\nC^1+12;A;\n", "f.csv")
    write("A^2 ~ B+5\nC^1+12 A .\n", "drawn.csv")
    write_workbook(tmp_path / "f.xlsx", {"Field": [["A^2", "~", "B+5"], ["C^1+12", "Wheat", ""]]})
    assert read(f"{RARE}{TILES}field: {field}").field.lines("ABC") == ["A^2    ~ B+5", "C^1+12 A ."]


def test_a_row_may_be_only_water_though_yaml_takes_that_for_nothing(read):
    assert read(CLASSIC + "field: |\n  A\n  ~\n  B").field.water == ((1, 0),)


def test_a_table_may_name_the_wild(read, write):
    write("tile,count\nWheat 1-Scarecrow 2,3\nJ1-B0,2\n", "t.csv")
    tile_set = read(RARE + "wild: {letter: j, name: Scarecrow}\nlarge_tiles: t.csv")
    assert tile_set.mix()["large"] == {"A1-J2": 3, "B0-J1": 2}


@pytest.mark.parametrize("typed", ["false", "False", "no", "off", "否"])
def test_no_barn_is_read_as_typed(read, typed):
    tile_set = read(f"crops: {{A: , B: , C: {{barn: {typed}}}}}\n{TILES}")
    assert tile_set.columns == (0, 1)
    assert [it.values for it in tile_set.livestock] == [(5, 6), (3, 4), (1, 2)]


def test_without_any_column_there_is_no_barn(read):
    tile_set = read("crops: {A: {barn: false}, B: {barn: false}}\nlarge_tiles: [A-B]")
    assert (tile_set.has_barn, tile_set.livestock) == (False, ())


def test_one_goal_needs_no_list_and_may_name_its_crop(read):
    goals = read(CLASSIC + "goals: {Most: Barn Steps, crop: wheat, points: +5}").goals
    assert goals == (Goal("most", "barn_steps", 5, 0),)


def test_an_unused_wild_brings_a_warning(write):
    (warning,) = read_set(write(CLASSIC + "wild: J")).warnings
    assert (warning.line, warning.message) == (2, "no tile has a wild square")


def test_the_picture_of_an_extra_is_one_of_the_sets_files(write):
    picture = write("<svg/>", "art/rain.svg")
    file = write(CLASSIC + "extras: [{name: Rain, picture: art/rain.svg}]")
    assert picture in read_set(file).inputs and picture in files_of(file)
    assert "picture: art/rain.svg" in set_yaml(read_set(file).tile_set, folder=file.parent)


MISTAKES = [
    ("crops: {A: {points: §10}}\nlarge_tiles: [A-A]", "limit is 9"),
    ("crops: {A: {barn: §2}}\nlarge_tiles: [A-A]", "true or false"),
    (RARE + "large_tiles:\n  - A1-B1\n  - §A1-C1", "A1-C1 has barn symbols on C"),
    (RARE + "large_tiles: [§{pairs: mixed, barns: [1, 1]}]", "add 'crops: AB' to it"),
    (RARE + TILES + "small_tiles: [A, §C1]", "no barn column"),
    (RARE + TILES + "livestock: {cow: §[1, 2, 3]}", "3 values for 2 barn columns"),
    ("crops: {A: {barn: no}}\nlarge_tiles: [A-A]\nlivestock: {§cow: [1]}", "no place for animals"),
    ("crops: {A: {barn: no}}\nwild: J\nlarge_tiles: [§A0-J1]", "symbols on J"),
    (WILD + "large_tiles: [{pairs: [A-J], crops: §AB}]", "does not go with"),
    (WILD + "large_tiles: [{pairs: mixed, crops: §AJ}]", "unknown crop"),
    (WILD + "large_tiles: [A-B, §J-A-J]", "more than one wild"),
    ("crops: ABC\nlarge_tiles: [{pairs: §wild}]", "has no wild"),
    (PLAIN + "wild: §b", "a crop's letter"),
    (PLAIN + "wild: §Joker", "letter: J"),
    (PLAIN + "wild: §{name: Joker}", "has no letter"),
    *(
        (CLASSIC + f"field: |\n  A B\n  C §{it}", "^1 to ^3")
        for it in ("B^4", "B^0", "B+21", "B^", "B+1+2", "~+5", ".^1", "B+-2")
    ),
    (CLASSIC + "field: |\n  A §X^2", "unknown crop"),
    (CLASSIC + "field: §~ ~", "no squares"),
    (CLASSIC + "goals: [§{points: 3}]", "either 'each' or 'most'"),
    (CLASSIC + "goals: [§{each: farms, most: farms, points: 3}]", "either"),
    (CLASSIC + "goals: [§{each: farms}]", "'points' is missing"),
    (CLASSIC + "goals: [{each: §farm, points: 3}]", "Did you mean 'farms'?"),
    (CLASSIC + "goals: [{each: farms, points: §-100}]", "too small"),
    (CLASSIC + "goals: [{each: farms, points: 1, crop: §X}]", "unknown crop"),
    (CLASSIC + "goals: [{most: §wheat, points: 1}]", "'most: farmland' and 'crop: A'"),
    (CLASSIC + "goals: [§farms]", "a goal such as"),
    (CLASSIC + "goals:\n" + "- {each: farms, points: 1}\n" * 8 + "- §{}", "limit is 8"),
    (CLASSIC + "livestock: {}\ngoals: [§{most: animals, points: 3}]", "has none"),
    (
        CLASSIC + "small_tiles: [A]\ngoals: [§{each: small_tiles, crop: B, points: 3}]",
        "nobody gets",
    ),
    (PLAIN + "goals: [§{most: farmland, points: 3}]", "has no barn"),
    (RARE + TILES + "goals: [§{each: barn_steps, crop: C, points: 3}]", "no barn column"),
    (CLASSIC + "players: {3-4: {teams: §2}}", "3 players cannot form 2 equal teams"),
    (CLASSIC + "players: {2: {teams: §4}}", "Use 1 or 2"),
    (CLASSIC + "players: §1-4", "1: {target: 200}"),
    (CLASSIC + "players: {2: {teams: §1}}", "2: {teams: 1, target: 200}"),
    (CLASSIC + "players: {4: {teams: 2, target: §100}}", "only for one player or one team"),
    (CLASSIC + "§teams: 2", "players: {4: {teams: 2}}"),
    (CLASSIC + "rules: {§target: 200}", "for a player count"),
    (CLASSIC + "extras: [§{text: Rest}]", "'name' is missing"),
    (CLASSIC + "extras: [{name: Rain, text: Draw one, §then rest}]", "in quotes"),
    (CLASSIC + "extras: [{name: Rain, size: §cards}]", "Did you mean 'card'?"),
    (CLASSIC + "extras: [{name: Rain, picture: §rain.png}]", "no picture file"),
    (CLASSIC + "extras: [{name: Rain, text: §" + "x" * 601 + "}]", "limit is 600"),
    (CLASSIC + "extras: [{name: A, count: 600}, §{name: B, count: 600}]", "too many copies"),
]


@pytest.mark.parametrize(("text", "words"), MISTAKES, ids=[it for _, it in MISTAKES])
def test_a_contradiction_is_an_error_at_its_place(problems, text, words):
    before = text.partition("§")[0].split("\n")
    (problem,) = problems(text.replace("§", ""))
    assert (problem.line, problem.column) == (len(before), len(before[-1]) + 1)
    assert words in f"{problem.message} {problem.fix}"


def test_a_child_that_takes_a_column_away_is_told_what_no_longer_fits(problems):
    found = problems(CLASSIC + "crops: {A: , B: , C: , D: , E: {barn: false}}")
    assert [(it.line, it.message.split("'")[1]) for it in found] == [
        (2, "large_tiles"),
        (2, "livestock"),
    ]


def test_symbols_in_a_table_are_refused_at_their_row(problems, write):
    write("tile,count\nA1-B1,3\nA1-C1,2\n", "t.csv")
    (problem,) = problems(RARE + "large_tiles: t.csv")
    assert (problem.line, problem.file[-5:]) == (3, "t.csv")


def test_saved_games_are_kept_apart_by_each_rule_but_not_by_looks(read):
    def key(old="", new=""):
        assert old in EVERYTHING
        return save_key(read(EVERYTHING.replace(old, new, 1)))

    rules = [
        ("points: 2", "points: 4"),
        ("B^2", "B^3"),
        ("J+3", "J+4"),
        ("points: -1", "points: 1"),
    ]
    rules += [("target: 150", "target: 151"), ("teams: 2", "teams: 4")]
    assert len({key(), *(key(*it) for it in rules)}) == 1 + len(rules)
    looks = [("Scarecrow", "Joker"), ("~", "."), ("Gold", "Silver"), ("count: 3", "count: 4")]
    assert {key(*it) for it in looks} == {key()}


def test_a_ladder_rises_through_its_target():
    assert ladder(200) == (140, 170, 200, 230, 260)
    for target in (0, 1, -7, *Random(1).sample(range(2000), 50)):
        assert ladder(target)[2] == target and sorted(set(ladder(target))) == [*ladder(target)]
