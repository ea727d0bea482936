"""Reads the cells of a workbook. It runs in a child process, so it imports little of pnp."""

import io
import posixpath
import re
import sys
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, product
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse

from pnp.base import limits
from pnp.base.messages import msg
from pnp.base.typed import NotationError

_TOO_MUCH_TEXT = msg(
    "the workbook holds too much text", "Copy the table alone into a new workbook."
)
_TOO_MANY_MERGED = msg(
    "the workbook has too many merged cells", "Copy the table alone into a new workbook."
)
_NO_WORKBOOK = msg(
    "is damaged, or is not an Excel or OpenDocument workbook",
    "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.",
)

# A formula, an error, or a hidden row or column.
_NOTABLE = re.compile(
    rb"""[<:]f[\s/>]|["']e["']|\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0)["']"""
)
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # the part that holds a locked .xlsx
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Place = tuple[int, int]  # row and column, from 0


@dataclass
class _Extras:
    """What calamine does not tell of a sheet."""

    merged: list[tuple[Place, Place]] = field(default_factory=list)
    # Those that give an error, or were saved without a value. To calamine they are empty.
    formulas: dict[Place, str] = field(default_factory=dict)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


@dataclass
class Unpacked:
    """One sheet."""

    name: str
    hidden: bool
    end: Place
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # by number, from 1
    covered: list[tuple[int, int, int, int]] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    hidden_columns: list[int] = field(default_factory=list)


def unpack(data: bytes, wanted: str, most_covered: int) -> tuple[list[str], list[Unpacked]]:
    """The names of all sheets, and the sheet `wanted` or else all. One too large has no rows."""
    try:
        return _unpack(data, wanted, most_covered)
    except (NotationError, ImportError):
        raise
    except Exception:  # calamine has a class for each kind of damage
        locked = msg("the workbook has a password", "Save a copy without one.")
        raise NotationError(locked if _has_password(data) else _NO_WORKBOOK) from None


def is_too_large(place: Place) -> bool:
    return place[0] >= limits.TABLE_ROWS or place[1] >= limits.TABLE_COLUMNS


def column_number(letters: str) -> int:
    """From 1, for A."""
    return sum((ord(it) - 64) * 26**place for place, it in enumerate(reversed(letters)))


