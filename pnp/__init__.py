"""Print, check and design sets for the tile-stacking game Heartland.

The names in `__all__` are the whole public API, and keep working in later releases.
Every submodule is private. docs/python.md has the details.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.api.playing import replay, simulate, validate
    from pnp.api.printing import Kit, build
    from pnp.api.sets import load_set
    from pnp.base.errors import PnpError, Problem, UnplayableError
    from pnp.model import TileSet

__all__ = [
    "Kit",
    "PnpError",
    "Problem",
    "TileSet",
    "UnplayableError",
    "build",
    "load_set",
    "replay",
    "simulate",
    "validate",
]

# Each is imported on first use, so that `pnp --help` starts at once.
_HOMES = {
    "pnp.api.playing": ("replay", "simulate", "validate"),
    "pnp.api.printing": ("Kit", "build"),
    "pnp.api.sets": ("load_set",),
    "pnp.base.errors": ("PnpError", "Problem", "UnplayableError"),
    "pnp.model": ("TileSet",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home), name)
    raise AttributeError(f"module 'pnp' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
