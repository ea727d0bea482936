"""The diagrams of the rules sheet. Each is drawn 90 wide, and scaled to its column."""

import math
from collections.abc import Sequence

from pnp.kit.art import examples
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import CardArt, Diagram
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Paint,
    Shape,
    path,
    pen,
    rectangle,
    rounded,
)
from pnp.kit.fonts.typesetter import LEFT, RIGHT
from pnp.model import Face, Square

WIDTH = 90
_SLAB_WIDTH, _SLAB_HEIGHT = 8.5, 3.8
_SIDE = 9.5  # of a square that is seen from above
_BEFORE, _AFTER = 1, WIDTH - 4 * _SIDE - 1


def crop_key(look: Look, crop_art: CropArt, has_gaps: bool) -> Diagram:
    """Each crop, and then what the field shows where it has no square."""
    names = [it.name for it in crop_art.crops]
    if has_gaps:
        names.append(look.language.say("shown_gap"))
    abreast = len(names) if len(names) <= 7 else math.ceil(len(names) / math.ceil(len(names) / 9))
    step = WIDTH / abreast
    size = min(11.5 if len(names) <= 9 else 7.5, step - 1)
    height = size + (4.2 if any(names) else 1)
    shapes: list[Shape] = []
    for index, name in enumerate(names):
        row, column = divmod(index, abreast)
        x, y = column * step, row * height
        box = Box(x + (step - size) / 2, y, size, size)
        if index < len(crop_art.crops):
            shapes += crop_art.panel(Face(index, 0), box)
        else:
            shapes.append(rounded(box, size / 16, look.area(look.theme.field)))
            shapes.append(look.picture(look.album.sign("field"), *box.centre, 0.75 * size))
        room = Box(x + 0.3, y + size + 0.3, step - 0.6, 3.4)
        shapes.append(look.type.label(name, room, 2.6, look.theme.ink))
    return Diagram(tuple(shapes), math.ceil(len(names) / abreast) * height)


def placings(look: Look, crop_art: CropArt) -> Diagram:
    shown = [it for it in examples.PLACINGS if look.language.has.small or not it.shim]
    step = WIDTH / len(shown)
    shapes = (
        Group(_placing(look, crop_art, placing, step), index * step)
        for index, placing in enumerate(shown)
    )
    return Diagram(tuple(shapes), 18.5, "placing")


def _placing(look: Look, crop_art: CropArt, placing: examples.Placing, width: float) -> Drawing:
    theme, floor, left = look.theme, 13, width / 2 - _SLAB_WIDTH

    def slab(side: int, level: int) -> Box:
        return Box(
            left + side * _SLAB_WIDTH, floor - (level + 1) * _SLAB_HEIGHT, _SLAB_WIDTH, _SLAB_HEIGHT
        )

    shapes: list[Shape] = []
    for side, stack in enumerate(placing.stacks):
        for level, crop in enumerate(stack):
            shapes += _lettered(look, crop_art, crop, slab(side, level))
    top = max(map(len, placing.stacks))
    if placing.shim:
        shapes.append(
            rectangle(slab(1, top - 1), Paint(mix(theme.muted, WHITE, 0.6), theme.ink, 0.15))
        )
    for side, half in enumerate(examples.TILE):
        shapes += _lettered(look, crop_art, half.crop, slab(side, top).moved(0, -0.7))
    tile = slab(0, top).moved(0, -0.7)._replace(width=2 * _SLAB_WIDTH)
    sign = (
        "M0.2 16.3 L1.2 17.3 L3 14.9"
        if placing.breaks is None
        else "M0.4 15 L2.7 17.3 M2.7 15 L0.4 17.3"
    )
    caption = look.language.say(placing.caption)
    return (
        *shapes,
        rectangle(tile, pen(theme.ink, 0.5)),
        Group((path(sign, pen(theme.roof if placing.breaks else theme.accent, 0.6)),), left - 0.6),
        look.type.label(caption, Box(left + 3.2, 13.8, width - 6, 4.6), 2.4, theme.ink, align=LEFT),
    )


def _lettered(look: Look, crop_art: CropArt, index: int, box: Box) -> Drawing:
    crop = crop_art.crops[index % len(crop_art.crops)]
    paint = Paint(crop.color if look.theme.filled else None, look.theme.ink, 0.15)
    ink = look.ink_on(crop.color)
    return rectangle(box, paint), look.type.label(crop.letter, box, 3, ink, bold=True)


