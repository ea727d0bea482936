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
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from string import Formatter
from typing import Any

from pnp.base.strings import is_wide, percent, quoted
from pnp.base.wording.vocabulary import THINGS, Vocabulary, Words

# Gives a wording from its id and its English. A fix has its message's id and ".fix".
Catalogue = Callable[[str, str], str]

ENGLISH = {
    "language.code": "en",
    "list.and": "{others} and {last}",
    "list.or": "{others} or {last}",
    "list.or_with": "{others} or with {last}",
    "list.more": "{count:,} more",
    "list.commas": ", ",
    "list.clauses": "; ",
    # What a set's own words replace: the word for one, then any for many.
    "words.crop": "crop|crops",
    "words.farm": "farm|farms",
    "words.barn": "barn|barns",
    "words.field": "field|fields",
    "words.livestock": "animal|animals|livestock",
}
_WIDE_PUNCTUATION = "，。、；：！？（）"
_NAMED = 6  # by `some`
_STYLES: dict[str, Callable[[Any], str]] = {
    "quoted": quoted,
    "percent": percent,
    "lower": str.lower,
    "capital": str.capitalize,
}


def in_english(id: str, english: str) -> str:
    return english


_translation: ContextVar[Catalogue] = ContextVar("translation", default=in_english)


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
    _words: Words

    def __new__(
        cls, id: str, english: str, arguments: Mapping[str, object], fix: str = "", own: Words = ()
    ) -> "Message":
        message = super().__new__(cls, _fill(english, arguments, in_english))
        message.id, message._english, message.arguments, message.fix = id, english, arguments, fix
        message._words = own
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.id, self._english, self.arguments, self.fix, self._words)

    def with_fix(self, fix: str) -> "Message":
        return Message(self.id, self._english, self.arguments, fix, self._words)

    def in_words(self, own: Words) -> "Message":
        """It will be shown with a set's own words."""
        fix = self.fix.in_words(own) if isinstance(self.fix, Message) else self.fix
        return Message(self.id, self._english, self.arguments, fix, own)

    def worded(self, catalogue: Catalogue) -> str:
        catalogue = _with_words(catalogue, self._words)
        return _fill(catalogue(self.id, self._english), self.arguments, catalogue)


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


def spoken_language() -> str:
    """The code of the language that messages are shown in."""
    return _translation.get()("language.code", ENGLISH["language.code"])


def calling_things(own: Words) -> AbstractContextManager[None]:
    """What is shown to people in this block has a set's own words."""
    return speaking(_with_words(_translation.get(), own))


def translated(text: str) -> str:
    """Call it last, where words are shown: a message that is cut or joined as a string is lost."""
    return text.worded(_translation.get()) if isinstance(text, Message) else text


@lru_cache(maxsize=8)
def _with_words(catalogue: Catalogue, own: Words) -> Catalogue:
    if not own:
        return catalogue
    usual = {it: catalogue(f"words.{it}", ENGLISH[f"words.{it}"]).split("|") for it in THINGS}
    vocabulary = Vocabulary(usual, own)
    return lambda id, english: vocabulary.reword(catalogue(id, english))


@cache
def _parts(wording: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(wording))


def _fill(wording: str, arguments: Mapping[str, object], catalogue: Catalogue) -> str:
    parts = []
    for words, name, style, _ in _parts(wording):
        parts += [words, _format(arguments[name], style or "", catalogue) if name else ""]
    return "".join(parts) if catalogue is in_english else reduce(_joined, parts, "")


def _joined(left: str, right: str) -> str:
    """Chinese keeps a space beside a number or a Latin name, but has none of its own."""
    before, after = left.rstrip(" "), right.lstrip(" ")
    ends = before[-1:] + after[:1]
    closes_up = all(map(is_wide, ends)) or any(it in _WIDE_PUNCTUATION for it in ends)
    return before + after if len(ends) == 2 and closes_up else left + right


def _format(value: Any, style: str, catalogue: Catalogue) -> str:
    if isinstance(value, Message) and (catalogue is not in_english or value._words):
        value = value.worded(catalogue)
    if "#" in style or "|" in style:
        forms = style.split("|")
        return forms[0 if value == 1 else -1].replace("#", f"{value:,}")
    if style in ("some", "sentences") or f"list.{style}" in ENGLISH:
        return _list([_format(item, "", catalogue) for item in value], style, catalogue)
    return _STYLES[style](value) if style in _STYLES else format(value, style)


def _list(items: list[str], style: str, catalogue: Catalogue) -> str:
    def words(id: str, **arguments: object) -> str:
        return _fill(catalogue(f"list.{id}", ENGLISH[f"list.{id}"]), arguments, catalogue)

    if style == "some":
        if (rest := len(items) - _NAMED) > 1:
            items = [*items[:_NAMED], words("more", count=rest)]
        style = "and"
    if style in ("commas", "clauses"):
        return words(style).join(items)
    if len(items) < 2:
        return "".join(items)
    if style == "sentences":
        return reduce(lambda others, last: _joined(others, f" {last}"), items)
    return words(style, others=words("commas").join(items[:-1]), last=items[-1])
