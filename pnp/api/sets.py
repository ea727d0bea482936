"""The jobs that show sets as they are written."""

import json
from pathlib import Path

from pnp.api.answers import Answer
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.base.errors import refusal
from pnp.base.files import write_file
from pnp.base.messages import Wording
from pnp.config import bundled_sets, json_schema, tiles_csv
from pnp.config.schema import is_schema_file
from pnp.report.tiles import sets_document, sets_json, tiles_document, tiles_json
from pnp.text.paths import WORKBOOK_ENDINGS

_NOT_A_WORKBOOK = Wording(
    "--out writes CSV, not a workbook",
    "Name it {stem}.csv. A spreadsheet opens that, and can save it as a workbook.",
)


def describe_tiles(source: SetSource, caller: Caller) -> Answer:
    loaded = open_set(source, caller)
    return Answer(tiles_document(loaded.tile_set, loaded.tables), tiles_json(loaded.tile_set))


def tiles_as_csv(source: SetSource, caller: Caller) -> str:
    return tiles_csv(open_set(source, caller).tile_set)


def write_tiles(source: SetSource, out: Path, caller: Caller) -> int:
    """Gives the number of tiles written."""
    tile_set = open_set(source, caller, out).tile_set
    if out.suffix.lower() in WORKBOOK_ENDINGS:
        raise refusal(_NOT_A_WORKBOOK(stem=out.stem), out)
    # Without the mark, Excel would read the file in the system's code page.
    caller.warn(write_file(out, tiles_csv(tile_set).replace("\n", "\r\n").encode("utf-8-sig")))
    return len(tile_set.large_tiles)


def list_sets(caller: Caller) -> Answer:
    found = sets_json(
        {name: (open_set(path, caller).tile_set, path) for name, path in bundled_sets().items()}
    )
    return Answer(sets_document(found), found)


def schema(out: Path | None, caller: Caller) -> dict[str, object]:
    found = json_schema()
    if out:
        caller.warn(write_file(out, f"{json.dumps(found, indent=2)}\n".encode(), is_schema_file))
    return found
