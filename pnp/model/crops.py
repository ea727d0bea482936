"""Crops, and what follows from a list of them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Crop:
    letter: str
    name: str  # empty when the set gives none
    color: str  # "#RRGGBB"
    points: int = 1  # for each of its squares
    barn: bool = True  # whether it has a column there


class WithCrops:
    """A set, a game, or only their crops."""

    crops: tuple[Crop, ...]

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(crop.letter for crop in self.crops)

    @property
    def columns(self) -> tuple[int, ...]:
        """The crops that have a column in the barn."""
        return tuple(number for number, crop in enumerate(self.crops) if crop.barn)


@dataclass(frozen=True)
class Legend(WithCrops):
    """What the letters of tiles and fields stand for."""

    crops: tuple[Crop, ...]
