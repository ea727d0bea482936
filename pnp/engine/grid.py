"""The geometry of a field. A square is a number: `row * stride + column`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from pnp.model import Field, Square, Tile, shape_of
from pnp.model.shapes import TileShape, rotations

OFF_FIELD = -1

Place = tuple[int, ...]  # a square of the field for each square of a tile


class Grid:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.stride = field.width + 1  # so that a row's last square is not next to the next row
        self.printed = self._by_square(field.squares())
        self.hills, self.bonuses = self._by_square(field.hills), self._by_square(field.bonuses)
        self.squares = tuple(self.printed)
        steps = (1, self.stride, -1, -self.stride)
        self.neighbours = {
            square: [square + step for step in steps if square + step in self.printed]
            for square in self.squares
        }
        self._places = cache(self._find_places)

    def _by_square(self, numbers: Iterable[tuple[Square, int]]) -> dict[int, int]:
        return {self.square(*at): number for at, number in numbers}

    def square(self, row: int, column: int) -> int:
        """The square at these coordinates, or OFF_FIELD."""
        inside = 0 <= row < self.field.height and 0 <= column < self.field.width
        if inside and self.field.rows[row][column] is not None:
            return row * self.stride + column
        return OFF_FIELD

    def coordinates(self, square: int) -> Square:
        return divmod(square, self.stride)

    def places(self, tile: Tile, turns: int = 4) -> list[Place]:
        """Every way to put a tile down in its first so many turns."""
        return [at for at, turn in self._places(shape_of(tile)).items() if turn < turns]

    def is_place(self, tile: Tile, at: Place) -> bool:
        return at in self._places(shape_of(tile))

    def _find_places(self, shape: TileShape) -> dict[Place, int]:
        """Each with the quarter turns that it takes."""
        places = {}
        for first, (turn, squares) in product(self.squares, enumerate(rotations(shape))):
            steps = [row * self.stride + column for row, column in squares]
            at = tuple(first + step - steps[0] for step in steps)
            if all(square in self.printed for square in at):
                places[at] = turn
        return places


@lru_cache(maxsize=4)
def grid_of(field: Field) -> Grid:
    return Grid(field)
