"""The shapes of tiles. A tile may be turned, but never flipped."""

from collections.abc import Iterable
from functools import cache

from pnp.model.field import Square

TileShape = tuple[Square, ...]  # the highest row and the leftmost column are 0

SINGLE: TileShape = ((0, 0),)
DOMINO: TileShape = ((0, 0), (0, 1))
# Every shape of three or four squares, as `usual_turn` leaves it.
SHAPES: dict[str, TileShape] = {
    "I": ((0, 0), (0, 1), (0, 2)),
    "L": ((0, 0), (0, 1), (1, 0)),
    "O": ((0, 0), (0, 1), (1, 0), (1, 1)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
    "Z": ((0, 0), (0, 1), (1, 1), (1, 2)),
    "I4": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "L4": ((0, 0), (0, 1), (0, 2), (1, 0)),
    "J4": ((0, 0), (0, 1), (0, 2), (1, 2)),
}
SHAPE_NAMES = {shape: name for name, shape in SHAPES.items()}


def in_the_corner(squares: Iterable[Square]) -> TileShape:
    """Moved up and to the left as far as they go."""
    rows, columns = zip(*squares, strict=True)
    top, left = min(rows), min(columns)
    return tuple((row - top, column - left) for row, column in zip(rows, columns, strict=True))


def extent(shape: TileShape) -> tuple[int, int]:
    """Its rows and columns."""
    return 1 + max(row for row, _ in shape), 1 + max(column for _, column in shape)


def has_inner_corner(shape: TileShape) -> bool:
    rows, columns = extent(shape)
    return len(shape) < rows * columns


@cache
def rotations(shape: TileShape) -> tuple[TileShape, ...]:
    """After 0 to 3 quarter turns clockwise. The squares keep their order in each."""
    turns = [shape]
    while len(turns) < 4 and len(shape) > 1:
        turns.append(in_the_corner((column, -row) for row, column in turns[-1]))
    return tuple(turns)


def is_joined(shape: TileShape) -> bool:
    """Whether its squares hang together by their edges."""
    reached = [shape[0]]
    for row, column in reached:
        beside = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
        reached += [square for square in beside if square in shape and square not in reached]
    return len(reached) == len(shape)
