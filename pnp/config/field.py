"""Reads the `field` key."""

from collections.abc import Sequence
from dataclasses import replace

from pnp import limits
from pnp.config.keys import FIELD_KEYS
from pnp.config.nodes import Node, Report
from pnp.config.sections import values_of
from pnp.defaults import even_field
from pnp.errors import Problem
from pnp.model import Field
from pnp.notation import NotationError, read_field, read_field_row, read_letter, tidy

_FORMS = "rows of letters after '|', a size such as {rows: 8, columns: 7}, or auto"


def field_of(node: Node, letters: Sequence[str], report: Report) -> Field | None:
    if node.is_mapping:
        size = values_of(report.keys(node, FIELD_KEYS, required=FIELD_KEYS), FIELD_KEYS, report)
        return even_field(len(letters), **size) if len(size) == len(FIELD_KEYS) else None
    if node.is_list:
        rows = [_row(item) for item in node.items()]
    elif tidy(node.text(_FORMS))[:1].isdigit():
        raise node.error("a field's size needs the words rows and columns", f"Write {_FORMS}.")
    else:
        rows = node.lines(most=limits.FIELD_SIDE + 1)
    lines = [row.text("a row of letters") for row in rows]
    try:
        return read_field(lines, letters)
    except NotationError as error:
        report.add(_placed(error, node if error.row is None else rows[error.row]))
    # Only the first mistake was raised, so look for more in the other rows.
    for number, row in enumerate(rows[: limits.FIELD_SIDE]):
        try:
            read_field_row(lines[number], letters, number)
        except NotationError as error:
            report.add(_placed(error, row))
    return None


def _row(item: Node) -> Node:
    if not item.is_list:
        return item
    marks = ("." if square.value == "." else square.parse(read_letter) for square in item.items())
    return replace(item, value=" ".join(marks), style="[")


def _placed(error: NotationError, row: Node) -> Problem:
    offset = {"": error.offset, "'": error.offset + 1, '"': error.offset + 1}.get(row.style, 0)
    return row.problem(error.message, error.fix, offset)
