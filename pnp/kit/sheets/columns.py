"""Flows headings, paragraphs and diagrams into columns, in the largest type that fits."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Block, Diagram, Heading, LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.sheets.pieces import Piece

_LARGEST = 195, 270  # on larger paper, the rules share their sheet
_INSET = 2
# In millimetres. The largest is taken that needs no more pages than the last.
_SIZES = tuple(size / 10 for size in range(36, 27, -1))
# For a short leaflet that overruns its page: smaller type, each with the scale of its diagrams.
_TIGHT = (2.8, 0.85), (2.7, 0.8), (2.6, 0.75), (2.5, 0.7), (2.4, 0.65), (2.3, 0.6)
_LEADING = 1.36
_GAP = 6
_TWO_COLUMNS = 110


class _Row(NamedTuple):
    content: Block  # a paragraph is here one line at a time
    height: float
    after: float


def whole_page(area: Box) -> tuple[float, float]:
    return min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1])


def leaflet_pieces(look: Look, kind: str, leaflet: LeafletArt, area: Box) -> list[Piece]:
    """One piece for each page."""
    width, height = whole_page(area)
    frame, body = leaflet.frame(Box(0, 0, width, height).grown(-_INSET))
    pages = _flow(look, leaflet, body)
    faces = (f"{kind} {number}/{len(pages)}" for number in range(1, len(pages) + 1))
    return [
        Piece(kind, face if pages[1:] else kind, width, height, (Group(frame), *page))
        for face, page in zip(faces, pages, strict=True)
    ]


def _flow(look: Look, leaflet: LeafletArt, body: Box) -> list[Drawing]:
    """The drawing of each page."""
    blocks, abreast = leaflet.blocks, 2 if body.width >= _TWO_COLUMNS else 1
    width = (body.width - _GAP * (abreast - 1)) / abreast

    def flowed(parts: Sequence[Sequence[Block]], size: float, scale: float = 1) -> list[list[_Row]]:
        columns: list[list[_Row]] = []
        for part in parts:
            columns += _columns(look, part, width, body.height, size, scale)
            columns += [[]] * (-len(columns) % abreast)
        return columns

    starts = [at for at, it in enumerate(blocks) if isinstance(it, Heading) and it.opens_a_page]
    chapters = [blocks[start:end] for start, end in pairwise((0, *starts, len(blocks)))]
    fewest = len(flowed([blocks], _SIZES[-1]))
    for parts, size in product((chapters, [blocks]), _SIZES):
        if len(columns := flowed(parts, size)) <= fewest:
            break
    if leaflet.is_short and fewest > abreast:
        tries = ((flowed([blocks], *it), it[0]) for it in _TIGHT)
        columns, size = next((it for it in tries if len(it[0]) == abreast), (columns, size))
    drawn = [
        Group(_draw(look, column, width, size), body.x + index % abreast * (width + _GAP), body.y)
        for index, column in enumerate(columns)
    ]
    return [tuple(drawn[at : at + abreast]) for at in range(0, len(drawn), abreast)]


def _columns(
    look: Look, blocks: Sequence[Block], width: float, height: float, size: float, scale: float
) -> list[list[_Row]]:
    columns: list[list[_Row]] = [[]]
    used = 0.0
    waiting: list[_Row] = []
    for block, following in pairwise((*blocks, "")):
        waiting += _rows(look, block, width, height, size, scale)
        if isinstance(block, Heading) or (isinstance(following, Diagram) and following.runs_on):
            continue  # it stays with what follows
        whole = sum(row.height + row.after for row in waiting) <= height / 2
        first = 1 + sum(isinstance(row.content, Heading) for row in waiting)
        for rows in [waiting] if whole else [waiting[:first], *([it] for it in waiting[first:])]:
            needed = sum(row.height + row.after for row in rows)
            if columns[-1] and used + needed - rows[-1].after > height:
                columns.append([])
                used = 0
            columns[-1] += rows
            used += needed
        waiting = []
    return columns


def _rows(
    look: Look, block: Block, width: float, height: float, size: float, scale: float
) -> list[_Row]:
    if isinstance(block, Heading):
        return [_Row(block, 2.2 * size, 0.45 * size)]
    if isinstance(block, Diagram):
        scale = min(scale * width / WIDTH, height / block.height)
        return [_Row(block, block.height * scale, 0.8 * size)]
    *rows, last = look.type.wrap(block, width / size)
    return [*(_Row(row, _LEADING * size, 0) for row in rows), _Row(last, _LEADING * size, size / 2)]


def _draw(look: Look, column: list[_Row], width: float, size: float) -> Drawing:
    theme = look.theme
    shapes: list[Shape] = []
    y = 0.0
    for content, height, after in column:
        if isinstance(content, Heading):
            box = Box(0, y + 0.5 * size, width, 1.6 * size)
            shapes.append(
                look.type.label(
                    content.text, box, 1.25 * size, theme.accent, bold=look.bold, align=LEFT
                )
            )
            shapes.append(lines([Line(0, y + height, width, y + height)], pen(theme.accent, 0.2)))
        elif isinstance(content, Diagram):
            scale = height / content.height
            shapes.append(Group(content.drawing, (width - WIDTH * scale) / 2, y, scale))
        else:
            shapes.append(look.type.line(content, 0, y + size, size, theme.ink))
        y += height + after
    return tuple(shapes)
