"""`pnp tiles`, `pnp sets` and `pnp schema`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from pnp.base.errors import PnpError, Problem
from pnp.base.files import write_file
from pnp.base.strings import counted
from pnp.cli.options import JsonOption, SetArgument, load
from pnp.cli.terminal import note, say_json, show, warn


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
    from pnp.config import tiles_csv
    from pnp.report.tiles import tiles_document

    if as_json and (as_csv or out):
        flag = "--csv" if as_csv else "--out"
        raise PnpError(Problem(f"{flag} and --json exclude each other", "Give one of them."))
    loaded = load(source, out)
    tile_set = loaded.tile_set
    if out:
        _write_csv(out, tiles_csv(tile_set))
        note(f"Wrote {out}: {counted(len(tile_set.large_tiles), 'large tile')}.")
    elif as_json:
        say_json(tile_set.mix())
    elif not as_csv:
        show(tiles_document(tile_set, loaded.tables))
    elif (text := tiles_csv(tile_set)).isascii() or sys.stdout.isatty():
        sys.stdout.write(text)
    else:
        # A file must not depend on the console's code page, and Excel needs the mark.
        sys.stdout.buffer.write(text.encode("utf-8-sig"))


def _write_csv(out: Path, text: str) -> None:
    from pnp.text.paths import WORKBOOK_ENDINGS

    if out.suffix.lower() in WORKBOOK_ENDINGS:
        fix = f"Name it {out.stem}.csv. A spreadsheet opens that, and can save it as a workbook."
        raise PnpError(Problem("--out writes CSV, not a workbook", fix, str(out)))
    # Without the mark, Excel would read the file in the system's code page.
    warn(write_file(out, text.replace("\n", "\r\n").encode("utf-8-sig")))


def sets(as_json: JsonOption = False) -> None:
    """List the bundled sets.

    Example: pnp sets
    """
    from pnp.config import bundled_sets
    from pnp.report.tiles import sets_document, sets_json

    found = sets_json(
        {name: (load(str(path)).tile_set, path) for name, path in bundled_sets().items()}
    )
    if as_json:
        say_json(found)
    else:
        show(sets_document(found))


def schema(
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it to this file instead.")
    ] = None,
) -> None:
    """Print the JSON Schema of set files, for editors.

    Example: pnp schema --out heartland.schema.json
    """
    from pnp.config.schema import is_schema_file, json_schema

    if out:
        warn(write_file(out, f"{json.dumps(json_schema(), indent=2)}\n".encode(), is_schema_file))
        note(f"Wrote {out}")
    else:
        say_json(json_schema())
