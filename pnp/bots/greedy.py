"""Takes the placement that is worth most now. Three styles weigh the barn differently."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pnp.bots.appraisal import Appraisal
from pnp.bots.bot import with_farms
from pnp.bots.weights import Style
from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.engine.moves import PASS, Move
from pnp.engine.table import Table
from pnp.model import Tile

GREEDY = Style()
POINTS = replace(GREEDY, farm_income=0, animal_share=0)  # never uses the barn
FARMER = replace(GREEDY, rush=20)  # takes any step towards a farm before any points


class GreedyBot:
    def __init__(self, style: Style) -> None:
        self._style = style

    def choose(self, table: Table, hand: Sequence[Tile], rng: Random) -> Move:
        return self.weigh(table, hand, rng)[1]

    def weigh(self, table: Table, hand: Sequence[Tile], rng: Random) -> tuple[float, Move]:
        """The best move, with its worth in points."""
        appraisal = Appraisal(table, self._style)
        worth, move = 0.0, PASS
        if best := appraisal.best(hand, rng):
            worth, tile, at = best
            move = appraisal.move(tile, at, rng)
        return worth, with_best_farms(table, move, rng)


def with_best_farms(table: Table, move: Move, rng: Random) -> Move:
    return with_farms(table, move, lambda board: _best_site(board, rng))


def _best_site(board: Board, rng: Random) -> int:
    """The heart of the largest free area: a farm there is the hardest to cut off."""
    sites = board.farm_sites()
    areas = [area for crop in range(len(board.crops)) for area in board.areas(crop) if area & sites]
    area = max(areas, key=lambda area: area.bit_count() + rng.random())
    return max(
        bits(area),
        key=lambda square: (board.grid.beside(1 << square) & area).bit_count() + rng.random(),
    )
