"""Outlines as a DXF of release 12, the plainest, which every cutting program reads."""

import math
from collections.abc import Iterator

from pnp.kit.drawing import Path, Point, number
from pnp.kit.render.cutting import Layer, outline_layers
from pnp.kit.sheets.pieces import Page

_Tag = tuple[int, str | float]
_MILLIMETRES, _METRIC = 4, 1


def write_dxf(page: Page) -> bytes:
    """Its y runs up from the foot of the page."""
    layers = outline_layers(page)
    header: list[_Tag] = [
        *((9, "$ACADVER"), (1, "AC1009")),
        *((9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, _METRIC)),
        *((9, "$EXTMIN"), *_point(0, 0), (9, "$EXTMAX"), *_point(page.width, page.height)),
    ]
    solid: list[_Tag] = [(2, "CONTINUOUS"), (70, 0), (3, "Solid"), (72, 65), (73, 0), (40, 0)]
    tables = [
        *_table("LTYPE", [solid]),
        *_table(
            "LAYER",
            [[(2, it.name), (70, 0), (62, it.dxf_color), (6, "CONTINUOUS")] for it in layers],
        ),
    ]
    entities = [tag for it in layers for path in it.paths for tag in _entities(page, it, path)]
    tags: list[_Tag] = []
    for name, section in (("HEADER", header), ("TABLES", tables), ("ENTITIES", entities)):
        tags += [(0, "SECTION"), (2, name), *section, (0, "ENDSEC")]
    lines = (
        f"{code:3}\r\n{value if isinstance(value, str) else number(value)}\r\n"
        for code, value in (*tags, (0, "EOF"))
    )
    return "".join(lines).encode()


def _point(x: float, y: float) -> list[_Tag]:
    return [(10, x), (20, y), (30, 0)]


def _table(name: str, entries: list[list[_Tag]]) -> list[_Tag]:
    tags = [tag for entry in entries for tag in ((0, name), *entry)]
    return [(0, "TABLE"), (2, name), (70, len(entries)), *tags, (0, "ENDTAB")]


def _entities(page: Page, layer: Layer, path: Path) -> Iterator[_Tag]:
    starts = [at for at, (step, _) in enumerate(path.steps) if step == "M"]
    on_layer: _Tag = 8, layer.name
    for start, end in zip(starts, (*starts[1:], None), strict=True):
        steps = path.steps[start:end]
        points: list[Point] = [(at[-2], page.height - at[-1]) for _, at in steps if at]
        if any(step == "C" for step, _ in steps):  # the ring of a target, in four quarters
            (x, y), (other_x, other_y) = points[0], points[2]
            yield from ((0, "CIRCLE"), on_layer, *_point((x + other_x) / 2, (y + other_y) / 2))
            yield 40, math.dist(points[0], points[2]) / 2
            continue
        is_closed = steps[-1][0] == "Z"
        yield from ((0, "POLYLINE"), on_layer, (62, layer.dxf_color), (66, 1), *_point(0, 0))
        yield 70, int(is_closed)
        for point in points:
            yield from ((0, "VERTEX"), on_layer, *_point(*point))
        yield from ((0, "SEQEND"), on_layer)
