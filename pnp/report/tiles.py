"""Sets as they are written: one set's mix as a pair matrix, and a list of sets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.base.wording import reports as msg
from pnp.base.wording.message import translated
from pnp.base.wording.names import known_name
from pnp.model import TileSet, crop_totals
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.text.log import TableAccount

_TILES_IN_A_ROW = 6


def tiles_document(tile_set: TileSet, tables: Sequence[TableAccount]) -> Document:
    letters, mix = tile_set.letters, tile_set.mix()
    pairs = Counter((first.crop, second.crop) for first, second in tile_set.large_tiles)
    crops = range(len(letters))
    matrix = [
        [
            f"{crop.letter} {translated(known_name(crop.name))}".strip(),
            *(str(pairs[min(row, column), max(row, column)]) for column in crops),
            *map(str, totals),
        ]
        for row, crop, totals in zip(crops, tile_set.crops, crop_totals(tile_set), strict=True)
    ]
    return Document(
        msg.TILES_TITLE(name=known_name(tile_set.name), tiles=len(tile_set.large_tiles)),
        [
            Text(msg.ABOUT_THE_MATRIX(), "faint"),
            Table([msg.CROP(), *letters, msg.HALVES(), msg.SYMBOLS(), msg.FIELD_SQUARES()], matrix),
            Heading(msg.LARGE_TILES()),
            Text(_listing(mix["large"])),
            Heading(msg.SMALL_TILES()),
            Text(_listing(mix["small"]) or msg.NONE()),
            *(block for table in tables for block in _account(table)),
        ],
        tile_set.words,
    )


def _account(table: TableAccount) -> Iterator[Block]:
    what = msg.FIELD_WAS() if table.key == "field" else msg.TILES_WERE()
    sheet = msg.ON_SHEET(sheet=table.sheet) if table.sheet else ""
    yield Heading(msg.READ_FROM(what=what, file=table.file, sheet=sheet))
    yield from (Text(line, "note") for line in table.read)
    if table.unused:
        yield Text(msg.NOT_USED(unused=table.unused), "note")


def _listing(tiles: dict[str, int]) -> str:
    digits = len(str(max(tiles.values(), default=0)))
    entries = [f"{count:>{digits}} x {name}" for name, count in tiles.items()]
    starts = range(0, len(entries), _TILES_IN_A_ROW)
    return "\n".join("   ".join(entries[at : at + _TILES_IN_A_ROW]) for at in starts)


def sets_json(sets: dict[str, tuple[TileSet, Path]]) -> dict[str, dict[str, Any]]:
    return {
        key: {
            "name": tile_set.name,
            "crops": list(tile_set.letters),
            "large_tiles": len(tile_set.large_tiles),
            "players": list(tile_set.players),
            "file": str(path),
        }
        for key, (tile_set, path) in sets.items()
    }


def sets_document(sets: dict[str, dict[str, Any]]) -> Document:
    rows = [
        [
            key,
            known_name(s["name"]),
            "".join(s["crops"]),
            str(s["large_tiles"]),
            ",".join(map(str, s["players"])),
        ]
        for key, s in sets.items()
    ]
    return Document(
        msg.BUNDLED_SETS(),
        [
            Table([msg.SET(), msg.NAME(), msg.CROPS(), msg.TILES(), msg.PLAYERS()], rows),
            Text(msg.ABOUT_BUNDLED_SETS(), "faint"),
        ],
    )
