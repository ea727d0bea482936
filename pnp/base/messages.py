"""A message stands where it is used: `msg("unknown crop '{text}'", "Use A or B.", text=text)`.

The second text, if there is one, is the fix. Both must be literals, for tools/translate.py to find.
They are format strings. Beside Python's own formats, such as `{games:,}`, they may use:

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
from functools import cache, lru_cache, reduce
from string import Formatter
from typing import Any, NamedTuple

from pnp.base.strings import is_wide, percent, quoted
from pnp.base.vocabulary import THINGS, Vocabulary, Words

# Translates, given a context and the English. The context of a fix is the English of its message.
Catalogue = Callable[[str, str], str]

# What a language must say about itself, by context.
GRAMMAR = {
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


def in_english(context: str, english: str) -> str:
    return english


_translation: ContextVar[Catalogue] = ContextVar("translation", default=in_english)


class Message(str):
    """As a string it is its English words, which is what scripts and JSON are promised."""

    fix: str  # how to mend what it tells of; a message too, or empty
    source: tuple[str, str, Mapping[str, object]]  # the context, the English and the arguments
    words: Words

    def __new__(
        cls,
        context: str,
        text: str,
        arguments: Mapping[str, object],
        fix: str = "",
        own: Words = (),
    ) -> "Message":
        message = super().__new__(cls, _fill(text, arguments, in_english))
        message.source, message.fix, message.words = (context, text, arguments), fix, own
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (*self.source, self.fix, self.words)

    def with_fix(self, fix: str) -> "Message":
        return Message(*self.source, fix, self.words)

    def in_words(self, own: Words) -> "Message":
        """It will be shown with a set's own words."""
        fix = self.fix.in_words(own) if isinstance(self.fix, Message) else self.fix
        return Message(*self.source, fix, own)

    def worded(self, catalogue: Catalogue) -> str:
        catalogue = _with_words(catalogue, self.words)
        context, text, arguments = self.source
        return _fill(catalogue(context, text), arguments, catalogue)


def msg(text: str, usual_fix: str = "", /, fix: str | None = None, **arguments: object) -> Message:
    """`fix=` gives it another message as its fix."""
    if not arguments and fix is None:
        return _bare(text, usual_fix)
    for name, value in arguments.items():
        if isinstance(value, Iterator | KeysView):
            arguments[name] = tuple(value)
    if fix is None:
        fix = usual_fix and Message(text, usual_fix, arguments)
    return Message("", text, arguments, fix)


@cache
def _bare(text: str, fix: str) -> Message:
    """Readers name what they expect for each of thousands of values."""
    return Message("", text, {}, fix and Message(text, fix, {}))


class Wording(NamedTuple):
    """The texts of a message that gets its arguments later, or in several places."""

    text: str
    fix: str = ""

    def __call__(self, /, fix: str | None = None, **arguments: object) -> Message:
        return msg(*self, fix=fix, **arguments)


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
    return _translation.get()("language.code", GRAMMAR["language.code"])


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
    usual = {it: catalogue(f"words.{it}", GRAMMAR[f"words.{it}"]).split("|") for it in THINGS}
    vocabulary = Vocabulary(usual, own)
    return lambda context, english: vocabulary.reword(catalogue(context, english))


@cache
def _parts(wording: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(wording))


def _fill(wording: str, arguments: Mapping[str, object], catalogue: Catalogue) -> str:
    parts = [""]
    for words, name, style, _ in _parts(wording):
        if parts[-1] == "1" and words.startswith(" players"):  # too many to spell out each plural
            words = words.replace("players", "player", 1)
        parts += [words, _format(arguments[name], style or "", catalogue) if name else ""]
    return "".join(parts) if catalogue is in_english else reduce(_joined, parts, "")


def _joined(left: str, right: str) -> str:
    """Chinese keeps a space beside a number or a Latin name, but has none of its own."""
    before, after = left.rstrip(" "), right.lstrip(" ")
    ends = before[-1:] + after[:1]
    closes_up = all(map(is_wide, ends)) or any(it in _WIDE_PUNCTUATION for it in ends)
    return before + after if len(ends) == 2 and closes_up else left + right


def _format(value: Any, style: str, catalogue: Catalogue) -> str:
    if isinstance(value, Message) and (catalogue is not in_english or value.words):
        value = value.worded(catalogue)
    if "#" in style or "|" in style:
        forms = style.split("|")
        return forms[0 if value in (1, -1) else -1].replace("#", f"{value:,}")
    if style in ("some", "sentences") or f"list.{style}" in GRAMMAR:
        return _list([_format(item, "", catalogue) for item in value], style, catalogue)
    return _STYLES[style](value) if style in _STYLES else format(value, style)


def _list(items: list[str], style: str, catalogue: Catalogue) -> str:
    def words(id: str, **arguments: object) -> str:
        return _fill(catalogue(f"list.{id}", GRAMMAR[f"list.{id}"]), arguments, catalogue)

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
