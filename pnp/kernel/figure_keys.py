"""The names of the figures that the kernel gathers, in its order (`c/figures.h`)."""

from collections.abc import Sequence

from pnp.base import limits
from pnp.model import Tile, TileSet, is_double

Member = str | int | Tile  # a seat, farm, bot, crop, tile or kind of tile
FigureKey = tuple[Member, ...]  # a figure's name, then its member if it has one

_OF_THE_GAME = (
    "stalls blocked turns passes tallest_stack small_tiles shims animals no_animal tile_points "
    "farm_points livestock_points score ties winning_score margin lead_changes comebacks choices "
    "cramped"
)


def tile_kind(tile: Tile) -> str:
    """`mixed 2+1`, `double 1+0` or `small 0`: the shape and the barn symbols."""
    shape = "small" if len(tile) == 1 else "double" if is_double(tile) else "mixed"
    return f"{shape} {'+'.join(sorted((str(half.barns) for half in tile), reverse=True))}"


def earners_of(tile_set: TileSet) -> list[tuple[str, Member]]:
    """What points and barn steps are counted for."""
    tiles = dict.fromkeys(tile_set.large_tiles + tile_set.small_tiles)
    return [
        *(("crop", crop) for crop in range(len(tile_set.crops))),
        *(("tile", tile) for tile in tiles),
        *(("kind", kind) for kind in dict.fromkeys(map(tile_kind, tiles))),
    ]


def figure_keys(tile_set: TileSet, bots: Sequence[str]) -> list[FigureKey]:
    families: dict[str, Sequence[Member]] = {
        "farm_built": range(limits.FARMS),
        "farm_round": range(limits.FARMS),
        "seat_wins": range(limits.MAX_PLAYERS),
        "seat_lead": range(limits.MAX_PLAYERS),
        "bot_wins": bots,
        "crop_income": range(limits.CROPS),
    }
    return [
        *((name,) for name in _OF_THE_GAME.split()),
        *((name, member) for name, members in families.items() for member in members),
        *(
            (f"{family}_{what}", member)
            for family, member in earners_of(tile_set)
            for what in ("earns", "steps")
        ),
    ]
