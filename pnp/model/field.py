"""The printed field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

Square = tuple[int, int]  # row, column


@dataclass(frozen=True)
class Field:
    """The printed board: rows of equal length, with None where there is no square."""

    rows: tuple[tuple[int | None, ...], ...]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def squares(self) -> Iterator[tuple[Square, int]]:
        """Each square with its crop, in reading order."""
        for row, crops in enumerate(self.rows):
            for column, crop in enumerate(crops):
                if crop is not None:
                    yield (row, column), crop

    def lines(self, letters: Sequence[str]) -> list[str]:
        """The rows as set files and records write them."""
        return [
            " ".join("." if crop is None else letters[crop] for crop in row) for row in self.rows
        ]
