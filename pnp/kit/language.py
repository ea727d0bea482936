"""Reads a language file: every word that a kit prints, and those of the page for playing."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from pnp.base.errors import Problem, problem_of
from pnp.base.messages import Wording, msg
from pnp.base.resources import bundled_templates
from pnp.base.vocabulary import THINGS, Vocabulary, Words
from pnp.kit.features import VARIANTS, Features
from pnp.kit.templates import parent_of, template_file
from pnp.model import Crop, Edition, PrintOptions, TileSet
from pnp.text.nodes import Node, ProblemLog, read_yaml
from pnp.text.values import read_name

_PHRASES_IN_ENGLISH = Wording(
    "{count:# phrase|# phrases} will be printed in English",
    "Translate {keys:and}. They are in {file}.",
)
_PHRASES_WITHOUT_VARIANTS = Wording(
    "{count:# phrase does|# phrases do} not allow for this set's variants, and may be untrue",
    "Compare {keys:and} with {file}, and add the conditions that it has.",
)
_WORD_NOT_IN_LANGUAGE = Wording(
    "the set's word for '{thing}' is not used, since this language never says '{usual}'",
    "Add a line that says what it calls that, as in 'words: {{{thing}: [one, many]}}'.",
)
_UNKNOWN_PLACEHOLDER = Wording("unknown placeholder {{{name}}}", "Remove it.")
_BAD_CONDITION = Wording(
    "the condition '{name}' is unknown, or lacks its colon or its closing brace",
    "Write it as in {{if_barn:with a barn|without one}}. The conditions are {choices:and}.",
)

# {name}, or {count:# tile|# tiles}: the form for one, and for any other number.
_PLACEHOLDER = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
# {if_barn:with one|without}. The second part may be left out, and both may hold placeholders.
_PART = r"(?:[^{}|]|\{(?!if_)[^{}]*\})*"
_CONDITION = re.compile(rf"\{{if_({'|'.join(Features._fields)}):({_PART})(?:\|({_PART}))?\}}")
# A file that words only the general phrase is heard where a kit would use the special one.
_GENERAL = {
    "barn_farm": "for_players",
    "barn_livestock": "for_players",
    "making_label_sheet": "making_livestock",
    "setup_whole_pile": "setup_pile",
}
DOT = " · "
_MOST_NAMED = 30  # enough for all that a file of an earlier release lacks
_LONGEST_PHRASE = 1000
_TABLES = ("animals", "names", "words")


@dataclass(frozen=True)
class Language:
    phrases: Mapping[str, str]
    animals: Mapping[str, str]
    names: Mapping[str, str]  # of sets and crops, by their English in small letters
    words: Mapping[str, Sequence[str]]  # what `phrases` call a farm, a barn and so on
    file: Path
    code: str  # of the bundled language that it is or extends; empty if we cannot tell
    untranslated: Sequence[str] = ()
    # For each phrase of a whole translation, the variants that only its English allows for.
    unheeded: Mapping[str, Collection[str]] = field(default_factory=dict)
    has: Features = field(default_factory=Features)
    _said: set[str] = field(default_factory=set)
    _doubted: set[str] = field(default_factory=set)

    def about(self, has: Features) -> "Language":
        """For a set that has these features."""
        return replace(self, has=has)

    def say(self, key: str, /, **values: object) -> str:
        def filled(match: re.Match[str]) -> str:
            value, forms = values[match[1]], (match[2] or "#").split("|")
            return forms[0 if value in (1, "1") else -1].replace("#", str(value))

        return _PLACEHOLDER.sub(filled, self.phrase(key))

    def phrase(self, key: str) -> str:
        """With its placeholders."""
        self._said.add(key)
        if any(
            getattr(self.has, it) != getattr(Features(), it) for it in self.unheeded.get(key, ())
        ):
            self._doubted.add(key)
        return _decided(self.phrases[key], lambda it: it[2 if getattr(self.has, it[1]) else 3])

    def warnings(self) -> list[Problem]:
        """Ask once the kit is drawn: a phrase is missed only in use."""
        missing = [it for it in self.untranslated if it in self._said]
        found = (_PHRASES_IN_ENGLISH, missing), (_PHRASES_WITHOUT_VARIANTS, sorted(self._doubted))
        return [self._warning(wording, keys) for wording, keys in found if keys]

    def _warning(self, wording: Wording, keys: Sequence[str]) -> Problem:
        named = [*keys[:3], msg("the rest")] if keys[_MOST_NAMED:] else keys
        english = template_file("language", "en")
        return problem_of(wording(count=len(keys), keys=named, file=english), self.file)

    def animal(self, kind: str) -> str:
        return self.animals.get(kind.lower(), kind)

    def name(self, name: str) -> str:
        return self.names.get(name.lower(), name)

    def byline(self, edition: Edition) -> str:
        """`Version 1.2 · by Ann`, or as much of that as is given."""
        given = {key: text for key, text in edition.given().items() if key != "about"}
        return DOT.join(self.say(f"edition_{key}", **given) for key in given)

    def title(self, tile_set: TileSet) -> str:
        """With the version, by which two boxes can be told apart."""
        return f"{self.name(tile_set.name)} {tile_set.edition.version}".rstrip()

    def crop(self, crop: Crop) -> str:
        """Its name and its letter, since a square shows only the letter."""
        name = self.name(crop.name)
        if name in ("", crop.letter):
            return crop.letter
        return self.say("play_crop_with_letter", name=name, letter=crop.letter)

    def series(self, items: Iterable[object]) -> str:
        return self.phrases["comma"].join(map(str, items))

    def for_players(self, counts: Iterable[int], text: str) -> str:
        """What holds only with some numbers of players."""
        who = self.say("for_players", counts=self.numbers(counts))
        return self.say("play_named", name=who, text=text)

    def numbers(self, numbers: Iterable[int]) -> str:
        """`2, 3` or `2–5, 8`."""
        parts: list[object] = []
        for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
            run = [number for _, number in pairs]
            parts += [self.span(run)] if len(run) > 2 else map(numeral, run)
        return self.series(parts)

    def span(self, numbers: Sequence[int]) -> str:
        """From the lowest to the highest. Beside a minus sign, a dash would be misread."""
        low, high = min(numbers), max(numbers)
        if low == high:
            return numeral(low)
        if low < 0:
            return self.say("from_to", low=numeral(low), high=numeral(high))
        return f"{low}–{high}"


def for_stock(phrase: str, options: PrintOptions) -> str:
    """Of a phrase that speaks of board or of a knife."""
    return f"{phrase}_card" if options.is_thin else phrase


def numeral(number: int) -> str:
    """With a true minus sign, since a hyphen is easily overlooked."""
    return str(number).replace("-", "−")


def sentences(parts: Iterable[str]) -> str:
    """Chinese has no space after its full stop."""
    *first, last = parts
    return "".join(it + " " * (it[-1:] != "。") for it in first) + last


def _decided(phrase: str, choose: Callable[[re.Match[str]], str | None]) -> str:
    """Without its conditions. One inside another is decided first."""
    while _CONDITION.search(phrase):
        phrase = _CONDITION.sub(lambda it: choose(it) or "", phrase)
    return phrase


def read_language(name: str, own: Words = ()) -> tuple[Language, tuple[Problem, ...]]:
    """With a set's `own` words in its phrases."""
    log = ProblemLog()
    language = _read(name, _english(template_file("language", "en")), log)
    log.raise_errors()
    reword = Vocabulary(language.words, own).reword
    phrases = {key: reword(phrase) for key, phrase in language.phrases.items()}
    if not language.code:
        written = [it for key, it in language.phrases.items() if key not in language.untranslated]
        for thing, _ in own:
            forms = language.words[thing]
            if not any(form.lower() in phrase.lower() for form in forms for phrase in written):
                message = _WORD_NOT_IN_LANGUAGE(thing=thing, usual=forms[0])
                log.warn(problem_of(message, language.file))
    return replace(language, phrases=phrases, _said=set(), _doubted=set()), log.warnings


