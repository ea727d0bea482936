"""The forms that art takes before there is any paper: a card, a board, or text to flow."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.kit.drawing import Box, Drawing
from pnp.kit.outlines import Outline, outline_in
from pnp.model.shapes import TileShape

BORDER = 1.3  # the plain edge of every piece, where a cut may stray
FRAME = BORDER + 0.6  # around the cells of a whole board
DRIFT = 2.3  # how far a back may slip without showing an edge or losing its picture
LARGEST_COUNTER = 30
CARD = Box(0, 0, 63, 88)  # a playing card
PEN = "pen"  # in place of a barn row: where a column's livestock is stacked


class CardArt(NamedTuple):
    """A tile, a counter, or a board in one piece."""

    width: float
    height: float
    front: Drawing
    back: Drawing | None = None  # only the picture: the page lays the ground under all backs
    shape: TileShape = ()  # of a tile of three or four squares; all else fills its rectangle

    @property
    def outline(self) -> Outline:
        return outline_in(Box(0, 0, self.width, self.height), self.shape)


@dataclass(frozen=True)
class BoardArt:
    """A grid. It is split only between cells, so no art is ever cut through."""

    title: str
    widths: Sequence[float]
    heights: Sequence[float]
    cells: Mapping[tuple[int, int], Drawing]  # by row and column
    ground: str
    banner: Callable[[float], Drawing] | None = None  # draws row 0, for a part of that width
    # The cells where pieces lie: by square, by (crop, barn row), by points, by place in the market.
    spaces: Mapping[Hashable, tuple[int, int]] = field(default_factory=dict)

    def space(self, key: Hashable) -> Box:
        """Where it lies on the whole board."""
        row, column = self.spaces[key]
        x, y = FRAME + sum(self.widths[:column]), FRAME + sum(self.heights[:row])
        return Box(x, y, self.widths[column], self.heights[row])


class Diagram(NamedTuple):
    drawing: Drawing
    height: float
    name: str = ""  # of one that a screen shows too, where it needs a description
    text: str = ""  # of a list or table: the same, where only text can be shown
    runs_on: bool = False  # it stays in one column with the paragraph before it


class Heading(NamedTuple):
    text: str
    opens_a_page: bool = False  # unless that takes one more


Block = Heading | Diagram | str


class LeafletArt(NamedTuple):
    """Text that takes as many pages as it needs."""

    blocks: Sequence[Block]
    frame: Callable[[Box], tuple[Drawing, Box]]  # draws a page's edge, and gives the room inside
    is_short: bool = False  # then it is set smaller, if that brings it onto one page


class BoxArt(NamedTuple):
    """A tray and a lid, whose size is still open. Each side is drawn for a given rectangle."""

    contents: Sequence[CardArt]
    top: Callable[[Box], Drawing]
    bottom: Callable[[Box], Drawing]
    wall: Callable[[Box, bool], Drawing]  # true for the lid


Art = CardArt | BoardArt | LeafletArt | BoxArt
