"""A script: a workbook on standard input, its cells as JSON on standard output.

`workbook.py` runs it. It imports nothing of pnp, so that it starts at once.
"""

import io
import json
import posixpath
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, product
from typing import IO, Any
from xml.etree.ElementTree import Element, fromstring, iterparse

_MEMORY = 1 << 29  # bytes
_FORMULA_OR_ERROR = re.compile(rb"""[<:]f[\s/>]|["']e["']""")
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Place = tuple[int, int]  # row and column, from 0


@dataclass
class _Extras:
    """What calamine does not tell of a sheet."""

    merged: list[tuple[Place, Place]] = field(default_factory=list)
    # Those that give an error, or were saved without a value. To calamine they are empty.
    formulas: dict[Place, str] = field(default_factory=dict)


def unpack(data: bytes, request: dict[str, Any]) -> dict[str, Any]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    listed = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
    sheets, room = [], request["characters"]
    size, extras = (request["rows"], request["columns"]), _extras(data)
    for about in listed:
        if request["sheet"] and request["sheet"].casefold() != about.name.strip().casefold():
            continue
        sheet = book.get_sheet_by_name(about.name)
        end = sheet.end or (0, 0)
        rows: list[tuple[int, list[str]]] | None = None
        covered: list[tuple[int, int, int, int]] = []
        if end[0] < size[0] and end[1] < size[1]:
            cells = [[_text(it) for it in row] for row in sheet.to_python(skip_empty_area=False)]
            extra = extras.get(about.name) or _Extras()
            _fill(cells, extra.formulas, size)
            rows = [(number, row) for number, row in enumerate(cells, 1) if any(row)]
            room -= sum(len(cell) + 1 for _, row in rows for cell in row)
            merged = extra.merged or sheet.merged_cell_ranges or []
            covered = list(islice(_covered(merged, cells, size), request["covered"] + 1))
            if len(covered) > request["covered"]:
                return {"failure": "merged"}
        if room < 0:
            return {"failure": "text"}
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(
            {"name": about.name, "hidden": hidden, "end": end, "rows": rows, "covered": covered}
        )
    return {"names": [it.name for it in listed], "sheets": sheets}


def _text(value: object) -> str:
    # Whole numbers arrive as floats.
    return f"{value:.15g}" if isinstance(value, float) else str(value).replace("\r", "")


def _fill(cells: list[list[str]], texts: dict[Place, str], size: Place) -> None:
    for (row, column), text in texts.items():
        if row < size[0] and column < size[1]:
            cells += ([] for _ in range(row + 1 - len(cells)))
            cells[row] += [""] * (column + 1 - len(cells[row]))
            cells[row][column] = cells[row][column] or text


def _covered(
    merged: list[tuple[Place, Place]], cells: list[list[str]], size: Place
) -> Iterator[tuple[int, int, int, int]]:
    """The row number and column of each empty place under a merged cell, and of that cell."""

    def is_filled(row: int, column: int) -> bool:
        return row < len(cells) and column < len(cells[row]) and bool(cells[row][column])

    for (top, left), (bottom, right) in merged:
        if is_filled(top, left):
            rows, columns = (
                range(top, min(bottom + 1, size[0])),
                range(left, min(right + 1, size[1])),
            )
            for row, column in product(rows, columns):
                if not is_filled(row, column):
                    yield row + 1, column, top + 1, left


def _extras(data: bytes) -> dict[str, _Extras]:
    """By the sheet's name. An .xls file has none that can be had."""
    if not data.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            with archive.open("content.xml") as content:
                return dict(_ods_extras(content))
        return dict(_xlsx_extras(archive)) if "xl/workbook.xml" in archive.namelist() else {}


def _xlsx_extras(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Extras]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {it.get("Id"): posixpath.join("/xl", it.get("Target", ""))[1:] for it in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        xml = archive.read(parts[link]) if parts.get(link) in archive.namelist() else b""
        if _FORMULA_OR_ERROR.search(xml):  # most sheets have neither, and need no second parse
            yield sheet.get("name", ""), _Extras(formulas=dict(_xlsx_formulas(xml)))


def _xlsx_formulas(xml: bytes) -> Iterator[tuple[Place, str]]:
    for _, row in iterparse(io.BytesIO(xml)):
        if row.tag.rpartition("}")[2] != "row":
            continue
        for cell in row:
            kind, formula, value = cell.get("t"), cell.find("{*}f"), cell.findtext("{*}v")
            # A formula of the kind "str" may give an empty text on purpose.
            is_unsaved = formula is not None and not value and kind not in ("str", "inlineStr")
            name = re.fullmatch(r"([A-Z]{1,3})(\d{1,9})", cell.get("r", ""))
            if name and (kind == "e" or is_unsaved):
                column = sum((ord(it) - 64) * 26**place for place, it in enumerate(name[1][::-1]))
                yield (int(name[2]) - 1, column - 1), value or f"={cell.findtext('{*}f')}"
        row.clear()


def _ods_extras(content: IO[bytes]) -> Iterator[tuple[str, _Extras]]:
    def number(element: Element, of: str) -> int:
        return int(element.get(f"{_TABLE}number-{of}", 1))

    extras, row = _Extras(), 0
    for _, element in iterparse(content):
        if element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), extras
            extras, row = _Extras(), 0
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
            row += number(element, "rows-repeated")
            element.clear()


def main() -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_AS, _MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(OSError, ValueError):
                resource.setrlimit(limit, (most, most))
    try:
        found = unpack(sys.stdin.buffer.read(), json.loads(sys.argv[1]))
    except ImportError:
        found = {"failure": "library"}
    except Exception as error:  # calamine has a class for each kind of damage
        found = {"failure": "password" if "password" in str(error).lower() else "damaged"}
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main()
