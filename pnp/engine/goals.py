"""What goals count."""

from collections.abc import Callable, Iterable

from pnp.engine.position import Position
from pnp.model import Goal

# For a seat, the crop of each thing that it has.
_THINGS: dict[str, Callable[[Position, int], Iterable[int]]] = {
    "farmland": lambda now, seat: (now.board.crops[it] for it in now.board.farmed(seat)),
    "farms": lambda now, seat: (now.board.crops[it] for it in now.board.farms_of(seat)),
    "animals": lambda now, seat: (
        crop for turn in now.turns if turn.seat == seat for crop, _ in turn.animals
    ),
    "barn_steps": lambda now, seat: (
        crop for crop, row in enumerate(now.cubes[seat]) for _ in range(row)
    ),
    "small_tiles": lambda now, seat: (tile[0].crop for tile in now.small[seat]),
}


def goal_counts(position: Position, goal: Goal) -> list[int]:
    """For each seat."""
    return [
        sum(goal.crop in (None, crop) for crop in _THINGS[goal.counts](position, seat))
        for seat in range(position.setup.players)
    ]
