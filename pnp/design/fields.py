"""Changes to a field that keep its shape: other crops on its squares, or more at its edge."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from statistics import fmean

from pnp.base import limits
from pnp.model import Field, TileSet
from pnp.model.defaults import even_field, is_even_field
from pnp.model.field import Square
from pnp.playtest.arithmetic import are_uneven, ordinary_crops
from pnp.playtest.terrain import beside

_GROWTH = 1.15  # from one field that is tried to the next
_RARE = 0.6  # of the squares of an ordinary crop
_REACH = 3  # squares further apart do not crowd each other


def recoloured(tile_set: TileSet) -> Field:
    """Gives squares of the commonest crop to the rarest, until they are no longer uneven."""
    layout, crops = _Layout(tile_set), ordinary_crops(tile_set)
    while are_uneven([layout.totals[crop] for crop in crops]):
        rare, common = (end(crops, key=layout.totals.__getitem__) for end in (min, max))
        spare = (square for square, crop in layout.squares.items() if crop == common)
        layout.put(min(spare, key=layout.crowding[rare].__getitem__), rare)
    return layout.field()


def replanted(tile_set: TileSet, moved: Mapping[int, int]) -> Field:
    """For a field that is drawn with other crops. `moved` renumbers those that stay."""
    drawn = tile_set.field
    rows = tuple(tuple(None if it is None else moved.get(it) for it in row) for row in drawn.rows)
    layout = _Layout(replace(tile_set, field=replace(drawn, rows=rows)))
    for square in (square for square, crop in drawn.squares() if crop not in moved):
        layout.put(square, layout.best_crop(square))
    return layout.field()


def larger_fields(tile_set: TileSet) -> Iterator[Field]:
    """Ever larger ones. Each holds the field at its top left."""
    crops = len(tile_set.crops)
    layout, plain = _Layout(tile_set), is_even_field(tile_set.field, crops)
    # New squares must touch the drawing, so they may take the place of a blank margin.
    drawn = [*layout.squares, *layout.water]
    layout.height, layout.width = (max(it) + 1 for it in zip(*drawn, strict=True))
    while min(layout.height, layout.width) < limits.FIELD_SIDE:
        wanted = max(len(layout.squares) * _GROWTH, 2 * crops)
        while len(layout.squares) < wanted and min(layout.height, layout.width) < limits.FIELD_SIDE:
            layout.add_a_line()
        yield even_field(crops, layout.height, layout.width) if plain else layout.field()


class _Layout:
    """A field that can be changed, and that knows how near each crop is to each square.

    A special crop that is rare on it gets no new squares. Hills and bonuses stay where they are.
    """

    def __init__(self, tile_set: TileSet) -> None:
        self._drawn = field = tile_set.field
        self.height, self.width = field.height, field.width
        self.squares: dict[Square, int] = {}
        self.water = set(field.water)
        self.totals: Counter[int] = Counter()
        self.crowding: defaultdict[int, Counter[Square]] = defaultdict(Counter)
        for square, crop in field.squares():
            self.put(square, crop)
        ordinary = ordinary_crops(tile_set)
        usual = fmean(self.totals[crop] for crop in ordinary)
        crops = range(len(tile_set.crops))
        self.crops = [it for it in crops if it in ordinary or self.totals[it] >= _RARE * usual]

    def put(self, square: Square, crop: int) -> None:
        if square in self.squares:
            self._count(square, -1)
        self.squares[square] = crop
        self._count(square, 1)

    def _count(self, square: Square, sign: int) -> None:
        crop, (row, column) = self.squares[square], square
        self.totals[crop] += sign
        for down, across in product(range(-_REACH, _REACH + 1), repeat=2):
            if (nearness := _REACH - abs(down) - abs(across)) >= 0:
                self.crowding[crop][row + down, column + across] += sign * 10**nearness

    def add_a_line(self) -> None:
        """Below or on the right, whichever makes the field squarer."""
        if self.height < self.width:
            line = {(self.height, n): (self.height - 1, n) for n in range(self.width)}
            self.height += 1
        else:
            line = {(n, self.width): (n, self.width - 1) for n in range(self.height)}
            self.width += 1
        # A river that reaches the edge runs on. An edge that is mostly gaps would grow a spike.
        joined = [new for new, old in line.items() if old in self.squares]
        for square in joined if 2 * len(joined) >= len(line) else line:
            self.put(square, self.best_crop(square))
        self.water |= {new for new, it in line.items() if it in self.water} - self.squares.keys()

    def best_crop(self, square: Square) -> int:
        """The rarest that does not lie next to it."""
        around = {self.squares.get(it) for it in beside(square)}
        return min(
            self.crops,
            key=lambda crop: (crop in around, self.totals[crop], self.crowding[crop][square]),
        )

    def field(self) -> Field:
        columns = range(self.width)
        rows = (tuple(self.squares.get((row, n)) for n in columns) for row in range(self.height))
        return replace(self._drawn, rows=tuple(rows), water=tuple(sorted(self.water)))
