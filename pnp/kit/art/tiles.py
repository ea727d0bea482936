"""The tiles: large, small, blank, the end tile and the cover tile."""

import math
from functools import cache, partial
from itertools import combinations

from pnp.kit.art import symbols
from pnp.kit.art.album import Motif
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.forms import DRIFT, CardArt
from pnp.kit.art.grounds import shaped_ground
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.kit.outlines import mirrored
from pnp.model import Tile
from pnp.model.field import Square
from pnp.model.shapes import DOMINO, SINGLE, TileShape, extent
from pnp.model.tiles import shape_of

_DUSK, _TIMBER = "#34456B", "#E9D7AE"


class TileArt:
    def __init__(self, look: Look, crop_art: CropArt) -> None:
        self._look, self._crop_art = look, crop_art
        self._size = look.options.tile_size
        self._backs = cache(partial(tile_back, look))

    def tile(self, tile: Tile) -> CardArt:
        """In the turn that it is given."""
        look, size, shape = self._look, self._size, shape_of(tile)
        colors = [self._crop_art.shown[square.crop].color for square in tile]
        shapes = list(self._ground(shape, colors))
        for (one, color), (other, other_color) in combinations(zip(shape, colors, strict=True), 2):
            if math.dist(one, other) == 1:
                shapes.append(self._divider(one, other, mix(color, other_color, 0.5)))
        for square in tile:
            box = Box(square.column * size, square.row * size, size, size)
            room = look.inside_rim(box, self._crop_art.spare)
            shapes.append(self._crop_art.square(square.face, room))
        return self._card(shape, tuple(shapes))

    def blank(self) -> CardArt:
        ground = self._look.card(2 * self._size, self._size, WHITE)
        return self._card(DOMINO, (*ground, self._divider((0, 0), (0, 1), WHITE)))

    def end(self, shape: TileShape) -> CardArt:
        """Its notice takes the first two squares, which lie side by side in any shape."""
        look, say = self._look, self._look.language.say
        notice = self._notice(_DUSK, look.album.sign("end"), say("end"), say("end_note"))
        ground = self._ground(shape, [_DUSK] * len(shape))
        return self._card(shape, (*ground, notice._replace(x=shape[0][1] * self._size)))

    def cover(self, face: str) -> CardArt:
        say = self._look.language.say
        title = f"{say('cover')} {face}"
        art = self._notice(_TIMBER, Motif(symbols.pile()), title, say("cover_note"))
        return self._card(DOMINO, (*self._ground(DOMINO, [_TIMBER]), art))._replace(back=None)

    def _ground(self, shape: TileShape, colors: list[str]) -> Drawing:
        whole = self._whole(shape)
        if shape in (SINGLE, DOMINO):
            return self._look.card(whole.width, whole.height, *colors)
        return shaped_ground(self._look, whole, shape, colors)

    def _whole(self, shape: TileShape) -> Box:
        rows, columns = extent(shape)
        return Box(0, 0, columns * self._size, rows * self._size)

    def _card(self, shape: TileShape, front: Drawing) -> CardArt:
        (_, _, width, height), back = self._whole(shape), self._backs(mirrored(shape))
        return CardArt(width, height, front, back, shape if len(shape) > 2 else ())

    def _divider(self, one: Square, other: Square, ground: str) -> Shape:
        """Dotted, and well short of the edges, so that nobody cuts along it."""
        size, theme = self._size, self._look.theme
        color = mix(ground, self._look.ink_on(ground), 0.5) if theme.filled else theme.muted
        x, y, start, end = other[1] * size, other[0] * size, 0.2 * size, 0.81 * size
        is_upright = one[0] == other[0]
        line = Line(x, y + start, x, y + end) if is_upright else Line(x + start, y, x + end, y)
        return lines([line], pen(color, 0.35, 0.01, size / 20))

    def _notice(self, ground: str, picture: Motif | None, title: str, note: str) -> Group:
        look, size = self._look, self._size
        ink = look.ink_on(ground)
        left = 22 if picture else 3.4
        art = (
            look.picture(picture, 12, 12.5, 15.5, 17.5),
            look.type.label(title, Box(left, 3.4, 46.6 - left, 12), 5, ink, bold=look.bold),
            look.type.label(note, Box(left, 16, 46.6 - left, 5.8), 2.5, ink),
        )
        return Group(art, scale=size / SQUARE)


def back_picture(look: Look, room: float) -> Group:
    """Around the origin. A set's own fills the room, and ours is smaller."""
    motif = look.album.sign("back")
    if motif and motif.name == "sprout":
        motif = Motif(symbols.sprout(mix(look.theme.back, look.theme.field, 0.55)))
    return look.picture(
        motif, 0, 0, room - 2 * DRIFT if look.album.own_sign("back") else 0.52 * room
    )


def tile_back(look: Look, shape: TileShape) -> Drawing:
    """Every other picture is upside down, so that a domino tells nothing by its direction."""
    size = look.options.tile_size
    picture = (back_picture(look, size),)
    return tuple(
        Group(picture, (column + 0.5) * size, (row + 0.5) * size, turn=(row + column) % 2 * 180)
        for row, column in shape
    )
