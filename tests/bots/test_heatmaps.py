from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from pnp.bots import BOTS
from pnp.bots.appraisal import Appraisal
from pnp.bots.greedy import POINTS
from pnp.bots.heatmaps import FULL, LANE, places_in, places_of
from pnp.engine.grid import Grid
from pnp.model import Field
from tests.games import new_game, positions, sample

SQUARES, _, _ = places_of(Grid(Field(((0, 0, 0),))))
NUMBERS = st.integers(0, 32_766)


@given(st.lists(NUMBERS, min_size=8, max_size=8), NUMBERS)
def test_packed_arithmetic_equals_that_on_lists(numbers, bound):
    def unpacked(heat):
        return [heat >> LANE * place & FULL for place in range(8)]

    heat = sum(number << LANE * place for place, number in enumerate(numbers))
    assert unpacked(SQUARES.at_least(heat, bound)) == [max(n, bound) for n in numbers]
    hottest, place = SQUARES.hottest(heat, bound, 0.5)
    assert hottest == max(*numbers, bound)
    assert hottest == bound or numbers[place] == hottest
    assert unpacked(SQUARES.turned(heat)) == numbers[4:] + numbers[:4]
    above = [place for place, number in enumerate(numbers) if number > bound]
    assert sorted(places_in(SQUARES.above(heat, bound))) == above


def test_the_appraisal_nearly_always_finds_the_most_points_that_the_engine_offers():
    style, found = replace(POINTS, small_tile=0), []
    for seed in range(3):
        for position, hand in positions(new_game(sample("classic"), 2, seed), BOTS["points"], seed):
            points = {
                (tile, at): sum(
                    position.victory_points(tile, at, half) for half in range(len(tile))
                )
                for tile, at in position.openings().placements(position.held(hand))
            }
            found.append(
                points[Appraisal(position, style).best(hand, Random(1))] == max(points.values())
            )
    # It overlooks a tile's other half cutting the area, which is rare.
    assert sum(found) > 0.9 * len(found)
