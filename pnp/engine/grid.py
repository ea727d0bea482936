"""The geometry of a field, as bit masks of any width.

A square is a bit number: `row * stride + column`. Each row ends in a spare bit, so that a
shift never wraps into the next row.

A *slot* is one way to lay a large tile: two neighbouring squares, in order. A mask of slots
is four masks of squares side by side, called planes: the first half lies to the left, above,
to the right or below. Within a plane, the bit is that of the pair's top left square.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from pnp.model import Field, Square

OFF_FIELD = _NO_CROP = -1


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Grid:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.stride = stride = field.width + 1
        # A spare row keeps the planes of a slot mask apart.
        self.plane = plane = (field.height + 1) * stride
        self.squares = tuple(row * stride + column for (row, column), _ in field.squares())
        self.mask = sum(1 << square for square in self.squares)
        self.printed_at = [_NO_CROP] * plane  # by square
        self.printed: Counter[int] = Counter()  # the squares of each crop
        for square, (_, crop) in zip(self.squares, field.squares(), strict=True):
            self.printed_at[square] = crop
            self.printed[crop] |= 1 << square
        self.around = [self.beside(1 << square) for square in range(plane)]
        self._halves = ((0, 1), (0, stride), (1, 0), (stride, 0))
        # Multiplying by these copies a mask into all four planes at once.
        self._to_first, self._to_second = (
            sum(1 << (number * plane + stride - at[half]) for number, at in enumerate(self._halves))
            for half in (0, 1)
        )
        self.slots = self.first_on(self.mask) & self.second_on(self.mask)
        self.pair = {slot: self._pair(slot) for slot in bits(self.slots)}
        self.pairs = tuple(self.pair.values())
        self.split = lru_cache(4096)(self._split)  # small groups of squares come again and again
        self.places = frozenset(self.pairs) | {(square,) for square in self.squares}

    def square(self, row: int, column: int) -> int:
        """The square at these coordinates, or OFF_FIELD."""
        inside = 0 <= row < self.field.height and 0 <= column < self.field.width
        if inside and self.field.rows[row][column] is not None:
            return row * self.stride + column
        return OFF_FIELD

    def coordinates(self, square: int) -> Square:
        return divmod(square, self.stride)

    def beside(self, mask: int) -> int:
        """The squares that share an edge with a square of `mask`."""
        stride = self.stride
        return (mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.mask

    def flood(self, start: int, within: int) -> int:
        """The squares of `within` that `start` reaches by edges."""
        stride = self.stride
        while True:
            grown = (start | start << 1 | start >> 1 | start << stride | start >> stride) & within
            if grown == start:
                return start
            start = grown

    def _split(self, mask: int) -> list[int]:
        """The groups of `mask` that hang together by edges."""
        groups = []
        while mask:
            groups.append(self.flood(mask & -mask, mask))
            mask ^= groups[-1]
        return groups

    def first_on(self, mask: int) -> int:
        """The slots whose first half lies on `mask`, and some bits that are not slots."""
        return mask * self._to_first >> self.stride

    def second_on(self, mask: int) -> int:
        return mask * self._to_second >> self.stride

    def level_and_rising(self, layers: dict[int, int]) -> tuple[int, int]:
        """From the squares at each height: the level slots, and those that rise by one."""
        to_first, to_second = self._to_first, self._to_second
        level = rising = 0
        for height, layer in layers.items():
            first = layer * to_first
            level |= first & layer * to_second
            if height + 1 in layers:
                rising |= first & layers[height + 1] * to_second
        return level >> self.stride & self.slots, rising >> self.stride & self.slots

    def first_beside(self, mask: int) -> int:
        """The slots whose first half touches a square of `mask` that the tile leaves open."""
        stride, field = self.stride, self.mask
        left, right = mask << 1 & field, mask >> 1 & field
        above, below = mask << stride & field, mask >> stride & field
        planes = (
            above | below | left,
            left | right | above,
            (above | below | right) >> 1,
            (left | right | below) >> stride,
        )
        return self.slots & sum(mask << n * self.plane for n, mask in enumerate(planes))

    def turned(self, slots: int) -> int:
        """The same slots with their halves swapped."""
        half = 2 * self.plane
        return slots >> half | (slots & (1 << half) - 1) << half

    def _pair(self, slot: int) -> tuple[int, int]:
        """The squares under the first and the second half."""
        number, corner = divmod(slot, self.plane)
        first, second = self._halves[number]
        return corner + first, corner + second


@lru_cache(maxsize=4)
def grid_of(field: Field) -> Grid:
    return Grid(field)
