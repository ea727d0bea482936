"""Reads and writes the large tiles as CSV."""

import csv
import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from pnp import limits
from pnp.config.keys import BARNS, GROUP_KEYS
from pnp.config.mix import Mix, read_large
from pnp.config.nodes import Node, Report
from pnp.config.report import key_name
from pnp.config.source import Source
from pnp.errors import PnpError
from pnp.model import Half, Tile, TileSet, make_tile
from pnp.notation import NotationError, quoted, read_crop, tidy

COLUMNS = ("tile", "count", "crop1", "barns1", "crop2", "barns2")

_OTHER_NAMES = {"tiles": "tile", "barn1": "barns1", "barn2": "barns2"} | dict.fromkeys(
    ("counts", "quantity", "qty", "copies", "amount", "数量"), "count"
)
_DELIMITERS = ",;\t|，；"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_TOTALS = ("total", "totals", "sum", "grandtotal", "合计", "总计")
_TITLE_ROWS = 100
_LONGEST_HEADING = 40
_HEADER_FIX = "Start the table with 'tile,count' or 'crop1,barns1,crop2,barns2,count'."


def tiles_csv(tile_set: TileSet) -> str:
    # A name such as A2-B1 starts with a letter, so it is neither a formula nor a date.
    rows = (f"{tile},{count}\n" for tile, count in tile_set.mix()["large"].items())
    return "tile,count\n" + "".join(rows)


@dataclass(slots=True)
class _Row:
    cells: list[str]
    source: Source
    line: int

    def text(self, index: int | None) -> str:
        return self.cells[index].strip() if index is not None and index < len(self.cells) else ""

    def node(self, index: int) -> Node:
        typed, start = self.source.lines[self.line - 1], 0
        for cell in self.cells[:index]:
            start = max(typed.find(cell, start), start) + len(cell) + 1
        text = self.text(index)
        start = min(max(typed.find(text, start), start), len(typed))
        return Node(text, self.source, self.line, start + 1, style='"')


def add_csv(path: Path, letters: Sequence[str], mix: Mix, report: Report) -> None:
    source = report.open(path)
    # A spreadsheet may export thousands of empty rows below the table.
    source.text = source.text.rstrip(f"{_DELIMITERS} \n")
    if len(source.lines) > limits.CSV_ROWS:
        fix = f"The limit is {limits.CSV_ROWS:,}. Use a count instead of repeating a tile."
        raise PnpError(source.problem("the file has too many rows", fix, limits.CSV_ROWS + 1))
    header, delimiter = _find_header(source)
    table = _Table(header, letters, mix, report)
    for row in _rows(source, delimiter):
        report.attempt(table.check_title if row.line < header.line else table.add, row)
        if mix.is_too_large:
            break


def _rows(source: Source, delimiter: str) -> Iterator[_Row]:
    """The rows that hold anything."""
    # The added quote ends a cell whose own quote was never closed, which would swallow the rest.
    lines = (f"{line}\n" for line in [*source.lines, '"'])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if line > len(source.lines):
                return
            if reader.line_num > len(source.lines):
                message = "a quote in this row is never closed"
                raise PnpError(source.problem(message, "Close the quote, or remove it.", line))
            if "".join(cells).strip():
                yield _Row(cells, source, line)
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"this row is not valid CSV ({error})"
        raise PnpError(source.problem(message, "Check its quotes.", line)) from None


def _column_name(cell: str) -> str:
    name = key_name(cell[:_LONGEST_HEADING])
    return _OTHER_NAMES.get(name, name)


def _find_header(source: Source) -> tuple[_Row, str]:
    """The row that names the most columns, and the delimiter under which it does."""
    stated = _SEP_LINE.fullmatch(source.lines[0])
    best, best_score = None, (0, 0)
    failure = None
    for delimiter in stated[1] if stated and stated[1] != '"' else _DELIMITERS:
        try:
            for row in islice(_rows(source, delimiter), _TITLE_ROWS):
                names = {_column_name(cell) for cell in row.cells[: limits.CSV_COLUMNS]}
                score = len(names & set(COLUMNS)), sum(map(bool, names))
                if names & {"tile", "crop1", "crop2"} and score > best_score:
                    best, best_score = (row, delimiter), score
                elif best and best[1] == delimiter and any(map(_looks_like_data, row.cells[:9])):
                    break
        except PnpError as error:
            failure = failure or error
    if not best:
        raise failure or PnpError(source.problem("no row names the columns", _HEADER_FIX, 1))
    return best


def _looks_like_data(cell: str) -> bool:
    return re.fullmatch(r"\w\d?\W?(\w\d?)?", cell.strip()) is not None


