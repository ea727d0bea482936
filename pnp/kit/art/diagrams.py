"""The diagrams of the rules sheet. Each is drawn 90 wide, and scaled to its column."""

import math
from collections.abc import Sequence

from pnp.kit.art import examples
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Line,
    Paint,
    Shape,
    lines,
    path,
    pen,
    rectangle,
    rounded,
)
from pnp.kit.fonts.typesetter import LEFT, RIGHT
from pnp.model import Half, TileSet

WIDTH = 90
_SLAB_WIDTH, _SLAB_HEIGHT = 8.5, 3.8


def crop_key(look: Look, crop_art: CropArt) -> Diagram:
    crops = crop_art.crops
    abreast = len(crops) if len(crops) <= 7 else math.ceil(len(crops) / math.ceil(len(crops) / 9))
    step = WIDTH / abreast
    size = min(11.5 if len(crops) <= 9 else 7.5, step - 1)
    named = any(crop.name for crop in crops)
    height = size + (4.2 if named else 1)
    shapes: list[Shape] = []
    for index, crop in enumerate(crops):
        row, column = divmod(index, abreast)
        x, y = column * step, row * height
        shapes += crop_art.panel(Half(index, 0), Box(x + (step - size) / 2, y, size, size))
        name = Box(x + 0.3, y + size + 0.3, step - 0.6, 3.4)
        shapes.append(look.type.label(crop.name, name, 2.6, look.theme.ink))
    return Diagram(tuple(shapes), math.ceil(len(crops) / abreast) * height)


def seating_table(look: Look, tile_set: TileSet) -> Diagram:
    say, theme = look.language.say, look.theme
    rows: list[Sequence[object]] = [
        [say(f"table_{it}") for it in ("players", "remove", "farms", "livestock")],
        *(
            (players, it.remove, look.language.series(it.farm_rows), it.livestock_row)
            for players, it in tile_set.players.items()
        ),
    ]
    edges, step, title_size = [0, 18, 38, 62, WIDTH], 4.2, 2.7
    if any(starts := [it.head_start for it in tile_set.players.values()]):
        added = [
            say("house_head_start_column"),
            *(look.language.series(it) or "–" for it in starts),
        ]
        rows = [(*row, cell) for row, cell in zip(rows, added, strict=True)]
        edges, title_size = [0, 12, 25, 41, 61, WIDTH], 2.2
    shapes: list[Shape] = [rectangle(Box(0, 0, WIDTH, step), Paint(theme.border))] * theme.filled
    rules = (Line(0, step * row, WIDTH, step * row) for row in range(1, len(rows) + 1))
    shapes.append(lines(rules, pen(theme.muted, 0.1)))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            box = Box(edges[column], row * step, edges[column + 1] - edges[column], step)
            size = 2.7 if row else title_size
            shapes.append(
                look.type.label(str(cell), box.grown(-0.4), size, theme.ink, bold=not row)
            )
    return Diagram(tuple(shapes), len(rows) * step)


def placings(look: Look, crop_art: CropArt) -> Diagram:
    step = WIDTH / len(examples.PLACINGS)
    shapes = (
        Group(_placing(look, crop_art, placing, step), index * step)
        for index, placing in enumerate(examples.PLACINGS)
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
    theme, say, size = look.theme, look.language.say, 9.5
    crops = len(crop_art.crops)
    before = {
        (row, column): Half(crop, 0)
        for row, line in enumerate(examples.SCORING_FIELD)
        for column, crop in enumerate(line)
        if crop < crops
    }
    laid = [half._replace(crop=half.crop % crops) for half in examples.TILE]
    after = before | dict(zip(examples.SCORING_AT, laid, strict=True))
    right = WIDTH - 4 * size - 1

    def square(left: float, row: int, column: int) -> Box:
        return Box(left + column * size, 4 + row * size, size, size)

    shapes: list[Shape] = []
    for left, squares, caption in ((1, before, "example_before"), (right, after, "example_after")):
        shapes.append(look.type.label(say(caption), Box(left, 0, 4 * size, 3.4), 2.4, theme.ink))
        for at, half in squares.items():
            shapes += crop_art.panel(half, square(left, *at).grown(-0.2))
    tile = square(right, *examples.SCORING_AT[0])._replace(width=2 * size)
    shapes.append(rounded(tile, 0.8, pen(theme.ink, 0.6)))
    shapes.append(path("M42 13.5 L48 13.5 M46 11.5 L48 13.5 L46 15.5", pen(theme.muted, 0.5)))
    for index, (half, area) in enumerate(zip(laid, examples.SCORING_AREAS, strict=True)):
        for count, at in enumerate(area, 1):
            box = square(right, *at)
            x, y = box.right - 1.5, box.y + 1.5
            shapes.append(Circle(x, y, 1.45, Paint(WHITE, theme.ink, 0.15)))
            number = Box(x, y, 0, 0).grown(1.2)
            shapes.append(look.type.label(str(count), number, 2, theme.ink, bold=True))
        letter = crop_art.crops[half.crop].letter
        words = say("example_half", crop=letter, points=len(area), barns=half.barns)
        box = Box(right - 10, 24 + 3.4 * index, WIDTH - right + 9, 3.4)
        shapes.append(look.type.label(words, box, 2.6, theme.ink, align=RIGHT))
    return Diagram(tuple(shapes), 31, "scoring")
