"""A player's card with the steps of a turn, and with all that scores in this set."""

from collections.abc import Iterator, Sequence

from pnp.kit.art.cards import TITLE, titled_card
from pnp.kit.art.counters import CounterArt
from pnp.kit.art.forms import CARD, CardArt
from pnp.kit.art.look import Look
from pnp.kit.art.unusual_rules import UnusualRules
from pnp.kit.drawing import Box, Group, Shape
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.language import Language, numeral, sentences
from pnp.model import TileSet

_BODY = Box(5, 18, CARD.width - 10, 66)
_SIZES = tuple(size / 10 for size in range(34, 17, -1))
_LEADING, _HEADING = 1.25, 1.75  # in type sizes


def player_aid(look: Look, tile_set: TileSet, seat: int) -> CardArt:
    parts = list(_parts(look.language, tile_set))
    for size in _SIZES:
        rows = [len(look.type.wrap(text, _BODY.width / size)) for _, text in parts]
        if (needed := size * (_LEADING * sum(rows) + _HEADING * len(parts))) <= _BODY.height:
            break
    share = size * min(1, _BODY.height / needed)  # in the worst case, `label` shortens a text
    shapes: list[Shape] = []
    room = _BODY
    for (title, text), count in zip(parts, rows, strict=True):
        head = room._replace(height=_HEADING * share)
        body = room._replace(y=head.bottom, height=_LEADING * share * count)
        shapes += (
            look.type.label(title, head, 1.1 * size, look.theme.accent, bold=True, align=LEFT),
            look.type.label(text, body, size, look.dark_ink, align=LEFT),
        )
        room = room._replace(y=body.bottom)
    ground = titled_card(look, look.language.say("aid_title"), look.theme.accent)
    disc = Group(CounterArt(look).disc(seat, 0), TITLE.x + 4.3, TITLE.centre[1], 0.9)
    return CardArt(CARD.width, CARD.height, (*ground, disc, *shapes))


def _parts(language: Language, tile_set: TileSet) -> Iterator[tuple[str, str]]:
    """Each title with its text."""
    has, rules = language.has, tile_set.rules
    dear = (f"{it.letter} ×{it.points}" for it in tile_set.crops if it.points > 1)
    animals = (
        f"{language.animal(it.kind)} {language.span(it.values)}" for it in tile_set.livestock
    )
    targets = (
        language.for_players([count], numeral(it.target))
        for count, it in tile_set.players.items()
        if it.target is not None
    )
    values = {
        "values": language.series(dear),
        "animals": language.series(animals),
        "targets": language.series(targets),
        "wild": tile_set.wild and tile_set.wild.letter,
    }

    def said(phrases: Sequence[tuple[str, object]]) -> list[str]:
        return [language.say(f"aid_{key}", **values) for key, when in phrases if when]

    steps = {
        "place": said([("place", True), ("heights", tile_set.print.is_thin)]),
        "score": said(
            [
                ("score", True),
                ("values", has.values),
                ("wild", has.wilds),
                ("bonus", has.bonuses),
                ("exclude", has.barn and has.rivals and rules.farm_scoring == "exclude"),
                ("none", has.barn and rules.farm_scoring == "none"),
            ]
        ),
        "build": said([("build", has.barn)]),
        "draw": said([("draw", True)]),
    }
    for number, key in enumerate(filter(steps.get, steps), 1):
        yield language.say(f"aid_{key}_title", step=number), sentences(steps[key])
    ending = [("end", True), ("animals", has.livestock), ("goals", has.goals), ("win", has.rivals)]
    more = [("target", has.target), ("notes", rules.notes or has.extras)]
    house_rules = UnusualRules(language, tile_set).added()
    yield language.say("end_title"), sentences([*said([*ending, *more]), *house_rules])
