"""Reads rules that are given as options, such as `--rule hand=4`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import PER_SEAT_KEYS, RULES_KEYS, SEATING_KEYS, wrong_option
from pnp.model import Ruleset
from pnp.text.log import key_name
from pnp.text.values import read_choice

_NOT_A_RULE = Wording(
    "{key:quoted} differs for each player count", "Write the set, then change it under 'players'."
)
_FOR_NOBODY = Wording(
    "'{key}' has {numbers:# number|# numbers}, but the set is for {players:or} players",
    "Give one number for each seat, as in {key}=3,0 for two players.",
)


def with_rule_options(rules: Ruleset, options: Iterable[tuple[str, str]]) -> Ruleset:
    """Keys and values are spelt as in a set file."""
    notes: list[str] = []
    try:
        for typed, text in options:
            if key_name(typed) in map(key_name, SEATING_KEYS.keys() - PER_SEAT_KEYS):
                raise NotationError(_NOT_A_RULE(key=typed))
            key = read_choice(typed, [*RULES_KEYS, *PER_SEAT_KEYS], msg("rule"))
            if key == "notes":  # each is a paragraph
                notes.append(text)
                text = "\n".join(notes)
            rules = _with_rule(rules, key, text)
    except NotationError as error:
        raise refusal(wrong_option("rule", error)) from None
    return rules


def _with_rule(rules: Ruleset, key: str, text: str) -> Ruleset:
    """A rule for each seat holds for as many players as there are numbers."""
    spec = (RULES_KEYS | SEATING_KEYS)[key]
    is_list = spec.schema.get("type") == "array"
    items = re.findall(r"[^][,; ]+", tidy(text))
    value: Any = tuple(map(spec.parse, items)) if is_list else spec.parse(text)
    if key in RULES_KEYS:
        return replace(rules, **{key: value})
    seatings = dict(rules.seatings)
    if len(value) not in seatings:
        raise NotationError(_FOR_NOBODY(key=key, numbers=len(value), players=list(seatings)))
    changed: dict[str, Any] = {key: value if any(value) else ()}
    return rules.with_seatings(seatings | {len(value): replace(seatings[len(value)], **changed)})
