"""Reads the keys that hold a few numbers: `rules` and `livestock`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import tidy
from pnp.config.crops import name_of
from pnp.config.keys import ANIMAL_VALUE, RULES_KEYS, KeySpec
from pnp.config.notes import notes_of
from pnp.model import Crop, Livestock, Ruleset
from pnp.model.defaults import ANIMALS
from pnp.text.nodes import Node, ProblemLog

_TOO_MANY_KINDS = Wording("there are too many kinds of livestock", "The limit is {limit}.")
_VALUES_PER_CROP = Wording(
    "{kind:quoted} has {values:# value|# values} for {crops:# crop|# crops}",
    "Give one value for each crop, since each barn column gets one animal.",
)


def values_of(
    nodes: Mapping[str, Node], keys: Mapping[str, KeySpec], log: ProblemLog
) -> dict[str, Any]:
    """The values that can be read, of keys that each hold one piece of text."""
    values = {name: log.attempt(node.parse, keys[name].parse) for name, node in nodes.items()}
    return {name: value for name, value in values.items() if value is not None}


def rules_of(nodes: Mapping[str, Node], log: ProblemLog) -> Ruleset:
    values = values_of({key: it for key, it in nodes.items() if key != "notes"}, RULES_KEYS, log)
    notes = log.attempt(notes_of, nodes["notes"], log) if "notes" in nodes else ""
    return Ruleset(**values, notes=notes or "")


def livestock_of(node: Node, crops: Sequence[Crop], log: ProblemLog) -> tuple[Livestock, ...]:
    if node.value == []:
        return ()
    entries = node.entries(msg("kinds with their values, such as {{cow: [4, 5, 6]}}, or auto"))
    if len(entries) > limits.LIVESTOCK_KINDS:
        raise entries[limits.LIVESTOCK_KINDS][0].error(
            _TOO_MANY_KINDS(limit=limits.LIVESTOCK_KINDS)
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
        raise values.error(_VALUES_PER_CROP(kind=kind, values=len(items), crops=crops))
    return Livestock(kind, tuple(numbers))
