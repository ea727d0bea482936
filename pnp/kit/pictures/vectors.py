"""Turns an SVG into pixels, so that no script or link of it can reach our pages."""

import json
import subprocess
import sys
from pathlib import Path

from PIL import Image

from pnp.base import limits
from pnp.base.typed import NotationError
from pnp.base.wording import kit as msg
from pnp.base.wording.message import Message
from pnp.kit.pictures.bitmaps import read_bitmap

_RASTERISER = Path(__file__).with_name("rasteriser.py")
_LARGEST_CANVAS = 5000  # pixels on a side


def is_xml(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def read_svg(data: bytes, side: int) -> tuple[Image.Image, list[Message]]:
    """Its pixels, as `read_bitmap` gives them, and warnings of what is missing from them."""
    if len(data) > limits.SVG_BYTES:
        raise NotationError(msg.PICTURE_TOO_LARGE(limit=limits.SVG_BYTES // 10**6))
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
        raise NotationError(msg.SVG_TOO_INTRICATE()) from None
    if failure := found.get("failure"):
        raise NotationError(
            {
                "syntax": msg.SVG_SYNTAX(line=found.get("line")),
                "other": msg.NOT_A_PICTURE(),
                "library": msg.NO_SVG_LIBRARY(),
                "damaged": msg.PICTURE_DAMAGED(),
            }[failure]
        )
    lost = [msg.LINKS_LEFT_OUT(links=found["links"])] if found["links"] else []
    try:
        return read_bitmap(png, side), lost + [msg.FLOWED_TEXT()] * found["flowed"]
    except NotationError:
        if found["links"]:
            raise NotationError(msg.ONLY_LINKS(links=found["links"])) from None
        raise
