"""Crops, and what follows from a list of them."""

from dataclasses import dataclass

from pnp.model.tiles import Tile

WILD_COLOR = "#E8E4DA"


@dataclass(frozen=True)
class Crop:
    letter: str
    name: str  # empty when the set gives none
    color: str  # "#RRGGBB"
    points: int = 1  # for each of its squares
    barn: bool = True  # whether it has a column there


class WithCrops:
    """A set, a game, or only their crops. On a tile or the field, the wild comes after them."""

    crops: tuple[Crop, ...]
    wild: Crop | None

    @property
    def shown(self) -> tuple[Crop, ...]:
        """All that a square can show, by the number that it holds."""
        return (*self.crops, self.wild) if self.wild else self.crops

    @property
    def letters(self) -> tuple[str, ...]:
        """Of all that is `shown`."""
        return tuple(crop.letter for crop in self.shown)

    def numbers_in(self, other: "WithCrops") -> dict[int, int]:
        """For each that is `shown`, its number in `other`, if that has its letter."""
        letters = other.letters
        return {at: letters.index(it) for at, it in enumerate(self.letters) if it in letters}

    def is_wild(self, crop: int) -> bool:
        return crop == len(self.crops)

    def wilds_on(self, tile: Tile) -> int:
        return sum(self.is_wild(square.crop) for square in tile)

    @property
    def columns(self) -> tuple[int, ...]:
        """The crops that have a column in the barn."""
        return tuple(number for number, crop in enumerate(self.crops) if crop.barn)


@dataclass(frozen=True)
class Legend(WithCrops):
    """What the letters of tiles and fields stand for."""

    crops: tuple[Crop, ...]
    wild: Crop | None = None
