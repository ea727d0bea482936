"""Turns a file's bytes into text to edit, and the edited text back into bytes like the old ones."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from pnp.base.errors import PnpError
from pnp.text.source import LINE_END, decode, tidied

_MARK = "\ufeff"
_LINE = re.compile(rf"(?s).*?(?:{LINE_END.pattern}|\n)|.+")


def editable(data: bytes, path: Path) -> str:
    return tidied(decode(data, path)[0])


def saved_as(old: bytes, text: str, path: Path) -> bytes:
    """The encoding stays, if it can hold the text. A line that has not changed keeps its bytes."""
    raw, codec, _ = decode(old, path)
    mark, text = _MARK * raw.startswith(_MARK), tidied(text)
    kept, lines = _LINE.findall(raw.removeprefix(mark)), _LINE.findall(text)
    line_end = found[0] if (found := re.search("\r*\n|\r", raw)) else "\n"
    written = [line.replace("\n", line_end) for line in lines]
    matcher = SequenceMatcher(None, list(map(tidied, kept)), lines)
    for was, now, size in matcher.get_matching_blocks():
        written[now : now + size] = kept[was : was + size]
    whole = mark + "".join(written)
    with suppress(UnicodeError, PnpError):
        if decode(data := whole.encode(codec), path)[0] == whole:
            return data
    return whole.encode("utf-8", "replace")
