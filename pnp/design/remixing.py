"""Small changes to a mix of large tiles that leave the rest as it is.

Each changes only squares of the `crops` that it is given, so wilds and rare crops stay.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, floor
from statistics import fmean

from pnp.base import limits
from pnp.design.mixing import symbol_totals
from pnp.model import Face, Tile, TileSet, faces_of, is_double, make_tile, shape_of
from pnp.model.shapes import DOMINO
from pnp.model.tiles import TileSquare
from pnp.playtest.arithmetic import ordinary_crops


def evened(tile_set: TileSet, pairs: bool, symbols: bool) -> tuple[Tile, ...]:
    """The large tiles with even crops. The flags say what may change."""
    tiles: Sequence[Tile] = tile_set.large_tiles
    if pairs:
        tiles = even_squares(tiles, ordinary_crops(tile_set))
    if symbols:
        tiles = even_symbols(tiles, ordinary_crops(tile_set))
    return tuple(sorted(tiles))


def even_squares(tiles: Sequence[Tile], crops: Sequence[int]) -> list[Tile]:
    """Gives squares of the commonest crop to the rarest, until they differ by one at most."""
    return in_proportion(tiles, dict.fromkeys(crops, 1))


def in_proportion(tiles: Sequence[Tile], weights: Mapping[int, int]) -> list[Tile]:
    """Moves squares from crop to crop, until each has its part of them by `weights`."""
    mix, whole = Counter(tiles), sum(weights.values())
    squares = Counter(it.crop for tile in tiles for it in tile if it.crop in weights)
    # One square counts as `whole`, so that all numbers stay integers.
    spare = {crop: squares[crop] * whole - squares.total() * it for crop, it in weights.items()}
    while True:
        common, rare = max(spare, key=spare.__getitem__), min(spare, key=spare.__getitem__)
        if spare[common] - spare[rare] <= whole:
            return list(mix.elements())
        swaps = [
            (tile, _with_face(tile, square, Face(rare, square.barns)))
            for tile in +mix
            for square in tile
            if square.crop == common
        ]
        # Making a double, or a tile that is already common, would unbalance something else.
        _replace_best(mix, swaps)
        spare[common] -= whole
        spare[rare] += whole


def _with_face(tile: Tile, square: TileSquare, face: Face) -> Tile:
    return make_tile((face if it == square else it.face for it in tile), shape_of(tile))


def _replace_best(mix: Counter[Tile], swaps: Sequence[tuple[Tile, Tile]]) -> None:
    def cost(swap: tuple[Tile, Tile]) -> tuple[bool, int]:
        old, new = swap
        return is_double(new) != is_double(old), mix[new] - mix[old]

    old, new = min(swaps, key=cost)
    mix.update({old: -1, new: 1})


def even_symbols(tiles: Sequence[Tile], crops: Sequence[int], factor: float = 1) -> list[Tile]:
    """Brings each crop to within one of the average number of symbols, times `factor`."""
    return with_symbols_each(tiles, crops, fmean(symbol_totals(tiles, crops)) * factor)


def with_symbols_each(
    tiles: Sequence[Tile], crops: Sequence[int], average: float, fixed: Sequence[Tile] = ()
) -> list[Tile]:
    """Brings each crop to within one of so many symbols. Those on `fixed` tiles count too."""
    mix, totals = Counter(tiles), symbol_totals([*tiles, *fixed], crops)
    most = max([2, *(square.barns for tile in tiles for square in tile)])
    for crop, total in zip(crops, totals, strict=True):
        target = min(max(total, floor(average)), ceil(average))
        step = 1 if target > total else -1
        for _ in range(abs(target - total)):
            swaps = [
                (it.barns * step, tile, _with_face(tile, it, Face(crop, it.barns + step)))
                for tile in +mix
                for it in tile
                if it.crop == crop and 0 <= it.barns + step <= most
            ]
            if not swaps:
                break
            # Add to the emptiest squares, and take from the fullest.
            first = min(rank for rank, _, _ in swaps)
            _replace_best(mix, [(old, new) for rank, old, new in swaps if rank == first])
    return list(mix.elements())


def more_doubles(tiles: Sequence[Tile], crops: Sequence[int]) -> list[Tile]:
    """Turns a ring of mixed tiles (A-B, B-C, ... back to A) into one double of each crop."""
    return _regrouped(tiles, _ring(crops), [(crop, crop) for crop in crops])


def fewer_doubles(tiles: Sequence[Tile], crops: Sequence[int]) -> list[Tile]:
    return _regrouped(tiles, [(crop, crop) for crop in crops], _ring(crops))


def _ring(crops: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(crops, [*crops[1:], crops[0]], strict=True))


def _regrouped(
    tiles: Sequence[Tile], taken: Sequence[tuple[int, int]], made: Sequence[tuple[int, int]]
) -> list[Tile]:
    """The same halves in other pairs. Without all the tiles to take, nothing changes."""
    rest, halves = list(tiles), list[Face]()
    for pair in taken:
        tile = next((t for t in rest if [half.crop for half in t] == sorted(pair)), None)
        if tile is None:
            return list(tiles)
        rest.remove(tile)
        halves += faces_of(tile)
    spare = {crop: [half for half in halves if half.crop == crop] for crop, _ in halves}
    return rest + [make_tile(spare[crop].pop() for crop in pair) for pair in made]


def lengthened(tiles: Sequence[Tile], count: int) -> list[Tile]:
    """Adds copies of tiles from all over the mix, up to `count` tiles.

    They have two squares, so that the designer's shapes stay as many. If no tile has, each shape
    keeps its share.
    """
    models = sorted(tiles, key=shape_of)
    models = [it for it in models if shape_of(it) == DOMINO] or models
    extra = max(0, min(count, limits.LARGE_TILES) - len(tiles))
    return [*tiles, *(models[number * len(models) // extra] for number in range(extra))]
