"""Every legal move of a position, choice by choice."""

from collections.abc import Iterator, Sequence
from itertools import product

from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile


def legal_moves(position: Position, hand: Sequence[Tile]) -> Iterator[Move]:
    """Each once. Turning a tile with equal halves, or swapping two farms, makes no new move."""
    for move in _laid_and_scored(position, hand):
        due = position.farms_due(move)
        sites = _farm_choices(position.board_after(move), position.seat, due) if due else [()]
        for farms, take in product(sites, (None, *dict.fromkeys(position.on_offer(move.tile)))):
            yield move._replace(farms=farms, take=take)


def _laid_and_scored(position: Position, hand: Sequence[Tile]) -> Iterator[Move]:
    placements = list(position.openings().placements(position.held(hand)))
    if not placements:
        yield PASS
    for tile, at in placements:
        if tile[0] == tile[-1] and at[0] > at[-1]:
            continue
        shims = dict.fromkeys(position.small[position.seat]) if position.needs_shim(at) else [None]
        scorings = product(*((False, True) if half.barns else (False,) for half in tile))
        yield from (Move(tile, at, barn, shim) for barn, shim in product(scorings, shims))


def _farm_choices(board: Board, seat: int, due: int, after: int = -1) -> Iterator[tuple[int, ...]]:
    """In rising order. There are fewer than `due` only when no area is left."""
    sites = board.farm_sites()
    if not due or not sites:
        yield ()
        return
    for square in bits(sites):
        if square > after:
            built = board.copy()
            built.build(seat, square)
            yield from ((square, *rest) for rest in _farm_choices(built, seat, due - 1, square))
