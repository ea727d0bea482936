"""A square of the field, sown or bare, with its marks, and the pieces that a hill is made of."""

from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.forms import CardArt
from pnp.kit.art.look import Look
from pnp.kit.art.sketch import around
from pnp.kit.colors import BLACK, WHITE, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Paint,
    Shape,
    ellipse,
    path,
    polygon,
    rounded,
)
from pnp.model import Face
from pnp.model.field import Ground

_GOLD, _GRASS = "#FFD92E", "#C9E39A"
_HILL = "M-50 40 C-34 20 -30 -44 0 -44 C30 -44 34 20 50 40 Z"
_MARKS = Box(2.3, 15.4, 20.4, 8)  # where a tile has its barn symbols
_BESIDE_A_TAG = 12.9
_STONES = (7, 7.5, 1.9), (10, 9, 1.1), (18, 12.5, 1.5), (13.5, 19, 1.2)
_GRIT = (15, 5), (19.5, 6.5), (13.5, 12.5), (5, 14), (8.5, 15), (6, 20), (19, 18), (20.5, 20.5)


class TerrainArt:
    def __init__(self, look: Look, crop_art: CropArt) -> None:
        self._look, self._crop_art = look, crop_art
        theme = look.theme
        dark = mix(theme.soil, BLACK, 0.35) if theme.filled else theme.muted
        stone = Paint(mix(theme.soil, WHITE, 0.45) if theme.filled else None, dark, 0.2)
        self._bare: Drawing = (
            *(ellipse(x, y, size, 0.7 * size, stone) for x, y, size in _STONES),
            *(Circle(x, y, 0.28, Paint(dark)) for x, y in _GRIT),
        )

    def color(self, ground: Ground) -> str:
        assert ground.crop is not None
        crops = self._crop_art
        return (
            self._look.theme.soil if crops.is_wild(ground.crop) else crops.crops[ground.crop].color
        )

    def square(self, ground: Ground, box: Box) -> Drawing:
        """What stands on its colour."""
        assert ground.crop is not None
        if self._crop_art.is_wild(ground.crop):
            crop = Group(self._bare, box.x, box.y, box.width / SQUARE)
        else:
            crop = self._crop_art.square(Face(ground.crop, 0), box)
        numbers = (self.hill, ground.hill), (self.bonus, ground.bonus)
        marks = [mark(number) for mark, number in numbers if number]
        if not marks:
            return (crop,)
        room = _BESIDE_A_TAG if self._crop_art.shown[ground.crop].points > 1 else _MARKS.width
        size, y = min(_MARKS.height, room / len(marks)), _MARKS.centre[1]
        placed = (
            Group(mark, _MARKS.x + (index + 0.5) * size, y, size / 100)
            for index, mark in enumerate(marks)
        )
        return crop, Group(tuple(placed), box.x, box.y, box.width / SQUARE)

    def panel(self, ground: Ground, box: Box) -> Drawing:
        """A square with a ground of its own."""
        paint = self._look.area(self.color(ground))
        return rounded(box, box.width / 16, paint), *self.square(ground, box)

    def hill(self, height: int) -> Drawing:
        """100 across, around the origin, as a bonus is."""
        return path(_HILL, self._paint(_GRASS)), self._text(str(height), Box(-25, -24, 50, 62), 62)

    def bonus(self, points: int) -> Drawing:
        tips, notches = around(0, 0, 50, 24)[::2], around(0, 0, 41, 24)[1::2]
        rim = (point for both in zip(tips, notches, strict=True) for point in both)
        return polygon(rim, self._paint(_GOLD)), self._text(f"+{points}", Box(-37, -25, 74, 50), 48)

    def hill_piece(self, ground: Ground) -> CardArt:
        """The top one shows its square of the field. Those under it have no crop."""
        look, size = self._look, self._look.options.tile_size
        whole = Box(0, 0, size, size)
        if ground.crop is not None:
            art = self.square(ground, look.inside_rim(whole, 1 - _MARKS.bottom / SQUARE))
            return CardArt(size, size, (*look.card(size, size, self.color(ground)), *art))
        words, ink = look.language.say("hill_base"), look.ink_on(look.theme.soil)
        art = (
            Group((path(_HILL, self._paint(_GRASS)),), 12.5, 8.6, 0.11),
            look.type.label(words, Box(3, 14, 19, 8), 3, ink),
        )
        scaled = Group(art, scale=size / SQUARE)
        return CardArt(size, size, (*look.card(size, size, look.theme.soil), scaled))

    def _paint(self, color: str) -> Paint:
        return Paint(color if self._look.theme.filled else WHITE, self._look.dark_ink, 4)

    def _text(self, text: str, box: Box, size: float) -> Shape:
        """Set small and then enlarged, since only large type is thickened."""
        small = Box(*(it / 20 for it in box))
        label = self._look.type.label(text, small, size / 20, self._look.dark_ink, bold=True)
        return Group((label,), scale=20)
