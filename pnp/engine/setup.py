"""What is fixed before the first move: the open facts of a game, and its secret deal."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from pnp.engine.grid import Grid, grid_of
from pnp.model import Ruleset, Seating, Tile, TileSet

END: Tile = ()  # the end tile, in a pile


@dataclass(frozen=True)
class Setup:
    """What every player knows."""

    letters: tuple[str, ...]
    grid: Grid
    players: int
    large_tiles: tuple[Tile, ...]  # the whole box, sorted: nobody sees which are removed
    small_tiles: tuple[Tile, ...]  # for one player
    rules: Ruleset
    animal_means: tuple[float, ...]  # what an animal is worth on average, by depth in its stack

    @cached_property
    def seating(self) -> Seating:
        return self.rules.seating(self.players)

    @cached_property
    def symbols(self) -> int:
        """The barn symbols on all the large tiles."""
        return sum(half.barns for tile in self.large_tiles for half in tile)


class Deal(NamedTuple):
    """What no player knows in full."""

    hands: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]  # in drawing order, with the reserve and END
    livestock: tuple[tuple[int, ...], ...]  # for each crop, the top animal first
    market: tuple[Tile, ...] = ()  # lies open from the start


def set_up(tile_set: TileSet, players: int) -> Setup:
    return Setup(
        letters=tile_set.letters,
        grid=grid_of(tile_set.field),
        players=players,
        large_tiles=tile_set.large_tiles,
        small_tiles=tile_set.small_tiles,
        rules=tile_set.rules,
        animal_means=tuple(sum(kind.values) / len(kind.values) for kind in tile_set.livestock),
    )


def deal(tile_set: TileSet, players: int, rng: Random) -> Deal:
    """Shuffles and deals. The set must have `Ruleset.tiles_needed`."""
    hand, reserve = tile_set.rules.hand, tile_set.rules.reserve
    tiles = list(tile_set.large_tiles)
    rng.shuffle(tiles)
    del tiles[: tile_set.players[players].remove]
    hands = tuple(tuple(tiles[seat * hand : (seat + 1) * hand]) for seat in range(players))
    del tiles[: players * hand]
    market, pile = tiles[: tile_set.rules.market], tiles[tile_set.rules.market :]
    pile.insert(len(pile) - rng.randint(0, reserve), END)
    kinds = [rng.sample(kind.values, len(kind.values)) for kind in tile_set.livestock]
    stacks = tuple(tuple(kind[crop] for kind in kinds) for crop in range(len(tile_set.crops)))
    return Deal(hands, tuple(pile), stacks, tuple(market))
