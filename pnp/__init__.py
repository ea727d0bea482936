"""Print, check and design sets for the tile-stacking game Heartland.

The names in `__all__` are the whole public API, and keep working in later releases.
Every submodule is private. docs/python.md has the details.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.api.printing import Kit
    from pnp.api.public import build, compare, construct, load_set, replay, simulate, tune, validate
    from pnp.base.errors import CancelledError, PnpError, Problem, UnplayableError
    from pnp.model import TileSet

__all__ = [
    "CancelledError",
    "Kit",
    "PnpError",
    "Problem",
    "TileSet",
    "UnplayableError",
    "build",
    "compare",
    "construct",
    "load_set",
    "replay",
    "simulate",
    "tune",
    "validate",
]

# Each is imported on first use, so that `pnp --help` starts at once.
_CLASSES = {
    "CancelledError": "pnp.base.errors",
    "Kit": "pnp.api.printing",
    "PnpError": "pnp.base.errors",
    "Problem": "pnp.base.errors",
    "TileSet": "pnp.model",
    "UnplayableError": "pnp.base.errors",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'pnp' has no attribute '{name}'")
    return getattr(import_module(_CLASSES.get(name, "pnp.api.public")), name)


def __dir__() -> list[str]:
    return __all__
