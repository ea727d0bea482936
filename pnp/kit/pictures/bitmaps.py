"""Reads PNG, JPEG and WebP files into plain sRGB pixels, with nothing else of the file."""

import io
import threading
import warnings
from contextlib import suppress

from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError

_NO_ROOM_FOR_PICTURE = msg(
    "does not fit in this computer's memory", "Save a smaller copy: 1,000 pixels across is plenty."
)
PICTURE_DAMAGED = msg(
    "is damaged or cut off", "Copy it again, or open it in a drawing program and save it anew."
)
_TOO_MANY_PIXELS = Wording(
    "has {width:,} by {height:,} pixels, and the limit is {limit} megapixels",
    "Save a smaller copy: 1,000 pixels across is plenty.",
)

_WARNINGS = threading.Lock()  # their filters belong to the whole process
_UNSEEN = 8  # of 255: an alpha as low as this is dust from an eraser
_PNG_DEPTH = 24  # the byte that holds the bits of one sample
_MOST_OBLONG = 4  # a longer picture is too thin on any piece to need more pixels


def reader_of(data: bytes) -> type[ImageFile.ImageFile] | None:
    """By the content, since people rename files. `Image.open` would try forty other formats."""
    if data.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile
    if data.startswith(b"\xff\xd8"):
        return JpegImagePlugin.JpegImageFile
    return WebPImagePlugin.WebPImageFile if data[:4] + data[8:12] == b"RIFFWEBP" else None


def read_bitmap(data: bytes, side: int) -> Image.Image:
    """Upright, as RGB or RGBA, without clear margins, and just large enough to fill `side`."""
    try:
        with _WARNINGS, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module=r"PIL\.")  # of damaged metadata, which we drop
            return _read(data, side)
    except NotationError:
        raise
    except MemoryError:
        raise NotationError(_NO_ROOM_FOR_PICTURE) from None
    except Exception as error:  # Pillow meets a damaged file with errors of many classes
        raise NotationError(PICTURE_DAMAGED) from error


def _read(data: bytes, side: int) -> Image.Image:
    reader = reader_of(data)
    assert reader
    image: Image.Image = reader(io.BytesIO(data))
    most = limits.WEBP_PIXELS if image.format == "WEBP" else limits.PICTURE_PIXELS
    if image.width * image.height > most:
        raise NotationError(
            _TOO_MANY_PIXELS(width=image.width, height=image.height, limit=most // 10**6)
        )
    image.draft(None, (2 * side, 2 * side))  # a JPEG is decoded at a fraction of its size
    image.load()
    notes = dict(image.info)  # EXIF and the colour profile, which a conversion may drop
    if image.format == "PNG" and image.mode in ("L", "RGB") and "transparency" in image.info:
        image.info["transparency"] = _in_eight_bits(image.info["transparency"], data[_PNG_DEPTH])
    image = _in_srgb(_reduced(_trimmed(_eight_bits(image)), side), notes.get("icc_profile"))
    image.info = notes
    with suppress(Exception):  # a photo with damaged EXIF is still a photo
        ImageOps.exif_transpose(image, in_place=True)
    image.info = {}
    return image


def _in_eight_bits(clear: int | tuple[int, ...], depth: int) -> int | tuple[int, ...]:
    """Pillow scales the pixels of a PNG to eight bits, but not the colour that is to be clear."""
    if isinstance(clear, tuple):
        return tuple(level >> (depth - 8) for level in clear)
    return clear * 255 // ((1 << depth) - 1) if clear < 1 << depth else clear


def _eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # converting alone would cut 16 bits off at 255
        clear, levels = image.info.pop("transparency", None), image.convert("I")
        grey = levels.point(lambda level: level / 257).convert("L")
        if clear is None:
            return grey
        alpha = levels.point([255 * (level != clear) for level in range(1 << 16)], "L")
        return Image.merge("RGBA", (grey, grey, grey, alpha))
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _trimmed(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    seen = image.getchannel("A").point(lambda alpha: 255 * (alpha > _UNSEEN)).getbbox()
    if not seen:
        raise NotationError(
            msg("shows nothing", "Check that the drawing is visible, and on its page.")
        )
    return image if seen == (0, 0, *image.size) else image.crop(seen)


def _reduced(image: Image.Image, side: int) -> Image.Image:
    scale = min(side / min(image.size), _MOST_OBLONG * side / max(image.size))
    if scale >= 1:
        return image
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save wider colours, and print shops CMYK. A profile that fails is passed over."""
    mode = "RGBA" if image.mode == "RGBA" and _shows_through(image) else "RGB"
    if profile:
        with suppress(Exception):
            from PIL import ImageCms

            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)


def _shows_through(image: Image.Image) -> bool:
    """Its outermost pixels do not count: a drawn rectangle seldom ends on a whole one."""
    inside = image.crop((1, 1, image.width - 1, image.height - 1)) if min(image.size) > 2 else image
    return any(inside.getchannel("A").histogram()[: 255 - _UNSEEN])
