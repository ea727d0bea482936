"""Reads the keys that hold a few numbers: `rules` and `livestock`."""

from collections.abc import Iterable, Mapping
from typing import Any

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import tidy
from pnp.config.crops import name_of
from pnp.config.keys import ANIMAL_VALUE, rule_key
from pnp.config.notes import notes_of
from pnp.model import Legend, Livestock, Ruleset
from pnp.model.declarations import RuleSpec
from pnp.model.defaults import ANIMALS
from pnp.model.ruleset import SET_RULES
from pnp.text.nodes import Node, ProblemLog
from pnp.text.syntax import WIDE_PUNCTUATION

_LIST_LENGTH = Wording("'{key}' has {numbers:# number|# numbers}", "Give 1 to {limit} numbers.")
_NOT_FOR_EACH_SEAT = Wording(
    "'{key}' has {numbers:# number|# numbers} for {players} players",
    "Give one for each seat, the start player first, such as {example}. Each player count needs "
    "its own line.",
)
_TOO_MANY_KINDS = Wording("there are too many kinds of livestock", "The limit is {limit}.")
_VALUES_PER_CROP = Wording(
    "{kind:quoted} has {values:# value|# values} for {crops:# crop|# crops}",
    "Give one value for each crop, since each barn column gets one animal.",
)
_VALUES_PER_COLUMN = Wording(
    "{kind:quoted} has {values:# value|# values} for {crops:# barn column|# barn columns}",
    "Give one value for each crop, apart from those with 'barn: false'.",
)
_NO_COLUMN_FOR_ANIMALS = msg(
    "no crop has a barn column, so there is no place for animals", "Write 'livestock: {{}}'."
)


def rules_of(nodes: Mapping[str, Node], log: ProblemLog) -> Ruleset:
    notes = log.attempt(notes_of, nodes["notes"], log) if "notes" in nodes else ""
    return Ruleset(**declared_values(nodes, SET_RULES, log), notes=notes or "")


def declared_values(
    nodes: Mapping[str, Node], specs: Iterable[RuleSpec], log: ProblemLog, players: int = 0
) -> dict[str, Any]:
    """Of the rules that are given and can be read."""
    given = (it for it in specs if it.key in nodes)
    values = {it.key: log.attempt(_value, nodes[it.key], it, log, players) for it in given}
    return {key: value for key, value in values.items() if value is not None}


def _value(node: Node, spec: RuleSpec, log: ProblemLog, players: int) -> Any:
    parse = rule_key(spec).parse
    if not spec.most_items:
        return node.parse(parse)
    if spec.default == () and (node.is_empty or node.value in ([], "none")):
        return ()
    if spec.per_seat:
        numbers = tuple(log.each(_one_for_each_seat(node, spec.key, players), parse))
        return numbers if any(numbers) else ()
    if not 1 <= len(items := node.numbers()) <= spec.most_items:
        raise node.error(_LIST_LENGTH(key=spec.key, numbers=len(items), limit=spec.most_items))
    return tuple(log.each(items, parse)) or None


def _one_for_each_seat(node: Node, key: str, players: int) -> list[Node]:
    example = list(reversed(range(players)))  # later seats tend to have the edge
    items = node.numbers(msg("a number for each seat, such as {example}", example=example))
    if len(items) == players:
        return items
    # An item that holds a full-width comma says so.
    wide = (it for it in items if it.is_text and WIDE_PUNCTUATION.search(str(it.value)))
    message = _NOT_FOR_EACH_SEAT(key=key, numbers=len(items), players=players, example=example)
    raise next(wide, node).error(message)


def livestock_of(node: Node, legend: Legend, log: ProblemLog) -> tuple[Livestock, ...]:
    if node.value == []:
        return ()
    entries = node.entries(msg("kinds with their values, such as {{cow: [4, 5, 6]}}, or auto"))
    if len(entries) > limits.LIVESTOCK_KINDS:
        raise entries[limits.LIVESTOCK_KINDS][0].error(
            _TOO_MANY_KINDS(limit=limits.LIVESTOCK_KINDS)
        )
    kinds = (log.attempt(_animal, key, values, legend, log) for key, values in entries)
    return tuple(kind for kind in kinds if kind)


def _animal(key: Node, values: Node, legend: Legend, log: ProblemLog) -> Livestock:
    kind = name_of(key, log)
    # The kit has drawings of these, and finds them by name.
    kind = tidy(kind).lower() if tidy(kind).lower() in ANIMALS else kind
    items = values.numbers()
    numbers = log.each(items, ANIMAL_VALUE.parse)
    columns = len(legend.columns)
    if not columns:
        raise key.error(_NO_COLUMN_FOR_ANIMALS)
    if len(items) != columns and len(numbers) == len(items):
        wording = _VALUES_PER_CROP if columns == len(legend.crops) else _VALUES_PER_COLUMN
        raise values.error(wording(kind=kind, values=len(items), crops=columns))
    return Livestock(kind, tuple(numbers))
