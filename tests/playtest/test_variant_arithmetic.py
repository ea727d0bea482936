"""What counting makes of crop values, wilds and terrain, and where a target begins to be off."""

from dataclasses import replace

import pytest

from pnp.config import read_set
from pnp.design.terrain_fixes import with_less_water, with_lower_hills
from pnp.playtest.arithmetic import prove
from pnp.playtest.insights import insights
from pnp.playtest.intervals import Ratio
from pnp.playtest.tally import Tally
from pnp.playtest.targets import targets_off
from pnp.playtest.terrain import level_pairs, pieces
from tests.games import sample


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "set.yaml").write_text(text, encoding="utf-8")
        return read_set(tmp_path / "set.yaml").tile_set

    return read


@pytest.mark.parametrize(
    ("common", "rare", "warned"),
    [
        ("", "", True),
        ("", "points: 3", False),
        ("", "barn: false", False),
        ("points: 2", "points: 2", True),
        ("barn: false", "barn: false", True),
    ],
)
def test_a_crop_may_be_rare_only_if_its_rules_set_it_apart(read, common, rare, warned):
    crops = f"crops: {{A: {{{common}}}, B: {{{common}}}, C: {{{rare}}}}}\n"
    tiles = ", ".join(["A0-B0"] * 30 + ["A0-C0", "B0-C0"] * 2)
    tile_set = read(f"{crops}large_tiles: [{tiles}]\nlivestock: {{}}")
    assert [it.code for it in prove(tile_set, [4])] == ["uneven-crops"] * warned


@pytest.mark.parametrize(
    ("earns", "named"), [((2, 2, 2, 9), None), ((2, 4, 2, 9), "(B) scores 4.0")]
)
def test_a_rich_crop_hides_no_slip_among_the_others(earns, named):
    tally, tile_set = Tally(), sample("mixed-variants")
    tally.ratios["seat_wins", 0] = tally.ratios["seat_wins", 1] = Ratio.of_count(50, 100)
    for crop, it in enumerate(earns):
        tally.ratios["crop_earns", crop] = Ratio(100, 100 * it, 100, 100 * it * it, 100 * it, 100)
    found = [it.message for it in insights(tile_set, {2: tally}) if it.code == "crop-advantage"]
    assert [named in it for it in found] == [True] * bool(named)


@pytest.mark.parametrize(
    ("wilds", "codes"),
    [(6, []), (5, ["farm-unreachable"]), (2, ["farm-unreachable", "livestock-unreachable"])],
)
def test_cubes_share_the_wilds_for_a_farm_but_not_for_an_animal(read, wilds, codes):
    tiles = ", ".join(["A0-B0"] * 30 + ["A0-J1"] * wilds)
    tile_set = read(
        f"crops: AB\nwild: J\nlarge_tiles: [{tiles}]\n"
        "players: {2: {remove: 0, farm_rows: [3], livestock_row: 3}}"
    )
    found = [it for it in prove(tile_set, [2]) if it.code != "uneven-crops"]
    assert [it.code for it in found] == codes
    assert all(f"the wild squares have {wilds} symbols" in it.message for it in found)


def test_terrain_that_is_not_in_the_way_is_never_taken_away(read):
    tile_set = read("extends: classic\nfield: |\n  A^3 B C D\n  C D ~ A\n  E A B+2 C")
    assert not [*with_lower_hills(tile_set.field), *with_less_water(tile_set)]


def test_hills_are_lowered_and_water_is_filled_a_step_at_a_time(read):
    tile_set = read("extends: classic\nfield: |\n  A^3 B ~ D^2\n  C D^2+4 ~ A\n  E^1 A ~ C^3")
    shimmable, half, most = with_lower_hills(tile_set.field)
    assert dict(shimmable.hills) == dict.fromkeys(dict(tile_set.field.hills), 1)
    assert 4.5 <= sum(level_pairs(half)) < sum(level_pairs(most)) and half.hills
    assert replace(most, hills=tile_set.field.hills) == tile_set.field
    ford, wider = with_less_water(tile_set)
    assert (len(ford.water), len(wider.water), len(pieces(dict(ford.squares())))) == (2, 1, 1)
    assert (wider.hills, wider.bonuses) == (tile_set.field.hills, tile_set.field.bonuses)


@pytest.mark.parametrize(
    ("reached", "games", "said"),
    [
        (49, 500, "high"),
        (50, 500, ""),
        (450, 500, ""),
        (451, 500, "low"),
        (0, 2, ""),
        (0, 20, "high"),
    ],
)
def test_where_a_target_begins_to_be_off(reached, games, said):
    tally = Tally()
    tally.ratios["bot_wins", "greedy"] = Ratio.of_count(reached, games)
    found = targets_off(sample("mixed-variants"), {1: tally, 2: tally}, surely=False)
    assert [(it.players, f"too {said}" in it.message) for it in found] == [((1,), True)] * bool(
        said
    )


def test_a_loss_that_no_game_showed_is_not_ruled_out():
    never = Ratio(200, 0, 200, 0, 0, 200)
    assert never.signed_mean().low == pytest.approx(-never.mean().high, rel=0.05)
