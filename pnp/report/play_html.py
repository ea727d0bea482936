"""Packs the table's modules, styles and kernel into one HTML file."""

import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from posixpath import dirname, join, normpath
from typing import Any

from pnp.base.resources import TEMPLATES
from pnp.kernel.runtime import WASM
from pnp.report.html import fill

_SCRIPTS = "play/js"
_SHEETS = ("base", "dialogs", "start", "game", "players", "barn", "field", "dock", "layout")
_STYLES = [f"play/css/{name}.css" for name in _SHEETS]
_WORKER = "worker.js"
_NOT_MODULES = (_WORKER, "types.js")


def play_html(
    title: str,
    language: str,
    colors: Mapping[str, str],
    sprites: str,
    fonts: Mapping[bool, bytes],
    data: dict[str, Any],
) -> str:
    from markupsafe import Markup

    worker = (TEMPLATES / _SCRIPTS / _WORKER).read_text("utf-8")
    code = {"kernel": _base64(WASM.read_bytes()), "worker": worker}
    return fill(
        "play/page.html",
        title=title,
        language=language,
        colors=colors,
        styles=_STYLES,
        fonts={"bold" if bold else "normal": _base64(font) for bold, font in fonts.items()},
        sprites=Markup(sprites),
        needs=data["words"]["needs_browser"],
        page=data | code,
        modules=import_map(f"{_SCRIPTS}/**/*.js"),
    )


@cache
def import_map(*patterns: str) -> dict[str, dict[str, str]]:
    """With it, the modules run as they are written, with no bundler."""
    files = (it for pattern in patterns for it in TEMPLATES.glob(pattern))
    names = sorted(
        it.relative_to(TEMPLATES).as_posix() for it in files if it.name not in _NOT_MODULES
    )
    return {"imports": {f"pnp/{name}": _address(name) for name in names}}


def _address(name: str) -> str:
    """A `data:` address has no folder, so each import names its module in full."""

    def in_full(match: re.Match[str]) -> str:
        return f'{match[1]} "pnp/{normpath(join(dirname(name), match[2]))}";'

    source = re.sub(r'\b(from|import) "(\.[^"]*)";', in_full, (TEMPLATES / name).read_text("utf-8"))
    source += f"//# sourceURL=pnp/{name}"
    return f"data:text/javascript;base64,{_base64(source.encode())}"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
