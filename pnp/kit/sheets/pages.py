"""Turns pieces into finished pages: fronts, backs, marks and footers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.base.errors import refusal
from pnp.base.wording import kit as msg
from pnp.kit.art.forms import DRIFT
from pnp.kit.art.look import Look
from pnp.kit.components import BOARD_KINDS, TILE_KINDS
from pnp.kit.drawing import Box, Line, Paint, Shape, fitted_into, lines, pen, rectangle
from pnp.kit.sheets.footer import Footer, piece_area
from pnp.kit.sheets.marks import cut_lines, cut_marks
from pnp.kit.sheets.packing import Lot, Sheet, pack
from pnp.kit.sheets.pieces import DoesNotFitError, Page, Piece, Placed
from pnp.model import Paper, PrintOptions

_FOLD_GUTTER = 3  # on each side of the fold


class _Mirror(NamedTuple):
    """The line that a sheet turns over on: it runs through the middle of the paper."""

    paper: Paper
    upright: bool

    def back_of(self, front: Placed) -> Placed:
        box, paper = front.box, self.paper
        if self.upright:
            box = box._replace(x=paper.width - box.right)
        else:
            box = box._replace(y=paper.height - box.bottom)
        return Placed(front.piece, box, ((0 if self.upright else 180) - front.turn) % 360, "back")

    def line(self, area: Box) -> Line:
        x, y = self.paper.width / 2, self.paper.height / 2
        return Line(x, area.y, x, area.bottom) if self.upright else Line(area.x, y, area.right, y)

    def near_half(self, area: Box) -> Box:
        """The part of `area` before the line whose mirror image lies in `area` too."""
        if self.upright:
            x = max(area.x, self.paper.width - area.right)
            return area._replace(x=x, width=self.paper.width / 2 - _FOLD_GUTTER - x)
        y = max(area.y, self.paper.height - area.bottom)
        return area._replace(y=y, height=self.paper.height / 2 - _FOLD_GUTTER - y)


def make_pages(look: Look, name: str, pieces: Sequence[Piece]) -> list[Page]:
    options = look.options
    area = piece_area(options)
    batches = [list(batch) for _, batch in groupby(pieces, _batch_key)]
    sheets, mirror = _fewest_sheets([_lot(batch, options) for batch in batches], area, options)
    duplex = options.backs in ("duplex", "duplex-short")
    footer = Footer(look, name, len(sheets) * (1 + duplex))
    waiting = [iter(batch) for batch in batches]
    pages: list[Page] = []
    for sheet in sorted(sheets, key=lambda sheet: sheet.family):
        fronts = _fronts(sheet, waiting, area)
        backs = [mirror.back_of(front) for front in fronts if front.piece.back is not None]
        fold = [mirror.line(area)] if sheet.folded and backs else []
        beside = backs if fold else []
        pages.append(_front_page(look, footer, len(pages) + 1, fronts, beside, fold))
        if duplex:
            pages.append(_back_page(look, footer, len(pages) + 1, backs))
    return pages


def _family(piece: Piece) -> int:
    return 2 if piece.kind == "rules" else 1 if piece.kind in BOARD_KINDS else 0


def _batch_key(piece: Piece) -> tuple[object, ...]:
    return _family(piece), piece.kind in TILE_KINDS, piece.width, piece.height, piece.gutter


def _lot(batch: list[Piece], options: PrintOptions) -> Lot:
    piece = batch[0]
    return Lot(
        msg.A_PIECE(width=piece.width, height=piece.height, kind=piece.kind),
        piece.width + 2 * piece.gutter,
        piece.height + 2 * piece.gutter,
        len(batch),
        _family(piece),
        options.backs == "fold" and any(it.back is not None for it in batch),
    )


def _fewest_sheets(
    lots: list[Lot], area: Box, options: PrintOptions
) -> tuple[list[Sheet], _Mirror]:
    """A fold may run either way. Duplex printing has the one way that was asked for."""
    paper = options.paper
    if options.backs != "fold":
        return pack(lots, area, area), _Mirror(paper, upright=options.backs != "duplex-short")
    packings, failures = [], []
    for mirror in (_Mirror(paper, True), _Mirror(paper, False)):
        try:
            packings.append((pack(lots, area, mirror.near_half(area)), mirror))
        except DoesNotFitError as failure:
            failures.append(failure)
    if not packings:
        raise failures[0]
    return min(packings, key=lambda packing: len(packing[0]))


def _fronts(sheet: Sheet, waiting: list[Iterator[Piece]], area: Box) -> list[Placed]:
    fronts = []
    for block in sheet.blocks:
        for cell in block.boxes():
            piece = next(waiting[block.lot])
            fronts.append(Placed(piece, cell.grown(-piece.gutter), 90 * block.turned, piece.side))
    if sheet.family == 0:
        return fronts  # tiles keep their slots, however full the sheet is
    spare = area.right - max(front.box.right + front.piece.gutter for front in fronts)
    return [front._replace(box=front.box.moved(int(spare / 2), 0)) for front in fronts]


def _front_page(
    look: Look,
    footer: Footer,
    number: int,
    fronts: list[Placed],
    backs: list[Placed],
    folds: list[Line],
) -> Page:
    options, theme = look.options, look.theme
    to_cut = [] if [front.piece.kind for front in fronts] == ["rules"] else fronts
    shapes = _draw_backs(look, backs)
    shapes += (fitted_into(front.box, front.piece.front, front.turn) for front in fronts)
    if to_cut:
        shapes += cut_marks(tuple((it.box, it.piece.gutter) for it in to_cut), theme.marks)
    if folds:
        shapes.append(lines(folds, pen(theme.marks, 0.25, 3, 1.2, 0.01, 1.2)))
    shapes += footer.draw(number, _note(look, to_cut, bool(folds)))
    return Page(
        options.paper.width,
        options.paper.height,
        tuple(shapes),
        (*fronts, *backs),
        cut_lines([front.box for front in to_cut]),
        tuple(folds),
    )


def _note(look: Look, to_cut: list[Placed], folded: bool) -> str:
    say, backs = look.language.say, look.options.backs
    if backs in ("duplex", "duplex-short"):
        return say("flip_long" if backs == "duplex" else "flip_short")
    if folded:
        return say("fold")
    if any(it.piece.kind in BOARD_KINDS and it.piece.face != it.piece.kind for it in to_cut):
        return say("join")
    return say("mount") if to_cut else ""


def _back_page(look: Look, footer: Footer, number: int, backs: list[Placed]) -> Page:
    options = look.options
    paper = options.paper
    if not backs:
        return Page(paper.width, paper.height)
    backs = [back._replace(box=back.box.moved(*options.back_offset)) for back in backs]
    for x, y, width, height in (back.box for back in backs):
        if min(x, y, paper.width - x - width, paper.height - y - height) < 0:
            raise refusal(msg.BACKS_OFF_THE_PAPER())
    note = _note(look, [], folded=False)
    inked = [_ground(back) for back in backs]
    shapes = _draw_backs(look, backs)
    shapes += footer.draw(number, note, top=options.backs == "duplex-short", avoid=inked)
    return Page(paper.width, paper.height, tuple(shapes), tuple(backs))


def _ground(back: Placed) -> Box:
    return back.box.grown(max(DRIFT, back.piece.gutter))


def _draw_backs(look: Look, backs: list[Placed]) -> list[Shape]:
    """One ground under all of them, with no marks: a slip shows nothing of a neighbour."""
    ground = Paint(look.theme.back)
    return [
        *(rectangle(_ground(back), ground) for back in backs if look.theme.filled),
        *(fitted_into(back.box, back.piece.back or (), back.turn) for back in backs),
    ]
