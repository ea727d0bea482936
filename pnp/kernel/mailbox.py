"""Sets, deals and moves as the numbers that pass through the kernel's mailbox (`c/mailbox.h`)."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from hashlib import blake2b
from itertools import islice

from pnp.engine.moves import Move
from pnp.engine.setup import Deal, Setup
from pnp.kernel.figure_keys import earners_of, tile_kind
from pnp.model import Face, Tile, TileSet, faces_of, make_tile

BOTS = ("random", "greedy", "planner", "points", "farmer", "jam", "expert")
ENDINGS = ("unfinished", "complete", "stalled", "blocked")


class Request(IntEnum):
    LOAD_SET = 0
    PLAY_SERIES = 1
    TELL_SUMS = 2
    TELL_CROSSES = 3
    START_GAME = 4
    TELL_HISTORY = 5
    TELL_STATE = 6
    TELL_OPTIONS = 7
    TELL_SITES = 8
    TELL_FAULT = 9
    TELL_BOT_MOVE = 10
    PLAY_MOVE = 11
    DEAL_GAME = 12
    TELL_PLACES = 13
    TELL_PREVIEW = 14


def seed_numbers(seed: int | str) -> tuple[int, int]:
    """64 bits, low half first. A seed that is text, negative or too long is hashed."""
    if not (isinstance(seed, int) and 0 <= seed < 1 << 64):
        seed = int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest())
    return _signed(seed), _signed(seed >> 32)


def _signed(number: int) -> int:
    return (number + (1 << 31)) % (1 << 32) - (1 << 31)


def tile_number(tile: Tile | None) -> int:
    if any(not (0 <= barns < 8 and 0 <= crop < 31) for crop, barns in faces_of(tile or ())):
        raise OverflowError(tile)
    return sum(
        (crop + 1) * 8 + barns << 8 * half
        for half, (crop, barns) in enumerate(faces_of(tile or ()))
    )


def tile_of(number: int) -> Tile:
    return (
        number
        and make_tile(
            Face(byte // 8 - 1, byte % 8) for byte in (number % 256, number // 256) if byte
        )
    ) or ()


def set_numbers(tile_set: TileSet, players: int) -> list[int]:
    rules, seating, field = tile_set.rules, tile_set.players[players], tile_set.field
    numbers = [players, len(tile_set.crops), rules.hand, rules.reserve, seating.remove]
    numbers += [rules.market, rules.farm_scoring == "none", rules.stall == "score"]
    numbers += [seating.livestock_row, len(seating.farm_rows), *seating.farm_rows]
    numbers += [*rules.head_start(players), len(tile_set.livestock)]
    numbers += (value for kind in tile_set.livestock for value in kind.values)
    numbers += [field.height, field.width]
    numbers += (-1 if crop is None else crop for row in field.rows for crop in row)
    earners = {earner: number for number, earner in enumerate(earners_of(tile_set))}
    tiles = Counter(tile_set.large_tiles + tile_set.small_tiles)
    numbers += [len(earners), len(tiles)]
    for tile, copies in tiles.items():
        kind = tile_kind(tile)
        numbers += [tile_number(tile), copies, earners["tile", tile], earners["kind", kind]]
    return numbers


def read_tiles(numbers: Iterator[int]) -> tuple[Tile, ...]:
    return tuple(map(tile_of, islice(numbers, next(numbers))))


def read_deal(numbers: Iterator[int], tile_set: TileSet, players: int) -> Deal:
    tiles, rules, crops = iter(read_tiles(numbers)), tile_set.rules, len(tile_set.crops)
    hands = tuple(tuple(islice(tiles, rules.hand)) for _ in range(players))
    market = tuple(islice(tiles, rules.market))
    animals = tuple(islice(numbers, crops * len(tile_set.livestock)))
    return Deal(hands, tuple(tiles), tuple(animals[crop::crops] for crop in range(crops)), market)


def square_of(number: int, setup: Setup) -> int:
    return setup.grid.square(*divmod(number, setup.grid.field.width + 1))


def read_move(numbers: Iterator[int], setup: Setup) -> Move:
    laid, first, last, barn, shim, take, farms = islice(numbers, 7)
    tile = tile_of(laid)
    return Move(
        tile,
        tuple(square_of(square, setup) for square in (first, last)[: len(tile)]),
        (bool(barn & 1), bool(barn & 2))[: len(tile)],
        tile_of(shim) or None,
        tuple(square_of(square, setup) for square in islice(numbers, farms)),
        tile_of(take) or None,
    )
