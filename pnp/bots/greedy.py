"""Takes the placement that is worth most now. Three sets of tastes weigh the barn differently."""

from collections.abc import Callable, Sequence
from random import Random

from pnp.bots.appraisal import Appraisal
from pnp.bots.bot import with_farms
from pnp.bots.weights import Tastes
from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile

GREEDY = Tastes()
POINTS = Tastes(farm_income=0, animal_share=0)  # never uses the barn
FARMER = Tastes(rush=20)  # rushes the barn: farms first, then livestock


class GreedyBot:
    def __init__(self, tastes: Tastes) -> None:
        self._tastes = tastes

    def choose(self, position: Position, hand: Sequence[Tile], rng: Random) -> Move:
        appraisal = Appraisal(position, self._tastes)
        best = appraisal.best(hand, rng)
        move = appraisal.move(*best, rng) if best else PASS
        return with_farms(position, move, best_site, rng)


def best_site(board: Board, rng: Random) -> int:
    """The heart of the largest free area: a farm there is the hardest to cut off."""
    sites, grid, stride = board.farm_sites(), board.grid, board.grid.stride
    areas = []
    for showing in board.crops:
        showing &= sites
        if showing & (showing >> 1 | showing >> stride):
            areas += grid.split(showing & grid.beside(showing))
    area = _any_best(areas or [sites], int.bit_count, rng)
    return _any_best(list(bits(area)), lambda site: (grid.around[site] & area).bit_count(), rng)


def _any_best(choices: list[int], worth: Callable[[int], int], rng: Random) -> int:
    start = int(rng.random() * len(choices))
    return max(choices[start:] + choices[:start], key=worth)
