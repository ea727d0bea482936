"""Writes a mix of large tiles as few groups."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from pnp.config.keys import PAIR_WORDS
from pnp.config.tiles import Pair, named_pairs
from pnp.model import Face, Tile, make_tile, tile_name

Barns = tuple[int, int]

_PAIRS_PER_LINE = 10


def tile_groups(tiles: Sequence[Tile], letters: Sequence[str]) -> list[str]:
    """The items of `large_tiles`: whole families of pairs first, then what is left over."""
    stock: defaultdict[Barns, Counter[Pair]] = defaultdict(Counter)
    for first, second in tiles:
        stock[first.barns, second.barns][first.crop, second.crop] += 1
    groups = []
    for word in PAIR_WORDS:
        family = list(named_pairs(word, len(letters)))
        for barns in sorted(stock, key=_most_symbols_first):
            count = min((stock[barns][pair] for pair in family), default=0)
            if count:
                groups.append(_group(f"pairs: {word}, barns: {list(barns)}", count))
                stock[barns] -= Counter(dict.fromkeys(family, count))
    return [*groups, *_left_over(stock, letters)]


def _left_over(stock: dict[Barns, Counter[Pair]], letters: Sequence[str]) -> Iterator[str]:
    alike: defaultdict[tuple[Barns, int], list[Pair]] = defaultdict(list)
    for barns in sorted(stock, key=_most_symbols_first):
        for pair, count in stock[barns].items():
            # With the richer half first, A2-B1 and A1-C2 share a group as A-B and C-A.
            if barns[0] < barns[1]:
                alike[(barns[1], barns[0]), count].append((pair[1], pair[0]))
            else:
                alike[barns, count].append(pair)
    for (barns, count), pairs in alike.items():
        pairs.sort()
        if len(pairs) == 1:
            halves = (Face(crop, symbols) for crop, symbols in zip(pairs[0], barns, strict=True))
            tile = tile_name(make_tile(halves), letters)
            yield tile if count == 1 else _group(f"tile: {tile}", count)
            continue
        for start in range(0, len(pairs), _PAIRS_PER_LINE):
            names = (f"{letters[a]}-{letters[b]}" for a, b in pairs[start:][:_PAIRS_PER_LINE])
            yield _group(f"pairs: [{', '.join(names)}], barns: {list(barns)}", count)


def _most_symbols_first(barns: Barns) -> tuple[int, int]:
    return -sum(barns), -barns[0]


def _group(keys: str, count: int) -> str:
    return f"{{{keys}}}" if count == 1 else f"{{{keys}, count: {count}}}"
