"""A whole record, both ways: its start, its moves and its result."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.base.messages import Wording, msg
from pnp.engine.game import Game
from pnp.engine.grid import Grid
from pnp.engine.moves import Move, Outcome
from pnp.engine.records.labels import (
    Label,
    read_comment,
    read_edition,
    read_label,
    read_name,
    read_seats,
    read_seconds,
    write_label,
)
from pnp.engine.records.start import END_NAME, read_start, write_start
from pnp.engine.records.values import (
    Json,
    RecordError,
    as_crop,
    as_list,
    as_number,
    as_object,
    as_tile,
    as_word,
    wrong,
)
from pnp.engine.setup import END, Deal, Setup
from pnp.model import Tile, shape_of, tile_name, usual_turn
from pnp.model.shapes import rotations
from pnp.model.tiles import turns_of

_NEWER_FORMAT = Wording(
    "this record has format {version}, and this pnp reads up to format {known}", "Upgrade pnp."
)
_NO_CROP_NAMED = Wording(
    "{where} lays a wild square, but names no crop for it", 'Add one, such as "as": "{letter}".'
)

FORMAT = 1


class Record(NamedTuple):
    setup: Setup
    deal: Deal
    moves: tuple[Move, ...]
    written_moves: Sequence[Json]  # as the record spells them, for messages
    stated: Json | None  # the result that it claims
    note: str
    label: Label | None
    seats: Sequence[Json]  # who played, as far as it says
    origin: tuple[str, str]  # the set's name and version
    seconds: Sequence[float | None]  # for each move
    comment: str


def read_record(value: object) -> Record:
    if isinstance(value, dict):
        version = as_number(value.get("format", FORMAT), "format", 1, None)
        if version > FORMAT:
            raise RecordError(_NEWER_FORMAT(version=version, known=FORMAT))
    # Other programs may add keys of their own at the top, where none can change the game.
    record = as_object(value, msg("the record"), ("start", "moves"), None)
    setup, deal = read_start(record["start"])
    written = as_list(record["moves"], "moves")
    moves = tuple(
        _read_move(move, f"moves[{number}]", setup) for number, move in enumerate(written)
    )
    stated = record.get("result")
    if stated is not None:
        stated = as_object(stated, "result", (), None)
    note = record.get("note")
    label = record.get("set")
    return Record(
        *(setup, deal, moves, written, stated, "" if note is None else str(note)),
        label=read_label(label, setup.letters),
        seats=read_seats(record.get("players")),
        origin=(read_name(label), read_edition(label).version),
        seconds=read_seconds(record.get("seconds"), len(moves)),
        comment=read_comment(record.get("comment")),
    )


def _read_move(value: object, where: str, setup: Setup) -> Move:
    passes = isinstance(value, dict) and value.get("pass") is True
    if passes:
        move = as_object(
            value, msg("{where}, a pass,", where=where), ("pass",), ("farms", "take", "note")
        )
    else:
        move = as_object(
            value, where, ("tile", "at", "score"), ("shim", "farms", "take", "as", "note", "pass")
        )
        if move.get("pass", False) is not False:
            raise wrong(f"{where}.pass", move["pass"], msg("true or false"))
    farms = _squares(move.get("farms") or [], f"{where}.farms", setup.grid)
    take = _read_take(move.get("take"), f"{where}.take", setup)
    if passes:
        return Move(farms=farms, take=take)
    written = as_tile(move["tile"], f"{where}.tile", setup, None)
    at = _squares(move["at"], f"{where}.at", setup.grid)
    choices = as_list(move["score"], f"{where}.score")
    barn = tuple(as_word(choice, f"{where}.score", ("vp", "barn")) == "barn" for choice in choices)
    # Too few or too many squares is an illegal move, which the referee reports.
    if len(barn) not in (len(written), len(at)):
        raise wrong(
            f"{where}.score", choices, msg('one "vp" or "barn" for each square of the tile')
        )
    shim = move.get("shim")
    if shim is not None:
        shim = as_tile(shim, f"{where}.shim", setup, False)
    tile = usual_turn(written)
    if len(at) == len(tile):
        # The squares of the usual turn, each as the place that it has in the written one.
        places = rotations(shape_of(tile))[turns_of(tile).index(written)]
        order = [shape_of(written).index(place) for place in places]
        at, barn = tuple(at[it] for it in order), tuple(barn[it] for it in order)
    named = _read_named(move, where, setup) if setup.wilds_on(tile) else None
    return Move(tile, at, barn, shim, farms, take, named)


def _read_named(move: Json, where: str, setup: Setup) -> int:
    if "as" not in move:
        raise RecordError(_NO_CROP_NAMED(where=where, letter=setup.letters[0]))
    return as_crop(move["as"], f"{where}.as", [crop.letter for crop in setup.crops])


def _read_take(value: object, where: str, setup: Setup) -> Tile | None:
    """A tile that no market can hold is an illegal move, which the referee reports."""
    if value is None:
        return None
    return END if value == END_NAME else usual_turn(as_tile(value, where, setup, None))


def _squares(value: object, where: str, grid: Grid) -> tuple[int, ...]:
    squares = []
    for pair in as_list(value, where):
        if not isinstance(pair, list) or len(pair) != 2:
            raise wrong(where, value, msg("a list of [row, column] pairs, such as [[0, 1]]"))
        row, column = (as_number(number, where, None, None) for number in pair)
        squares.append(grid.square(row, column))
    return tuple(squares)


def write_record(game: Game, note: str = "", label: Label | None = None) -> Json:
    setup = game.position.setup
    return {
        "format": FORMAT,
        **({"note": note} if note else {}),
        "start": write_start(setup, game.deal),
        **({"set": write_label(label)} if label else {}),
        "moves": [_write_move(turn.move, setup) for turn in game.position.turns],
        "result": write_result(game.outcome()),
    }


def _write_move(move: Move, setup: Setup) -> Json:
    def squares(numbers: tuple[int, ...]) -> list[list[int]]:
        return [list(setup.grid.coordinates(square)) for square in numbers]

    written: Json = {"pass": True}
    if move.tile:
        written = {
            "tile": tile_name(move.tile, setup.letters),
            "at": squares(move.at),
            "score": ["barn" if barn else "vp" for barn in move.barn],
        }
    if move.shim:
        written["shim"] = tile_name(move.shim, setup.letters)
    if move.farms:
        written["farms"] = squares(move.farms)
    if move.named is not None:
        written["as"] = setup.letters[move.named]
    if move.take:
        written["take"] = tile_name(move.take, setup.letters)
    return written


def write_result(outcome: Outcome) -> Json:
    return {
        "ending": outcome.termination,
        "scores": list(outcome.scores),
        "winners": list(outcome.winners),
    }
