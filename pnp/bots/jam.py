"""Plays to stall the game, trusting every other seat to do the same.

A game stalls when no small tile is left and no two open neighbours are level. So the bot
roughens the field, earns farms to block squares, and spends its small tiles where each
spoils the most level pairs.
"""

from collections.abc import Sequence
from random import Random

from pnp.bots.bot import with_farms
from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile

_SMALL_TILE = 3.0  # in level pairs: what a small tile might spoil later
_BARN_STEP = 0.5


class JamBot:
    def choose(self, position: Position, hand: Sequence[Tile], rng: Random) -> Move:
        board, small = position.board, position.small[position.seat]
        open_layers = {height: layer & ~board.farmed for height, layer in board.layers.items()}
        level_pairs = position.openings().level.bit_count() // 2
        # Small tiles are spent freely once there are enough of them to finish the job.
        price = _SMALL_TILE * min(1.0, level_pairs / (1 + 2 * sum(map(len, position.small))))
        goal = next(
            (r for r in position.setup.seating.farm_rows if r > min(position.cubes[position.seat])),
            0,
        )
        cubes = position.cubes[position.seat]
        spoilt: dict[frozenset[int], float] = {}

        def worth(placement: tuple[Tile, tuple[int, ...]]) -> float:
            tile, at = placement
            squares = frozenset(at)
            if squares not in spoilt:
                spends = len(at) == 1 or position.needs_shim(at)
                spoilt[squares] = _spoilt(board, open_layers, at) - price * spends
            steps = sum(max(0, min(barns, goal - cubes[crop])) for crop, barns in tile)
            return spoilt[squares] + _BARN_STEP * steps + 0.4 * rng.random()

        move = PASS
        if best := max(
            position.openings().placements(position.held(hand)), key=worth, default=None
        ):
            tile, at = best
            barn = tuple(half.barns > 0 for half in tile)
            move = Move(tile, at, barn, rng.choice(small) if position.needs_shim(at) else None)
        return with_farms(position, move, _most_blocking_site, rng)


def _spoilt(board: Board, open_layers: dict[int, int], at: tuple[int, ...]) -> int:
    """How many level pairs a tile here removes, less those that it makes with its neighbours."""
    covered = 1 << at[0] | 1 << at[-1]
    new_layer = open_layers.get(max(board.heights[square] for square in at) + 1, 0)
    spoilt = -(board.heights[at[0]] != board.heights[at[-1]])
    for square in at:
        around = board.grid.around[square] & ~covered
        spoilt += (around & open_layers[board.heights[square]]).bit_count()
        spoilt -= (around & new_layer).bit_count()
    return spoilt


def _most_blocking_site(board: Board, rng: Random) -> int:
    def blocked(square: int) -> float:
        level = board.layers[board.heights[square]] & ~board.farmed
        return (board.grid.around[square] & level).bit_count() + rng.random()

    return max(bits(board.farm_sites()), key=blocked)
