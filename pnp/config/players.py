"""Reads the `players` key."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import PLAYER_COUNT, RULES_KEYS, SEATING_KEYS
from pnp.config.sections import values_of
from pnp.model import Seating
from pnp.model.defaults import classic_seating
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog
from pnp.text.syntax import WIDE_PUNCTUATION

_PLAYER_COUNT_TWICE = Wording(
    "the player count {count} is given twice", "Keep one entry for each player count."
)
_COUNTS_BACKWARDS = Wording("{part:quoted} runs backwards", "Write {high}-{low}.")
_FARM_ROW_COUNT = Wording(
    "there are {rows:# farm row|# farm rows}",
    "Give 1 to {limit} rows, one for each farm, such as [2, 4].",
)
_HEAD_START_LENGTH = Wording(
    "'head_start' has {numbers:# number|# numbers} for {players} players",
    "Give one for each seat, the start player first, such as {example}. Each player count needs "
    "its own line.",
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
        for count in log.attempt(key.parse, _read_counts, msg("player counts such as 2-5")) or ():
            if count in players:
                log.add(key.problem(_PLAYER_COUNT_TWICE(count=count)))
            usual = classic_seating(count, large_tiles)
            players[count] = log.attempt(_seating, value, count, usual, log) or usual
            if players[count].head_start and count in inherited:
                _warn_of_lost_values(value, players[count], inherited[count], log)
    return dict(sorted(players.items()))


def _read_counts(text: str) -> list[int]:
    """`4`, `2-5` or `2, 4`."""
    if key_name(text) == "headstart":
        raise NotationError(
            msg(
                "'head_start' does not belong to a player count",
                "Indent it further than the count, or write 2: {{head_start: [3, 0]}}.",
            )
        )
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
    farms, head_start = keys.pop("farm_rows", None), keys.pop("head_start", None)
    seating = replace(usual, **values_of(keys, SEATING_KEYS, log))
    if head_start:
        seating = seating.with_head_start(log.attempt(_head_start, head_start, players, log) or ())
    if farms:
        seating = replace(seating, farm_rows=_farm_rows(farms, log))
        if "livestock_row" not in keys:
            seating = replace(seating, livestock_row=max((usual.livestock_row, *seating.farm_rows)))
    if len(log.errors) == errors and seating.farm_rows[-1] > seating.livestock_row:
        raise (farms or keys["livestock_row"]).error(
            msg(
                "farm row {farm_row} lies above the livestock row, {livestock_row}, where cubes "
                "stop",
                "Lower 'farm_rows' or raise 'livestock_row'.",
                farm_row=seating.farm_rows[-1],
                livestock_row=seating.livestock_row,
            )
        )
    return seating


def _farm_rows(node: Node, log: ProblemLog) -> tuple[int, ...]:
    items = node.numbers()
    if not 1 <= len(items) <= limits.FARMS:
        raise node.error(_FARM_ROW_COUNT(rows=len(items), limit=limits.FARMS))
    rows = log.each(items, SEATING_KEYS["farm_rows"].parse)
    if rows != sorted(rows):
        raise node.error(msg("the farm rows are out of order", "Write {rows}.", rows=sorted(rows)))
    return tuple(rows)


def _under_rules(key: str) -> str:
    if key_name(key) not in map(key_name, RULES_KEYS):
        return ""
    return msg("It holds for all player counts, so put it under 'rules:'.")


def _head_start(node: Node, players: int, log: ProblemLog) -> list[int]:
    if node.is_empty or node.value in ([], "none"):
        return []
    example = list(reversed(range(players)))  # later seats tend to have the edge
    items = node.numbers(msg("a number for each seat, such as {example}", example=example))
    if len(items) != players:
        # An item that holds a full-width comma says so.
        blamed = next(
            (it for it in items if it.is_text and WIDE_PUNCTUATION.search(str(it.value))), node
        )
        raise blamed.error(_HEAD_START_LENGTH(numbers=len(items), players=players, example=example))
    return log.each(items, SEATING_KEYS["head_start"].parse)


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
