"""The rules sheet: its sections, and the title and the credit on each of its pages."""

from functools import partial

from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Cards
from pnp.kit.art.rules import rules_blocks
from pnp.kit.art.sections import PAPER
from pnp.kit.drawing import Box, Drawing, Line, Paint, lines, pen, rounded
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.language import DOT
from pnp.model import TileSet

_TITLE, _CREDIT, _SCENERY = 17, 7, 20


def rules_leaflet(look: Look, crop_art: CropArt, tile_set: TileSet, art: Cards) -> LeafletArt:
    blocks = rules_blocks(PAPER, look, crop_art, tile_set, art)
    subtitle = look.language.say("rules_subtitle", counts=look.language.numbers(tile_set.players))
    framed = partial(frame, look, tile_set, subtitle)
    return LeafletArt(blocks, framed, is_short=not tile_set.columns)


def frame(look: Look, tile_set: TileSet, subtitle: str, inside: Box) -> tuple[Drawing, Box]:
    theme, language, label = look.theme, look.language, look.type.label
    ink, (x, y, width, _) = look.ink_on(theme.accent), inside
    subtitle = DOT.join(filter(None, (subtitle, language.byline(tile_set.edition))))
    credit = Box(x, inside.bottom - _CREDIT + 1, width, _CREDIT - 1)
    banner = Paint(theme.accent) if theme.filled else pen(theme.accent, 0.25)
    scenery = look.album.own_sign("field")
    name, room = language.name(tile_set.name), width - 8 - _SCENERY * bool(scenery)
    edge = (
        rounded(Box(x, y, width, _TITLE), 2.5, banner),
        label(name, Box(x + 4, y + 1.6, room, 9), 7.5, ink, bold=look.bold, align=LEFT),
        label(subtitle, Box(x + 4, y + 11, room, 4.4), 3.4, ink, align=LEFT),
        look.picture(
            scenery, inside.right - 3 - _SCENERY / 2, y + _TITLE / 2, _TITLE - 3, _SCENERY
        ),
        lines([Line(x, credit.y - 0.6, inside.right, credit.y - 0.6)], pen(theme.muted, 0.1)),
        label(language.say("rules_credit"), credit, 2.3, theme.muted, align=LEFT),
    )
    return edge, Box(x, y + _TITLE + 3, width, inside.height - _TITLE - 4 - _CREDIT)
