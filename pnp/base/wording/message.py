"""A message is an id and its arguments. A wording turns it into words, in any language.

A wording is a format string. Beside Python's own formats, such as `{games:,}`, it may use:

    {text:quoted}             a user's text in quotes, cut short if it is long
    {share:percent}           34%
    {games:# game|# games}    the form for one, and for any other number; # is the number
    {items:and} {items:or}    a, b and c; also or_with, commas, clauses (;) and sentences
    {items:some}              like and, but only the first few
    {word:lower}              also capital
"""

from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from string import Formatter
from typing import Any

from pnp.base.strings import percent, quoted

Catalogue = Mapping[str, str]  # wordings by id; a fix has its message's id and ".fix"

ENGLISH = {
    "list.and": "{others} and {last}",
    "list.or": "{others} or {last}",
    "list.or_with": "{others} or with {last}",
    "list.more": "{count:,} more",
    "list.commas": ", ",
    "list.clauses": "; ",
    "list.sentences": " ",
}
_NAMED = 6  # by `some`
_STYLES: dict[str, Callable[[Any], str]] = {
    "quoted": quoted,
    "percent": percent,
    "lower": str.lower,
    "capital": str.capitalize,
}

_translation: ContextVar[Catalogue] = ContextVar("translation", default=ENGLISH)


@dataclass
class Wording:
    """Called with its arguments, it gives a message. `fix=` gives that another fix."""

    text: str
    fix: str = ""
    id: str = ""

    def __call__(self, /, fix: str | None = None, **arguments: object) -> "Message":
        return self._message(fix, arguments) if arguments or fix is not None else self._bare

    @cached_property
    def _bare(self) -> "Message":
        """Readers name what they expect for each of thousands of values."""
        return self._message(None, {})

    def _message(self, fix: str | None, arguments: dict[str, object]) -> "Message":
        for name, value in arguments.items():
            if isinstance(value, Iterator | KeysView):
                arguments[name] = tuple(value)
        if fix is None:
            fix = self.fix and Message(f"{self.id}.fix", self.fix, arguments)
        return Message(self.id, self.text, arguments, fix)


class Message(str):
    """As a string it is its English words, which is what scripts and JSON are promised."""

    id: str
    arguments: Mapping[str, object]
    fix: str  # how to mend what it tells of; a message too, or empty
    _english: str

    def __new__(
        cls, id: str, english: str, arguments: Mapping[str, object], fix: str = ""
    ) -> "Message":
        message = super().__new__(cls, _fill(english, arguments, ENGLISH))
        message.id, message._english, message.arguments, message.fix = id, english, arguments, fix
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.id, self._english, self.arguments, self.fix)

    def with_fix(self, fix: str) -> "Message":
        return Message(self.id, self._english, self.arguments, fix)

    def worded(self, catalogue: Catalogue) -> str:
        return _fill(catalogue.get(self.id, self._english), self.arguments, catalogue)


def give_ids(module: Mapping[str, Any]) -> None:
    """`NO_CROPS` in `sets` gets the id `sets.no_crops`."""
    area = module["__name__"].rpartition(".")[2]
    for name, wording in module.items():
        if isinstance(wording, Wording):
            wording.id = f"{area}.{name.lower()}"
            ENGLISH[wording.id] = wording.text
            if wording.fix:
                ENGLISH[f"{wording.id}.fix"] = wording.fix


def sentences(*parts: str) -> Message:
    return Message("", "{parts:sentences}", {"parts": tuple(filter(None, parts))})


def series(items: Iterable[object], style: str = "and") -> Message:
    return Message("", f"{{items:{style}}}", {"items": tuple(items)})


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """What is shown to people in this block is worded by `catalogue`, or else in English."""
    token = _translation.set(catalogue)
    try:
        yield
    finally:
        _translation.reset(token)


def translated(text: str) -> str:
    """Call it last, where words are shown: a message that is cut or joined as a string is lost."""
    return text.worded(_translation.get()) if isinstance(text, Message) else text


@cache
def _parts(wording: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(wording))


def _fill(wording: str, arguments: Mapping[str, object], catalogue: Catalogue) -> str:
    return "".join(
        words + _format(arguments[name], style or "", catalogue) if name else words
        for words, name, style, _ in _parts(wording)
    )


def _format(value: Any, style: str, catalogue: Catalogue) -> str:
    if isinstance(value, Message) and catalogue is not ENGLISH:
        value = value.worded(catalogue)
    if "#" in style or "|" in style:
        forms = style.split("|")
        return forms[0 if value == 1 else -1].replace("#", f"{value:,}")
    if style == "some" or f"list.{style}" in ENGLISH:
        return _list([_format(item, "", catalogue) for item in value], style, catalogue)
    return _STYLES[style](value) if style in _STYLES else format(value, style)


def _list(items: list[str], style: str, catalogue: Catalogue) -> str:
    def words(id: str, **arguments: object) -> str:
        return _fill(catalogue.get(f"list.{id}", ENGLISH[f"list.{id}"]), arguments, catalogue)

    if style == "some":
        if (rest := len(items) - _NAMED) > 1:
            items = [*items[:_NAMED], words("more", count=rest)]
        style = "and"
    if style in ("commas", "clauses", "sentences"):
        return words(style).join(items)
    if len(items) < 2:
        return "".join(items)
    return words(style, others=words("commas").join(items[:-1]), last=items[-1])
