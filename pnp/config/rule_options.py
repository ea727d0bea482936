"""Reads rules that are given as options, such as `--rule hand=4`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import RULES_KEYS, SEATING_EXAMPLES, SEATING_KEYS, wrong_option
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
_UNEVEN_TEAMS = Wording(
    "{players:or} players cannot form {teams} equal teams", "Give --players {even}."
)
_NOBODY_ALONE = msg(
    "a target is only for one player or one team",
    "Add --players 1 to play alone, or --rule teams=1 to play together.",
)


def with_rule_options(rules: Ruleset, options: Iterable[tuple[str, str]]) -> Ruleset:
    """Keys and values are spelt as in a set file. A target that is needed may still be missing."""
    notes: list[str] = []
    target = None
    try:
        for typed, text in options:
            if key_name(typed) in map(key_name, SEATING_KEYS.keys() - SEATING_EXAMPLES.keys()):
                raise NotationError(_NOT_A_RULE(key=typed))
            key = read_choice(typed, [*RULES_KEYS, *SEATING_EXAMPLES], msg("rule"))
            if key == "notes":  # each is a paragraph
                notes.append(text)
                text = "\n".join(notes)
            if key == "target":  # it depends on the teams, which may come later
                target = cast(int, SEATING_KEYS[key].parse(text))
            else:
                rules = _with_teams(rules, text) if key == "teams" else _with_rule(rules, key, text)
        return rules if target is None else _with_target(rules, target)
    except NotationError as error:
        raise refusal(wrong_option("rule", error)) from None


def _with_teams(rules: Ruleset, text: str) -> Ruleset:
    """For every player count but a lone player. With `none`, everyone plays for themselves."""
    is_none = tidy(text).lower() in ("none", "无")
    teams = None if is_none else cast(int, SEATING_KEYS["teams"].parse(text))
    counts = [count for count, _ in rules.seatings if count > 1] or [1]
    if teams and (uneven := [count for count in counts if count % teams]):
        even = [count for count in counts if count not in uneven]
        even = even or [2 * teams if 2 * teams <= limits.MAX_PLAYERS else teams]
        raise NotationError(
            _UNEVEN_TEAMS(players=uneven, teams=teams, even=",".join(map(str, even)))
        )
    seatings = {
        n: replace(it, teams=None if n in (1, teams) else teams) for n, it in rules.seatings
    }
    return rules.with_seatings(seatings)


def _with_target(rules: Ruleset, target: int) -> Ruleset:
    alone = {n: replace(it, target=target) for n, it in rules.seatings if rules.sides(n) == 1}
    if not alone:
        raise NotationError(_NOBODY_ALONE)
    return rules.with_seatings(dict(rules.seatings) | alone)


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
