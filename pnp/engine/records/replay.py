"""Referees a record."""

from dataclasses import dataclass

from pnp.engine.game import Game
from pnp.engine.moves import IllegalMoveError, Rule
from pnp.engine.records.record import Record, read_record, write_result
from pnp.engine.records.values import Json


@dataclass(frozen=True)
class Replay:
    """A refereed record. `game` stands after the last legal move."""

    record: Record
    game: Game
    broken: Rule | None

    @property
    def result(self) -> Json:
        if self.broken:
            return {"illegal": {"move": len(self.game.position.turns), "rule": self.broken.value}}
        return write_result(self.game.outcome())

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