class _Table:
    def __init__(self, header: _Row, letters: Sequence[str], mix: Mix, report: Report) -> None:
        self._header = header
        self._letters = letters
        self._mix = mix
        self._report = report
        self._columns: dict[str, int] = {}
        self._extras: list[int] = []
        self._warned: set[str] = set()
        self._name_columns()

    def _name_columns(self) -> None:
        header = self._header
        if any(map(str.strip, header.cells[limits.CSV_COLUMNS :])):
            fix = f"The limit is {limits.CSV_COLUMNS}."
            raise header.node(0).error("the table has too many columns", fix)
        cells = header.cells[: limits.CSV_COLUMNS]
        spelt_out = {key_name(cell) for cell in cells}
        for index, cell in enumerate(cells):
            name = _column_name(cell)
            if name not in COLUMNS or (name != key_name(cell) and name in spelt_out):
                self._extras.append(index)
            elif self._columns.setdefault(name, index) != index:
                fix = "Rename or remove one of them."
                raise header.node(index).error(f"the column '{name}' is given twice", fix)
        needed = ["count"]
        if "tile" not in self._columns:
            needed += ["crop1", "barns1", "crop2", "barns2"]
        for name in needed:
            if name not in self._columns:
                self._explain_missing(name)

    def _explain_missing(self, name: str) -> None:
        """A misspelt `count` must not pass for an extra column, and so for one of each tile."""
        for index in self._extras:
            cell = self._header.text(index)
            typed = _column_name(cell)
            if typed.startswith(name) or difflib.get_close_matches(typed, [name], 1, 0.75):
                fix = f"Did you mean '{name}'? If not, give it a name less like that."
                raise self._header.node(index).error(f"unknown column {quoted(cell)}", fix)
        if name != "count":
            raise self._header.node(0).error(f"the column '{name}' is missing", _HEADER_FIX)

    def check_title(self, row: _Row) -> None:
        """Sorting a sheet can move its header below some tiles, which must not be lost."""
        tile = self._text(row, "tile") or f"{self._text(row, 'crop1')}-{self._text(row, 'crop2')}"
        try:
            read_large(tile, self._letters)
        except NotationError:
            return
        fix = f"Move line {self._header.line}, which names the columns, above the tiles."
        raise row.node(0).error("this tile stands above the header", fix)

    def add(self, row: _Row) -> None:
        if self._is_aside(row):
            return
        count = self._report.attempt(self._count, row)
        self._mix.add([self._tile(row)], count or 0, row.node(0))

    def _text(self, row: _Row, name: str) -> str:
        return row.text(self._columns.get(name))

    def _is_aside(self, row: _Row) -> bool:
        """A note, a header or a total."""
        cells = {name: self._text(row, name) for name in self._columns}
        is_comment = 0 in self._columns.values() and row.text(0).startswith("# ")
        if is_comment or not any(cells.values()):
            return True
        if all(_column_name(cell) == name for name, cell in cells.items()):
            return True
        labels = [cells.get(name, "") for name in ("tile", "crop1", "crop2")]
        if not any(labels):
            labels = [row.text(index) for index in self._extras]
        return any(key_name(label).rstrip(":") in _TOTALS for label in labels if len(label) > 1)

    def _tile(self, row: _Row) -> Tile:
        columns = self._columns
        by_halves = columns.keys() >= {"crop1", "barns1", "crop2", "barns2"} and (
            "tile" not in columns or self._text(row, "crop1") or self._text(row, "crop2")
        )
        tiles = [make_tile(self._half(row, side) for side in "12")] if by_halves else []
        if self._text(row, "tile") or not tiles:
            read = partial(read_large, letters=self._letters)
            tiles.append(make_tile(row.node(columns["tile"]).parse(read, "a tile such as A2-B1")))
        if tiles[0] != tiles[-1]:
            message = "this tile is not the one in the crop and barn columns"
            raise row.node(columns["tile"]).error(message, "Make them agree, or empty one.")
        return tiles[0]

    def _half(self, row: _Row, side: str) -> Half:
        read = partial(read_crop, letters=self._letters)
        crop = row.node(self._columns[f"crop{side}"]).parse(read, "a crop's letter")
        barns = row.node(self._columns[f"barns{side}"])
        return Half(crop, barns.parse(BARNS.parse) if barns.value else 0)

    def _count(self, row: _Row) -> int:
        index = self._columns.get("count")
        if index is None:
            self._warn_of_numbers(row)
            return 1
        cell = row.node(index)
        if not cell.value:
            self._warn_once(cell, "an empty count is read as 1", "Write 1, or 0 for none.")
            return 1
        spill = row.text(index + 1)
        if len(row.cells) > len(self._header.cells) and spill.isdigit():
            message = "this row has more cells than the header; a comma may have split the count"
            raise cell.error(message, "Write the count as a whole number, in digits only.")
        count: int = cell.parse(GROUP_KEYS["count"].parse)
        return count

    def _warn_of_numbers(self, row: _Row) -> None:
        if self._warned:
            return
        for index in range(min(len(row.cells), limits.CSV_COLUMNS)):
            if index not in self._columns.values() and tidy(row.text(index))[:1].isdigit():
                message = "there is no 'count' column, so each row is one tile"
                fix = "If this column holds the counts, head it 'count'."
                self._warn_once(row.node(index), message, fix)

    def _warn_once(self, cell: Node, message: str, fix: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._report.warn(cell.problem(message, fix))
