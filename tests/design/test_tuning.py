from collections import Counter
from dataclasses import replace

import pytest

from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.design.aims import Aims, seat_gap
from pnp.design.candidates import Candidate, Space
from pnp.design.confirming import Confirmer
from pnp.design.head_starts import fitted_head_start
from pnp.design.lengths import with_length
from pnp.design.searching import Search
from pnp.design.seat_gaps import beyond_a_head_start, disagreements, views_of
from pnp.design.tuning import tune
from pnp.model import Ruleset, Seating, crop_totals
from pnp.model.defaults import even_field
from pnp.playtest.simulation import simulate
from tests.games import sample, seated

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

AIMS = Aims(farm_share=0.75)
NO_SEATS = Aims(0.75, weights={"seats": 0})
BOTS = ("greedy", "farmer")
FOR_TWO = seated(sample("classic"), 2, 20, (2, 4), 6)
CRAMPED = replace(seated(sample("classic"), 4, 36, (1, 3), 4), field=even_field(5, 3, 3))


@pytest.fixture
def played(runner):
    def played(tile_set, games, bot="greedy"):
        (tally,) = simulate(tile_set, runner, games, None, [bot], 777).tallies.values()
        return tally

    return played


def with_head_start(tile_set, points):
    (count,) = tile_set.players
    return tile_set.with_players({count: tile_set.players[count].with_head_start(points)})


def test_the_steep_set_is_first_repaired_and_then_made_fair(runner, played):
    result = tune(sample("steep"), runner, 9000, None, 1, AIMS, ["tiles"], BOTS)
    assert (result.outcome, result.verdict.findings) == ("better", ())
    assert result.repairs[0].code == "farms-rare" and result.games <= 9000
    assert result.after.large_tiles == sample("steep").large_tiles
    before, after = played(sample("steep"), 1000), played(result.after, 1000)
    assert after["farm_built", 0].share().low > 0.75
    assert seat_gap(after) < seat_gap(before) / 2


def test_a_wished_length_is_met_by_removing_tiles(runner, played):
    result = tune(FOR_TWO, runner, 4000, None, 1, replace(NO_SEATS, turns=22), ["tiles"], BOTS)
    assert played(result.after, 40)["turns"].value == pytest.approx(22, rel=0.12)


def test_uneven_crops_are_settled_by_arithmetic(runner):
    barren = seated(sample("barren"), 2, 20, (2, 4), 6)
    result = tune(barren, runner, 600, None, 1, NO_SEATS, [], BOTS)
    symbols = [totals.symbols for totals in crop_totals(result.after)]
    assert max(symbols) - min(symbols) <= 1


def test_a_set_that_meets_its_aims_is_left_alone(runner):
    result = tune(FOR_TWO, runner, 500, None, 1, NO_SEATS, [], BOTS)
    assert (result.outcome, result.after) == ("no-better", FOR_TWO)


def test_a_change_within_the_noise_is_not_kept(runner):
    nearly = seated(sample("classic"), 2, 21, (2, 4), 6)
    assert Confirmer(runner, AIMS, BOTS, 1, {2: 33}).pruned(FOR_TWO, nearly, 1200) == FOR_TWO


def test_a_row_does_not_ride_along_with_better_tiles(runner):
    barren = seated(sample("barren"), 2, 20, (2, 4), 6)
    mended = replace(barren, large_tiles=FOR_TWO.large_tiles)
    confirmer = Confirmer(runner, NO_SEATS, BOTS, 1, {2: 33})
    assert confirmer.pruned(barren, seated(mended, 2, 20, (2, 4), 7), 1800) == mended
    assert [trial.kept for trial in confirmer.trials] == [True, False, True]
    seeds = [check.seed for trial in confirmer.trials for check in trial.checks]
    assert len(set(seeds)) == 6


def test_a_change_that_is_given_up_in_the_end_is_not_called_kept(runner, monkeypatch):
    found = seated(sample("classic"), 2, 18, (1, 4), 6)
    gains = iter([True, False, False])  # one change, the other, and then what is left
    monkeypatch.setattr(Confirmer, "_is_gain", lambda *_: next(gains))
    confirmer = Confirmer(runner, AIMS, BOTS, 1, {2: 33})
    assert confirmer.pruned(FOR_TWO, found, 400) == FOR_TWO
    assert [trial.kept for trial in confirmer.trials] == [False] * 3


def test_a_change_that_the_second_bot_finds_worse_is_not_kept(runner):
    """Random players lay more small tiles, so their games are already too long."""
    longer = seated(sample("classic"), 2, 12, (2, 4), 6)
    aims = Aims(0, weights={"seats": 0})
    kept = [
        Confirmer(runner, aims, bots, 1, {2: 40}).confirms(FOR_TWO, longer, [2], 600)
        for bots in (["greedy"], ["greedy", "greedy", "greedy", "random"])
    ]
    assert kept == [True, False]


def test_an_unfair_head_start_is_taken_back(runner):
    points = fitted_head_start(with_head_start(FOR_TWO, (0, 40)), 2, BOTS, runner, 3000, "1")
    assert points[1] == 0 and points[0] < 8


def test_a_head_start_sits_between_two_bots_that_disagree(runner, played):
    """The last seat gains far more from large areas among players who ignore the barn."""
    bots = ("random", "points")
    alone = [fitted_head_start(FOR_TWO, 2, [bot], runner, 2000, "1")[0] for bot in bots]
    between = fitted_head_start(FOR_TWO, 2, bots, runner, 4000, "1")
    assert alone[0] < between[0] < alone[1]
    confirmer = Confirmer(runner, AIMS, bots, 1, {2: 33})
    assert confirmer.confirms(FOR_TWO, with_head_start(FOR_TWO, between), [2], 6000)
    (said,) = disagreements(confirmer.trials, {})
    assert "the bots disagree" in said.message and "sits between them" in said.message