@cache
def _english(file: Path) -> Language:
    log = ProblemLog()
    nodes = {key.text(): value for key, value in read_yaml(file, log).entries()}
    phrases = {key: node.text() for key, node in nodes.items() if key not in _TABLES}
    return _with_tables(Language(phrases, {}, {}, {}, file, "en"), nodes, log)


def _read(name: str, english: Language, log: ProblemLog) -> Language:
    """English says which keys and placeholders there are, and stands in for missing keys."""
    if name == "en":
        return english
    file = template_file("language", name)
    nodes = log.keys(read_yaml(file, log), ["extends", *english.phrases, *_TABLES])
    code = parent_of(nodes, "language", log) or ""
    parent = _read(code or "en", english, log)
    phrases = {
        key: log.attempt(_phrase, nodes[key], phrase) or "" if key in nodes else parent.phrases[key]
        for key, phrase in english.phrases.items()
    }
    lent = {key: phrases[it] for key, it in _GENERAL.items() if it in nodes and key not in nodes}
    phrases |= lent
    missing = [] if code else [key for key in phrases if key not in nodes and key not in lent]
    is_copy = not code and name not in bundled_templates("language")
    unheeded = {
        key: _variants_in(english.phrases[key])
        for key, phrase in phrases.items()
        if is_copy and not _variants_in(phrase)
    }
    code = name if name in bundled_templates("language") else code
    language = replace(
        parent, phrases=phrases, file=file, code=code, untranslated=missing, unheeded=unheeded
    )
    return _with_tables(language, nodes, log)


def _variants_in(phrase: str) -> set[str]:
    return {*re.findall(r"\{if_(\w+):", phrase)} & {*VARIANTS}


def _with_tables(language: Language, nodes: Mapping[str, Node], log: ProblemLog) -> Language:
    for key in _TABLES:
        read = partial(_words, log=log) if key == "words" else _by_english
        if key in nodes and (table := log.attempt(read, nodes[key])):
            language = replace(language, **{key: getattr(language, key) | table})
    return language


def _by_english(node: Node) -> dict[str, str]:
    return {english.text().lower(): name.text() for english, name in node.entries()}


def _words(node: Node, log: ProblemLog) -> dict[str, Sequence[str]]:
    def forms(value: Node) -> list[str]:
        return [it.parse(read_name) for it in (value.is_list and value.items()) or [value]]

    return {thing: forms(value) for thing, value in log.keys(node, THINGS).items()}


def _phrase(node: Node, english: str) -> str:
    phrase = node.text(msg("text, in quotes if it starts with a brace"))
    if len(phrase) > _LONGEST_PHRASE:
        raise node.error(
            msg("this text is too long", "The limit is {limit} characters.", limit=_LONGEST_PHRASE)
        )
    whole, usual = (_decided(text, lambda it: it[2] + (it[3] or "")) for text in (phrase, english))
    if broken := re.search(r"\{(if_\w*)", whole):
        choices = [f"if_{it}" for it in Features._fields]
        raise node.error(_BAD_CONDITION(name=broken[1][:40], choices=choices))
    known = list(dict.fromkeys(name for name, _ in _PLACEHOLDER.findall(usual)))
    for name, _ in _PLACEHOLDER.findall(whole):
        if name not in known:
            fix = msg("Use {choices:or}.", choices=[f"{{{it}}}" for it in known])
            raise node.error(_UNKNOWN_PLACEHOLDER(name=name, fix=fix if known else None))
    return phrase
