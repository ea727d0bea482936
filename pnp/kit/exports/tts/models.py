"""Each piece as boxes, with one picture that holds its front, its back and its edge."""

import math
from itertools import combinations

from pnp.kit.art.forms import CardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Paint, Point, number, rectangle
from pnp.kit.sheets.pieces import Page
from pnp.model.shapes import extent

_PIXELS_PER_MM = 10
_MOST_PIXELS = 4000  # along a side; the program takes under 4,096
_EDGE = 0.08  # of the picture's height: plain colour, between the front and the back

# Each face's outward normal, and its corners counter-clockwise from its picture's bottom left.
# The program mirrors x as it loads, so a model that is turned by 180 degrees reads from the south.
_TOP = (0, 1, 0), ((-1, 1, 1), (1, 1, 1), (1, 1, -1), (-1, 1, -1))
_BOTTOM = (0, -1, 0), ((1, -1, 1), (-1, -1, 1), (-1, -1, -1), (1, -1, -1))
_SIDES = (
    ((0, 0, 1), ((-1, -1, 1), (1, -1, 1), (1, 1, 1), (-1, 1, 1))),
    ((1, 0, 0), ((1, -1, 1), (1, -1, -1), (1, 1, -1), (1, 1, 1))),
    ((0, 0, -1), ((1, -1, -1), (-1, -1, -1), (-1, 1, -1), (1, 1, -1))),
    ((-1, 0, 0), ((-1, -1, -1), (-1, -1, 1), (-1, 1, 1), (-1, 1, -1))),
)


def _share(card: CardArt) -> float:
    """Of the picture's height, for one face."""
    return (1 - _EDGE) / (1 if card.back is None else 2)


def texture(look: Look, card: CardArt, edge: str | None) -> tuple[Page, float]:
    """With its dpi."""
    height = card.height / _share(card)
    strip = Box(0, card.height, card.width, _EDGE * height)
    paper = look.theme.border if look.theme.filled else WHITE
    plain = mix(paper, look.theme.muted, 0.45)
    drawing: Drawing = Group(card.front), rectangle(strip, Paint(edge or plain))
    back = () if card.back is None else (Group(look.turned_over(card), 0, strip.bottom),)
    if card.shape:  # so that no white shows along its edges from afar
        drawing = rectangle(Box(0, 0, card.width, height), Paint(paper)), *drawing
    density = min(_PIXELS_PER_MM, _MOST_PIXELS / max(card.width, height))
    return Page(card.width, height, (*drawing, *back)), 25.4 * density


def mesh(card: CardArt, thickness: float, scale: float, as_collider: bool) -> bytes:
    """Wavefront OBJ, in triangles. `scale` is in units to a millimetre.

    The program fills in the inner corners of a collider, unless each box is an object of its own.
    """
    share, (origin_x, origin_y) = _share(card), _origin(card)
    plain = Box(0.4, 1 - share - 0.6 * _EDGE, 0.2, 0.2 * _EDGE)  # v runs up the picture
    lines, index = [] if as_collider else ["o piece"], 0
    for part in _parts(card):
        width, height = part.width / card.width, share * part.height / card.height
        u, v = part.x / card.width, share * (1 - part.bottom / card.height)
        back = plain if card.back is None else Box(1 - u - width, v, width, height)
        faces = [(*_TOP, Box(u, 1 - share + v, width, height)), (*_BOTTOM, back)]
        middle = part.centre[0] - origin_x, 0, part.centre[1] - origin_y
        size, triangles = (part.width, thickness, part.height), []
        lines += [f"{word} square{index}" for word in "og" if as_collider]
        for normal, corners, shown in (*faces, *((*side, plain) for side in _SIDES)):
            for corner in corners:
                axes = zip(middle, corner, size, strict=True)
                lines.append(_line("v", *(scale * (at + sign * it / 2) for at, sign, it in axes)))
            lines += (*(_line("vt", *it) for it in shown.corners), _line("vn", *normal))
            for triangle in ((1, 2, 3), (1, 3, 4)):
                numbers = (4 * index + it for it in triangle)
                triangles.append("f " + " ".join(f"{it}/{it}/{index + 1}" for it in numbers))
            index += 1
        lines += triangles
    return "".join(f"{line}\n" for line in lines).encode()


def _parts(card: CardArt) -> list[Box]:
    """The squares of a shaped tile, or else the whole card."""
    if not card.shape:
        return [Box(0, 0, card.width, card.height)]
    side = card.height / extent(card.shape)[0]
    return [Box(column * side, row * side, side, side) for row, column in card.shape]


def _origin(card: CardArt) -> Point:
    """What snaps. On a shaped tile it lies between two squares, as a domino's middle does."""
    middle = card.width / 2, card.height / 2
    joins = [
        ((one.centre[0] + other.centre[0]) / 2, (one.centre[1] + other.centre[1]) / 2)
        for one, other in combinations(_parts(card), 2)
        if math.isclose(math.dist(one.centre, other.centre), one.width)
    ]
    return min(joins, key=lambda it: round(math.dist(it, middle), 3), default=middle)


def _line(word: str, *numbers: float) -> str:
    return " ".join((word, *map(number, numbers)))
