"""Reads the print options, from a file's `print` key or from flags."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pnp.base.errors import PnpError, problem_of
from pnp.base.messages import msg
from pnp.base.typed import NotationError
from pnp.config.keys import PRINT_KEYS, wrong_option
from pnp.config.print_values import is_path, read_font, read_template
from pnp.model import PrintOptions
from pnp.text.nodes import Node, ProblemLog


def with_print_options(options: PrintOptions, flags: Mapping[str, str]) -> PrintOptions:
    """`options` with those given on the command line, by key: `{"tile_size": "1in"}`."""
    values, problems = {}, []
    for name, text in flags.items():
        try:
            values[name] = _read_option(name, Path(), text)
        except NotationError as error:
            problems.append(problem_of(wrong_option(name, error)))
    if problems:
        raise PnpError(*problems)
    return replace(options, **values)


def print_files(options: PrintOptions) -> list[Path]:
    """The user's own theme, language and font files."""
    named = (options.theme, options.language, options.font)
    return [Path(it) for it in named if it and is_path(it)]


def print_options_of(nodes: Mapping[str, Node], log: ProblemLog) -> PrintOptions:
    values = {name: log.attempt(_option, name, node) for name, node in nodes.items()}
    return PrintOptions(**{name: value for name, value in values.items() if value is not None})


def _option(name: str, node: Node) -> Any:
    if name == "font" and node.is_empty:  # undoes a parent's font
        return None
    if name == "back_offset" and node.is_list:
        lengths = [item.text(msg("a length")) for item in node.items()]
        if len(lengths) != 2:
            raise node.error(
                msg("the offset is not two lengths", "Write [right, down]: [1.5, -1].")
            )
        node = replace(node, value=";".join(lengths))
    return node.parse(partial(_read_option, name, node.source.path.parent))


def _read_option(name: str, folder: Path, text: str) -> Any:
    if name in ("theme", "language"):
        return read_template(text, folder, name)
    if name == "font":
        return read_font(text, folder)
    return PRINT_KEYS[name].parse(text)
