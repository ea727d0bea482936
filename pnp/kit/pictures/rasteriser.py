"""Draws an SVG with resvg. It runs in a child process, so it imports little of pnp."""

import base64
import io
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError

NOT_A_PICTURE = msg("is no PNG, JPEG, WebP or SVG file", "Save or export it as one of those.")
_BROKEN_AT = Wording(
    "is damaged or cut off at its line {line}", "Open it in a drawing program, and save it anew."
)

_CSS_DPI = 96
_EMBEDDED = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL)
# Browsers follow these, and resvg passes them over without a word.
_UNHEEDED_STYLE = re.compile(
    r"(?:^|[;{\s])(vector-effect|transform-box|translate|rotate|scale|text-transform|text-shadow"
    r"|background(?:-image)?|mask-image|offset-path|animation(?:-name)?|d|[cr]?[xy]|r"
    r"|FILL|STROKE"
    r"|(?:display|visibility)(?=\s*:\s*var))\s*:\s*(?!\s|none|transparent|view-box|0\s*(?:[;}]|$))"
)
_UNHEEDED_ATTRIBUTES = {"vector-effect": "none", "pathLength": "", "color-interpolation": "sRGB"}
_MOVING = ("animate", "animateMotion", "animateTransform", "set")
# Each system has one of each. resvg would look for the first alone.
_FAMILIES = {
    "win32": ("Arial", "Times New Roman", "Courier New"),
    "darwin": ("Helvetica", "Times", "Courier"),
    "linux": ("DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"),
}


class Drawn(NamedTuple):
    png: bytes
    links: list[str]  # that were taken out
    has_flowed_text: bool
    unheeded: list[str]  # features that resvg passes over


def rasterise(data: bytes, side: int) -> Drawn:
    from resvg_py import svg_to_bytes

    try:
        root = fromstring(data)
    except ParseError as error:
        raise NotationError(_BROKEN_AT(line=error.position[0])) from None
    if _name(root.tag) != "svg":
        raise NotationError(NOT_A_PICTURE)
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    links = [link for element in root.iter() for link in _unlinked(element)]
    has_text = any(_name(element.tag) == "text" for element in root.iter())
    sans, serif, mono = _FAMILIES.get(sys.platform, _FAMILIES["linux"])
    png = svg_to_bytes(
        tostring(root, encoding="unicode"),
        width=side,
        height=side,
        dpi=_CSS_DPI,
        skip_system_fonts=not has_text,
        font_family=sans,
        sans_serif_family=sans,
        serif_family=serif,
        cursive_family=sans,
        fantasy_family=sans,
        monospace_family=mono,
        log_information=True,
    )
    flowed = (it for it in root.iter() if _name(it.tag) == "flowRoot")
    has_flowed = any("".join(it.itertext()).strip() for it in flowed)
    unheeded = [feature for element in root.iter() for feature in _unheeded(element)]
    return Drawn(png, list(dict.fromkeys(links)), has_flowed, unheeded)


def _unheeded(element: Element) -> Iterator[str]:
    name = _name(element.tag)
    # Illustrator keeps data of its own behind a required extension, which browsers skip too.
    is_shown = "xhtml" in element.get("requiredExtensions", "xhtml")
    if name in _MOVING or (name == "foreignObject" and len(element) and is_shown):
        yield name
    for key, usual in _UNHEEDED_ATTRIBUTES.items():
        if element.get(key, usual) not in (usual, "auto"):
            yield key
    style = (element.text or "") if name == "style" else element.get("style", "")
    style = re.sub(r"(?s)/\*.*?\*/", "", style)
    yield from _UNHEEDED_STYLE.findall(style)
    if name == "style" and re.search(r"(?<![\w?=])&", style):  # a rule inside a rule
        yield "&"


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _unlinked(element: Element) -> list[str]:
    """Takes out every address that leads outside, since resvg would read files by them."""
    lost = []
    for key in [key for key in element.attrib if _name(key) == "href"]:
        address = element.attrib.pop(key).strip()
        if _name(element.tag) not in ("image", "feImage"):
            is_kept = address.startswith("#")
        elif bitmap := _embedded_bitmap(address):
            address, is_kept = bitmap, True
        else:  # resvg takes even "#a.png" for a file; a filter may mean an element by "#a"
            is_kept = _name(element.tag) == "feImage" and bool(re.fullmatch(r"#[\w-]+", address))
        if is_kept:
            element.set(key, address)
        elif _name(element.tag) not in ("a", "script"):
            lost.append(address[:100])
    return lost


def _embedded_bitmap(address: str) -> str | None:
    """Spelt anew, so that resvg cannot take it for anything else."""
    if not (match := _EMBEDDED.fullmatch(address)):
        return None
    from PIL import Image

    with suppress(Exception):
        data = base64.b64decode(unquote(match[1]))
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"])
        if image.width * image.height <= limits.PICTURE_PIXELS:
            kind = str(image.format).lower().replace("mpo", "jpeg")
            return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return None
