"""Finds texts that we cannot set as they are written: reversed, or with joined signs."""

import re
import unicodedata
from collections.abc import Iterable

_ASCII_ENDS = re.compile(r"^[!-~]+|[!-~]+$")
_LONGEST_NAMED = 60  # characters; of a longer text, only the words are named
# Whole scripts that join, stack or reorder: Devanagari to Myanmar, with Thai and Tibetan between;
# Korean jamo; Khmer and Mongolian; Phags-pa. Flags and skin tones are joined signs too.
_JOINING = re.compile(
    "[\u0900-\u109f\u1100-\u11ff\u1780-\u18af\ua840-\ua87f"
    "\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"
)


def needs_shaping(character: str) -> bool:
    reverses = unicodedata.bidirectional(character) in ("R", "AL")
    is_mark = unicodedata.category(character).startswith("M")
    return reverses or is_mark or _JOINING.match(character) is not None


def unshaped(texts: Iterable[str]) -> list[str]:
    """Those that need shaping. A name stands for the sentences that it is part of."""
    shortest: dict[str, str] = {}
    for text in sorted(texts, key=len):
        for words in () if text.isascii() else _stretches(text):
            shortest.setdefault(words, text if len(text) <= _LONGEST_NAMED else words)
    return list(dict.fromkeys(shortest.values()))


def _stretches(text: str) -> list[str]:
    """The runs of neighbouring words that need shaping. A lone letter reads well either way."""
    runs = [""]
    for word in text.split():
        bare = _ASCII_ENDS.sub("", word)
        if len(bare) > 1 and any(map(needs_shaping, bare)):
            runs[-1] += f" {bare}"
            if word.endswith(bare):
                continue
        runs.append("")
    return [run.strip() for run in runs if run]
