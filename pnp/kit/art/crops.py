"""One square of a crop, as tiles, the field and the diagrams show it."""

from collections.abc import Sequence

from pnp.base.strings import display_width
from pnp.kit.art.emblems import emblems
from pnp.kit.art.look import Look
from pnp.kit.art.patterns import pattern
from pnp.kit.colors import BLACK, WHITE, luminance, mix
from pnp.kit.drawing import Box, Circle, Drawing, Group, Paint, Shape, Text, path, pen, rounded
from pnp.kit.fonts.typesetter import CENTRE
from pnp.model import Crop, Half

SQUARE = 25  # squares are drawn at this size, and then scaled
_STRIPE = Box(3, 15.4, 19, 2.4)
_FURROWS = " ".join(
    f"M3.4 {y + 0.3} C9 {y - 1.1} 15 {y + 1.1} 21.6 {y - 0.3}" for y in (18.2, 19.9, 21.6)
)


class CropArt:
    def __init__(self, look: Look, crops: Sequence[Crop]) -> None:
        self.crops = crops
        self._look = look
        self._emblems = emblems(crops)
        self._squares: dict[Half, Drawing] = {}
        self._plain: dict[int, Drawing] = {}

    def square(self, half: Half, box: Box) -> Group:
        """What stands on the crop's ground: letter, emblem and barn symbols."""
        if half not in self._squares:
            if half.crop not in self._plain:
                self._plain[half.crop] = self._draw(half.crop)
            self._squares[half] = (Group(self._plain[half.crop]), *self._symbols(half.barns))
        return Group(self._squares[half], box.x, box.y, box.width / SQUARE)

    def panel(self, half: Half, box: Box) -> Drawing:
        """A square with a ground of its own."""
        paint = self._look.area(self.crops[half.crop].color)
        return rounded(box, box.width / 16, paint), self.square(half, box)

    def stripe(self, crop: int, box: Box) -> Drawing:
        """The crop's colour or pattern, in the styles that print no ground."""
        theme = self._look.theme
        if theme.style == "pattern":
            return pattern(crop, box, theme.ink)
        if theme.filled:
            return ()
        color, band = self.crops[crop].color, box._replace(height=0.7 * box.height)
        # A pale stripe needs an edge to show on white paper.
        edge = mix(color, BLACK, 0.25) if luminance(color) > 0.75 else None
        return (rounded(band, band.height / 2, Paint(color, edge, 0.12)),)

    def _draw(self, crop: int) -> Drawing:
        """The letter stands on a bar, which tells N from Z and M from W across the table."""
        look, color = self._look, self.crops[crop].color
        if look.theme.style == "pattern":
            return Group((self._letter(crop, 12.5, 17),), 0, 0.6), *self.stripe(crop, _STRIPE)
        letter = self._letter(crop, 8.7, 11.6)
        if not look.theme.filled:
            emblem = look.picture(self._emblems[crop], 18.7, 8.6, 11.6)
            return Group((letter,), 0, 0.6), emblem, *self.stripe(crop, _STRIPE)
        furrow = mix(color, WHITE if luminance(color) < 0.1 else BLACK, 0.12)
        return (
            path(_FURROWS, pen(furrow, 0.5)),
            letter,
            rounded(Box(4.1, 14.6, 9.2, 0.9), 0.45, Paint(letter.color)),
            look.picture(self._emblems[crop], 18.7, 9.4, 12.8),
        )

    def _letter(self, crop: int, x: float, widest: float) -> Text:
        look, letter = self._look, self.crops[crop].letter
        if display_width(letter) > 1:
            size, baseline = 11.4, 12.2
        elif letter.isascii() and letter not in "QJ":
            size, baseline = 13.4, 13.3
        else:  # room for a tail or an accent
            size, baseline = 10.8, 12
        size *= 1 if look.bold else 0.9
        size = min(size, widest / max(0.1, look.type.width(letter, look.bold)))
        ink = look.ink_on(self.crops[crop].color)
        return look.type.line(letter, x, baseline, size, ink, bold=look.bold, align=CENTRE)

    def _symbols(self, count: int) -> list[Shape]:
        theme = self._look.theme
        radius, step = (2.3, 5.6) if count < 4 else (2.05, 4.8)
        y, paint = 19.7, Paint(theme.symbol, WHITE, 0.5)
        if not theme.filled:
            radius, y, paint = 1.8 if theme.style == "pattern" else 1.55, 20.5, Paint(theme.symbol)
        first = (SQUARE - (count - 1) * step) / 2
        return [Circle(first + index * step, y, radius, paint) for index in range(count)]
