"""Finds theme and language files."""

from collections.abc import Collection
from pathlib import Path

from pnp.base.errors import refusal
from pnp.base.messages import msg
from pnp.base.resources import bundled_templates
from pnp.base.suggestions import suggest
from pnp.text.nodes import Node, ProblemLog


def template_file(kind: str, name: str) -> Path:
    """A bundled theme or language by its name, or else the user's own by its path."""
    known = bundled_templates(kind)
    if name in known:
        return known[name]
    if Path(name).name == name and not Path(name).suffix:
        raise refusal(
            msg("unknown {kind} '{name}'", kind=kind, name=name, fix=suggest(name, known))
        )
    return Path(name)


def parent_of(nodes: dict[str, Node], kind: str, log: ProblemLog) -> str | None:
    """Takes `extends` out of a file's keys. It names a bundled theme or language."""
    node = nodes.pop("extends", None)
    return log.attempt(choice_of, node, bundled_templates(kind)) if node else None


def choice_of(node: Node, choices: Collection[str]) -> str:
    word = node.text().strip().lower().replace("color", "colour")
    if word not in choices:
        raise node.error(
            msg("unknown value '{word}'", word=word[:40], fix=suggest(word[:40], choices))
        )
    return word
