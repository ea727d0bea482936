"""The dialog in which a tile is put together. Each button names the tile that it gives."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.base import limits
from pnp.base.messages import msg
from pnp.base.typed import NotationError
from pnp.config.mix import tile_fault
from pnp.model import Face, Legend, Tile, TileSet, faces_of, shape_of, tile_name, usual_turn
from pnp.model.notation import read_tile
from pnp.model.shapes import DOMINO, SHAPES, SINGLE, TileShape
from pnp.model.tiles import TileSquare

_SHAPES = {
    SINGLE: msg("One square"),
    DOMINO: msg("Two squares"),
    **{shape: msg("Shape {name}", name=name) for name, shape in SHAPES.items()},
}


class TileMaker(NamedTuple):
    tile: Tile
    name: str
    was: str  # the tile of the set that it began as
    copies: int  # of that one
    shape: TileShape
    shapes: list[tuple[TileShape, str, str]]  # each with the tile in that shape, and its words
    crops: list[list[str]]  # for each square, the tile with each crop there; empty if not allowed
    symbols: list[list[str]]


def tile_maker(tile_set: TileSet, view: Mapping[str, Any]) -> TileMaker | None:
    """None unless the view names a tile that these crops can make."""
    with suppress(NotationError, KeyError):
        return _maker(tile_set, read_tile(view["tile"] or "", tile_set.letters), view.get("was"))
    return None


def _maker(tile_set: TileSet, tile: Tile, was: str | None) -> TileMaker:
    legend, faces, shape = Legend(tile_set.crops, tile_set.wild), faces_of(tile), shape_of(tile)

    def named(faces: list[Face], shape: TileShape) -> str:
        made = tuple(TileSquare(*face, *at) for face, at in zip(faces, shape, strict=False))
        return "" if tile_fault(made, legend) else tile_name(made, tile_set.letters)

    def showing(square: int, face: Face) -> str:
        return named([*faces[:square], face, *faces[square + 1 :]], shape)

    spare = [Face(it % len(tile_set.crops), 0) for it in range(len(tile), limits.TILE_SQUARES)]
    held = tile_set.large_tiles + tile_set.small_tiles
    return TileMaker(
        tile,
        tile_name(tile, tile_set.letters),
        was or "",
        held.count(usual_turn(read_tile(was, tile_set.letters))) if was else 0,
        shape,
        [(it, named([*faces, *spare], it), words) for it, words in _SHAPES.items()],
        [
            [
                showing(at, Face(crop, it.barns)) or showing(at, Face(crop, 0))
                for crop in range(len(tile_set.shown))
            ]
            for at, it in enumerate(faces)
        ],
        [
            [showing(at, Face(it.crop, barns)) for barns in range(limits.BARN_SYMBOLS + 1)]
            for at, it in enumerate(faces)
        ],
    )