def _unpack(data: bytes, wanted: str, most_covered: int) -> tuple[list[str], list[Unpacked]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    listed = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
    sheets, room, extras = [], limits.SET_CHARACTERS, _extras(data)
    for about in listed:
        if wanted and _folded(wanted) != _folded(about.name):
            continue
        sheet = book.get_sheet_by_name(about.name)
        found = Unpacked(about.name, about.visible != SheetVisibleEnum.Visible, sheet.end or (0, 0))
        sheets.append(found)
        if is_too_large(found.end):
            continue
        cells = [[_text(it) for it in row] for row in sheet.to_python(skip_empty_area=False)]
        extra = extras.get(about.name) or _Extras()
        _fill(cells, extra.formulas)
        merged = extra.merged or sheet.merged_cell_ranges or []
        _clear_covered(merged, cells)
        found.covered = list(islice(_covered(merged, cells), most_covered + 1))
        if len(found.covered) > most_covered:
            raise NotationError(_TOO_MANY_MERGED)
        found.rows = rows = [(number, row) for number, row in enumerate(cells, 1) if any(row)]
        room -= sum(len(cell) + 1 for _, row in rows for cell in row)
        if room < 0:
            raise NotationError(_TOO_MUCH_TEXT)
        columns = {column for _, row in rows for column, text in enumerate(row) if text}
        found.hidden_rows = _among(extra.hidden_rows, {number - 1 for number, _ in rows})
        found.hidden_columns = _among(extra.hidden_columns, columns)
    return [it.name for it in listed], sheets


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _among(hidden: list[range], filled: set[int]) -> list[int]:
    end = max(filled, default=0) + 1
    return sorted({it for run in hidden for it in range(run.start, min(run.stop, end))} & filled)


def _text(value: object) -> str:
    # Whole numbers arrive as floats.
    return f"{value:.15g}" if isinstance(value, float) else str(value).replace("\r", "")


def _fill(cells: list[list[str]], texts: dict[Place, str]) -> None:
    for (row, column), text in texts.items():
        if not is_too_large((row, column)):
            cells += ([] for _ in range(row + 1 - len(cells)))
            cells[row] += [""] * (column + 1 - len(cells[row]))
            cells[row][column] = cells[row][column] or text


def _clear_covered(merged: list[tuple[Place, Place]], cells: list[list[str]]) -> None:
    """LibreOffice keeps what stood in the cells that a merged one covers, but nobody sees it."""
    for (top, left), (bottom, right) in merged:
        for number, row in enumerate(cells[top : bottom + 1], top):
            covered = slice(left + (number == top), right + 1)
            row[covered] = [""] * len(row[covered])


def _covered(
    merged: list[tuple[Place, Place]], cells: list[list[str]]
) -> Iterator[tuple[int, int, int, int]]:
    """The row number and column of each place under a filled merged cell, and of that cell."""
    for (top, left), (bottom, right) in merged:
        if top < len(cells) and any(cells[top][left : left + 1]):
            rows = range(top, min(bottom + 1, limits.TABLE_ROWS))
            places = product(rows, range(left, min(right + 1, limits.TABLE_COLUMNS)))
            for row, column in islice(places, 1, None):
                yield row + 1, column, top + 1, left


def _extras(data: bytes) -> dict[str, _Extras]:
    """By the sheet's name."""
    if not data.startswith(b"PK"):
        with suppress(Exception):  # what calamine reads stays readable
            return dict(_xls_extras(data))
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            with archive.open("content.xml") as content:
                return dict(_ods_extras(content))
        return dict(_xlsx_extras(archive)) if "xl/workbook.xml" in archive.namelist() else {}


def _xls_extras(data: bytes) -> Iterator[tuple[str, _Extras]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=sys.stderr)
    for sheet in book.sheets():
        rows, columns = (
            [range(at, at + 1) for at, line in lines.items() if line.hidden]
            for lines in (sheet.rowinfo_map, sheet.colinfo_map)
        )
        yield sheet.name, _Extras(hidden_rows=rows, hidden_columns=columns)


def _xlsx_extras(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Extras]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {it.get("Id"): posixpath.join("/xl", it.get("Target", ""))[1:] for it in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        xml = archive.read(parts[link]) if parts.get(link) in archive.namelist() else b""
        if _NOTABLE.search(xml):  # most sheets need no second parse
            yield sheet.get("name", ""), _xlsx_sheet_extras(xml)


def _xlsx_sheet_extras(xml: bytes) -> _Extras:
    extras, row = _Extras(), 0
    for _, line in iterparse(io.BytesIO(xml)):
        kind = line.tag.rpartition("}")[2]
        hidden = line.get("hidden") in ("1", "true") or "0" in (line.get("ht"), line.get("width"))
        if kind == "row":
            row = int(line.get("r", row + 1))
            extras.hidden_rows += [range(row - 1, row)] * hidden
            extras.formulas.update(_xlsx_formulas(line))
            line.clear()
        elif kind == "col" and hidden:
            first, last = int(line.get("min", 1)), int(line.get("max", 1))
            extras.hidden_columns.append(range(first - 1, last))
    return extras


def _xlsx_formulas(row: Element) -> Iterator[tuple[Place, str]]:
    for cell in row:
        kind, formula, value = cell.get("t"), cell.find("{*}f"), cell.findtext("{*}v")
        # A formula of the kind "str" may give an empty text on purpose.
        is_unsaved = formula is not None and not value and kind not in ("str", "inlineStr")
        name = re.fullmatch(r"([A-Z]{1,3})(\d{1,9})", cell.get("r", ""))
        if name and (kind == "e" or is_unsaved):
            place = int(name[2]) - 1, column_number(name[1]) - 1
            yield place, value or f"={cell.findtext('{*}f')}"


def _ods_extras(content: IO[bytes]) -> Iterator[tuple[str, _Extras]]:
    def number(element: Element, of: str) -> int:
        return int(element.get(f"{_TABLE}number-{of}", 1))

    def if_hidden(element: Element, start: int, of: str) -> list[range]:
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        return [range(start, start + number(element, of))] * is_hidden

    extras, row, columns = _Extras(), 0, 0
    for _, element in iterparse(content):
        if element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), extras
            extras, row, columns = _Extras(), 0, 0
        elif element.tag == f"{_TABLE}table-column":
            extras.hidden_columns += if_hidden(element, columns, "columns-repeated")
            columns += number(element, "columns-repeated")
        elif element.tag == f"{_TABLE}table-row":
            column = 0
            for cell in element:
                down, across = number(cell, "rows-spanned"), number(cell, "columns-spanned")
                if down * across > 1:
                    extras.merged.append(((row, column), (row + down - 1, column + across - 1)))
                if formula := cell.get(f"{_TABLE}formula"):
                    shown = "".join(cell.itertext()).strip()
                    is_saved = cell.get(f"{_OFFICE}value-type") or cell.find("{*}p") is not None
                    extras.formulas[row, column] = (
                        shown if is_saved else formula.removeprefix("of:")
                    )
                column += number(cell, "columns-repeated")
            extras.hidden_rows += if_hidden(element, row, "rows-repeated")
            row += number(element, "rows-repeated")
            element.clear()


def _has_password(data: bytes) -> bool:
    """calamine tries one format after another, and then says only that none fits."""
    try:
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return b"encryption-data" in archive.read("META-INF/manifest.xml")
        if _ENCRYPTED in data:
            return True
        list(_xls_extras(data))
    except Exception as error:
        return "is encrypted" in str(error)  # as xlrd says it
    return False
