"""`pnp tiles`, `pnp sets`, `pnp pictures` and `pnp schema`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.cli.options import HtmlOption, JsonOption, SetArgument
from pnp.cli.running import QUICK, tell
from pnp.cli.terminal import note, say_json

_WROTE_TILES = Wording("Wrote {file}: {tiles:# large tile|# large tiles}.")


def tiles(
    source: SetArgument = "classic",
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the large tiles as CSV.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the large tiles as CSV, for a spreadsheet."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a set's mix of tiles, and what was read from its tables.

    Example: pnp tiles classic --out tiles.csv
    """
    from pnp.api import sets

    if as_json and (as_csv or out):
        flag = "--csv" if as_csv else "--out"
        raise refusal(msg("{flag} and --json exclude each other", "Give one of them.", flag=flag))
    if out:
        note(_WROTE_TILES(file=out, tiles=sets.write_tiles(source, out, QUICK)))
    elif not as_csv:
        tell(sets.describe_tiles(source, QUICK), as_json)
    elif (text := sets.tiles_as_csv(source, QUICK)).isascii() or sys.stdout.isatty():
        sys.stdout.write(text)
    else:
        # A file must not depend on the console's code page, and Excel needs the mark.
        sys.stdout.buffer.write(text.encode("utf-8-sig"))


def sets(as_json: JsonOption = False) -> None:
    """List the bundled sets.

    Example: pnp sets
    """
    from pnp.api.sets import list_sets

    tell(list_sets(QUICK), as_json)


def pictures(html: HtmlOption = None, as_json: JsonOption = False) -> None:
    """List the built-in pictures, or show them on a page.

    Example: pnp pictures --html pictures.html
    """
    from pnp.api.pictures import list_pictures

    tell(list_pictures(html, QUICK), as_json, html)
    if not html and not as_json:
        note(msg("To see them, add --html FILE, and open that in a browser."))


def schema(
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it to this file instead.")
    ] = None,
) -> None:
    """Print the JSON Schema of set files, for editors.

    Example: pnp schema --out heartland.schema.json
    """
    from pnp.api import sets

    found = sets.schema(out, QUICK)
    if out:
        note(msg("Wrote {file}", file=out))
    else:
        say_json(found)
