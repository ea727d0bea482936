"""Plays any legal placement with equal chance, and tosses a coin for each other choice."""

from collections.abc import Sequence
from random import Random

from pnp.bots.bot import with_farms
from pnp.engine.board import Board
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile

_GUESSES = range(40)


class RandomBot:
    def choose(self, position: Position, hand: Sequence[Tile], rng: Random) -> Move:
        move = PASS
        if placement := _guess(position, hand, rng) or _list_and_pick(position, hand, rng):
            tile, at = placement
            barn: tuple[bool, ...] = ()
            for half in tile:
                barn += (half.barns > 0 and rng.random() < 0.5,)
            shim = rng.choice(position.small[position.seat]) if position.needs_shim(at) else None
            move = Move(tile, at, barn, shim)
        return with_farms(position, move, _any_site, rng)


def _any_site(board: Board, rng: Random) -> int:
    sites = board.farm_sites()
    while not sites >> (square := rng.choice(board.grid.squares)) & 1:
        pass
    return square


def _guess(
    position: Position, hand: Sequence[Tile], rng: Random
) -> tuple[Tile, tuple[int, ...]] | None:
    """Most guesses are legal, so guessing is far quicker than listing every placement."""
    board, small = position.board, position.small[position.seat]
    pairs, squares, heights = board.grid.pairs, board.grid.squares, board.heights
    large, smalls = len(hand), len(small)
    large_choices = large * len(pairs)
    choices = large_choices + smalls * len(squares)
    bridgeable = 1 if small else 0
    at: tuple[int, ...]
    for _ in _GUESSES if choices else ():
        choice = int(rng.random() * choices)
        if choice < large_choices:
            tile, at = hand[choice % large], pairs[choice // large]
            gap = abs(heights[at[0]] - heights[at[1]])
            if gap > bridgeable:
                continue
        else:
            choice -= large_choices
            tile, at, gap = small[choice % smalls], (squares[choice // smalls],), 0
        if not board.fault(tile, at, gap > 0):
            return tile, at
    return None


def _list_and_pick(
    position: Position, hand: Sequence[Tile], rng: Random
) -> tuple[Tile, tuple[int, ...]] | None:
    openings = position.openings()
    # A tile held twice counts twice, as it does in a guess.
    placements = [each for tile in position.held(hand) for each in openings.placements([tile])]
    return rng.choice(placements) if placements else None
