import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp import validate
from pnp.base import runs
from pnp.base.errors import PnpError
from pnp.config import read_crops
from pnp.design import constructing, remixing
from pnp.design.constructing import Wishes, construct, even_mix
from pnp.design.fitting import expected_turns, fitted_seating
from pnp.design.mixing import symbol_totals
from tests.games import odd_sets, sample

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def spread(amounts):
    return max(amounts) - min(amounts)


def halves(tiles, crops):
    return [sum(half.crop == crop for tile in tiles for half in tile) for crop in range(crops)]


def mix(crops, large, players=2, **wishes):
    return even_mix(
        sample("classic").rules, Wishes(read_crops(LETTERS[:crops]), [players], large, **wishes)
    )


@settings(max_examples=150)
@given(st.integers(2, 26), st.integers(26, 200), st.none() | st.floats(0, 1))
def test_a_constructed_mix_is_even(crops, large, doubles):
    tiles = mix(crops, large, doubles=doubles)
    pairs = Counter((first.crop, second.crop) for first, second in tiles)
    assert len(tiles) == large
    assert spread(halves(tiles, crops)) <= 1
    assert spread(symbol_totals(tiles, range(crops))) <= 1
    assert spread([pairs[pair] for pair in combinations(range(crops), 2)]) <= 1
    twins = [pairs[crop, crop] for crop in range(crops)]
    assert spread(twins) <= 1
    assert abs(sum(twins) - large * (1 / 6 if doubles is None else doubles)) <= crops / 2 + 1


def test_symbol_patterns_get_equal_shares():
    tiles = mix(5, 60, doubles=0, symbols=[(2, 0), (1, 1), (2, 1)])
    patterns = Counter(tuple(sorted(half.barns for half in tile)) for tile in tiles)
    assert patterns == {(0, 2): 20, (1, 1): 20, (1, 2): 20}
    assert spread(symbol_totals(tiles, range(5))) <= 1


@pytest.mark.parametrize(
    ("large", "wishes", "nearest"),
    [(10, {"players": 8}, 30), (61, {"symbols": [(2, 2)]}, 60), (9000, {}, 5000), (-1, {}, 12)],
)
def test_an_impossible_request_names_one_that_works(large, wishes, nearest):
    with pytest.raises(PnpError) as refusal:
        mix(5, large, **wishes)
    assert re.search(rf"--large {nearest}\b", str(refusal.value))
    assert len(mix(5, nearest, **wishes)) == nearest


def test_a_mix_that_stalls_on_any_field_is_refused_without_a_full_check_of_each(runner):
    wishes = Wishes(read_crops("AB"), [2], 41)
    with pytest.raises(PnpError, match="--doubles 0"):
        construct(sample("classic"), wishes, runner)
    fields = 11
    assert runner.played < fields * runs.VALIDATE_GAMES / 2
    assert construct(sample("classic"), replace(wishes, doubles=0), runner)[0].large_tiles


def test_advice_that_would_not_work_is_not_given(runner):
    only_on_doubles = {"symbols": [(0, 0)], "double_symbols": [(1, 1)]}
    wishes = Wishes(read_crops("AB"), [3], 28, 1, **only_on_doubles)
    with pytest.raises(PnpError, match="stall") as refusal:
        construct(sample("classic"), wishes, runner)
    assert "--doubles 0" not in str(refusal.value)


def test_the_field_grows_until_no_game_stalls(monkeypatch, runner):
    for proportion in ("_SQUARES_PER_TILE", "_SQUARES_PER_PLAYER", "_FEWEST_SQUARES"):
        monkeypatch.setattr(constructing, proportion, 0.05)  # one square for each crop
    made, _ = construct(sample("classic"), Wishes(read_crops("ABC"), [2]), runner)
    assert 6 < len(list(made.field.squares())) < 100
    found = {(it["level"], it["code"]) for it in validate(made)["findings"]}
    assert found <= {("note", "seat-advantage")}  # head starts are left to tune


def test_rows_scale_with_the_length_of_the_game():
    classic = sample("classic")
    assert fitted_seating(classic, 2) == classic.players[2]
    assert fitted_seating(classic, 2, remove=0).farm_rows > classic.players[2].farm_rows


@given(odd_sets())
def test_remixing_evens_the_crops_with_few_changes(tile_set):
    tiles, crops = tile_set.large_tiles, len(tile_set.crops)
    replanted = remixing.even_squares(tiles, range(crops))
    assert spread(halves(replanted, crops)) <= 1
    surplus = sum(max(0, count - 2 * len(tiles) // crops) for count in halves(tiles, crops))
    assert (Counter(replanted) - Counter(tiles)).total() <= surplus
    evened = remixing.even_symbols(replanted, range(crops))
    assert spread(symbol_totals(evened, range(crops))) <= 1
    assert halves(evened, crops) == halves(replanted, crops)


@pytest.mark.parametrize(("change", "doubles"), [("more_doubles", 15), ("fewer_doubles", 5)])
def test_regrouping_keeps_every_half(change, doubles):
    tiles = sample("classic").large_tiles
    changed = getattr(remixing, change)(tiles, range(5))
    assert Counter(h.face for t in changed for h in t) == Counter(h.face for t in tiles for h in t)
    assert sum(first.crop == second.crop for first, second in changed) == doubles


def test_rows_allow_for_the_tiles_that_a_market_keeps_out_of_play():
    classic = sample("classic")
    with_market = replace(classic, rules=replace(classic.rules, market=6))
    assert expected_turns(with_market, 2, 20) == expected_turns(classic, 2, 26)
