"""Turns an SVG into pixels, so that no script or link of it can reach our pages."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from pnp.base import limits
from pnp.base.messages import Message, Wording, msg
from pnp.base.typed import NotationError
from pnp.kit.pictures.bitmaps import PICTURE_DAMAGED, read_bitmap

PICTURE_TOO_LARGE = Wording(
    "is larger than the limit of {limit} MB", "Save a smaller copy: 1,000 pixels across is plenty."
)
NOT_A_PICTURE = msg("is no PNG, JPEG, WebP or SVG file", "Save or export it as one of those.")
_LINKS_LEFT_OUT = Wording(
    "is drawn without what it links to: {links:some}",
    "Embed that in the drawing as a PNG or JPEG, or export the drawing as PNG.",
)
_FLOWED_TEXT = msg(
    "is drawn without its flowed text", "In Inkscape, select the text and choose Object to Path."
)
_NOT_AS_IN_A_BROWSER = Wording(
    "may not look as it does in a browser, since pnp cannot draw {features:some}",
    "A colour that pnp does not know prints black. Export the picture as PNG, or as a plain SVG "
    "with colours such as #FFCC00 and its text as outlines.",
)
_ONLY_LINKS = Wording(
    "only links to other files, which are never read: {links:some}",
    "Name that file in the set instead, or embed it in the drawing.",
)

_RASTERISER = Path(__file__).with_name("rasteriser.py")
_LARGEST_CANVAS = 5000  # pixels on a side
_LOGGED = re.compile(r"^(?:Warning|Error) \(in [^)]*\): (.*)", re.MULTILINE)
# A browser also leaves out a shape without a size, and looks for a letter in other fonts. The links
# that we take out have a warning of their own.
_HARMLESS = re.compile(
    r"invalid '\w+' value\. Skipped|^Fallback from|^No fonts provided|xlink:href"
)
_CULPRIT = re.compile(r"'(.+)'|(@[\w-]+)|(\S+)/U\+")
_LONGEST_NAMED = 60


def is_xml(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def read_svg(data: bytes, side: int) -> tuple[Image.Image, list[Message]]:
    """Its pixels, as `read_bitmap` gives them, and warnings of what is missing from them."""
    if len(data) > limits.SVG_BYTES:
        raise NotationError(PICTURE_TOO_LARGE(limit=limits.SVG_BYTES // 10**6))
    canvas = 2 * side
    image, lost = _drawn(data, canvas, side)
    if max(image.size) < side:  # a small drawing on a whole page
        canvas = min(canvas * 2 * side // max(image.size), _LARGEST_CANVAS)
        image, lost = _drawn(data, canvas, side)
    return image, lost


def _drawn(data: bytes, canvas: int, side: int) -> tuple[Image.Image, list[Message]]:
    """In a process of its own: a few lines of SVG can take hours, or all the memory."""
    request = json.dumps({"side": canvas, "pixels": limits.PICTURE_PIXELS})
    try:
        ran = subprocess.run(
            [sys.executable, "-P", _RASTERISER, request],
            input=data,
            capture_output=True,
            timeout=limits.SVG_SECONDS,
        )
        report, _, png = ran.stdout.partition(b"\n")
        found = json.loads(report)
    except (subprocess.TimeoutExpired, OSError, ValueError):
        raise NotationError(
            msg("takes too much time or memory to draw", "Export it as PNG.")
        ) from None
    if failure := found.get("failure"):
        raise NotationError(
            {
                "syntax": msg(
                    "is damaged or cut off at its line {line}",
                    "Open it in a drawing program, and save it anew.",
                    line=found.get("line"),
                ),
                "other": NOT_A_PICTURE,
                "library": msg(
                    "cannot be drawn, since resvg-py is missing",
                    "Install pnp again, or export it as PNG.",
                ),
                "damaged": PICTURE_DAMAGED,
            }[failure]
        )
    undrawn = list(dict.fromkeys([*_logged(ran.stderr), *found["unheeded"]]))
    lost = [_LINKS_LEFT_OUT(links=found["links"])] if found["links"] else []
    lost += [_FLOWED_TEXT] * found["flowed"]
    lost += [_NOT_AS_IN_A_BROWSER(features=undrawn)] if undrawn else []
    try:
        return read_bitmap(png, side), lost
    except NotationError:
        if found["links"]:
            raise NotationError(_ONLY_LINKS(links=found["links"])) from None
        if lost:
            raise NotationError(lost[0]) from None
        raise


def _logged(log: bytes) -> Iterator[str]:
    """What resvg says that it could not draw, as the file spells it."""
    for line in _LOGGED.findall(log.decode(errors="replace")):
        if _HARMLESS.search(line):
            continue
        if named := _CULPRIT.search(line):
            text = named[named.lastindex or 0]
            text += ")" * (text.count("(") - text.count(")"))  # its CSS reader stops at the first
            yield text if len(text) <= _LONGEST_NAMED else f"{text[:_LONGEST_NAMED]}…"
        else:
            yield msg("some of its styles or parts")
