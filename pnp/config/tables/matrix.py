"""A table with one half down the side, the other along the top, and counts where they meet."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from pnp.base import limits
from pnp.base.messages import Wording, msg, series
from pnp.base.typed import tidy
from pnp.config.tables.block import Block, Reading
from pnp.config.tables.headings import is_total
from pnp.config.tables.spelling import NOTHING, Spelling, attempted, has_digit, is_count, read_count
from pnp.model import Face, make_tile
from pnp.text.tables.sheet import Cell, Row, column_name

_COUNTED_ONCE = msg("mirror each other, so each tile is counted once")
_BOTH_SIDES = Wording(
    "both sides of the diagonal are filled in; they {how}",
    "Give each tile's whole count on one side only.",
)
_MERGED_MATRIX_COUNT = Wording(
    "a merged count is read for its first row and column only: {cells}",
    "Split the cell, and give each tile its count.",
)
_MATRIX_WITHOUT_SYMBOLS = msg(
    "this matrix names only crops, so its tiles have no barn symbols",
    "Write halves such as A2 or A0.",
)

_SAMPLE_ROWS = 20
_Entry = tuple[Face, Face, int, Cell]


class Axes(NamedTuple):
    header: Row
    side: int  # the column of the rows' halves
    top: list[int]  # the columns that are headed by a half


def matrices_under(rows: Sequence[Row], index: int, spelling: Spelling) -> list[Axes]:
    header, sample = rows[index], rows[index + 1 : index + 1 + _SAMPLE_ROWS]
    found = []
    for side, corner in enumerate(header.cells[: limits.TABLE_COLUMNS] if sample else ()):
        if not (spelling.is_half(header.text(side + 1)) and spelling.is_half(sample[0].text(side))):
            continue
        headed = takewhile(header.text, range(side + 1, limits.TABLE_COLUMNS))
        top = [column for column in headed if spelling.is_half(header.text(column))]
        inside = (row.text(column) for row in sample for column in top)
        in_a_list = spelling.is_half(corner) or spelling.is_half(sample[0].text(side + 1))
        if not in_a_list and any(map(is_count, inside)):
            found.append(Axes(header, side, top))
    return found


class Matrix(Block):
    def __init__(self, axes: Axes, reading: Reading) -> None:
        super().__init__(axes.header, range(axes.side, axes.top[-1] + 1), reading)
        self._side = axes.side
        self._top = {it: Cell(self.header, it).parse(reading.spelling.half) for it in axes.top}
        after = self.span.stop
        self._total_column = after if is_total(self.header.text(after)) else None
        self._merged: list[Cell] = []
        self._halves: set[Face] = set()
        self._entries: list[_Entry] = []
        self._has_symbols = any(has_digit(self.header.text(column)) for column in axes.top)
        corner = self.header.text(self._side)
        is_label = not (is_count(corner) or reading.spelling.is_tile(corner))
        reading.ledger.use(self.header, [*self._top, *[self._side] * is_label])

    def layout(self) -> str:
        first, last = (column_name(end(self._top)) for end in (min, max))
        return msg(
            "one half in column {side}, the other in row {row}, and their counts in columns "
            "{first} to {last}",
            side=column_name(self._side),
            row=self.header.number,
            first=first,
            last=last,
        )

    def add(self, row: Row) -> None:
        reading, label = self._reading, Cell(row, self._side)
        reading.ledger.use(row, [self._side] if is_total(label.text) else [self._side, *self._top])
        cells = [
            Cell(row, column)
            for column in self._top
            if tidy(row.text(column)) not in ("", *NOTHING)
        ]
        if is_total(label.text):
            for cell in cells:
                own = [it for it in self._entries if it[3].column == cell.column]
                self._total(cell, own, may_be_all=len(cells) == 1)
            self._total(Cell(row, self._total_column or self._side), self._entries, may_be_all=True)
        elif label.text or cells:
            half = label.shown.parse(reading.spelling.half, msg("a half such as A2"))
            self._halves.add(half)
            self._has_symbols |= has_digit(label.text)
            counts = [(reading.log.attempt(cell.parse, read_count), cell) for cell in cells]
            own = [(half, self._top[cell.column], count, cell) for count, cell in counts if count]
            self._entries += own
            self._total(Cell(row, self._total_column or self._side), own, may_be_all=False)
            places = (Cell(row, column) for column in self._top)
            self._merged += (
                it.shown for it in places if it.shown != it and is_count(it.shown.text)
            )

    def finish(self) -> None:
        """`A2` with `B1` and `B1` with `A2` are one tile: a matrix may say it once or twice."""
        counts = {(first, second): count for first, second, count, _ in self._entries}
        tops = set(self._top.values())
        paired = [
            it for it in self._entries if it[0] != it[1] and it[1] in self._halves and it[0] in tops
        ]
        twice = [entry for entry in paired if (entry[1], entry[0]) in counts]
        is_mirrored = all(
            counts.get((second, first)) == count for first, second, count, _ in paired
        )
        mirrors = {cell for first, second, _, cell in twice if is_mirrored and first > second}
        for first, second, count, cell in self._entries:
            if cell not in mirrors:
                self._take(make_tile((first, second)), count, cell)
        warn = self._reading.log.warn
        if twice:
            how = _COUNTED_ONCE if is_mirrored else msg("are added up")
            warn(twice[0][3].problem(_BOTH_SIDES(how=how)))
        if self._merged:
            named = series(dict.fromkeys(cell.name for cell in self._merged), "some")
            warn(self._merged[0].problem(_MERGED_MATRIX_COUNT(cells=named)))
        if not self._has_symbols:
            warn(Cell(self.header, min(self._top)).problem(_MATRIX_WITHOUT_SYMBOLS))

    def _total(self, cell: Cell, entries: list[_Entry], may_be_all: bool) -> None:
        if (stated := attempted(read_count, cell.text)) is not None:
            self._reading.ledger.use(cell.row, [cell.column])
            self._reading.ledger.total(
                cell, stated, [sum(entry[2] for entry in entries)], may_be_all
            )
