"""Turns pieces into finished pages: fronts, backs, marks and footers."""

from collections.abc import Sequence

from pnp.base.errors import refusal
from pnp.base.messages import msg
from pnp.kit.art.forms import DRIFT
from pnp.kit.art.look import Look
from pnp.kit.components import BOARD_KINDS
from pnp.kit.drawing import Paint, Shape, fitted_into, lines, pen, polygon, rectangle
from pnp.kit.language import for_stock
from pnp.kit.outlines import Outline, bounds, grown
from pnp.kit.sheets.footer import Footer
from pnp.kit.sheets.marks import cut_marks
from pnp.kit.sheets.pieces import WHOLE_PAGES, Page, Placed
from pnp.kit.sheets.placing import Filled
from pnp.kit.sheets.registration import ARM, THICKNESS, registration, silhouette_inset
from pnp.model import TileSet


def make_pages(look: Look, tile_set: TileSet, sheets: Sequence[Filled]) -> list[Page]:
    is_duplex = look.options.is_duplex
    footer = Footer(look, tile_set, len(sheets) * (1 + is_duplex))
    has_shapes = any(it.piece.shape for sheet in sheets for it in sheet.fronts)
    pages: list[Page] = []
    for sheet in sheets:
        pages.append(_front_page(look, footer, len(pages) + 1, sheet, has_shapes))
        if is_duplex:
            pages.append(_back_page(look, footer, len(pages) + 1, sheet.backs))
    return pages


def _front_page(look: Look, footer: Footer, number: int, sheet: Filled, has_shapes: bool) -> Page:
    options, theme = look.options, look.theme
    backs = sheet.backs if sheet.folds else []
    shapes = _draw_backs(look, backs)
    shapes += (rectangle(it, Paint(theme.border)) for it in sheet.labels if theme.filled)
    shapes += (fitted_into(it.box, it.piece.front, it.turn) for it in sheet.fronts)
    size, placed = (options.paper.width, options.paper.height), (*sheet.fronts, *backs)
    if sheet.kind in WHOLE_PAGES:
        shapes += footer.draw(number, [flip_note(look)] if options.is_duplex else [])
        # The list of changes is no part of the kit.
        return Page(*size, tuple(shapes), () if sheet.kind == "changes" else placed)
    marks, clear, _ = registration(options)
    outlines = tuple((it.outline, it.piece.gutter) for it in sheet.outlines)
    shapes += cut_marks(outlines, theme.marks, not marks, has_shapes)
    if folds := (*sheet.folds, *(fold for it in sheet.fronts for fold in it.folds)):
        shapes.append(lines(folds, pen(theme.marks, 0.25, 3, 1.2, 0.01, 1.2)))
    shapes += (*marks, *footer.draw(number, _notes(look, sheet), clear=clear))
    cut_out = tuple(sheet.fronts)
    return Page(*size, tuple(shapes), placed, cut_out, folds, marks, len(sheet.labels))


def _notes(look: Look, sheet: Filled) -> list[str]:
    """In the order of the work."""
    say, options = look.language.say, look.options
    pieces = [it.piece for it in sheet.fronts if it.side == "front"]
    if options.marks == "silhouette":
        inset = f"{silhouette_inset(options):g}"
        return [say("marks_silhouette", inset=inset, length=ARM, thickness=THICKNESS)]
    if sheet.kind == "box":
        return [say("box_parts" if any("/" in it.face for it in pieces) else "box_fold")]
    if options.is_duplex:
        return [flip_note(look)]
    if options.marks == "lightburn":
        return [say("marks_lightburn")]
    is_split = any(it.kind in BOARD_KINDS and it.face != it.kind for it in pieces)
    steps = {
        "mount_labels": sheet.labels,
        "join": is_split,
        for_stock("fold", options): sheet.folds,
        for_stock("mount", options): pieces and not is_split and not sheet.folds,
        "mount_livestock": options.backs == "none" and any(it.kind == "livestock" for it in pieces),
        for_stock("making_corner", options): any(it.has_inner_corner for it in pieces),
    }
    return [say(key) for key, is_needed in steps.items() if is_needed]


def flip_note(look: Look) -> str:
    return look.language.say("flip_long" if look.options.backs == "duplex" else "flip_short")


def _back_page(look: Look, footer: Footer, number: int, backs: list[Placed]) -> Page:
    options = look.options
    paper = options.paper
    if not backs:
        return Page(paper.width, paper.height)
    backs = [back._replace(box=back.box.moved(*options.back_offset)) for back in backs]
    for x, y, width, height in (back.box for back in backs):
        if min(x, y, paper.width - x - width, paper.height - y - height) < 0:
            raise refusal(
                msg(
                    "back_offset moves the backs off the paper",
                    "Use a smaller back_offset (pnp calibrate measures it), or a wider margin.",
                )
            )
    inked = [bounds(_ground(back)) for back in backs]
    shapes = _draw_backs(look, backs)
    shapes += footer.draw(
        number, [flip_note(look)], top=options.backs == "duplex-short", avoid=inked
    )
    return Page(paper.width, paper.height, tuple(shapes), tuple(backs))


def _ground(back: Placed) -> Outline:
    return grown(back.outline, max(DRIFT, back.piece.gutter))


def _draw_backs(look: Look, backs: list[Placed]) -> list[Shape]:
    """One ground under all of them, with no marks: a slip shows nothing of a neighbour."""
    ground = Paint(look.theme.back)
    return [
        *(polygon(_ground(back), ground) for back in backs if look.theme.filled),
        *(fitted_into(back.box, back.piece.back or (), back.turn) for back in backs),
    ]
