"""Checks that a JSON value has the shape of a game record, and turns it into engine values."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar, get_args

from pnp.base import limits
from pnp.base.strings import listed, suggest
from pnp.base.typed import NotationError
from pnp.engine.grid import Grid, grid_of
from pnp.engine.moves import Move
from pnp.engine.setup import END, Deal, Setup
from pnp.model import FarmScoring, Half, Rules, Tile, make_tile
from pnp.model.notation import read_field, read_halves

FORMAT = 1
Json = dict[str, Any]
_Word = TypeVar("_Word", bound=str)

_START_KEYS = (
    "crops",
    "field",
    "small",
    "farm_rows",
    "livestock_row",
    "hands",
    "pile",
    "livestock",
)


class RecordError(ValueError):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


class Record(NamedTuple):
    setup: Setup
    deal: Deal
    moves: tuple[Move, ...]
    written_moves: Sequence[Json]  # as the record spells them, for messages
    stated: Json | None  # the result that it claims
    note: str


def read_record(value: object) -> Record:
    if isinstance(value, dict):
        version = _number(value.get("format", FORMAT), "format", 1, None)
        if version > FORMAT:
            raise RecordError(
                f"this record has format {version}, and this pnp reads up to format {FORMAT}",
                "Upgrade pnp.",
            )
    # Other programs may add keys of their own at the top, where none can change the game.
    record = _object(value, "the record", ("start", "moves"), None)
    setup, deal = _start(record["start"])
    written = _list(record["moves"], "moves")
    moves = tuple(_move(move, f"moves[{number}]", setup) for number, move in enumerate(written))
    stated = record.get("result")
    if stated is not None:
        stated = _object(stated, "result", (), None)
    note = record.get("note")
    return Record(setup, deal, moves, written, stated, "" if note is None else str(note))


def _start(value: object) -> tuple[Setup, Deal]:
    start = _object(value, "start", _START_KEYS, ("farm_scoring",))
    letters = _letters(start["crops"])

    def tiles(value: object, where: str, halves: int, most: int) -> tuple[Tile, ...]:
        return tuple(
            END
            if name == "END" and where == "start.pile"
            else make_tile(_halves(name, f"{where}[{number}]", letters, halves))
            for number, name in enumerate(_list(value, where, 0, most))
        )

    seats = _list(start["hands"], "start.hands", limits.MIN_PLAYERS, limits.MAX_PLAYERS)
    hands = tuple(
        tiles(hand, f"start.hands[{seat}]", 2, limits.HAND) for seat, hand in enumerate(seats)
    )
    pile = tiles(start["pile"], "start.pile", 2, limits.LARGE_TILES + 1)
    if pile.count(END) > 1:
        raise RecordError("start.pile holds the end tile more than once", 'Keep one "END".')
    livestock = _livestock(start["livestock"], letters)
    rows = _list(start["farm_rows"], "start.farm_rows", 0, limits.FARMS)
    scoring = start.get("farm_scoring", Rules.farm_scoring)
    setup = Setup(
        letters=letters,
        grid=_grid(start["field"], letters),
        players=len(hands),
        large_tiles=tuple(sorted(tile for held in (*hands, pile) for tile in held if tile)),
        small_tiles=tiles(start["small"], "start.small", 1, limits.SMALL_TILES),
        farm_rows=tuple(sorted(_number(row, "start.farm_rows", 1, None) for row in rows)),
        livestock_row=_number(start["livestock_row"], "start.livestock_row", 1, limits.BARN_ROWS),
        farm_scoring=_word(scoring, "start.farm_scoring", get_args(FarmScoring)),
        reserve=Rules.reserve,  # a record does not say, and only a bot would ask
        animal_means=tuple(sum(layer) / len(layer) for layer in zip(*livestock, strict=True)),
    )
    return setup, Deal(hands, pile, livestock)


def _letters(value: object) -> tuple[str, ...]:
    letters = _list(value, "start.crops", 1, limits.CROPS)
    if not all(isinstance(item, str) and len(item) == 1 and item.isalpha() for item in letters):
        raise _wrong("start.crops", value, 'single letters, such as ["A", "B"]')
    if len({letter.casefold() for letter in letters}) < len(letters):
        raise RecordError("start.crops names a crop twice", "List each crop once.")
    return tuple(letters)


def _grid(value: object, letters: tuple[str, ...]) -> Grid:
    lines = _list(value, "start.field", 1, limits.FIELD_SIDE)
    if not all(isinstance(line, str) for line in lines):
        raise _wrong("start.field", value, 'rows of letters, such as ["A B", "B ."]')
    try:
        return grid_of(read_field(lines, letters))
    except NotationError as error:
        raise RecordError(f"start.field: {error.message}", error.fix) from error


def _livestock(value: object, letters: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    columns = _object(value, "start.livestock", (), letters)
    stacks = []
    for letter in letters:
        where = f"start.livestock.{letter}"
        stack = _list(columns.get(letter, []), where, 0, limits.LIVESTOCK_KINDS)
        stacks.append(tuple(_number(animal, where, 0, limits.LIVESTOCK_VALUE) for animal in stack))
    if len(set(map(len, stacks))) > 1:
        raise RecordError(
            "the stacks in start.livestock differ in height",
            f"Give each of {listed(letters)} the same number of animals.",
        )
    return tuple(stacks)


def _move(value: object, where: str, setup: Setup) -> Move:
    passes = isinstance(value, dict) and value.get("pass") is True
    if passes:
        move = _object(value, f"{where}, a pass,", ("pass",), ("farms", "note"))
    else:
        move = _object(value, where, ("tile", "at", "score"), ("shim", "farms", "note", "pass"))
        if move.get("pass", False) is not False:
            raise _wrong(f"{where}.pass", move["pass"], "true or false")
    farms = _squares(move.get("farms") or [], f"{where}.farms", setup.grid)
    if passes:
        return Move(farms=farms)
    halves = _halves(move["tile"], f"{where}.tile", setup.letters, None)
    at = _squares(move["at"], f"{where}.at", setup.grid)
    choices = _list(move["score"], f"{where}.score")
    barn = tuple(_word(choice, f"{where}.score", ("vp", "barn")) == "barn" for choice in choices)
    # Too few or too many squares is an illegal move, which the referee reports.
    if len(barn) != len(halves) and not len(barn) == len(at) != len(halves):
        raise _wrong(f"{where}.score", choices, 'one "vp" or "barn" for each half of the tile')
    shim = move.get("shim")
    if shim is not None:
        shim = _halves(shim, f"{where}.shim", setup.letters, 1)
    if (tile := make_tile(halves)) != halves:
        at, barn = at[::-1], barn[::-1]
    return Move(tile, at, barn, shim, farms)


def _halves(value: object, where: str, letters: Sequence[str], count: int | None) -> Tile:
    if not isinstance(value, str):
        raise _wrong(where, value, 'a tile, such as "A2-B1"')
    try:
        halves: tuple[Half, ...] = read_halves(value, letters)
    except NotationError as error:
        raise RecordError(f"{where}: {error.message}", error.fix) from error
    if count and len(halves) != count:
        raise _wrong(where, value, "a large tile" if count == 2 else "a small tile")
    return halves


def _squares(value: object, where: str, grid: Grid) -> tuple[int, ...]:
    squares = []
    for pair in _list(value, where):
        if not isinstance(pair, list) or len(pair) != 2:
            raise _wrong(where, value, "a list of [row, column] pairs, such as [[0, 1]]")
        row, column = (_number(number, where, None, None) for number in pair)
        squares.append(grid.square(row, column))
    return tuple(squares)


def _object(
    value: object, where: str, required: Sequence[str], optional: Sequence[str] | None
) -> Json:
    """`optional` None allows any other key."""
    if not isinstance(value, dict):
        raise _wrong(
            where, value, f"an object with {listed(required)}" if required else "an object"
        )
    for key in value:
        if optional is not None and key not in required and key not in optional:
            fix = suggest(str(key), (*required, *optional))
            raise RecordError(f"{where} has the unknown key {_shown(key)}", fix)
    if missing := [f"'{key}'" for key in required if key not in value]:
        raise RecordError(f"{where} lacks {listed(missing)}", "Add what is missing.")
    return value


def _list(value: object, where: str, fewest: int = 0, most: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise _wrong(where, value, "a list")
    if len(value) < fewest or (most is not None and len(value) > most):
        raise RecordError(f"{where} is a list of {len(value)}", f"Give it {fewest} to {most:,}.")
    return value


def _number(value: object, where: str, lowest: int | None, highest: int | None) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise _wrong(where, value, "a whole number")
    if lowest is not None and value < lowest:
        raise _wrong(where, value, f"at least {lowest}")
    if highest is not None and value > highest:
        raise _wrong(where, value, f"at most {highest}")
    return value


def _word(value: object, where: str, choices: Sequence[_Word]) -> _Word:
    for choice in choices:
        if value == choice:
            return choice
    raise _wrong(where, value, listed((f'"{choice}"' for choice in choices), "or"))


def _wrong(where: str, value: object, wanted: str) -> RecordError:
    return RecordError(f"{where} is {_shown(value)}", f"It must be {wanted}.")


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 40 else f"{text[:37]}..."
