"""Adds variants to seeded sets. Like a record, the result need not make sense."""

from dataclasses import replace
from random import Random

from pnp.base import limits
from pnp.model import Crop, Face, Goal, faces_of, make_tile, shape_of
from pnp.model.field import Field, Ground
from pnp.model.goals import COUNTS, KINDS
from tests.kernel.sets import many_farms, odd_set, one_vast_area, shaped


def with_values(tile_set, rng):
    crops = tuple(
        replace(it, points=rng.choice([1, 2, 3, limits.CROP_POINTS]), barn=rng.random() < 0.75)
        for it in tile_set.crops
    )
    columns, lowest = sum(it.barn for it in crops), rng.choice([-9, -limits.PENALTY])
    livestock = tuple(
        replace(kind, values=tuple(rng.randint(lowest, 9) for _ in range(columns)))
        for kind in tile_set.livestock
    )
    return replace(tile_set, crops=crops, livestock=livestock if columns else ())


def with_terrain(tile_set, rng):
    def ground(crop):
        if crop is None:
            return Ground(water=rng.random() < 0.5)
        hill = rng.choice([0, 0, 0, 0, 0, 1, 1, limits.HILL])
        return Ground(crop, hill, rng.choice([0, 0, 0, 1, 5, limits.BONUS]))

    return replace(tile_set, field=Field.of(map(ground, row) for row in tile_set.field.rows))


def with_wilds(tile_set, rng):
    wild = len(tile_set.crops)

    def tile(plain):
        part, faces = rng.randrange(3 * len(plain)), enumerate(faces_of(plain))
        faces = (Face(wild, it.barns) if at == part else it for at, it in faces)
        return make_tile(faces, shape_of(plain))

    rows = tuple(
        tuple(wild if it is not None and rng.random() < 0.1 else it for it in row)
        for row in tile_set.field.rows
    )
    return replace(
        tile_set,
        wild=Crop("Z", "", "#FFFFFF"),
        large_tiles=tuple(sorted(map(tile, tile_set.large_tiles))),
        small_tiles=tuple(sorted(map(tile, tile_set.small_tiles))),
        field=replace(tile_set.field, rows=rows),
    )


def with_goals(tile_set, rng):
    def goal():
        points = rng.choice([-limits.PENALTY, -5, -1, 0, 1, 2, 10, limits.GOAL_POINTS])
        crop = rng.choice([None, rng.randrange(len(tile_set.crops))])
        return Goal(rng.choice(KINDS), rng.choice(COUNTS), points, crop)

    return replace(tile_set, goals=tuple(goal() for _ in range(rng.choice([1, 3, limits.GOALS]))))


def with_teams(tile_set, rng):
    """Or with one player."""
    ((players, seating),) = tile_set.players.items()
    players = rng.choice([1, *[players] * 4])
    teams, target = rng.choice([1, 2, 2, 2, 3]), rng.choice([None, -20, 20, 100])
    seating = replace(seating, teams=teams, target=target, head_start=seating.head_start[:players])
    return tile_set.with_players({players: seating})


VARIANTS = [with_values, with_terrain, with_wilds, with_goals, with_teams]


def varied(tile_set, seed, chance=0.7):
    for variant in VARIANTS:
        rng = Random(f"{variant.__name__} {seed}")
        tile_set = variant(tile_set, rng) if rng.random() < chance else tile_set
    return tile_set


def odd_variants(count):
    """A third of them have shaped tiles."""
    return [varied((odd_set if it % 3 else shaped)(it), it) for it in range(200, 200 + count)]


def variants_among_farms(count):
    sets = (many_farms(it) if it % 3 else shaped(it, many_farms) for it in range(count))
    return [varied(tile_set, seed) for seed, tile_set in enumerate(sets)]


def richest(seed):
    """Every variant, and the highest scores that a field can give."""
    tile_set = varied(one_vast_area(seed), seed, chance=1)
    crops = tuple(replace(it, points=limits.CROP_POINTS) for it in tile_set.crops)
    return replace(tile_set, crops=crops)
