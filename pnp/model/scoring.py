"""Where victory points come from. The referee, the kernel, figures and the page walk this list."""

from typing import NamedTuple

from pnp.base.messages import msg


class Source(NamedTuple):
    key: str  # the page heads its column with the phrase `play_from_<key>`
    figure: str  # in JSON
    label: str  # of that figure
    short: str  # beside a bar of a chart


SOURCES = (
    Source("tiles", "tile_points", msg("Points from tiles"), msg("tiles")),
    Source("farms", "farm_points", msg("Points from farms"), msg("farms")),
    Source("livestock", "livestock_points", msg("Points from livestock"), msg("livestock")),
)
