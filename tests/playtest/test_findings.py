"""Where each finding begins."""

from dataclasses import replace

import pytest

from pnp.model import Field, Goal
from pnp.playtest.arithmetic import prove
from pnp.playtest.faults import lacks, stall_findings
from pnp.playtest.idle_parts import idle_goals
from pnp.playtest.insights import insights
from pnp.playtest.intervals import Ratio
from pnp.playtest.samples import new_samples
from pnp.playtest.tally import Tally
from pnp.report.findings import finding_json
from tests.games import sample


@pytest.mark.parametrize(("blocked", "warned"), [(10, False), (11, True)])
def test_over_one_blocked_game_in_ten_brings_a_warning(blocked, warned):
    classic, tally = sample("classic"), Tally()
    tally.ratios["stalls",] = Ratio.of_count(0, 100)
    tally.ratios["blocked",] = Ratio.of_count(blocked, 100)
    found = insights(replace(classic, rules=replace(classic.rules, stall="score")), {2: tally})
    assert ("ends-early" in [finding.code for finding in found]) == warned


@pytest.mark.parametrize(("squares", "warned"), [(9, False), (8, True)])
def test_a_crop_with_under_three_quarters_of_the_squares_brings_a_warning(squares, warned):
    rows = ((0,) * squares + (None,) * (12 - squares), *((crop,) * 12 for crop in range(1, 5)))
    found = prove(replace(sample("classic"), field=Field(rows)), [2])
    assert ["field squares: Wheat (A) has 8" in finding.message for finding in found] == [
        True
    ] * warned


@pytest.mark.parametrize(
    ("lineup", "stalled", "blocked", "found"),
    [
        ("points", 5, 0, [("stalls", "error")]),
        ("mixed", 4, 0, [("rare-stalls", "warning")]),
        ("jam", 900, 0, [("can-be-jammed", "warning")]),
        ("farmer", 0, 101, [("ends-early", "warning")]),
        ("farmer", 0, 100, []),
        ("jam", 0, 900, []),
    ],
)
def test_one_lineup_alone_decides_by_its_own_share(lineup, stalled, blocked, found):
    clean, odd = new_samples(sample("classic"), [3], ["random", lineup], 1)
    clean.tally.ratios["stalls",] = Ratio.of_count(0, 9000)
    odd.tally.ratios["stalls",] = Ratio.of_count(stalled, 1000)
    odd.tally.ratios["blocked",] = Ratio.of_count(blocked, 1000)
    odd.tally.first_stuck = 7
    assert [(it.code, it.level) for it in stall_findings([clean, odd])] == found


@pytest.mark.parametrize(
    ("stalled", "code", "close"),
    [
        ((10, 0), "rare-stalls", False),
        ((12, 1), "rare-stalls", True),
        ((28, 19), "stalls", True),
        ((30, 19), "stalls", False),
    ],
)
def test_a_stall_is_close_while_the_worst_interval_holds_one_in_200(stalled, code, close):
    samples = new_samples(sample("classic"), [3], ["random", "greedy"], 1)
    for each, times in zip(samples, stalled, strict=True):
        each.tally.ratios["stalls",], each.tally.first_stuck = Ratio.of_count(times, 4000), 7
    (finding,) = stall_findings(samples)
    assert (finding.code, finding_json(finding).get("close", False)) == (code, close)
    assert ("too close to call" in finding.message) == close


@pytest.mark.parametrize(
    ("turns", "farmers", "without_animal", "found"),
    [
        (1200, 50, 50, []),
        (1199, 50, 50, ["too-short"]),
        (1200, 49, 50, ["farms-rare"]),
        (1200, 50, 51, ["livestock-rare"]),
    ],
)
def test_where_a_game_begins_to_lack_rounds_farms_or_animals(turns, farmers, without_animal, found):
    tally, classic = Tally(), sample("classic")
    tally.ratios["turns",] = Ratio(100, turns, 100, 13 * turns, turns, 100)
    tally.ratios["farm_built", 0] = Ratio.of_count(farmers, 100)
    tally.ratios["no_animal",] = Ratio.of_count(without_animal, 100)
    assert [it.code for it in lacks(classic, {3: tally}, surely=False)] == found
    assert not list(lacks(classic, {3: tally}, surely=True))
    no_livestock = lacks(replace(classic, livestock=()), {3: tally}, surely=False)
    assert "livestock-rare" not in [it.code for it in no_livestock]


@pytest.mark.parametrize(("points", "is_idle"), [(5, True), (-5, False)])
def test_a_goal_that_nobody_scores_is_idle_unless_it_is_a_penalty(points, is_idle):
    tile_set, tally = replace(sample("classic"), goals=(Goal("each", "animals", points),)), Tally()
    tally.ratios["seat_wins", 0] = tally.ratios["seat_wins", 1] = Ratio.of_count(250, 500)
    tally.ratios["goal_scored", 0] = tally.ratios["goal_matters", 0] = Ratio.of_count(5, 500)
    assert any(idle_goals(tile_set, {2: tally}, surely=False)) == is_idle
