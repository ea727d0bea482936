import pickle
from dataclasses import replace
from random import Random

import pytest

from pnp.base.runs import TURN_SECONDS
from pnp.design.comparing import compare
from pnp.playtest import figures
from pnp.playtest.insights import insights
from pnp.playtest.intervals import Ratio
from pnp.playtest.simulation import simulate
from pnp.playtest.tally import Tally
from tests.games import sample


def test_sums_do_not_grow_with_the_number_of_games(runner):
    few, many = (
        simulate(sample("classic"), runner, games, [4], ["random"], 1).tallies[4]
        for games in (1000, 10_000)
    )
    assert len(pickle.dumps(many)) < 1.2 * len(pickle.dumps(few))


@pytest.mark.parametrize("bots", [("greedy", "random", "greedy"), ("random", "jam")])
def test_seats_and_scores_count_only_the_games_that_were_scored(runner, bots):
    tally = simulate(sample("cramped"), runner, 200, [2], bots, 1).tallies[2]
    assert 0 < tally.stalled < 200
    assert tally.seats.total() == tally.scores.total() == 2 * (200 - tally.stalled)
    assert tally.seats[bots[1]] / tally.seats.total() == pytest.approx(1 / len(bots), abs=0.05)


@pytest.fixture
def codes(runner):
    def codes(tile_set, games, bots=("greedy",), players=None):
        return {
            f.code: f for f in simulate(tile_set, runner, games, players, bots, 1).verdict.findings
        }

    return codes


def test_the_steep_set_is_flagged_for_its_farms_and_its_seats(codes):
    found = codes(sample("steep"), 400)
    assert "Most players never build" in found["farms-rare"].message
    assert "the last seat wins" in found["seat-advantage"].message
    assert "fair is 25%" in found["seat-advantage"].message


def test_a_stronger_bot_is_named_but_not_from_a_handful_of_games(codes):
    bots = ("random", "greedy")
    assert "greedy wins" in codes(sample("classic"), 40, bots, [2])["stronger-bot"].message
    assert codes(sample("classic"), 6, bots, [2]).keys() == {"no-stalls", "few-games"}


def test_a_crop_that_covers_the_field_is_flagged(codes):
    classic = sample("classic")
    rows = tuple(tuple(0 for _ in row) for row in classic.field.rows)
    tile_set = replace(classic, field=replace(classic.field, rows=rows))
    assert (
        "a half of Wheat (A) scores" in codes(tile_set, 330, players=[2])["crop-advantage"].message
    )


def test_fair_seats_are_seldom_called_unfair():
    rng, alarms = Random(1), 0
    for _ in range(200):
        tallies = {}
        for players in (2, 3, 4, 5):
            winners = rng.choices(range(players), k=200)
            tallies[players] = tally = Tally()
            tally.ratios["ties",] = tally.ratios["stalls",] = Ratio.of_count(0, 200)
            for seat in range(players):
                tally.ratios["seat_wins", seat] = Ratio.of_count(winners.count(seat), 200)
        alarms += any(f.code == "seat-advantage" for f in insights(sample("classic"), tallies))
    assert alarms <= 200 * 0.07


@pytest.fixture
def jackpot():
    classic = sample("classic")
    cows, *others = classic.livestock
    return replace(classic, livestock=(replace(cows, values=(11, 12, 13, 14, 150)), *others))


def test_a_jackpot_raises_luck_and_lowers_skill(runner, jackpot):
    compared = compare(sample("classic"), jackpot, runner, 550, [4], ["greedy"], 1)
    found = {it.figure.name: it for it in compared.differences[4]}
    assert found["luck"].real and found["luck"].before.high < 0.15 < 0.5 < found["luck"].after.low
    assert found["skill"].real and found["skill"].after.high < found["skill"].before.low
    assert found["decided"].real and found["decided"].change.high < 0


def test_minutes_are_turns_in_another_unit(runner):
    compared = compare(sample("classic"), sample("duel"), runner, 40, [2], ["random"], 1)
    found = {it.figure.name: it for it in compared.differences[2]}
    for turns, minutes in zip(found["turns"][1:4], found["minutes"][1:4], strict=True):
        assert [60 * it for it in minutes] == pytest.approx([TURN_SECONDS * it for it in turns])


def test_a_quick_comparison_plays_no_games_for_skill(runner, jackpot):
    compared = compare(sample("classic"), jackpot, runner, 10, [2], ["greedy"], 1, closely=False)
    names = {it.figure.name for it in compared.differences[2]}
    assert "luck" in names and not names & {"skill", "decided", "choice_gap"}


def test_one_team_has_every_figure_of_quality_but_the_lead(runner):
    together = sample("together")
    for players, tally in simulate(together, runner, 10, [1, 3], ["greedy"], 1).tallies.items():
        shown = [it for it in figures.MEANINGS if it.estimate(tally)]
        assert shown == figures.quality(together, players=players)
        assert figures.DECIDED not in shown and figures.SKILL in shown


def test_crops_are_labelled_by_name_unless_that_is_unclear():
    classic = sample("classic")
    names = "Wheat", "Corn", "Corn", "", "E"
    crops = (replace(it, name=name) for it, name in zip(classic.crops, names, strict=True))
    groups = figures.crop_figures(replace(classic, crops=tuple(crops)))
    labels = [group[0].label.removesuffix(": points a half") for group in groups.values()]
    assert labels == ["Wheat", "Corn (B)", "Corn (C)", "D", "E"]
