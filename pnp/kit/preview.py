"""Single pieces as they will print, for a page on which the set is edited."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from itertools import count
from typing import NamedTuple, ParamSpec, cast

from pnp.base import runs
from pnp.base.errors import Problem
from pnp.kit.art.album import Motif, built_in
from pnp.kit.art.box import KitArt
from pnp.kit.art.cover import PICTURE, cover_picture
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.forms import FRAME
from pnp.kit.art.look import Look
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.art.water import pond
from pnp.kit.colors import WHITE
from pnp.kit.components import Component
from pnp.kit.drawing import Box, Drawing, Group, Line, Paint, lines, pen, polygon, size_pictures
from pnp.kit.legibility import alike_crops
from pnp.kit.render.svg import write_sprites
from pnp.model import Face, Tile, TileSet
from pnp.model.field import Ground
from pnp.model.pictures import SIGNS

P = ParamSpec("P")

_DENSITY = 8  # pixels to a millimetre
_BOX = Box(0, 0, SQUARE, SQUARE)
_COVER = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="{} {} {} {}" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">'
    '<use href="#cover"/>{}</svg>'
)


class Sprite(NamedTuple):
    name: str
    width: float  # in millimetres
    height: float


def look_for_preview(tile_set: TileSet) -> Look:
    """Its pictures are read at the size for printing, so the sheets need not read them again."""
    options, density = replace(tile_set.print, bleed=0), runs.DPI / 25.4
    pictures, words, extras = tile_set.pictures, tile_set.words, tile_set.extras
    return Look.of(options, pictures, words, extras=extras, density=density, on_screen=True)


def cover_svg(tile_set: TileSet) -> str:
    look = look_for_preview(tile_set)
    picture = cover_picture(look, tile_set, KitArt(look, tile_set))
    size_pictures(picture, _DENSITY / 2)
    return _COVER.format(*PICTURE, write_sprites({"cover": picture}))


def _once(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    @wraps(draw)
    def known(*args: P.args, **named: P.kwargs) -> Sprite:
        sprites, key = cast(Preview, args[0])._known, (draw, *args[1:], *named.items())
        return sprites.get(key) or sprites.setdefault(key, draw(*args, **named))

    return known


class Preview:
    """Draws only what is asked for, and each thing once. `sprites` then gives all of that."""

    def __init__(self, look: Look, tile_set: TileSet) -> None:
        self._look, self._set = look, tile_set
        self._art, self._crops = KitArt(look, tile_set), CropArt(look, tile_set)
        self._terrain = TerrainArt(look, self._crops)
        self._drawn: dict[str, Drawing] = {}
        self._known: dict[object, Sprite] = {}
        self._numbers, self._written = count(), (0, "")

    @_once
    def tile(self, tile: Tile) -> Sprite:
        return self._card(Component("large", "", tile))

    @_once
    def piece(self, kind: str, number: int = 0) -> Sprite:
        """A board, a goal or an extra."""
        return self._card(Component(kind, kind, number=number))

    @_once
    def animal(self, depth: int, value: int) -> Sprite:
        return self._card(Component("livestock", "", animal=(depth, value)))

    @_once
    def square(self, crop: int, barns: int = 0) -> Sprite:
        return self._added(self._crops.panel(Face(crop, barns), _BOX))

    @_once
    def brush(self, name: str, number: int = 0) -> Sprite:
        """What a brush paints on the field."""
        if name in ("hill", "bonus"):
            mark = (self._terrain.hill if name == "hill" else self._terrain.bonus)(number)
            return self._added((Group(mark, SQUARE / 2, SQUARE / 2, SQUARE / 120),))
        if name == "crop":
            return self._added(self._terrain.panel(Ground(number), _BOX))
        if name == "water":
            return self._added(pond(self._look, _BOX))
        if name == "flat":
            stroke = lines([Line(3, 22, 22, 3)], pen(self._look.theme.symbol, 1.6))
            return self._added((Group(self._terrain.hill(1)[:1], 12.5, 12.5, 0.2), stroke))
        return self._picture(self._look.album.sign("field"))

    def places(self) -> list[list[Box]]:
        """Where each place of the field lies on its board."""
        board, field = self._art.board("field"), self._set.field
        side, top = board.widths[0], FRAME + sum(board.heights[: -field.height])
        return [
            [Box(FRAME + at * side, top + row * side, side, side) for at in range(field.width)]
            for row in range(field.height)
        ]

    @_once
    def picture(self, subject: str | int) -> Sprite:
        """Of what is `pictured` in the set, or of an extra by its number."""
        album, tile_set = self._look.album, self._set
        kinds = [it.kind for it in tile_set.livestock]
        if isinstance(subject, int):
            return self._picture(album.extra(tile_set.extras[subject]))
        if subject in kinds:
            return self._picture(album.animal(kinds.index(subject), subject))
        if subject in SIGNS:
            return self._picture(album.sign(subject))
        crop = self._crops.shown[at := tile_set.letters.index(subject)]
        return self._picture(album.wild(crop) if tile_set.is_wild(at) else album.crop(at, crop))

    @_once
    def built_in(self, name: str) -> Sprite:
        return self._picture(built_in(name))

    def color_warnings(self) -> list[Problem]:
        return alike_crops(self._look.theme, self._set.shown)

    def sprites(self) -> str:
        if len(drawn := dict(self._drawn)) != self._written[0]:
            size_pictures(tuple(map(Group, drawn.values())), _DENSITY)
            self._written = len(drawn), write_sprites(drawn)
        return self._written[1]

    def _card(self, component: Component) -> Sprite:
        card = self._art.card(component)
        paper = polygon(card.outline, Paint(WHITE))
        return self._added((paper, *card.front), card.width, card.height)

    def _picture(self, motif: Motif | None) -> Sprite:
        solid = replace(self._look, theme=replace(self._look.theme, style="fill"))
        return self._added((solid.picture(motif, SQUARE / 2, SQUARE / 2, 0.9 * SQUARE),))

    def _added(self, drawing: Drawing, width: float = SQUARE, height: float = SQUARE) -> Sprite:
        self._drawn[name := f"piece-{next(self._numbers)}"] = drawing
        return Sprite(name, width, height)
