"""`pnp tiles`, `pnp sets` and `pnp schema`."""

import sys
from typing import Annotated

import typer

from pnp.cli.options import JsonOption, SetArgument, load
from pnp.cli.terminal import say_json, show
from pnp.errors import PnpError, Problem


def tiles(
    source: SetArgument = "classic",
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print the large tiles for a spreadsheet.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show a set's mix of tiles.

    Example: pnp tiles classic --csv > tiles.csv
    """
    from pnp.config import tiles_csv
    from pnp.report.tiles import tiles_document

    if as_csv and as_json:
        raise PnpError(Problem("--csv and --json exclude each other", "Give one of them."))
    tile_set = load(source)
    if as_json:
        say_json(tile_set.mix())
    elif not as_csv:
        show(tiles_document(tile_set))
    elif (text := tiles_csv(tile_set)).isascii() or sys.stdout.isatty():
        sys.stdout.write(text)
    else:
        # A file must not depend on the console's code page, and Excel needs the mark.
        sys.stdout.buffer.write(text.encode("utf-8-sig"))


def sets(as_json: JsonOption = False) -> None:
    """List the bundled sets.

    Example: pnp sets
    """
    from pnp.config import bundled_sets
    from pnp.report.tiles import sets_document, sets_json

    found = sets_json({name: (load(str(path)), path) for name, path in bundled_sets().items()})
    if as_json:
        say_json(found)
    else:
        show(sets_document(found))


def schema() -> None:
    """Print the JSON Schema of set files, for editors.

    Example: pnp schema > heartland.schema.json
    """
    from pnp.config import json_schema

    say_json(json_schema())
