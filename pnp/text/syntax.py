"""Explains YAML syntax errors in terms of what was typed."""

import re
from itertools import islice

import yaml

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.messages import Wording, msg
from pnp.text.source import Source

BACKSLASH = msg(
    "a backslash inside double quotes starts an escape",
    "Write the path with /, or inside 'single quotes'.",
)
TOO_DEEP = Wording(
    "the nesting is too deep", "The limit is {limit} levels. Check the brackets and indentation."
)
_WRONG_START = msg("a value cannot start with this character", "Put it in quotes.")

_ASCII_FOR = {
    "：": ":", "，": ",", "、": ",", "｛": "{", "｝": "}", "［": "[", "］": "]",
    "【": "[", "】": "]", "＃": "#", "｜": "|", "－": "-",
}  # fmt: skip
WIDE_PUNCTUATION = re.compile("[：，、｛｝［］【】＃｜]")
_WIDE_LINE_START = re.compile(r"\s*+(?:- )?[\w -]*+(：)|\s*+([－＃])")
_NO_SPACE = re.compile(r" *+(?:-(?=[\w{])|(?:- )?\w[\w -]*+:(?=[^\s\\/]))")
_COMMENT = re.compile(r"(?:^|\s)#")

_INDENT = msg(
    "unexpected text or indentation",
    "Line it up with the keys or dashes that it belongs with, and put a space after ':'.",
)
# Words of PyYAML's and libyaml's messages, and what we say instead.
_CAUSES = {
    "nesting depth": TOO_DEEP(limit=limits.NESTING),
    "escape": BACKSLASH,
    "hexdecimal": BACKSLASH,  # as libyaml spells it, after \U, \u or \x
    "quoted scalar": msg("this quote is never closed", "Add the closing quote."),
    "flow sequence": msg("this '[' is not closed, or its list lacks a comma", "Write [a, b]."),
    "flow mapping": msg("this '{{' is not closed, or lacks a comma", "Write {{a: 1, b: 2}}."),
    "simple key": msg("this line is not 'key: value'", "Put a colon and a space after the key."),
    "mapping values are not allowed": msg(
        "unexpected ':'",
        "Check the indentation here, and the ': ' of the line above. Quote text that holds ': '.",
    ),
    "cannot start any token": _WRONG_START,
    "scanning an a": _WRONG_START,  # alias or anchor
    "block mapping": _INDENT,
    "block collection": _INDENT,
}
# For these, the parser notices only later; the mistake is where the construct starts.
_AT_START = ("quoted scalar", "flow sequence", "flow mapping", "simple key")


def wide_punctuation(source: Source, line: int, match: re.Match[str]) -> Problem:
    group = match.lastindex or 0
    return source.problem(
        msg(
            "'{typed}' is full-width punctuation, which YAML does not read",
            "Type '{wanted}' instead, with a space after a colon or a comma.",
            typed=match[group],
            wanted=_ASCII_FOR[match[group]],
        ),
        line,
        match.start(group) + 1,
    )


def explain(error: yaml.MarkedYAMLError, source: Source) -> list[Problem]:
    said = f"{error.context or ''} {error.problem or ''}".strip()
    words = next((words for words in _CAUSES if words in said), "")
    message = _CAUSES.get(words) or msg(
        "this is not valid YAML ({cause})",
        "Check the brackets, quotes and indentation.",
        cause=said,
    )
    start = error.context_mark
    # In "C:\sets\" the last backslash takes the quote for text.
    if words == "quoted scalar" and start and '\\"' in source.lines[start.line][start.column :]:
        message = BACKSLASH
    mark = (error.context_mark if words in _AT_START else None) or error.problem_mark
    line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
    noticed = error.problem_mark.line + 1 if error.problem_mark else line
    return (
        _wide_slips(source, line, noticed)
        or _missing_space(source, line)
        or [source.problem(message, line, column)]
    )


def _missing_space(source: Source, line: int) -> list[Problem]:
    """`crops:ABC` and `-A2-B1` are plain text to YAML, which may only trip on the next line."""
    above = range(min(line, len(source.lines)), 0, -1)
    filled = (number for number in above if source.lines[number - 1].strip()[:1] not in ("", "#"))
    for number in islice(filled, 2):
        if match := _NO_SPACE.match(source.lines[number - 1]):
            message = msg(
                "there is no space after this '{mark}'", "Write '{mark} '.", mark=match[0][-1]
            )
            return [source.problem(message, number, match.end())]
    return []


def _wide_slips(source: Source, first: int, last: int) -> list[Problem]:
    """Full-width punctuation that opens any line, or stands in the lines that failed."""
    found = []
    for line, typed in enumerate(source.lines, 1):
        if typed.isascii():
            continue
        code = _COMMENT.split(typed, maxsplit=1)[0]
        match = _WIDE_LINE_START.match(code)
        if not match and first <= line <= last:
            match = WIDE_PUNCTUATION.search(code)
        if match:
            found.append(wide_punctuation(source, line, match))
        if len(found) > limits.PROBLEMS:
            break
    return found
