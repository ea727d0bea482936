"""Reads tiles and fields as people type them. Set files and game records share this."""

import re
import unicodedata
from collections.abc import Sequence

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.model.field import Field
from pnp.model.tiles import Face

_NOT_ONE_LETTER = Wording(
    "{text:quoted} is not one letter", "A crop is one letter of any script, such as A or 麦."
)
_UNKNOWN_CROP = Wording(
    "unknown crop {text:quoted}", "Use {letters:or}, or add {letter} to 'crops'."
)
_NOT_A_TILE = Wording(
    "{text:quoted} is not a tile",
    "Write each half as a crop's letter and its number of barn symbols: A2-B1 for a large tile, "
    "A1 for a small one.",
)
_TOO_MANY_SYMBOLS = Wording(
    "{text:quoted} has too many barn symbols", "The limit is {limit} on one half."
)
_TOO_MANY_FIELD_ROWS = Wording(
    "the field has too many rows", "The limit is {side} by {side} squares."
)
_UNEVEN_ROWS = Wording(
    "row {row} of the field has {places:# place|# places}, but row {other} has {usual}",
    "Make the rows equally long, with '.' where there is no square.",
)
_FIELD_ROW_TOO_LONG = Wording(
    "row {row} of the field is too long", "The limit is {side} by {side} squares."
)
_UNKNOWN_IN_FIELD = Wording(
    "{message} in the field", "Use {letters:or}, or '.' where there is no square."
)

_HALF = r"([^\W\d_]) ?(\d{0,9})"
_TILE = re.compile(rf"{_HALF}(?: ?(?:-{{1,3}}|[/|,+_])? ?{_HALF})?")
_FIELD_SEPARATORS = ",;|"


def read_letter(text: str) -> str:
    """The one spelling of a crop's letter: its capital, where the script has one."""
    letter = tidy(text)
    if len(letter) != 1 or not letter.isalpha():
        raise NotationError(_NOT_ONE_LETTER(text=text))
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
    raise NotationError(_UNKNOWN_CROP(text=text, letters=letters, letter=letter))


def read_halves(text: str, letters: Sequence[str]) -> tuple[Face, ...]:
    """The one or two halves of a tile such as `A2-B1`, in the order written."""
    match = _TILE.fullmatch(tidy(text))
    if not match:
        raise NotationError(_NOT_A_TILE(text=text))
    halves = tuple(
        Face(read_crop(letter, letters), int(barns or 0))
        for letter, barns in (match.group(1, 2), match.group(3, 4))
        if letter
    )
    if any(half.barns > limits.BARN_SYMBOLS for half in halves):
        raise NotationError(_TOO_MANY_SYMBOLS(text=text, limit=limits.BARN_SYMBOLS))
    return halves


def read_field(lines: Sequence[str], letters: Sequence[str]) -> Field:
    """A field from rows of letters, with `.` where there is no square."""
    if len(lines) > limits.FIELD_SIDE:
        raise NotationError(_TOO_MANY_FIELD_ROWS(side=limits.FIELD_SIDE), limits.FIELD_SIDE)
    rows = tuple(read_field_row(line, letters, row) for row, line in enumerate(lines))
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count, default=0)
    for row, width in enumerate(widths):
        if width != usual:
            raise NotationError(
                _UNEVEN_ROWS(row=row + 1, places=width, other=widths.index(usual) + 1, usual=usual),
                row,
            )
    if all(crop is None for row in rows for crop in row):
        raise NotationError(
            msg("the field has no squares", "Write rows of letters, such as A B C.")
        )
    return Field(rows)


def read_field_row(line: str, letters: Sequence[str], row: int) -> tuple[int | None, ...]:
    too_long = NotationError(_FIELD_ROW_TOO_LONG(row=row + 1, side=limits.FIELD_SIDE), row)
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
            raise NotationError(
                _UNKNOWN_IN_FIELD(message=error.message, letters=letters), row, match.start()
            ) from None
    if len(squares) > limits.FIELD_SIDE:
        raise too_long
    return tuple(squares)
