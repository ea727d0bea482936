"""A table with one kind of tile in each row."""

from dataclasses import replace
from functools import partial

from pnp.base.errors import PnpError
from pnp.base.messages import Wording, msg, sentences, series
from pnp.base.typed import tidy
from pnp.config.tables.block import Block, Reading
from pnp.config.tables.header import Columns
from pnp.config.tables.headings import is_shape_heading, is_total, read_heading, stated_total
from pnp.config.tables.ledger import named_cells
from pnp.config.tables.spelling import (
    NOTHING,
    ONLY_TWO_SQUARES,
    attempted,
    has_digit,
    read_all_barns,
    read_barns,
    read_count,
)
from pnp.model import Face, Tile, faces_of, shape_of, usual_turn
from pnp.model.shapes import SHAPE_NAMES, SHAPES
from pnp.model.tiles import TileSquare
from pnp.text.tables.delimited import DITTO
from pnp.text.tables.sheet import Cell, Row, headed

_TILE_ABOVE_HEADER = Wording(
    "this tile stands above the header", "Move row {row}, which names the columns, above the tiles."
)
_EMPTY_COUNT = Wording("an empty count is read as 1: {cells:some}", "Write 1, or 0 for none.")
_MERGED_COUNT = Wording(
    "a merged count is read for each of its rows: {cells}",
    "Split the cell, and give each row its own count.",
)
_COLUMNS_DISAGREE = Wording(
    "the tile is read as it is written, which does not agree with {cells}",
    "Make them agree, or empty one.",
)
_TILE_DISAGREES = msg(
    "this tile is not the one in the crop and barn columns", "Make them agree, or empty one."
)

_DITTOS = (DITTO, '"', "''", "“", "”", "„", '-"-', "ditto", "同上")
_HOLDS = {
    "tile": msg("the tile"),
    "count": msg("the count"),
    "crop1": msg("the first crop"),
    "barns1": msg("the first half's symbols"),
    "crop2": msg("the second crop"),
    "barns2": msg("the second half's symbols"),
    "barns": msg("the symbols"),
}
_NAMING = ("tile", "crop1", "crop2")
_HALVES = {"crop1", "barns1", "crop2", "barns2"}

Cells = dict[str, Cell]  # of one row, by part