def test_rows_are_searched_where_no_head_start_can_please_both_bots(runner, played):
    """The animals are so far up that farmers favour the first seat, and greedy players the last."""
    steep = seated(sample("classic"), 4, 0, (2, 6), 7)
    result = tune(steep, runner, 24_000, None, 1, AIMS, ["tiles"], BOTS)
    assert beyond_a_head_start(result.views) == {4}
    assert seat_gap(played(result.trials[0].changed, 1500)) < 0.05
    assert result.trials[0].changed.players[4].livestock_row < 7
    (said,) = disagreements([], result.views)
    assert "the bots disagree" in said.message and "between" not in said.message


def test_bots_that_agree_leave_the_seats_to_a_head_start(runner):
    views = views_of(with_head_start(FOR_TWO, (0, 50)), [2], BOTS, runner, 400, "1")
    assert list(views[2]) == list(BOTS) and not beyond_a_head_start(views)


def test_an_interrupted_run_keeps_the_best_so_far_and_gives_no_verdict():
    with running(1, Caller(print, cancelled=lambda: runner.played > 3000)) as runner:
        result = tune(sample("steep"), runner, 9000, None, 1, AIMS, [], BOTS)
    assert (result.outcome, result.verdict) == ("interrupted", None)
    assert result.after.players[4].farm_rows[0] < 3


@pytest.mark.parametrize("games", [1, 9, 60])
def test_a_tiny_budget_is_kept_to_and_claims_nothing(runner, games):
    result = tune(sample("classic"), runner, games, None, 1, AIMS, [], BOTS)
    assert result.games <= games
    assert result.outcome == "no-better"


def test_kept_head_starts_stay_as_they_are(runner):
    unfair = with_head_start(FOR_TWO, (0, 40))
    free, kept = (
        tune(unfair, runner, 3000, None, 1, AIMS, it, BOTS) for it in ([], ["head_start"])
    )
    assert kept.after.players[2].head_start == (0, 40) != free.after.players[2].head_start


PARTS = {
    "pairs": lambda c: Counter((a.crop, b.crop) for a, b in c.tiles),
    "symbols": lambda c: Counter(half.barns for tile in c.tiles for half in tile),
    "rows": lambda c: replace(c.seating, remove=0),
    "remove": lambda c: c.seating.remove,
}


@pytest.mark.parametrize("kept", PARTS)
def test_every_part_is_searched_but_the_kept_one(kept):
    space = Space(sample("classic"), 3, frozenset([kept]))
    pool = space.broad(even_crops=True)
    for part, of in PARTS.items():
        assert any(of(each) != of(space.start) for each in pool) == (part != kept)


def test_the_seat_gap_from_scores_matches_that_from_wins(played):
    tally = played(sample("steep"), 500)
    wins = [tally["seat_wins", seat].value for seat in range(4)]
    assert seat_gap(tally) == pytest.approx(max(wins) - min(wins), abs=0.05)


def test_a_length_that_brings_a_new_fault_is_dropped(runner):
    """On this field, games stall even a quarter of the way to the length that is wished for."""
    aims = Aims(0, turns=90, weights={"stalls": 0, "seats": 0})
    result = tune(CRAMPED, runner, 300, None, 1, aims, ["tiles", "rows", "field"], BOTS)
    assert result.too_long_to_finish
    assert result.verdict.playable and result.after.players[4].remove > 30


def test_a_gain_that_brings_a_new_fault_is_dropped(runner, monkeypatch):
    """More players build a farm in a longer game, but on this field it stalls."""
    longer = Candidate(CRAMPED.large_tiles, replace(CRAMPED.players[4], remove=15))
    monkeypatch.setattr(Search, "run", lambda *_: (longer, 1))
    monkeypatch.setattr(Confirmer, "_is_gain", lambda *_: True)
    aims = Aims(1.1, weights={"seats": 0})
    result = tune(CRAMPED, runner, 600, None, 1, aims, ["tiles", "rows", "field"], BOTS)
    assert [(it.changed.players[4].remove, it.kept) for it in result.trials] == [(15, False)]
    assert result.verdict.playable and result.after == CRAMPED


@pytest.mark.parametrize(("points", "is_mended"), [((0, 0), False), ((0, 15), True)])
def test_slow_games_are_spent_only_on_an_edge_that_shows(runner, monkeypatch, points, is_mended):
    monkeypatch.setattr("pnp.design.balancing._SLOW_GAME", 0)
    start = with_head_start(FOR_TWO, points)
    result = tune(start, runner, 2000, None, 1, AIMS, [], BOTS)
    assert (result.after != start, result.games > 400) == (is_mended, is_mended)


def test_every_candidate_keeps_the_house_rules(runner, played):
    seating = Seating(10, (2, 4), 5, head_start=(0, 1, 2))
    rules = Ruleset(market=6, stall="score", notes="Be kind").with_seatings({3: seating})
    space = Space(replace(sample("classic"), rules=rules), 3, frozenset())
    pool = list(map(space.applied, space.broad(even_crops=True)))
    pool.append(
        with_length(space.tile_set, {3: 1}, {3: played(space.tile_set, 10)}, (), runner, "1")
    )
    assert {it.players[3].head_start for it in pool} == {(0, 1, 2)}
    assert all(it.rules.options() == rules.options() for it in pool)
    assert max(it.rules.tiles_needed(3) for it in pool) == 60
