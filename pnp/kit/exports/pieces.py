"""For a print shop: a picture of each different face and back, with bleed, and a list of counts."""

import csv
import io
from collections import Counter

from pnp.base.messages import Message, Wording, msg
from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import CardArt
from pnp.kit.components import components
from pnp.kit.drawing import Box, Drawing, Group, Paint, number, rectangle
from pnp.kit.exports.export import SHEET_OPTIONS, Export, Files, Printout, check_dpi
from pnp.kit.sheets.pieces import Page

_GIVE_TO_A_SHOP = Wording(
    "The folder 'pieces' is for a print shop or a Cricut. Its pictures have {dpi} dpi and "
    "{bleed:g} mm of bleed, and list.csv says how many of each to make."
)

_USUAL_BLEED = 3
_RULES_MARGIN = 10
_COLUMNS = "file", "back", "kind", "face", "count", "width_mm", "height_mm"


def _bleed(printout: Printout) -> float:
    """A set's 0 is meant for its sheets."""
    bleed = printout.look.options.bleed
    return bleed if bleed or "bleed" in printout.flags else _USUAL_BLEED


def _write(printout: Printout) -> Files:
    from pnp.kit.exports.ready_made import cards, pngs, ready_made

    bleed, paper = _bleed(printout), printout.look.options.paper
    look = ready_made(printout.look, bleed)
    art, room = KitArt(look, printout.tile_set), Box(0, 0, paper.width, paper.height)
    pages: dict[str, Page] = {}
    backs: dict[tuple[float, Drawing], str] = {}
    numbers: Counter[str] = Counter()
    rows: list[tuple[object, ...]] = [_COLUMNS]

    def add(stem: str, card: CardArt, drawing: Drawing) -> str:
        numbers[stem] += 1
        name, width, height = f"{stem}-{numbers[stem]:02}.png", card.width, card.height
        pages[name] = Page(width + 2 * bleed, height + 2 * bleed, (Group(drawing, bleed, bleed),))
        return name

    for component, count in Counter(components(printout.tile_set, printout.order)).items():
        kind = component.kind
        for part, card in cards(look, art, component, room.grown(-_RULES_MARGIN)).items():
            front = card.front
            if kind == "rules":
                front = (Group(front, (paper.width - card.width) / 2, _RULES_MARGIN),)
                card = CardArt(paper.width, paper.height, front)
            elif look.theme.filled:  # a board's border runs out
                whole = Box(0, 0, card.width, card.height).grown(bleed)
                front = rectangle(whole, Paint(look.theme.border)), Group(front)
            if card.back is not None and (card.width, card.back) not in backs:
                backs[card.width, card.back] = add(f"{kind}-back", card, look.turned_over(card))
            back = "" if card.back is None else backs[card.width, card.back]
            size = number(card.width), number(card.height)
            rows.append((add(kind, card, front), back, kind, _as_text(part.face), count, *size))

    largest = max(pages.values(), key=lambda it: it.width * it.height)
    what = msg(
        "pieces of up to {width:.0f} x {height:.0f} mm", width=largest.width, height=largest.height
    )
    check_dpi(what, largest.width, largest.height, printout.dpi)
    pictures = pngs(list(pages.values()), [printout.dpi] * len(pages))
    yield from zip((f"pieces/{name}" for name in pages), pictures, strict=True)
    yield "pieces/list.csv", _csv(rows)


def _as_text(cell: str) -> str:
    """A spreadsheet would work out an animal that is named like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _csv(rows: list[tuple[object, ...]]) -> bytes:
    """Excel needs the byte order mark for anything but ASCII."""
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    text = stream.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _advice(printout: Printout) -> list[Message]:
    return [_GIVE_TO_A_SHOP(bleed=_bleed(printout), dpi=printout.dpi)]


EXPORT = Export(
    r"pieces/([a-z]+(-back)?-\d+\.png|list\.csv)",
    _write,
    advice=_advice,
    on_paper=False,
    ignores=SHEET_OPTIONS,
)
