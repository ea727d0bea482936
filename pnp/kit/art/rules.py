"""The rules of a set, as one list of sections for both the rules sheet and the page."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from pnp.kit.art import diagrams
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import Block, CardArt, Diagram, Heading
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Cards, Overview
from pnp.kit.art.scoring_diagrams import beside_a_rival, halves, income, one_area
from pnp.kit.art.seating_table import seating_table
from pnp.kit.art.sections import PAPER, SCREEN, Medium, Section, heading, step
from pnp.kit.art.shape_diagrams import example_shape, one_shim, turning
from pnp.kit.art.unusual_rules import UnusualRules
from pnp.kit.art.variant_rules import at_the_end, extras, while_playing
from pnp.kit.components import Component
from pnp.kit.features import features_of, has_holes, teams_of
from pnp.kit.language import Language, for_stock, sentences
from pnp.model import TileSet, shape_of, tile_name
from pnp.model.shapes import has_inner_corner


def rules_blocks(
    medium: Medium,
    look: Look,
    crop_art: CropArt,
    tile_set: TileSet,
    art: Cards,
    knows_reserve: bool = True,
) -> list[Block]:
    """A game record does not tell how large its reserve was."""
    look = look.about(features_of(tile_set))
    unusual, values = UnusualRules(look.language, tile_set), _values(look.language, tile_set)
    house_rules = [*unusual.added(), *tile_set.rules.notes.splitlines()]
    overview = Overview(look, tile_set, art)
    sections = (
        *_preparing(look, crop_art, tile_set, overview),
        *_playing(look, crop_art, tile_set, art, knows_reserve),
        *while_playing(look, crop_art, tile_set),
        *_ending(look, tile_set),
        *at_the_end(look, crop_art, tile_set),
        *extras(look, tile_set, overview),
        heading("house_notes", house_rules),
    )
    blocks: list[Block] = []
    steps = count(1)
    for section in sections:
        if not (section.when and medium in section.on):
            continue
        if callable(section.content):
            block = section.content()
            blocks.append(
                block._replace(runs_on=section.runs_on) if isinstance(block, Diagram) else block
            )
            continue
        usual = (medium is SCREEN and section.on_screen) or section.content
        text = unusual.say(section.content, usual, **values)
        if section.step:
            text = text.replace(str(section.step), str(next(steps)), 1)
        if section.players and len(section.players) < len(tile_set.players):
            text = look.language.for_players(section.players, text)
        if section.runs_on:
            text = sentences([str(blocks.pop()), text])
        blocks.append(Heading(text, section.step == 1) if section.is_heading else text)
    return [*blocks, *house_rules]


def _preparing(
    look: Look, crop_art: CropArt, tile_set: TileSet, overview: Overview
) -> Iterable[Section]:
    has, options = look.language.has, look.options
    has_gaps = has_holes(tile_set.field)
    has_head_start = any(seating.head_start for seating in tile_set.players.values())
    has_inner_corners = any(has_inner_corner(shape_of(it)) for it in tile_set.tiles)
    has_table = has.barn or has.removal or has_head_start or has.partners or has.target
    scenery = look.album.sign("field")
    mounted = look.homemade and options.backs == "none"
    labels = "making_label_sheet" if options.marks == "none" else "making_livestock"
    folding, corner = (for_stock(it, options) for it in ("making_fold", "making_corner"))
    return (
        *(Section(partial(str, it), on=PAPER) for it in tile_set.edition.about.splitlines()),
        Section("goal"),
        Section(lambda: diagrams.crop_key(look, crop_art, has_gaps), on=PAPER),
        Section("gap_tree" if scenery and scenery.name == "tree" else "gap", has_gaps, PAPER),
        heading("parts_title", on=PAPER),
        Section(overview.contents, on=PAPER),
        Section(overview.boards_in_words, on=PAPER),
        Section("parts_bags", has.shapes and look.homemade, PAPER, runs_on=True),
        heading("making_title", look.homemade, PAPER),
        Section(for_stock("making", options), mounted, PAPER),
        Section(labels, mounted and has.livestock, PAPER, runs_on=True),
        Section("making_duplex", look.homemade and options.is_duplex, PAPER),
        Section(folding, look.homemade and options.backs == "fold", PAPER),
        Section("making_hills", look.homemade and has.hills, PAPER),
        Section(corner, look.homemade and has_inner_corners, PAPER),
        heading("setup_title", on=PAPER),
        Section(overview.set_up, on=PAPER),
        Section("setup_hills", has.hills and not look.homemade, PAPER),
        Section("setup_players", on=PAPER),
        Section("setup_pile" if has.removal else "setup_whole_pile", not has.shapes, PAPER),
        Section("setup_bag", has.shapes, PAPER),
        Section(lambda: seating_table(look, tile_set), has_table, PAPER),
        Section("house_market_setup", has.market, PAPER),
        Section("setup_livestock", has.livestock, PAPER),
        Section("setup_goals", has.goals, PAPER),
        Section("setup_teams", has.teams, PAPER, players=teams_of(tile_set)),
        Section("setup_teams_vary", len({*teams_of(tile_set).values()}) > 1, PAPER, runs_on=True),
        Section("setup_start", has.company, PAPER),
        Section("house_head_start", has_head_start, on_screen="play_rule_head_start"),
    )


def _playing(
    look: Look, crop_art: CropArt, tile_set: TileSet, art: Cards, knows_reserve: bool
) -> Iterable[Section]:
    language, has, rules = look.language, look.language.has, tile_set.rules
    excludes = has.barn and has.rivals and rules.farm_scoring == "exclude"

    def farm(seat: int) -> CardArt:
        return art.card(Component("farm", f"player {seat + 1}", seat=seat))

    return (
        step(1, "place_title"),
        Section("place_level"),
        Section("place_turn", has.shapes, runs_on=True),
        Section(lambda: turning(look, crop_art, tile_set), has.shapes),
        Section("place_shim", has.small),
        Section(lambda: diagrams.placings(look, crop_art)),
        Section("place_one_shim", has.small and has.shapes),
        Section(lambda: one_shim(look, tile_set), has.small and has.shapes),
        Section("place_farms"),
        Section("heights", look.options.is_thin, PAPER),
        step(2, "score_title"),
        Section("score_points"),
        Section("score_each_square", has.shapes, runs_on=True),
        Section("score_barn", has.barn),
        Section("score_livestock", has.livestock, runs_on=True),
        Section(lambda: halves(look, crop_art), not has.shapes),
        Section(lambda: one_area(look, crop_art, example_shape(tile_set)), has.shapes),
        Section("score_exclude", excludes),
        Section("score_none", has.barn and rules.farm_scoring == "none"),
        Section(lambda: beside_a_rival(look, crop_art, farm(1)), excludes and has.small, PAPER),
        Section("laps", on=PAPER),
        Section(
            "laps_back", look.options.backs != "none" and not has.high_scores, PAPER, runs_on=True
        ),
        Section("laps_second", has.high_scores, PAPER, runs_on=True),
        Section("laps_beyond", has.values or has.target, PAPER, runs_on=True),
        # What a kit prints on its boards and pieces, a screen tells in words.
        Section(lambda: sentences(_livestock_rows(language, tile_set)), has.livestock, SCREEN),
        Section(lambda: sentences(_animals(language, tile_set)), has.livestock, SCREEN),
        step(3, "build_title", has.barn),
        Section("build", has.barn),
        Section("collect", has.barn),
        Section(lambda: income(look, crop_art, farm(0)), has.barn, PAPER),
        Section(lambda: sentences(_farm_rows(language, tile_set)), has.barn, SCREEN),
        step(4, "draw_title"),
        Section("draw", on_screen="play_rule_draw"),
        Section("draw_bag", has.shapes, PAPER, runs_on=True),
        Section("play_rule_reserve", knows_reserve, SCREEN),
        Section("house_market_draw", has.market),
    )


def _ending(look: Look, tile_set: TileSet) -> Iterable[Section]:
    has, scores_a_stall = look.language.has, tile_set.rules.stall == "score"
    alone = {1} & {*tile_set.players}
    animals_cost = has.livestock and any(min(it.values) < 0 for it in tile_set.livestock)
    return (
        heading("end_title"),
        Section("house_end_rule" if scores_a_stall else "end_rule", has.company),
        Section("house_end_alone" if scores_a_stall else "end_alone", alone, players=alone),
        Section("animals_cost", animals_cost),
        Section("below_zero", animals_cost or any(it.points < 0 for it in tile_set.goals), PAPER),
    )


def _values(language: Language, tile_set: TileSet) -> dict[str, object]:
    """For the placeholders of any section. The keys under `rules` can be used too."""
    small = Counter(
        tile_name(it, tile_set.letters).removesuffix("0") for it in tile_set.small_tiles
    )
    counted = (f"{copies}×{name}" if copies > 1 else name for name, copies in small.items())
    return {
        "large": len(tile_set.large_tiles),
        "small": language.series(counted) or "–",
        "animals": language.series(language.animal(it.kind) for it in tile_set.livestock),
        "wild": tile_set.wild and tile_set.wild.letter,
        "count": tile_set.rules.reserve,
        "crops": language.series(language.crop(it) for it in tile_set.crops if not it.barn),
    }


def _farm_rows(language: Language, tile_set: TileSet) -> Iterator[str]:
    for players, seating in tile_set.players.items():
        rows = language.series(seating.farm_rows) or "–"
        yield language.say("play_rule_farm_rows", players=players, rows=rows)


def _livestock_rows(language: Language, tile_set: TileSet) -> Iterator[str]:
    for players, seating in tile_set.players.items():
        yield language.say("play_rule_livestock_row", players=players, row=seating.livestock_row)


def _animals(language: Language, tile_set: TileSet) -> Iterator[str]:
    for it in tile_set.livestock:
        values = language.numbers({*it.values})
        yield language.say("play_rule_animal", animal=language.animal(it.kind), values=values)
