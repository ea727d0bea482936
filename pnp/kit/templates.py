"""Finds theme and language files."""

from pathlib import Path

from pnp.base.errors import PnpError, Problem
from pnp.base.resources import bundled_templates
from pnp.base.strings import suggest


def template_file(kind: str, name: str) -> Path:
    """A bundled theme or language by its name, or else the user's own by its path."""
    known = bundled_templates(kind)
    if name in known:
        return known[name]
    if Path(name).name == name and not Path(name).suffix:
        raise PnpError(Problem(f"unknown {kind} '{name}'", suggest(name, known)))
    return Path(name)
