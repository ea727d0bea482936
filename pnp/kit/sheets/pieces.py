"""A piece is something to cut out. A page is pieces in their places, and all else on it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.kit.drawing import Box, Drawing, Line, Path, Point
from pnp.kit.outlines import Outline, mirrored, outline_in
from pnp.model.shapes import TileShape, has_inner_corner, rotations

Side = Literal["front", "back"]
WHOLE_PAGES = ("changes", "title", "rules")  # the kinds that are neither mounted nor cut


class Piece(NamedTuple):
    kind: str
    face: str
    width: float
    height: float
    front: Drawing
    back: Drawing | None = None  # only the picture: the page lays the ground under all backs
    shape: TileShape = ()  # of a tile of three or four squares; all else fills its rectangle
    gutter: float = 0  # room that it needs outside its cut line
    side: Side = "front"  # "back" for a label to glue behind the piece with the same id
    id: int = 0
    flaps: int = 0  # of a part of a board or of the box
    corners: Outline = ()  # of a part of the box
    folds: tuple[Line, ...] = ()

    @property
    def has_inner_corner(self) -> bool:
        return bool(self.shape) and has_inner_corner(self.shape)


class Placed(NamedTuple):
    piece: Piece
    box: Box
    turn: int  # degrees clockwise
    side: Side

    @property
    def outline(self) -> Outline:
        """Its cut line on the page."""
        shape = self.piece.shape
        if not shape:
            return tuple(map(self._on_page, self.piece.corners)) or self.box.corners
        shown = mirrored(shape) if self.side == "back" else shape
        return outline_in(self.box, rotations(shown)[self.turn // 90])

    @property
    def folds(self) -> list[Line]:
        return [Line(*self._on_page(it[:2]), *self._on_page(it[2:])) for it in self.piece.folds]

    def _on_page(self, point: Point) -> Point:
        """Of a front, which is upright or has had a quarter turn."""
        x, y = (self.box.width - point[1], point[0]) if self.turn else point
        return self.box.x + x, self.box.y + y


class Cell(NamedTuple):
    """Pieces that are packed as one rectangle, each in its place from the top left corner."""

    width: float
    height: float
    placed: Sequence[Placed]
    parts: tuple[int, int] = (1, 1)  # the columns and rows that it is cut into

    @property
    def is_label_sheet(self) -> bool:
        """It is glued whole behind the cell of its fronts, and only then cut apart."""
        return self.placed[0].side == "back"

    def placed_in(self, place: Box, turned: bool) -> Iterator[Placed]:
        for piece, box, turn, side in self.placed:
            if turned:
                box = Box(self.height - box.bottom, box.x, box.height, box.width)
            yield Placed(piece, box.moved(place.x, place.y), (turn + 90 * turned) % 360, side)


Batch = Sequence[Cell]  # of one size, in the order that they are laid out


class Page(NamedTuple):
    width: float
    height: float
    drawing: Drawing = ()
    placed: tuple[Placed, ...] = ()
    cut_out: tuple[Placed, ...] = ()  # not the backs that lie behind them when they are cut
    folds: tuple[Line, ...] = ()
    marks: tuple[Path, ...] = ()  # for a cutting machine; they are in `drawing` too
    labels: int = 0  # to glue on by hand: sheets of them, and loose ones


class DoesNotFitError(Exception):
    """Something is larger than the room on a page. The message says what."""
