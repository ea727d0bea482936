"""Finds the lists of tiles that a row of headings starts. Several may stand side by side."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.messages import Wording, msg
from pnp.config.tables.headings import (
    EXACT,
    LIKELY,
    USUAL,
    VAGUE,
    Heading,
    counts_things,
    is_total,
    read_heading,
)
from pnp.config.tables.spelling import (
    Spelling,
    attempted,
    has_digit,
    is_count,
    read_count,
    says_times,
)
from pnp.model import usual_turn
from pnp.text.log import key_name
from pnp.text.tables.sheet import Cell, Row

_TWO_COUNT_COLUMNS = msg(
    "the column for the count is given twice", "Keep one, and head the other 'note'."
)
_TOO_MANY_COLUMNS = Wording("the table has too many columns", "The limit is {limit}.")
_UNKNOWN_COLUMN = Wording(
    "unknown column {text:quoted}", "Did you mean '{part}'? If not, give it a name less like that."
)

_TITLE_ROWS = 100
_SAMPLE_ROWS = 20
_RUN = 3
_FEW_ROWS = 6  # in more, real counts repeat
# Beside `tile`, `left` has nothing to add; nor has `pair` beside `crop1`.
_SURER = {
    "crop": (Heading("tile", EXACT), Heading("tile", USUAL)),
    "tile": (Heading("crop", EXACT, 1),),
}


@dataclass(eq=False)
class Columns:
    """Where one list has its parts: tile, count, crop1, barns1, crop2, barns2, or both barns."""

    header: Row
    at: dict[str, int] = field(default_factory=dict)
    is_borne_out: bool = False  # tiles do stand below
    has_counted_tile: bool = False  # and one of them has a count
    flaw: Problem | None = None

    @property
    def span(self) -> range:
        return range(min(self.at.values()), max(self.at.values()) + 1)

    def has(self, *parts: str) -> bool:
        return all(part in self.at for part in parts)

    def has_tile_in(self, row: Row, spelling: Spelling) -> bool:
        tile, *halves = (row.text(self.at.get(part)) for part in ("tile", "crop1", "crop2"))
        return spelling.is_tile(tile) or all(map(spelling.is_half, halves))


def may_be_header(row: Row) -> bool:
    found = map(read_heading, filter(None, row.cells[: limits.TABLE_COLUMNS]))
    return any(it and it.kind in ("tile", "crop", "count") and it.doubt < VAGUE for it in found)


def lists_under(rows: Sequence[Row], index: int, spelling: Spelling) -> list[Columns]:
    if not may_be_header(rows[index]):
        return []
    sample = []
    for row in rows[index + 1 : index + 1 + _SAMPLE_ROWS]:
        sample.append(row)
        if may_be_header(row) and not _has_a_tile(row, spelling):
            break
    below = (row for row in sample if not may_be_header(row) or _has_a_tile(row, spelling))
    if index > _TITLE_ROWS and not any(below):  # nothing to read, and too low to be the header
        return []
    return _Header(rows[index], sample, spelling).lists()


def _has_a_tile(row: Row, spelling: Spelling) -> bool:
    return any(map(spelling.is_tile, row.cells[: limits.TABLE_COLUMNS]))


def _between(column: int, span: range) -> list[int]:
    return [*range(span.stop, column), *range(column + 1, span.start)]


class _Header:
    def __init__(self, row: Row, sample: list[Row], spelling: Spelling) -> None:
        self._row = row
        self._sample = sample
        self._spelling = spelling
        self._width = min(max(len(it.cells) for it in (row, *sample)), limits.TABLE_COLUMNS)
        found = {column: self._heading(column) for column in range(self._width)}
        self._headings = {column: heading for column, heading in found.items() if heading}

    def lists(self) -> list[Columns]:
        counts = [column for column, it in self._headings.items() if it.kind == "count"]
        lists = self._headed_lists()
        if any(it.is_borne_out for it in lists):
            lists = [it for it in lists if it.is_borne_out]
        lists += self._unheaded_lists(lists, counts)
        lists.sort(key=lambda it: it.span.start)
        for columns, own in zip(lists, self._shared_out(counts, lists), strict=True):
            self._choose_count(columns, own)
        if any(it.has("count") for it in lists):
            # Beside a counted list, one without counts may well repeat it. The ledger names it.
            lists = [it for it in lists if it.has("count")]
        for columns in lists:
            columns.flaw = columns.flaw or self._flaw(columns)
            columns.has_counted_tile = any(
                columns.has_tile_in(it, self._spelling)
                and is_count(it.text(columns.at.get("count")))
                for it in self._sample
            )
        return lists

    def _below(self, column: int) -> list[str]:
        rows = (row for row in self._sample if not any(map(is_total, row.cells[: self._width])))
        return [text for row in rows if (text := row.text(column))]

    def _holds(self, column: int, fits: Callable[[str], bool]) -> bool:
        return any(fits(row.text(column)) for row in self._sample)

    def _heading(self, column: int) -> Heading | None:
        """The heading, as far as the cells below bear it out."""
        text, spelling = self._row.text(column), self._spelling
        heading = read_heading(text) if text else None
        if heading is None or heading.kind == "note":
            is_count_column = self._holds(column, says_times) and all(
                map(is_count, self._below(column))
            )
            return Heading("count", VAGUE) if is_count_column and not heading else None
        if (
            heading.kind == "tile"
            and heading.doubt > EXACT
            and not self._holds(column, spelling.is_tile)
        ):
            if heading.side and self._holds(column, spelling.is_half):
                return heading._replace(kind="crop")
            if counts_things(text) and self._holds(column, is_count):
                return Heading("count", VAGUE)
        fits: dict[str, Callable[[str], bool]] = {
            "tile": spelling.is_tile,
            "crop": spelling.is_half,
            "count": is_count,
        }
        is_borne_out = heading.kind == "barns" or self._holds(column, fits[heading.kind])
        return heading if heading.doubt < LIKELY or is_borne_out else None

    def _headed_lists(self) -> list[Columns]:
        lists = [Columns(self._row)]
        for column, heading in self._headings.items():
            if heading.kind == "count" or self._is_outranked(column, heading):
                continue
            sides = [heading.side] if heading.side else [1, 2]
            parts = ["tile"] if heading.kind == "tile" else [f"{heading.kind}{it}" for it in sides]
            if lists[-1].has(*parts):
                lists.append(Columns(self._row))
            lists[-1].at[next(part for part in parts if part not in lists[-1].at)] = column
        for columns in lists:
            at, spelling = columns.at, self._spelling
            if "barns1" in at and "barns2" not in at and not self._headings[at["barns1"]].side:
                at["barns"] = at.pop("barns1")
            crops = [at["crop1"], at["crop2"]] if columns.has("crop1", "crop2") else []
            has_tiles = "tile" in at and self._holds(at["tile"], spelling.may_be_tile)
            columns.is_borne_out = has_tiles or any(
                self._holds(it, spelling.is_half) for it in crops
            )
        whole = [it for it in lists if it.has("tile") or it.has("crop1", "crop2")]
        return whole or [it for it in lists if it.has("crop1") or it.has("crop2")][:1]

    def _is_outranked(self, column: int, heading: Heading) -> bool:
        """`card` beside `tile` is something else, as is `barns` beside `barns1`; not `tile 2`."""
        all_found = self._headings.values()
        if heading.doubt >= LIKELY and any(it in all_found for it in _SURER.get(heading.kind, ())):
            return True
        others = [it for it in all_found if it.kind == heading.kind]
        if heading.kind != "tile":
            if not heading.side:
                return any(it.side for it in others)
            others = [it for it in others if it.side == heading.side]
        is_numbered = key_name(self._row.text(column)).rstrip("0123456789.()") == heading.kind
        return not is_numbered and heading.doubt > min(it.doubt for it in others)

    def _unheaded_lists(self, lists: list[Columns], counts: list[int]) -> list[Columns]:
        """Tiles beside a count that no list needs are a list, whatever their heading."""
        spelling, found = self._spelling, list[Columns]()
        sure = [column for column in counts if self._headings[column].doubt < VAGUE]
        known = [it for it in lists if it.is_borne_out]
        taken = {column for it in lists for column in it.at.values()}
        seen = [self._tiles_below(it.at["tile"]) for it in known if it.has("tile")]
        for column in sorted({it + step for it in sure for step in (-1, 1)} - taken - {-1}):
            is_spare = len(known) + len(found) < len(sure) and not spelling.is_tile(
                self._row.text(column)
            )
            tiles = self._tiles_below(column)
            if is_spare and tiles and all(tiles) and tiles not in seen and (known or not lists):
                found.append(Columns(self._row, {"tile": column}, is_borne_out=True))
        return found

    def _tiles_below(self, column: int) -> list[object]:
        spelling = self._spelling
        tiles = (
            spelling.is_tile(it) and attempted(spelling.tile, it) for it in self._below(column)
        )
        return [tile and usual_turn(tile) for tile in tiles]

    def _shared_out(self, counts: list[int], lists: list[Columns]) -> list[list[int]]:
        """Each list's candidates for the count: all lists have theirs on the same side."""
        if not lists:
            return []
        sure = [it for it in counts if self._headings[it].doubt < VAGUE] or counts
        if sure and sure[0] < lists[0].span.start and sure[-1] < lists[-1].span.stop:
            borders = [it.span.stop for it in lists[:-1]]
        else:
            borders = [it.span.start for it in lists[1:]]
        edges = pairwise([0, *borders, self._width])
        return [[column for column in counts if start <= column < stop] for start, stop in edges]

    def _choose_count(self, columns: Columns, candidates: list[int]) -> None:
        doubts = {
            it: self._headings[it].doubt for it in candidates if self._are_counts(it, columns)
        }
        best = [column for column, doubt in doubts.items() if doubt == min(doubts.values())]
        if len(near := [it for it in best if not self._has_gap(it, columns.span)]) == 1:
            best = near
        if best[1:] and doubts[best[0]] < VAGUE:
            columns.flaw = Cell(self._row, best[1]).problem(_TWO_COUNT_COLUMNS)
        if len(best) == 1 or columns.flaw:
            columns.at["count"] = best[0]

    def _are_counts(self, column: int, columns: Columns) -> bool:
        """Under `Number` or `#` there may stand the tiles' serial numbers."""
        texts = self._below(column)
        doubt = self._headings[column].doubt
        if doubt >= LIKELY and self._stands_apart(column, columns.span):
            return False
        if doubt < VAGUE or any(map(says_times, texts)):
            return True
        numbers = [number for text in texts if (number := attempted(read_count, text)) is not None]
        steps = [second - first for first, second in pairwise(numbers)]
        if steps.count(1) >= max(_RUN, len(steps) * 2 / 3):  # numbered, with a slip or a new start
            return False
        if 0 in steps:
            return True
        all_differ = len(set(numbers)) == len(numbers) >= _FEW_ROWS
        return column > columns.span.start and numbers != sorted(numbers) and not all_differ

    def _stands_apart(self, column: int, span: range) -> bool:
        """Past an empty column and other tiles, it is theirs: a pivot table's, say."""
        tiles = (self._holds(it, self._spelling.is_tile) for it in _between(column, span))
        return self._has_gap(column, span) and any(tiles)

    def _has_gap(self, column: int, span: range) -> bool:
        return any(not self._row.text(it) and not self._below(it) for it in _between(column, span))

    def _flaw(self, columns: Columns) -> Problem | None:
        if any(self._row.cells[limits.TABLE_COLUMNS :]):
            return Cell(self._row, 0).problem(_TOO_MANY_COLUMNS(limit=limits.TABLE_COLUMNS))
        if not columns.is_borne_out and self._spelling.is_tile(self._row.text(columns.span.stop)):
            return Cell(self._row, columns.span.stop).problem(
                msg(
                    "the tiles run across the table",
                    "Give each tile a row: copy the table, and paste it with 'transpose'.",
                )
            )
        needed = ["count"]
        if not columns.has("tile"):
            crops = [columns.at[part] for part in ("crop1", "crop2") if columns.has(part)]
            has_symbols = columns.has("barns") or any(self._holds(it, has_digit) for it in crops)
            needed += ["crop1", "crop2"] if has_symbols else ["crop1", "barns1", "crop2", "barns2"]
        missing = (self._missing(part, columns) for part in needed if not columns.has(part))
        return next(filter(None, missing), None)

    def _missing(self, part: str, columns: Columns) -> Problem | None:
        """A misspelt `count` must not pass for an extra column, and so for one of each tile."""
        for column, text in enumerate(self._row.cells[: self._width]):
            typed = key_name(text[:40])
            is_like = typed.startswith(part) or difflib.get_close_matches(typed, [part], 1, 0.75)
            if is_like and column not in self._headings:
                return Cell(self._row, column).problem(_UNKNOWN_COLUMN(text=text, part=part))
        if part == "count":
            return None
        return Cell(self._row, columns.span.start).problem(
            msg(
                "the column '{part}' is missing",
                "Start the table with 'tile,count' or 'crop1,barns1,crop2,barns2,count'.",
                part=part,
            )
        )
