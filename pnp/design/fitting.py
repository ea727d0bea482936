"""Scales the tile removal and the barn rows to a mix, in the proportions of the classic set."""

from dataclasses import replace

from pnp.base import limits
from pnp.model import Seating, TileSet
from pnp.model.defaults import classic_seating
from pnp.playtest.arithmetic import reachable_rows

# As shares of the row that a player would reach by taking every barn step, spread evenly.
_FIRST_FARM, _SECOND_FARM, _LIVESTOCK = 0.24, 0.48, 0.75
_FEWEST_ROUNDS = 4  # no tile is removed from a game that would be shorter


def expected_turns(tile_set: TileSet, players: int, remove: int) -> float:
    """The length of a game in which only large tiles are laid."""
    rules = tile_set.rules
    draws = len(tile_set.large_tiles) - remove - rules.hand * players - rules.reserve / 2 + 1
    return draws - rules.market + (players - 1) / 2


def most_removable(tile_set: TileSet, players: int) -> int:
    return max(0, len(tile_set.large_tiles) - tile_set.rules.tiles_dealt(players))


def highest_row(tile_set: TileSet) -> int:
    """The highest barn row that every column can reach."""
    return max(1, min([*reachable_rows(tile_set), limits.BARN_ROWS]))


def fitted_seating(tile_set: TileSet, players: int, remove: int | None = None) -> Seating:
    tiles = tile_set.large_tiles
    usual = classic_seating(players, len(tiles))
    if remove is None:
        spare = max(0, most_removable(tile_set, players) - _FEWEST_ROUNDS * players)
        remove = min(usual.remove, spare)
    symbols = sum(square.barns for tile in tiles for square in tile) / len(tiles)
    columns = max(1, len(tile_set.columns))
    reach = expected_turns(tile_set, players, remove) / players * symbols / columns
    top = highest_row(tile_set)
    first = max(1, min(round(_FIRST_FARM * reach), top - 1))
    second = min(max(first + 1, round(_SECOND_FARM * reach)), top)
    livestock = min(max(second + 1, round(_LIVESTOCK * reach)), top)
    seating, farms = tile_set.players.get(players, usual), tuple(sorted({first, second}))
    return replace(seating, remove=remove, farm_rows=farms, livestock_row=livestock)
