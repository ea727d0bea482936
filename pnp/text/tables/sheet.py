"""Rows of cells that know their place, whether they come from a text file or a workbook."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnp.base.errors import PnpError, Problem, problem_of
from pnp.base.messages import Message, Wording, msg
from pnp.base.typed import NotationError
from pnp.text.source import Source
from pnp.text.tree import ONE_VALUE, WRONG_SHAPE, Node

_ON_SHEET = Wording("sheet {sheet:quoted}: {message}")
_IN_CELL = Wording("sheet {sheet:quoted}, cell {cell}: {message}")
_FORMULA_FAILS = Wording(
    "the formula gives no value: {text:quoted}",
    "Correct it in a spreadsheet and save the file again, or type the value.",
)

T = TypeVar("T")

_NO_VALUE = re.compile(r"=.*|#[A-Z/0]{3,}[!?]?|Err:\d+")


@dataclass(eq=False)
class Sheet:
    path: Path
    source: Source | None = None  # of a text file
    name: str = ""  # in a workbook
    rows: "list[Row]" = field(default_factory=list)  # those that hold anything
    # By row number and column: the places under a merged cell, and the cell that is seen there.
    covered: "dict[tuple[int, int], Cell]" = field(default_factory=dict)
    doubts: list[Problem] = field(default_factory=list)  # to be told if this sheet is read

    def add(self, number: int, cells: list[str]) -> None:
        if filled := [cell for cell in cells if cell.strip()]:
            lone = filled[0] if len(filled) == 1 and "\n" not in filled[0] else ""
            self.rows.append(Row(self, number, [cell.strip() for cell in cells], lone))

    def problem(self, message: Message) -> Problem:
        if self.source:
            return self.source.problem(message, 1)
        return problem_of(_ON_SHEET(sheet=self.name, message=message, fix=message.fix), self.path)


@dataclass(slots=True, eq=False)
class Row:
    sheet: Sheet
    number: int  # from 1; in a text file, its first line
    cells: list[str]
    lone_cell: str = ""  # if only one is filled: its text, with any tabs at its ends

    def text(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Cell(NamedTuple):
    row: Row
    column: int  # from 0

    @property
    def text(self) -> str:
        return self.row.text(self.column)

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row.number}"

    @property
    def shown(self) -> "Cell":
        """The merged cell that covers this one, or else this one."""
        return self.row.sheet.covered.get((self.row.number, self.column), self)

    def parse(self, parser: Callable[[str], T], expected: Message = ONE_VALUE) -> T:
        """The text as read by `parser`, whose NotationError becomes a problem here."""
        source, text = self.row.sheet.source, self.text
        if not text:
            raise self.error(WRONG_SHAPE(expected=expected, found=msg("nothing")))
        if source and source.guessed_encoding and not text.isascii():
            return self._node(source).parse(parser)  # which tells of the guess
        try:
            return parser(text)
        except NotationError as error:
            message = _FORMULA_FAILS(text=text) if _NO_VALUE.fullmatch(text) else error.message
            raise self.error(message) from None

    def problem(self, message: Message) -> Problem:
        sheet = self.row.sheet
        if sheet.source:
            return self._node(sheet.source).problem(message)
        placed = _IN_CELL(sheet=sheet.name, cell=self.name, message=message, fix=message.fix)
        return problem_of(placed, sheet.path, self.row.number, self.column + 1)

    def error(self, message: Message) -> PnpError:
        return PnpError(self.problem(message))

    def _node(self, source: Source) -> Node:
        typed, start = source.lines[self.row.number - 1], 0
        for cell in self.row.cells[: self.column]:
            start = max(typed.find(cell, start), start) + len(cell) + 1
        start = min(max(typed.find(self.text, start), start), len(typed))
        return Node(self.text, source, self.row.number, start + 1, style="'")


def column_name(column: int) -> str:
    """A, B, ... Z, AA, as a spreadsheet shows it."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def headed(heading: Cell) -> Message:
    column = column_name(heading.column)
    if not heading.text:
        return msg("column {column}", column=column)
    return msg("column {column} {heading:quoted}", column=column, heading=heading.text)
