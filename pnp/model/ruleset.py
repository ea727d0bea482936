"""The rules that a set may vary. Sets, the engine, the rules sheet and records share them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

FarmScoring = Literal["exclude", "none"]
Stall = Literal["void", "score"]


@dataclass(frozen=True)
class Seating:
    """What depends on the number of players. Each farm row earns one farm."""

    remove: int
    farm_rows: tuple[int, ...]
    livestock_row: int
    head_start: tuple[int, ...] = ()  # points for each seat; empty if nobody has any

    def with_head_start(self, points: Sequence[int]) -> "Seating":
        return replace(self, head_start=tuple(points) if any(points) else ())

    def options(self) -> dict[str, object]:
        """By key, as files write them. A house rule is there only if it is in use."""
        values = {key: value for key, value in vars(self).items() if value != ()}
        return {key: list(it) if isinstance(it, tuple) else it for key, it in values.items()}


@dataclass(frozen=True)
class Ruleset:
    """Each field but `seatings` is a key under `rules` in a set file."""

    hand: int = 3
    reserve: int = 6
    farm_scoring: FarmScoring = "exclude"
    market: int = 0  # tiles that lie face up, to take instead of drawing
    stall: Stall = "void"  # what becomes of a game in which nobody can place
    notes: str = ""  # rules in the designer's own words, a paragraph to a line: only printed
    seatings: tuple[tuple[int, Seating], ...] = ()  # by player count, ascending

    def seating(self, players: int) -> Seating:
        return dict(self.seatings)[players]

    def head_start(self, players: int) -> tuple[int, ...]:
        return self.seating(players).head_start or (0,) * players

    def with_seatings(self, seatings: Mapping[int, Seating]) -> "Ruleset":
        return replace(self, seatings=tuple(sorted(seatings.items())))

    def options(self) -> dict[str, object]:
        """What holds for any number of players, by key."""
        return {key: value for key, value in vars(self).items() if key != "seatings"}

    def tiles_dealt(self, players: int) -> int:
        """The large tiles that the hands, the reserve and the market take."""
        return self.reserve + self.hand * players + self.market

    def tiles_needed(self, players: int) -> int:
        """The large tiles that set-up takes, before any is left for the main pile."""
        return self.seating(players).remove + self.tiles_dealt(players)
