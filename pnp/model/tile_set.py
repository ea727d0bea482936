"""A whole set, and its totals."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp.base.vocabulary import Words
from pnp.model.crops import Crop, WithCrops
from pnp.model.extras import Extra
from pnp.model.field import Field
from pnp.model.goals import Goal
from pnp.model.pictures import SIGNS, Picture, Pictures
from pnp.model.print_options import PrintOptions
from pnp.model.ruleset import Ruleset, Seating
from pnp.model.shapes import SHAPES
from pnp.model.tiles import Tile, faces_of, is_double, shape_of, tile_name


@dataclass(frozen=True)
class Livestock:
    """One kind of animal. Its values are shuffled, one to each barn column."""

    kind: str
    values: tuple[int, ...]


class Edition(NamedTuple):
    """Which version of a set this is, and whose. Each may be empty, and none is inherited."""

    version: str = ""
    author: str = ""
    about: str = ""  # a paragraph to a line

    def given(self) -> dict[str, str]:
        return {key: text for key, text in self._asdict().items() if text}


@dataclass(frozen=True)
class TileSet(WithCrops):
    """Everything that a set file says, with the defaults filled in."""

    name: str
    crops: tuple[Crop, ...]
    large_tiles: tuple[Tile, ...]  # sorted, one entry for each physical tile
    small_tiles: tuple[Tile, ...]  # sorted, for one player
    field: Field
    livestock: tuple[Livestock, ...]  # the top of the stack first
    rules: Ruleset
    print: PrintOptions = dataclasses.field(default_factory=PrintOptions)
    pictures: Pictures = ()
    words: Words = ()
    wild: Crop | None = None
    goals: tuple[Goal, ...] = ()
    extras: tuple[Extra, ...] = ()
    edition: Edition = dataclasses.field(default_factory=Edition)

    @property
    def pictured(self) -> tuple[str, ...]:
        """All that can have a picture."""
        return tuple(dict.fromkeys((*self.letters, *(it.kind for it in self.livestock), *SIGNS)))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Each different one once, the large ones first. The kernel and the page number them."""
        return tuple(dict.fromkeys(self.large_tiles + self.small_tiles))

    @property
    def shapes(self) -> dict[str, int]:
        """How many tiles there are of each shape of three or four squares, by its name."""
        counts = Counter(map(shape_of, self.large_tiles))
        return {name: counts[shape] for name, shape in SHAPES.items() if counts[shape]}

    @property
    def has_barn(self) -> bool:
        """Without barn symbols or columns, nobody can earn a farm or an animal."""
        return bool(self.columns) and any(square.barns for tile in self.tiles for square in tile)

    @property
    def doubles(self) -> int:
        return sum(map(is_double, self.large_tiles))

    @property
    def players(self) -> Mapping[int, Seating]:
        """By player count, ascending."""
        return dict(self.rules.seatings)

    def with_players(self, seatings: Mapping[int, Seating]) -> "TileSet":
        return dataclasses.replace(self, rules=self.rules.with_seatings(seatings))

    @property
    def picture_files(self) -> dict[str, Picture]:
        """The user's own pictures, by what they show."""
        extras = ((_extra(at), it.picture) for at, it in enumerate(self.extras))
        return {key: it for key, it in (*self.pictures, *extras) if it and it.is_file}

    def with_pictures(self, new: Mapping[str, Picture]) -> "TileSet":
        """In place of those that `picture_files` names."""
        pictures = tuple((key, new.get(key, it)) for key, it in self.pictures)
        extras = tuple(
            dataclasses.replace(it, picture=new.get(_extra(at), it.picture))
            for at, it in enumerate(self.extras)
        )
        return dataclasses.replace(self, pictures=pictures, extras=extras)

    def mix(self) -> dict[str, dict[str, int]]:
        """How many there are of each tile, by name. Small tiles count for one player."""
        letters = self.letters
        return {
            size: {tile_name(tile, letters): count for tile, count in Counter(tiles).items()}
            for size, tiles in (("large", self.large_tiles), ("small", self.small_tiles))
        }


def _extra(number: int) -> str:
    return f"extra {number + 1}"


class CropTotals(NamedTuple):
    """How much of one crop a set holds. Halves and symbols are those of the large tiles."""

    halves: int
    symbols: int
    squares: int


def crop_totals(tile_set: TileSet) -> list[CropTotals]:
    return shown_totals(tile_set)[: len(tile_set.crops)]


def shown_totals(tile_set: TileSet) -> list[CropTotals]:
    """Of each crop, and then of the wild."""
    halves: Counter[int] = Counter()
    symbols: Counter[int] = Counter()
    for tile in tile_set.large_tiles:
        for crop, barns in faces_of(tile):
            halves[crop] += 1
            symbols[crop] += barns
    squares = Counter(crop for _, crop in tile_set.field.squares())
    return [
        CropTotals(halves[crop], symbols[crop], squares[crop])
        for crop in range(len(tile_set.shown))
    ]
