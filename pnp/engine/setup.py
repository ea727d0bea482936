"""What is fixed before the first move: the open facts of a game, and its secret deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.engine.grid import Grid, grid_of
from pnp.model import Crop, Goal, Ruleset, Seating, Tile, TileSet
from pnp.model.crops import WithCrops

END: Tile = ()  # the end tile, in a pile


@dataclass(frozen=True)
class Setup(WithCrops):
    """What every player knows."""

    crops: tuple[Crop, ...]
    grid: Grid
    players: int
    small_tiles: tuple[Tile, ...]  # for one player
    rules: Ruleset
    animals_in_a_stack: int
    wild: Crop | None = None
    goals: tuple[Goal, ...] = ()

    @cached_property
    def seating(self) -> Seating:
        return self.rules.seating(self.players)

    @cached_property
    def sides(self) -> tuple[range, ...]:
        """The seats of each team, or of each player alone."""
        count = self.rules.sides(self.players)
        return tuple(range(first, self.players, count) for first in range(count))

    def side_of(self, seat: int) -> range:
        return self.sides[seat % len(self.sides)]


class Deal(NamedTuple):
    """What no player knows in full."""

    hands: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]  # in drawing order, with the reserve and END
    livestock: tuple[tuple[int, ...], ...]  # for each crop, the top first; none without a column
    market: tuple[Tile, ...] = ()  # lies open from the start


def set_up(tile_set: TileSet, players: int) -> Setup:
    return Setup(
        crops=tile_set.crops,
        grid=grid_of(tile_set.field),
        players=players,
        small_tiles=tile_set.small_tiles,
        rules=tile_set.rules,
        animals_in_a_stack=len(tile_set.livestock),
        wild=tile_set.wild,
        goals=tile_set.goals,
    )
