"""Opens .xlsx, .xls and .ods files, within limits."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pnp.base import limits
from pnp.base.causes import cause_of
from pnp.base.child import ChildStoppedError, call_in_child
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError
from pnp.text.source import INVISIBLE, ZIP_START, read_bytes
from pnp.text.tables.sheet import Cell, Sheet, column_name
from pnp.text.tables.unpacker import Unpacked, column_number, is_too_large, unpack

_WORKBOOK_TOO_LARGE = Wording(
    "the workbook is too large",
    "The limit is {limit:,} bytes. Copy the table alone into a new workbook.",
)
_TOO_MANY_PARTS = Wording(
    "the workbook has too many parts",
    "The limit is {limit:,}. Copy the table alone into a new workbook.",
)
_TOO_LARGE_UNPACKED = Wording(
    "the workbook is too large when unpacked",
    "The limit is {limit:,} bytes. Copy the table alone into a new workbook.",
)
_SHEET_TOO_LARGE = Wording(
    "it is too large to read: it reaches cell {column}{row}",
    "The limit is {rows:,} rows and {columns} columns. Copy the table alone into a new workbook.",
)
_FAR_CELL = Wording(
    "a sheet is too large: it reaches cell {cell}",
    "The limit is {rows:,} rows and {columns} columns. Delete that cell if it is a slip.",
)
_WORKBOOK_DAMAGED = msg(
    "the workbook is damaged", "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV."
)
_DAMAGED_OR_TOO_LARGE = msg(
    "the workbook is damaged, or is too large to read", "Copy the table alone into a new workbook."
)

_MEMORY = {"RLIMIT_AS": 1 << 29}
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>(?!</)')
_MOST_CELLS = 5 * limits.TABLE_ROWS * limits.TABLE_COLUMNS


def workbook_sheets(path: Path, wanted: str) -> tuple[list[Sheet], list[Problem]]:
    """The sheet `wanted`, or else all, the hidden ones last. Also those too large to read."""
    data = read_bytes(path, limits.WORKBOOK_BYTES + 1)
    if len(data) > limits.WORKBOOK_BYTES:
        raise refusal(_WORKBOOK_TOO_LARGE(limit=limits.WORKBOOK_BYTES), path)
    if data.startswith(ZIP_START):
        _check_zip(data, path)
    names, found = _unpack(data, path, wanted)
    if wanted and not found:
        fix = suggest(wanted[:100], names)
        raise refusal(msg("the workbook has no sheet {sheet:quoted}", sheet=wanted, fix=fix), path)
    sheets, too_large = [], []
    for entry in sorted(found, key=lambda entry: entry.hidden):
        sheet = Sheet(path, name=entry.name)
        if is_too_large(entry.end):
            row, column = entry.end
            message = _SHEET_TOO_LARGE(
                column=column_name(column),
                row=row + 1,
                rows=limits.TABLE_ROWS,
                columns=limits.TABLE_COLUMNS,
            )
            too_large.append(sheet.problem(message))
            continue
        for number, cells in entry.rows:
            sheet.add(number, [INVISIBLE.sub("", cell) for cell in cells])
        rows = {row.number: row for row in sheet.rows}
        for number, column, top, left in entry.covered:
            if top in rows:
                sheet.covered[number, column] = Cell(rows[top], left)
        sheet.doubts += map(sheet.problem, _hidden(entry, bool(wanted)))
        sheets.append(sheet)
    return sheets, too_large


def _hidden(entry: Unpacked, is_named: bool) -> Iterator[Message]:
    """What is read although its owner does not see it."""
    if entry.hidden and not is_named:
        yield msg(
            "it is hidden, but is the one that was read",
            "Show it in your spreadsheet, and check it.",
        )
    if rows := [row + 1 for row in entry.hidden_rows]:
        yield msg(
            "{count:row|rows} {rows:some} {count:is|are} hidden, but any tiles or squares there "
            "were counted",
            "Show all rows, and delete those that should not count.",
            rows=rows,
            count=len(rows),
        )
    if columns := list(map(column_name, entry.hidden_columns)):
        yield msg(
            "{count:column|columns} {columns:some} {count:is|are} hidden, but any tiles, counts "
            "or squares there were counted",
            "Show all columns, and delete those that should not count.",
            columns=columns,
            count=len(columns),
        )


def _check_zip(data: bytes, path: Path) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if len(parts) > limits.WORKBOOK_PARTS:
                raise refusal(_TOO_MANY_PARTS(limit=limits.WORKBOOK_PARTS), path)
            if sum(part.file_size for part in parts) > limits.WORKBOOK_UNPACKED_BYTES:
                raise refusal(_TOO_LARGE_UNPACKED(limit=limits.WORKBOOK_UNPACKED_BYTES), path)
            for part in parts:
                if part.filename.startswith("xl/worksheets/"):
                    with archive.open(part) as stream:
                        _check_reach(stream.read(part.file_size), path)
    except PnpError:
        raise
    except Exception as error:  # zipfile meets a damaged file with errors of many classes
        raise refusal(_WORKBOOK_DAMAGED, path) from error


def _check_reach(sheet_xml: bytes, path: Path) -> None:
    """calamine sets memory aside for every cell up to the farthest, filled or not."""
    rows = columns = 0
    for cell in _FILLED_CELL.finditer(sheet_xml):
        rows, columns = max(rows, int(cell[2])), max(columns, column_number(cell[1].decode()))
        if rows * columns > _MOST_CELLS:
            name = (cell[1] + cell[2]).decode()
            message = _FAR_CELL(cell=name, rows=limits.TABLE_ROWS, columns=limits.TABLE_COLUMNS)
            raise refusal(message, path)


def _unpack(data: bytes, path: Path, wanted: str) -> tuple[list[str], list[Unpacked]]:
    """In a child process: on a damaged file calamine can abort, which nothing can catch."""
    call = partial(unpack, data, wanted, limits.COVERED_CELLS)
    try:
        return call_in_child(call, limits.WORKBOOK_SECONDS, _MEMORY)[0]
    except NotationError as error:
        message = error.message
    except (ChildStoppedError, MemoryError):
        message = _DAMAGED_OR_TOO_LARGE
    except ImportError:
        message = msg("python-calamine is missing", "Install pnp again, or save it as CSV.")
    except OSError as error:
        message = msg("cannot be opened ({cause})", "Save it as CSV.", cause=cause_of(error))
    raise refusal(message, path)
