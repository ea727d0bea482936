"""What the box shows on each of its sides."""

from collections.abc import Sequence
from functools import partial

from pnp.kit.art.cards import PARCHMENT
from pnp.kit.art.cover import cover
from pnp.kit.art.crops import CropArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import BoxArt
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Cards, Overview
from pnp.kit.components import COUNTER_KINDS, TILE_KINDS, Order, components
from pnp.kit.drawing import Box, Drawing, Group, Paint, Shape, rectangle
from pnp.model import Face, TileSet

# Hills are glued to the field. There is always room for player aids.
_INSIDE = {*TILE_KINDS, *COUNTER_KINDS} - {"hill"}


def packaging(look: Look, tile_set: TileSet, art: Cards, minutes: Sequence[int]) -> BoxArt:
    look = look.without_bleed()
    contents = [art.card(it) for it in components(tile_set, Order({*_INSIDE, "aid"}))]

    def top(side: Box) -> Drawing:
        return *_ground(look, side), *cover(look, tile_set, art, minutes, side.grown(-4))

    return BoxArt(
        contents, top, partial(_bottom, look, tile_set, art), partial(_wall, look, tile_set)
    )


def _ground(look: Look, side: Box, color: str = PARCHMENT) -> list[Shape]:
    return [rectangle(side, Paint(color))] * look.theme.filled


def _bottom(look: Look, tile_set: TileSet, art: Cards, side: Box) -> Drawing:
    """What belongs in the box, and where the rest is kept."""
    say, label, room = look.language.say, look.type.label, side.grown(-5)
    contents, words = Overview(look, tile_set, art).contents(), min(room.height / 7, 12)
    scale = min(1.2, room.width / WIDTH, (room.height - 2 * words - 2) / contents.height)
    boards = Box(room.x, room.bottom - 2 * words, room.width, words)
    return (
        Group(contents.drawing, room.centre[0] - scale * WIDTH / 2, room.y, scale),
        label(say("box_boards"), boards, 3, look.dark_ink),
        label(say("rules_credit"), boards.moved(0, words), 2.2, look.theme.muted),
    )


def _wall(look: Look, tile_set: TileSet, side: Box, is_lid: bool) -> Drawing:
    """The lid has the name, for a shelf. The tray has a row of crops where it shows below that."""
    if is_lid:
        ink, title = look.ink_on(look.theme.accent), look.language.title(tile_set)
        name = look.type.label(title, side.grown(-3), 7, ink, bold=True)
        return *_ground(look, side, look.theme.accent), name
    crops, size = CropArt(look, tile_set), min(12, side.height - 4)
    count = int((side.width - 4) / (size + 1))
    left = side.centre[0] - count * (size + 1) / 2 + 0.5
    boxes = (Box(left + at * (size + 1), side.bottom - size - 2, size, size) for at in range(count))
    row = (crops.panel(Face(at % len(crops.crops), 0), it) for at, it in enumerate(boxes))
    return *_ground(look, side), *map(Group, row)
