"""Crops and tiles. A crop is referred to by its index in the set's `crops`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Crop:
    letter: str
    name: str  # empty when the set gives none
    color: str  # "#RRGGBB"


class Face(NamedTuple):
    """One square of a tile."""

    crop: int
    barns: int


Tile = tuple[Face, ...]  # two halves for a large tile, one for a small tile


def make_tile(halves: Iterable[Face]) -> Tile:
    """The tile's one spelling: halves in crop order, and for a double more symbols first."""
    return tuple(sorted(halves, key=lambda half: (half.crop, -half.barns)))


def is_double(tile: Tile) -> bool:
    return len(tile) == 2 and tile[0].crop == tile[1].crop


def tile_name(tile: Tile, letters: Sequence[str]) -> str:
    return "-".join(f"{letters[half.crop]}{half.barns}" for half in tile)
