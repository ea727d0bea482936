"""Heatmaps: a whole number for every place on the field, packed into one integer.

Each place has a lane of 16 bits. Adding two heatmaps, or multiplying one by a number, acts on
every place in one step, which is how a bot weighs hundreds of placements in microseconds.
A lane may go negative along the way, but must lie in 0 to 32,767 when it is compared or masked.
"""

from codecs import utf_16_be_encode
from collections.abc import Callable, Sequence
from functools import lru_cache

from pnp.engine.grid import Grid, bits

LANE = 16
FULL = (1 << LANE) - 1
_HIGHEST = FULL >> 1
LARGEST_AREA = 40  # larger areas count as this, so that no sum leaves its lane
_CACHED_LANES = 1_500_000  # for each cache: about 3 MB, whatever the size of the field


class Places:
    """Heatmaps over one kind of place: the squares, or the slots for a half or for a double."""

    def __init__(
        self,
        grid: Grid,
        lanes: int,
        laid: int,
        on: Callable[[int], int],
        beside: Callable[[int], int],
        covering: Callable[[int], int],
    ) -> None:
        self._grid, self._on, self._beside, self._covering = grid, on, beside, covering
        self.ones = int.from_bytes(b"\0\1" * lanes)
        self._signs = self.ones << LANE - 1
        self._half = lanes * LANE // 2
        self._lower_half = (1 << self._half) - 1
        self._last_seen: dict[int, tuple[int, Sequence[int], int]] = {}
        self._nothing_seen = 0, (), self.ones * laid
        # An area outlives many turns, and the small ones come again in every game.
        entries = _CACHED_LANES // max(lanes, 300)
        self.joined = lru_cache(entries)(self._joined)
        self.touching = lru_cache(entries // 4)(self._touching)
        self.lost = lru_cache(entries)(self._lost)
        self.flat = lru_cache(entries // 8)(self.ones.__mul__)  # the same number everywhere
        self._under = lru_cache(entries // 8)(lambda square: self.spread(on(1 << square)))

    def spread(self, places: int) -> int:
        """1 at each place of a bit mask."""
        # In UTF-16 each binary digit fills one lane, and only "1" is odd.
        return int.from_bytes(utf_16_be_encode(bin(places))[0]) & self.ones

    def area_made(self, crop: int, showing: int) -> int:
        """The size of the area that a tile would make with the squares of `showing`.

        Only the areas that differ from the last call for this crop are worked out.
        """
        showed, areas, heat = self._last_seen.get(crop, self._nothing_seen)
        if showing != showed:
            disturbed = showed & ~showing | self._grid.beside(showing & ~showed)
            kept, rest, joined = [], showing, self.joined
            for area in areas:
                if area & disturbed:
                    heat -= joined(area)
                else:
                    kept.append(area)
                    rest ^= area
            for area in self._grid.split(rest):
                heat += joined(area)
                kept.append(area)
            self._last_seen[crop] = showing, kept, heat
        return heat

    def _touching(self, area: int) -> int:
        """Full lanes where a tile would join the area."""
        return self.spread(self._beside(area)) * FULL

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
                if (grid.around[square] & area).bit_count() > 1:
                    cut_off = size - 1 - grid.flood(1 << farm, area ^ 1 << square).bit_count()
                    if cut_off:
                        lost += self._under(square) * cut_off
        return lost

    def only(self, heat: int, places: int) -> int:
        """`heat` at the places of a bit mask, and 0 elsewhere."""
        return heat & self.spread(places) * FULL

    def at_least(self, heat: int, floor: int) -> int:
        """`heat`, raised to `floor` wherever it is lower."""
        excess = heat + self.flat(_HIGHEST + 1 - floor)
        higher = excess & self._signs
        return self.flat(floor) + (excess & higher - (higher >> LANE - 1))

    def above(self, heat: int, value: int) -> int:
        """The top bit of each lane that holds more than `value`."""
        return heat + self.flat(_HIGHEST - value) & self._signs

    def hottest(self, heat: int, value: int, chance: float) -> tuple[int, int]:
        """The highest number and a place that has it; or `value`, if no number is higher.

        Among equals, the place is the last one before a point given by `chance`.
        """
        marked = 0
        while above := heat + self.flat(_HIGHEST - value) & self._signs:
            value, marked = heat >> above.bit_length() - LANE & FULL, above
        if marked.bit_count() > 1:
            marked = self.above(heat, value - 1)
            marked = marked & (1 << int(chance * 2 * self._half)) - 1 or marked
        return value, (marked.bit_length() - 1) // LANE

    def turned(self, heat: int) -> int:
        """A heatmap of slots for a first half, as it stands for a second half."""
        return heat >> self._half | (heat & self._lower_half) << self._half


def places_in(lanes: int) -> list[int]:
    """The places that `Places.above` marked, last first."""
    return [bit // LANE for bit in bits(lanes)][::-1]


@lru_cache(maxsize=2)
def places_of(grid: Grid) -> tuple[Places, Places, Places]:
    """The places for a small tile, for the first half of a mixed tile, and for a double."""
    plane = grid.plane

    def first_on(mask: int) -> int:
        return grid.first_on(mask) & grid.slots

    def either_on(mask: int) -> int:
        return (grid.first_on(mask) | grid.second_on(mask)) & grid.slots

    def either_beside(mask: int) -> int:
        first = grid.first_beside(mask)
        return first | grid.turned(first)

    return (
        Places(grid, plane, 1, int, grid.beside, int),
        Places(grid, 4 * plane, 1, first_on, grid.first_beside, either_on),
        Places(grid, 4 * plane, 2, either_on, either_beside, either_on),
    )
