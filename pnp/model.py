"""The frozen values that describe a set. Crops are referred to by their index in `crops`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

FarmScoring = Literal["exclude", "none"]
Backs = Literal["none", "duplex", "duplex-short", "fold"]
Square = tuple[int, int]  # row, column


@dataclass(frozen=True)
class Crop:
    letter: str
    name: str  # empty when the set gives none
    color: str  # "#RRGGBB"


class Half(NamedTuple):
    """One square of a tile."""

    crop: int
    barns: int


Tile = tuple[Half, ...]  # two halves for a large tile, one for a small tile


def make_tile(halves: Iterable[Half]) -> Tile:
    """The tile's one spelling: halves in crop order, and for a double more symbols first."""
    return tuple(sorted(halves, key=lambda half: (half.crop, -half.barns)))


def is_double(tile: Tile) -> bool:
    return len(tile) == 2 and tile[0].crop == tile[1].crop


def tile_name(tile: Tile, letters: Sequence[str]) -> str:
    return "-".join(f"{letters[half.crop]}{half.barns}" for half in tile)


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


@dataclass(frozen=True)
class Livestock:
    """One kind of animal. Its values are shuffled, one to each barn column."""

    kind: str
    values: tuple[int, ...]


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


@dataclass(frozen=True)
class Paper:
    name: str  # "A4", or "200x280mm" for a custom size
    width: float
    height: float


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in millimetres."""

    paper: Paper = Paper("A4", 210, 297)
    tile_size: float = 25
    margin: float = 8
    bleed: float = 0
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)
    theme: str = "colour"  # a bundled theme's name, or the path of a theme file
    language: str = "en"  # a bundled language's code, or the path of a language file
    font: str | None = None  # the path of a font file, or an installed font's name


@dataclass(frozen=True)
class TileSet:
    """Everything that a set file says, with the defaults filled in."""

    name: str
    crops: tuple[Crop, ...]
    large_tiles: tuple[Tile, ...]  # sorted, one entry for each physical tile
    small_tiles: tuple[Tile, ...]  # sorted, for one player
    field: Field
    livestock: tuple[Livestock, ...]  # the top of the stack first
    players: Mapping[int, Seating]  # by player count, ascending
    rules: Rules = Rules()
    print: PrintOptions = PrintOptions()

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(crop.letter for crop in self.crops)

    def mix(self) -> dict[str, dict[str, int]]:
        """How many there are of each tile, by name. Small tiles count for one player."""
        letters = self.letters
        return {
            size: {tile_name(tile, letters): count for tile, count in Counter(tiles).items()}
            for size, tiles in (("large", self.large_tiles), ("small", self.small_tiles))
        }


class CropTotals(NamedTuple):
    """How much of one crop a set holds. Halves and symbols are those of the large tiles."""

    halves: int
    symbols: int
    squares: int


def crop_totals(tile_set: TileSet) -> list[CropTotals]:
    halves: Counter[int] = Counter()
    symbols: Counter[int] = Counter()
    for tile in tile_set.large_tiles:
        for crop, barns in tile:
            halves[crop] += 1
            symbols[crop] += barns
    squares = Counter(crop for _, crop in tile_set.field.squares())
    return [
        CropTotals(halves[crop], symbols[crop], squares[crop])
        for crop in range(len(tile_set.crops))
    ]
