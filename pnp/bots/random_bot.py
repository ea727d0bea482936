"""Plays any legal placement with equal chance, and tosses a coin for each other choice."""

from collections.abc import Sequence
from random import Random

from pnp.bots.bot import with_farms
from pnp.engine.grid import bits
from pnp.engine.moves import PASS, Move
from pnp.engine.table import Table
from pnp.model import Tile

_GUESSES = 20


class RandomBot:
    def choose(self, table: Table, hand: Sequence[Tile], rng: Random) -> Move:
        move = PASS
        if placement := _guess(table, hand, rng) or _list_and_pick(table, hand, rng):
            tile, at = placement
            barn = tuple([half.barns > 0 and rng.random() < 0.5 for half in tile])
            shim = rng.choice(table.small[table.seat]) if table.needs_shim(at) else None
            move = Move(tile, at, barn, shim)
        return with_farms(table, move, lambda board: rng.choice(list(bits(board.farm_sites()))))


def _guess(table: Table, hand: Sequence[Tile], rng: Random) -> tuple[Tile, tuple[int, ...]] | None:
    """Most guesses are legal, so guessing is far quicker than listing every placement."""
    board, small = table.board, table.small[table.seat]
    pairs, squares = board.grid.pairs, board.grid.squares
    large_choices = len(hand) * len(pairs)
    choices = large_choices + len(small) * len(squares)
    at: tuple[int, ...]
    for _ in range(_GUESSES if choices else 0):
        choice = int(rng.random() * choices)
        if choice < large_choices:
            tile, at = hand[choice // len(pairs)], pairs[choice % len(pairs)]
        else:
            choice -= large_choices
            tile, at = small[choice // len(squares)], (squares[choice % len(squares)],)
        if not board.fault(tile, at, bool(small) and table.needs_shim(at)):
            return tile, at
    return None


def _list_and_pick(
    table: Table, hand: Sequence[Tile], rng: Random
) -> tuple[Tile, tuple[int, ...]] | None:
    openings = table.openings()
    # A tile held twice counts twice, as it does in a guess.
    placements = [each for tile in table.held(hand) for each in openings.placements([tile])]
    return rng.choice(placements) if placements else None
