"""Packs rectangles onto sheets so that straight cuts from edge to edge free them all.

Each block of equal cells goes in the top left corner of a free space, and what is left of the
space is divided by straight cuts. Several plans are tried, the tidiest first, and a less tidy
one wins only if it saves a sheet.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple, get_args

from pnp.kit.drawing import TOLERANCE, Box

_SCRAP = 20  # a tidy plan leaves narrower strips empty
_MANY_SHEETS = 40  # beyond it, only the thriftiest plans are worth their time

Turn = Literal["never", "to fit more", "lone pieces too"]
Cut = Literal["down", "across", "roomiest"]


class Lot(NamedTuple):
    """Cells of one size."""

    width: float
    height: float
    cells: int
    family: int  # a tidy plan keeps families on separate sheets
    folded: bool  # needs a sheet that is folded
    parts: tuple[int, int] = (1, 1)  # the columns and rows that a cell is cut into

    def fits(self, room: Box) -> bool:
        return any(grid(room, self.width, self.height) + grid(room, self.height, self.width))


class Block(NamedTuple):
    lot: int
    first: Box
    columns: int
    cells: int
    turned: bool
    cut: Cut  # how the space around it is divided

    def boxes(self) -> Iterator[Box]:
        for index in range(self.cells):
            row, column = divmod(index, self.columns)
            yield self.first.moved(column * self.first.width, row * self.first.height)


@dataclass
class Sheet:
    family: int
    folded: bool
    room: Box
    free: list[Box]
    blocks: list[Block] = field(default_factory=list)


class _Plan(NamedTuple):
    turn: Turn
    scraps: bool
    mix: bool
    kept_in_order: int  # so many lots go first as they were given; the rest by falling size
    cut: Cut


def pack(lots: Sequence[Lot], area: Box, folded_area: Box) -> list[Sheet]:
    """The first lot starts on fresh sheets, so that it has the same slots on each of them."""
    first, *others = _plans(len(lots))
    best = _follow(first, lots, area, folded_area, math.inf)
    if len(best) > _MANY_SHEETS:
        others = [it for it in others if it.scraps and it.mix and it.kept_in_order == 1]
    by_area = sum(lot.width * lot.height * lot.cells for lot in lots) / (area.width * area.height)
    for plan in others:
        if len(best) - 1 < by_area:
            break
        best = _follow(plan, lots, area, folded_area, len(best) - 1) or best
    return best


def _plans(lots: int) -> Iterator[_Plan]:
    either = (False, True)
    return map(_Plan._make, product(get_args(Turn), either, either, (lots, 2, 1), get_args(Cut)))


def _follow(
    plan: _Plan, lots: Sequence[Lot], area: Box, folded_area: Box, most: float
) -> list[Sheet]:
    """The sheets of a plan, or none as soon as it needs more than `most`."""
    order = list(range(len(lots)))
    order[plan.kept_in_order :] = sorted(
        order[plan.kept_in_order :], key=lambda index: -lots[index].width * lots[index].height
    )
    sheets: list[Sheet] = []
    for index in order:
        lot = lots[index]
        left = lot.cells
        for sheet in sheets:
            if left and (plan.mix or sheet.family == lot.family) and sheet.folded >= lot.folded:
                left -= _fill(sheet, index, lot, left, plan)
        room = folded_area if lot.folded else area
        fits_upright = grid(room, lot.width, lot.height)[0]
        fresh = plan if fits_upright else plan._replace(turn="to fit more")
        while left:
            if len(sheets) >= most:
                return []
            sheets.append(Sheet(lot.family, lot.folded, room, [room]))
            placed = _fill(sheets[-1], index, lot, left, fresh)
            assert placed, "every lot must fit its room"
            left -= placed
    return sheets


def _fill(sheet: Sheet, index: int, lot: Lot, wanted: int, plan: _Plan) -> int:
    """Places as many of the wanted cells as the sheet has room for, and says how many."""
    left, at, shorter_side = wanted, 0, min(lot.width, lot.height)
    if not plan.scraps:  # keep the lot together, if some space holds it
        sizes = (math.prod(grid(space, lot.width, lot.height)) for space in sheet.free)
        at = next((place for place, size in enumerate(sizes) if size >= wanted), 0)
    while left and at < len(sheet.free):
        space = sheet.free[at]
        if min(space.width, space.height) + TOLERANCE < shorter_side:  # by far the usual case
            at += 1
            continue
        columns, rows, turned, cut = _first_block(space, lot, plan)
        if not columns:
            at += 1
            continue
        width, height = (lot.height, lot.width) if turned else (lot.width, lot.height)
        first = Box(space.x, space.y, width, height)
        block = Block(index, first, min(columns, lot.cells), min(left, columns * rows), turned, cut)
        sheet.blocks.append(block)
        narrowest = TOLERANCE if plan.scraps else min(_SCRAP, width, height) - TOLERANCE
        rest = remainder(space, block)
        sheet.free[at : at + 1] = [it for it in rest if min(it.width, it.height) > narrowest]
        left -= block.cells
    return wanted - left


def grid(space: Box, width: float, height: float) -> tuple[int, int]:
    columns, rows = int(space.width / width + TOLERANCE), int(space.height / height + TOLERANCE)
    return (columns, rows) if columns and rows else (0, 0)


def _first_block(space: Box, lot: Lot, plan: _Plan) -> tuple[int, int, bool, Cut]:
    """Columns, rows, turn and cut of the block that, with a turned one beside it, holds most."""
    columns, rows = grid(space, lot.width, lot.height)
    best = columns, rows, False, plan.cut
    if plan.turn == "never" or lot.width == lot.height:
        return best
    most = columns * rows
    turned_columns, turned_rows = grid(space, lot.height, lot.width)
    if plan.turn == "lone pieces too" and lot.cells == 1 and turned_columns:
        return 1, 1, True, plan.cut
    if most >= lot.cells:
        return best
    for kept in range(columns, 0, -1):
        beside = int((space.width - kept * lot.width) / lot.height + TOLERANCE) * turned_rows
        if kept * rows + beside > most:
            most, best = kept * rows + beside, (kept, rows, False, "down")
    for kept in range(rows, 0, -1):
        below = int((space.height - kept * lot.height) / lot.width + TOLERANCE) * turned_columns
        if kept * columns + below > most:
            most, best = kept * columns + below, (columns, kept, False, "across")
    if turned_columns * turned_rows > most:
        return turned_columns, turned_rows, True, plan.cut
    return best


def remainder(space: Box, block: Block) -> list[Box]:
    """The space around a block, when the first cut runs down its side or across its foot."""
    cell, cut = block.first, block.cut
    full_rows, last_row = divmod(block.cells, block.columns)
    width, height = block.columns * cell.width, (full_rows + bool(last_row)) * cell.height
    beside = Box(space.x + width, space.y, space.width - width, space.height)
    below = Box(space.x, space.y + height, space.width, space.height - height)
    if cut == "roomiest":
        cut = "down" if beside.width * beside.height > below.width * below.height else "across"
    if cut == "down":
        below = below._replace(width=width)
    else:
        beside = beside._replace(height=full_rows * cell.height)
    if not last_row:
        return [beside, below]
    used = last_row * cell.width
    end_of_row = Box(space.x + used, below.y - cell.height, below.width - used, cell.height)
    return [beside, end_of_row, below]
