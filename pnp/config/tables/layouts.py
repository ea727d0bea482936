"""Finds the lists or matrices of tiles on a sheet."""

from collections.abc import Sequence

from pnp.base.errors import Problem
from pnp.base.messages import msg
from pnp.config.tables.header import Columns, lists_under
from pnp.config.tables.matrix import Axes, matrices_under
from pnp.config.tables.spelling import Spelling
from pnp.text.tables.sheet import Cell, Row, Sheet

Layout = Columns | Axes


def layouts_of(sheet: Sheet, spelling: Spelling) -> Sequence[Layout]:
    """Those that the cells bear out. Failing that the likeliest header, to show its mistakes."""
    proven, unproven = _lists(sheet, spelling)
    likeliest = sorted(unproven, key=lambda it: -len(it.at))[:1]
    return proven or _matrices(sheet, spelling) or likeliest


def _lists(sheet: Sheet, spelling: Spelling) -> tuple[list[Columns], list[Columns]]:
    proven: list[Columns] = []
    unproven: list[Columns] = []
    running: list[Columns] = []
    for index in range(len(sheet.rows)):
        lists = lists_under(sheet.rows, index, spelling)
        if lists and _is_title(sheet.rows, index, spelling):
            continue
        for new in [it for it in lists if all(_may_join(it, old, spelling) for old in running)]:
            (proven if new.is_borne_out else unproven).append(new)
            if new.is_borne_out:
                running = [it for it in running if set(it.span).isdisjoint(new.span)] + [new]
    return proven, unproven


def _is_title(rows: Sequence[Row], index: int, spelling: Spelling) -> bool:
    """`Tiles`, alone above the real header."""
    if not rows[index].lone_cell or index + 1 == len(rows):
        return False
    if matrices_under(rows, index + 1, spelling):
        return not any(map(spelling.is_tile, rows[index + 1].cells))
    return any(it.is_borne_out and len(it.at) > 1 for it in lists_under(rows, index + 1, spelling))


def _may_join(new: Columns, running: Columns, spelling: Spelling) -> bool:
    """Whether a list that starts lower down is one. What it leaves unread, the ledger names."""
    is_beside = set(running.span).isdisjoint(new.span)
    if running.has_tile_in(new.header, spelling):
        # A note such as "card" beside a tile is no heading.
        return is_beside and new.has_counted_tile and running.has("count")
    # Counts beside a list of single tiles are most often a summary of it.
    return running.has("count") or not is_beside


def _matrices(sheet: Sheet, spelling: Spelling) -> list[Axes]:
    rows = sheet.rows
    return [axes for index in range(len(rows)) for axes in matrices_under(rows, index, spelling)]


def unread_matrices(sheet: Sheet, layouts: Sequence[Layout], spelling: Spelling) -> list[Problem]:
    """A matrix beside a list is most often a summary of it, and would count each tile twice."""
    lists = [it for it in layouts if isinstance(it, Columns)]
    return [
        Cell(axes.header, axes.top[0]).problem(
            msg(
                "this matrix is not read, since the sheet also has a list of tiles",
                "If it holds more, add them to the list.",
            )
        )
        for axes in (_matrices(sheet, spelling) if lists else ())
        if not any(axes.side in it.span and it.header.number <= axes.header.number for it in lists)
    ][:1]
