"""Finds theme and language files."""

from pathlib import Path

from pnp.errors import PnpError, Problem
from pnp.resources import TEMPLATES
from pnp.text import suggest


def bundled(kind: str) -> dict[str, Path]:
    return {file.stem: file for file in sorted((TEMPLATES / f"{kind}s").glob("*.yaml"))}


def template_file(kind: str, name: str) -> Path:
    """A bundled theme or language by its name, or else the user's own by its path."""
    known = bundled(kind)
    if name in known:
        return known[name]
    if Path(name).name == name and not Path(name).suffix:
        raise PnpError(Problem(f"unknown {kind} '{name}'", suggest(name, known)))
    return Path(name)
