"""Parsers for single values. Each takes text as typed and raises NotationError."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar

from pnp.base import limits
from pnp.base.strings import printable, quoted, suggest
from pnp.base.typed import NotationError, tidy
from pnp.text.log import key_name

Word = TypeVar("Word", bound=str)

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
NUMBER = r"[-+]?(?:\d{1,30}(?:[.,]\d{0,30})?|[.,]\d{1,30})"
UNIT = "|".join(sorted(MM_PER_UNIT, key=len, reverse=True))

_SCIENTIFIC = re.compile(rf"{NUMBER}(?:[eE][-+]?\d\d?)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3})+")
_LENGTH = re.compile(rf"({NUMBER}) ?({UNIT})?")
_COLOR = re.compile(r"#?([0-9A-F]{6}|[0-9A-F]{3})")


def read_whole(text: str, low: int, high: int, what: str = "this number") -> int:
    """`16`, `016`, `16.0`, `16,0`, or a spreadsheet's `1.6E+01`."""
    typed = tidy(text)
    if _THOUSANDS.fullmatch(typed):
        raise NotationError(
            f"{quoted(text)} may hold a thousands separator or a decimal mark",
            "Write a whole number in digits only.",
        )
    fix = f"Use a whole number from {low:,} to {high:,}."
    value = Decimal(typed.replace(",", ".")) if _SCIENTIFIC.fullmatch(typed) else None
    if value is None or value != int(value):
        raise NotationError(f"{what} must be a whole number, not {quoted(text)}", fix)
    number = int(value)
    if number > high:
        raise NotationError(f"{what} is too large: {number}, where the limit is {high:,}", fix)
    if number < low:
        raise NotationError(f"{what} is too small: {number}", fix)
    return number


def read_length(
    text: str, low: float, high: float, what: str = "this length", tolerated: float | None = None
) -> float:
    """Millimetres, from `25`, `2,5 cm` or `1in`. Down to `tolerated`, less than `low` passes."""
    match = _LENGTH.fullmatch(tidy(text).lower())
    if not match:
        raise NotationError(
            f"{what} must be a length, not {quoted(text)}",
            "Write a number with mm, cm or in, such as 25mm.",
        )
    length = round(float(match[1].replace(",", ".")) * MM_PER_UNIT[match[2] or "mm"], 6)
    if not (low if tolerated is None else tolerated) <= length <= high:
        raise NotationError(
            f"{what} is too {'small' if length < low else 'large'}: {length:g} mm",
            f"Use {low:g} to {high:g} mm. A bare number is mm; cm and in work too.",
        )
    return length + 0.0  # never a negative zero


def read_color(text: str, bare_short: bool = False) -> str:
    """`#RRGGBB`, from `#ffcc00`, `ffcc00` or `#fc0`. A bare `fc0` could be a word or a number."""
    match = _COLOR.fullmatch(tidy(text).upper())
    if not match or (len(match[0]) == 3 and not bare_short):
        raise NotationError(
            f"{quoted(text)} is not a colour", 'Write six hexadecimal digits, such as "#F5C26B".'
        )
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def read_choice(text: str, choices: Sequence[Word], what: str = "value") -> Word:
    typed = key_name(text)
    for choice in choices:
        if key_name(choice) == typed:
            return choice
    raise NotationError(f"unknown {what} {quoted(text)}", suggest(typed[:50], choices))


def read_name(text: str) -> str:
    """One line of text to print."""
    name = " ".join(text.split())
    if not name:
        raise NotationError("the name is blank", "Write a name.")
    if len(name) > limits.NAME_LENGTH:
        raise NotationError(
            f"the name is too long: {len(name):,} characters",
            f"The limit is {limits.NAME_LENGTH}.",
        )
    if printable(name) != name or "\ufffe" in name or "\uffff" in name:
        raise NotationError("the name holds a control character", "Remove it.")
    return unicodedata.normalize("NFC", name)
