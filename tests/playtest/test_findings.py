"""Where each finding begins."""

from dataclasses import replace

import pytest

from pnp.model import Field
from pnp.playtest.arithmetic import prove
from pnp.playtest.insights import insights
from pnp.playtest.intervals import Ratio
from pnp.playtest.tally import Tally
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
    assert ["field squares: A has 8" in finding.message for finding in found] == [True] * warned
