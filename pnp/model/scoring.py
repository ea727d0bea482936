"""Where victory points come from. The referee, the kernel, figures and the page walk this list."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.base.messages import msg
from pnp.model.tile_set import TileSet


class Source(NamedTuple):
    key: str  # the page heads its column with the phrase `play_from_<key>`
    figure: str  # in JSON
    label: str  # of that figure
    short: str  # beside a bar of a chart
    is_in: Callable[[TileSet], object] = lambda _: True


SOURCES = (
    Source("tiles", "tile_points", msg("Points from tiles"), msg("tiles")),
    Source("farms", "farm_points", msg("Points from farms"), msg("farms")),
    Source("livestock", "livestock_points", msg("Points from livestock"), msg("livestock")),
    Source(
        "bonuses",
        "bonus_points",
        msg("Points from bonuses"),
        msg("bonuses"),
        lambda it: it.field.bonuses,
    ),
    Source("goals", "goal_points", msg("Points from goals"), msg("goals"), lambda it: it.goals),
)


def sources_of(tile_set: TileSet) -> tuple[Source, ...]:
    """Those that its reports show."""
    return tuple(it for it in SOURCES if it.is_in(tile_set))


def ladder(target: int) -> tuple[int, ...]:
    """Five sums to aim for, the lowest first, with the target in the middle.

    The top lies about where a bot that plans ahead gets, if greedy is at the target.
    """
    step = max(1, round(0.15 * abs(target)))
    step = 5 * round(step / 5) if step > 12 else step
    return tuple(target + step * rung for rung in range(-2, 3))
