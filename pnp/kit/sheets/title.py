"""The title page: the cover, what the game is, and which pages to print for what."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pnp.kit.art.box import KitArt
from pnp.kit.art.cover import cover, needs
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Line, Shape, lines, pen
from pnp.kit.features import features_of
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.sheets.columns import whole_page
from pnp.kit.sheets.footer import piece_area
from pnp.kit.sheets.pages import flip_note
from pnp.kit.sheets.pieces import Piece
from pnp.kit.sheets.placing import Filled
from pnp.model import TileSet


def title_piece(
    look: Look, tile_set: TileSet, minutes: Sequence[int], sheets: Sequence[Filled], before: int
) -> Piece:
    """`sheets` follow it, and so many come `before` it."""
    look = look.without_bleed().about(features_of(tile_set))
    say, label, theme = look.language.say, look.type.label, look.theme
    width, height = whole_page(piece_area(look.options))
    room, size = Box(0, 0, width, height).grown(-3), min(3.6, height / 60)

    def band(start: float, end: float) -> Box:
        return Box(room.x, room.y + start * room.height, room.width, (end - start) * room.height)

    about = " ".join(tile_set.edition.about.splitlines()) or say("goal")
    shapes: list[Shape] = [
        *cover(look, tile_set, KitArt(look, tile_set), minutes, band(0, 0.66)),
        label(about, band(0.67, 0.78), size, theme.ink),
        label(
            say("print_title"), band(0.79, 0.815), 1.25 * size, theme.accent, bold=True, align=LEFT
        ),
        lines([Line(room.x, y := band(0, 0.818).bottom, room.right, y)], pen(theme.accent, 0.2)),
        label(say("rules_credit"), band(0.972, 1), 2.3, theme.muted, align=LEFT),
    ]
    steps = list(_steps(look, sheets, before + 1))
    step = min(0.03, 0.145 / len(steps))
    shapes += (
        label(
            it, band(0.823 + at * step, 0.823 + (at + 1) * step), 0.9 * size, theme.ink, align=LEFT
        )
        for at, it in enumerate(steps)
    )
    ids = (it.piece.id for sheet in sheets for it in sheet.fronts)
    return Piece("title", "title", width, height, tuple(shapes), id=max(ids, default=0) + 1)


def _steps(look: Look, sheets: Sequence[Filled], before: int) -> Iterator[str]:
    language, options = look.language, look.options
    sides = 1 + options.is_duplex
    flip = flip_note(look) if options.is_duplex else language.say("print_one_side")
    yield f"{language.say('print_paper', paper=options.paper.name)} {flip}"
    pages = defaultdict[str, list[int]](list)
    for at, sheet in enumerate(sheets, before):
        kind = sheet.kind if sheet.kind in ("box", "rules") else "pieces"
        pages[kind] += range(at * sides + 1, (at + 1) * sides + 1)
    for kind, numbers in pages.items():
        named = language.say("print_pages", count=len(numbers), pages=language.span(numbers))
        yield language.say("play_named", name=named, text=language.say(f"print_{kind}"))
    yield needs(look, "box" in pages)
