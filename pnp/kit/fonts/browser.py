"""On a screen, the browser draws whatever our own font lacks."""

from typing import NoReturn

from pnp.base.strings import is_wide
from pnp.kit.drawing import Step


class BrowserFace:
    """It has no outlines, and only guesses at widths."""

    bold = True  # so that no stroke thickens it
    coloured = False

    def has(self, character: str) -> bool:
        return True

    def advance(self, character: str) -> float:
        return 1 if is_wide(character) else 0.7

    def outline(self, character: str) -> tuple[Step, ...]:
        return ()

    def for_pdf(self, characters: set[str]) -> NoReturn:
        raise TypeError("only a browser can draw this face")


BROWSER_FACE = BrowserFace()
