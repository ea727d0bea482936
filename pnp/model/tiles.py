"""Tiles. A crop is referred to by its index in the set's `crops`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.model.shapes import TileShape, extent, rotations

GAP = "."
_KNOWN_TILES = 1 << 14  # more than a set can have


class Face(NamedTuple):
    """What one square shows."""

    crop: int
    barns: int


class TileSquare(NamedTuple):
    crop: int
    barns: int
    row: int
    column: int

    @property
    def face(self) -> Face:
        return Face(self.crop, self.barns)


# Its squares, in reading order. Sets, deals and moves hold each tile in its usual turn.
Tile = tuple[TileSquare, ...]


def make_tile(faces: Iterable[Face], shape: TileShape | None = None) -> Tile:
    """In its usual turn. Without a shape, the faces stand in one row."""
    faces = tuple(faces)
    return usual_turn(_laid_out(faces, shape or tuple((0, it) for it in range(len(faces)))))


@lru_cache(maxsize=_KNOWN_TILES)
def usual_turn(tile: Tile) -> Tile:
    """The one of its turns that names it: lying down, the first crop and most symbols first."""

    def order(it: Tile) -> tuple[object, ...]:
        return it[-1].row, shape_of(it), [(square.crop, -square.barns) for square in it]

    return min(turns_of(tile), key=order)


@lru_cache(maxsize=_KNOWN_TILES)
def turns_of(tile: Tile) -> tuple[Tile, ...]:
    """After each quarter turn clockwise, for as long as that gives a new look."""
    return tuple(dict.fromkeys(_laid_out(faces_of(tile), it) for it in rotations(shape_of(tile))))


def _laid_out(faces: Sequence[Face], shape: TileShape) -> Tile:
    squares = sorted(zip(shape, faces, strict=True))
    return tuple(TileSquare(*face, *place) for place, face in squares)


@lru_cache(maxsize=_KNOWN_TILES)
def faces_of(tile: Tile) -> tuple[Face, ...]:
    return tuple(square.face for square in tile)


@lru_cache(maxsize=_KNOWN_TILES)
def shape_of(tile: Tile) -> TileShape:
    return tuple((square.row, square.column) for square in tile)


def for_each_crop(tile: Tile, crops: int | Sequence[int]) -> list[Tile]:
    """The tile, with its squares moved on by 0, 1, 2... crops. So each crop gets each square.

    `crops` are those that take part, or their number. A square that shows another stays as it is.
    """
    order = list(range(crops) if isinstance(crops, int) else crops)
    moves = (dict(zip(order, order[n:] + order[:n], strict=True)) for n in range(len(order)))
    return [
        make_tile((Face(moved.get(it.crop, it.crop), it.barns) for it in tile), shape_of(tile))
        for moved in moves
    ]


def renumbered(tiles: Iterable[Tile], moved: Mapping[int, int]) -> list[Tile]:
    """With the new number of each crop. A tile that shows a crop with none is left out."""
    return [
        make_tile((Face(moved[it.crop], it.barns) for it in tile), shape_of(tile))
        for tile in tiles
        if all(it.crop in moved for it in tile)
    ]


def without_symbols(tile: Tile) -> Tile:
    return make_tile((Face(it.crop, 0) for it in tile), shape_of(tile))


def is_large(tile: Tile) -> bool:
    """Large tiles are dealt and drawn. Small ones have one square, and lie open."""
    return len(tile) > 1


def is_double(tile: Tile) -> bool:
    """Two squares of one crop."""
    return len(tile) == 2 and tile[0].crop == tile[1].crop


def tile_rows(tile: Tile, letters: Sequence[str]) -> list[list[str]]:
    """Each place is a square such as `A2`, or a gap."""
    rows, columns = extent(shape_of(tile))
    shown = {(it.row, it.column): f"{letters[it.crop]}{it.barns}" for it in tile}
    return [[shown.get((row, column), GAP) for column in range(columns)] for row in range(rows)]


def tile_name(tile: Tile, letters: Sequence[str]) -> str:
    return "/".join("-".join(row) for row in tile_rows(tile, letters))
