"""Every legal move of a position, choice by choice."""

from collections.abc import Iterator, Sequence
from itertools import product

from pnp.engine.board import Board
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile


def legal_moves(position: Position, hand: Sequence[Tile]) -> Iterator[Move]:
    """Each once. Swapping two farms makes no new move."""
    for move in list(_laid_and_scored(position, hand)) or [PASS]:
        due = position.farms_due(move)
        sites = _farm_choices(position.board_after(move), position.seat, due) if due else [()]
        takes = (None, *dict.fromkeys(position.on_offer(move.tile, hand)))
        for farms, take in product(sites, takes):
            yield move._replace(farms=farms, take=take)


def _laid_and_scored(position: Position, hand: Sequence[Tile]) -> Iterator[Move]:
    setup = position.setup
    for tile, at in position.placements(hand):
        shims = dict.fromkeys(position.small[position.seat]) if position.board.gap(at) else [None]
        for named in range(len(setup.crops)) if setup.wilds_on(tile) else [None]:
            choices = position.may_take_barn(Move(tile, at, named=named))
            scorings = product(*((False, True) if may else (False,) for may in choices))
            for barn, shim in product(scorings, shims):
                yield Move(tile, at, barn, shim, named=named)


def _farm_choices(board: Board, seat: int, due: int, after: int = -1) -> Iterator[tuple[int, ...]]:
    """In rising order. There are fewer than `due` only when no area is left."""
    sites = board.farm_sites() if due else []
    if not sites:
        yield ()
    for square in sites:
        if square > after:
            rests = _farm_choices(board.with_farm(seat, square), seat, due - 1, square)
            yield from ((square, *rest) for rest in rests)
