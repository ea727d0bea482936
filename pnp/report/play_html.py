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

_SCRIPTS = TEMPLATES / "play" / "js"
_SHEETS = ("base", "dialogs", "start", "game", "players", "barn", "field", "dock", "layout")
_STYLES = [f"play/css/{name}.css" for name in _SHEETS]
_WORKER = "worker.js"


def play_html(
    title: str,
    language: str,
    colors: Mapping[str, str],
    sprites: str,
    fonts: Mapping[bool, bytes],
    data: dict[str, Any],
) -> str:
    from markupsafe import Markup

    code = {"kernel": _base64(WASM.read_bytes()), "worker": (_SCRIPTS / _WORKER).read_text("utf-8")}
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
        modules={"imports": _modules()},
    )


@cache
def _modules() -> dict[str, str]:
    """An import map, so that the modules run as they are written, with no bundler."""
    names = sorted(file.relative_to(_SCRIPTS).as_posix() for file in _SCRIPTS.rglob("*.js"))
    return {f"pnp/{name}": _address(name) for name in names if name not in (_WORKER, "types.js")}


def _address(name: str) -> str:
    """A `data:` address has no folder, so each import names its module in full."""

    def in_full(match: re.Match[str]) -> str:
        return f' from "pnp/{normpath(join(dirname(name), match[1]))}";'

    source = re.sub(r' from "(\.[^"]*)";', in_full, (_SCRIPTS / name).read_text("utf-8"))
    source += f"//# sourceURL=pnp/{name}"
    return f"data:text/javascript;base64,{_base64(source.encode())}"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
