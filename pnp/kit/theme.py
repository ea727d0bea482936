"""Reads a theme: the style and the colours of a kit, apart from the crops' own."""

from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.messages import msg
from pnp.base.resources import bundled_templates
from pnp.kit.templates import choice_of, parent_of, template_file
from pnp.text.nodes import Node, ProblemLog, read_yaml
from pnp.text.values import read_color

CropStyle = Literal["fill", "band", "pattern"]
Tone = Literal["full", "pale", "grey"]
_DEFAULT = "colour"


@dataclass(frozen=True)
class Theme:
    """templates/themes/colour.yaml says what each value is for."""

    style: CropStyle
    ink: str
    muted: str
    marks: str
    symbol: str
    accent: str
    roof: str
    border: str
    field: str
    barn: str
    track: str
    back: str
    water: str
    soil: str
    players: tuple[str, ...]

    @property
    def filled(self) -> bool:
        return self.style == "fill"

    @property
    def tone(self) -> Tone:
        """That of the set's own pictures."""
        return "full" if self.filled else "pale" if self.style == "band" else "grey"


def read_theme(name: str) -> tuple[Theme, tuple[Problem, ...]]:
    log = ProblemLog()
    values = _values(template_file("theme", name), log)
    log.raise_errors()
    return Theme(**values), log.warnings


def in_the_style_of(bundled: str, own: str) -> str:
    """A set's `own` theme stands in for the bundled one of its style."""
    return own if read_theme(own)[0].style == read_theme(bundled)[0].style else bundled


def _values(file: Path, log: ProblemLog) -> dict[str, Any]:
    themes = bundled_templates("theme")
    nodes = log.keys(read_yaml(file, log), ["extends", *(it.name for it in fields(Theme))])
    parent = parent_of(nodes, "theme", log)
    values = {} if file == themes[_DEFAULT] else _values(themes[parent or _DEFAULT], log)
    for key, node in nodes.items():
        if key == "style":
            values[key] = log.attempt(choice_of, node, get_args(CropStyle))
        elif key == "players":
            own = log.attempt(_players, node) or ()
            spare = [color for color in values.get(key, ()) if color not in own]
            values[key] = (*own, *spare)[: limits.MAX_PLAYERS]
        else:
            values[key] = log.attempt(_color, node)
    return values


def _color(node: Node) -> str:
    return node.parse(partial(read_color, bare_short=True), msg("a colour"))


def _players(node: Node) -> tuple[str, ...]:
    return tuple(map(_color, node.items(msg('a list of colours such as ["#1F5FA8", "#F5CE3E"]'))))
