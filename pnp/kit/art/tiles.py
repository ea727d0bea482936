"""The tiles: large, small, blank, the end tile and the cover tile."""

from pnp.kit.art import symbols
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.kit.pieces import Piece
from pnp.model import Tile, tile_name

_DUSK, _TIMBER = "#34456B", "#E9D7AE"


class TileArt:
    def __init__(self, look: Look, crop_art: CropArt) -> None:
        self._look, self._crop_art = look, crop_art
        self._size = look.options.tile_size
        self._backs = {squares: self._back(squares) for squares in (1, 2)}
        self._drawn: dict[Tile, Piece] = {}

    def tile(self, tile: Tile) -> Piece:
        if tile not in self._drawn:
            size, crops = self._size, self._crop_art.crops
            colors = [crops[half.crop].color for half in tile]
            shapes = list(self._look.card(size * len(tile), size, *colors))
            if len(tile) == 2:
                shapes.append(self._divider(mix(colors[0], colors[1], 0.5)))
            for index, half in enumerate(tile):
                shapes.append(self._crop_art.square(half, Box(index * size, 0, size, size)))
            kind, name = "large" if len(tile) == 2 else "small", [it.letter for it in crops]
            self._drawn[tile] = self._piece(kind, tile_name(tile, name), tuple(shapes))
        return self._drawn[tile]

    def blank(self) -> Piece:
        ground = self._look.card(2 * self._size, self._size, WHITE)
        return self._piece("large", "blank", (*ground, self._divider(WHITE)))

    def end(self) -> Piece:
        say = self._look.language.say
        art = self._notice(_DUSK, symbols.sunset(), say("end"), say("end_note"))
        return self._piece("end", "END", art)

    def cover(self, reserve: int) -> Piece:
        say = self._look.language.say
        art = self._notice(
            _TIMBER, symbols.pile(), f"{say('cover')} {reserve}+1", say("cover_note")
        )
        return self._piece("cover", f"{reserve}+1", art)._replace(back=None)

    def _piece(self, kind: str, face: str, front: Drawing) -> Piece:
        squares, options = 1 if kind == "small" else 2, self._look.options
        back = None if options.backs == "none" else self._backs[squares]
        return Piece(kind, face, squares * self._size, self._size, front, back, options.bleed)

    def _divider(self, ground: str) -> Shape:
        """Dotted, and well short of the edges, so that nobody cuts along it."""
        size, theme = self._size, self._look.theme
        color = mix(ground, self._look.ink_on(ground), 0.5) if theme.filled else theme.muted
        return lines([Line(size, 0.2 * size, size, 0.81 * size)], pen(color, 0.35, 0.01, size / 20))

    def _notice(self, ground: str, picture: Drawing, title: str, note: str) -> Drawing:
        look, size = self._look, self._size
        ink = look.ink_on(ground)
        art = (
            look.picture(picture, 12, 12.5, 15.5),
            look.type.label(title, Box(22, 3.4, 24.6, 12), 5, ink, bold=look.bold),
            look.type.label(note, Box(22, 16, 24.6, 5.8), 2.5, ink),
        )
        return (*look.card(2 * size, size, ground), Group(art, scale=size / SQUARE))

    def _back(self, squares: int) -> Drawing:
        look, size = self._look, self._size
        sprout = symbols.sprout(mix(look.theme.back, look.theme.field, 0.55))
        return tuple(
            look.picture(sprout, (index + 0.5) * size, size / 2, 0.52 * size)
            for index in range(squares)
        )
