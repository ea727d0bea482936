from collections import Counter
from dataclasses import replace

import pytest

from pnp.design.candidates import Space
from pnp.design.comparing import compare
from pnp.design.goals import Goals, seat_gap
from pnp.design.tuning import borne_out, tune
from pnp.model import Ruleset, Seating, crop_totals
from pnp.model.defaults import even_field
from pnp.playtest.matches import Batch, Match
from pnp.playtest.runner import Runner
from pnp.playtest.tally import tally_batch
from tests.games import sample, seated

GOALS = Goals(farm_share=0.75)


def played(tile_set, games):
    (players,) = tile_set.players
    return tally_batch(Batch(Match(tile_set, players, ("greedy",), "unseen"), range(games)))[0]


def test_a_small_budget_already_brings_farms_to_the_steep_set():
    result = tune(sample("steep"), Runner(), 900, None, 1, GOALS, ["tiles"])
    assert result.outcome == "better"
    assert result.games <= 900
    assert result.after.large_tiles == sample("steep").large_tiles
    assert played(result.after, 50)["farm_built", 0].share().low > 0.5
    assert result.check.seed != "1-search"


def test_a_wished_length_is_met_by_removing_tiles():
    goals = Goals(0.75, turns=22, weights={"seats": 0})
    result = tune(
        seated(sample("classic"), 2, 20, (2, 4), 6), Runner(), 700, None, 1, goals, ["tiles"]
    )
    assert played(result.after, 40)["turns"].value == pytest.approx(22, rel=0.12)


def test_uneven_crops_are_settled_by_arithmetic():
    goals = Goals(0.75, weights={"seats": 0})
    result = tune(seated(sample("barren"), 2, 20, (2, 4), 6), Runner(), 600, None, 1, goals, [])
    symbols = [totals.symbols for totals in crop_totals(result.after)]
    assert max(symbols) - min(symbols) <= 1


def test_a_set_that_meets_its_goals_is_left_alone():
    goals = Goals(0.5, weights={"seats": 0})
    tile_set = seated(sample("classic"), 2, 20, (2, 4), 6)
    result = tune(tile_set, Runner(), 500, None, 1, goals, [])
    assert (result.outcome, result.after) == ("no-better", tile_set)
    assert result.tried > 3


def test_a_change_within_the_noise_is_not_kept():
    before, after = (seated(sample("classic"), 2, remove, (2, 4), 6) for remove in (20, 21))
    assert borne_out(compare(before, after, Runner(), 150, None, ["greedy"], 1), GOALS) == before


def test_an_interrupted_search_keeps_the_best_so_far():
    runner = Runner(stopped=lambda: runner.played > 450)
    result = tune(sample("steep"), runner, 2000, None, 1, GOALS, [])
    assert result.outcome == "interrupted"
    assert result.after.players[4].farm_rows[0] < 3


@pytest.mark.parametrize("games", [1, 9, 60])
def test_a_tiny_budget_is_kept_to_and_claims_nothing(games):
    result = tune(sample("classic"), Runner(), games, None, 1, GOALS, [])
    assert result.games <= games
    assert result.outcome == "no-better"


PARTS = {
    "pairs": lambda c: Counter((a.crop, b.crop) for a, b in c.tiles),
    "symbols": lambda c: Counter(half.barns for tile in c.tiles for half in tile),
    "rows": lambda c: replace(c.seating, remove=0),
    "remove": lambda c: c.seating.remove,
}


@pytest.mark.parametrize("kept", PARTS)
def test_every_part_is_searched_but_the_kept_one(kept):
    space = Space(sample("classic"), 3, frozenset([kept]))
    pool = space.broad(spare_turns=0, even_crops=True, stalls=False)
    for part, of in PARTS.items():
        assert any(of(each) != of(space.start) for each in pool) == (part != kept)


def test_the_seat_gap_from_scores_matches_that_from_wins():
    tally = played(sample("steep"), 500)
    wins = [tally["seat_wins", seat].value for seat in range(4)]
    assert seat_gap(tally, 4) == pytest.approx(max(wins) - min(wins), abs=0.05)


def test_a_gain_that_brings_a_new_fault_is_dropped():
    """Removing fewer tiles gives the length that is wished for, but on this field games stall."""
    tile_set = replace(seated(sample("classic"), 4, 36, (1, 3), 4), field=even_field(5, 3, 3))
    goals = Goals(0, turns=45, weights={"stalls": 0, "seats": 0})
    result = tune(tile_set, Runner(), 1000, None, 1, goals, ["tiles", "rows"])
    assert borne_out(result.check, goals).players[4].remove < 20
    assert (result.outcome, result.after) == ("no-better", tile_set)


def test_every_candidate_keeps_the_house_rules():
    seating = Seating(10, (2, 4), 5, head_start=(0, 1, 2))
    rules = Ruleset(market=6, stall="score", notes="Be kind").with_seatings({3: seating})
    space = Space(replace(sample("classic"), rules=rules), 3, frozenset())
    pool = list(map(space.applied, space.broad(spare_turns=50, even_crops=True, stalls=True)))
    assert {it.players[3].head_start for it in pool} == {(0, 1, 2)}
    assert all(it.rules.options() == rules.options() for it in pool)
    assert max(it.rules.tiles_needed(3) for it in pool) == 60
