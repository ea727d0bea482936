"""How large a tray must be to hold a kit's pieces, in stacks that stand side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pnp.kit.art.forms import CardArt
from pnp.kit.drawing import Box
from pnp.model import Stock

# Of one piece, with its paper and glue: 2 mm board, or a cereal box.
THICKNESS: dict[Stock, float] = {"board": 2.4, "card": 0.9}
_PLAY = 1  # beside each stack
_WALLS = 2  # what the card and the tabs of two opposite walls take
_LOOSE = 20  # nobody stacks smaller pieces, so they get twice the room
_LID_PLAY, _LID_DEPTH, _GRIP = 3, 25, 6
_SMALLEST = 70
_DEPTHS = range(20, 121, 4)


class Size(NamedTuple):
    """Between the folds. It is wider than it is long, as its picture is."""

    width: float
    length: float
    depth: float

    @property
    def lid(self) -> "Size":
        depth = min(_LID_DEPTH, self.depth - _GRIP)
        return Size(self.width + _LID_PLAY, self.length + _LID_PLAY, depth)

    @property
    def net(self) -> Box:
        return Box(0, 0, self.width + 2 * self.depth, self.length + 2 * self.depth)


def trays(contents: Sequence[CardArt], stock: Stock, longest: float) -> Iterator[Size]:
    """Sizes that hold the pieces, with sides of up to `longest`."""
    kinds = Counter((min(it[:2]), max(it[:2]), it.shape) for it in contents)
    for depth in _DEPTHS:
        layers = int((depth - _PLAY) / THICKNESS[stock])
        stacks = [
            (short + _PLAY, long + _PLAY)
            for (short, long, _), count in sorted(kinds.items(), reverse=True)
            for _ in range(ceil(count * (1 + (long < _LOOSE)) / layers))
        ]
        area = sum(short * long for short, long in stacks)
        narrowest = max(_SMALLEST, area / longest, *(long for _, long in stacks))
        for across in range(ceil(narrowest), int(longest), 4):
            sides = across + _WALLS, ceil(max(_SMALLEST, _rows(stacks, across))) + _WALLS
            if depth <= min(sides):  # or else a tab would be longer than its wall
                yield Size(max(sides), min(sides), depth)


def _rows(stacks: Sequence[tuple[float, float]], across: float) -> float:
    """The length that they take in rows. Each goes into the first that has room."""
    length, free = 0.0, list[float]()
    for short, long in stacks:
        row = next((at for at, room in enumerate(free) if room >= long), len(free))
        if row == len(free):
            length += short
            free.append(across)
        free[row] -= long
    return length
