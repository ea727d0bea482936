"""The key under which a browser keeps a set's games.

They outlast a change of colours or words, but not one of tiles or rules. A set must keep the key
that a release gave it, or its saved games would vanish. So only add to what `_newer` lists.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator

from pnp.engine.records.crops import write_crops
from pnp.engine.records.field import write_terrain
from pnp.kernel.figure_keys import tile_kind
from pnp.model import TileSet, faces_of, shape_of

_FIRST_RULES = (
    *("hand", "reserve", "remove", "market", "farm_scoring", "stall"),
    *("livestock_row", "farm_rows", "head_start"),
)


def save_key(tile_set: TileSet) -> str:
    counts = ([*_first(tile_set, it), *_newer(tile_set, it)] for it in tile_set.players)
    same = [tile_set.name, tile_set.letters, *counts]
    return hashlib.sha256(json.dumps(same).encode()).hexdigest()[:16]


def _first(tile_set: TileSet, players: int) -> Iterator[int]:
    rules, seating, field = tile_set.rules, tile_set.players[players], tile_set.field
    crops, tiles = len(tile_set.crops), Counter(tile_set.large_tiles + tile_set.small_tiles)
    kinds = list(dict.fromkeys(map(tile_kind, tiles)))
    yield from (players, crops, rules.hand, rules.reserve, seating.remove, rules.market)
    yield from (rules.farm_scoring == "none", rules.stall == "score", seating.livestock_row)
    yield from (len(seating.farm_rows), *seating.farm_rows, *rules.head_start(players))
    yield len(tile_set.livestock)
    yield from (value for kind in tile_set.livestock for value in kind.values)
    yield from (field.height, field.width)
    yield from (-1 if crop is None else crop for row in field.rows for crop in row)
    yield from (crops + len(tiles) + len(kinds), len(tiles))
    for number, (tile, copies) in enumerate(tiles.items()):
        faces = enumerate(faces_of(tile))
        yield sum((crop + 1) * 8 + barns << 8 * place for place, (crop, barns) in faces)
        yield from (copies, crops + number, crops + len(tiles) + kinds.index(tile_kind(tile)))


def _newer(tile_set: TileSet, players: int) -> Iterator[object]:
    """Nothing, for a set that uses none of it."""
    yield from (shape_of(tile) for tile in tile_set.tiles if len(tile) > 2)
    yield from (it for it in tile_set.rules.unusual(players).items() if it[0] not in _FIRST_RULES)
    yield from (it for it in write_crops(tile_set).items() if it[0] != "crops")
    yield from write_terrain(tile_set.field).items()
    yield from (goal._replace(name="") for goal in tile_set.goals)
