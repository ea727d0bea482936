"""One square of a crop or the wild, as tiles, the field and the diagrams show it."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnp.kit.art.album import NARROW
from pnp.kit.art.look import Look
from pnp.kit.art.patterns import pattern
from pnp.kit.art.symbols import player_shape
from pnp.kit.colors import BLACK, WHITE, luminance, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Image,
    Paint,
    Pixels,
    Shape,
    path,
    pen,
    rectangle,
    rounded,
)
from pnp.model import Face, TileSet

SQUARE = 25  # squares are drawn at this size, and then scaled
_STRIPE = Box(3, 15.4, 19, 2.4)
_TEXTURE, _PLATE = Box(1.7, 1.7, 21.6, 21.6), Box(7.1, 4.6, 10.8, 12.1)  # without colour
_FURROWS = " ".join(
    f"M3.4 {y + 0.3} C9 {y - 1.1} 15 {y + 1.1} 21.6 {y - 0.3}" for y in (18.2, 19.9, 21.6)
)
_RIBBON = Box(3, 18.3, 19, 4)  # in place of the furrows, on the wild
_STAR = 3
_PHOTO = Box(3, 3, 19, 19)  # the crop's colour frames it
_MOST_CROPPED = 2  # a longer photo is shown whole
_BAR = 0.9
_HIGHEST = 2.1  # for an accent
_WORTH = Box(15.3, 17.5, 7, 4.7)


class _Layout(NamedTuple):
    letter: Box  # a plain capital fills its height
    picture: Box


_PLAIN = _Layout(Box(4, 3.52, 17, 9.78), Box(0, 0, 0, 0))
_EMBLEM = _Layout(Box(2.9, 3.52, 11.6, 9.78), Box(14.7, 3, 8, 12.8))
_ROOMY = _Layout(Box(2.5, 3.3, 7.6, 6.8), Box(10.6, 2.6, 12.4, 14.2))  # for wider pictures
_OVER_PHOTO = _Layout(Box(2.3, 2.6, 5.8, 5.2), Box(9, 2.6, 14, 14.2))  # clear of its middle


class CropArt:
    def __init__(self, look: Look, tile_set: TileSet) -> None:
        crops = tile_set.crops
        self.crops = [replace(crop, name=look.language.name(crop.name)) for crop in crops]
        self.shown, self.is_wild = list(self.crops), tile_set.is_wild  # the wild comes last
        self._look = look
        self._motifs = [look.album.crop(*numbered) for numbered in enumerate(crops)]
        if wild := tile_set.wild:
            name = look.language.name(wild.name) or look.language.say("wild")
            self.shown.append(replace(wild, name=name))
            self._motifs.append(look.album.wild(wild))
        # One layout for the whole set, so that all letters have one size.
        self._layout = _EMBLEM
        if look.theme.style == "pattern" or not any(self._motifs):
            self._layout, self._motifs = _PLAIN, [None] * len(self.shown)
        elif any(map(self._photo, range(len(self.shown)))):
            self._layout = _OVER_PHOTO
        elif any(it and (not it.name or it.width > NARROW) for it in self._motifs):
            self._layout = _ROOMY
        # The share of a square that stays free on each side.
        self.spare = min(_STRIPE.x, SQUARE - self._layout.picture.right) / SQUARE
        if look.theme.style == "pattern":
            self.spare = _TEXTURE.x / SQUARE
        self._squares: dict[Face, Drawing] = {}
        self._plain = cache(self._draw)

    def square(self, face: Face, box: Box) -> Group:
        """What stands on the crop's ground: letter, picture, worth and barn symbols."""
        if face not in self._squares:
            marks = *self._symbols(face), *self._worth(face.crop)
            self._squares[face] = (Group(self._plain(face.crop)), *marks)
        return Group(self._squares[face], box.x, box.y, box.width / SQUARE)

    def panel(self, face: Face, box: Box) -> Drawing:
        """A square with a ground of its own."""
        paint = self._look.area(self.shown[face.crop].color)
        return rounded(box, box.width / 16, paint), self.square(face, box)

    def stripe(self, crop: int, box: Box) -> Drawing:
        """The crop's colour or pattern, in the styles that print no ground."""
        theme = self._look.theme
        if self.is_wild(crop) and not theme.filled:
            return self._of_every_crop(box)
        if theme.style == "pattern":
            return pattern(crop, box, theme.ink)
        if theme.filled:
            return ()
        color, band = self.shown[crop].color, box._replace(height=0.7 * box.height)
        # A pale stripe needs an edge to show on white paper.
        edge = mix(color, BLACK, 0.25) if luminance(color) > 0.75 else None
        return (rounded(band, band.height / 2, Paint(color, edge, 0.12)),)

    def _of_every_crop(self, box: Box) -> Drawing:
        """The wild's stripe: a piece of each crop's colour, or without colours a row of stars."""
        theme = self._look.theme
        if theme.style == "pattern":
            star, (x, y) = (player_shape(_STAR, Paint(theme.ink)),), box.centre
            return tuple(Group(star, x + 3.9 * at, y - 0.1, 0.027) for at in range(-2, 3))
        part = box._replace(width=box.width / len(self.crops), height=0.7 * box.height)
        return (
            *(
                rectangle(part.moved(index * part.width, 0), Paint(crop.color))
                for index, crop in enumerate(self.crops)
            ),
            rectangle(part._replace(width=box.width), pen(theme.muted, 0.12)),
        )

    def _draw(self, crop: int) -> Drawing:
        """The letter stands on a bar, which tells N from Z and M from W across the table."""
        look, color, motif = self._look, self.shown[crop].color, self._motifs[crop]
        room, frame = self._layout
        if look.theme.style == "pattern":
            return self._textured(crop)
        if not look.theme.filled:
            letter, _ = self._letter(crop, room.moved(0, 0.6), lowest=_STRIPE.y - 0.3)
            frame = frame._replace(y=2.8, height=11.6)
            picture = look.picture(motif, *frame.centre, frame.height, frame.width)
            return letter, picture, *self.stripe(crop, _STRIPE)
        letter, bottom = self._letter(crop, room, lowest=room.bottom + 0.2 * room.height)
        length = min(0.8 * room.width, 9.2)
        y = max(room.bottom + 0.133 * room.height, bottom + 0.45)
        bar = Box(room.centre[0] - length / 2, y, length, _BAR)
        mark = letter, rounded(bar, _BAR / 2, Paint(look.ink_on(color)))
        if photo := self._photo(crop):
            plate = Box(2, 2, room.right - 1.2, bar.bottom - 1.1)
            return _filling(photo, _PHOTO), rounded(plate, 1.2, Paint(color)), *mark
        furrow = mix(color, WHITE if luminance(color) < 0.1 else BLACK, 0.12)
        ground: list[Shape] = [path(_FURROWS, pen(furrow, 0.5))] * (not motif or bool(motif.name))
        if self.is_wild(crop):
            ground = [Group(self._of_every_crop(_RIBBON))]
        return *ground, *mark, look.picture(motif, *frame.centre, frame.height, frame.width)

    def _textured(self, crop: int) -> Drawing:
        """The texture fills the square, so that an area shows as one patch."""
        ink, (x, y, width, _) = self._look.theme.ink, _PLATE
        letter, bottom = self._letter(crop, Box(x + 0.9, y + 1.3, width - 1.8, 7.8), y + 10.6)
        bar = Box(x + 2.2, max(y + 10.2, bottom + 0.4), width - 4.4, 0.6)
        if self.is_wild(crop):
            ground = [Group(self._of_every_crop(_STRIPE._replace(y=it))) for it in (2.2, 20.4)]
            return *ground, letter, rounded(bar, 0.3, Paint(ink))
        plate = rounded(_PLATE, 2.2, Paint(WHITE))
        return *pattern(crop, _TEXTURE, ink), plate, letter, rounded(bar, 0.3, Paint(ink))

    def _photo(self, crop: int) -> Pixels | None:
        """One that covers the square."""
        motif = self._motifs[crop]
        if motif and motif.photo and self._look.theme.filled:
            return motif.photo if 1 / _MOST_CROPPED <= motif.photo.aspect <= _MOST_CROPPED else None
        return None

    def _letter(self, crop: int, room: Box, lowest: float) -> tuple[Shape, float]:
        look, letter, color = self._look, self.shown[crop].letter, self.shown[crop].color
        if not look.bold:
            room = room._replace(y=room.y + 0.1 * room.height, height=0.9 * room.height)
        return look.type.initial(letter, room, (_HIGHEST, lowest), look.ink_on(color), look.bold)

    def _worth(self, crop: int) -> Drawing:
        """On a tag with corners, so that it is never taken for a barn symbol."""
        look, points = self._look, self.shown[crop].points
        if points == 1:
            return ()
        box = _WORTH if look.theme.filled else _WORTH._replace(y=18.4, height=4.1)
        ink = look.dark_ink
        return (
            rounded(box, 0.9, Paint(WHITE, ink, 0.3)),
            look.type.label(f"×{points}", box.grown(-0.35), 4, ink, bold=True),
        )

    def _symbols(self, face: Face) -> list[Shape]:
        count = face.barns
        theme = self._look.theme
        radius, step = (2.3, 5.6) if count < 4 else (2.05, 4.8)
        y, paint = 19.7, Paint(theme.symbol, WHITE, 0.5)
        if not theme.filled:
            radius, y, paint = 1.8 if theme.style == "pattern" else 1.55, 20.5, Paint(theme.symbol)
        middle = SQUARE / 2
        if count and self.shown[face.crop].points > 1:  # they make way for the tag
            room = _WORTH.x - _STRIPE.x
            middle, step = _STRIPE.x + room / 2 - 0.3, min(step, room / count)
            radius = min(radius, 0.42 * step)
        first = middle - (count - 1) * step / 2
        dots: list[Shape] = [Circle(first + at * step, y, radius, paint) for at in range(count)]
        # A photo may be as red as they are, and a texture as black.
        if count and (self._photo(face.crop) or theme.style == "pattern"):
            plate = Box(first, y, (count - 1) * step, 0).grown(radius + 0.7)
            dots.insert(0, rounded(plate, plate.height / 2, Paint(WHITE)))
        return dots


def _filling(photo: Pixels, square: Box) -> Image:
    """The middle of a photo."""
    width, height = square.width * max(1, photo.aspect), square.height / min(1, photo.aspect)
    x, y = square.centre
    return Image(photo, Box(x - width / 2, y - height / 2, width, height), square, 0.8)
