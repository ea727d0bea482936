"""The tiles: large, small, blank, the end tile and the cover tile."""

from pnp.kit.art import symbols
from pnp.kit.art.album import Motif
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.forms import DRIFT, CardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.model import Tile

_DUSK, _TIMBER = "#34456B", "#E9D7AE"


class TileArt:
    def __init__(self, look: Look, crop_art: CropArt) -> None:
        self._look, self._crop_art = look, crop_art
        self._size = look.options.tile_size
        self._backs = {squares: self._back(squares) for squares in (1, 2)}

    def tile(self, tile: Tile) -> CardArt:
        size, crops = self._size, self._crop_art.crops
        colors = [crops[half.crop].color for half in tile]
        shapes = list(self._look.card(size * len(tile), size, *colors))
        if len(tile) == 2:
            shapes.append(self._divider(mix(colors[0], colors[1], 0.5)))
        for index, half in enumerate(tile):
            room = self._look.inside_rim(Box(index * size, 0, size, size), self._crop_art.spare)
            shapes.append(self._crop_art.square(half.face, room))
        return self._card(len(tile), tuple(shapes))

    def blank(self) -> CardArt:
        ground = self._look.card(2 * self._size, self._size, WHITE)
        return self._card(2, (*ground, self._divider(WHITE)))

    def end(self) -> CardArt:
        say = self._look.language.say
        picture = self._look.album.sign("end")
        return self._card(2, self._notice(_DUSK, picture, say("end"), say("end_note")))

    def cover(self, face: str) -> CardArt:
        say = self._look.language.say
        title = f"{say('cover')} {face}"
        art = self._notice(_TIMBER, Motif(symbols.pile()), title, say("cover_note"))
        return self._card(2, art)._replace(back=None)

    def _card(self, squares: int, front: Drawing) -> CardArt:
        return CardArt(squares * self._size, self._size, front, self._backs[squares])

    def _divider(self, ground: str) -> Shape:
        """Dotted, and well short of the edges, so that nobody cuts along it."""
        size, theme = self._size, self._look.theme
        color = mix(ground, self._look.ink_on(ground), 0.5) if theme.filled else theme.muted
        return lines([Line(size, 0.2 * size, size, 0.81 * size)], pen(color, 0.35, 0.01, size / 20))

    def _notice(self, ground: str, picture: Motif | None, title: str, note: str) -> Drawing:
        look, size = self._look, self._size
        ink = look.ink_on(ground)
        left = 22 if picture else 3.4
        art = (
            look.picture(picture, 12, 12.5, 15.5, 17.5),
            look.type.label(title, Box(left, 3.4, 46.6 - left, 12), 5, ink, bold=look.bold),
            look.type.label(note, Box(left, 16, 46.6 - left, 5.8), 2.5, ink),
        )
        return (*look.card(2 * size, size, ground), Group(art, scale=size / SQUARE))

    def _back(self, squares: int) -> Drawing:
        """The same either way up, so that a large tile tells nothing by its direction."""
        look, size, motif = self._look, self._size, self._look.album.sign("back")
        if motif and motif.name == "sprout":
            motif = Motif(symbols.sprout(mix(look.theme.back, look.theme.field, 0.55)))
        height = size - 2 * DRIFT if look.album.own_sign("back") else 0.52 * size
        picture = (look.picture(motif, 0, 0, height),)
        return tuple(
            Group(picture, (index + 0.5) * size, size / 2, turn=180 * index)
            for index in range(squares)
        )
