"""Turns an SVG into pixels, so that no script or link of it can reach our pages."""

import re
from collections.abc import Iterator
from functools import partial

from PIL import Image

from pnp.base import limits
from pnp.base.child import ChildStoppedError, call_in_child
from pnp.base.messages import Message, Wording, msg
from pnp.base.typed import NotationError
from pnp.kit.pictures.bitmaps import PICTURE_DAMAGED, read_bitmap
from pnp.kit.pictures.rasteriser import rasterise

PICTURE_TOO_LARGE = Wording(
    "is larger than the limit of {limit} MB", "Save a smaller copy: 1,000 pixels across is plenty."
)
_TOO_HARD_TO_DRAW = msg("takes too much time or memory to draw", "Export it as PNG.")
_NO_RESVG = msg(
    "cannot be drawn, since resvg-py is missing", "Install pnp again, or export it as PNG."
)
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

_MEMORY = {"RLIMIT_DATA": 1 << 31}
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
    """In a child process: a few lines of SVG can take hours, or all the memory."""
    try:
        drawn, log = call_in_child(partial(rasterise, data, canvas), limits.SVG_SECONDS, _MEMORY)
    except NotationError:
        raise
    except (ChildStoppedError, OSError):
        raise NotationError(_TOO_HARD_TO_DRAW) from None
    except ImportError:
        raise NotationError(_NO_RESVG) from None
    except Exception as error:  # whatever resvg or the XML parser makes of a damaged file
        raise NotationError(PICTURE_DAMAGED) from error
    undrawn = list(dict.fromkeys([*_logged(log), *drawn.unheeded]))
    lost = [_LINKS_LEFT_OUT(links=drawn.links)] if drawn.links else []
    lost += [_FLOWED_TEXT] * drawn.has_flowed_text
    lost += [_NOT_AS_IN_A_BROWSER(features=undrawn)] if undrawn else []
    try:
        return read_bitmap(drawn.png, side), lost
    except NotationError:
        if drawn.links:
            raise NotationError(_ONLY_LINKS(links=drawn.links)) from None
        if lost:
            raise NotationError(lost[0]) from None
        raise


def _logged(log: str) -> Iterator[str]:
    """What resvg says that it could not draw, as the file spells it."""
    for line in _LOGGED.findall(log):
        if _HARMLESS.search(line):
            continue
        if named := _CULPRIT.search(line):
            text = named[named.lastindex or 0]
            text += ")" * (text.count("(") - text.count(")"))  # its CSS reader stops at the first
            yield text if len(text) <= _LONGEST_NAMED else f"{text[:_LONGEST_NAMED]}…"
        else:
            yield msg("some of its styles or parts")
