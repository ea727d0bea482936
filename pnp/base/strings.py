"""Small helpers for the words that we show."""

import re
import unicodedata
from collections.abc import Callable

# Control codes but the line feed, direction overrides, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED_LENGTH = 40
# Chinese and Japanese may break anywhere, except on the inner side of punctuation.
UNBROKEN = re.compile("[（“《「]*(?:[!-\u201b\u201d-\u2e7f]+|[^ ])(?:'?[，。、；：！？）”》」])* *")


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal spelt out as an escape."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def display_width(text: str) -> int:
    """Terminal columns: a Chinese character takes two."""
    return len(text) + sum(map(is_wide, text))


def broken_into_lines(
    text: str, room: float, width: Callable[[str], float], indent: str = ""
) -> list[str]:
    """Lines that are no wider than `room`, by any measure. A word that is wider is broken."""
    rows, used = [indent], width(indent)
    for word in UNBROKEN.findall(text):
        for part in [word] if width(word.rstrip()) <= room else word:
            if rows[-1] and used + width(part.rstrip()) > room:
                rows.append("")
                used = 0
            rows[-1] += part
            used += width(part)
    return [row.rstrip() for row in rows]


def wrapped(text: str, columns: int) -> list[str]:
    """For a terminal. Line breaks and indents stay."""
    rows = []
    for line in text.split("\n"):
        indent = line[: len(line) - len(line.lstrip(" "))]
        rows += broken_into_lines(line, columns, display_width, indent)
    return rows


def percent(share: float) -> str:
    """`34%`, with decimals where rounding would hide a small share or a small rest."""
    rest = min(share, 1 - share)
    decimals = 1 if 0 < share < 0.0995 else 0
    while 0 < rest < 0.95 * 10 ** -(decimals + 2) and decimals < 6:
        decimals += 1
    return f"{share:.{decimals}%}"


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    shown = text[:_QUOTED_LENGTH].strip().replace("\n", " ")
    return f"'{shown}{'...' if len(text) > _QUOTED_LENGTH else ''}'"
