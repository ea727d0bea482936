"""A rough guess at what each tile is worth, so that hopeless ones need not be weighed in full."""

from collections.abc import Sequence

from pnp.bots.weights import BarnSteps, Outlook
from pnp.engine.position import Position
from pnp.model import Tile

# A tile whose guess is further behind is dropped. That is the price of greedy's speed.
DOUBT = 2.5

_USUAL_GROWTH = 1.5  # squares that a half adds to one's own farm
_DOUBLE = 3  # squares that a double's area gains from its second half


def barn_worth(position: Position, barn: BarnSteps, tile: Tile) -> tuple[float, ...]:
    """What barn points are worth for each half. A double's second follows on from its first."""
    cubes, gone = position.cubes[position.seat], position.animals_gone
    crop, symbols = tile[0]
    first = barn[cubes[crop], symbols, gone[crop]]
    if len(tile) == 1:
        return (first,)
    other, more = tile[1]
    if crop == other:
        return first, barn[cubes[crop], symbols + more, gone[crop]] - first
    return first, barn[cubes[other], more, gone[other]]


def by_promise(
    position: Position, hand: Sequence[Tile], outlook: Outlook, barn: BarnSteps
) -> list[tuple[float, Tile, tuple[float, ...]]]:
    """The player's tiles, the most promising first, each with its guess and its `barn_worth`."""
    board, stride = position.board, position.board.grid.stride
    scoring, growth = board.crops[:], [0.0] * len(board.crops)
    for farm in board.farms:
        if farm.seat == position.seat:
            growth[farm.crop] = _USUAL_GROWTH * outlook.farm_square
        else:
            scoring[farm.crop] ^= farm.area
    # Squares with an equal neighbour stand in for the size of a crop's largest area.
    points = [1 + (mask & (mask >> 1 | mask >> stride)).bit_count() for mask in scoring]
    tiles = []
    for tile in hand:
        first, second = barns = barn_worth(position, barn, tile)
        crop, other = tile[0].crop, tile[1].crop
        one, two = points[crop], points[other]
        if crop == other:
            one = two = one + _DOUBLE
        promise = (one if one > first else first) + (two if two > second else second)
        tiles.append((promise + growth[crop] + growth[other], tile, barns))
    for tile in position.small[position.seat]:
        crop = tile[0].crop
        barns = barn_worth(position, barn, tile) if tile[0].barns else (0,)
        promise = points[crop] if points[crop] > barns[0] else barns[0]
        tiles.append((promise + growth[crop], tile, barns))
    tiles.sort(reverse=True)
    return tiles
