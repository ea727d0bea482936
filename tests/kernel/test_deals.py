"""Deals are fair, and a game depends on its set, seed, number and bots alone."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from pnp.engine.setup import END
from pnp.kernel import mailbox
from pnp.kernel.figure_keys import BOTS
from pnp.kernel.mailbox import Request
from pnp.kernel.simulator import Simulator
from pnp.model import Face, make_tile, tile_name
from tests.games import sample
from tests.kernel.sets import at_every_limit, many_farms, odd_set, players_of
from tests.kernel.variants import odd_variants, varied

CLASSIC = sample("classic")
DEALS = 3000


def deal_of(simulator, tile_set, players, number=0, seed=1, bots=("random",)):
    simulator.play([tile_set], players, bots, seed, range(number, number + 1))
    numbers = iter(simulator.kernel.ask([Request.TELL_HISTORY]))
    return mailbox.read_deal(numbers, mailbox.TileTable(tile_set), tile_set, players)


def assert_even(values, kinds):
    """By chi-square. Chance passes the bound less than once in 10,000 times."""
    counts = Counter(values)
    expected, freedom = counts.total() / kinds, kinds - 1
    assert len(counts) == kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < freedom + 6 * (2 * freedom) ** 0.5 + 3


@pytest.fixture(scope="module")
def deals():
    """Of twelve different tiles, with five animals of different values in each layer."""
    shape = odd_set(1, crops=5, players=2, shape=(1, 1), hand=2, market=1, reserve=3, remove=2)
    tiles = tuple(
        make_tile([Face(0, first), Face(1, second)]) for first in range(3) for second in range(4)
    )
    tile_set, simulator = (
        replace(shape, large_tiles=tiles, livestock=CLASSIC.livestock),
        Simulator(),
    )
    return [deal_of(simulator, tile_set, 2, number) for number in range(DEALS)]


def order_of(deal):
    return list(filter(None, chain(*deal.hands, deal.market, deal.pile)))


def test_each_tile_is_as_likely_in_each_place(deals):
    for place in zip(*map(order_of, deals), strict=True):
        assert_even(place, 12)
    assert_even((deal.hands[0] for deal in deals), 12 * 11)


def test_one_deal_says_nothing_of_the_next(deals):
    firsts = [deal.hands[0][0] for deal in deals]
    assert_even(zip(firsts[::2], firsts[1::2], strict=True), 12 * 12)


def test_the_end_tile_is_anywhere_in_the_reserve_whatever_the_tiles(deals):
    behind = [len(deal.pile) - 1 - deal.pile.index(END) for deal in deals]
    assert set(behind) == {0, 1, 2, 3}
    assert_even(behind, 4)
    assert_even(zip(behind, (deal.hands[0][0] for deal in deals), strict=True), 4 * 12)


def test_each_kind_of_animal_is_shuffled_by_itself(deals):
    for crop in range(5):
        assert_even((deal.livestock[crop] for deal in deals), 5**3)


def test_a_deal_follows_the_set_up(simulator):
    deal = deal_of(simulator, CLASSIC, 2)
    assert (list(map(len, deal.hands)), len(deal.pile)) == ([3, 3], 60 - 20 - 6 + 1)
    assert Counter(order_of(deal)) < Counter(CLASSIC.large_tiles)
    assert [sorted(layer) for layer in zip(*deal.livestock, strict=True)] == [
        list(range(low, low + 5)) for low in (11, 6, 1)
    ]


def test_a_deal_is_the_same_on_every_platform(simulator):
    deal = deal_of(simulator, CLASSIC, 2)
    names = [tile_name(tile, "ABCDE") if tile else "END" for tile in chain(*deal.hands, deal.pile)]
    assert " ".join(names) == (
        "A1-E2 D1-E2 A1-A1 A2-D1 B2-C1 D1-D0 C1-E2 A1-B1 A1-D2 B1-B0 B1-C2 A1-D2 A2-E1 A1-B2 "
        "B1-E2 D1-E2 B1-B1 D1-E1 B2-C1 C2-E1 A2-B1 C2-D1 B1-D2 A2-B1 B1-C1 C1-E2 D2-E1 A1-A0 "
        "A1-E2 A2-C1 B2-D1 C1-D2 A1-C2 C1-C0 B1-E2 D1-D1 C1-C1 A2-C1 C2-D1 A1-C2 END"
    )
    assert deal.livestock == ((13, 9, 5), (14, 10, 3), (11, 6, 4), (15, 8, 1), (12, 7, 2))


def test_the_bots_do_not_change_the_deal_but_the_seed_does(simulator):
    lineups = [["random"], ["greedy"], ["jam", "farmer"], ["points", "random", "greedy"]]
    assert len({deal_of(simulator, CLASSIC, 3, 7, bots=bots) for bots in lineups}) == 1
    seeds = [0, 1, -1, 1 << 31, 1 << 32, (1 << 64) - 1, 1 << 64, "fresh"]
    assert len({deal_of(simulator, CLASSIC, 3, seed=seed) for seed in seeds}) == len(seeds)


def results(simulator, tile_set, bots, *batches):
    games, sums = [], Counter()
    for numbers in batches:
        played = simulator.play([tile_set], players_of(tile_set), bots, 3, numbers, look_every=4)
        games += zip(played.endings, *played.scores, strict=True)
        sums.update({(key, at): it for key, row in simulator.sums() for at, it in enumerate(row)})
    return games, dict(sums)


def test_batches_may_be_cut_anywhere(simulator):
    tile_set, bots = many_farms(1, players=2), ["greedy", "random", "jam"]
    whole = results(simulator, tile_set, bots, range(40))
    assert len(set(whole[0])) > 30
    assert (
        results(simulator, tile_set, bots, range(1), range(1, 1), range(1, 17), range(17, 40))
        == whole
    )


@pytest.mark.parametrize("bot", BOTS)
def test_what_a_kernel_did_before_leaves_no_trace(simulator, bot):
    if bot == "expert":
        sets, games = [odd_set(1, shape=(3, 3), players=2, pile=2, reserve=1)], range(1)
    else:
        sets = [odd_set(seed, market=seed % 2) for seed in range(8)] + [many_farms(2, market=2)]
        sets += odd_variants(4)
        games = range(1 if bot == "planner" else 4)
    wide = at_every_limit(crops=3, large=220, small=4, reserve=0, holes=0.1)
    for number, tile_set in enumerate(sets):
        before = varied(many_farms(number, market=1), number) if number % 4 else wide
        simulator.play(
            [before], players_of(before), ["farmer", "random"], 9, range(1), look_every=1
        )
        assert results(simulator, tile_set, [bot], games) == results(
            Simulator(), tile_set, [bot], games
        )
