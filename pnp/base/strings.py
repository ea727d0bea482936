"""Small helpers for the words that we show."""

import re
import unicodedata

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


def wrapped(text: str, width: int) -> list[str]:
    """Lines of at most so many columns. A word that is longer is broken."""
    rows = []
    for line in text.split("\n"):
        rows.append(line[: len(line) - len(line.lstrip(" "))])
        for word in UNBROKEN.findall(line):
            for part in [word] if display_width(word.rstrip()) <= width else word:
                if rows[-1] and display_width(rows[-1] + part.rstrip()) > width:
                    rows.append("")
                rows[-1] += part
    return [row.rstrip() for row in rows]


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
