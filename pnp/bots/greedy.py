"""Takes the placement that is worth most now. Three styles weigh the barn differently."""

from collections.abc import Sequence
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
POINTS = Style(farm_income=0, animal_share=0)  # never uses the barn
FARMER = Style(rush=10, later_farm=0.4)  # rushes the barn: farms first, then livestock


class GreedyBot:
    def __init__(self, style: Style) -> None:
        self._style = style

    def choose(self, table: Table, hand: Sequence[Tile], rng: Random) -> Move:
        appraisal = Appraisal(table, self._style)
        best = appraisal.best(hand, rng)
        move = appraisal.move(*best, rng) if best else PASS
        return with_farms(table, move, best_site, rng)


def best_site(board: Board, rng: Random) -> int:
    """The heart of the largest free area: a farm there is the hardest to cut off."""
    sites, grid = board.farm_sites(), board.grid
    groups = [showing & sites & grid.beside(showing) for showing in board.crops]
    areas = [area for group in groups for area in grid.split(group)] or [sites]
    area = max(areas, key=lambda area: area.bit_count() + rng.random())
    return max(
        bits(area),
        key=lambda square: (grid.around[square] & area).bit_count() + rng.random(),
    )
