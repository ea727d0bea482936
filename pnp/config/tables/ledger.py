"""Keeps the rule of tables: a cell that could bear on the mix is used, or is named in a message."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.messages import Message, Wording, msg, series
from pnp.base.strings import quoted
from pnp.base.typed import tidy
from pnp.config.tables.headings import read_heading
from pnp.config.tables.spelling import Spelling, has_digit, is_count, says_times
from pnp.text.tables.delimited import DELIMITERS
from pnp.text.tables.sheet import Cell, Row, Sheet, headed

_ABOVE_THE_TABLE = Wording(
    "above the table, {cells} {count:is|are} not used", "Put every tile and count under the header."
)
_COMMENTED_ROW = Wording(
    "a row that starts with '#' is not counted: {cells}", "Remove the '#', or give it a count of 0."
)
_TOTAL_NOT_A_NUMBER = Wording(
    "this total is no number, so it is not checked: {text:quoted}",
    "Write it in digits, or empty the cell.",
)
_WRONG_TOTAL = Wording(
    "this total says {stated:,}, but {tiles:# tile|# tiles} were read",
    "Hold the rows against the box, or correct the total.",
)
_UNUSED_TILES = Wording(
    "{column} is not used, but holds tiles: {cells}",
    "To count them, head them 'tile', and put a 'count' beside.",
)
_UNUSED_COLUMN = Wording(
    "{column} is not used, but holds {cells}",
    "If it changes the mix, work it into the counts. If not, head it 'note'.",
)
_NO_COUNT_COLUMN = Wording(
    "there is no 'count' column, so each row is one tile, and {column} is not used",
    "If it holds the counts, head it 'count'. If not, add a 'count' column.",
)
_RUNS_ON = Wording(
    "this cell runs on to line {last}, and the tiles in it are not counted",
    "If those are rows, remove the quote that it starts with.",
)

_DATE = re.compile(r"\d{1,4}([-./])\d\d?\1\d{1,4}(?:[ T][\d:.]+)?")
# What may say how many without a digit: a tick, a tally, a word.
_HOW_MANY = re.compile(
    r"[x✓✔✗✘|/i●•*]+|[ivx]+|y|n|yes|no|true|false|ja|nein|oui|non|да|нет|是|否|none|missing|lost"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice)(?: \w+)?"
    r"|[一二两三四五六七八九十正]+[张个块]?",
    re.IGNORECASE,
)
_SURELY_SERIAL = 8  # so many numbers in a run are no counts


class Part(NamedTuple):
    """A stretch of a sheet that one row of headings rules."""

    header: Row
    is_counted: bool


class Ledger:
    def __init__(self, sheet: Sheet, spelling: Spelling) -> None:
        self._sheet = sheet
        self._spelling = spelling
        self._used: defaultdict[Row, set[int]] = defaultdict(set)
        self._totals: list[tuple[Cell, int | None, set[int], bool]] = []
        self._comments: list[Cell] = []
        self._captions: set[Row] = set()

    def use(self, row: Row, columns: Iterable[int]) -> None:
        self._used[row].update(columns)

    def total(
        self, cell: Cell, stated: int | None, sums: Iterable[int], may_be_all: bool = True
    ) -> None:
        """A total that the user has worked out. It must be one of `sums`, or that of all tiles."""
        self._totals.append((cell, stated, set(sums), may_be_all))

    def comment(self, row: Row, columns: Iterable[int]) -> None:
        """A row that starts with `#`."""
        self.use(row, columns)
        self._comments.append(Cell(row, 0))

    def caption(self, row: Row) -> None:
        self._captions.add(row)

    def close(self, parts: Sequence[Part], tiles: int) -> tuple[list[Problem], list[str]]:
        """Warnings, and the names of all that was not used."""
        warnings = list(self._wrong_totals(tiles))
        titles, columns = self._unused(parts)
        is_counted = all(part.is_counted for part in parts)
        if loose := [it for it in titles if self._bears_as_title(it.text, is_counted)]:
            message = _ABOVE_THE_TABLE(cells=named_cells(loose), count=len(loose))
            warnings.append(loose[0].problem(message))
        if hidden := [it for it in self._comments if self._hides_a_tile(it.row)]:
            warnings.append(hidden[0].problem(_COMMENTED_ROW(cells=named_cells(hidden))))
        for (part, column), cells in columns.items():
            if len(warnings) < limits.PROBLEMS:
                warnings += self._doubts(Cell(part.header, column), cells, part.is_counted)
        rows = sorted({cell.row.number for cell in (*titles, *self._comments)})
        names: list[str] = (
            [msg("{count:row|rows} {rows:some}", count=len(rows), rows=rows)] if rows else []
        )
        names += dict.fromkeys(headed(Cell(part.header, column)) for part, column in columns)
        return warnings[: limits.PROBLEMS], names

    def _unused(
        self, parts: Sequence[Part]
    ) -> tuple[list[Cell], dict[tuple[Part, int], list[Cell]]]:
        """The cells of titles, and the others by their header and column."""
        starts = {part.header: part for part in parts}
        titles, columns, part = [], defaultdict(list), None
        for row in self._sheet.rows:
            part, used = starts.get(row, part), self._used[row]
            for column, text in enumerate(row.cells):
                if not text or column in used:
                    continue
                if part is None or row in self._captions:
                    titles.append(Cell(row, column))
                elif row is not part.header or is_count(text) or self._spelling.is_plain_tile(text):
                    columns[part, min(column, limits.TABLE_COLUMNS)].append(Cell(row, column))
        return titles, columns

    def _wrong_totals(self, tiles: int) -> Iterator[Problem]:
        for cell, stated, sums, may_be_all in self._totals:
            if stated is None:
                yield cell.problem(_TOTAL_NOT_A_NUMBER(text=cell.text))
            elif stated not in sums and not (may_be_all and stated == tiles):
                found = min(sums, key=lambda it: abs(it - stated))
                yield cell.problem(_WRONG_TOTAL(stated=stated, tiles=found))

    def _bears_as_title(self, text: str, is_counted: bool) -> bool:
        return (
            self._spelling.mentions_a_tile(text)
            or says_times(text)
            or (is_count(text) and not is_counted)
        )

    def _hides_a_tile(self, row: Row) -> bool:
        texts = [text.removeprefix("#").strip() for text in row.cells]
        return any(map(self._spelling.is_tile, texts)) or any(map(is_count, texts))

    def _doubts(self, heading: Cell, cells: list[Cell], is_counted: bool) -> Iterator[Problem]:
        for cell in cells:
            if self._swallows_rows(cell.text):
                last = cell.row.number + cell.text.count("\n")
                yield cell.problem(_RUNS_ON(last=last))
        named = read_heading(heading.text)
        kind = named.kind if named else None
        tiles = [it for it in cells if self._spelling.is_plain_tile(it.text)]
        if kind == "note" and is_counted:
            doubtful = [it for it in cells if says_times(it.text)]
        elif _are_serial(cells, 2 if is_counted else _SURELY_SERIAL):
            doubtful = []
        else:
            doubtful = [it for it in cells if kind == "count" or _may_say_how_many(it.text)]
        column = headed(heading)
        if tiles:
            fix = msg("To count them, put a 'count' beside.") if kind == "tile" else None
            yield tiles[0].problem(_UNUSED_TILES(column=column, cells=named_cells(tiles), fix=fix))
        elif doubtful:
            wording = _UNUSED_COLUMN if is_counted else _NO_COUNT_COLUMN
            yield doubtful[0].problem(wording(column=column, cells=named_cells(doubtful)))

    def _swallows_rows(self, text: str) -> bool:
        later = [it.strip() for it in re.split(f"[\n{DELIMITERS}]", text.partition("\n")[2])]
        spelling = self._spelling
        return any(map(spelling.is_tile, later)) or sum(map(spelling.is_half, later)) > 1


def _may_say_how_many(text: str) -> bool:
    typed = tidy(text)
    return bool(_HOW_MANY.fullmatch(typed)) or (has_digit(typed) and not _DATE.fullmatch(typed))


def _are_serial(cells: list[Cell], fewest: int) -> bool:
    texts = [cell.text for cell in cells]
    return len(texts) >= fewest and texts == [str(it) for it in range(1, len(texts) + 1)]


def named_cells(cells: Sequence[Cell]) -> Message:
    return series((f"{quoted(cell.text)} ({cell.name})" for cell in cells), "some")
