"""Finds theme and language files."""

from pathlib import Path

from pnp.base.errors import refusal
from pnp.base.resources import bundled_templates
from pnp.base.suggestions import suggest
from pnp.base.wording import kit as msg


def template_file(kind: str, name: str) -> Path:
    """A bundled theme or language by its name, or else the user's own by its path."""
    known = bundled_templates(kind)
    if name in known:
        return known[name]
    if Path(name).name == name and not Path(name).suffix:
        raise refusal(msg.UNKNOWN_TEMPLATE(kind=kind, name=name, fix=suggest(name, known)))
    return Path(name)
