"""Any TrueType or OpenType font file, read with fontTools."""

import hashlib
import io
import logging
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTCollection, TTFont  # type: ignore[import-untyped]

from pnp.base.causes import cause_of
from pnp.base.messages import Message, Wording, msg
from pnp.kit.drawing import Point, Step
from pnp.kit.fonts.embedding import EmbeddedFont

_UNREADABLE = Wording("cannot be read ({cause})")
_DAMAGED = msg("is damaged, or is no TrueType or OpenType font")

_EM = 2048
_REGULAR_WEIGHT = 400
# Bits of fsType. Where several of the permissions are set, the most generous one holds.
_PERMISSIONS, _NO_EMBEDDING, _NO_SUBSETTING, _BITMAPS_ONLY = 0x000E, 0x0002, 0x0100, 0x0200

# Installed fonts have many harmless flaws, and fontTools would print each of them.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class UnusableFontError(Exception):
    """The reason completes "The font ..."."""

    def __init__(self, reason: Message, code_points: Container[int] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code_points = code_points


class _StepPen(BasePen):  # type: ignore[misc]
    """Records a glyph in em. The base class resolves components and quadratic curves."""

    def __init__(self, glyphs: Any, units: int) -> None:
        super().__init__(glyphs)
        self.steps: list[Step] = []
        self._units = units

    def _add(self, step: str, *points: Point) -> None:
        self.steps.append((step, tuple(it / self._units for x, y in points for it in (x, -y))))

    def _moveTo(self, point: Point) -> None:
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def _closePath(self) -> None:
        self._add("Z")


class FileFace:
    def __init__(self, file: Path, name: str = "") -> None:
        """Of a collection, takes the font called `name`, or else the Simplified Chinese one."""
        try:
            fonts = _fonts_in(io.BytesIO(file.read_bytes()))
            font = max(fonts, key=lambda it: _preference(it, name))
            self._glyph_names: dict[int, str] = font.getBestCmap() or {}
            if reason := _why_unusable(font):
                raise UnusableFontError(reason, set(self._glyph_names))
            self._permissions = _licence_bits(font) & _PERMISSIONS
            # The default weight of a variable font may be its thinnest.
            regular = {"wght": _REGULAR_WEIGHT} if "fvar" in font else None
            self._glyphs = font.getGlyphSet(location=regular)
            self._units: int = font["head"].unitsPerEm
            self._name = re.sub("[^A-Za-z0-9]", "", font["name"].getDebugName(6) or "")[:40]
            self.bold = bool(font["head"].macStyle & 1)
            self.coloured = "COLR" in font or "SVG " in font
        except UnusableFontError:
            raise
        except OSError as error:
            raise UnusableFontError(_UNREADABLE(cause=cause_of(error))) from error
        except Exception as error:  # fontTools meets a damaged file with errors of any class
            raise UnusableFontError(_DAMAGED) from error
        self._outlines: dict[str, tuple[Step, ...]] = {}

    def has(self, character: str) -> bool:
        if self._glyph_names.get(ord(character), ".notdef") == ".notdef":
            return False
        try:
            return _encloses_ink(self.outline(character)) or character == " "
        except Exception:  # a damaged glyph: another font may have a whole one
            return False

    def advance(self, character: str) -> float:
        return float(self._glyphs[self._glyph_names[ord(character)]].width) / self._units

    def outline(self, character: str) -> tuple[Step, ...]:
        if character not in self._outlines:
            recorder = _StepPen(self._glyphs, self._units)
            self._glyphs[self._glyph_names[ord(character)]].draw(recorder)
            self._outlines[character] = tuple(recorder.steps)
        return self._outlines[character]

    def for_pdf(self, characters: set[str]) -> EmbeddedFont:
        name, font = self.subset(characters)
        return EmbeddedFont(name, io.BytesIO(font), asciiReadable=False)

    def subset(self, characters: set[str]) -> tuple[str, bytes]:
        """The name and file of a small font. It is TrueType, since reportlab embeds no other."""
        used = {f"u{ord(character):X}": character for character in sorted(characters)}
        outlines = {".notdef": (), **{glyph: self.outline(it) for glyph, it in used.items()}}
        # reportlab keeps fonts by name for as long as the process lives.
        content = repr((outlines, self._permissions)).encode()
        name = f"{self._name}-{hashlib.sha256(content).hexdigest()[:8]}"
        builder = FontBuilder(_EM, isTTF=True)
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({ord(character): glyph for glyph, character in used.items()})
        glyphs = {glyph: _truetype_glyph(steps) for glyph, steps in outlines.items()}
        builder.setupGlyf(glyphs)
        advances = {glyph: round(self.advance(it) * _EM) for glyph, it in used.items()}
        builder.setupHorizontalMetrics(
            {it: (advances.get(it, 0), getattr(glyph, "xMin", 0)) for it, glyph in glyphs.items()}
        )
        ascent, descent = round(0.85 * _EM), round(-0.15 * _EM)
        builder.setupHorizontalHeader(ascent=ascent, descent=descent)
        builder.setupOS2(sTypoAscender=ascent, sTypoDescender=descent, fsType=self._permissions)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupPost()
        stream = io.BytesIO()
        builder.save(stream)
        return name, stream.getvalue()


def plain_name(name: str) -> str:
    """A font's name without the case, spaces and hyphens that people type differently."""
    return re.sub(r"[\s_-]", "", name).casefold()


def names_in(file: Path) -> set[str]:
    """The plain names of the fonts in a file, in every language. None if it is no font."""
    try:
        with file.open("rb") as stream:
            return {name for font in _fonts_in(stream) for name in _names(font)}
    except Exception:  # as in FileFace
        return set()


def _fonts_in(stream: io.BufferedIOBase) -> list[Any]:
    is_collection = stream.read(4) == b"ttcf"
    stream.seek(0)
    return TTCollection(stream, lazy=True).fonts if is_collection else [TTFont(stream, lazy=True)]


def _names(font: Any) -> set[str]:
    family, full, postscript = 1, 4, 6
    return {
        plain_name(record.toUnicode("replace"))
        for record in font["name"].names
        if record.nameID in (family, full, postscript)
    }


def _preference(font: Any, name: str) -> tuple[bool, bool, int]:
    simplified = "SC" in (font["name"].getDebugName(1) or "").split()
    weight = font["OS/2"].usWeightClass if "OS/2" in font else _REGULAR_WEIGHT
    return plain_name(name) in _names(font), simplified, -abs(weight - _REGULAR_WEIGHT)


def _why_unusable(font: Any) -> Message | None:
    # Beside colour bitmaps, outlines are only place holders.
    if "sbix" in font or "CBDT" in font:
        return msg("holds colour pictures, not outlines")
    if not any(table in font for table in ("glyf", "CFF ", "CFF2")):
        return msg("holds no TrueType or PostScript outlines")
    bits = _licence_bits(font)
    if bits & _PERMISSIONS == _NO_EMBEDDING:
        return msg("has a licence that forbids embedding it in a PDF")
    if bits & _BITMAPS_ONLY:
        return msg("has a licence that forbids embedding its outlines in a PDF")
    if bits & _NO_SUBSETTING:
        return msg("has a licence that forbids embedding only the letters in use")
    return None


def _licence_bits(font: Any) -> int:
    if "OS/2" not in font:
        return 0
    table = font["OS/2"]
    # Before version 2 of the table, the higher bits had no meaning.
    return int(table.fsType if table.version >= 2 else table.fsType & _PERMISSIONS)


def _encloses_ink(steps: tuple[Step, ...]) -> bool:
    """A place holder has only dots or single lines, to give a picture its size."""
    corners: set[Point] = set()
    for step, at in steps:
        if step == "M":
            corners.clear()
        corners.update(zip(at[::2], at[1::2], strict=True))
        if len(corners) > 2:
            return True
    return False


def _truetype_glyph(steps: tuple[Step, ...]) -> Any:
    glyph = TTGlyphPen(None)
    curves = Cu2QuPen(glyph, max_err=1)
    draw = {"M": curves.moveTo, "L": curves.lineTo, "C": curves.curveTo, "Z": curves.closePath}
    for step, at in steps:
        draw[step](*((x * _EM, -y * _EM) for x, y in zip(at[::2], at[1::2], strict=True)))
    return glyph.glyph()
