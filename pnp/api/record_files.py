"""Reads a file of game records, one game at a time, so that its size does not matter."""

import codecs
import io
import json
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from pnp.base import limits
from pnp.base.causes import cause_of
from pnp.base.errors import PnpError, Problem, problem_of, refusal
from pnp.base.messages import Wording, msg
from pnp.engine.records.replay import Replay, replay
from pnp.engine.records.values import RecordError
from pnp.playtest.matches import BOT_RECORD

_UNREADABLE = Wording("cannot be read ({cause})", "Check the path.")
_NO_RECORD = msg("holds no game record", "'pnp validate --records FILE' writes some.")
_TOO_LONG = Wording(
    "the record is longer than {limit:,} characters",
    "Write each game as one JSON object on one line.",
)
_NOT_UTF8 = msg("the line is cut off inside a character, or is not UTF-8", "Save it as UTF-8.")
_TOO_DEEP = msg(
    "the record is nested too deeply", "Write each game as one JSON object on one line."
)
_LONG_NUMBER = msg("the record holds a number that is too long", "Correct it.")
_KEY_TWICE = Wording("the key '{key}' is given twice", "Keep one of them.")

_ENDINGS = (".jsonl", ".json", ".txt")  # a phone shares only plain text
_NO_RECORDS = ("manifest.json", "published.json")


class Found(NamedTuple):
    number: int  # of the game, from 1
    line: int
    replay: Replay
    progress: tuple[int, int] | None  # bytes read, and in all; a pipe does not tell


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for the files of records in it, at any depth."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (never raises)
            yield path
            continue
        inside = (it for it in sorted(path.rglob("[!.]*")) if it.suffix.lower() in _ENDINGS)
        if not (files := [it for it in inside if it.is_file() and it.name not in _NO_RECORDS]):
            raise refusal(_NO_RECORD, path)
        yield from files


def replay_file(
    path: Path, skip: Callable[[PnpError], object] | None = None, content: bytes | None = None
) -> Iterator[Found]:
    """Raises PnpError on reaching a faulty line, unless `skip` is there to be told of it."""
    game = 0
    try:
        with path.open("rb") if content is None else io.BufferedReader(io.BytesIO(content)) as raw:
            size = os.fstat(raw.fileno()).st_size if content is None else len(content)
            encoding = _encoding(raw.peek(4))
            with io.TextIOWrapper(raw, encoding, errors="replace") as stream:
                for game, (line, text) in enumerate(_records(stream), 1):
                    progress = (raw.tell(), size) if raw.seekable() else None
                    try:
                        replayed = _replay_text(text, str(path), line)
                    except PnpError as error:
                        if not skip:
                            raise
                        skip(error)
                    else:
                        yield Found(game, line, replayed, progress)
    except OSError as error:
        raise refusal(_UNREADABLE(cause=cause_of(error)), path) from error
    if not game:
        raise refusal(_NO_RECORD, path)


def holds_only_bot_games(path: Path) -> bool:
    """Whether `--records` wrote every line. A game that people played cannot be had again."""
    with path.open("rb") as stream:
        lines = iter(partial(stream.readline, limits.RECORD_LINE_BYTES), b"")
        return all(BOT_RECORD.match(line) and line.endswith(b"}}\n") for line in lines)


def _encoding(start: bytes) -> str:
    """Windows PowerShell writes UTF-16 when output is sent to a file."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _records(stream: TextIO) -> Iterator[tuple[int, str]]:
    """A record is a line, or an object that a person has spread over indented lines."""
    first, lines, size = 0, list[str](), 0
    next_line = partial(stream.readline, limits.RECORD_LINE_BYTES + 1)
    for number, line in enumerate(iter(next_line, ""), 1):
        line = line.lstrip("\ufeff")  # files that were joined keep each one's mark
        if lines and (line.startswith("{") or (line.strip() and _is_whole(lines))):
            yield first, "".join(lines)
            lines, size = [], 0
        if lines or line.strip():
            first = first if lines else number
            lines.append(line)
            size += len(line)
            if size > limits.RECORD_LINE_BYTES:
                break
    if lines:
        yield first, "".join(lines)


def _is_whole(lines: list[str]) -> bool:
    """Whether the first line closes every brace that it opens, and so needs no other."""
    return lines[0].count("{") <= lines[0].count("}")


def _replay_text(text: str, file: str, line: int) -> Replay:
    if len(text) > limits.RECORD_LINE_BYTES:
        raise refusal(_TOO_LONG(limit=limits.RECORD_LINE_BYTES), file, line)
    if "\ufffd" in text:
        raise refusal(_NOT_UTF8, file, line)
    text = text.rstrip().rstrip("\x1a").rstrip()
    try:
        return replay(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        raise PnpError(_not_json(error, file, line)) from error
    except RecordError as error:
        raise refusal(error.message, file, line) from error
    except RecursionError as error:
        raise refusal(_TOO_DEEP, file, line) from error
    except ValueError as error:  # Python refuses to read thousands of digits as a number
        raise refusal(_LONG_NUMBER, file, line) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(_KEY_TWICE(key=key[:40]))
        found[key] = value
    return found


def _not_json(error: json.JSONDecodeError, file: str, first_line: int) -> Problem:
    rest = error.doc[error.pos :]
    if error.doc.lstrip().startswith("{") and (
        error.msg.startswith("Unterminated") or not set(rest) & set("]}")
    ):
        message = msg("the record is cut off before its end", "Write it again, or delete the line.")
    elif error.doc.strip() == "[":
        message = msg(
            "the file is a JSON list",
            "Write each game as one JSON object on one line, with nothing around them.",
        )
    else:
        message = msg(
            "this is not a JSON record ({cause})",
            "Write each game as one JSON object on one line.",
            cause=error.msg.lower(),
        )
    source = error.doc.split("\n")[error.lineno - 1]
    return problem_of(message, file, first_line + error.lineno - 1, error.colno, source)
