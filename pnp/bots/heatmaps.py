"""Heatmaps: a whole number for every place on the field, packed into one integer.

Each place has a lane of 16 bits. Adding two heatmaps, or multiplying one by a number, acts on
every place in one step, which is how a bot weighs hundreds of placements in microseconds.
A lane may go negative along the way, but must lie in 0 to 32,767 when it is compared or masked.
"""

import sys
from array import array
from collections.abc import Callable
from functools import lru_cache

from pnp.engine.grid import Grid, bits

LANE = 16
FULL = (1 << LANE) - 1
LARGEST_AREA = 40  # larger areas count as this, so that no sum leaves its lane
_CACHED_LANES = 1_500_000  # for each cache: about 3 MB, whatever the size of the field


class Places:
    """Heatmaps over one kind of place: the squares, or the slots for a half or for a double."""

    def __init__(
        self,
        grid: Grid,
        lanes: int,
        on: Callable[[int], int],
        beside: Callable[[int], int],
        covering: Callable[[int], int],
    ) -> None:
        self._grid, self._lanes = grid, lanes
        self._on, self._beside, self._covering = on, beside, covering
        self.ones = int.from_bytes(b"\0\1" * lanes)
        self._signs = self.ones << LANE - 1
        # An area outlives many turns, and the small ones come again in every game.
        cached = lru_cache(_CACHED_LANES // lanes)
        self.joined = cached(self._joined)
        self.touching = cached(self._touching)
        self.lost = cached(self._lost)

    def spread(self, places: int) -> int:
        """1 at each place of a bit mask."""
        # In UTF-16 each binary digit fills one lane, and only "1" is odd.
        return int.from_bytes(f"{places:b}".encode("utf-16-be")) & self.ones

    def _touching(self, area: int) -> int:
        """1 where a tile would join the area."""
        return self.spread(self._beside(area))

    def _joined(self, area: int) -> int:
        """How many squares of the area a tile would join. A cut through it is overlooked."""
        beside = self._beside(area)
        joined = self.spread(beside) * min(area.bit_count(), LARGEST_AREA)
        return joined - self.spread(beside & self._covering(area))

    def _lost(self, area: int, farm: int) -> int:
        """How many squares a farm's area loses under a tile, with those that are cut off."""
        grid, size = self._grid, area.bit_count()
        lost = self.spread(self._on(area))
        if 2 < size <= LARGEST_AREA:
            for square in bits(area ^ 1 << farm):
                if (grid.beside(1 << square) & area).bit_count() > 1:
                    kept = grid.flood(1 << farm, area ^ 1 << square).bit_count()
                    if kept < size - 1:
                        lost += self.spread(self._on(1 << square)) * (size - 1 - kept)
        return lost

    def at_least(self, heat: int, floor: int) -> int:
        """`heat`, raised to `floor` wherever it is lower."""
        floors = self.ones * floor
        excess = (heat | self._signs) - floors
        higher = excess & self._signs
        return floors + (excess & higher - (higher >> LANE - 1))

    def exceeds(self, heat: int, value: int) -> bool:
        return bool((heat | self._signs) - self.ones * (value + 1) & self._signs)

    def turned(self, heat: int) -> int:
        """A heatmap of slots for a first half, as it stands for a second half."""
        half = self._lanes * LANE // 2
        return heat >> half | (heat & (1 << half) - 1) << half

    def values(self, heat: int) -> "array[int]":
        values = array("H", heat.to_bytes(self._lanes * 2, "little"))
        if sys.byteorder == "big":
            values.byteswap()
        return values


@lru_cache(maxsize=2)
def places_of(grid: Grid) -> tuple[Places, Places, Places]:
    """The places for a small tile, for the first half of a mixed tile, and for a double."""
    slots = 4 * grid.plane

    def first_on(mask: int) -> int:
        return grid.first_on(mask) & grid.slots

    def either_on(mask: int) -> int:
        return (grid.first_on(mask) | grid.second_on(mask)) & grid.slots

    def either_beside(mask: int) -> int:
        first = grid.first_beside(mask)
        return first | grid.turned(first)

    return (
        Places(grid, grid.plane, int, grid.beside, int),
        Places(grid, slots, first_on, grid.first_beside, either_on),
        Places(grid, slots, either_on, either_beside, either_on),
    )
