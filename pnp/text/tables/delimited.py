"""Splits text into cells. Which sign parts them is found by trying each."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.base.messages import Wording, msg
from pnp.text.source import Source
from pnp.text.tables.sheet import Sheet

_TOO_MANY_ROWS = Wording(
    "the file has too many rows", "The limit is {limit:,}. Use a count instead of repeating a tile."
)
_OPEN_QUOTE_IN_ROW = msg("a quote in this row is never closed", "Close the quote, or remove it.")
_NOT_CSV = Wording("this row is not valid CSV ({cause})", "Check its quotes.")

DELIMITERS = ",;\t|，；"
DITTO = "〃"

# How much sense a sheet makes. Of two ways to split it, the one with the higher score is right.
Score = Callable[[Sheet], tuple[int, ...]]

_SEP_LINE = re.compile(r'"?sep=([^"])"?[,;\s]*', re.IGNORECASE)
_QUOTED_REST = re.compile(r'(?:[^"]++|"")*+"')
_QUOTED_START = re.compile(r'\s*"')
_DATA = re.compile(r"x?\d+|\w\d?\W\w\d?|\w\d(\w\d)?")
_TRIAL_ROWS = 150


def text_sheet(source: Source, score: Score) -> Sheet:
    # A spreadsheet may export thousands of empty rows below the table.
    filled = source.text.rstrip(f"{DELIMITERS} \n").count("\n") + 1
    if filled > limits.TABLE_ROWS:
        raise PnpError(
            source.problem(_TOO_MANY_ROWS(limit=limits.TABLE_ROWS), limits.TABLE_ROWS + 1)
        )
    text = "\n".join(source.lines[:filled])
    if stated := _SEP_LINE.fullmatch(source.lines[0]):
        text = text[stated.end() :]
    trials = []
    for delimiter in stated[1] if stated else _delimiters_in(text) or ",":
        head = Sheet(source.path, source)
        with suppress(PnpError):  # raised again below, if this is the right sign
            for number, cells in islice(_rows(text, delimiter, source), _TRIAL_ROWS):
                head.add(number, cells)
        trials += [(points, delimiter, inner) for points, inner in _trials(head, score)]
    _, delimiter, inner = max(trials, key=lambda trial: (trial[0], not trial[2]))
    sheet = Sheet(source.path, source)
    for number, cells in _rows(text, delimiter, source):
        sheet.add(number, cells)
    return _unwrapped(sheet, inner)


def with_rows_unwrapped(sheet: Sheet, score: Score) -> Sheet:
    """CSV that a spreadsheet did not split has each whole row in one cell."""
    head = Sheet(sheet.path, sheet.source, sheet.name, sheet.rows[:_TRIAL_ROWS])
    return _unwrapped(sheet, max(_trials(head, score), key=lambda trial: trial[0])[1])


def _trials(head: Sheet, score: Score) -> list[tuple[tuple[int, ...], str]]:
    lone_cells = "".join(row.lone_cell for row in head.rows)
    return [(score(_unwrapped(head, inner)), inner) for inner in ("", *_delimiters_in(lone_cells))]


def _delimiters_in(text: str) -> list[str]:
    return [delimiter for delimiter in DELIMITERS if delimiter in text]


def _unwrapped(sheet: Sheet, delimiter: str) -> Sheet:
    if not delimiter:
        return sheet
    split = Sheet(sheet.path, sheet.source, sheet.name, doubts=sheet.doubts)
    for row in sheet.rows:
        cells = row.cells
        if row.lone_cell:
            with suppress(csv.Error):
                cells = next(_reader([_with_dittos(row.lone_cell, delimiter)], delimiter))
        split.add(row.number, cells)
    return split


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _rows(text: str, delimiter: str, source: Source) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each with its first line."""
    lines = _with_dittos(text, delimiter).split("\n")
    line = 1
    try:
        # The added quote ends a cell whose own was never closed, which would swallow the rest.
        for cells in _reader((f"{it}\n" for it in [*lines, '"']), delimiter):
            if line > len(lines):
                return
            last = line + sum(cell.count("\n") for cell in cells)
            if last > len(lines):
                raise PnpError(source.problem(_OPEN_QUOTE_IN_ROW, line))
            if "".join(cells).strip():
                yield line, cells
            line = last + 1
    except csv.Error as error:
        raise PnpError(source.problem(_NOT_CSV(cause=error), line)) from None


def _with_dittos(text: str, delimiter: str) -> str:
    """A `"` typed alone in a cell means "as above". To CSV it would open a cell of many rows."""
    sign = re.escape(delimiter)
    opening, cell_end = re.compile(f'(?<![^{sign}\n]) *+"'), re.compile(f" *+(?![^{sign}\n])")
    parts, copied, at = [], 0, 0
    while quote := opening.search(text, at):
        at = quote.end()
        rest = _QUOTED_REST.match(text, at)
        if cell_end.match(text, at) and not (
            rest and cell_end.match(text, rest.end()) and _is_one_cell(text, rest, delimiter)
        ):
            parts += [text[copied : at - 1], DITTO]
            copied = at
        elif rest:
            at = rest.end()
    return "".join([*parts, text[copied:]])


def _is_one_cell(text: str, rest: re.Match[str], delimiter: str) -> bool:
    """Whether what follows a quote is its text, and not the cells up to the next ditto."""
    inside = rest[0][:-1]
    around = text[max(0, rest.start() - 2) : rest.start() - 1] + text[rest.end() : rest.end() + 1]
    cells = [cell.strip() for cell in re.split(f"[\n{re.escape(delimiter)}]", inside)]
    if "\n" not in inside and not around.strip("\n"):  # a whole row in one cell
        return any(cells) or _QUOTED_START.match(text) is not None
    ends_in_ditto = inside.rstrip(" ").endswith(delimiter)
    return any(cells) and not ends_in_ditto and not any(map(_DATA.fullmatch, cells))
