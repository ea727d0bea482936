"""The rules."""

from dataclasses import dataclass
from typing import Literal

FarmScoring = Literal["exclude", "none"]


@dataclass(frozen=True)
class Seating:
    """What depends on the number of players. Each farm row earns one farm."""

    remove: int
    farm_rows: tuple[int, ...]
    livestock_row: int


@dataclass(frozen=True)
class Rules:
    hand: int = 3
    reserve: int = 6
    farm_scoring: FarmScoring = "exclude"

    def tiles_dealt(self, players: int) -> int:
        """The large tiles that the hands and the reserve take."""
        return self.reserve + self.hand * players