def scoring(look: Look, crop_art: CropArt) -> Diagram:
    say, crops = look.language.say, len(crop_art.crops)
    before = _squares(examples.SCORING_FIELD, crops)
    laid = [Face(crop % crops, dots * look.language.has.barn) for crop, dots in examples.TILE]
    tile = dict(zip(examples.SCORING_AT, laid, strict=True))
    shapes = _before_and_after(look, crop_art, before, tile, "example_before", "example_after")
    for index, (half, area) in enumerate(zip(laid, examples.SCORING_AREAS, strict=True)):
        shapes += _counted(look, _AFTER, area)
        letter = crop_art.crops[half.crop].letter
        words = say("example_half", crop=letter, points=len(area), barns=half.barns)
        box = Box(_AFTER - 10, 24 + 3.4 * index, WIDTH - _AFTER + 9, 3.4)
        shapes.append(look.type.label(words, box, 2.6, look.theme.ink, align=RIGHT))
    return Diagram(tuple(shapes), 31, "scoring")


def income(look: Look, crop_art: CropArt, farm: CardArt) -> Diagram:
    crops = len(crop_art.crops)
    before = _squares(examples.INCOME_FIELD, crops)
    at = examples.INCOME_AT[: 1 if look.language.has.small else 2]
    tile = dict.fromkeys(at, Face(examples.INCOME_CROP % crops, 0))
    shapes = _before_and_after(look, crop_art, before, tile, "example_farm", "example_farm_cut")
    for left, area in zip((_BEFORE, _AFTER), examples.INCOME_AREAS, strict=True):
        shapes += _farm(look, left, farm)
        shapes += _counted(look, left, area)
        words = look.language.say("example_income", points=len(area))
        shapes.append(look.type.label(words, Box(left, 24, 4 * _SIDE, 3.4), 2.6, look.theme.ink))
    return Diagram(tuple(shapes), 27.5)


def beside_a_rival(look: Look, crop_art: CropArt, farm: CardArt) -> Diagram:
    before = _squares(examples.RIVAL_FIELD, len(crop_art.crops))
    tile = {examples.INCOME_AT[0]: Face(0, 0)}
    shapes = _before_and_after(look, crop_art, before, tile, "example_rival", "example_after")
    shapes += (*_farm(look, _BEFORE, farm), *_farm(look, _AFTER, farm))
    shapes += _counted(look, _AFTER, examples.RIVAL_COUNTED)
    words = look.language.say("example_rival_points", points=len(examples.RIVAL_COUNTED))
    box = Box(_BEFORE, 24, WIDTH - 2 * _BEFORE, 3.4)
    return Diagram((*shapes, look.type.label(words, box, 2.6, look.theme.ink, align=RIGHT)), 27.5)


def _farm(look: Look, left: float, farm: CardArt) -> Drawing:
    box = _square(left, examples.INCOME_FARM).grown(-2.3).moved(1.4, 1.7)
    ground = rectangle(box, Paint(WHITE, look.theme.ink, 0.2))
    return ground, Group(farm.front, box.x, box.y, box.width / farm.width)


def _squares(field: Sequence[Sequence[int]], crops: int) -> dict[Square, Face]:
    return {
        (row, column): Face(crop, 0)
        for row, line in enumerate(field)
        for column, crop in enumerate(line)
        if crop < crops
    }


def _square(left: float, at: Square) -> Box:
    return Box(left + at[1] * _SIDE, 4 + at[0] * _SIDE, _SIDE, _SIDE)


def _before_and_after(
    look: Look, crop_art: CropArt, field: dict[Square, Face], tile: dict[Square, Face], *keys: str
) -> list[Shape]:
    theme, shapes = look.theme, list[Shape]()
    for left, squares, key in zip((_BEFORE, _AFTER), (field, field | tile), keys, strict=True):
        caption = look.language.say(key)
        shapes.append(look.type.label(caption, Box(left, 0, 4 * _SIDE, 3.4), 2.4, theme.ink))
        for at, half in squares.items():
            shapes += crop_art.panel(half, _square(left, at).grown(-0.2))
    outline = _square(_AFTER, min(tile))._replace(width=len(tile) * _SIDE)
    arrow = path("M42 13.5 L48 13.5 M46 11.5 L48 13.5 L46 15.5", pen(theme.muted, 0.5))
    return [*shapes, rounded(outline, 0.8, pen(theme.ink, 0.6)), arrow]


def _counted(look: Look, left: float, area: Sequence[Square]) -> list[Shape]:
    ink, shapes = look.theme.ink, list[Shape]()
    for count, at in enumerate(area, 1):
        box = _square(left, at)
        x, y = box.right - 1.5, box.y + 1.5
        shapes.append(Circle(x, y, 1.45, Paint(WHITE, ink, 0.15)))
        shapes.append(look.type.label(str(count), Box(x, y, 0, 0).grown(1.2), 2, ink, bold=True))
    return shapes
