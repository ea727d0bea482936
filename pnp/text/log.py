"""Gathers the problems of one reading, so that a user sees them all at once."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ParamSpec, TypeVar

from pnp.base import limits
from pnp.base.errors import PnpError, Problem, problem_of, refusal
from pnp.base.messages import Wording, msg
from pnp.base.suggestions import is_near, suggest
from pnp.base.typed import tidy
from pnp.text.source import Source, read_source
from pnp.text.tree import Node

_FILES_TOO_LARGE = Wording(
    "the set's files are too large together", "The limit is {limit:,} characters. Check 'extends'."
)
_TOO_MANY_PROBLEMS = Wording("stopped after {limit} problems", "Mend these, then run again.")
_KEY_TWICE = Wording(
    "{key:quoted} is given twice", "Keep either this one or the one on line {line}."
)

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_KEY = 60


class _TooManyProblems(PnpError):
    """Ends the reading: `attempt` lets it through."""


def key_name(text: str) -> str:
    """`Large Tiles`, `large-tiles` and `largeTiles` all give `largetiles`."""
    return re.sub(r"[ _-]", "", tidy(text).lower()).replace("colour", "color")


@dataclass(frozen=True)
class TableAccount:
    """What was read from a table, for a person to hold against the box."""

    key: str
    file: Path
    sheet: str  # empty for a text file
    read: tuple[str, ...]
    unused: tuple[str, ...]


class ProblemLog:
    def __init__(self, contents: Mapping[Path, bytes] = {}) -> None:
        """`contents` are read in place of those files."""
        self._contents = contents
        self.aliases: list[Node] = []
        self.errors: list[Problem] = []
        self.files: list[Path] = []  # also those that could not be read
        self.tables: list[TableAccount] = []
        self.yaml_values = 0
        self._warnings: list[Problem] = []
        self._sources: list[Source] = []
        self._unknown_keys: set[Node] = set()

    @property
    def warnings(self) -> tuple[Problem, ...]:
        doubts = [source.first_doubt for source in self._sources if source.first_doubt]
        return self._in_order([*doubts, *self._warnings])

    def open(self, path: Path, is_word: Callable[[str], bool] | None = None) -> Source:
        self.files.append(path)
        self._sources.append(read_source(path, is_word, self._contents.get(path)))
        if sum(len(source.text) for source in self._sources) > limits.SET_CHARACTERS:
            raise refusal(_FILES_TOO_LARGE(limit=limits.SET_CHARACTERS), path)
        return self._sources[-1]

    def warn(self, problem: Problem) -> None:
        self._warnings.append(problem)

    def add(self, *problems: Problem) -> None:
        self.errors += problems
        if len(self.errors) > limits.PROBLEMS:
            more = problem_of(_TOO_MANY_PROBLEMS(limit=limits.PROBLEMS))
            raise _TooManyProblems(*self._in_order(self.errors[: limits.PROBLEMS]), more)

    def attempt(self, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """The result of `read`, or None after noting the problems that it raised."""
        try:
            return read(*args, **kwargs)
        except _TooManyProblems:
            raise
        except PnpError as error:
            self.add(*error.problems)
            return None

    def each(self, nodes: Iterable[Node], parser: Callable[[str], T]) -> list[T]:
        """The values of those nodes that `parser` can read."""
        values = (self.attempt(node.parse, parser) for node in nodes)
        return [value for value in values if value is not None]

    def keys(
        self,
        node: Node,
        known: Collection[str],
        required: Iterable[str] = (),
        hint: Callable[[str], str] = lambda key: "",
    ) -> dict[str, Node]:
        """A mapping's values by the known spelling of their keys.

        Any other key is noted, with the fix that `hint` gives for it or else the nearest key.
        """
        spellings = {key_name(name): name for name in known}
        found: dict[str, Node] = {}
        for key, value in node.entries():
            text = str(key.value)
            name = spellings.get(key_name(text))
            if name is None:
                fix = hint(text) or suggest(text[:_LONGEST_KEY], known)
                self._unknown_keys.add(key)
                self.add(*key.error(msg("unknown key {key:quoted}", key=text, fix=fix)).problems)
            elif name in found:
                self.add(given_twice(key, found[name]))
            else:
                found[name] = value
        for name in required:
            if name not in found:
                self.missing(node, name, msg("Add '{key}'.", key=name))
        return found

    def missing(self, mapping: Node, name: str, fix: str) -> None:
        """Notes a missing key, unless it is there misspelt and so already noted."""
        unknown = (key for key, _ in mapping.entries() if key in self._unknown_keys)
        typed = [str(key.value)[:_LONGEST_KEY].lower() for key in unknown]
        if not any(name in key or is_near(key, name) for key in typed):
            self.add(mapping.problem(msg("'{key}' is missing", key=name, fix=fix)))

    def raise_errors(self) -> None:
        if self.errors:
            raise self.failure()

    def failure(self) -> PnpError:
        return PnpError(*self._in_order(self.errors))

    def _in_order(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        files = {str(path): rank for rank, path in enumerate(self.files)}
        return tuple(
            sorted(
                dict.fromkeys(problems),  # an alias repeats the problems of its anchor
                key=lambda problem: (files.get(problem.file, 0), problem.line, problem.column),
            )
        )


def given_twice(key: Node, first: Node) -> Problem:
    return key.problem(_KEY_TWICE(key=str(key.value), line=first.line))
