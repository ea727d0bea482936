"""Puts a set's own words, such as hut for farm, in place of a language's.

It works on phrases before they are filled in, so it never touches a user's text.
"""

import re
from collections.abc import Mapping, Sequence

from pnp.base.strings import is_wide

# By thing: the word for one, and maybe that for many.
Words = tuple[tuple[str, tuple[str, ...]], ...]

THINGS = ("crop", "farm", "barn", "field", "livestock")
RESERVED = "{}|#"  # they mean something in a phrase

_NO_WORDS = r"\{[^{}:]*|'[a-z_]+'|--[a-z-]+"  # placeholders, keys and options
# The rest is English grammar.
_AS_ADJECTIVE = re.compile(r" (row|label)s?\b")  # "livestock row" becomes "whale row"
_PLURAL_ENDINGS = (
    (r"(?i)(fish|sheep|deer|life|stock|cattle|people|folk|[^sui]s|[^a-z])$", r"\1"),
    (r"([Cc]hild)$", r"\1ren"),
    (r"(?<![Hh]u)(?<![Ss]ha)([Mm])an$", r"\1en"),
    (r"([Mm])ouse$", r"\1ice"),
    (r"(?i)([ae]l|wol|lea|loa|thie|dwar|kni)fe?$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh|[Hh]ero|[Ee]cho|ato|cano)$", r"\1es"),
    (r"$", "s"),
)
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|ewe|one\b)[aeiouàáâäéèêíóöú]|hour|heir|hono")


class Vocabulary:
    def __init__(self, usual: Mapping[str, Sequence[str]], own: Words) -> None:
        """`usual` has the language's word for one of each thing, then any words for many."""
        self._new: dict[str, tuple[str, str]] = {}  # by old word: the new one, and its singular
        for thing, forms in own:
            one, *others = usual[thing]
            is_english = f"{one}s" in others
            many = forms[-1] if len(forms) > 1 or not is_english else _plural(forms[0])
            self._new |= {old.lower(): (many, forms[0]) for old in others}
            self._new[one.lower()] = forms[0], forms[0]
        olds = "|".join(map(_whole, sorted(self._new, key=len, reverse=True)))
        self._pattern = re.compile(rf"{_NO_WORDS}|(?P<a>\ban? )?(?P<old>{olds})", re.IGNORECASE)

    def reword(self, phrase: str) -> str:
        return self._pattern.sub(self._reworded, phrase) if self._new else phrase

    def _reworded(self, match: re.Match[str]) -> str:
        if (old := match["old"] or "").lower() not in self._new:
            return match[0]
        new, singular = self._new[old.lower()]
        if _AS_ADJECTIVE.match(match.string, match.end()):
            new = singular
        if old[0].isupper():
            new = new[0].upper() + new[1:]
        if match["a"]:
            return f"{match['a'][0]}{'n' if _takes_an(new) else ''} {new}"
        return new


def _whole(word: str) -> str:
    """Chinese has no gaps between its words."""
    return re.escape(word) if is_wide(word[0]) else rf"\b{re.escape(word)}\b"


def _takes_an(word: str) -> bool:
    if re.match(r"[A-Z]{1,3}\b", word):  # spelt out, as in UFO or X-wing
        return word[0] in "AEFHILMNORSX"
    return bool(_VOWEL_SOUND.match(word.lower()))


def _plural(word: str) -> str:
    """A guess at the English one."""
    word, of, rest = word.partition(" of ")
    ending, new = next(it for it in _PLURAL_ENDINGS if re.search(it[0], word))
    return re.sub(ending, new, word, count=1) + of + rest
