from math import inf
from random import Random

import pytest

from pnp.playtest.intervals import Cross, Ratio, around, difference, unseen_below


def ratio(pairs):
    total = Ratio()
    for pair in pairs:
        total.add(*pair)
    return total


def test_no_stall_in_250_games_means_below_1_2_percent():
    assert unseen_below(250) == pytest.approx(0.0119, abs=1e-4)


@pytest.mark.parametrize(
    ("times", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_a_plain_share_gets_wilsons_interval(times, games, low, high):
    assert Ratio.of_count(times, games).share()[1:] == pytest.approx((low, high), abs=5e-4)


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (31, 2.042)])
def test_a_mean_gets_students_interval(games, t):
    assert around(0, 1, games).high == pytest.approx(t, abs=0.005)


def test_one_game_gives_no_bounds():
    assert ratio([(5, 1)]).mean() == (5, -inf, inf)


def test_players_who_share_a_games_luck_do_not_count_as_independent():
    rng, covered = Random(1), 0
    for _ in range(400):
        all_or_none = [(4 * (rng.random() < 0.3), 4) for _ in range(100)]
        covered += not ratio(all_or_none).share().excludes(0.3)
    assert 0.92 < covered / 400 < 0.98


def test_a_paired_difference_covers_the_truth_and_cancels_shared_luck():
    rng, covered = Random(2), 0
    for _ in range(400):
        first, second, cross = Ratio(), Ratio(), Cross()
        for _ in range(50):
            luck = rng.randint(0, 100)
            a, b = (luck, 1), (luck + rng.randint(0, 6), 1)
            first.add(*a)
            second.add(*b)
            cross.add(a, b)
        change = difference(first, second, cross)
        assert change.high - change.low < (first.mean().high - first.mean().low) / 5
        covered += not change.excludes(3)
    assert 0.92 < covered / 400 < 0.98
