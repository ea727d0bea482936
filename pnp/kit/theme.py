"""Reads a theme: the style and the colours of a kit, apart from the crops' own."""

import re
from collections.abc import Collection
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal, get_args

from pnp import limits
from pnp.config.nodes import Node, Report, read_yaml
from pnp.errors import Problem
from pnp.kit.templates import bundled, template_file
from pnp.text import suggest

Style = Literal["fill", "band", "pattern"]
_DEFAULT = "colour"


@dataclass(frozen=True)
class Theme:
    """templates/themes/colour.yaml says what each value is for."""

    style: Style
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
    players: tuple[str, ...]

    @property
    def filled(self) -> bool:
        return self.style == "fill"


def read_theme(name: str) -> tuple[Theme, tuple[Problem, ...]]:
    report = Report()
    values = _values(template_file("theme", name), report)
    report.raise_errors()
    return Theme(**values), report.warnings


def _values(file: Path, report: Report) -> dict[str, Any]:
    themes = bundled("theme")
    nodes = report.keys(read_yaml(file, report), ["extends", *(it.name for it in fields(Theme))])
    parent = report.attempt(_choice, nodes.pop("extends"), themes) if "extends" in nodes else None
    values = {} if file == themes[_DEFAULT] else _values(themes[parent or _DEFAULT], report)
    for key, node in nodes.items():
        if key == "style":
            values[key] = report.attempt(_choice, node, get_args(Style))
        elif key == "players":
            own = report.attempt(_players, node) or ()
            spare = [color for color in values.get(key, ()) if color not in own]
            values[key] = (*own, *spare)[: limits.MAX_PLAYERS]
        else:
            values[key] = report.attempt(_color, node)
    return values


def _choice(node: Node, choices: Collection[str]) -> str:
    word = node.text().strip().lower().replace("color", "colour")
    if word not in choices:
        raise node.error(f"unknown value '{word[:40]}'", suggest(word[:40], choices))
    return word


def _color(node: Node) -> str:
    digits = node.text("a colour").strip().removeprefix("#").upper()
    if not re.fullmatch("([0-9A-F]{3}){1,2}", digits):
        raise node.error("this is not a colour", 'Write six hexadecimal digits, such as "#3F6B35".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _players(node: Node) -> tuple[str, ...]:
    return tuple(map(_color, node.items('a list of colours such as ["#1F5FA8", "#F5CE3E"]')))
