"""Game records as JSON values: writing one from a game, and refereeing one."""

from dataclasses import dataclass

from pnp.engine.game import Game
from pnp.engine.moves import IllegalMoveError, Move, Outcome, Rule
from pnp.engine.record_shape import FORMAT, Json, Record, read_record
from pnp.engine.setup import END, Setup
from pnp.model import Tile, tile_name


@dataclass(frozen=True)
class Replay:
    """A refereed record. `game` stands after the last legal move."""

    record: Record
    game: Game
    broken: Rule | None

    @property
    def result(self) -> Json:
        if self.broken:
            return {"illegal": {"move": len(self.game.table.turns), "rule": self.broken.value}}
        return _result(self.game.outcome())

    @property
    def misstated(self) -> bool:
        """Whether the record states a result other than the true one."""
        stated = self.record.stated
        return stated is not None and any(
            stated.get(key) != self.result.get(key)
            for key in ("ending", "scores", "winners", "illegal")
        )

    @property
    def passed(self) -> bool:
        return not self.broken and not self.misstated


def replay(value: object) -> Replay:
    """Referees one record. Raises RecordError if it does not have a record's shape."""
    record = read_record(value)
    game = Game(record.setup, record.deal)
    try:
        for move in record.moves:
            game.play(move)
    except IllegalMoveError as illegal:
        return Replay(record, game, illegal.rule)
    return Replay(record, game, None)


def to_record(game: Game, note: str = "") -> Json:
    setup, deal = game.table.setup, game.deal

    def names(tiles: tuple[Tile, ...]) -> list[str]:
        return ["END" if tile == END else tile_name(tile, setup.letters) for tile in tiles]

    return {
        "format": FORMAT,
        **({"note": note} if note else {}),
        "start": {
            "crops": list(setup.letters),
            "field": setup.grid.field.lines(setup.letters),
            "small": names(setup.small_tiles),
            "farm_rows": list(setup.farm_rows),
            "livestock_row": setup.livestock_row,
            "farm_scoring": setup.farm_scoring,
            "hands": [names(hand) for hand in deal.hands],
            "pile": names(deal.pile),
            "livestock": dict(zip(setup.letters, map(list, deal.livestock), strict=True)),
        },
        "moves": [_move(turn.move, setup) for turn in game.table.turns],
        "result": _result(game.outcome()),
    }


def _move(move: Move, setup: Setup) -> Json:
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
    return written


def _result(outcome: Outcome) -> Json:
    return {
        "ending": outcome.ending,
        "scores": list(outcome.scores),
        "winners": list(outcome.winners),
    }
