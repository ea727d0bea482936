"""How a set asks to be printed."""

from dataclasses import dataclass
from typing import Literal

Backs = Literal["none", "duplex", "duplex-short", "fold"]
Marks = Literal["none", "lightburn", "silhouette"]
Stock = Literal["board", "card"]


@dataclass(frozen=True)
class Paper:
    name: str  # "A4", or "200x280mm" for a custom size
    width: float
    height: float


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in millimetres."""

    paper: Paper = Paper("A4", 210, 297)
    tile_size: float = 25
    margin: float = 8
    bleed: float = 0
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)
    marks: Marks = "none"  # by which a cutting machine finds its place
    theme: str = "colour"  # a bundled theme's name, or the path of a theme file
    language: str = "en"  # a bundled language's code, or the path of a language file
    font: str | None = None  # the path of a font file, or an installed font's name
    stock: Stock = "board"  # card is thin, and is cut with scissors

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("duplex", "duplex-short")

    @property
    def is_thin(self) -> bool:
        return self.stock == "card"
