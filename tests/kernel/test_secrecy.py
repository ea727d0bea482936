"""No bot's move depends on what its seat cannot see."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from pnp.engine.game import Game
from pnp.engine.setup import END, Deal
from pnp.kernel.figure_keys import BOTS
from tests.games import shuffled
from tests.kernel.sets import bundled, many_farms, odd_set, players_of
from tests.kernel.steps import KernelGame
from tests.kernel.variants import varied


def tiles_of(deal):
    return [*chain(*deal.hands), *deal.market, *deal.pile]


def unseen_places(game, rules):
    """Where in `tiles_of(deal)` the tiles lie that the player to move has never seen."""
    tiles = tiles_of(game.deal)
    places = iter(range(len(tiles)))
    drawn = [list(islice(places, rules.hand)) for _ in game.hands]
    list(islice(places, rules.market))
    held = [rules.hand] * len(game.hands)
    for seat, move, *_ in game.position.turns:
        if len(move.tile) > 1:
            drawn[seat] = without_one(move.tile, drawn[seat], tiles)
            top = list(islice(places, game.position.draws([move.tile] * held[seat])))
            held[seat] += len(top) - 1
            drawn[seat] += [at for at in top[bool(move.take) :] if tiles[at] != END]
    del drawn[game.position.seat]
    return [*chain(*drawn), *places]


def without_one(tile, places, tiles):
    """A tile that came from the market has no place here."""
    gone = next((at for at in places if tiles[at] == tile), None)
    return [at for at in places if at != gone]


def dealt_again(tile_set, game, rng):
    """Another deal that looks the same so far to the player to move."""
    rules, tiles = tile_set.rules, tiles_of(game.deal)
    places = unseen_places(game, rules)
    removed = Counter(tile_set.large_tiles) - Counter(tiles)
    unseen = [*removed.elements(), *(tiles[at] for at in places if tiles[at] != END)]
    rng.shuffle(unseen)
    in_reserve = range(len(tiles) - min(len(game.pile), rules.reserve + 1), len(tiles))
    end = rng.choice(in_reserve) if END in game.pile else None
    for at in places:
        tiles[at] = END if at == end else unseen.pop()
    rest = iter(tiles)
    hands = tuple(tuple(islice(rest, rules.hand)) for _ in game.hands)
    market = tuple(islice(rest, rules.market))
    return Deal(hands, tuple(rest), shuffled(tile_set, len(hands), rng.random()).livestock, market)


def with_market(tile_set):
    return replace(tile_set, rules=replace(tile_set.rules, market=2))


TINY = odd_set(
    3,
    crops=3,
    players=2,
    shape=(4, 4),
    holes=0,
    hand=2,
    remove=3,
    reserve=4,
    pile=4,
    market=1,
    small=3,
    animals=3,
    dearest=9,
    farm_rows=(1,),
    livestock_row=1,
)
SETS = [bundled("classic", 3), with_market(bundled("classic", 2))]
SETS.append(varied(many_farms(1, players=4, pile=12, animals=3), 1, chance=1))


@pytest.mark.parametrize("bot", BOTS)
def test_secrets_cannot_change_a_move(simulator, bot):
    rng, differed = Random(1), set()
    for tile_set in [TINY] if bot == "expert" else SETS:
        deal = shuffled(tile_set, players_of(tile_set), 1)
        kernel = KernelGame(tile_set, deal)
        game = Game(kernel.setup, deal)
        while game.termination == "unfinished":
            other = dealt_again(tile_set, game, rng)
            twin = KernelGame(tile_set, other, simulator)
            assert not any(twin.play(turn.move) for turn in game.position.turns)
            assert twin.state() == kernel.state()
            seed = rng.getrandbits(32)
            move = kernel.bot_move(bot, seed)
            assert twin.bot_move(bot, seed) == move
            differed |= {
                name for name in Deal._fields if getattr(other, name) != getattr(deal, name)
            }
            if Counter(tiles_of(other)) != Counter(tiles_of(deal)):
                differed.add("removed")
            if other.pile.index(END) != deal.pile.index(END):
                differed.add("end")
            game.play(move)
            kernel.play(move)
    assert differed == {"hands", "pile", "livestock", "removed", "end"}
