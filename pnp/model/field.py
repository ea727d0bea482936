"""The printed field."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Square = tuple[int, int]  # row, column
Numbered = tuple[tuple[Square, int], ...]  # in reading order

WATER = "~"


class Ground(NamedTuple):
    """One place of a field. Without a crop it is a gap, which may be drawn as water."""

    crop: int | None = None
    hill: int = 0
    bonus: int = 0
    water: bool = False

    def written(self, letters: Sequence[str]) -> str:
        if self.crop is None:
            return WATER if self.water else "."
        marks = (f"{sign}{it}" for sign, it in (("^", self.hill), ("+", self.bonus)) if it)
        return "".join((letters[self.crop], *marks))


@dataclass(frozen=True)
class Field:
    """The printed board: rows of equal length, with None where there is no square."""

    rows: tuple[tuple[int | None, ...], ...]
    water: tuple[Square, ...] = ()  # some of the gaps
    hills: Numbered = ()
    bonuses: Numbered = ()

    @classmethod
    def of(cls, grounds: Iterable[Iterable[Ground]]) -> "Field":
        rows = [list(row) for row in grounds]
        places = [
            ((row, it), rows[row][it]) for row in range(len(rows)) for it in range(len(rows[0]))
        ]
        return cls(
            tuple(tuple(it.crop for it in row) for row in rows),
            tuple(at for at, it in places if it.water),
            tuple((at, it.hill) for at, it in places if it.hill),
            tuple((at, it.bonus) for at, it in places if it.bonus),
        )

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def has_terrain(self) -> bool:
        return bool(self.water or self.hills or self.bonuses)

    def squares(self) -> Iterator[tuple[Square, int]]:
        """Each square with its crop, in reading order."""
        for row, crops in enumerate(self.rows):
            for column, crop in enumerate(crops):
                if crop is not None:
                    yield (row, column), crop

    def grounds(self) -> list[list[Ground]]:
        water, hills, bonuses = set(self.water), dict(self.hills), dict(self.bonuses)

        def ground(at: Square, crop: int | None) -> Ground:
            return Ground(crop, hills.get(at, 0), bonuses.get(at, 0), at in water)

        return [
            [ground((row, column), crop) for column, crop in enumerate(crops)]
            for row, crops in enumerate(self.rows)
        ]

    def lines(self, letters: Sequence[str]) -> list[str]:
        """The rows as a set file writes them, with their columns lined up."""
        rows = [[it.written(letters) for it in row] for row in self.grounds()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
