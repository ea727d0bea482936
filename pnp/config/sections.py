"""Reads the keys that hold a few numbers: `rules`, `livestock` and `players`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.base.typed import NotationError, tidy
from pnp.base.wording import sets as msg
from pnp.config.crops import name_of
from pnp.config.keys import ANIMAL_VALUE, PLAYER_COUNT, RULES_KEYS, SEATING_KEYS, KeySpec
from pnp.model import Crop, Livestock, Ruleset, Seating
from pnp.model.defaults import ANIMALS, classic_seating
from pnp.text.nodes import Node, ProblemLog


def values_of(
    nodes: Mapping[str, Node], keys: Mapping[str, KeySpec], log: ProblemLog
) -> dict[str, Any]:
    """The values that can be read, of keys that each hold one piece of text."""
    values = {name: log.attempt(node.parse, keys[name].parse) for name, node in nodes.items()}
    return {name: value for name, value in values.items() if value is not None}


def rules_of(nodes: Mapping[str, Node], log: ProblemLog) -> Ruleset:
    values = values_of({key: it for key, it in nodes.items() if key != "notes"}, RULES_KEYS, log)
    notes = log.attempt(_notes, nodes["notes"], log) if "notes" in nodes else ""
    return Ruleset(**values, notes=notes or "")


def _notes(node: Node, log: ProblemLog) -> str:
    """Text, or a list of paragraphs. Nothing takes a parent's notes away."""
    parts = [it for it in (node.items() if node.is_list else [node]) if not it.is_empty]
    expected = msg.SOME_NOTES()
    text = "\n".join(part.text(expected) for part in parts)
    for part in parts:
        if part.is_cut_by_comment:
            log.warn(part.problem(msg.COMMENT_IN_NOTES()))
    try:
        notes: str = RULES_KEYS["notes"].parse(text)
    except NotationError as error:
        # Not `node.error`, which would blame the punctuation of a Chinese text.
        raise PnpError(node.problem(error.message)) from None
    return notes


def livestock_of(node: Node, crops: Sequence[Crop], log: ProblemLog) -> tuple[Livestock, ...]:
    if node.value == []:
        return ()
    entries = node.entries(msg.LIVESTOCK_FORMS())
    if len(entries) > limits.LIVESTOCK_KINDS:
        raise entries[limits.LIVESTOCK_KINDS][0].error(
            msg.TOO_MANY_KINDS(limit=limits.LIVESTOCK_KINDS)
        )
    kinds = (log.attempt(_animal, key, values, len(crops), log) for key, values in entries)
    return tuple(kind for kind in kinds if kind)


def _animal(key: Node, values: Node, crops: int, log: ProblemLog) -> Livestock:
    kind = name_of(key, log)
    # The kit has drawings of these, and finds them by name.
    kind = tidy(kind).lower() if tidy(kind).lower() in ANIMALS else kind
    items = values.numbers()
    numbers = log.each(items, ANIMAL_VALUE.parse)
    if len(items) != crops and len(numbers) == len(items):
        raise values.error(msg.VALUES_PER_CROP(kind=kind, values=len(items), crops=crops))
    return Livestock(kind, tuple(numbers))


def players_of(node: Node, large_tiles: int, log: ProblemLog) -> dict[int, Seating]:
    nothing = replace(node, value="")
    if node.is_mapping:
        entries = node.entries()
    else:
        entries = [(item, nothing) for item in (node.items() if node.is_list else [node])]
    if not entries:
        raise node.error(msg.NO_PLAYER_COUNTS())
    players: dict[int, Seating] = {}
    for key, value in entries:
        for count in log.attempt(key.parse, _read_counts, msg.SOME_PLAYER_COUNTS()) or ():
            if count in players:
                log.add(key.problem(msg.PLAYER_COUNT_TWICE(count=count)))
            usual = classic_seating(count, large_tiles)
            players[count] = log.attempt(_seating, value, count, usual, log) or usual
    return dict(sorted(players.items()))


def _read_counts(text: str) -> list[int]:
    """`4`, `2-5` or `2, 4`."""
    counts: list[int] = []
    for part in re.split(r", ?(?!0)", tidy(text), maxsplit=limits.MAX_PLAYERS):
        first, dash, last = part.partition("-")
        low, high = PLAYER_COUNT.parse(first), PLAYER_COUNT.parse(last if dash else first)
        if low > high:
            raise NotationError(msg.COUNTS_BACKWARDS(part=part, high=high, low=low))
        counts += range(low, high + 1)
    return counts


def _seating(node: Node, players: int, usual: Seating, log: ProblemLog) -> Seating:
    if node.is_empty:
        return usual
    errors = len(log.errors)
    keys = log.keys(node, SEATING_KEYS)
    farms, head_start = keys.pop("farm_rows", None), keys.pop("head_start", None)
    seating = replace(usual, **values_of(keys, SEATING_KEYS, log))
    if head_start and not head_start.is_empty:
        seating = seating.with_head_start(log.attempt(_head_start, head_start, players, log) or ())
    if farms:
        seating = replace(seating, farm_rows=_farm_rows(farms, log))
        if "livestock_row" not in keys:
            seating = replace(seating, livestock_row=max((usual.livestock_row, *seating.farm_rows)))
    if len(log.errors) == errors and seating.farm_rows[-1] > seating.livestock_row:
        raise (farms or keys["livestock_row"]).error(
            msg.FARM_ABOVE_LIVESTOCK(
                farm_row=seating.farm_rows[-1], livestock_row=seating.livestock_row
            )
        )
    return seating


def _head_start(node: Node, players: int, log: ProblemLog) -> list[int]:
    example = list(range(players))
    items = node.numbers(msg.SOME_POINTS(example=example))
    if len(items) != players:
        raise node.error(
            msg.HEAD_START_LENGTH(numbers=len(items), players=players, example=example)
        )
    return log.each(items, SEATING_KEYS["head_start"].parse)


def _farm_rows(node: Node, log: ProblemLog) -> tuple[int, ...]:
    items = node.numbers()
    if not 1 <= len(items) <= limits.FARMS:
        raise node.error(msg.FARM_ROW_COUNT(rows=len(items), limit=limits.FARMS))
    rows = log.each(items, SEATING_KEYS["farm_rows"].parse)
    if rows != sorted(rows):
        raise node.error(msg.FARM_ROWS_OUT_OF_ORDER(rows=sorted(rows)))
    return tuple(rows)
