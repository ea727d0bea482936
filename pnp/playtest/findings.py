"""A finding: one thing that a designer should know about a set, and what to change."""

from dataclasses import dataclass
from typing import Literal

from pnp.base.errors import Problem, problem_of
from pnp.base.wording.message import Message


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
