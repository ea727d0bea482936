"""A simple choice between the market and the pile, the same for every bot but `random`."""

from random import Random

from pnp.engine.moves import Move
from pnp.engine.position import Position
from pnp.model import Tile


def with_take(position: Position, move: Move, bot: str, rng: Random) -> Move:
    """Takes the tile with most barn symbols, unless the set's average tile has more."""
    offered = position.on_offer(move.tile)
    if not offered:
        return move
    if bot == "random":
        return move._replace(take=rng.choice((None, *offered)))
    best, setup = max(offered, key=_symbols), position.setup
    return (
        move._replace(take=best)
        if _symbols(best) * len(setup.large_tiles) >= setup.symbols
        else move
    )


def _symbols(tile: Tile) -> int:
    return sum(half.barns for half in tile)
