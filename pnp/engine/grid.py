"""The geometry of a field. A square is a number: `row * stride + column`."""

from functools import lru_cache

from pnp.model import Field, Square

OFF_FIELD = -1


class Grid:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.stride = field.width + 1  # so that a row's last square is not next to the next row
        self.printed = {row * self.stride + column: crop for (row, column), crop in field.squares()}
        self.squares = tuple(self.printed)
        steps = (1, self.stride, -1, -self.stride)
        self.neighbours = {
            square: [square + step for step in steps if square + step in self.printed]
            for square in self.squares
        }

    def square(self, row: int, column: int) -> int:
        """The square at these coordinates, or OFF_FIELD."""
        inside = 0 <= row < self.field.height and 0 <= column < self.field.width
        if inside and self.field.rows[row][column] is not None:
            return row * self.stride + column
        return OFF_FIELD

    def coordinates(self, square: int) -> Square:
        return divmod(square, self.stride)

    def places(self, halves: int) -> list[tuple[int, ...]]:
        """Every way to put down a tile of so many halves: a square for each."""
        if halves == 1:
            return [(square,) for square in self.squares]
        return [(square, other) for square in self.squares for other in self.neighbours[square]]

    def is_place(self, halves: int, at: tuple[int, ...]) -> bool:
        if len(at) != halves or at[0] not in self.printed:
            return False
        return halves == 1 or at[1] in self.neighbours[at[0]]


@lru_cache(maxsize=4)
def grid_of(field: Field) -> Grid:
    return Grid(field)
