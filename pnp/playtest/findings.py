"""A finding: one thing that a designer should know about a set, and what to change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pnp.base.errors import Problem
from pnp.base.strings import listed


@dataclass(frozen=True)
class Finding:
    code: str
    level: Literal["error", "warning", "note"]
    players: tuple[int, ...]
    message: str
    fix: str = ""

    def as_problem(self) -> Problem:
        return Problem(self.message, self.fix)

    def as_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "level": self.level,
            "players": list(self.players),
            "message": self.message,
            "fix": self.fix,
        }


def with_players(counts: Sequence[int]) -> str:
    """`With 2 and 3 players`."""
    return f"With {listed(counts)} players"
