"""Finds the phrases for each rule that a set has changed, so that a new rule needs no code here.

A rule's name is its key, or `<key>_<choice>` if it has choices. The phrase `rule_<name>` is added
to the house rules, and `<phrase>_if_<name>` takes the place of that usual phrase.
"""

from collections import defaultdict

from pnp.kit.language import Language, sentences
from pnp.model import TileSet


class UnusualRules:
    def __init__(self, language: Language, tile_set: TileSet) -> None:
        self._language, self._players = language, set(tile_set.players)
        self._options = tile_set.rules.options()
        # The player counts for which a rule has a value, by the rule's name and that value.
        self._counts = defaultdict[tuple[str, object], set[int]](set)
        for players in tile_set.players:
            for key, value in tile_set.rules.unusual(players).items():
                name = f"{key}_{value}" if isinstance(value, str) else key
                shown = language.series(value) if isinstance(value, list) else value
                self._counts[name, shown].add(players)

    def added(self) -> list[str]:
        return [text for text, _ in self._found("rule_")]

    def say(self, phrase: str, usual: str, **values: object) -> str:
        """What replaces a phrase. The `usual` one is said for the player counts that keep it."""
        found = self._found(f"{usual}_if_", **values) or self._found(f"{phrase}_if_", **values)
        texts = [text for text, _ in found]
        if self._players.difference(*(counts for _, counts in found)):
            texts.insert(0, self._language.say(usual, **self._options | values))
        return sentences(texts)

    def _found(self, prefix: str, **values: object) -> list[tuple[str, set[int]]]:
        language, found = self._language, []
        for (name, value), counts in self._counts.items():
            if prefix + name in language.phrases:
                text = language.say(prefix + name, **self._options | values, value=value)
                if counts != self._players:
                    text = language.for_players(counts, text)
                found.append((text, counts))
        return found
