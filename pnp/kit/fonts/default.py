"""The default font, which comes with reportlab."""

import threading
from functools import cache, cached_property
from pathlib import Path

import reportlab

from pnp.kit.drawing import Step, Typeface
from pnp.kit.fonts.embedding import EmbeddedFont

_SHARED = threading.Lock()  # all builds of a process use the same two faces


class DefaultFace:
    """Bitstream Vera. Measured through reportlab, so that a PDF need not wait for fontTools."""

    def __init__(self, bold: bool) -> None:
        self.bold = bold
        self.coloured = False
        self._file = Path(reportlab.__file__).parent / "fonts" / f"Vera{'Bd' if bold else ''}.ttf"
        self._font = EmbeddedFont(f"pnp-{self._file.stem}", str(self._file))
        self._widths: dict[int, float] = self._font.face.charWidths
        self._glyphs: dict[int, int] = self._font.face.charToGlyph

    def has(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def advance(self, character: str) -> float:
        return self._widths[ord(character)] / 1000

    def outline(self, character: str) -> tuple[Step, ...]:
        with _SHARED:
            return self._outlines.outline(character)

    def for_pdf(self, characters: set[str]) -> EmbeddedFont:
        return self._font

    @cached_property
    def _outlines(self) -> Typeface:
        from pnp.kit.fonts.files import FileFace

        return FileFace(self._file)


_made = cache(DefaultFace)


def default_face(bold: bool) -> Typeface:
    with _SHARED:
        return _made(bold)
