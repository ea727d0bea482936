"""A value read from a file, with its place there."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from pnp.base.errors import PnpError, Problem
from pnp.base.messages import Message, Wording, msg
from pnp.base.strings import quoted
from pnp.base.typed import NotationError
from pnp.text.source import Source
from pnp.text.syntax import BACKSLASH, WIDE_PUNCTUATION, wide_punctuation

_SPOILT_BY_GUESS = Wording(
    "{message}; the file is not UTF-8, and its encoding was guessed as {encoding}",
    "Save the file as UTF-8. {advice}",
)
WRONG_SHAPE = Wording("expected {expected}, but found {found}", "Write {expected} here.")

T = TypeVar("T")

ONE_VALUE = msg("one value")
_NUMBERS, _ENTRIES = msg("a list such as [1, 2]"), msg("'key: value' lines")
_NOTHING = ("", "~", "null", "Null", "NULL")
_BARE_NUMBERS = re.compile(r"[\d.,;，、 ]{1,500}")
# As in "sets\new.csv", which is good YAML for a text with a line end in it.
_SPOILT_PATH = re.compile(r'"(?:[^"\\]|\\\\)*+\\[0abefnrtvxLNP_ ]')
_TIGHT_COLON = re.compile(r"[^\W\d][\w -]*[:=](?![\\/\s])")


@dataclass(slots=True, eq=False)
class Node:
    """Text, a list or a mapping. A method that finds the wrong shape raises PnpError."""

    value: "str | list[Node] | dict[Node, Node]"
    source: Source
    line: int
    column: int
    style: str = ""  # YAML's mark before the text: a quote, | or >; and [ for any brackets
    end: tuple[int, int] = (0, 0)  # the line and column just after it
    alias: tuple[tuple[int, int], tuple[int, int]] | None = None  # where one stands for this value
    is_shared: bool = False  # an alias, or a mapping with `<<`, so not all of it is written here

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_empty(self) -> bool:
        return self.value == "" or (not self.style and self.value in _NOTHING)

    @property
    def is_cut_by_comment(self) -> bool:
        """Whether YAML has taken what looks like its end for a comment, as in `Mix #2`."""
        line, column = self.end
        return not self.style and bool(re.match(r" #\w", self.source.lines[line - 1][column - 1 :]))

    def text(self, expected: Message = ONE_VALUE) -> str:
        if not isinstance(self.value, str) or self.is_empty:
            raise self._wrong_shape(expected)
        source = self.source
        if source.guessed_encoding and not source.first_doubt and not self.value.isascii():
            source.first_doubt = self.problem(
                msg(
                    "the file is not UTF-8; taken as {encoding}, this reads {text:quoted}",
                    "Save the file as UTF-8.",
                    encoding=source.guessed_encoding,
                    text=self.value,
                )
            )
        return self.value

    def parse(self, parser: Callable[[str], T], expected: Message = ONE_VALUE) -> T:
        """The text as read by `parser`, whose NotationError becomes a problem here."""
        try:
            return parser(self.text(expected))
        except NotationError as error:
            raise self.error(error.message) from None

    def items(self, expected: Message = _NUMBERS) -> "list[Node]":
        if not isinstance(self.value, list):
            raise self._wrong_shape(expected)
        return self.value

    def listed(self, one: Message) -> "list[Node]":
        """The mappings of a list that may be empty. A single one may stand without its `- `."""
        return [] if self.is_empty else [self] if self.is_mapping else self.items(one)

    def numbers(self, expected: Message = _NUMBERS) -> "list[Node]":
        """The items of a list of numbers, whose brackets may be left out."""
        if isinstance(self.value, list):
            return self.value
        text = self.text(expected)
        if not _BARE_NUMBERS.fullmatch(text):
            raise self._wrong_shape(expected)
        return [
            replace(self, value=number[0], column=self.column + number.start())
            for number in re.finditer(r"[\d.]+", text)
        ]

    def entries(self, expected: Message = _ENTRIES) -> "list[tuple[Node, Node]]":
        """The keys and values of a mapping, in order."""
        if not isinstance(self.value, dict):
            raise self._wrong_shape(expected)
        return list(self.value.items())

    def lines(self, most: int) -> "list[Node]":
        """The text's first lines as typed, even where YAML would fold them into one."""
        text = self.text()
        last_line, end_column = self.end
        is_block = self.style in ("|", ">")
        if last_line <= self.line or ("\n" in text and not is_block):
            parts = [part for part in text.split("\n") if part.strip()]
            return [replace(self, value=part) for part in parts[:most]]
        found = []
        for line in range(self.line + is_block, min(last_line, len(self.source.lines)) + 1):
            start = self.column - 1 if line == self.line else 0
            typed = self.source.lines[line - 1][: end_column - 1 if line == last_line else None]
            if content := typed[start:].partition("#")[0].strip().strip("\"'"):
                found.append(Node(content, self.source, line, typed.find(content, start) + 1))
                if len(found) == most:
                    break
        return found

    def problem(self, message: Message, offset: int = 0) -> Problem:
        return self.source.problem(message, self.line, self.column + offset)

    def error(self, message: Message) -> PnpError:
        """The error to raise for this value, or for a likelier cause in how it was saved."""
        typed = self.source.lines[min(self.line, len(self.source.lines)) - 1]
        start, guess = self.column - 1, self.source.guessed_encoding
        if self.style == '"' and _SPOILT_PATH.match(typed, start):
            message = msg(
                "{cause}, so {message}", cause=BACKSLASH, message=message, fix=BACKSLASH.fix
            )
        elif guess and isinstance(self.value, str) and not self.value.isascii():
            message = _SPOILT_BY_GUESS(message=message, encoding=guess, advice=message.fix)
        if isinstance(self.value, str) and not self.style:
            if wide := WIDE_PUNCTUATION.search(typed, start, start + len(self.value)):
                return PnpError(wide_punctuation(self.source, self.line, wide))
            if _TIGHT_COLON.match(self.value):
                message = message.with_fix(
                    msg("Write 'key: value', with a colon and then a space.")
                )
        return PnpError(self.problem(message))

    def _wrong_shape(self, expected: Message) -> PnpError:
        if self.is_empty:
            found: str = msg("nothing")
        elif isinstance(self.value, str):
            found = quoted(self.value)
        else:
            found = msg("a list") if self.is_list else msg("keys and values")
        return self.error(WRONG_SHAPE(expected=expected, found=found))
