"""Adds variants to seeded sets. Like a record, the result need not make sense."""

from dataclasses import replace
from random import Random

from pnp.base import limits
from pnp.model.field import Field, Ground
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


VARIANTS = [with_values, with_terrain]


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
