"""Opens a set's picture files, each once, and says what is wrong with them."""

import io
import math
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from PIL import Image

from pnp.base import limits
from pnp.base.errors import PnpError, Problem, problem_of
from pnp.base.messages import Message, Wording, msg
from pnp.base.typed import NotationError
from pnp.kit.pictures.bitmaps import read_bitmap, reader_of
from pnp.kit.pictures.rasteriser import NOT_A_PICTURE
from pnp.kit.pictures.tones import toned
from pnp.kit.pictures.vectors import PICTURE_TOO_LARGE, is_xml, read_svg
from pnp.kit.theme import Tone
from pnp.model.pictures import Picture
from pnp.text.source import read_bytes

_HEIC = msg(
    "is a HEIC or AVIF file, which pnp cannot read", "Export it as JPEG from your photo program."
)
_BLURRED = Wording(
    "will print blurred: {width} by {height} pixels at {length:.0f} mm wide is only {dpi:.0f} dpi",
    "Use one that is {wanted} pixels wide or more, or an SVG.",
)
_PICTURE = Wording("the picture '{name}' {message}")

_SHARP = 150 / 25.4  # pixels to a millimetre; with fewer, a print is plainly blurred
_CLEAR_IN_A_PHOTO = 0.05  # it may have round corners
_JPEG_QUALITY = 92
_KEPT_DECODED = 64
_DECODED: dict[tuple[bytes, int], tuple[Image.Image, list[Message]]] = {}


def decoded(data: bytes, side: int) -> tuple[Image.Image, list[Message]]:
    """With what was lost in drawing it. The last few are kept, for a set that is being edited."""
    if len(data) > limits.PICTURE_BYTES:
        raise NotationError(PICTURE_TOO_LARGE(limit=limits.PICTURE_BYTES // 10**6))
    key = sha256(data).digest(), side
    if not (found := _DECODED.get(key)):
        if reader_of(data):
            found = read_bitmap(data, side), []
        elif is_xml(data):
            found = read_svg(data, side)
        else:
            raise NotationError(_HEIC if data[4:8] == b"ftyp" else NOT_A_PICTURE)
        _DECODED[key] = found
        for old in list(_DECODED)[:-_KEPT_DECODED]:
            _DECODED.pop(old, None)
    return found


class PictureFile:
    """It learns how large it is printed, and is stored with no more pixels than that takes."""

    def __init__(self, picture: Picture, data: bytes, side: int, tone: Tone) -> None:
        self._picture, self._is_vector = picture, not reader_of(data)
        self.digest = sha256(data).hexdigest()
        image, self._lost = decoded(data, side)
        self._image = toned(image, tone)
        self.aspect = image.width / image.height
        self.is_opaque = image.mode == "RGB"
        clear = 0 if self.is_opaque else sum(image.getchannel("A").histogram()[:250])
        self.is_photo = clear <= _CLEAR_IN_A_PHOTO * image.width * image.height
        self._widest, self._pixels_wanted = 0.0, 1
        self._stored: bytes | None = None

    def show(self, width: float, density: float) -> None:
        """Notes one use: its width on the page, and the pixels to one unit of that."""
        self._widest = max(self._widest, width)
        if (wanted := math.ceil(width * density)) > self._pixels_wanted:
            self._pixels_wanted, self._stored = wanted, None

    def stored(self) -> bytes:
        """A JPEG if it is opaque, and else a PNG."""
        if self._stored is None:
            image, stream = self._image, io.BytesIO()
            if (width := self._pixels_wanted) < image.width:
                size = width, max(1, round(width / self.aspect))
                image = image.resize(size, Image.Resampling.LANCZOS)
            if self.is_opaque:
                image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
            else:
                image.save(stream, "PNG")
            self._stored = stream.getvalue()
        return self._stored

    def warnings(self, printed: bool) -> list[Problem]:
        found = list(self._lost)
        width, height = self._image.size
        if printed and not self._is_vector and width < self._widest * _SHARP:
            wanted = math.ceil(2 * self._widest * _SHARP)
            dpi = width / self._widest * 25.4
            found.append(
                _BLURRED(width=width, height=height, length=self._widest, dpi=dpi, wanted=wanted)
            )
        return [_problem(self._picture, message) for message in found]


def open_pictures(pictures: Iterable[Picture], side: int, tone: Tone) -> dict[str, PictureFile]:
    """By path. `side` is the most pixels that any square needs. Copies of a file count as one."""
    opened: dict[str, PictureFile] = {}
    by_content: dict[tuple[int, int], PictureFile] = {}
    problems = []
    for picture in dict.fromkeys(pictures):
        try:
            data = read_bytes(Path(picture.source), limits.PICTURE_BYTES + 1)
            if (content := (len(data), hash(data))) not in by_content:
                by_content[content] = PictureFile(picture, data, side, tone)
            opened[picture.source] = by_content[content]
        except NotationError as error:
            problems.append(_problem(picture, error.message))
        except PnpError as error:
            problems += error.problems
    if problems:
        raise PnpError(*problems)
    return opened


def about_picture(name: str, message: Message) -> Message:
    return _PICTURE(name=name, message=message, fix=message.fix)


def _problem(picture: Picture, message: Message) -> Problem:
    return problem_of(about_picture(Path(picture.source).name, message), *picture.place)
