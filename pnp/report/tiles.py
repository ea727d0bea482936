"""Sets as they are written: one set's mix as a pair matrix, and a list of sets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.model import TileSet, crop_totals
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.text.log import TableAccount

_TILES_TITLE = Wording("{name}: {tiles:# large tile|# large tiles}")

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
        _TILES_TITLE(name=known_name(tile_set.name), tiles=len(tile_set.large_tiles)),
        [
            Text(msg("Tiles for each pair of crops; the diagonal holds the doubles."), "faint"),
            Table(
                [msg("Crop"), *letters, msg("Halves"), msg("Symbols"), msg("Field squares")], matrix
            ),
            Heading(msg("Large tiles")),
            Text(_listing(mix["large"])),
            Heading(msg("Small tiles for each player")),
            Text(_listing(mix["small"]) or msg("none")),
            *(block for table in tables for block in _account(table)),
        ],
        tile_set.words,
    )


def _account(table: TableAccount) -> Iterator[Block]:
    what = msg("The field was") if table.key == "field" else msg("The large tiles were")
    sheet = msg(", sheet '{sheet}'", sheet=table.sheet) if table.sheet else ""
    yield Heading(msg("{what} read from {file}{sheet}", what=what, file=table.file, sheet=sheet))
    yield from (Text(line, "note") for line in table.read)
    if table.unused:
        yield Text(msg("Not used: {unused:clauses}.", unused=table.unused), "note")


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
        msg("Bundled sets"),
        [
            Table([msg("Set"), msg("Name"), msg("Crops"), msg("Tiles"), msg("Players")], rows),
            Text(
                msg("\n'pnp build SET' prints one; 'pnp new FILE --from SET' copies it."), "faint"
            ),
        ],
    )
