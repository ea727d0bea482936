"""Each key in each of its forms."""

import pytest

from pnp.base.errors import PnpError
from pnp.config import bundled_sets, read_crops, read_set
from pnp.model import Crop, Livestock, PrintOptions, Ruleset, Seating, defaults

BASE = "crops: ABC\nlarge_tiles: [{tile: A-B, count: 31}]\n"


def test_the_classic_set():
    classic = read_set("classic").tile_set
    mix = classic.mix()["large"]
    assert (sum(mix.values()), mix["A2-B1"], mix["A1-B2"], mix["E1-E0"]) == (60, 2, 2, 1)
    assert len(list(classic.field.squares())) == 55
    assert classic.livestock[0] == Livestock("cow", (11, 12, 13, 14, 15))
    assert classic.players[2].remove == 20


def test_bundled_sets_start_with_classic_and_read_without_warnings():
    assert next(iter(bundled_sets())) == "classic"
    for name, path in bundled_sets().items():
        loaded = read_set(name)
        assert (loaded.files[0], loaded.warnings) == (path, ())


def test_what_is_absent_gets_its_default(read):
    tile_set = read(BASE)
    assert tile_set.name == "set"
    assert [crop.color for crop in tile_set.crops] == defaults.palette(3)
    assert tile_set.mix()["small"] == {"A0": 1, "B0": 1, "C0": 1}
    assert tile_set.field == defaults.auto_field(3)
    assert tile_set.livestock == defaults.default_livestock(3)
    assert {n: seats.remove for n, seats in tile_set.players.items()} == {2: 10, 3: 5, 4: 0, 5: 0}
    assert (tile_set.rules.options(), tile_set.print) == (Ruleset().options(), PrintOptions())


def test_auto_and_empty_sections_are_the_defaults(read):
    autos = "field: AUTO\nlivestock: auto\nsmall_tiles: auto\nplayers: auto\nrules:\nprint:\n"
    assert read(BASE + autos) == read(BASE)


@pytest.mark.parametrize(
    "crops", ["NOY", "n, o, y", "N O Y", "[N, O, Y]", "{N: , O: {}, y: ~}", "Ｎ，Ｏ、Ｙ"]
)
def test_forms_of_crops(read, crops):
    assert read(f"crops: {crops}\nlarge_tiles: [NO]").crops == read_crops("NOY")


def test_names_and_colours_of_crops(read):
    crops = "crops:\n- A: Wheat\n- B: {Name: No, Colour: 00ff7f}\n- C: #aabbcc\n"
    assert read(crops + "large_tiles: [AB]").crops == (
        Crop("A", "Wheat", defaults.palette(1)[0]),
        Crop("B", "No", "#00FF7F"),
        Crop("C", "", "#AABBCC"),
    )


def test_a_default_colour_never_repeats_a_chosen_one(read):
    second = defaults.palette(2)[1]
    crops = read(f"crops: {{A: '{second}', B: , C: }}\nlarge_tiles: [AB]").crops
    assert len({crop.color for crop in crops}) == 3


def test_crops_from_a_flag():
    assert [crop.letter for crop in read_crops("麦甜b")] == ["麦", "甜", "B"]
    for text, cause in (("ABa", "twice"), ("A1", "not one letter"), ("", "no crops")):
        with pytest.raises(PnpError, match=f"--crops: .*{cause}"):
            read_crops(text)


@pytest.mark.parametrize(
    ("group", "mix"),
    [
        ("B1-A2", {"A2-B1": 1}),
        ("A0-A2, A2-A0", {"A2-A0": 2}),
        ("{tile: A2-B1, count: 3}, {tile: AC, count: 0}", {"A2-B1": 3}),
        ("{pairs: mixed, barns: [2, 1], count: 2}", {"A2-B1": 2, "A2-C1": 2, "B2-C1": 2}),
        ("{pairs: Doubles, barns: [0, 1]}", {"A1-A0": 1, "B1-B0": 1, "C1-C0": 1}),
        ("{pairs: [A-B, C-A], barns: [2, 1]}", {"A2-B1": 1, "A1-C2": 1}),
        ("{pairs: C-A, barns: 2,1}", {"A1-C2": 1}),
        ("{pairs: [BC]}", {"B0-C0": 1}),
    ],
)
def test_groups(read, group, mix):
    assert read(f"crops: ABC\nlarge_tiles: [{group}]").mix()["large"] == mix


def test_mixed_gives_the_first_number_to_the_crop_listed_first(read):
    tile_set = read("crops: BA\nlarge_tiles: [{pairs: mixed, barns: [2, 1]}]")
    assert tile_set.mix()["large"] == {"B2-A1": 1}


@pytest.mark.parametrize("small", ["[b1, A, A0]", "A, A, B1", "AAB1"])
def test_small_tiles(read, small):
    assert read(f"{BASE}small_tiles: {small}").mix()["small"] == {"A0": 2, "B1": 1}


def test_a_set_may_have_no_small_tiles_and_no_livestock(read):
    tile_set = read(BASE + "small_tiles: []\nlivestock: {}")
    assert tile_set.small_tiles == tile_set.livestock == ()


@pytest.mark.parametrize(
    "field",
    [
        "|\n  . A B\n  A C B\nname: x",
        "|- # the board\n  . A B  # top\n\n  A C B\n\n# the end\n",
        ">\n  . A B\n  A C B",
        "\n  . A B\n  A C B\n",
        ". A B\n  A C B",
        "'. A B\n  A C B'",
        '". A B\\nA C B\\n"',
        "[.ab, acb]",
        "[[., A, B], [A, C, B]]",
    ],
)
def test_a_drawn_field_keeps_its_rows(read, field):
    assert read(f"{BASE}field: {field}").field.rows == ((None, 0, 1), (0, 2, 1))


def test_a_field_by_size(read):
    assert read(BASE + "field: {columns: 4, rows: 2}").field == defaults.even_field(3, 2, 4)


def test_livestock_keeps_its_order(read):
    assert read(BASE + "livestock:\n  Llama: [9, 7, 8]\n  COW: 1, 2, 3").livestock == (
        Livestock("Llama", (9, 7, 8)),
        Livestock("cow", (1, 2, 3)),
    )


def test_players_are_sorted_and_filled_in(read):
    players = read(BASE + "players:\n  '6': {farm rows: 2}\n  2:\n  3.0: {remove: 1}").players
    assert list(players.items()) == [
        (2, Seating(10, (2, 4), 6)),
        (3, Seating(1, (2, 4), 5)),
        (6, Seating(0, (2,), 3)),
    ]


@pytest.mark.parametrize("counts", ["2-4", "[2, 3, 4]", "2, 3–4", "{2-3: {}, 4: }"])
def test_player_counts_alone(read, counts):
    assert list(read(f"{BASE}players: {counts}").players) == [2, 3, 4]


def test_rules(read):
    rules = read(BASE + "rules: {reserve: 0, Farm-Scoring: None}").rules
    assert rules == Ruleset(reserve=0, farm_scoring="none", seatings=rules.seatings)


def test_too_few_tiles_is_left_to_the_verdict(data):
    assert len(read_set(data / "sets/short.yaml").tile_set.large_tiles) == 20
