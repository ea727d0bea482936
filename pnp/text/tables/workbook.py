"""Opens .xlsx, .xls and .ods files, within limits."""

import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnp.base import limits
from pnp.base.causes import cause_of
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.base.suggestions import suggest
from pnp.text.source import INVISIBLE, read_bytes
from pnp.text.tables.sheet import Cell, Sheet, column_name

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
_WORKBOOK_DAMAGED = msg(
    "the workbook is damaged", "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV."
)
_DAMAGED_OR_TOO_LARGE = msg(
    "the workbook is damaged, or is too large to read", "Copy the table alone into a new workbook."
)

_ZIP_START, _XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNPACKER = Path(__file__).with_name("unpacker.py")
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>(?!</)')
_MOST_CELLS = 5 * limits.TABLE_ROWS * limits.TABLE_COLUMNS


def is_workbook(path: Path) -> bool:
    """By its content: programs export text as .xls, and people rename .xlsx to .csv."""
    return read_bytes(path, len(_ZIP_START)).startswith((_ZIP_START, _XLS_START))


def workbook_sheets(path: Path, wanted: str) -> tuple[list[Sheet], list[Problem]]:
    """The sheet `wanted`, or else all, the hidden ones last. Also those too large to read."""
    data = read_bytes(path, limits.WORKBOOK_BYTES + 1)
    if len(data) > limits.WORKBOOK_BYTES:
        raise refusal(_WORKBOOK_TOO_LARGE(limit=limits.WORKBOOK_BYTES), path)
    if data.startswith(_ZIP_START):
        _check_zip(data, path)
    found = _unpack(data, path, wanted)
    if wanted and not found["sheets"]:
        fix = suggest(wanted[:100], found["names"])
        raise refusal(msg("the workbook has no sheet {sheet:quoted}", sheet=wanted, fix=fix), path)
    sheets, too_large = [], []
    for entry in sorted(found["sheets"], key=lambda entry: entry["hidden"]):
        sheet = Sheet(path, name=entry["name"])
        if entry["rows"] is None:
            row, column = entry["end"]
            too_large.append(
                sheet.problem(
                    msg(
                        "it is too large to read: it reaches cell {column}{row}",
                        "The limit is {rows:,} rows and {columns} columns. Copy the table alone "
                        "into a new workbook.",
                        column=column_name(column),
                        row=row + 1,
                        rows=limits.TABLE_ROWS,
                        columns=limits.TABLE_COLUMNS,
                    )
                )
            )
            continue
        for number, cells in entry["rows"]:
            sheet.add(number, [INVISIBLE.sub("", cell) for cell in cells])
        rows = {row.number: row for row in sheet.rows}
        for number, column, top, left in entry["covered"]:
            if top in rows:
                sheet.covered[number, column] = Cell(rows[top], left)
        sheet.doubts += map(sheet.problem, _hidden(entry, bool(wanted)))
        sheets.append(sheet)
    return sheets, too_large


def _hidden(entry: Any, is_named: bool) -> Iterator[Message]:
    """What is read although its owner does not see it."""
    if entry["hidden"] and not is_named:
        yield msg(
            "it is hidden, but is the one that was read",
            "Show it in your spreadsheet, and check it.",
        )
    if rows := [row + 1 for row in entry["hidden_rows"]]:
        yield msg(
            "{count:row|rows} {rows:some} {count:is|are} hidden, but any tiles or squares there "
            "were counted",
            "Show all rows, and delete those that should not count.",
            rows=rows,
            count=len(rows),
        )
    if columns := list(map(column_name, entry["hidden_columns"])):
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
        column = sum((letter - 64) * 26**place for place, letter in enumerate(cell[1][::-1]))
        rows, columns = max(rows, int(cell[2])), max(columns, column)
        if rows * columns > _MOST_CELLS:
            raise refusal(
                msg(
                    "a sheet is too large: it reaches cell {cell}",
                    "The limit is {rows:,} rows and {columns} columns. Delete that cell if it is "
                    "a slip.",
                    cell=(cell[1] + cell[2]).decode(),
                    rows=limits.TABLE_ROWS,
                    columns=limits.TABLE_COLUMNS,
                ),
                path,
            )


def _unpack(data: bytes, path: Path, wanted: str) -> Any:
    """In a process of its own: on a damaged file calamine can abort, which nothing can catch."""
    request = {
        "sheet": wanted,
        "rows": limits.TABLE_ROWS,
        "columns": limits.TABLE_COLUMNS,
        "covered": limits.COVERED_CELLS,
        "characters": limits.SET_CHARACTERS,
    }
    try:
        ran = subprocess.run(
            [sys.executable, "-P", _UNPACKER, json.dumps(request)],
            input=data,
            capture_output=True,
            timeout=limits.WORKBOOK_SECONDS,
        )
        found = json.loads(ran.stdout)
    except (subprocess.TimeoutExpired, ValueError):
        raise refusal(_DAMAGED_OR_TOO_LARGE, path) from None
    except OSError as error:
        raise refusal(
            msg("cannot be opened ({cause})", "Save it as CSV.", cause=cause_of(error)), path
        ) from error
    if failure := found.get("failure"):
        message = {
            "password": msg("the workbook has a password", "Save a copy without one."),
            "text": msg(
                "the workbook holds too much text", "Copy the table alone into a new workbook."
            ),
            "merged": msg(
                "the workbook has too many merged cells",
                "Copy the table alone into a new workbook.",
            ),
            "library": msg("python-calamine is missing", "Install pnp again, or save it as CSV."),
            "damaged": msg(
                "is damaged, or is not an Excel or OpenDocument workbook",
                "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.",
            ),
        }[failure]
        raise refusal(message, path)
    return found
