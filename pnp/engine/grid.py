"""The geometry of a field. A square is a number: `row * stride + column`."""

from functools import lru_cache

from pnp.model import Field, Square, Tile, shape_of
from pnp.model.shapes import rotations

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
        self._known_steps: dict[Tile, list[tuple[int, ...]]] = {}

    def square(self, row: int, column: int) -> int:
        """The square at these coordinates, or OFF_FIELD."""
        inside = 0 <= row < self.field.height and 0 <= column < self.field.width
        if inside and self.field.rows[row][column] is not None:
            return row * self.stride + column
        return OFF_FIELD

    def coordinates(self, square: int) -> Square:
        return divmod(square, self.stride)

    def places(self, tile: Tile, turns: int = 4) -> list[tuple[int, ...]]:
        """Every way to put a tile down in its first so many turns: a square for each of its own."""
        steps = self._steps(tile)[:turns]
        places = (tuple(first + step for step in it) for first in self.squares for it in steps)
        return [at for at in places if all(square in self.printed for square in at)]

    def is_place(self, tile: Tile, at: tuple[int, ...]) -> bool:
        on_the_field = all(square in self.printed for square in at)
        return on_the_field and tuple(square - at[0] for square in at) in self._steps(tile)

    def _steps(self, tile: Tile) -> list[tuple[int, ...]]:
        """For each quarter turn, the way from the tile's first square to each of its squares."""
        if tile not in self._known_steps:
            turns = (
                [row * self.stride + column for row, column in it]
                for it in rotations(shape_of(tile))
            )
            self._known_steps[tile] = [tuple(step - it[0] for step in it) for it in turns]
        return self._known_steps[tile]


@lru_cache(maxsize=4)
def grid_of(field: Field) -> Grid:
    return Grid(field)
