"""A table in the rules, whose first row holds the titles."""

from collections.abc import Sequence
from itertools import accumulate

from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Line, Paint, Shape, lines, pen, rectangle

_ROW = 4.2


def table(
    look: Look, rows: Sequence[Sequence[str]], widths: Sequence[float], title_size: float
) -> Diagram:
    """`widths` only say how the columns share the room."""
    say, theme = look.language.say, look.theme
    edges = [it * WIDTH / sum(widths) for it in accumulate(widths, initial=0)]
    shapes: list[Shape] = [rectangle(Box(0, 0, WIDTH, _ROW), Paint(theme.border))] * theme.filled
    rules = (Line(0, _ROW * row, WIDTH, _ROW * row) for row in range(1, len(rows) + 1))
    shapes.append(lines(rules, pen(theme.muted, 0.1)))
    for row, cells in enumerate(rows):
        size = 2.7 if row else title_size
        for column, cell in enumerate(cells):
            box = Box(edges[column], row * _ROW, edges[column + 1] - edges[column], _ROW)
            shapes.append(look.type.label(cell, box.grown(-0.4), size, theme.ink, bold=not row))
    said = (zip(rows[0], row, strict=True) for row in rows[1:])
    text = "\n".join(say("play_named", name=name, text=it) for row in said for name, it in row)
    return Diagram(tuple(shapes), len(rows) * _ROW, text=text)
