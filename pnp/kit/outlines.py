"""The outlines of pieces. Every corner is a right angle, and the corners run clockwise."""

from collections.abc import Iterator
from functools import cache

from pnp.kit.drawing import Box, Point, Way, way
from pnp.model.shapes import TileShape, extent

Outline = tuple[Point, ...]

# The sides of a square, clockwise from the top, each by its way out of the square.
SIDES: tuple[Way, ...] = (0, -1), (1, 0), (0, 1), (-1, 0)


def outline_in(box: Box, shape: TileShape = ()) -> Outline:
    """Of a shape that fills the box, or else of the box itself."""
    if not shape:
        return box.corners
    side = box.height / extent(shape)[0]
    return tuple((box.x + x * side, box.y + y * side) for x, y in _grid_corners(shape))


@cache
def _grid_corners(shape: TileShape) -> Outline:
    following: dict[Point, Point] = {}
    for row, column in shape:
        square = Box(column, row, 1, 1).corners
        for at, (right, down) in enumerate(SIDES):
            if (row + down, column + right) not in shape:
                following[square[at]] = square[(at + 1) % 4]
    points = [min(following, key=lambda it: it[::-1])]
    while len(points) < len(following):
        points.append(following[points[-1]])
    return tuple(
        point for point, arriving, leaving in corners(tuple(points)) if arriving != leaving
    )


def corners(outline: Outline) -> Iterator[tuple[Point, Way, Way]]:
    """Each point, with the way that the outline arrives there and the way that it leaves."""
    ways = [way(*edge) for edge in edges(outline)]
    return ((point, ways[at - 1], ways[at]) for at, point in enumerate(outline))


def edges(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(outline, (*outline[1:], outline[0]), strict=True)


def is_inner(arriving: Way, leaving: Way) -> bool:
    """Whether a corner points into its piece, as the one in the crook of an L does."""
    return arriving[0] * leaving[1] < arriving[1] * leaving[0]


def grown(outline: Outline, by: float) -> Outline:
    return tuple(
        (x + by * (arriving[1] + leaving[1]), y - by * (arriving[0] + leaving[0]))
        for (x, y), arriving, leaving in corners(outline)
    )


def bounds(points: Outline) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def mirrored(shape: TileShape) -> TileShape:
    """As it looks when it is turned over from left to right."""
    last = max((column for _, column in shape), default=0)
    return tuple(sorted((row, last - column) for row, column in shape))