class TileList(Block):
    def __init__(self, columns: Columns, reading: Reading) -> None:
        super().__init__(columns.header, columns.span, reading)
        self.is_counted = columns.has("count")
        self._columns = columns
        self._above: Cells = {}
        self._subtotal_at = 0
        self._uncounted: list[Cell] = []
        self._shared: list[Cell] = []
        self._overruled: list[Cell] = []
        near = range(max(0, self.span.start - 1), self.span.stop + 1)
        self._shape_columns = [it for it in near if is_shape_heading(self.header.text(it))]
        reading.ledger.use(self.header, columns.at.values())

    def layout(self) -> str:
        at = sorted(self._columns.at.items(), key=lambda item: item[1])
        parts = [
            msg("{part} in {column}", part=_HOLDS[part], column=headed(Cell(self.header, column)))
            for part, column in at
        ]
        return series(parts if self.is_counted else [*parts, msg("no count column")])

    def check_title(self, row: Row) -> None:
        """Sorting a sheet can move its header below some tiles, which must not be lost."""
        tile, first, second = (row.text(self._columns.at.get(part)) for part in _NAMING)
        text, spelling = tile or f"{first}-{second}", self._reading.spelling
        # Releases read tables with a larger tile for a title. The ledger warns of those.
        if spelling.is_plain_tile(text) and len(spelling.tile(text)) == 2:
            raise Cell(row, self.span.start).error(_TILE_ABOVE_HEADER(row=self.header.number))

    def add(self, row: Row) -> None:
        cells = {part: Cell(row, column) for part, column in self._columns.at.items()}
        ledger = self._reading.ledger
        if self.span.start == 0 and row.text(0).startswith("# "):
            ledger.comment(row, self.span)
            return
        if not any(cell.text for cell in cells.values()) or self._is_total(row, cells):
            return
        ledger.use(row, self._columns.at.values())
        if self._repeats_header(cells):
            return
        cells = {part: self._meant(part, cell) for part, cell in cells.items()}
        self._above = cells
        count = self._reading.log.attempt(self._count, cells)
        try:
            tile = usual_turn(self._tile(cells))
        except PnpError as error:
            if row.lone_cell and self.span.start == 0 and len(cells) > 1:
                remark = msg("If it is a title or a remark, start it with '# '.")
                problems = (replace(it, fix=sentences(it.fix, remark)) for it in error.problems)
                raise PnpError(*problems) from None
            raise
        self._check_shape(row, tile)
        self._take(tile, count or 0, Cell(row, self.span.start))

    def finish(self) -> None:
        warn = self._reading.log.warn
        if cells := self._uncounted:
            warn(cells[0].problem(_EMPTY_COUNT(cells=[cell.name for cell in cells])))
        if cells := list(dict.fromkeys(self._shared)):
            named = series((cell.name for cell in cells), "some")
            warn(cells[0].problem(_MERGED_COUNT(cells=named)))
        if cells := self._overruled:
            warn(cells[0].problem(_COLUMNS_DISAGREE(cells=named_cells(cells))))

    def _repeats_header(self, cells: Cells) -> bool:
        named = {part: read_heading(cell.text) for part, cell in cells.items()}
        return all(it and it.kind == part.rstrip("12") for part, it in named.items())

    def _is_total(self, row: Row, cells: Cells) -> bool:
        naming = [cells[part] for part in _NAMING if part in cells and cells[part].text]
        beside = [Cell(row, column) for column in range(self.span.stop + 1)]
        labels = [cell for cell in naming or beside if is_total(cell.text)]
        is_bare_sum = (
            not naming
            and len(self._rows) > 1
            and "count" in cells
            and cells["count"].text == str(self.tiles)
        )
        if not labels and not is_bare_sum:
            return False
        ledger, mix = self._reading.ledger, self._reading.mix
        sums_beside = (cell for cell in cells.values() if cell.text.isdecimal())
        ledger.use(row, (cell.column for cell in (*labels, *sums_beside)))
        sums = self.tiles, self.tiles - self._subtotal_at, mix.total
        for cell in labels:
            if (stated := stated_total(cell.text)) is not None:
                ledger.total(cell, stated, sums)
        if "count" in cells and (cell := cells["count"]).text:
            ledger.use(row, [cell.column])
            ledger.total(cell, attempted(read_count, cell.text), sums)
        self._subtotal_at = self.tiles
        return True

    def _meant(self, part: str, cell: Cell) -> Cell:
        """The cell that a ditto mark stands for, or the merged one that is seen in its place."""
        shown = cell.shown
        if shown != cell and shown.column in self._columns_like(part):
            if part == "count":
                self._shared.append(shown)
            cell = shown
        return self._above.get(part, cell) if cell.text.lower() in _DITTOS else cell

    def _columns_like(self, part: str) -> list[int]:
        kind = part.rstrip("12")
        return [column for it, column in self._columns.at.items() if it.rstrip("12") == kind]

    def _count(self, cells: Cells) -> int:
        named = (
            attempted(self._reading.spelling.tiles, cells["tile"].text) if "tile" in cells else None
        )
        cell = cells.get("count")
        if named and named[1] is not None:
            if cell and cell.text:
                raise cell.error(msg("the count is given twice", "Take it out of the tile's cell."))
            return named[1]
        if cell is None:
            return 1
        if not cell.text:
            self._uncounted.append(cell)
            return 1
        row = cell.row
        if len(row.cells) > len(self.header.cells) and row.text(cell.column + 1).isdigit():
            raise cell.error(
                msg(
                    "this row has more cells than the header; a comma may have split the count",
                    "Write the count as a whole number, in digits only.",
                )
            )
        return cell.parse(read_count)

    def _tile(self, cells: Cells) -> Tile:
        """Turned as it is written."""
        columns, spelling = self._columns, self._reading.spelling
        named = "tile" in cells and cells["tile"].text
        has_crops = columns.has("crop1", "crop2") and (cells["crop1"].text or cells["crop2"].text)
        if not columns.has("tile") or (has_crops and not named):
            return self._halves(cells)
        text, _ = cells["tile"].parse(spelling.tiles, msg("a tile such as A2-B1"))
        tile = spelling.tile(text)
        if len(tile) > 2:
            for part in cells.keys() & _HALVES:
                if tidy(cells[part].text) not in ("", *NOTHING):
                    raise cells["tile"].error(ONLY_TWO_SQUARES)
            cells = {part: cell for part, cell in cells.items() if part not in _HALVES}
        elif has_crops and columns.has("barns1", "barns2"):
            if usual_turn(tile) != usual_turn(self._halves(cells)):
                raise cells["tile"].error(_TILE_DISAGREES)
            return tile
        for part in ("crop1", "crop2"):
            if part in cells and cells[part].text:
                half = attempted(spelling.half, cells[part].text)
                if half not in (*faces_of(tile), *(Face(it.crop, 0) for it in tile)):
                    self._overruled.append(cells[part])
        return self._with_barns(tile, has_digit(text), cells)

    def _halves(self, cells: Cells) -> Tile:
        read = self._reading.spelling.half
        halves = (cells[part].parse(read, msg("a crop")) for part in ("crop1", "crop2"))
        tile = tuple(TileSquare(*half, 0, column) for column, half in enumerate(halves))
        return self._with_barns(tile, any(half.barns for half in tile), cells)

    def _with_barns(self, tile: Tile, is_whole: bool, cells: Cells) -> Tile:
        """The barn columns give the symbols of a bare tile. With a whole one they must agree."""
        barns, read_all = [it.barns for it in tile], partial(read_all_barns, squares=len(tile))
        both = cells.get("barns")
        if both and both.text and attempted(read_barns, both.text) != sum(barns):
            if not is_whole:
                barns = both.parse(read_all)
            elif attempted(read_all, both.text) != barns:
                self._overruled.append(both)
        for side, cell in enumerate((cells.get("barns1"), cells.get("barns2"))):
            if cell and cell.text and not is_whole:
                barns[side] = cell.parse(read_barns)
            elif cell and cell.text and attempted(read_barns, cell.text) != barns[side]:
                self._overruled.append(cell)
        return tuple(square._replace(barns=it) for square, it in zip(tile, barns, strict=True))

    def _check_shape(self, row: Row, tile: Tile) -> None:
        """`A-B-C` is an I, even if a column beside it says L."""
        name = SHAPE_NAMES.get(shape_of(tile), "")
        for column in self._shape_columns:
            said = tidy(row.text(column)).upper()
            if said in SHAPES and not name.startswith(said):
                self._overruled.append(Cell(row, column))
            if said in SHAPES:
                self._reading.ledger.use(row, [column])
