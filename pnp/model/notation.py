"""Reads tiles and fields as people type them. Set files and game records share this."""

import re
import unicodedata
from collections.abc import Sequence

from pnp.base import limits
from pnp.base.strings import counted, listed, quoted
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.model.field import Field
from pnp.model.tiles import Half

_HALF = r"([^\W\d_]) ?(\d{0,9})"
_TILE = re.compile(rf"{_HALF}(?: ?(?:-{{1,3}}|[/|,+_])? ?{_HALF})?")
_FIELD_SEPARATORS = ",;|"


def read_letter(text: str) -> str:
    """The one spelling of a crop's letter: its capital, where the script has one."""
    letter = tidy(text)
    if len(letter) != 1 or not letter.isalpha():
        raise NotationError(
            f"{quoted(text)} is not one letter",
            "A crop is one letter of any script, such as A or 麦.",
        )
    capital = tidy(letter.upper())
    return capital if len(capital) == 1 else letter


def read_crop(text: str, letters: Sequence[str]) -> int:
    """The index of the crop with this letter."""
    if text in letters:
        return letters.index(text)
    letter = read_letter(text)
    for crop, known in enumerate(letters):
        if letter in (known, known.upper()):
            return crop
    raise NotationError(
        f"unknown crop {quoted(text)}", f"Use {listed(letters, 'or')}, or add {letter} to 'crops'."
    )


def read_halves(text: str, letters: Sequence[str]) -> tuple[Half, ...]:
    """The one or two halves of a tile such as `A2-B1`, in the order written."""
    match = _TILE.fullmatch(tidy(text))
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a tile",
            "Write each half as a crop's letter and its number of barn symbols: "
            "A2-B1 for a large tile, A1 for a small one.",
        )
    halves = tuple(
        Half(read_crop(letter, letters), int(barns or 0))
        for letter, barns in (match.group(1, 2), match.group(3, 4))
        if letter
    )
    if any(half.barns > limits.BARN_SYMBOLS for half in halves):
        raise NotationError(
            f"{quoted(text)} has too many barn symbols",
            f"The limit is {limits.BARN_SYMBOLS} on one half.",
        )
    return halves


def read_field(lines: Sequence[str], letters: Sequence[str]) -> Field:
    """A field from rows of letters, with `.` where there is no square."""
    if len(lines) > limits.FIELD_SIDE:
        raise _too_large("the field has too many rows", limits.FIELD_SIDE)
    rows = tuple(read_field_row(line, letters, row) for row, line in enumerate(lines))
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count, default=0)
    for row, width in enumerate(widths):
        if width != usual:
            raise NotationError(
                f"row {row + 1} of the field has {counted(width, 'place')}, "
                f"but row {widths.index(usual) + 1} has {usual}",
                "Make the rows equally long, with '.' where there is no square.",
                row,
            )
    if all(crop is None for row in rows for crop in row):
        raise NotationError("the field has no squares", "Write rows of letters, such as A B C.")
    return Field(rows)


def read_field_row(line: str, letters: Sequence[str], row: int) -> tuple[int | None, ...]:
    too_long = _too_large(f"row {row + 1} of the field is too long", row)
    if len(line) > LONGEST_VALUE:
        raise too_long
    squares: list[int | None] = []
    for match in re.finditer(r"\S", unicodedata.normalize("NFC", line)):
        mark = tidy(match[0])
        if mark and mark in _FIELD_SEPARATORS:
            continue
        try:
            # A word processor turns three dots into one character, which `tidy` undoes.
            squares += [None] * len(mark) if set(mark) == {"."} else [read_crop(match[0], letters)]
        except NotationError as error:
            fix = f"Use {listed(letters, 'or')}, or '.' where there is no square."
            raise NotationError(f"{error.message} in the field", fix, row, match.start()) from None
    if len(squares) > limits.FIELD_SIDE:
        raise too_long
    return tuple(squares)


def _too_large(message: str, row: int) -> NotationError:
    side = limits.FIELD_SIDE
    return NotationError(message, f"The limit is {side} by {side} squares.", row)
