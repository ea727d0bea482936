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
    polygon,
    rectangle,
    rounded,
)
from pnp.kit.fonts.typesetter import LEFT, RIGHT
from pnp.kit.outlines import outline_in
from pnp.model import Face, Square
from pnp.model.shapes import extent

WIDTH = 90
_SLAB_WIDTH, _SLAB_HEIGHT = 8.5, 3.8
_SIDE = 9.5  # of a square that is seen from above
_UNDER = 13.8  # where the captions of the placings begin
_TICK, _CROSS = "M0.2 16.3 L1.2 17.3 L3 14.9", "M0.4 15 L2.7 17.3 M2.7 15 L0.4 17.3"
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
            shapes += lettered(look, crop_art, crop, slab(side, level))
    top = max(map(len, placing.stacks))
    if placing.shim:
        shapes.append(rectangle(slab(1, top - 1), shim(look)))
    for side, half in enumerate(examples.TILE):
        shapes += lettered(look, crop_art, half.crop, slab(side, top).moved(0, -0.7))
    tile = slab(0, top).moved(0, -0.7)._replace(width=2 * _SLAB_WIDTH)
    room = Box(left - 0.6, _UNDER, width - 2.2, 4.6)
    caption = verdict(look, placing.caption, not placing.breaks, room)
    return *shapes, rectangle(tile, pen(theme.ink, 0.5)), *caption


def verdict(look: Look, phrase: str, is_legal: bool, room: Box) -> Drawing:
    """A tick or a cross, and a few words."""
    theme, words = look.theme, room._replace(x=room.x + 3.8, width=room.width - 3.8)
    sign = path(_TICK, pen(theme.accent, 0.6)) if is_legal else path(_CROSS, pen(theme.roof, 0.6))
    return (
        Group((sign,), room.x, room.y - _UNDER),
        look.type.label(look.language.say(phrase), words, 2.4, theme.ink, align=LEFT),
    )


def shim(look: Look) -> Paint:
    return Paint(mix(look.theme.muted, WHITE, 0.6), look.theme.ink, 0.15)


def lettered(look: Look, crop_art: CropArt, index: int, box: Box) -> Drawing:
    crop = crop_art.crops[index % len(crop_art.crops)]
    paint = Paint(crop.color if look.theme.filled else None, look.theme.ink, 0.15)
    ink = look.ink_on(crop.color)
    return rectangle(box, paint), look.type.label(crop.letter, box, 3, ink, bold=True)


def scoring(look: Look, crop_art: CropArt) -> Diagram:
    say, crops = look.language.say, len(crop_art.crops)
    laid = [Face(crop % crops, dots * look.language.has.barn) for crop, dots in examples.TILE]
    tile = dict(zip(examples.SCORING_AT, laid, strict=True))
    areas = examples.SCORING_AREAS
    results = [
        say("example_half", crop=crop_art.crops[crop].letter, points=len(area), barns=dots)
        for (crop, dots), area in zip(laid, areas, strict=True)
    ]
    return scored(look, crop_art, examples.SCORING_FIELD, tile, areas, results, "scoring")


def scored(
    look: Look,
    crop_art: CropArt,
    field: Sequence[Sequence[int]],
    tile: dict[Square, Face],
    areas: Sequence[Sequence[Square]],
    results: Sequence[str],
    name: str,
) -> Diagram:
    """A field before and after a tile is laid, with its areas counted and the results below."""
    before = _squares(field, len(crop_art.crops))
    shapes = _before_and_after(look, crop_art, before, tile, "example_before", "example_after")
    for index, words in enumerate(results):
        if index < len(areas):
            shapes += _counted(look, _AFTER, areas[index])
        box = Box(_AFTER - 10, 24 + 3.4 * index, WIDTH - _AFTER + 9, 3.4)
        shapes.append(look.type.label(words, box, 2.6, look.theme.ink, align=RIGHT))
    return Diagram(tuple(shapes), 31 if results[1:] else 27.5, name)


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
    if len(tile) > 2:
        rows, columns = extent(shape := tuple(tile))
        box = Box(_AFTER, 4, columns * _SIDE, rows * _SIDE)
        outline = polygon(outline_in(box, shape), pen(theme.ink, 0.6))
    else:
        box = _square(_AFTER, min(tile))._replace(width=len(tile) * _SIDE)
        outline = rounded(box, 0.8, pen(theme.ink, 0.6))
    arrow = path("M42 13.5 L48 13.5 M46 11.5 L48 13.5 L46 15.5", pen(theme.muted, 0.5))
    return [*shapes, outline, arrow]


def _counted(look: Look, left: float, area: Sequence[Square]) -> list[Shape]:
    ink, shapes = look.theme.ink, list[Shape]()
    for count, at in enumerate(area, 1):
        box = _square(left, at)
        x, y = box.right - 1.5, box.y + 1.5
        shapes.append(Circle(x, y, 1.45, Paint(WHITE, ink, 0.15)))
        shapes.append(look.type.label(str(count), Box(x, y, 0, 0).grown(1.2), 2, ink, bold=True))
    return shapes
