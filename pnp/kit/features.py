"""What a set has. The components, the rules and their phrases all ask here."""

from typing import NamedTuple

from pnp.model import Field, TileSet
from pnp.model.scoring import ladder

# A player tile counts to 399, and two players of the classic set score under 200 each.
_HIGH_SHARE, _HIGH_WORTH = 320, 1.5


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
    extras: bool = False
    high_scores: bool = False  # one player tile may not count enough laps
    # Each of these holds if it does with some number of players.
    company: bool = True  # there is more than one player
    rivals: bool = True
    apart: bool = True  # rivals play each for themselves
    partners: bool = False
    teams: bool = False  # that have rivals
    target: bool = False


VARIANTS = Features._fields[Features._fields.index("values") :]


def features_of(tile_set: TileSet) -> Features:
    rules, barn, shapes = tile_set.rules, tile_set.has_barn, bool(tile_set.shapes)
    field, sides = tile_set.field, {it: rules.sides(it) for it in tile_set.players}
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
        extras=bool(tile_set.extras),
        high_scores=_has_high_scores(tile_set),
        company=max(sides) > 1,
        rivals=max(sides.values()) > 1,
        apart=any(1 < it == players for players, it in sides.items()),
        partners=any(it < players for players, it in sides.items()),
        teams=bool(teams_of(tile_set)),
        target=bool(targets_of(tile_set)),
    )


def _has_high_scores(tile_set: TileSet) -> bool:
    """A guess: by a player's share of the highest score to aim for, or by the crops' worth."""
    shares = (ladder(target)[-1] / players for players, target in targets_of(tile_set).items())
    worths = [tile_set.shown[it.crop].points for tile in tile_set.large_tiles for it in tile]
    return max(shares, default=0) > _HIGH_SHARE or sum(worths) > _HIGH_WORTH * len(worths)


def has_holes(field: Field) -> bool:
    """Gaps that are not water."""
    return sum(row.count(None) for row in field.rows) > len(field.water)


def teams_of(tile_set: TileSet) -> dict[int, int]:
    """How many rival teams there are, for each number of players that has any."""
    sides = ((players, tile_set.rules.sides(players)) for players in tile_set.players)
    return {players: teams for players, teams in sides if 1 < teams < players}


def targets_of(tile_set: TileSet) -> dict[int, int]:
    """For each number of players that has one."""
    return {players: it.target for players, it in tile_set.players.items() if it.target is not None}
