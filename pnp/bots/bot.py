"""What a bot is, and the step that every bot ends its turn with."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from pnp.engine.board import Board
from pnp.engine.moves import Move
from pnp.engine.position import Position
from pnp.model import Tile


class Bot(Protocol):
    def choose(self, position: Position, hand: Sequence[Tile], rng: Random) -> Move:
        """A legal move. The position holds no secret, and the bot must leave it as it is."""


def with_farms(
    position: Position, move: Move, pick_site: Callable[[Board, Random], int], rng: Random
) -> Move:
    """`move` with the farms that it earns, each on the square that `pick_site` gives."""
    due = position.farms_due(move)
    if not due:
        return move
    board = position.board_after(move)
    farms: list[int] = []
    while len(farms) < due and board.farm_sites():
        farms.append(pick_site(board, rng))
        board.build(position.seat, farms[-1])
    return Move(move.tile, move.at, move.barn, move.shim, tuple(farms))
