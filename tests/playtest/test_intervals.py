from math import comb, inf
from random import Random

import pytest

from pnp.playtest.intervals import Cross, Estimate, Ratio, around, difference
from pnp.playtest.phrases import at_most_words, change_words, share_words


def ratio(pairs):
    terms = [(1, x, y, x * x, x * y, y * y) for x, y in pairs]
    return Ratio(*map(sum, zip(*terms, strict=True)))


def paired(firsts, seconds, share):
    products = [
        [one * other for one in a for other in b] for a, b in zip(firsts, seconds, strict=True)
    ]
    cross = Cross(*map(sum, zip(*products, strict=True)))
    return difference(ratio(firsts), ratio(seconds), cross, share)


@pytest.mark.parametrize(
    ("times", "games", "low", "high"),
    [(81, 263, 0.2535, 0.3682), (0, 20, 0, 0.2005), (1, 29, 0.0018, 0.1963)],
)
def test_a_share_gets_the_corrected_wilson_interval_of_newcombes_examples(times, games, low, high):
    assert Ratio.of_count(times, games).share()[1:] == pytest.approx((low, high), abs=5e-3)


@pytest.mark.parametrize("games", [30, 200, 1000])
@pytest.mark.parametrize("expected", [0.05, 0.17, 0.5, 1, 2, 3, 5, 12])
def test_the_interval_of_a_rare_share_covers_it(games, expected):
    chance = expected / games
    covered = sum(
        comb(games, times) * chance**times * (1 - chance) ** (games - times)
        for times in range(31)
        if not Ratio.of_count(times, games).share().excludes(chance)
    )
    assert covered >= 0.949


@pytest.mark.parametrize("shared_luck", [0, 0.8, 1])
@pytest.mark.parametrize(
    ("one", "other"),
    [(0, 0.005), (0, 0.015), (0.005, 0.02), (0.01, 0.01), (0.25, 0.26), (0.2, 0.3)],
)
def test_the_interval_of_a_difference_in_shares_covers_it(one, other, shared_luck):
    rng, covered = Random(3), 0
    for _ in range(300):
        luck = [rng.random() for _ in range(200)]
        again = [it if rng.random() < shared_luck else rng.random() for it in luck]
        change = paired([(it < one, 1) for it in luck], [(it < other, 1) for it in again], True)
        covered += not change.excludes(other - one)
    assert covered / 300 >= 0.93


@pytest.mark.parametrize("chance", [0.005, 0.01, 0.03])
def test_the_interval_of_a_rare_count_covers_it(chance):
    """Passes are like that: most games have none."""
    rng, alone, against_none = Random(4), 0, 0
    for _ in range(400):
        games = [(rng.randint(1, 3) * (rng.random() < chance), 1) for _ in range(200)]
        alone += not ratio(games).mean().excludes(2 * chance)
        against_none += not paired([(0, 1)] * 200, games, False).excludes(2 * chance)
    assert min(alone, against_none) / 400 >= 0.93


def test_an_event_that_neither_set_showed_is_not_known_to_be_the_same():
    change = paired([(0, 1)] * 200, [(0, 1)] * 200, True)
    assert change_words(change, True, 0) == "+0.0 ±2.4"


@pytest.mark.parametrize(
    ("share", "words"),
    [
        ((0.252, 0.2249, 0.2801), "25% (22-29)"),
        ((0.2512, 0.2426, 0.26), "25.1% (24.2-26.0)"),
        ((0, 0, 0.0235), "0% (0-2.4)"),
        ((0.0001, 0.000005, 0.00065), "0.01% (0-0.07)"),
        ((0.999, 0.9935, 0.99995), "99.9% (99.3-100)"),
    ],
)
def test_a_share_is_rounded_outwards_and_alike_everywhere(share, words):
    assert share_words(Estimate(*share)) == words
    assert words.endswith(f"-{at_most_words(Estimate(*share))[:-1]})")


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
    assert 0.93 < covered / 400 < 0.99


def test_a_paired_difference_covers_the_truth_and_cancels_shared_luck():
    rng, covered = Random(2), 0
    for _ in range(400):
        first = [(rng.randint(0, 100), 1) for _ in range(50)]
        change = paired(first, [(luck + rng.randint(0, 6), 1) for luck, _ in first], False)
        alone = ratio(first).mean()
        assert change.high - change.low < (alone.high - alone.low) / 5
        covered += not change.excludes(3)
    assert covered / 400 > 0.93
