"""The diagrams of crops and of placing. Every diagram is 90 wide, and scaled to its column."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pnp.kit.art import examples
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.art.water import pond, ripple, water_colors
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import (
    Box,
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
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.outlines import outline_in
from pnp.model import Face
from pnp.model.field import Ground
from pnp.model.shapes import TileShape, extent

WIDTH = 90
_SLAB_WIDTH, _SLAB_HEIGHT = 8.5, 3.8
_UNDER = 13.8  # where the captions of the placings begin
_TICK, _CROSS = "M0.2 16.3 L1.2 17.3 L3 14.9", "M0.4 15 L2.7 17.3 M2.7 15 L0.4 17.3"


def crop_key(look: Look, crop_art: CropArt, has_holes: bool) -> Diagram:
    """Each crop, and then what else the field shows."""
    say, has = look.language.say, look.language.has

    def hole(box: Box) -> Drawing:
        picture = look.picture(look.album.sign("field"), *box.centre, 0.75 * box.width)
        return rounded(box, box.width / 16, look.area(look.theme.field)), picture

    def water(box: Box) -> Drawing:
        return rounded(box, box.width / 16, look.area(look.theme.field)), *pond(look, box)

    bare = partial(TerrainArt(look, crop_art).panel, Ground(len(crop_art.crops)))
    keys: list[tuple[str, Callable[[Box], Drawing]]] = [
        (it.name, partial(crop_art.panel, Face(crop, 0)))
        for crop, it in enumerate(crop_art.shown if has.wilds else crop_art.crops)
    ]
    others = (
        ("shown_bare", has.bare, bare),
        ("shown_water", has.water, water),
        ("shown_gap", has_holes, hole),
    )
    keys += [(say(phrase), draw) for phrase, is_shown, draw in others if is_shown]
    names = [name for name, _ in keys]
    abreast = len(names) if len(names) <= 7 else math.ceil(len(names) / math.ceil(len(names) / 9))
    step = WIDTH / abreast
    size = min(11.5 if len(names) <= 9 else 7.5, step - 1)
    height = size + (4.2 if any(names) else 1)
    shapes: list[Shape] = []
    for index, (name, draw) in enumerate(keys):
        row, column = divmod(index, abreast)
        x, y = column * step, row * height
        shapes += draw(Box(x + (step - size) / 2, y, size, size))
        room = Box(x + 0.3, y + size + 0.3, step - 0.6, 3.4)
        shapes.append(look.type.label(name, room, 2.6, look.theme.ink))
    return Diagram(tuple(shapes), math.ceil(len(names) / abreast) * height)


def placings(look: Look, crop_art: CropArt) -> Diagram:
    return _placings(look, crop_art, examples.PLACINGS, "placing")


def on_terrain(look: Look, crop_art: CropArt) -> Diagram:
    has = look.language.has
    shown = [it for it in examples.ON_TERRAIN if (has.hills if any(it.hills) else has.water)]
    return _placings(look, crop_art, shown, "terrain")


def _placings(
    look: Look, crop_art: CropArt, every: Sequence[examples.Placing], name: str
) -> Diagram:
    shown = [it for it in every if look.language.has.small or not it.shim]
    step = WIDTH / max(len(shown), 3)
    left = (WIDTH - step * len(shown)) / 2
    shapes = (
        Group(_placing(look, crop_art, placing, step), left + index * step)
        for index, placing in enumerate(shown)
    )
    return Diagram(tuple(shapes), 18.5, name)


def _placing(look: Look, crop_art: CropArt, placing: examples.Placing, width: float) -> Drawing:
    theme, floor, left = look.theme, 13, width / 2 - _SLAB_WIDTH

    def slab(side: int, level: int) -> Box:
        return Box(
            left + side * _SLAB_WIDTH, floor - (level + 1) * _SLAB_HEIGHT, _SLAB_WIDTH, _SLAB_HEIGHT
        )

    shapes: list[Shape] = []
    top, crops = 0, len(crop_art.crops)
    for side, (stack, hill) in enumerate(zip(placing.stacks, placing.hills, strict=True)):
        for level, crop in enumerate(stack, hill):
            block, letter = lettered(look, crop_art, crop % crops, slab(side, level))
            if level == hill > 0:  # one block, or it would look like a tile that lies on a hill
                whole = slab(side, hill)._replace(height=(hill + 1) * _SLAB_HEIGHT)
                block, _ = lettered(look, crop_art, crop % crops, whole)
            shapes += block, letter
        if hill:
            mark = TerrainArt(look, crop_art).hill(hill)
            shapes.append(Group(mark, *slab(side, 0).centre, 0.036))
        if not stack:
            box, color = slab(side, 0), water_colors(look)[0]
            shapes.append(rectangle(box._replace(y=box.y + 0.8, height=3), Paint(color)))
            shapes.append(Group(ripple(look), box.x + 1.3, box.y + 2, 18))
        top = max(top, hill + len(stack))
    if placing.shim:
        shapes.append(rectangle(slab(1, top - 1), shim(look)))
    for side, half in enumerate(examples.TILE):
        shapes += lettered(look, crop_art, half.crop % crops, slab(side, top).moved(0, -0.7))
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
    crop = crop_art.shown[index]
    paint = Paint(crop.color if look.theme.filled else None, look.theme.ink, 0.15)
    ink = look.ink_on(crop.color)
    return rectangle(box, paint), look.type.label(crop.letter, box, 3, ink, bold=True)


def outline(shape: TileShape, corner: Box, paint: Paint) -> Shape:
    """`corner` is the square in its first row and column."""
    rows, columns = extent(shape)
    whole = corner._replace(width=columns * corner.width, height=rows * corner.height)
    return polygon(outline_in(whole, shape), paint)
