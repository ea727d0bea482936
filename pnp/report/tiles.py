"""Sets as they are written: one set's mix as a pair matrix, and a list of sets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.base.strings import display_width
from pnp.model import Tile, TileSet, shape_of, tile_name
from pnp.model.shapes import SHAPES
from pnp.model.tile_set import shown_totals
from pnp.model.tiles import GAP, tile_rows
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.report.variants import crop_notes, variant_sections, variants_json
from pnp.text.log import TableAccount

_TILES_TITLE = Wording("{name}: {tiles:# large tile|# large tiles}")
_ABOUT_PAIRS = msg("Tiles for each pair of crops; the diagonal holds the doubles.")
_ABOUT_PAIRS_AND_SHAPES = msg(
    "Two-square tiles for each pair of crops; the diagonal holds the doubles. The totals on the "
    "right count the large tiles of every shape."
)
_OF_TWO_SQUARES = Wording("{tiles:# tile|# tiles} of two squares")
_OF_SHAPE = Wording("{tiles:# tile|# tiles} of shape {shape}")

_TILES_IN_A_ROW = 6
_LINE_WIDTH = 80


def tiles_json(tile_set: TileSet) -> dict[str, Any]:
    return tile_set.mix() | variants_json(tile_set)


def tiles_document(tile_set: TileSet, tables: Sequence[TableAccount]) -> Document:
    letters, shapes = tile_set.letters, tile_set.shapes
    dominoes = [tile for tile in tile_set.large_tiles if len(tile) == 2]
    pairs = Counter((first.crop, second.crop) for first, second in dominoes)
    crops = range(len(letters))
    matrix = [
        [
            f"{crop.letter} {translated(known_name(crop.name))}".strip(),
            *(str(pairs[min(row, column), max(row, column)]) for column in crops),
            *map(str, totals),
        ]
        for row, crop, totals in zip(crops, tile_set.shown, shown_totals(tile_set), strict=True)
    ]
    squares = msg("Tile squares") if shapes else msg("Halves")
    blocks: list[Block] = [
        Text(_ABOUT_PAIRS_AND_SHAPES if shapes else _ABOUT_PAIRS, "faint"),
        Table([msg("Crop"), *letters, squares, msg("Symbols"), msg("Field squares")], matrix),
        *crop_notes(tile_set),
    ]
    if dominoes:
        title = _OF_TWO_SQUARES(tiles=len(dominoes)) if shapes else msg("Large tiles")
        blocks += [Heading(title), Text(_listing(dominoes, letters))]
    for name, count in shapes.items():
        tiles = [tile for tile in tile_set.large_tiles if shape_of(tile) == SHAPES[name]]
        blocks += [Heading(_OF_SHAPE(tiles=count, shape=name)), Text(_drawings(tiles, letters))]
    blocks += [
        Heading(msg("Small tiles for each player")),
        Text(_listing(tile_set.small_tiles, letters) or msg("none")),
        *variant_sections(tile_set),
        *(block for table in tables for block in _account(table)),
    ]
    title = _TILES_TITLE(name=known_name(tile_set.name), tiles=len(tile_set.large_tiles))
    return Document(title, blocks, tile_set.words)


def _account(table: TableAccount) -> Iterator[Block]:
    what = msg("The field was") if table.key == "field" else msg("The large tiles were")
    sheet = msg(", sheet '{sheet}'", sheet=table.sheet) if table.sheet else ""
    yield Heading(msg("{what} read from {file}{sheet}", what=what, file=table.file, sheet=sheet))
    yield from (Text(line, "note") for line in table.read)
    if table.unused:
        yield Text(msg("Not used: {unused:clauses}.", unused=table.unused), "note")


def drawn(rows: Sequence[Sequence[str]]) -> list[str]:
    """A tile's rows with each square in brackets, and all equally wide."""
    width = max(display_width(place) for row in rows for place in row) + len("[]")
    return ["".join(_padded("" if it == GAP else f"[{it}]", width) for it in row) for row in rows]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - display_width(text))


def _drawings(tiles: Sequence[Tile], letters: Sequence[str]) -> str:
    """Tiles of one shape, side by side."""
    counts, entries = Counter(tiles), []
    digits = len(str(max(counts.values())))
    for tile, count in counts.items():
        first, *others = drawn(tile_rows(tile, letters))
        times = f"{count:>{digits}} x "
        entries.append([times + first, *(" " * len(times) + line for line in others)])
    width = max(display_width(entry[0]) for entry in entries) + 3
    across = _LINE_WIDTH // width
    bands = (zip(*entries[at : at + across], strict=True) for at in range(0, len(entries), across))
    return "\n\n".join(
        "\n".join("".join(_padded(it, width) for it in line).rstrip() for line in band)
        for band in bands
    )


def _listing(tiles: Sequence[Tile], letters: Sequence[str]) -> str:
    counts = Counter(tiles)
    digits = len(str(max(counts.values(), default=0)))
    entries = [f"{count:>{digits}} x {tile_name(tile, letters)}" for tile, count in counts.items()]
    starts = range(0, len(entries), _TILES_IN_A_ROW)
    return "\n".join("   ".join(entries[at : at + _TILES_IN_A_ROW]) for at in starts)


def sets_json(sets: dict[str, tuple[TileSet, Path]]) -> dict[str, dict[str, Any]]:
    return {
        key: {
            "name": tile_set.name,
            "crops": [crop.letter for crop in tile_set.crops],
            "large_tiles": len(tile_set.large_tiles),
            "players": list(tile_set.players),
            "file": str(path),
        }
        for key, (tile_set, path) in sets.items()
    }


def sets_document(sets: dict[str, dict[str, Any]]) -> Document:
    head, rows = [msg("Set"), msg("Name"), msg("Crops"), msg("Tiles"), msg("Players")], []
    for key, it in sets.items():
        crops, players = "".join(it["crops"]), ",".join(map(str, it["players"]))
        rows.append([key, known_name(it["name"]), crops, str(it["large_tiles"]), players])
    hint = msg("\n'pnp build SET' prints one; 'pnp new FILE --from SET' copies it.")
    return Document(msg("Bundled sets"), [Table(head, rows), Text(hint, "faint")])
