"""The rules sheet's table of what differs with the number of players."""

from itertools import accumulate

from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Line, Paint, Shape, lines, pen, rectangle
from pnp.model import TileSet

_ROW = 4.2


def seating_table(look: Look, tile_set: TileSet) -> Diagram:
    say, series, has, theme = look.language.say, look.language.series, look.language.has, look.theme
    seatings = tile_set.players.values()
    starts = [it.head_start for it in seatings]
    # Its title, whether it is shown, its width without and with head starts, and its cells.
    every_column = (
        ("table_players", True, (18, 12), tile_set.players),
        ("table_remove", has.removal or has.barn, (20, 13), [it.remove for it in seatings]),
        ("table_farms", has.barn, (24, 16), [series(it.farm_rows) for it in seatings]),
        ("table_livestock", has.livestock, (28, 20), [it.livestock_row for it in seatings]),
        ("house_head_start_column", any(starts), (0, 29), [series(it) or "–" for it in starts]),
    )
    columns = [[say(title), *map(str, cells)] for title, shown, _, cells in every_column if shown]
    widths = [width[any(starts)] for _, shown, width, _ in every_column if shown]
    edges = [it * WIDTH / sum(widths) for it in accumulate(widths, initial=0)]
    rows = list(zip(*columns, strict=True))
    shapes: list[Shape] = [rectangle(Box(0, 0, WIDTH, _ROW), Paint(theme.border))] * theme.filled
    rules = (Line(0, _ROW * row, WIDTH, _ROW * row) for row in range(1, len(rows) + 1))
    shapes.append(lines(rules, pen(theme.muted, 0.1)))
    for row, cells in enumerate(rows):
        size = 2.2 if any(starts) and not row else 2.7
        for column, cell in enumerate(cells):
            box = Box(edges[column], row * _ROW, edges[column + 1] - edges[column], _ROW)
            shapes.append(look.type.label(cell, box.grown(-0.4), size, theme.ink, bold=not row))
    said = (zip(rows[0], row, strict=True) for row in rows[1:])
    text = "\n".join(say("play_named", name=name, text=it) for row in said for name, it in row)
    return Diagram(tuple(shapes), len(rows) * _ROW, text=text)
