"""What every drawing needs: theme, words, type and pictures, and a few shared strokes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from pnp.base.errors import Problem
from pnp.base.vocabulary import Words
from pnp.kit.art.album import Album, Motif
from pnp.kit.art.forms import BORDER, CARD, LARGEST_COUNTER, CardArt
from pnp.kit.colors import BLACK, READABLE, WHITE, contrast, luminance, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Paint,
    Path,
    Shape,
    pen,
    polygon,
    rectangle,
    rounded,
)
from pnp.kit.features import Features
from pnp.kit.fonts.typesetter import Typesetter
from pnp.kit.language import Language, read_language
from pnp.kit.outlines import grown, mirrored, outline_in
from pnp.kit.theme import Theme, read_theme
from pnp.model import PrintOptions
from pnp.model.extras import Extra
from pnp.model.pictures import Pictures

_DARK = 0.03  # the luminance of eyes and outlines, which stay solid in a line drawing
_RIM = 0.5  # dark, and around all its squares, so that a large tile never looks like small ones


def rim_width(side: float) -> float:
    return min(_RIM, side / 40)


def corner_radius(side: float) -> float:
    return min(1.6, side / 12)


def picture_side(options: PrintOptions, extras: Sequence[Extra], density: float) -> int:
    """The most pixels that any square needs."""
    largest = CARD.width if any(it.size == "card" for it in extras) else LARGEST_COUNTER
    return ceil(max(options.tile_size, largest) * density)


@dataclass(frozen=True)
class Look:
    options: PrintOptions
    theme: Theme
    language: Language
    type: Typesetter
    album: Album
    template_warnings: tuple[Problem, ...]
    on_screen: bool = False
    homemade: bool = True  # or else a shop or a virtual table has made the pieces

    @classmethod
    def of(
        cls,
        options: PrintOptions,
        pictures: Pictures = (),
        words: Words = (),
        *,
        extras: Sequence[Extra] = (),
        density: float = 0,
        on_screen: bool = False,
    ) -> "Look":
        """`density` is the pixels to a millimetre that the pictures are needed at."""
        theme, theme_warnings = read_theme(options.theme)
        language, language_warnings = read_language(options.language, words)
        typesetter, files = Typesetter(options.font, on_screen), {}
        named = *(picture for _, picture in pictures), *(it.picture for it in extras)
        if own := [picture for picture in named if picture and picture.is_file]:
            from pnp.kit.pictures.files import open_pictures

            side = picture_side(options, extras, density)
            files = open_pictures(own, side, "full" if on_screen else theme.tone)
        album, warnings = Album(pictures, words, files), (*theme_warnings, *language_warnings)
        return cls(options, theme, language, typesetter, album, warnings, on_screen)

    @property
    def bold(self) -> bool:
        """Whether letters and headings are bold. Heavy type is much of a line drawing's ink."""
        return self.theme.style != "band"

    @property
    def dark_ink(self) -> str:
        """For a white or pale ground, on which the ink of a dark theme would be lost."""
        return self.theme.ink if contrast(self.theme.ink, WHITE) >= READABLE else BLACK

    def about(self, has: Features) -> "Look":
        return replace(self, language=self.language.about(has))

    def without_bleed(self) -> "Look":
        return replace(self, options=replace(self.options, bleed=0))

    def warnings(self) -> tuple[Problem, ...]:
        """Complete once everything has been drawn."""
        files = dict.fromkeys(self.album.files.values())
        return (
            *self.template_warnings,
            *self.language.warnings(),
            *self.type.warnings(),
            *(it for file in files for it in file.warnings(printed=not self.on_screen)),
        )

    def ink_on(self, ground: str) -> str:
        """The colour of text on a ground, which only the fill style prints."""
        ink = self.theme.ink
        return (
            WHITE if self.theme.filled and contrast(ground, WHITE) > contrast(ground, ink) else ink
        )

    def area(self, color: str) -> Paint:
        """A ground with a fine edge, or in the styles that save ink only the edge."""
        if self.theme.filled:
            return Paint(color, mix(color, BLACK, 0.25), 0.15)
        return pen(self._faint(0.62), 0.12)

    def card(self, width: float, height: float, *colors: str) -> Drawing:
        """The ground of a piece: one colour, or two side by side.

        It lies inside the plain border; with bleed it runs out past the cut instead.
        """
        whole, bleed = Box(0, 0, width, height), self.options.bleed
        panel = whole.grown(bleed or -BORDER)
        radius = 0 if bleed else corner_radius(min(width, height))
        if not self.theme.filled:
            return () if bleed else (rounded(panel, radius, self.area(colors[0])),)
        if bleed:
            shapes = [
                rectangle(panel._replace(width=panel.width / len(set(colors))), Paint(colors[0]))
            ]
        else:
            shapes = [
                rectangle(whole, Paint(self.theme.border)),
                rounded(panel, radius, Paint(colors[0])),
            ]
        if colors[-1] != colors[0]:
            right = Box(width / 2, panel.y, panel.width / 2, panel.height)
            shapes.append(rounded(right, 0, Paint(colors[-1]), right_radius=radius))
        if not bleed:
            rim = rim_width(height)
            edge = mix(mix(colors[0], colors[-1], 0.5), BLACK, 0.7)
            shapes.append(rounded(panel.grown(-rim / 2), radius - rim / 2, pen(edge, rim)))
        return tuple(shapes)

    def inside_rim(self, square: Box, spare: float) -> Box:
        """Where to draw so as to leave the rim free, if that share of each side is left `spare`."""
        taken = 0 if self.options.bleed else BORDER + rim_width(square.height)
        return square.grown(-max(0, taken - spare * square.height) / (1 - 2 * spare))

    def turned_over(self, card: CardArt) -> Drawing:
        """Its back, on a ground of its own."""
        outline = outline_in(Box(0, 0, card.width, card.height), mirrored(card.shape))
        ground = polygon(grown(outline, self.options.bleed), Paint(self.theme.back))
        return *[ground] * self.theme.filled, *(card.back or ())

    def picture(
        self, motif: Motif | None, x: float, y: float, height: float, width: float = 0
    ) -> Group:
        """Centres a picture on a point, in a room that is square unless it has a `width`."""
        if not motif:
            return Group(())
        shapes = motif.shapes if self.theme.filled else tuple(map(self._as_lines, motif.shapes))
        return Group(shapes, x, y, min(height / 100, (width or height) / motif.width))

    def _faint(self, share: float) -> str:
        """Outlines are paler where ink is to be saved. A printer without colour has no pale."""
        return mix(self.theme.muted, WHITE, share if self.theme.style == "band" else 0)

    def _as_lines(self, shape: Shape) -> Shape:
        if not isinstance(shape, Path | Circle):
            return shape
        fill, stroke, width, dash = shape.paint
        if fill:
            fill = self._faint(0.42) if luminance(fill) < _DARK else WHITE
        if stroke:
            stroke = self._faint(0.42) if luminance(stroke) < _DARK else WHITE
        return shape._replace(paint=Paint(fill, stroke, width * 0.6, dash))
