"""The frozen values that describe a set."""

from pnp.model.field import Field, Square
from pnp.model.print_options import Backs, Marks, Paper, PrintOptions
from pnp.model.ruleset import FarmScoring, Ruleset, Seating
from pnp.model.tile_set import CropTotals, Livestock, TileSet, crop_totals
from pnp.model.tiles import Crop, Face, Tile, is_double, make_tile, tile_name

__all__ = [
    "Backs",
    "Crop",
    "CropTotals",
    "Face",
    "FarmScoring",
    "Field",
    "Livestock",
    "Marks",
    "Paper",
    "PrintOptions",
    "Ruleset",
    "Seating",
    "Square",
    "Tile",
    "TileSet",
    "crop_totals",
    "is_double",
    "make_tile",
    "tile_name",
]
