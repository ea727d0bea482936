"""What the rules sheet says, filled in from the set."""

from collections import Counter
from functools import partial

from pnp.kit.art import diagrams
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import Block, Heading, LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Cards, Overview
from pnp.kit.components import BOARD_KINDS, Component
from pnp.kit.drawing import Box, Drawing, Line, Paint, lines, pen, rounded
from pnp.kit.fonts.typesetter import LEFT
from pnp.model import TileSet, tile_name

_TITLE, _CREDIT, _SCENERY = 17, 7, 20


def rules_leaflet(look: Look, crop_art: CropArt, tile_set: TileSet, art: Cards) -> LeafletArt:
    return LeafletArt(_blocks(look, crop_art, tile_set, art), partial(_frame, look, tile_set))


def _frame(look: Look, tile_set: TileSet, inside: Box) -> tuple[Drawing, Box]:
    theme, language, label = look.theme, look.language, look.type.label
    ink, (x, y, width, _) = look.ink_on(theme.accent), inside
    subtitle = language.say("rules_subtitle", counts=language.numbers(tile_set.players))
    credit = Box(x, inside.bottom - _CREDIT + 1, width, _CREDIT - 1)
    banner = Paint(theme.accent) if theme.filled else pen(theme.accent, 0.25)
    scenery = look.album.own_sign("field")
    name, room = language.name(tile_set.name), width - 8 - _SCENERY * bool(scenery)
    frame = (
        rounded(Box(x, y, width, _TITLE), 2.5, banner),
        label(name, Box(x + 4, y + 1.6, room, 9), 7.5, ink, bold=look.bold, align=LEFT),
        label(subtitle, Box(x + 4, y + 11, room, 4.4), 3.4, ink, align=LEFT),
        look.picture(
            scenery, inside.right - 3 - _SCENERY / 2, y + _TITLE / 2, _TITLE - 3, _SCENERY
        ),
        lines([Line(x, credit.y - 0.6, inside.right, credit.y - 0.6)], pen(theme.muted, 0.1)),
        label(language.say("rules_credit"), credit, 2.3, theme.muted, align=LEFT),
    )
    return frame, Box(x, y + _TITLE + 3, width, inside.height - _TITLE - 4 - _CREDIT)


def _blocks(look: Look, crop_art: CropArt, tile_set: TileSet, art: Cards) -> list[Block]:
    say, overview = look.language.say, Overview(look, tile_set, art)
    has_gaps = any(None in row for row in tile_set.field.rows)
    scenery = look.album.sign("field")
    boards = (art.board(it).title for it in BOARD_KINDS if it != "market" or tile_set.rules.market)
    farm, rivals = (art.card(Component("farm", f"player {it + 1}", seat=it)) for it in (0, 1))
    counts_less = tile_set.rules.farm_scoring == "exclude"
    making: list[Block] = (
        [Heading(say("making_title")), _making(look, tile_set)] if look.homemade else []
    )
    return [
        say("goal"),
        diagrams.crop_key(look, crop_art, has_gaps),
        *([say("gap_tree" if scenery and scenery.name == "tree" else "gap")] if has_gaps else []),
        Heading(say("parts_title")),
        overview.contents(),
        say("parts", boards=look.language.series(boards)),
        *making,
        Heading(say("setup_title")),
        overview.set_up(),
        *_set_up(look, tile_set),
        *_placing_and_scoring(look, crop_art, tile_set),
        *([diagrams.beside_a_rival(look, crop_art, rivals)] if counts_less else []),
        _joined(look, "laps", "laps_back", look.options.backs != "none"),
        *_building(look),
        diagrams.income(look, crop_art, farm),
        *_rest_of_the_game(look, tile_set, say("draw")),
    ]


def _making(look: Look, tile_set: TileSet) -> str:
    options = look.options
    if options.backs != "none":
        return look.language.say("making_duplex" if options.is_duplex else "making_fold")
    labels = "making_label_sheet" if options.marks == "none" else "making_livestock"
    return _joined(look, "making", labels, bool(tile_set.livestock))


