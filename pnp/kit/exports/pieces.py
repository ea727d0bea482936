"""For a print shop: a picture of each different face and back, with bleed, and a list of counts."""

import csv
import io
from collections import Counter
from collections.abc import Iterator

from pnp.base.errors import refusal
from pnp.base.messages import Message, Wording, msg
from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import CardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE
from pnp.kit.components import PAPER_KINDS
from pnp.kit.drawing import Box, Drawing, Group, Paint, number, polygon
from pnp.kit.exports.export import SHEET_OPTIONS, Export, Files, Printout, check_dpi
from pnp.kit.outlines import grown
from pnp.kit.sheets.pieces import Page, Piece, Placed, Side
from pnp.model.shapes import SHAPE_NAMES

_GIVE_TO_A_SHOP = Wording(
    "The folder 'pieces' is for a print shop or a Cricut. Its pictures have {dpi} dpi and "
    "{bleed:g} mm of bleed, and list.csv says how many of each to make."
)
_NO_READY_MADE_SIZE = msg(
    "Tiles of three or four squares need a custom cut, since a shop's ready-made sizes do not fit "
    "them. list.csv names the outline file for each."
)

_NOTHING_FOR_A_SHOP = msg(
    "none of this is a piece that a print shop would make", "Leave 'pieces' out of --format."
)

_USUAL_BLEED = 3
_RULES_MARGIN = 10
_COLUMNS = "file", "back", "kind", "face", "count", "width_mm", "height_mm", "outline"


def _bleed(printout: Printout) -> float:
    """A set's 0 is meant for its sheets."""
    bleed = printout.look.options.bleed
    return bleed if bleed or "bleed" in printout.flags else _USUAL_BLEED


def _write(printout: Printout) -> Files:
    from pnp.kit.exports.ready_made import cards, made_for, pngs, ready_made
    from pnp.kit.render.svg import write_outlines

    bleed, paper = _bleed(printout), printout.look.options.paper
    look = ready_made(printout.look, bleed)
    art, room = KitArt(look, printout.tile_set), Box(0, 0, paper.width, paper.height)
    pages: dict[str, Page] = {}
    backs: dict[tuple[float, Drawing], str] = {}
    outlines: dict[str, Page] = {}
    numbers: Counter[str] = Counter()
    rows: list[tuple[object, ...]] = [_COLUMNS]

    def add(stem: str, card: CardArt, side: Side) -> str:
        numbers[stem] += 1
        pages[name := f"{stem}-{numbers[stem]:02}.png"] = _page(look, stem, card, side)
        return name

    for component, count in Counter(made_for(printout.tile_set, printout.order)).items():
        kind = component.kind
        for part, card in cards(look, art, component, room.grown(-_RULES_MARGIN)).items():
            if kind == "rules":
                front = (Group(card.front, (paper.width - card.width) / 2, _RULES_MARGIN),)
                card = CardArt(paper.width, paper.height, front)
            if card.back is not None and (card.width, card.back) not in backs:
                backs[card.width, card.back] = add(f"{kind}-back", card, "back")
            back = "" if card.back is None else backs[card.width, card.back]
            name, size = add(kind, card, "front"), (number(card.width), number(card.height))
            outline = f"outline-{SHAPE_NAMES[card.shape]}.svg" if card.shape else ""
            outlines[outline] = pages[name]
            rows.append((name, back, kind, _as_text(part.face), count, *size, outline))

    largest = max(pages.values(), key=lambda it: it.width * it.height)
    what = msg(
        "pieces of up to {width:.0f} x {height:.0f} mm", width=largest.width, height=largest.height
    )
    check_dpi(what, largest.width, largest.height, printout.dpi)
    pictures = pngs(list(pages.values()), [printout.dpi] * len(pages))
    yield from zip((f"pieces/{name}" for name in pages), pictures, strict=True)
    yield from ((f"pieces/{name}", write_outlines(it)) for name, it in outlines.items() if name)
    yield "pieces/list.csv", _csv(rows if any(outlines) else [row[:-1] for row in rows])


def _page(look: Look, kind: str, card: CardArt, side: Side) -> Page:
    """Only a shaped tile is given as a piece to cut out. All else fills its page."""
    bleed, whole = look.options.bleed, Box(0, 0, card.width, card.height)
    drawing = card.front if side == "front" else look.turned_over(card)
    placed = Placed(Piece(kind, "", *card), whole.moved(bleed, bleed), 0, side)
    # A board's border runs out, and a theme that prints no ground still needs its paper.
    color = look.theme.border if look.theme.filled and side == "front" else WHITE
    ground = polygon(grown(placed.outline, bleed), Paint(WHITE if kind == "rules" else color))
    size, cut_out = whole.grown(bleed)[2:], (placed,) if card.shape else ()
    return Page(*size, (ground, Group(drawing, bleed, bleed)), cut_out=cut_out)


def _as_text(cell: str) -> str:
    """A spreadsheet would work out an animal that is named like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _csv(rows: list[tuple[object, ...]]) -> bytes:
    """Excel needs the byte order mark for anything but ASCII."""
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    text = stream.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _warnings(printout: Printout) -> Iterator[Message]:
    from pnp.kit.exports.ready_made import made_for

    if not made_for(printout.tile_set, printout.order):
        raise refusal(_NOTHING_FOR_A_SHOP)
    if {*PAPER_KINDS} & {*printout.order.kinds}:
        yield msg("the box and the title page are only on the sheets, not in the folder 'pieces'")


def _advice(printout: Printout) -> Iterator[Message]:
    yield _GIVE_TO_A_SHOP(bleed=_bleed(printout), dpi=printout.dpi)
    if any(it.piece.shape for page in printout.pages for it in page.placed):
        yield _NO_READY_MADE_SIZE


EXPORT = Export(
    r"pieces/([a-z]+(-back)?-\d+\.png|outline-[A-Z]4?\.svg|list\.csv)",
    _write,
    warnings=_warnings,
    advice=_advice,
    on_paper=False,
    ignores=SHEET_OPTIONS,
)
