"""Reads rules that are given as options, such as `--rule hand=4`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import RULES_KEYS, SEATING_KEYS
from pnp.model import Ruleset
from pnp.text.log import key_name
from pnp.text.values import read_choice

_NOT_A_RULE = Wording(
    "{key:quoted} differs for each player count", "Write the set, then change it under 'players'."
)
_HEAD_START_FOR_NOBODY = Wording(
    "'head_start' has {numbers:# number|# numbers}, but the set is for {players:or} players",
    "Give one number for each seat, as in head_start=3,0 for two players.",
)


def with_rule_options(rules: Ruleset, options: Iterable[tuple[str, str]]) -> Ruleset:
    """Keys and values are spelt as in a set file."""
    notes: list[str] = []
    try:
        for typed, text in options:
            if key_name(typed) in map(key_name, SEATING_KEYS.keys() - {"head_start"}):
                raise NotationError(_NOT_A_RULE(key=typed))
            key = read_choice(typed, [*RULES_KEYS, "head_start"], msg("rule"))
            if key == "notes":  # each is a paragraph
                notes.append(text)
                text = "\n".join(notes)
            if key in RULES_KEYS:
                rules = replace(rules, **{key: RULES_KEYS[key].parse(text)})
            else:
                rules = _with_head_start(rules, text)
    except NotationError as error:
        message = error.message
        raise refusal(
            msg("--{option}: {message}", option="rule", message=message, fix=message.fix)
        ) from None
    return rules


def _with_head_start(rules: Ruleset, text: str) -> Ruleset:
    """For as many players as there are numbers."""
    points = list(map(SEATING_KEYS["head_start"].parse, re.findall(r"[^][,; ]+", tidy(text))))
    seatings = dict(rules.seatings)
    if len(points) not in seatings:
        raise NotationError(_HEAD_START_FOR_NOBODY(numbers=len(points), players=list(seatings)))
    seatings[len(points)] = seatings[len(points)].with_head_start(points)
    return rules.with_seatings(seatings)
