"""The public way to read a set."""

import warnings
from pathlib import Path

from pnp.config import read_set
from pnp.model import TileSet


def load_set(source: str | Path = "classic") -> TileSet:
    """Reads a set file or a bundled set. Doubts, such as a guessed encoding, are warnings."""
    loaded = read_set(source)
    for problem in loaded.warnings:
        warnings.warn(str(problem), stacklevel=2)
    return loaded.tile_set