def _set_up(look: Look, tile_set: TileSet) -> list[Block]:
    language, say, rules = look.language, look.language.say, tile_set.rules
    animals = language.series(language.animal(it.kind) for it in tile_set.livestock)
    pile = (
        "setup_pile" if any(it.remove for it in tile_set.players.values()) else "setup_whole_pile"
    )
    return [
        say("setup_players", small=_small_tiles(look, tile_set)),
        say(pile, large=len(tile_set.large_tiles), reserve=rules.reserve, hand=rules.hand),
        diagrams.seating_table(look, tile_set),
        *([say("house_market_setup", market=rules.market)] if rules.market else []),
        *([say("setup_livestock", animals=animals)] if tile_set.livestock else []),
        say("setup_start"),
        *([say("house_head_start")] if _has_head_start(tile_set) else []),
    ]


def rules_on_screen(
    look: Look, crop_art: CropArt, tile_set: TileSet, knows_reserve: bool
) -> list[Block]:
    """Without what only a table needs: glue, set-up and the score track.

    The rows and values that a kit prints on its boards and pieces are told in words.
    """
    language, say, seatings = look.language, look.language.say, tile_set.players.items()
    farm_rows = [
        say("play_rule_farm_rows", players=players, rows=language.series(it.farm_rows) or "–")
        for players, it in seatings
    ]
    livestock_rows = [
        say("play_rule_livestock_row", players=players, row=it.livestock_row)
        for players, it in seatings
    ]
    animals = [
        say(
            "play_rule_animal",
            animal=language.animal(it.kind),
            values=language.numbers({*it.values}),
        )
        for it in tile_set.livestock
    ]
    draw = [say("play_rule_draw")]
    if knows_reserve:
        draw.append(say("play_rule_reserve", count=tile_set.rules.reserve))
    return [
        say("goal"),
        *([say("play_rule_head_start")] if _has_head_start(tile_set) else []),
        *_placing_and_scoring(look, crop_art, tile_set),
        _sentences(livestock_rows),
        *([_sentences(animals)] if animals else []),
        *_building(look),
        _sentences(farm_rows),
        *_rest_of_the_game(look, tile_set, *draw),
    ]


def _placing_and_scoring(look: Look, crop_art: CropArt, tile_set: TileSet) -> list[Block]:
    say = look.language.say
    return [
        Heading(say("place_title"), opens_a_page=True),
        say("place_level"),
        say("place_shim"),
        diagrams.placings(look, crop_art),
        say("place_farms"),
        Heading(say("score_title")),
        say("score_points"),
        _joined(look, "score_barn", "score_livestock", bool(tile_set.livestock)),
        diagrams.scoring(look, crop_art),
        say(f"score_{tile_set.rules.farm_scoring}"),
    ]


def _building(look: Look) -> list[Block]:
    say = look.language.say
    return [Heading(say("build_title")), say("build"), say("collect")]


def _rest_of_the_game(look: Look, tile_set: TileSet, *draw: str) -> list[Block]:
    say, rules = look.language.say, tile_set.rules
    return [
        Heading(say("draw_title")),
        *draw,
        *([say("house_market_draw")] if rules.market else []),
        Heading(say("end_title")),
        say("house_end_rule" if rules.stall == "score" else "end_rule"),
        *([Heading(say("house_notes"))] if rules.notes else []),
        *rules.notes.splitlines(),
    ]


def _has_head_start(tile_set: TileSet) -> bool:
    return any(seating.head_start for seating in tile_set.players.values())


def _joined(look: Look, key: str, more: str, wanted: bool) -> str:
    first, second = look.language.say(key), look.language.say(more)
    return _sentences([first, second]) if wanted else first


def _sentences(parts: list[str]) -> str:
    """Chinese has no space after its full stop."""
    return "".join(it + " " * (it[-1:] != "。") for it in parts[:-1]) + parts[-1]


def _small_tiles(look: Look, tile_set: TileSet) -> str:
    names = Counter(
        tile_name(it, tile_set.letters).removesuffix("0") for it in tile_set.small_tiles
    )
    counted = (f"{count}×{name}" if count > 1 else name for name, count in names.items())
    return look.language.series(counted) or "–"
