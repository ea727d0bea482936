"""The forms that art takes before there is any paper: a card, a board, or text to flow."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.kit.drawing import Box, Drawing

BORDER = 1.3  # the plain edge of every piece, where a cut may stray
DRIFT = 2.3  # how far a back may slip without showing an edge or losing its picture
LARGEST_COUNTER = 30


class CardArt(NamedTuple):
    """A tile or a counter."""

    width: float
    height: float
    front: Drawing
    back: Drawing | None = None  # only the picture: the page lays the ground under all backs
    label: Drawing | None = None  # to glue behind it, where backs are not printed


@dataclass(frozen=True)
class BoardArt:
    """A grid. It is split only between cells, so no art is ever cut through."""

    title: str
    widths: Sequence[float]
    heights: Sequence[float]
    cells: Mapping[tuple[int, int], Drawing]  # by row and column
    ground: str
    banner: Callable[[float], Drawing] | None = None  # draws row 0, for a part of that width


class Diagram(NamedTuple):
    drawing: Drawing
    height: float
    name: str = ""  # of one that a screen shows too, where it needs a description


class Heading(NamedTuple):
    text: str


Block = Heading | Diagram | str


class LeafletArt(NamedTuple):
    """Text that takes as many pages as it needs."""

    blocks: Sequence[Block]
    frame: Callable[[Box], tuple[Drawing, Box]]  # draws a page's edge, and gives the room inside
    may_run_on: bool = False  # a second page is better than small type


Art = CardArt | BoardArt | LeafletArt
