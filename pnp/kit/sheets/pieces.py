"""A piece is something to cut out. A page is pieces in their places, and all else on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.kit.drawing import Box, Drawing, Line

Side = Literal["front", "back"]


class Piece(NamedTuple):
    kind: str
    face: str
    width: float
    height: float
    front: Drawing
    back: Drawing | None = None  # only the picture: the page lays the ground under all backs
    gutter: float = 0  # room that it needs outside its cut line
    side: Side = "front"  # "back" for a label to glue behind the piece with the same id
    id: int = 0


class Placed(NamedTuple):
    piece: Piece
    box: Box
    turn: int  # degrees clockwise
    side: Side


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    drawing: Drawing = ()
    placed: tuple[Placed, ...] = ()
    cuts: tuple[Line, ...] = ()
    folds: tuple[Line, ...] = ()


class DoesNotFitError(Exception):
    """Something is larger than the room on a page. The message says what."""
