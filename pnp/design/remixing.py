"""Small changes to a mix of large tiles that leave the rest as it is."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor

from pnp.base import limits
from pnp.design.mixing import symbol_totals
from pnp.model import Face, Tile, faces_of, is_double, make_tile


def even_halves(tiles: Sequence[Tile], crops: int) -> list[Tile]:
    """Replants halves of the commonest crop with the rarest, until they differ by one at most."""
    mix = Counter(tiles)
    halves = Counter(dict.fromkeys(range(crops), 0))
    halves.update(half.crop for tile in tiles for half in tile)
    while True:
        common, rare = max(halves, key=halves.__getitem__), min(halves, key=halves.__getitem__)
        if halves[common] - halves[rare] < 2:
            return list(mix.elements())
        # Making a double, or a tile that is already common, would unbalance something else.
        _replace_best(mix, [(old, new) for old in +mix for new in _replanted(old, common, rare)])
        halves.update({common: -1, rare: 1})


def _replanted(tile: Tile, old: int, new: int) -> list[Tile]:
    return [
        make_tile((Face(new, half.barns), other.face))
        for half, other in (tile, tile[::-1])
        if half.crop == old
    ]


def _replace_best(mix: Counter[Tile], swaps: Sequence[tuple[Tile, Tile]]) -> None:
    def cost(swap: tuple[Tile, Tile]) -> tuple[bool, int]:
        old, new = swap
        return is_double(new) != is_double(old), mix[new] - mix[old]

    old, new = min(swaps, key=cost)
    mix.update({old: -1, new: 1})


def even_symbols(tiles: Sequence[Tile], crops: int, factor: float = 1) -> list[Tile]:
    """Brings each crop to within one of the average number of symbols, times `factor`."""
    return with_symbols_each(tiles, crops, sum(symbol_totals(tiles, crops)) / crops * factor)


def with_symbols_each(tiles: Sequence[Tile], crops: int, average: float) -> list[Tile]:
    """Brings each crop to within one of so many symbols."""
    mix, totals = Counter(tiles), symbol_totals(tiles, crops)
    most = max(2, *(half.barns for tile in tiles for half in tile))
    for crop, total in enumerate(totals):
        target = min(max(total, floor(average)), ceil(average))
        step = 1 if target > total else -1
        for _ in range(abs(target - total)):
            swaps = [
                (half.barns * step, tile, make_tile((Face(crop, half.barns + step), other.face)))
                for tile in +mix
                for half, other in (tile, tile[::-1])
                if half.crop == crop and 0 <= half.barns + step <= most
            ]
            if not swaps:
                break
            # Add to the emptiest halves, and take from the fullest.
            first = min(rank for rank, _, _ in swaps)
            _replace_best(mix, [(old, new) for rank, old, new in swaps if rank == first])
    return list(mix.elements())


def more_doubles(tiles: Sequence[Tile], crops: int) -> list[Tile]:
    """Turns a ring of mixed tiles (A-B, B-C, ... back to A) into one double of each crop."""
    ring = [(crop, (crop + 1) % crops) for crop in range(crops)]
    return _regrouped(tiles, ring, [(crop, crop) for crop in range(crops)])


def fewer_doubles(tiles: Sequence[Tile], crops: int) -> list[Tile]:
    ring = [(crop, (crop + 1) % crops) for crop in range(crops)]
    return _regrouped(tiles, [(crop, crop) for crop in range(crops)], ring)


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
    """Adds copies of tiles from all over the mix, up to `count` tiles."""
    extra = max(0, min(count, limits.LARGE_TILES) - len(tiles))
    return [*tiles, *(tiles[number * len(tiles) // extra] for number in range(extra))]
