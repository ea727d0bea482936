"""What to say of a word that we do not know."""

import difflib
from collections.abc import Iterable

from pnp.base.wording import common as msg
from pnp.base.wording.message import Message


def suggest(word: str, choices: Iterable[str]) -> Message:
    """The nearest choice, or else all of them."""
    known = list(choices)
    return nearest(word, known) or msg.USE_ONE_OF(choices=known)


def nearest(word: str, choices: Iterable[str]) -> Message | None:
    found = difflib.get_close_matches(word.lower(), list(choices), n=1)
    return msg.DID_YOU_MEAN(word=found[0]) if found else None
