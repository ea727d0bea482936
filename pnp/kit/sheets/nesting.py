"""Pushes shaped tiles into each other, in short strips that are two squares high.

A strip is packed like any rectangle, so straight cuts free it. Each cut between two of its tiles
then steps from its top edge to its bottom edge.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.kit.drawing import TOLERANCE, Box
from pnp.kit.sheets.pieces import Batch, Cell, Piece, Placed
from pnp.model.shapes import SHAPES, TileShape, extent, rotations

_MOST_TILES = 4  # in a strip; longer ones save little, and fit into fewer gaps
# Neither end of these is straight, so they waste room unless other shapes close their strip.
_RAGGED = SHAPES["T"], SHAPES["S"], SHAPES["Z"]


class _Slot(NamedTuple):
    shape: TileShape
    turn: int
    box: Box  # around the tile and its gutter
    # Where it starts and ends in the upper half of the strip, and in the lower half.
    starts: tuple[float, ...]
    ends: tuple[float, ...]


class _Strip(NamedTuple):
    width: float
    height: float
    slots: tuple[_Slot, ...]

    def rank(self) -> tuple[float, float, int]:
        """The least paper for each square, then the most ragged shapes, then the fewest tiles."""
        shapes = [it.shape for it in self.slots]
        paper = round(self.width * self.height / sum(map(len, shapes)), 3)
        return paper, -sum(it in _RAGGED for it in shapes) / len(shapes), len(shapes)


def nested(tiles: Sequence[Piece], side: float, longest: float) -> list[Batch]:
    """No strip of several tiles is longer than `longest`. `side` is that of a square."""
    waiting = defaultdict[TileShape, list[Piece]](list)
    for tile in reversed(tiles):
        waiting[tile.shape].append(tile)
    batches = defaultdict[tuple[float, float], list[Cell]](list)
    gutter = tiles[0].gutter
    for width, height, slots in _strips(tuple(sorted(waiting)), side, gutter):
        if slots[1:] and width > longest + TOLERANCE:
            continue
        needed = Counter(it.shape for it in slots)
        for _ in range(min(len(waiting[shape]) // count for shape, count in needed.items())):
            placed = [
                Placed(waiting[it.shape].pop(), it.box.grown(-gutter), it.turn, "front")
                for it in slots
            ]
            batches[round(width, 4), round(height, 4)].append(Cell(width, height, placed))
    return sorted(batches.values(), key=lambda it: -it[0].width * it[0].height)


@lru_cache(maxsize=4)
def _strips(shapes: tuple[TileShape, ...], side: float, gutter: float) -> list[_Strip]:
    """For each choice of tiles, the strips that hold them most tightly. The best come first."""
    slots = [slot for shape in shapes for slot in _slots(shape, side, gutter)]
    latest = [_Strip(it.box.width, it.box.bottom, (it,)) for it in slots]
    strips = list(latest)
    for _ in range(_MOST_TILES - 1):
        # Of those with the same tiles, height and step at the end, only the shortest is kept.
        longer: dict[object, _Strip] = {}
        for strip in sorted(_lengthened(strip, slot) for strip in latest for slot in slots):
            upper, lower = strip.slots[-1].ends
            tiles = sorted(it.shape for it in strip.slots)
            longer.setdefault((*tiles, strip.height, round(upper - lower, 3)), strip)
        latest = list(longer.values())
        strips += latest
    return sorted(strips, key=_Strip.rank)


def _slots(shape: TileShape, side: float, gutter: float) -> Iterator[_Slot]:
    """Each way that a tile can lie at the start of a strip.

    With a gutter, a tile can only reach under its neighbour if it lies lower by both their
    gutters. One of its rows then lies in both halves of the strip.
    """
    for turned in dict.fromkeys(tuple(sorted(it)) for it in rotations(shape)):
        rows, columns = extent(turned)
        if rows != 2:
            continue
        turn = 90 * [tuple(sorted(it)) for it in rotations(shape)].index(turned)
        upper, lower = ([column for row, column in turned if row == it] for it in (0, 1))
        box = Box(0, 0, columns * side + 2 * gutter, 2 * side + 2 * gutter)
        high, low = (0.0, (upper + lower, lower)), (2 * gutter, (upper, upper + lower))
        for y, halves in (high, low) if gutter else [(0, (upper, lower))]:
            starts = tuple(min(it) * side for it in halves)
            ends = tuple((max(it) + 1) * side + 2 * gutter for it in halves)
            yield _Slot(shape, turn, box.moved(0, y), starts, ends)


def _lengthened(strip: _Strip, slot: _Slot) -> _Strip:
    """The new tile is pushed in from the right until it touches."""
    x = max(end - start for end, start in zip(strip.slots[-1].ends, slot.starts, strict=True))
    slot = slot._replace(box=slot.box.moved(x, 0), ends=tuple(x + it for it in slot.ends))
    return _Strip(max(slot.ends), max(strip.height, slot.box.bottom), (*strip.slots, slot))
