"""Seeded sets that mix the variants, and that a set file can hold."""

from dataclasses import replace

from pnp.config.goals import goal_fault
from pnp.model import Face, make_tile, shape_of
from tests.kernel.sets import many_farms, odd_set, shaped
from tests.kernel.variants import varied


def odd_variant(seed):
    tile_set = varied((odd_set, many_farms, odd_set, shaped)[seed % 4](seed), seed)
    climbing = {*tile_set.columns, len(tile_set.crops)} if tile_set.columns else ()

    def legal(tiles):
        faces = ([Face(it.crop, it.barns * (it.crop in climbing)) for it in tile] for tile in tiles)
        return tuple(sorted(map(make_tile, faces, map(shape_of, tiles))))

    ((players, seating),) = tile_set.players.items()
    teams = seating.teams if seating.teams and not players % seating.teams else None
    target = (seating.target or 60) if (teams or players) == 1 else None
    seating = replace(seating, teams=teams, target=target, farm_rows=seating.farm_rows or (1,))
    tile_set = replace(
        tile_set.with_players({players: seating}),
        large_tiles=legal(tile_set.large_tiles),
        small_tiles=legal(tile_set.small_tiles),
    )
    goals = (it for it in tile_set.goals if it.points and not goal_fault(it, tile_set))
    return replace(tile_set, goals=tuple(goals))
