"""A script: a workbook on standard input, its cells as JSON on standard output.

`workbook.py` runs it. It imports nothing of pnp, so that it starts at once.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

_MEMORY = 1 << 29  # bytes


def unpack(data: bytes, request: dict[str, Any]) -> dict[str, Any]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    listed = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
    sheets, room = [], request["characters"]
    for about in listed:
        if request["sheet"] and request["sheet"].casefold() != about.name.strip().casefold():
            continue
        sheet = book.get_sheet_by_name(about.name)
        end = sheet.end or (0, 0)
        rows: list[tuple[int, list[str]]] | None = None
        if end[0] < request["rows"] and end[1] < request["columns"]:
            cells = ([_text(it) for it in row] for row in sheet.to_python(skip_empty_area=False))
            rows = [(number, row) for number, row in enumerate(cells, 1) if any(row)]
            room -= sum(len(cell) + 1 for _, row in rows for cell in row)
        if room < 0:
            return {"failure": "text"}
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append({"name": about.name, "hidden": hidden, "end": end, "rows": rows})
    return {"names": [it.name for it in listed], "sheets": sheets}


def _text(value: object) -> str:
    # Whole numbers arrive as floats.
    return f"{value:.15g}" if isinstance(value, float) else str(value).replace("\r", "")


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
