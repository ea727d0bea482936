"""Reads the `field` key."""

import re
from dataclasses import replace

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.messages import msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import FIELD_KEYS
from pnp.config.tables.field import field_table
from pnp.model import Field, Legend
from pnp.model.defaults import even_field
from pnp.model.field import WATER
from pnp.model.field_notation import read_field, read_field_row, read_ground
from pnp.model.notation import read_letter
from pnp.text.nodes import Node, ProblemLog
from pnp.text.tables.opening import names_a_table

_COMMENT_HIDES_SQUARES = msg(
    "'#' starts a comment, so the field would lose these squares",
    "Write '.' where there is no square.",
)
_COMMENT_HIDES_LETTERS = msg(
    "'#' starts a comment, so these letters are not part of the field",
    "Write '.' where there is no square. Or delete the comment.",
)

_FORMS = msg(
    "rows of letters after '|', a size such as {{rows: 8, columns: 7}}, a table's path, or auto"
)
_ROW_START = re.compile(r"^\s*- ")
_INDENTED_COMMENT = re.compile(r"\s+#")
_WORDS = re.compile(r"[a-z]{2}")


def field_of(node: Node, legend: Legend, log: ProblemLog) -> Field | None:
    letters = list(legend.letters)
    if names_a_table(node):
        return field_table(node, legend.shown, log)
    if node.is_mapping:
        keys = log.keys(node, FIELD_KEYS, required=FIELD_KEYS)
        size = {key: log.attempt(it.parse, FIELD_KEYS[key].parse) for key, it in keys.items()}
        height, width = size.get("rows"), size.get("columns")
        return even_field(len(legend.crops), height, width) if height and width else None
    if node.is_list:
        rows = [_row(item) for item in node.items()]
    elif tidy(node.text(_FORMS))[:1].isdigit():
        raise node.error(
            msg("a field's size needs the words rows and columns", "Write {forms}.", forms=_FORMS)
        )
    else:
        rows = node.lines(most=limits.FIELD_SIDE + 1)
    lines = [WATER if row.value == WATER else row.text(msg("a row of letters")) for row in rows]
    try:
        field = read_field(lines, letters)
    except NotationError as error:
        if not _check_comments(node, rows, letters, log):
            log.add(_placed(error, node if error.row is None else rows[error.row]))
    else:
        return None if _check_comments(node, rows, letters, log) else field
    # Only the first mistake was raised, so look for more in the other rows.
    for number, row in enumerate(rows[: limits.FIELD_SIDE]):
        try:
            read_field_row(lines[number], letters, number)
        except NotationError as error:
            log.add(_placed(error, row))
    return None


def _check_comments(node: Node, rows: list[Node], letters: list[str], log: ProblemLog) -> bool:
    """A `#` that was meant as a hole hides the rest of its row. True if one surely was."""

    def width(text: str) -> int:
        try:
            return len(read_field_row(text, letters, 0))
        except NotationError:
            return 0

    widest = max((width(str(row.value)) for row in rows), default=0)
    errors = len(log.errors)
    for line in _lines_around(node, rows):
        typed = node.source.lines[line - 1]
        drawn, mark, hidden = typed.partition("#")
        squares = _ROW_START.sub("", drawn) + f"{mark}{hidden}".replace("#", ".")
        # Words are a comment, even if their letters are all crops.
        if (
            not mark
            or not width(squares)
            or _WORDS.search(hidden)
            or not hidden.strip() + drawn.strip()
        ):
            continue
        place = Node(typed, node.source, line, len(drawn) + 1)
        if width(squares) == widest and width(_ROW_START.sub("", drawn)) < widest:
            log.add(place.problem(_COMMENT_HIDES_SQUARES))
        elif width(hidden.replace("#", "")):
            log.warn(place.problem(_COMMENT_HIDES_LETTERS))
    return len(log.errors) > errors


def _lines_around(node: Node, rows: list[Node]) -> range:
    """Those of the rows, and the comments just above and below them."""
    lines = node.source.lines
    first, last = node.line, min(max([node.line, *(row.line for row in rows)]), len(lines))

    def is_comment(line: int) -> bool:
        return 0 < line <= len(lines) and _INDENTED_COMMENT.match(lines[line - 1]) is not None

    starts_its_line = not lines[first - 1][: node.column - 1].strip()
    while starts_its_line and is_comment(first - 1):
        first -= 1
    while is_comment(last + 1):
        last += 1
    return range(first, min(last, first + 4 * limits.FIELD_SIDE) + 1)


def _row(item: Node) -> Node:
    if not item.is_list:
        return item
    marks = (
        str(it.value) if it.value in (".", WATER) else it.parse(_square) for it in item.items()
    )
    return replace(item, value=" ".join(marks), style="[")


def _square(text: str) -> str:
    """An item of a row must be one square. Its crop is looked up with the whole row."""
    read_ground(text, lambda letter: len(read_letter(letter)))
    return tidy(text)


def _placed(error: NotationError, row: Node) -> Problem:
    offset = {"": error.offset, "'": error.offset + 1, '"': error.offset + 1}.get(row.style, 0)
    return row.problem(error.message, offset)
