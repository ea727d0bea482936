"""Changes the field of a set file. Of one that is drawn, only the rows that differ are written."""

import re
from pathlib import Path
from statistics import mode

from pnp.base import limits
from pnp.config.values import value_in_short
from pnp.model import TileSet
from pnp.text.editing import Draft, value_of
from pnp.text.nodes import Node

_FIELD = ("field",)
_PLACE = re.compile(r"[^\s,;|][\^+\d]*")

Rows = list[list[str]]


def write_field(draft: Draft, before: TileSet, after: TileSet, is_drawn: bool) -> None:
    node, old, new = draft.node(_FIELD), _rows(before), _rows(after)
    if node and node.is_list:
        spelt = list if node.items()[0].is_list else " ".join
        draft.patch(_FIELD, *([spelt(it) for it in rows] for rows in (old, new)))
    elif node and is_drawn and node.style in ("|", ">") and not node.is_shared:
        _redraw(draft, node.lines(limits.FIELD_SIDE), old, new)
    else:
        draft.patch(_FIELD, node and value_of(node), value_in_short("field", after, Path()))


def _rows(tile_set: TileSet) -> Rows:
    return [[it.written(tile_set.letters) for it in row] for row in tile_set.field.grounds()]


def _redraw(draft: Draft, rows: list[Node], old: Rows, new: Rows) -> None:
    typed = [row.text() for row in rows]
    columns = zip(*([it.start() for it in _PLACE.finditer(row)] for row in typed), strict=False)
    starts, gap = dict(enumerate(map(mode, columns))), " " * any(" " in row for row in typed)

    def lined_up(places: list[str]) -> str:
        line = ""
        for column, place in enumerate(places):
            line = (line and line + gap).ljust(starts.get(column, 0)) + place
        return line

    lines, indent = draft.text.split("\n"), " " * (rows[0].column - 1)
    lines[rows[-1].line : rows[-1].line] = [indent + lined_up(it) for it in new[len(old) :]]
    for number, row in reversed(list(enumerate(rows))):
        if number >= len(new):
            del lines[row.line - 1]
        elif new[number] != old[number]:
            lines[row.line - 1] = lines[row.line - 1].replace(row.text(), lined_up(new[number]), 1)
    draft.splice(0, len(draft.text), "\n".join(lines))
