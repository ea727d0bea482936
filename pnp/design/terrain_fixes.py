"""Fields with less of the terrain that leaves tiles no room. Bonuses and all the rest stay."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import ceil

from pnp.model import Field, Square, TileSet
from pnp.model.field import Ground
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.terrain import beside, hills_in_the_way, level_pairs, pieces, water_in_the_way

_LEVEL_SHARES = (0.5, 0.75)  # of the pairs of neighbouring squares
_FILLED_SHARES = (0.25, 0.5)  # of the water


def with_lower_hills(field: Field) -> Iterator[Field]:
    """First none higher than a shim, then ever fewer. Nothing, if they are not in the way."""
    if not hills_in_the_way(field):
        return
    yield replace(field, hills=tuple((square, 1) for square, _ in field.hills))
    heights, pairs = dict.fromkeys(dict(field.squares()), 0) | dict(field.hills), level_pairs(field)

    def gain(step: tuple[Square, int]) -> int:
        around = [heights.get(it) for it in beside(step[0])]
        return around.count(step[1]) - around.count(heights[step[0]])

    level = sum(pairs)
    for share in _LEVEL_SHARES:
        while level < share * len(pairs):
            best = max(((it, lower) for it in heights for lower in range(heights[it])), key=gain)
            level += gain(best)
            heights.update([best])
        yield replace(field, hills=tuple(it for it in heights.items() if it[1]))


def with_less_water(tile_set: TileSet) -> Iterator[Field]:
    """Ever more is land, first where that joins the most. Nothing, if water is not in the way."""
    field = tile_set.field
    if water_in_the_way(field):
        yield from _filled(tile_set, list(field.water), _FILLED_SHARES)


def joined_up(tile_set: TileSet) -> Iterator[Field]:
    """Ever more of the gaps and the water are land. Nothing, if the field is in one piece."""
    field, land = tile_set.field, dict(tile_set.field.squares())
    if len(pieces(land)) > 1:
        places = product(range(field.height), range(field.width))
        yield from _filled(tile_set, [it for it in places if it not in land], (*_FILLED_SHARES, 1))


def _filled(tile_set: TileSet, gaps: list[Square], shares: Iterable[float]) -> Iterator[Field]:
    field, crops, every = tile_set.field, ordinary_crops(tile_set), len(gaps)
    land, grounds = dict(field.squares()), field.grounds()
    for share in shares:
        while every - len(gaps) < ceil(share * every):
            row, column = ford = _best_ford(gaps, land)
            totals, around = Counter(land.values()), [land.get(it) for it in beside(ford)]
            land[ford] = min(crops, key=lambda crop: (crop in around, totals[crop]))
            grounds[row][column] = Ground(land[ford])
            gaps.remove(ford)
        yield Field.of(grounds)


def _best_ford(water: list[Square], land: dict[Square, int]) -> Square:
    piece_of = {square: number for number, it in enumerate(pieces(land)) for square in it}

    def joins(square: Square) -> tuple[int, int]:
        touched = [piece_of[it] for it in beside(square) if it in land]
        return len(set(touched)), len(touched)

    return max(water, key=joins)
