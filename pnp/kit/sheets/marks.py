"""Where to cut, and the marks that show it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pnp.kit.colors import WHITE
from pnp.kit.drawing import Box, Drawing, Line, lines, pen
from pnp.kit.outlines import Outline, bounds, corners, edges, grown

GUIDE_ROOM = 2.5  # kept free around the pieces of a sheet
_GUIDE_GAP = 0.5
_TICK = 1.2
_HAIRLINE = 0.12
_WIDE_GUTTER, _PARTING = 1, 0.4


def cut_lines(outlines: Iterable[Outline], gap: float = 0) -> tuple[Line, ...]:
    """Every edge once: edges on one line become one cut, if no more than `gap` parts them."""
    across: defaultdict[float, list[tuple[float, float]]] = defaultdict(list)
    down: defaultdict[float, list[tuple[float, float]]] = defaultdict(list)
    for outline in outlines:
        for (x1, y1), (x2, y2) in edges(_rounded(outline)):
            if y1 == y2:
                across[y1].append((min(x1, x2), max(x1, x2)))
            else:
                down[x1].append((min(y1, y2), max(y1, y2)))
    return (
        *(Line(start, y, end, y) for y in sorted(across) for start, end in _joined(across[y], gap)),
        *(Line(x, start, x, end) for x in sorted(down) for start, end in _joined(down[x], gap)),
    )


def _joined(spans: list[tuple[float, float]], gap: float) -> Iterator[tuple[float, float]]:
    (start, end), *rest = sorted(spans)
    for next_start, next_end in rest:
        if next_start > end + gap + 0.001:
            yield start, end
            start = next_start
        end = max(end, next_end)
    yield start, end


def _rounded(outline: Outline) -> Outline:
    return tuple((round(x, 4), round(y, 4)) for x, y in outline)


@lru_cache(maxsize=8)  # full sheets of tiles all have the same marks
def cut_marks(
    pieces: tuple[tuple[Outline, float], ...], color: str, by_hand: bool, has_shapes: bool
) -> Drawing:
    """Ticks on the corners of each outline. A knife also gets lines, and guides that point at them.

    Each outline comes with the gutter around it, which guides keep out of. A wide one is bleed,
    which is to leave no line on a piece, so white lines between the gutters tell the pieces apart.
    """
    ticks = [(_ticks(outline), gutter) for outline, gutter in pieces]
    marks = {tick for some, _ in ticks for tick in some}
    if by_hand:
        marks |= _free_guides(pieces, has_shapes)
    cuts = cut_lines(outline for outline, gutter in pieces if by_hand and gutter < _WIDE_GUTTER)
    partings = cut_lines(grown(it, gutter) for it, gutter in pieces if gutter >= _WIDE_GUTTER)
    # With bleed, the ticks lie on the piece's own colour, which may be as dark as they are.
    on_colour = {tick for some, gutter in ticks if gutter for tick in some}
    drawing = (
        lines(partings, pen(WHITE, _PARTING)),
        lines(sorted(on_colour), pen(WHITE, 3 * _HAIRLINE)),
        lines([*cuts, *sorted(marks)], pen(color, _HAIRLINE)),
    )
    return tuple(it for it in drawing if it.steps)


def _ticks(outline: Outline) -> list[Line]:
    """They run along the outline, so that none points past an inner corner."""
    return [
        Line(x, y, x + right * length, y + down * length)
        for (x, y), arriving, leaving in corners(_rounded(outline))
        for (right, down), length in ((arriving, -_TICK), (leaving, _TICK))
    ]


def _free_guides(pieces: Sequence[tuple[Outline, float]], has_shapes: bool) -> set[Line]:
    """In a kit with shaped tiles, only a cut that may run right across the sheet gets one."""
    boxes = [(bounds(outline), gutter) for outline, gutter in pieces]
    taken = [box.grown(gutter) for box, gutter in boxes]
    guides = {guide for box, gutter in boxes for guide in _guides(box, gutter)}
    if has_shapes:
        guides = {it for it in guides if not any(_points_through(it, box) for box, _ in boxes)}
    return {
        it
        for it in guides
        if not any(map(bounds((it[:2], it[2:])).grown(_HAIRLINE).overlaps, taken))
    }


def _points_through(guide: Line, box: Box) -> bool:
    inside = box.grown(-0.001)
    if guide.y1 == guide.y2:
        return inside.y < guide.y1 < inside.bottom
    return inside.x < guide.x1 < inside.right


def _guides(box: Box, gutter: float) -> Iterator[Line]:
    near, far = gutter + _GUIDE_GAP, gutter + GUIDE_ROOM - _HAIRLINE
    for (x, y), arriving, leaving in corners(_rounded(box.corners)):
        for right, down in (arriving, (-leaving[0], -leaving[1])):
            yield Line(x + right * near, y + down * near, x + right * far, y + down * far)
