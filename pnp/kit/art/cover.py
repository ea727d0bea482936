"""The cover: a picture made of the set's own pieces, and the words that go with it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.kit.art.forms import CardArt
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Cards
from pnp.kit.colors import BLACK, WHITE, mix
from pnp.kit.components import Component, Order, by_kind, components
from pnp.kit.drawing import Box, Drawing, Group, Paint, Shape, polygon, rounded
from pnp.kit.language import DOT, Language, for_stock, sentences
from pnp.model import TileSet

PICTURE = Box(0, 0, 150, 100)
# The middle of each tile, and its turn.
_TILES = (116, 17, -7), (112, 39, 5), (117, 61, -4)


def cover_picture(look: Look, tile_set: TileSet, art: Cards) -> Drawing:
    """The field, with a few tiles and counters beside it."""
    box = by_kind(components(tile_set, Order()))

    def lying(component: Component, x: float, y: float, room: Box, turn: float) -> Group:
        card = art.card(component)
        scale = min(room.width / card.width, room.height / card.height)
        shapes = _raised(look, card, 0.7 / scale)
        return Group((Group(shapes, -card.width / 2, -card.height / 2),), x, y, scale, turn)

    animals = list({it.animal[0]: it for it in box["livestock"]}.values())[:3]
    counters = [*animals, *box["farm"][:1], *dict.fromkeys(box["small"])][:4]
    tall = 22 if max(len(it.tile) for it in box["large"]) > 2 else 20
    return (
        rounded(PICTURE, 3, look.area(look.theme.track)),
        lying(box["field"][0], 45, 50, Box(0, 0, 74, 88), -3),
        *(
            lying(tile, x, y, Box(0, 0, 50, tall), turn)
            for tile, (x, y, turn) in zip(_varied(box["large"]), _TILES, strict=False)
        ),
        *(
            lying(it, 94 + 14.6 * at, 86 - at % 2 * 1.5, Box(0, 0, 13.5, 13.5), 6 - at % 2 * 11)
            for at, it in enumerate(counters)
        ),
    )


def _raised(look: Look, card: CardArt, depth: float) -> Drawing:
    """With the shadow of its edge."""
    shadow = mix(look.theme.track, BLACK, 0.45) if look.theme.filled else look.theme.marks
    edge = Group((polygon(card.outline, Paint(shadow)),), depth, depth)
    return edge, polygon(card.outline, Paint(WHITE, shadow, depth / 4)), Group(card.front)


def _varied(tiles: Sequence[Component]) -> Iterator[Component]:
    """Each shows as many new crops as it can."""
    shown: Counter[int] = Counter()
    for _ in _TILES:
        tile = min(
            dict.fromkeys(tiles),
            key=lambda it: sum(shown[x.crop] for x in it.tile) - len({x.crop for x in it.tile}) / 2,
        )
        shown.update(it.crop for it in tile.tile)
        yield tile


def facts(language: Language, tile_set: TileSet, minutes: Sequence[int]) -> str:
    """`2–5 players · 20–30 minutes`."""
    players = language.say("for_players", counts=language.numbers(tile_set.players))
    time = [language.say("cover_minutes", minutes=language.span(minutes))] if minutes else []
    return DOT.join([players, *time])


def needs(look: Look, has_box: bool) -> str:
    phrases = for_stock("needs", look.options), *["needs_box"] * has_box
    return sentences(map(look.language.say, phrases))


def cover(look: Look, tile_set: TileSet, art: Cards, minutes: Sequence[int], room: Box) -> Drawing:
    """The name above the picture, and the facts below it."""
    language, label = look.language, look.type.label
    scale = min(room.width / PICTURE.width, 0.68 * room.height / PICTURE.height)
    line = min((room.height - scale * PICTURE.height) / 8, room.width / 18)
    top = room.y + (room.height - scale * PICTURE.height - 8 * line) / 2
    left, below = (
        room.centre[0] - scale * PICTURE.width / 2,
        top + 5.5 * line + scale * PICTURE.height,
    )

    def row(y: float, lines: float) -> Box:
        return Box(room.x, y, room.width, lines * line)

    ink, name = look.dark_ink, language.name(tile_set.name)
    shapes: list[Shape] = [
        label(name, row(top, 3.6), 2.2 * line, look.theme.accent, bold=True),
        label(language.byline(tile_set.edition), row(top + 3.6 * line, 1.5), 0.8 * line, ink),
        Group(cover_picture(look, tile_set, art), left, top + 5.5 * line, scale),
        label(facts(language, tile_set, minutes), row(below + line / 2, 2), line, ink, bold=True),
    ]
    return tuple(shapes)
