"""Reads the `players` key."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pnp.base import limits
from pnp.base.messages import Message, Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import (
    PER_SEAT_KEYS,
    PLAYER_COUNT,
    RULES_KEYS,
    SEATING_EXAMPLES,
    SEATING_KEYS,
    misplaced_key,
)
from pnp.config.sections import declared_values
from pnp.model import Seating
from pnp.model.defaults import classic_seating
from pnp.model.ruleset import SEATING_RULES
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog

_PLAYER_COUNT_TWICE = Wording(
    "the player count {count} is given twice", "Keep one entry for each player count."
)
_COUNTS_BACKWARDS = Wording("{part:quoted} runs backwards", "Write {high}-{low}.")
_NOT_UNDER_A_COUNT = Wording(
    "'{key}' does not belong to a player count",
    "Indent it further than the count, or write {example}.",
)
_FARM_ABOVE_LIVESTOCK = Wording(
    "farm row {farm_row} lies above the livestock row, {livestock_row}, where cubes stop",
    "Lower 'farm_rows' or raise 'livestock_row'.",
)
_UNEVEN_TEAMS = Wording(
    "{players:# player|# players} cannot form {teams} equal teams",
    "Use {even:or} for 'teams' with this player count.",
)
_NO_TARGET = Wording(
    "with {players:# player|# players} there is no rival, so the game needs a target",
    "Write any sum, as in '{example}'. 'pnp tune' then finds one that is reached half the time.",
)
_TARGET_WITH_RIVALS = Wording(
    "a target is only for one player or one team, and these {players} players have rivals",
    "Remove 'target'. Or let them play together, as in '{example}'.",
)
_VALUES_NOT_INHERITED = Wording(
    "'players' replaces the parent's, so this count loses its {values:and}",
    "Write them here too. 'pnp new FILE --from SET --rule head_start=...' does that for you.",
)


def players_of(
    node: Node, large_tiles: int, log: ProblemLog, inherited: Mapping[int, Seating]
) -> dict[int, Seating]:
    nothing = replace(node, value="")
    if node.is_mapping:
        entries = node.entries()
    else:
        entries = [(item, nothing) for item in (node.items() if node.is_list else [node])]
    if not entries:
        raise node.error(msg("there are no player counts", "Write counts such as 2-5."))
    players: dict[int, Seating] = {}
    for key, value in entries:
        for count in log.attempt(key.parse, read_counts, msg("player counts such as 2-5")) or ():
            if count in players:
                log.add(key.problem(_PLAYER_COUNT_TWICE(count=count)))
            errors = len(log.errors)
            usual = classic_seating(count, large_tiles)
            players[count] = log.attempt(_seating, value, count, usual, log) or usual
            if len(log.errors) == errors and (fault := sides_fault(count, players[count])):
                log.add(_node_of(fault[0], value, key).problem(fault[1]))
            if count in inherited and any(getattr(players[count], it) for it in PER_SEAT_KEYS):
                _warn_of_lost_values(value, players[count], inherited[count], log)
    return dict(sorted(players.items()))


def sides_fault(players: int, seating: Seating) -> tuple[str, Message] | None:
    """What is wrong with the teams or the target, after the key that is to blame."""
    teams = seating.teams or players
    if players % teams:
        even = [it for it in range(1, players + 1) if not players % it]
        return "teams", _UNEVEN_TEAMS(players=players, teams=teams, even=even)
    if teams == 1 and seating.target is None:
        return "teams", _NO_TARGET(players=players, example=_with_target(players))
    if teams > 1 and seating.target is not None:
        return "target", _TARGET_WITH_RIVALS(players=players, example=_with_target(players))
    return None


def _with_target(players: int) -> str:
    return f"{players}: {{{'teams: 1, ' * (players > 1)}target: 200}}"


def _node_of(name: str, seating: Node, otherwise: Node) -> Node:
    entries = seating.entries() if seating.is_mapping else []
    return next((it for key, it in entries if key_name(str(key.value)) == name), otherwise)


def read_counts(text: str) -> list[int]:
    """`4`, `2-5` or `2, 4`."""
    if key := misplaced_key(text):
        raise NotationError(_NOT_UNDER_A_COUNT(key=key, example=SEATING_EXAMPLES[key]))
    counts: list[int] = []
    for part in re.split(r", ?(?!0)", tidy(text), maxsplit=limits.MAX_PLAYERS):
        first, dash, last = re.sub("[~到至]", "-", part).partition("-")
        low, high = PLAYER_COUNT.parse(first), PLAYER_COUNT.parse(last if dash else first)
        if low > high:
            raise NotationError(_COUNTS_BACKWARDS(part=part, high=high, low=low))
        counts += range(low, high + 1)
    return counts


def _seating(node: Node, players: int, usual: Seating, log: ProblemLog) -> Seating:
    if node.is_empty:
        return usual
    errors = len(log.errors)
    keys = log.keys(node, SEATING_KEYS, hint=_under_rules)
    seating = replace(usual, **declared_values(keys, SEATING_RULES, log, players))
    rows, top = seating.farm_rows, seating.livestock_row
    if list(rows) != sorted(rows):
        message = msg("the farm rows are out of order", "Write {rows}.", rows=sorted(rows))
        raise keys["farm_rows"].error(message)
    if "livestock_row" not in keys:
        return replace(seating, livestock_row=max(top, *rows))
    if len(log.errors) == errors and rows[-1] > top:
        blamed = keys.get("farm_rows", keys["livestock_row"])
        raise blamed.error(_FARM_ABOVE_LIVESTOCK(farm_row=rows[-1], livestock_row=top))
    return seating


def _under_rules(key: str) -> str:
    if key_name(key) not in map(key_name, RULES_KEYS):
        return ""
    return msg("It holds for all player counts, so put it under 'rules:'.")


def _warn_of_lost_values(node: Node, own: Seating, parents: Seating, log: ProblemLog) -> None:
    """Whoever adds a head start to a parent expects the rest to stay, but `players` is replaced."""
    given = {key_name(str(key.value)) for key, _ in node.entries()}
    lost = [
        f"{key}: {value}"
        for key, value in parents.options().items()
        if key_name(key) not in given and own.options().get(key) != value
    ]
    if lost:
        log.warn(node.problem(_VALUES_NOT_INHERITED(values=lost)))
