"""What a set has. The components, the rules and their phrases all ask here."""

from typing import NamedTuple

from pnp.model import Field, TileSet


class Features(NamedTuple):
    """Each is also a condition that a phrase can use, as in `{if_barn:with one|without}`.

    The defaults are those of the classic set.
    """

    barn: bool = True  # with its cubes, and the farms that it earns
    livestock: bool = True
    small: bool = True  # small tiles, and so shims
    removal: bool = True  # tiles are put away unseen, with some number of players
    reserve: bool = True
    cover: bool = True  # the reserve is a pile, under the cover tile
    market: bool = False
    shapes: bool = False  # tiles of three or four squares, so all are drawn from a bag
    values: bool = False  # a crop whose squares are worth more than one point
    water: bool = False
    hills: bool = False
    bonuses: bool = False
    wilds: bool = False  # on tiles
    bare: bool = False  # the wild on the field
    goals: bool = False


def features_of(tile_set: TileSet) -> Features:
    rules, barn, shapes = tile_set.rules, tile_set.has_barn, bool(tile_set.shapes)
    field = tile_set.field
    return Features(
        barn=barn,
        livestock=barn and bool(tile_set.livestock),
        small=bool(tile_set.small_tiles),
        removal=any(it.remove for it in tile_set.players.values()),
        reserve=rules.reserve > 0,
        cover=rules.reserve > 0 and not shapes,
        market=rules.market > 0,
        shapes=shapes,
        values=any(it.points > 1 for it in tile_set.crops),
        water=bool(field.water),
        hills=bool(field.hills),
        bonuses=bool(field.bonuses),
        wilds=any(map(tile_set.wilds_on, tile_set.tiles)),
        bare=any(tile_set.is_wild(crop) for _, crop in field.squares()),
        goals=bool(tile_set.goals),
    )


def has_holes(field: Field) -> bool:
    """Gaps that are not water."""
    return sum(row.count(None) for row in field.rows) > len(field.water)
