"""Reads a field as people type it. Set files, tables and game records share this."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.model.field import WATER, Field, Ground
from pnp.model.notation import read_crop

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
_WRONG_TERRAIN = Wording(
    "{text:quoted} is not a square of the field",
    "After a crop's letter, write ^1 to ^{hill} for a hill and +1 to +{bonus} for a bonus, as in "
    "B^2, B+5 or B^1+5. Water is ~ alone.",
)

_SEPARATORS = ",;|"
_SIGNS = str.maketrans("＾ˆ＋～〜˜∼", "^^+~~~~")  # one for one, so that columns stay right
_TERRAIN = r"(?: *[\^+] *-?\d*)"
_TERRAIN_LIMITS = {"^": limits.HILL, "+": limits.BONUS}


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
    if all(it.crop is None for row in rows for it in row):
        raise NotationError(
            msg("the field has no squares", "Write rows of letters, such as A B C.")
        )
    return Field.of(rows)


def read_field_row(line: str, letters: Sequence[str], row: int) -> tuple[Ground, ...]:
    too_long = NotationError(_FIELD_ROW_TOO_LONG(row=row + 1, side=limits.FIELD_SIDE), row)
    if len(line) > LONGEST_VALUE:
        raise too_long
    places: list[Ground] = []
    typed = unicodedata.normalize("NFC", line).translate(_SIGNS)
    for match in re.finditer(rf"{_TERRAIN}+|\S{_TERRAIN}*", typed):
        mark = tidy(match[0])
        if mark and mark in _SEPARATORS:
            continue
        if set(mark) == {"."}:  # a word processor makes one character of three dots
            places += [Ground()] * len(mark)
            continue
        try:
            places.append(read_ground(match[0], partial(_crop, letters=letters)))
        except NotationError as error:
            raise NotationError(error.message, row, match.start()) from None
    if len(places) > limits.FIELD_SIDE:
        raise too_long
    return tuple(places)


def read_ground(text: str, crop_of: Callable[[str], int]) -> Ground:
    """`B`, `B^1+5` or `~`."""
    typed = text[:LONGEST_VALUE].translate(_SIGNS).strip()
    if typed == WATER:
        return Ground(water=True)
    if not (first := re.search(r"[\^+]", typed)):
        return Ground(crop_of(text))
    crop, terrain = typed[: first.start()], typed[first.start() :].replace(" ", "")
    numbers = dict(re.findall(r"([\^+])(\d\d?)", terrain))
    if (
        tidy(crop) in ("", ".", WATER)
        or "".join(map("".join, numbers.items())) != terrain
        or not all(1 <= int(it) <= _TERRAIN_LIMITS[sign] for sign, it in numbers.items())
    ):
        raise NotationError(_WRONG_TERRAIN(text=text, hill=limits.HILL, bonus=limits.BONUS))
    return Ground(crop_of(crop.strip()), int(numbers.get("^", 0)), int(numbers.get("+", 0)))


def _crop(text: str, letters: Sequence[str]) -> int:
    try:
        return read_crop(text, letters)
    except NotationError as error:
        raise NotationError(_UNKNOWN_IN_FIELD(message=error.message, letters=letters)) from None
