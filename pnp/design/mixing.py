"""Makes a mix of large tiles in which no crop is favoured."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, count, islice
from random import Random

from pnp.model import Face, Tile, faces_of, is_double, make_tile
from pnp.model.shapes import SHAPES
from pnp.model.tiles import for_each_crop

Pair = tuple[int, int]  # two crops, or the symbols on two halves

_SHAPE_SYMBOLS = {3: (2, 1, 1), 4: (2, 1, 1, 1)}  # by squares
_PATIENCE = 4000  # tries without progress before a balance is given up
_STRICT_TRIES = 300  # at first only real progress counts, which keeps a regular mix regular


def even_pairs(crops: int, tiles: int, doubles: int) -> list[Pair] | None:
    """Pairs such that crops, mixed pairs and doubles each differ by at most one in number."""
    mixed = list(combinations(range(crops), 2))
    rounds, spare = divmod(tiles - doubles, len(mixed))
    double_rounds, spare_doubles = divmod(doubles, crops)
    # The spare tiles must even out the crops that get a spare double.
    halves, richer = divmod(2 * (spare + spare_doubles), crops)
    wanted = [halves + (crop < richer) - 2 * (crop < spare_doubles) for crop in range(crops)]
    extra = _pairs_with_counts(wanted)
    if extra is None:
        return None
    twins = [(crop, crop) for crop in range(crops)]
    return mixed * rounds + extra + twins * double_rounds + twins[:spare_doubles]


def _pairs_with_counts(wanted: list[int]) -> list[Pair] | None:
    """Different mixed pairs that use each crop as often as wanted (Havel and Hakimi's method)."""
    pairs = []
    while any(wanted):
        first, *others = sorted(range(len(wanted)), key=lambda crop: -wanted[crop])
        partners = [crop for crop in others[: wanted[first]] if wanted[crop] > 0]
        if len(partners) != wanted[first] or min(wanted) < 0:
            return None
        wanted[first] = 0
        for crop in partners:
            wanted[crop] -= 1
            pairs.append((min(first, crop), max(first, crop)))
    return pairs


def wild_dominoes(
    count: int, patterns: Sequence[Pair], crops: int, beside: Sequence[Pair]
) -> list[Tile]:
    """The wild with each crop in turn, first with those that the pairs `beside` them lack.

    The wild is the stronger half, so it gets the fewer symbols.
    """
    order = sorted(range(crops), key=Counter(chain(*beside)).__getitem__)
    return [
        _tile((crops, order[number % crops]), sorted(patterns[number * len(patterns) // count]))
        for number in range(count)
    ]


def even_shapes(
    counts: Mapping[str, int], wilds: Mapping[str, int], crops: int, beside: Sequence[Tile]
) -> list[Tile]:
    """So many tiles of each shape, of which so many hold a wild.

    With those `beside` them, crops differ by one square at most.
    """
    squares = Counter(square.crop for tile in beside for square in tile)
    tiles = []
    for name, wanted in counts.items():
        shape = SHAPES[name]
        families, spare = divmod(wanted - wilds[name], crops)
        for pattern, barns in islice(_layouts(len(shape), crops), families):
            tiles += for_each_crop(make_tile(map(Face, pattern, barns), shape), crops)
        for number, (_, barns) in enumerate(
            islice(_layouts(len(shape), crops), spare + wilds[name])
        ):
            wild_at = barns.index(min(barns)) if number >= spare else None
            faces = []
            for at, symbols in enumerate(barns):
                crop = crops if at == wild_at else min(range(crops), key=squares.__getitem__)
                squares[crop] += 1
                faces.append(Face(crop, symbols))
            tiles.append(make_tile(faces, shape))
    return tiles


def _layouts(squares: int, crops: int) -> Iterator[tuple[list[int], Sequence[int]]]:
    """Crops and symbols for one family after another. Other crops are neighbours in each."""
    barns = _SHAPE_SYMBOLS[squares]
    for number in count():
        step, turn = 1 + number % (crops - 1), number % squares
        yield [at * step % crops for at in range(squares)], barns[turn:] + barns[:turn]


def with_symbols(
    pairs: Sequence[Pair],
    mixed: Sequence[Pair],
    doubles: Sequence[Pair],
    crops: int,
    fixed: Sequence[Tile],
) -> list[Tile]:
    """Gives each pattern an equal share of the tiles, and then evens out the crops' symbols.

    Those on the `fixed` tiles count too.
    """
    tiles = []
    for double, patterns in ((False, mixed), (True, doubles)):
        group = [pair for pair in pairs if (pair[0] == pair[1]) == double]
        uses: Counter[tuple[Pair, Pair]] = Counter()
        for number, pair in enumerate(group):
            symbols = patterns[number * len(patterns) // len(group)]
            turned = uses[pair, symbols] % 2
            uses[pair, symbols] += 1
            tiles.append(_tile(pair, symbols[::-1] if turned else symbols))
    _balance(tiles, symbol_totals([*tiles, *fixed], range(crops)))
    return tiles


def _tile(pair: Sequence[int], symbols: Sequence[int]) -> Tile:
    return make_tile(map(Face, pair, symbols))


def symbol_totals(tiles: Sequence[Tile], crops: Iterable[int]) -> list[int]:
    totals: Counter[int] = Counter()
    for tile in tiles:
        for crop, barns in faces_of(tile):
            totals[crop] += barns
    return [totals[crop] for crop in crops]


def _balance(tiles: list[Tile], totals: list[int]) -> None:
    """Turns and swaps patterns, so that the number of tiles with each pattern stays."""
    rng, idle = Random(0), 0
    while tiles and max(totals) - min(totals) > 1 and idle < _PATIENCE:
        idle += 1
        # Late tiles are tried most, which leaves the full rounds at the start as they are.
        picks = {len(tiles) - 1 - int(len(tiles) * rng.random() ** 2) for _ in range(1 + idle % 2)}
        old = [tiles[pick] for pick in picks]
        if len(set(map(is_double, old))) > 1:
            continue
        patterns = [rng.sample([half.barns for half in donor], 2) for donor in old[::-1]]
        after, progress = totals.copy(), 0
        for half, barns in zip(chain(*old), chain(*patterns), strict=True):
            progress += after[half.crop] ** 2 - (after[half.crop] + barns - half.barns) ** 2
            after[half.crop] += barns - half.barns
        if progress > 0 or (progress == 0 and idle > _STRICT_TRIES):
            for pick, tile, pattern in zip(picks, old, patterns, strict=True):
                tiles[pick] = _tile([half.crop for half in tile], pattern)
            totals, idle = after, 0 if progress else idle
