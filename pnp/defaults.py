"""What a set gets where its file says nothing."""

import math

from pnp.model import Field, Livestock, Seating

PLAYER_COUNTS = (2, 3, 4, 5)
ANIMALS = ("cow", "pig", "chicken")  # the top of the stack first
SQUARES_PER_CROP = 11

_PALETTE = (
    "#F0C060 #9A5BB5 #FFF7B0 #5FB894 #6B4630 #3D8FD9 #1B2A5E #C5E0FA #B07A1E #2F6B5A "
    "#E79AC0 #2C4FB0 #A8B030 #4A1830 #8A8A8A #F5F5F5 #6E6A10 #90A0F0 #D8E060 #203818 "
    "#C06080 #605880 #D8C8B0 #E09040 #50C8E0 #101018"
).split()

# Players: (farm rows, livestock row). Larger tables share the rows of five.
_BARN_ROWS = {2: ((2, 4), 6), 3: ((2, 3), 5), 4: ((1, 3), 5), 5: ((1, 2), 5)}
_REMOVE_ONE_IN = {2: 3, 3: 6}


def palette(n: int) -> list[str]:
    """Crop colours that differ in grey and under red-green colour blindness, the best first."""
    if not 0 <= n <= len(_PALETTE):
        raise ValueError(f"the palette has {len(_PALETTE)} colours, not {n}")
    return _PALETTE[:n]


def even_field(crops: int, rows: int, columns: int) -> Field:
    """A rectangle that the crops share evenly, with no equal neighbours."""
    return _dealt_field(crops, rows, columns, range(rows * columns))


def auto_field(crops: int) -> Field:
    """A nearly square field with the same number of squares for each crop."""
    squares = SQUARES_PER_CROP * crops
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


def default_livestock(crops: int) -> tuple[Livestock, ...]:
    """Consecutive values from 1, cows highest."""
    lowest = range((len(ANIMALS) - 1) * crops + 1, 0, -crops)
    return tuple(
        Livestock(kind, tuple(range(low, low + crops)))
        for kind, low in zip(ANIMALS, lowest, strict=True)
    )


def classic_seating(players: int, large_tiles: int) -> Seating:
    farm_rows, livestock_row = _BARN_ROWS[min(players, max(_BARN_ROWS))]
    remove = large_tiles // _REMOVE_ONE_IN[players] if players in _REMOVE_ONE_IN else 0
    return Seating(remove, farm_rows, livestock_row)
