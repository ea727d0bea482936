"""Parsers for single values. Each takes text as typed and raises NotationError."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.strings import printable
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError, tidy
from pnp.text.log import key_name

_AMBIGUOUS_NUMBER = Wording(
    "{text:quoted} may hold a thousands separator or a decimal mark",
    "Write a whole number in digits only.",
)
_NOT_WHOLE = Wording(
    "{what} must be a whole number, not {text:quoted}",
    "Use a whole number from {low:,} to {high:,}.",
)
_NUMBER_TOO_LARGE = Wording(
    "{what} is too large: {number}, where the limit is {high:,}",
    "Use a whole number from {low:,} to {high:,}.",
)
_NUMBER_TOO_SMALL = Wording(
    "{what} is too small: {number}", "Use a whole number from {low:,} to {high:,}."
)
_NOT_A_LENGTH = Wording(
    "{what} must be a length, not {text:quoted}",
    "Write a number with mm, cm or in, such as 25mm or 1/8in.",
)
_LENGTH_TOO_SMALL = Wording("{what} is too small: {length:g} mm")
_LENGTH_TOO_LARGE = Wording("{what} is too large: {length:g} mm")
_LENGTH_RANGE = Wording("Use {low:g} to {high:g} mm. A bare number is mm; cm and in work too.")
_NOT_A_COLOUR = Wording(
    "{text:quoted} is not a colour", 'Write six hexadecimal digits, such as "#F5C26B".'
)
_NOT_A_SWITCH = Wording("'{what}' is {text:quoted}", "Write true or false.")
_NAME_TOO_LONG = Wording("the name is too long: {length:,} characters", "The limit is {limit}.")
_TEXT_TOO_LONG = Wording("'{key}' is too long: {length:,} characters", "The limit is {limit:,}.")

Word = TypeVar("Word", bound=str)

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
MM_PER_UNIT |= {"毫米": 1.0, "厘米": 10.0, "英寸": 25.4}
NUMBER = r"[-+]?(?:\d{1,30}(?:[.,]\d{0,30})?|[.,]\d{1,30})"
AMOUNT = rf"[-+]?(?:\d{{1,4}}[ -])?\d{{1,4}}/[1-9]\d{{0,3}}|{NUMBER}"  # of a length: 1 1/8, too
UNIT = "|".join(sorted(MM_PER_UNIT, key=len, reverse=True))

_YES, _NO = ("true", "yes", "on", "是", "有"), ("false", "no", "off", "none", "否", "无")
_SCIENTIFIC = re.compile(rf"{NUMBER}(?:[eE][-+]?\d\d?)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3})+")
_LENGTH = re.compile(rf"({AMOUNT}) ?({UNIT})?")
_COLOR = re.compile(r"#?([0-9A-F]{6}|[0-9A-F]{3})")


def read_whole(text: str, low: int, high: int, what: str) -> int:
    """`16`, `016`, `16.0`, `16,0`, or a spreadsheet's `1.6E+01`."""
    typed = tidy(text)
    if _THOUSANDS.fullmatch(typed):
        raise NotationError(_AMBIGUOUS_NUMBER(text=text))
    value = Decimal(typed.replace(",", ".")) if _SCIENTIFIC.fullmatch(typed) else None
    if value is None or value != int(value):
        raise NotationError(_NOT_WHOLE(what=what, text=text, low=low, high=high))
    number = int(value)
    if number > high:
        raise NotationError(_NUMBER_TOO_LARGE(what=what, number=number, low=low, high=high))
    if number < low:
        raise NotationError(_NUMBER_TOO_SMALL(what=what, number=number, low=low, high=high))
    return number


def tidy_lengths(text: str) -> str:
    """Tidying alone would make 11/2 of 1½, and a pair of primes of an inch sign."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", re.sub(r"(?<=[\d¼-¾⅐-⅞])[″”]", '"', text))
    return tidy(spaced).replace("⁄", "/").lower()


def read_length(
    text: str, low: float, high: float, what: str, tolerated: float | None = None
) -> float:
    """Millimetres, from `25`, `2,5 cm` or `1/8in`. Down to `tolerated`, less than `low` passes."""
    match = _LENGTH.fullmatch(tidy_lengths(text))
    if not match or ("/" in match[1] and not match[2]):  # a bare 1/8 hardly means millimetres
        raise NotationError(_NOT_A_LENGTH(what=what, text=text))
    parts = re.split("[ -]", match[1].lstrip("+-").replace(",", "."))
    amount = sum(map(Fraction, parts)) * (-1 if match[1].startswith("-") else 1)
    length = round(float(amount) * MM_PER_UNIT[match[2] or "mm"], 6)
    if not (low if tolerated is None else tolerated) <= length <= high:
        wrong = _LENGTH_TOO_SMALL if length < low else _LENGTH_TOO_LARGE
        raise NotationError(wrong(what=what, length=length, fix=_LENGTH_RANGE(low=low, high=high)))
    return length + 0.0  # never a negative zero


def read_color(text: str, bare_short: bool = False) -> str:
    """`#RRGGBB`, from `#ffcc00`, `ffcc00` or `#fc0`. A bare `fc0` could be a word or a number."""
    match = _COLOR.fullmatch(tidy(text).upper())
    if not match or (len(match[0]) == 3 and not bare_short):
        raise NotationError(_NOT_A_COLOUR(text=text))
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def read_choice(text: str, choices: Sequence[Word], what: str) -> Word:
    typed = key_name(text)
    for choice in choices:
        if key_name(choice) == typed:
            return choice
    raise NotationError(
        msg("unknown {what} {text:quoted}", what=what, text=text, fix=suggest(typed[:50], choices))
    )


def read_switch(text: str, what: str) -> bool:
    typed = key_name(text)
    if typed not in (*_YES, *_NO):
        raise NotationError(_NOT_A_SWITCH(what=what, text=text))
    return typed in _YES


def read_name(text: str) -> str:
    """One line of text to print."""
    name = " ".join(text.split())
    if not name:
        raise NotationError(msg("the name is blank", "Write a name."))
    if len(name) > limits.NAME_LENGTH:
        raise NotationError(_NAME_TOO_LONG(length=len(name), limit=limits.NAME_LENGTH))
    if _has_control(name):
        raise NotationError(msg("the name holds a control character", "Remove it."))
    return unicodedata.normalize("NFC", name)


def read_paragraphs(text: str, most: int, what: str) -> str:
    """Text to print, with one paragraph to a line."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    paragraphs = "\n".join(filter(None, lines))
    if len(paragraphs) > most:
        raise NotationError(_TEXT_TOO_LONG(key=what, length=len(paragraphs), limit=most))
    if _has_control(paragraphs):
        raise NotationError(msg("'{key}' holds a control character", "Remove it.", key=what))
    return paragraphs


def read_line(text: str, most: int, what: str) -> str:
    """Several lines are a list, as of two authors."""
    return read_paragraphs(", ".join(filter(str.strip, text.splitlines())), most, what)


def _has_control(text: str) -> bool:
    return printable(text) != text or "\ufffe" in text or "\uffff" in text
