"""Sets, deals and moves as the numbers that pass through the kernel's mailbox (`c/mailbox.h`)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from hashlib import blake2b
from itertools import chain, islice

from pnp.engine.moves import Move
from pnp.engine.setup import END, Deal
from pnp.kernel.figure_keys import tile_kind
from pnp.model import Field, Goal, Ruleset, Tile, TileSet, faces_of, shape_of
from pnp.model.goals import COUNTS, KINDS
from pnp.model.ruleset import RULES
from pnp.model.shapes import rotations
from pnp.model.tiles import turns_of

ENDINGS = ("unfinished", "complete", "stalled", "blocked")
MAILBOX = 1 << 19  # numbers: the longest game fits
LONGEST_SERIES = 4096


class Request(IntEnum):
    """Each is the C function of the same name."""

    LOAD_SET = 0
    PLAY_SERIES = auto()
    TELL_SUMS = auto()
    TELL_CROSSES = auto()
    START_GAME = auto()
    TELL_HISTORY = auto()
    TELL_STATE = auto()
    TELL_OPTIONS = auto()
    TELL_SITES = auto()
    TELL_FAULT = auto()
    TELL_BOT_MOVE = auto()
    PLAY_MOVE = auto()
    DEAL_GAME = auto()
    TELL_PLACES = auto()
    TELL_PREVIEW = auto()
    MEASURE_DEAL = auto()


class TileTable:
    """The numbers of a set's tiles. 0 is no tile, or in a pile the end tile."""

    def __init__(self, tile_set: TileSet, more: Iterable[Tile] = ()) -> None:
        """A game may name `more` tiles, of which the set has no copy."""
        self.tiles = tuple(dict.fromkeys((END, *tile_set.tiles, *more)))
        self._numbers = {tile: number for number, tile in enumerate(self.tiles)}

    def number(self, tile: Tile | None) -> int:
        return self._numbers[tile or END]

    def read(self, numbers: Iterator[int]) -> tuple[Tile, ...]:
        """A list of tiles, after its length."""
        return tuple(self.tiles[number] for number in islice(numbers, next(numbers)))


def seed_numbers(seed: int | str) -> tuple[int, int]:
    """64 bits, low half first. A seed that is text, negative or too long is hashed."""
    if not (isinstance(seed, int) and 0 <= seed < 1 << 64):
        seed = int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest())
    return _signed(seed), _signed(seed >> 32)


def _signed(number: int) -> int:
    return (number + (1 << 31)) % (1 << 32) - (1 << 31)


def set_numbers(tile_set: TileSet, players: int, table: TileTable | None = None) -> list[int]:
    """In the order in which c/loading.c reads them."""
    table = table or TileTable(tile_set)
    return [
        *(players, len(tile_set.crops)),
        *(number for crop in tile_set.crops for number in (crop.points, int(crop.barn))),
        *_rule_numbers(tile_set.rules, players),
        len(tile_set.livestock),
        *(value for kind in tile_set.livestock for value in kind.values),
        len(tile_set.goals),
        *(number for goal in tile_set.goals for number in _goal_numbers(goal)),
        *_field_numbers(tile_set.field),
        *_tile_numbers(table.tiles[1:], Counter(tile_set.large_tiles + tile_set.small_tiles)),
    ]


def _rule_numbers(rules: Ruleset, players: int) -> Iterator[int]:
    values = rules.values(players)
    for spec in RULES:
        value = values[spec.key]
        if spec.most_items:
            yield from (len(value), *value)
        else:
            yield spec.choices.index(value) if spec.choices else value or 0


def _goal_numbers(goal: Goal) -> tuple[int, ...]:
    crop = -1 if goal.crop is None else goal.crop
    return KINDS.index(goal.kind), COUNTS.index(goal.counts), goal.points, crop


def _field_numbers(field: Field) -> Iterator[int]:
    hills, bonuses = dict(field.hills), dict(field.bonuses)
    yield from (field.height, field.width)
    for row, crops in enumerate(field.rows):
        for column, crop in enumerate(crops):
            yield -1 if crop is None else crop
            yield from (hills.get((row, column), 0), bonuses.get((row, column), 0))


def _tile_numbers(tiles: tuple[Tile, ...], copies: Counter[Tile]) -> Iterator[int]:
    shapes, kinds = list(dict.fromkeys(map(shape_of, tiles))), dict[str, int]()
    yield len(shapes)
    for shape in shapes:
        yield from (len(shape), *chain(*chain(*rotations(shape))))
    yield len(tiles)
    for tile in tiles:
        yield from (shapes.index(shape_of(tile)), *chain(*faces_of(tile)), len(turns_of(tile)))
        yield from (kinds.setdefault(tile_kind(tile), len(kinds)), copies[tile])


def read_deal(numbers: Iterator[int], table: TileTable, tile_set: TileSet, players: int) -> Deal:
    tiles, rules, columns = iter(table.read(numbers)), tile_set.rules, tile_set.columns
    hands = tuple(tuple(islice(tiles, rules.hand)) for _ in range(players))
    market = tuple(islice(tiles, rules.market))
    layers = [dict(zip(columns, numbers, strict=False)) for _ in tile_set.livestock]
    stacks = (tuple(it[crop] for it in layers if crop in it) for crop in range(len(tile_set.crops)))
    return Deal(hands, tuple(tiles), tuple(stacks), market)


def read_move(numbers: Iterator[int], table: TileTable) -> Move:
    """The kernel numbers squares as the referee does."""
    tile = table.tiles[next(numbers)]
    at = tuple(islice(numbers, len(tile)))
    barn, named, shim, take, farms = islice(numbers, 5)
    return Move(
        tile,
        at,
        tuple(bool(barn >> part & 1) for part in range(len(tile))),
        table.tiles[shim] or None,
        tuple(islice(numbers, farms)),
        table.tiles[take] or None,
        None if named < 0 else named,
    )


def deal_numbers(deal: Deal, table: TileTable) -> Iterator[int]:
    for tiles in (*deal.hands, deal.market, deal.pile):
        yield from (len(tiles), *map(table.number, tiles))
    yield from chain(*zip(*filter(None, deal.livestock), strict=True))


def move_numbers(move: Move, table: TileTable) -> list[int]:
    barn = sum(chosen << part for part, chosen in enumerate(move.barn))
    named = -1 if move.named is None else move.named
    tiles = table.number(move.shim), table.number(move.take)
    return [table.number(move.tile), *move.at, barn, named, *tiles, len(move.farms), *move.farms]
