"""The names of the figures that the kernel gathers, in its order."""

from collections.abc import Sequence

from pnp.base import limits
from pnp.model import Tile, TileSet, is_double, is_large, shape_of
from pnp.model.scoring import SOURCES
from pnp.model.shapes import SHAPE_NAMES

Member = str | int | Tile  # a source of points, side, farm, goal, bot, crop, tile or kind of tile
FigureKey = tuple[Member, ...]  # a figure's name, then its member if it has one

BOTS = ("random", "greedy", "planner", "points", "farmer", "jam", "expert")

_OF_THE_GAME = (
    "stalls blocked turns passes tallest_stack small_tiles shims animals no_animal score ties "
    "winning_score margin lead_changes comebacks choices cramped largest_area small_areas "
    "luck skill decided choice_gap"
)
_FAMILIES: dict[str, Sequence[Member]] = {
    "points": [it.key for it in SOURCES],
    "farm_reached": range(limits.FARMS),
    "farm_built": range(limits.FARMS),
    "farm_round": range(limits.FARMS),
    "seat_wins": range(limits.MAX_PLAYERS),
    "seat_lead": range(limits.MAX_PLAYERS),
    "bot_wins": BOTS,
    "crop_income": range(limits.CROPS),
    "goal_points": range(limits.GOALS),
    "goal_scored": range(limits.GOALS),
    "goal_matters": range(limits.GOALS),
}
# Those that every set has.
MEASURES: list[FigureKey] = [
    *((name,) for name in _OF_THE_GAME.split()),
    *((name, member) for name, members in _FAMILIES.items() for member in members),
]


def tile_kind(tile: Tile) -> str:
    """`mixed 2+1`, `double 1+0`, `L 1+1+0` or `small 0`: the shape and the barn symbols."""
    plain = "double" if is_double(tile) else "mixed" if is_large(tile) else "small"
    symbols = sorted((str(square.barns) for square in tile), reverse=True)
    return f"{SHAPE_NAMES.get(shape_of(tile), plain)} {'+'.join(symbols)}"


def figure_keys(tile_set: TileSet) -> list[FigureKey]:
    earners: list[tuple[str, Member]] = [
        *(("crop", crop) for crop in range(len(tile_set.crops))),
        *(("tile", tile) for tile in tile_set.tiles),
        *(("kind", kind) for kind in dict.fromkeys(map(tile_kind, tile_set.tiles))),
    ]
    earned = ((f"{family}_{what}", it) for family, it in earners for what in ("earns", "steps"))
    return [*MEASURES, *earned]
