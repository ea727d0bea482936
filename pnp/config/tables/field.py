"""Reads the field from a table, with one square to a cell."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.tables.spelling import Spelling, attempted
from pnp.model import Crop, Field
from pnp.model.field import WATER, Ground
from pnp.model.field_notation import read_field_row, read_ground
from pnp.text.log import ProblemLog, TableAccount
from pnp.text.tables.opening import open_table
from pnp.text.tables.sheet import Cell, Row, Sheet, column_name
from pnp.text.tree import Node

_FIELD_TOO_LARGE = Wording(
    "the field has {rows:# row|# rows} and {columns:# column|# columns}",
    "The limit is {side} by {side} squares. Keep only the field on its sheet.",
)
_SHORT_ROW = msg(
    "this row is shorter than others, so the field has no squares at its end",
    "Fill it up, with '.' for none.",
)
_LETTERED_EDGES = msg(
    "the first row and column run A, B, C like labels, but are read as squares",
    "If they are labels, remove them.",
)

_HOLES = ("", ".")


def field_table(node: Node, crops: Sequence[Crop], log: ProblemLog) -> Field | None:
    spelling = Spelling(crops)
    score = partial(_score, spelling)
    sheet = open_table(node, log, score, spelling.is_word, lambda it: bool(score(it)[0]))
    sheet = _spread_out(_unmerged(sheet), spelling)
    if all(tidy(text) in (*_HOLES, WATER) for row in sheet.rows for text in row.cells):
        raise PnpError(sheet.problem(msg("the field has no squares", "Write a crop in each cell.")))
    filled = {column for row in sheet.rows for column, text in enumerate(row.cells) if text}
    columns = range(min(filled), max(filled) + 1)
    rows = _with_empty_rows(sheet)
    if max(len(rows), len(columns)) > limits.FIELD_SIDE:
        side = limits.FIELD_SIDE
        raise PnpError(
            sheet.problem(_FIELD_TOO_LARGE(rows=len(rows), columns=len(columns), side=side))
        )
    errors = len(log.errors)
    squares = [[log.attempt(_square, Cell(row, it), spelling) for it in columns] for row in rows]
    if len(log.errors) > errors:
        return None
    for row in sheet.rows:
        if len(row.cells) < columns.stop:
            log.warn(Cell(row, len(row.cells)).problem(_SHORT_ROW))
    if _has_lettered_edges(rows, columns):
        log.warn(Cell(rows[0], columns[0]).problem(_LETTERED_EDGES))
    field = Field.of((it or Ground() for it in row) for row in squares)
    line = msg(
        "Rows {first_row} to {last_row}, columns {first_column} to {last_column}: "
        "{squares:# square|# squares}.",
        first_row=rows[0].number,
        last_row=rows[-1].number,
        first_column=column_name(columns[0]),
        last_column=column_name(columns[-1]),
        squares=len(list(field.squares())),
    )
    log.tables.append(TableAccount("field", sheet.path, sheet.name, (line,), ()))
    return field


def _score(spelling: Spelling, sheet: Sheet) -> tuple[int, ...]:
    """A field's sheet is mostly crops."""
    texts = [text for row in sheet.rows for text in row.cells if tidy(text) not in _HOLES]
    crops = sum(_is_ground(text, spelling) for text in texts[:2000])
    return 3 * crops > 2 * len(texts[:2000]), crops


def _is_ground(text: str, spelling: Spelling) -> bool:
    readers = spelling.crop, partial(read_ground, crop_of=spelling.crop)
    return any(attempted(read, text) is not None for read in readers)


def _unmerged(sheet: Sheet) -> Sheet:
    """A merged cell is its crop on each square that it covers."""
    if not sheet.covered:
        return sheet
    texts = {(row.number, at): text for row in sheet.rows for at, text in enumerate(row.cells)}
    texts |= {place: shown.text for place, shown in sheet.covered.items()}
    columns = range(max(column for _, column in texts) + 1)
    unmerged = Sheet(sheet.path, name=sheet.name)
    for number in sorted({number for number, _ in texts}):
        unmerged.add(number, [texts.get((number, column), "") for column in columns])
    return unmerged


def _has_lettered_edges(rows: Sequence[Row], columns: range) -> bool:
    top = "".join(rows[0].text(it) or " " for it in columns).upper()
    side = "".join(row.text(columns[0]) or " " for row in rows).upper()
    return all(len(it) > 3 and f" {ascii_uppercase}".startswith(it) for it in (top, side))


def _spread_out(sheet: Sheet, spelling: Spelling) -> Sheet:
    """Rows drawn as in a set file, `A B . C`, get a cell for each square."""
    letters = spelling.letters
    spread = Sheet(sheet.path, sheet.source, sheet.name)
    for row in sheet.rows:
        drawn = attempted(lambda text: read_field_row(text, letters, 0), row.cells[0])
        if not drawn or any(row.cells[1:]) or _is_ground(row.cells[0], spelling):
            return sheet
        spread.add(row.number, [it.written(letters) for it in drawn])
    return spread


def _with_empty_rows(sheet: Sheet) -> list[Row]:
    """Empty cells between two rows are a row without squares. A blank line is nothing."""
    filled = {row.number: row for row in sheet.rows}
    lines = sheet.source.lines if sheet.source else None
    return [
        filled.get(number) or Row(sheet, number, [])
        for number in range(min(filled), max(filled) + 1)
        if lines is None or lines[number - 1].strip(" ")
    ]


def _square(cell: Cell, spelling: Spelling) -> Ground:
    def read(text: str) -> int:
        try:
            return spelling.crop(text)
        except NotationError as error:
            raise NotationError(
                msg(
                    "{message} in the field",
                    "Write one of {letters:commas} in a cell, or ~ for water, or leave it empty "
                    "where there is no square. Remove titles and the numbers of rows and columns.",
                    message=error.message,
                    letters=spelling.letters,
                )
            ) from None

    crop = attempted(spelling.crop, cell.text)  # first, since a name may hold a '+'
    if crop is not None or tidy(cell.text) in _HOLES:
        return Ground(crop)
    return cell.parse(partial(read_ground, crop_of=read))
