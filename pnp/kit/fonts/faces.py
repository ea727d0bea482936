"""What the kit needs from a font, and the font that comes with reportlab."""

from functools import cache, cached_property
from pathlib import Path
from typing import Protocol

import reportlab

from pnp.kit.drawing import Step
from pnp.kit.fonts.embedding import EmbeddedFont


class Face(Protocol):
    """Lengths are in em, with y running down from the baseline."""

    bold: bool
    coloured: bool  # its outlines only stand in for pictures in colour

    def has(self, character: str) -> bool: ...

    def advance(self, character: str) -> float: ...

    def outline(self, character: str) -> tuple[Step, ...]: ...

    def for_pdf(self, characters: set[str]) -> EmbeddedFont: ...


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
        return self._outlines.outline(character)

    def for_pdf(self, characters: set[str]) -> EmbeddedFont:
        return self._font

    @cached_property
    def _outlines(self) -> Face:
        from pnp.kit.fonts.files import FileFace

        return FileFace(self._file)


@cache
def default_face(bold: bool) -> Face:
    return DefaultFace(bold)
