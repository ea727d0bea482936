"""Gives each piece its place on a sheet, and each back its place behind its front."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pnp.base.messages import Wording
from pnp.kit.drawing import Box, Line
from pnp.kit.sheets.aligning import aligned
from pnp.kit.sheets.batches import batchings, family, loose_batches
from pnp.kit.sheets.footer import piece_area
from pnp.kit.sheets.packing import Lot, Sheet, pack
from pnp.kit.sheets.pieces import WHOLE_PAGES, Batch, DoesNotFitError, Piece, Placed
from pnp.model import Paper, PrintOptions

_A_PIECE = Wording("a piece of {width:g} x {height:g} mm ({kind})")
_A_TILE = Wording("the tile {tile} ({width:g} x {height:g} mm)")

_FOLD_GUTTER = 3  # on each side of the fold


class Filled(NamedTuple):
    """A sheet of paper."""

    fronts: list[Placed]  # labels too
    backs: list[Placed]
    outlines: list[Placed]  # what is marked for the knife: a sheet of labels is one
    folds: list[Line]

    @property
    def kind(self) -> str:
        return self.fronts[0].piece.kind

    @property
    def labels(self) -> list[Box]:
        return [it.box for it in self.outlines if it.side == "back"]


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


class _Packing(NamedTuple):
    batches: list[Batch]
    sheets: list[Sheet]
    mirror: _Mirror

    def gluing(self) -> tuple[int, int]:
        """A second sheet of labels is worth it if it saves a sheet to mount."""
        return len(self.sheets) + sum(it[0].is_label_sheet for it in self.batches), len(self.sheets)


def fill_sheets(pieces: Sequence[Piece], options: PrintOptions) -> list[Filled]:
    """The box and the rules are not mounted on board, so each has sheets of its own."""
    area, apart = piece_area(options), ("box", *WHOLE_PAGES)
    others = [it for it in pieces if it.kind not in apart]
    sheets: list[Filled] = []
    if others:
        best = _fewest_sheets(list(batchings(others, area, options)), area, options)
        lots = [_lot(it, options) for it in best.batches]
        sheets += _filled(best._replace(sheets=aligned(lots, best.sheets)), area)
    for kind in apart:
        if own := [it for it in pieces if it.kind == kind]:
            sheets += _filled(_fewest_sheets([loose_batches(own)], area, options), area)
    return sheets


def all_fit(pieces: Sequence[Piece], options: PrintOptions) -> bool:
    """Whether `fill_sheets` would find room, in a fraction of its time."""
    area, lots = piece_area(options), [_lot(it, options) for it in loose_batches(pieces)]
    return not all(_too_large(lots, area, mirror) for mirror in _mirrors(options))


def _lot(batch: Batch, options: PrintOptions) -> Lot:
    width, height, placed, parts = batch[0]
    has_backs = any(it.piece.back is not None for cell in batch for it in cell.placed)
    folded = has_backs and options.backs == "fold"
    return Lot(width, height, len(batch), family(placed[0].piece), folded, parts)


def _mirrors(options: PrintOptions) -> list[_Mirror]:
    """A fold may run either way. Duplex printing has the one way that was asked for."""
    ways = (True, False) if options.backs == "fold" else (options.backs != "duplex-short",)
    return [_Mirror(options.paper, upright) for upright in ways]


def _too_large(lots: Sequence[Lot], area: Box, mirror: _Mirror) -> list[int]:
    half = mirror.near_half(area)
    return [at for at, lot in enumerate(lots) if not lot.fits(half if lot.folded else area)]


def _fewest_sheets(ways: Sequence[list[Batch]], area: Box, options: PrintOptions) -> _Packing:
    packings = []
    for batches, mirror in product(ways, _mirrors(options)):
        lots = [_lot(it, options) for it in batches]
        if not _too_large(lots, area, mirror):
            packings.append(_Packing(batches, pack(lots, area, mirror.near_half(area)), mirror))
    if not packings:  # not even the last way, which has the smallest cells
        piece = batches[_too_large(lots, area, _mirrors(options)[0])[0]][0].placed[0].piece
        name = _A_TILE if piece.shape else _A_PIECE
        raise DoesNotFitError(
            name(kind=piece.kind, tile=piece.face, width=piece.width, height=piece.height)
        )
    return min(packings, key=_Packing.gluing)


def _filled(packing: _Packing, area: Box) -> Iterator[Filled]:
    batches, sheets, mirror = packing
    waiting = list(map(iter, batches))
    for sheet in sorted(sheets, key=lambda sheet: sheet.family):
        places = [(block, place) for block in sheet.blocks for place in block.boxes()]
        spare = area.right - max(place.right for _, place in places)
        shift = int(spare / 2) if sheet.family else 0  # tiles keep their slots on any sheet
        fronts, outlines = list[Placed](), list[Placed]()
        for block, place in places:
            cell, place = next(waiting[block.lot]), place.moved(shift, 0)
            placed = list(cell.placed_in(place, block.turned))
            whole = placed[0]._replace(box=place.grown(-placed[0].piece.gutter))
            fronts += placed
            outlines += [whole] if cell.is_label_sheet else placed
        backs = [mirror.back_of(it) for it in fronts if it.piece.back is not None]
        yield Filled(fronts, backs, outlines, [mirror.line(area)] if sheet.folded and backs else [])
