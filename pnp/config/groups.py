"""Writes a mix of large tiles as few groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pnp.config.keys import PAIR_WORDS
from pnp.config.mix import usual_pattern
from pnp.config.tiles import Pair, named_pairs
from pnp.model import Face, Tile, make_tile, shape_of, tile_name
from pnp.model.crops import WithCrops
from pnp.model.shapes import SHAPES
from pnp.model.tiles import for_each_crop, turns_of
from pnp.text.spelling import Plain

Barns = tuple[int, int]

_PAIRS_PER_LINE = 10


def tile_groups(tiles: Sequence[Tile], legend: WithCrops) -> list[Plain]:
    """The items of `large_tiles`, shape by shape."""
    groups = _pair_groups([tile for tile in tiles if len(tile) == 2], legend)
    for name, shape in SHAPES.items():
        groups += _shape_groups(name, Counter(it for it in tiles if shape_of(it) == shape), legend)
    return groups


def _shape_groups(name: str, stock: Counter[Tile], legend: WithCrops) -> Iterator[Plain]:
    """Whole families first, then what is left over."""
    for tile in list(stock) if len(legend.crops) > 1 else ():
        family = Counter(for_each_crop(tile, len(legend.crops)))
        if count := min(stock[it] // copies for it, copies in family.items()):
            yield _group(_family_keys(name, family, legend), count)
            stock.subtract({it: copies * count for it, copies in family.items()})
    for tile, count in (+stock).items():
        yield _single(tile, count, legend.letters)


def _family_keys(name: str, family: Iterable[Tile], legend: WithCrops) -> Plain:
    """Any tile of the family describes it. One in the usual pattern does so in the fewest words."""
    turns = (it for tile in family for it in turns_of(tile) if shape_of(it) == SHAPES[name])
    usual = usual_pattern(len(SHAPES[name]), len(legend.crops))
    spellings = [([it.crop for it in turn], [it.barns for it in turn]) for turn in turns]
    crops, barns = min(spellings, key=lambda it: (it[0] != usual, it))
    pattern = {} if crops == usual else {"pattern": "-".join(legend.letters[it] for it in crops)}
    return {"shape": name, **pattern, "barns": barns}


def _pair_groups(tiles: Sequence[Tile], legend: WithCrops) -> list[Plain]:
    """Whole families first, then what is left over."""
    stock: defaultdict[Barns, Counter[Pair]] = defaultdict(Counter)
    for first, second in tiles:
        stock[first.barns, second.barns][first.crop, second.crop] += 1
    groups = []
    for word in PAIR_WORDS:
        family = list(named_pairs(word, range(len(legend.crops)), legend))
        for barns in sorted(stock, key=_most_symbols_first):
            count = min((stock[barns][pair] for pair in family), default=0)
            if count:
                groups.append(_group({"pairs": word, "barns": list(barns)}, count))
                stock[barns] -= Counter(dict.fromkeys(family, count))
    return [*groups, *_left_over(stock, legend.letters)]


def _left_over(stock: dict[Barns, Counter[Pair]], letters: Sequence[str]) -> Iterator[Plain]:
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
            yield _single(make_tile(map(Face, pairs[0], barns)), count, letters)
            continue
        for start in range(0, len(pairs), _PAIRS_PER_LINE):
            names = (f"{letters[a]}-{letters[b]}" for a, b in pairs[start:][:_PAIRS_PER_LINE])
            yield _group({"pairs": list(names), "barns": list(barns)}, count)


def _most_symbols_first(barns: Barns) -> tuple[int, int]:
    return -sum(barns), -barns[0]


def _single(tile: Tile, count: int, letters: Sequence[str]) -> Plain:
    name = tile_name(tile, letters)
    return name if count == 1 else _group({"tile": name}, count)


def _group(keys: Plain, count: int) -> Plain:
    return keys if count == 1 else keys | {"count": count}
