"""What differs between two sets, as written."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.base.wording import design as msg
from pnp.model import TileSet, crop_totals

_CROPS, _RULES, _TOTALS, _TILES = range(4)  # sections, in the order shown


class Change(NamedTuple):
    what: str
    before: str
    after: str

    def as_json(self) -> dict[str, str]:
        return {key: str(text) for key, text in self._asdict().items()}


def changes(before: TileSet, after: TileSet) -> list[Change]:
    order = list(dict.fromkeys(before.letters + after.letters))
    counts = [count for count in before.players if count in after.players]
    old, new = (dict(_facts(tile_set, order, counts)) for tile_set in (before, after))
    found = []
    for section, what in sorted(old | new, key=lambda key: key[0]):
        absent = "0" if section == _TILES else "-"
        values = old.get((section, what), absent), new.get((section, what), absent)
        if values[0] != values[1]:
            found.append(Change(what, *values))
    return found


def _facts(
    tile_set: TileSet, order: list[str], counts: list[int]
) -> Iterator[tuple[tuple[int, str], str]]:
    """Tiles are spelt in one crop order, so that a new order alone changes no tile."""
    letters = tile_set.letters
    yield (_CROPS, "crops"), " ".join(letters)
    yield (_CROPS, msg.LARGE_TILES()), str(len(tile_set.large_tiles))
    field = tile_set.field
    yield (
        (_CROPS, msg.FIELD_SIZE()),
        msg.SIZE_OF_FIELD(
            height=field.height, width=field.width, squares=len(list(field.squares()))
        ),
    )
    yield (_CROPS, "field"), "\n".join(field.lines(letters))
    yield (_RULES, "livestock"), "\n".join(f"{a.kind} {list(a.values)}" for a in tile_set.livestock)
    for key, value in tile_set.rules.options().items():
        yield (_RULES, key), str(value) or "-"
    yield (_RULES, "players"), ", ".join(map(str, tile_set.players))
    for count in counts:
        head_start = list(tile_set.rules.head_start(count))
        for key, value in (tile_set.players[count].options() | {"head_start": head_start}).items():
            yield ((_RULES, msg.FOR_PLAYERS(players=count, key=key)), str(value))
    for letter, totals in zip(letters, crop_totals(tile_set), strict=True):
        yield ((_TOTALS, msg.HALVES_OF_CROP(letter=letter)), str(totals.halves))
        yield ((_TOTALS, msg.SYMBOLS_OF_CROP(letter=letter)), str(totals.symbols))
    for size, tiles in tile_set.mix().items():
        for name, copies in tiles.items():
            halves = sorted(name.split("-"), key=lambda half: order.index(half[0]))
            tile = "-".join(halves)
            what = msg.LARGE_TILE(tile=tile) if size == "large" else msg.SMALL_TILE(tile=tile)
            yield (_TILES, what), str(copies)
