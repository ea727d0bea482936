"""Where victory points come from. The referee, the kernel, figures and the page walk this list."""

from typing import NamedTuple

from pnp.base.messages import msg


class Source(NamedTuple):
    key: str
    label: str  # of its figure
    short: str  # beside a bar of a chart


SOURCES = (
    Source("tile", msg("Points from tiles"), msg("tiles")),
    Source("farm", msg("Points from farms"), msg("farms")),
    Source("livestock", msg("Points from livestock"), msg("livestock")),
)
