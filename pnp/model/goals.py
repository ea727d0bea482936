"""Goals: open cards that score at the end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

KINDS = ("each", "most")
COUNTS = ("farmland", "farms", "animals", "barn_steps", "small_tiles")


class Goal(NamedTuple):
    kind: str
    counts: str
    points: int
    crop: int | None = None  # whose things alone are counted
    name: str = ""

    def awards(self, counts: Sequence[int]) -> list[int]:
        """The points of each seat, from what each has."""
        if self.kind == "each":
            return [self.points * count for count in counts]
        return [self.points * (count == max(counts) > 0) for count in counts]

    def written(self, letters: Sequence[str]) -> dict[str, Any]:
        """As set files and records have it."""
        crop = {} if self.crop is None else {"crop": letters[self.crop]}
        name = {"name": self.name} if self.name else {}
        return {self.kind: self.counts, **crop, "points": self.points, **name}
