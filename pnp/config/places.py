"""Where a set's files say something."""

from collections.abc import Sequence

from pnp.base.typed import tidy
from pnp.config.inheritance import Family
from pnp.config.players import read_counts
from pnp.text.log import key_name
from pnp.text.nodes import Node


def node_at(family: Family, path: Sequence[str | int]) -> Node | None:
    """The value at a path such as ("players", 4, "remove"), or the nearest one that holds it."""
    first, *rest = path
    node = family.keys.get(str(first))
    if first == "rules" and rest:  # these are merged one by one
        return family.sections["rules"].get(str(rest[0]), node)
    for depth, step in enumerate(rest):
        is_count = first == "players" and not depth
        if not (inner := node and _inside(node, step, is_count)):
            break
        node = inner
    return node


def _inside(node: Node, step: str | int, is_count: bool) -> Node | None:
    if node.is_mapping:
        for key, value in node.entries():
            text = str(key.value)
            if step in read_counts(text) if is_count else _same(text, str(step)):
                return value
    if node.is_list and isinstance(step, int) and not is_count and step < len(node.items()):
        return node.items()[step]
    return None


def _same(typed: str, name: str) -> bool:
    return key_name(tidy(typed)) == key_name(name)
