"""Reads the `extras` key."""

from contextlib import suppress
from typing import Any

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.base.messages import Wording, msg
from pnp.config.crops import name_of
from pnp.config.keys import EXTRA_KEYS
from pnp.config.looks import picture_of
from pnp.config.notes import paragraphs_of
from pnp.model import Extra
from pnp.model.pictures import NONE
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog

_AN_EXTRA = msg("an extra such as {{name: Rain, text: Draw a tile., count: 2}}")
_TOO_MANY_EXTRAS = Wording("there are too many extras", "The limit is {limit}.")
_TOO_MANY_COPIES = Wording(
    "the extras have too many copies: {total:,} up to here", "The limit is {limit:,}."
)
_TEXT_WITH_A_COMMA = msg("If it is part of the text, put the whole text in quotes.")


def extras_of(node: Node, log: ProblemLog) -> tuple[Extra, ...]:
    """An empty value undoes a parent's."""
    items, extras = node.listed(_AN_EXTRA), []
    if len(items) > limits.EXTRAS:
        raise items[limits.EXTRAS].error(_TOO_MANY_EXTRAS(limit=limits.EXTRAS))
    for item in items:
        if (extra := log.attempt(_extra, item, log)) and extra.count:
            extras.append(extra)
        if (total := sum(it.count for it in extras)) > limits.EXTRA_COPIES:
            raise item.error(_TOO_MANY_COPIES(total=total, limit=limits.EXTRA_COPIES))
    return tuple(extras)


def _extra(node: Node, log: ProblemLog) -> Extra | None:
    # In braces, YAML ends a text at its first comma, and takes the rest for a key with no value.
    loose = [str(key.value) for key, value in node.entries(_AN_EXTRA) if value.value == ""]
    keys = log.keys(
        node, EXTRA_KEYS, ["name"], lambda it: _TEXT_WITH_A_COMMA if it in loose else ""
    )
    if "name" not in keys:
        return None
    values: dict[str, Any] = {
        key: keys[key].parse(EXTRA_KEYS[key].parse) for key in ("count", "size") if key in keys
    }
    if "text" in keys:
        values["text"] = paragraphs_of(keys["text"], "text", EXTRA_KEYS["text"].parse, log)
    if "picture" in keys and (picture := picture_of(keys["picture"])) and picture.source != NONE:
        values["picture"] = picture
    return Extra(name_of(keys["name"], log), **values)


def pictures_in(node: Node) -> list[Node]:
    """As far as the key can be read."""
    with suppress(PnpError):
        entries = (
            it for item in node.listed(_AN_EXTRA) if item.is_mapping for it in item.entries()
        )
        return [value for key, value in entries if key_name(str(key.value)) == "picture"]
    return []
