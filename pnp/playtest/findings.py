"""A finding: one thing that a designer should know about a set, and what to change."""

from dataclasses import dataclass
from typing import Literal

from pnp.base.errors import Problem, problem_of
from pnp.base.wording import playtest as msg
from pnp.base.wording.message import Message
from pnp.model import TileSet


@dataclass(frozen=True)
class Finding:
    code: str
    level: Literal["error", "warning", "note"]
    players: tuple[int, ...]
    message: Message

    def as_problem(self) -> Problem:
        return problem_of(self.message)

    def as_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "level": self.level,
            "players": list(self.players),
            "message": str(self.message),
            "fix": str(self.message.fix),
        }


def notes_not_played(*tile_sets: TileSet) -> list[Finding]:
    """Every report of play says so, if a set has rules that are only words."""
    return [
        Finding("notes-not-played", "note", tuple(it.players), msg.NOTES_NOT_PLAYED(name=it.name))
        for it in tile_sets
        if it.rules.notes
    ]
