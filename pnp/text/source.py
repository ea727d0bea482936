"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from pnp.base import limits
from pnp.base.causes import cause_of
from pnp.base.errors import PnpError, Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg

_CONTROL_CHARACTER = Wording(
    "the file holds the control character U+{code:04X}", "Delete it, and save as plain UTF-8 text."
)
_CANNOT_READ = Wording(
    "cannot be read ({cause})", "Check the path, and close any program that locks the file."
)
_FILE_TOO_LARGE = Wording(
    "the file is too large", "The limit is {limit:,} bytes. Check that this is the right file."
)
_UNKNOWN_ENCODING = msg(
    "the file is damaged, or is not text in UTF-8, UTF-16, Windows-1252 or GBK",
    "Save the file as UTF-8.",
)

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_CODECS = {"Windows-1252": "cp1252", "GBK": "gb18030"}
# Bytes alone cannot tell these apart, so they are tried only where we know what words to expect.
_RARER_CODECS = {
    f"Windows-{page}": f"cp{page}" for page in (1251, 1250, 1253, 1254, 1255, 1256)
} | {
    "Big5": "cp950",
    "Shift JIS": "cp932",
    "EUC-KR": "cp949",
    "Mac Roman": "mac_roman",
    "DOS 866": "cp866",
    "KOI8-R": "koi8_r",
}
ZIP_START, XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENT_STARTS = (ZIP_START, XLS_START, b"%PDF", b"{\\rtf")
LINE_END = re.compile("\r\r?\n|[\r\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_HIGH_BYTES = re.compile(rb"([A-Za-z]?)([\x80-\xff]+)(?=([A-Za-z]?))")
_SAMPLE_RUNS = 2000
_SAMPLE_CHARACTERS = 20_000


@dataclass(eq=False)
class Source:
    """A file's text, with \\n for every line end."""

    path: Path
    text: str
    guessed_encoding: str = ""
    first_doubt: Problem | None = None  # the first value read that the guess may have spoilt

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def problem(self, message: Message, line: int, column: int = 1) -> Problem:
        if line > len(self.lines):
            line, column = len(self.lines), len(self.lines[-1]) + 1
        return problem_of(message, self.path, line, column, self.lines[line - 1])

    def problem_at(self, message: Message, offset: int) -> Problem:
        """A problem at a character of `text`."""
        before = self.text[:offset]
        return self.problem(message, before.count("\n") + 1, offset - before.rfind("\n"))


def read_source(
    path: Path, is_word: Callable[[str], bool] | None = None, data: bytes | None = None
) -> Source:
    """If the file is not Unicode, `is_word` picks the encoding in which it makes most sense.

    `data` stands in for what is on the disk.
    """
    data = _checked(read_bytes(path, limits.FILE_BYTES + 1) if data is None else data, path)
    text, guess = (is_word and _decode_by_words(data, is_word)) or decode(data, path)[::2]
    text = tidied(text)
    source = Source(path, text.rstrip("\n"), guess)
    if control := _CONTROL.search(text):
        raise PnpError(source.problem_at(_CONTROL_CHARACTER(code=ord(control[0])), control.start()))
    return source


def tidied(text: str) -> str:
    # Old Windows tools end a file with Ctrl-Z.
    return INVISIBLE.sub("", LINE_END.sub("\n", text)).rstrip("\x1a\x00")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(most)
    except (OSError, ValueError) as error:
        raise refusal(_CANNOT_READ(cause=cause_of(error)), path) from error


def _checked(data: bytes, path: Path) -> bytes:
    if data.startswith(_DOCUMENT_STARTS):
        raise refusal(
            msg("is a workbook or a document, not a text file", "Save it as plain text."), path
        )
    if len(data) > limits.FILE_BYTES:
        raise refusal(_FILE_TOO_LARGE(limit=limits.FILE_BYTES), path)
    return data


def decode(data: bytes, path: Path) -> tuple[str, str, str]:
    """The text, its codec, and the name of its encoding if that is a guess."""
    failure = 0
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(codec := _CODECS.get(encoding, encoding))
        except UnicodeDecodeError as error:
            failure = failure or data.count(b"\n", 0, error.start) + 1
        else:
            return text, codec, encoding if encoding in _CODECS else ""
    raise refusal(_UNKNOWN_ENCODING, str(path), failure, 1)


def _decode_by_words(data: bytes, is_word: Callable[[str], bool]) -> tuple[str, str] | None:
    """None if the file is Unicode, or if no encoding gives a word that we know."""
    likely = _likely_encodings(data)
    best, most = None, 0
    for encoding in [*likely, *_RARER_CODECS] if likely[1:] else ():
        try:
            text = data.decode((_CODECS | _RARER_CODECS).get(encoding, encoding))
        except UnicodeDecodeError:
            continue
        if encoding == "UTF-8":
            return None
        words = Counter(re.findall(r"[^\W\d_]+", text[:_SAMPLE_CHARACTERS]))
        known = sum(times for word, times in words.items() if not word.isascii() and is_word(word))
        if known > most:
            best, most = (text, encoding), known
    return best


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 8:
        return ["UTF-16-LE" if odd > even else "UTF-16-BE"]
    if _looks_chinese(data):
        return ["UTF-8", "GBK", "Windows-1252"]
    return ["UTF-8", "Windows-1252", "GBK"]


def _looks_chinese(data: bytes) -> bool:
    """GBK's high bytes come in pairs and runs; accents come alone or inside Latin words."""
    votes = 0
    for match in islice(_HIGH_BYTES.finditer(data), _SAMPLE_RUNS):
        before, run, after = match.groups()
        accents = len(run) == 1 or (len(run) == 2 and (before.islower() or after.islower()))
        votes += -len(run) if accents else len(run)
    return votes > 0
