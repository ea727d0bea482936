"""Arguments and options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.terminal import show_problems

if TYPE_CHECKING:
    from pnp.model import TileSet

SetArgument = Annotated[
    str, typer.Argument(metavar="[SET]", help="A set file, or the name of a bundled set.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def load(source: str) -> "TileSet":
    """Reads a set and shows its warnings."""
    from pnp.config import read_set

    loaded = read_set(source)
    show_problems(loaded.warnings, "warning")
    return loaded.tile_set
