"""What a set gets where its file says nothing."""

import math
from collections.abc import Sequence

from pnp.model.field import Field
from pnp.model.ruleset import Seating
from pnp.model.tile_set import Livestock
from pnp.model.tiles import Face, Tile, make_tile

PLAYER_COUNTS = (2, 3, 4, 5)
ANIMALS = ("cow", "pig", "chicken")  # the top of the stack first
SQUARES_PER_CROP = 11

# Each colour after the fifth lies far from those before it, both in lightness and as seen with
# protanopia and deuteranopia, and from the red of the barn symbols.
_PALETTE = [
    "#F0C060", "#9A5BB5", "#FFF7B0", "#5FB894", "#6B4630", "#10284C", "#F4D0F4", "#7C88A0",
    "#4C7010", "#4CA0F4", "#1C3488", "#1C4C4C", "#D0F4DC", "#4CC4F4", "#10944C", "#581C28",
    "#647058", "#88D07C", "#7C4C7C", "#58E8AC", "#88B8C4", "#A09428", "#94707C", "#C4F488",
    "#4C4C10", "#345894",
]  # fmt: skip

# Players: (farm rows, livestock row). Larger tables share the rows of five.
_BARN_ROWS = {1: ((2, 4), 6), 2: ((2, 4), 6), 3: ((2, 4), 5), 4: ((1, 3), 4), 5: ((1, 2), 3)}
_REMOVE_ONE_IN = {1: 2, 2: 3, 3: 6}


def palette(n: int) -> list[str]:
    """Crop colours that differ in grey and under red-green colour blindness, the best first."""
    if not 0 <= n <= len(_PALETTE):
        raise ValueError(f"the palette has {len(_PALETTE)} colours, not {n}")
    return _PALETTE[:n]


def even_field(crops: int, rows: int, columns: int) -> Field:
    """A rectangle that the crops share evenly, with no equal neighbours."""
    return _dealt_field(crops, rows, columns, range(rows * columns))


def is_even_field(field: Field, crops: int) -> bool:
    """Whether its rows and columns say all about it."""
    return field == even_field(crops, field.height, field.width)


def auto_field(crops: int, per_crop: int = SQUARES_PER_CROP) -> Field:
    """A nearly square field with the same number of squares for each crop."""
    squares = per_crop * crops
    rows = math.ceil(math.sqrt(squares))
    columns = math.ceil(squares / rows)
    spare = rows * columns - squares
    # Opposite corners share the gaps, unless shifted rows would then lose unequal crops.
    first = (spare + 1) // 2 if columns % crops else spare
    return _dealt_field(crops, rows, columns, range(first, first + squares))


def _dealt_field(crops: int, rows: int, columns: int, kept: range) -> Field:
    """Deals the crops in reading order, and shifts rows that would repeat the one above."""
    stride = columns if columns % crops else 1
    return Field(
        tuple(
            tuple(
                (row * stride + column) % crops if row * columns + column in kept else None
                for column in range(columns)
            )
            for row in range(rows)
        )
    )


def default_livestock(columns: int, kinds: Sequence[str] = ANIMALS) -> tuple[Livestock, ...]:
    """Consecutive values from 1, the first kind highest."""
    if not columns:
        return ()
    lowest = range((len(kinds) - 1) * columns + 1, 0, -columns)
    return tuple(
        Livestock(kind, tuple(range(low, low + columns)))
        for kind, low in zip(kinds, lowest, strict=True)
    )


def classic_seating(players: int, large_tiles: int) -> Seating:
    farm_rows, livestock_row = _BARN_ROWS[min(players, max(_BARN_ROWS))]
    remove = large_tiles // _REMOVE_ONE_IN[players] if players in _REMOVE_ONE_IN else 0
    return Seating(remove, farm_rows, livestock_row)


def plain_small_tiles(crops: int) -> tuple[Tile, ...]:
    return tuple(make_tile([Face(crop, 0)]) for crop in range(crops))
