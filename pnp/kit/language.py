"""Reads a language file: every word that a kit prints, and those of the page for playing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from pnp.base.errors import Problem, problem_of
from pnp.base.wording import kit as msg
from pnp.kit.templates import template_file
from pnp.text.nodes import Node, ProblemLog, read_yaml

# {name}, or {count:# tile|# tiles}: the form for one, and for any other number.
_PLACEHOLDER = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_FOR_SOME_USES = ("house_", "play_")
_LONGEST_PHRASE = 1000


@dataclass(frozen=True)
class Language:
    phrases: Mapping[str, str]
    animals: Mapping[str, str]
    file: Path
    untranslated: Sequence[str] = ()
    _said: set[str] = field(default_factory=set)

    def say(self, key: str, /, **values: object) -> str:
        def filled(match: re.Match[str]) -> str:
            value, forms = values[match[1]], (match[2] or "#").split("|")
            return forms[0 if value == 1 else -1].replace("#", str(value))

        return _PLACEHOLDER.sub(filled, self.phrase(key))

    def phrase(self, key: str) -> str:
        """With its placeholders."""
        self._said.add(key)
        return self.phrases[key]

    def warnings(self) -> list[Problem]:
        """Ask once the kit is drawn. Phrases for house rules and play are missed only in use."""
        missing = [
            it for it in self.untranslated if it in self._said or not it.startswith(_FOR_SOME_USES)
        ]
        if not missing:
            return []
        keys = [*missing[:3], msg.THE_REST()] if missing[3:] else missing
        english = template_file("language", "en")
        message = msg.PHRASES_IN_ENGLISH(count=len(missing), keys=keys, file=english)
        return [problem_of(message, self.file)]

    def animal(self, kind: str) -> str:
        return self.animals.get(kind.lower(), kind)

    def series(self, items: Iterable[object]) -> str:
        return self.phrases["comma"].join(map(str, items))

    def numbers(self, numbers: Iterable[int]) -> str:
        """`2, 3` or `2–5, 8`."""
        parts: list[object] = []
        for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
            run = [number for _, number in pairs]
            parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
        return self.series(parts)


def read_language(name: str) -> tuple[Language, tuple[Problem, ...]]:
    """English says which keys and placeholders there are, and stands in for missing keys."""
    log = ProblemLog()
    english_file, file = template_file("language", "en"), template_file("language", name)
    nodes = {key.text(): value for key, value in read_yaml(english_file, log).entries()}
    animals = _animals(nodes.pop("animals"))
    phrases = {key: node.text() for key, node in nodes.items()}
    if file == english_file:
        return Language(phrases, animals, file), ()
    own = log.keys(read_yaml(file, log), [*phrases, "animals"])
    missing = [key for key in phrases if key not in own]
    if "animals" in own:
        animals |= log.attempt(_animals, own.pop("animals")) or {}
    phrases |= {key: log.attempt(_phrase, node, phrases[key]) or "" for key, node in own.items()}
    log.raise_errors()
    return Language(phrases, animals, file, missing), log.warnings


def _animals(node: Node) -> dict[str, str]:
    return {kind.text().lower(): name.text() for kind, name in node.entries()}


def _phrase(node: Node, english: str) -> str:
    phrase = node.text(msg.A_PHRASE())
    if len(phrase) > _LONGEST_PHRASE:
        raise node.error(msg.PHRASE_TOO_LONG(limit=_LONGEST_PHRASE))
    known = list(dict.fromkeys(name for name, _ in _PLACEHOLDER.findall(english)))
    for name, _ in _PLACEHOLDER.findall(phrase):
        if name not in known:
            fix = msg.USE_PLACEHOLDERS(choices=[f"{{{it}}}" for it in known])
            raise node.error(msg.UNKNOWN_PLACEHOLDER(name=name, fix=fix if known else None))
    return phrase
