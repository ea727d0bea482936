"""The frozen values that describe a set."""

from pnp.model.crops import Crop, Legend
from pnp.model.extras import Extra
from pnp.model.field import Field, Square
from pnp.model.goals import Goal
from pnp.model.print_options import Backs, Marks, Paper, PrintOptions, Stock
from pnp.model.ruleset import Ruleset, Seating
from pnp.model.tile_set import CropTotals, Edition, Livestock, TileSet, crop_totals
from pnp.model.tiles import (
    Face,
    Tile,
    faces_of,
    is_double,
    is_large,
    make_tile,
    shape_of,
    tile_name,
    usual_turn,
)

__all__ = [
    "Backs",
    "Crop",
    "CropTotals",
    "Edition",
    "Extra",
    "Face",
    "Field",
    "Goal",
    "Legend",
    "Livestock",
    "Marks",
    "Paper",
    "PrintOptions",
    "Ruleset",
    "Seating",
    "Square",
    "Stock",
    "Tile",
    "TileSet",
    "crop_totals",
    "faces_of",
    "is_double",
    "is_large",
    "make_tile",
    "shape_of",
    "tile_name",
    "usual_turn",
]
