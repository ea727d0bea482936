"""The kernel's sums are those of `measuring.py` over the same games."""

from collections import Counter, defaultdict

import pytest

from pnp.kernel.figure_keys import figure_keys
from tests.games import sample
from tests.kernel.measuring import decided, look_closely, measure
from tests.kernel.sets import EXTREMES, bundled, many_farms, odd_set, players_of, shaped
from tests.kernel.source import constant
from tests.kernel.variants import odd_variants

LINEUP = ("greedy", "random", "farmer", "jam")
SEED = 5
BY_CHANCE = ("luck", "skill", "choice_gap")  # test_quality.py checks these over many games


def reference(simulator, tile_set, number, closely=True, skill_every=0):
    """Plays one game of the series alone, and measures it before the referee."""
    players = players_of(tile_set)
    numbers = range(number, number + 1)
    played = simulator.play([tile_set], players, LINEUP, SEED, numbers, closely, skill_every)
    game = simulator.last_game()
    termination, scores, _ = game.outcome()
    assert (played.endings, [*zip(*played.scores, strict=True)]) == ([termination], [scores])
    seating = [LINEUP[(number + seat) % len(LINEUP)] for seat in range(players)]
    drawn = {key: tuple(row[1:3]) for key, row in simulator.sums() if key[0] in BY_CHANCE}
    measures = measure(game, seating, LINEUP) | drawn | (decided(game) if skill_every else {})
    return measures | (look_closely(game) if closely else {})


def totals(rows):
    by_key = defaultdict(list)
    for key, row in rows:
        by_key[key].append(row)
    return {key: list(map(sum, zip(*rows, strict=True))) for key, rows in by_key.items()}


def sums_of(games):
    return totals(
        (key, (1, x, y, x * x, x * y, y * y)) for game in games for key, (x, y) in game.items()
    )


def told(rows):
    return {key: list(row) for key, row in rows}


def checked_sums(simulator, tile_set, numbers, skill_every=0):
    expected = sums_of([reference(simulator, tile_set, it, True, skill_every) for it in numbers])
    simulator.play([tile_set], players_of(tile_set), LINEUP, SEED, numbers, 1, skill_every)
    assert told(simulator.sums()) == expected, tile_set.name
    return expected


def test_every_figure_is_right_on_odd_sets(simulator):
    shown = set()
    for seed, tile_set in enumerate([*map(odd_set, range(50)), *odd_variants(45)]):
        sums = checked_sums(simulator, tile_set, range(seed, seed + 2), skill_every=1)
        shown |= {key[0] for key, (_, x, *_) in sums.items() if x}
    assert shown == {key[0] for key in figure_keys(sample("classic"))}


def test_every_figure_is_right_with_shaped_tiles(simulator):
    sets = [*map(shaped, range(18)), *(shaped(it, many_farms, shape=(4, 5)) for it in range(9))]
    assert sum(checked_sums(simulator, it, range(1))["choices",][1] for it in sets) > 5000


@pytest.mark.parametrize("name", EXTREMES)
def test_every_figure_is_right_at_a_limit(simulator, name):
    assert checked_sums(simulator, EXTREMES[name], range(1))


@pytest.mark.parametrize("players", [2, 5])
def test_every_figure_is_right_on_classic(simulator, players):
    assert checked_sums(simulator, bundled("classic", players), range(1), skill_every=1)


def test_choices_leave_out_what_would_join_farms(simulator):
    sets = [many_farms(seed, shape=(4, 5), hand=2) for seed in range(10)]
    sets.append(many_farms(1, shape=(5, 8), players=8, crops=2, hand=1, pile=50))
    assert sum(checked_sums(simulator, it, range(1))["farm_built", 1][1] for it in sets) > 10


def test_cramped_is_right_near_its_threshold(simulator):
    """Short games on small fields, with hands that often hold a tile twice."""
    short = {"crops": 3, "symbols": 0, "players": 2, "holes": 0, "pile": 1, "reserve": 0}
    sets = [odd_set(seed, shape=(2, 4 + seed % 2), hand=3, **short) for seed in range(30)]
    cramped = sum(checked_sums(simulator, it, range(3))["cramped",][1] for it in sets)
    assert 10 < cramped < 80


def test_costly_figures_come_from_the_first_games_and_then_from_one_in_so_many(simulator):
    tile_set, first = odd_set(1, shape=(3, 3)), constant("FIRST_LOOKS")
    games = [reference(simulator, tile_set, at, at < first or at % 7 == 0) for at in range(2, 23)]
    simulator.play([tile_set], players_of(tile_set), LINEUP, SEED, range(2, 23), look_every=7)
    assert told(simulator.sums()) == sums_of(games)
    simulator.play([tile_set], players_of(tile_set), LINEUP, SEED, range(1))
    assert told(simulator.sums()) == sums_of([reference(simulator, tile_set, 0, closely=False)])


@pytest.mark.parametrize("seed", range(6))
def test_two_sets_have_their_own_sums_and_their_products(simulator, seed):
    one = odd_set(seed, shape=(3, 3))
    other = odd_set(seed + 50, shape=(2, 4), players=players_of(one))
    games = [[reference(simulator, it, number) for number in range(4)] for it in (one, other)]
    played = simulator.play([one, other], players_of(one), LINEUP, SEED, range(4), look_every=1)
    assert [told(simulator.sums(slot)) for slot in (0, 1)] == list(map(sums_of, games))
    assert told(simulator.crosses()) == totals(
        (key, [term * others for term in a[key] for others in b[key]])
        for a, b in zip(*games, strict=True)
        for key in a.keys() & b.keys()
        if not key[0].endswith(("_earns", "_steps"))
    )
    assert played == simulator.play([one], players_of(one), LINEUP, SEED, range(4))


def test_every_stalled_or_blocked_game_is_cramped(simulator):
    met = Counter()
    odd = (odd_set(seed) if seed % 2 else many_farms(seed) for seed in range(300))
    for tile_set in (*odd, odd_set(1, crops=4, shape=(9, 9), holes=0, pile=0)):
        (ending,) = simulator.play(
            [tile_set], players_of(tile_set), ["jam"], 1, range(1), 1
        ).endings
        met[ending, told(simulator.sums())["cramped",][1]] += 1
    assert met.keys() == {("stalled", 1), ("blocked", 1), ("complete", 1), ("complete", 0)}
