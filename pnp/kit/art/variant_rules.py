"""The sections of the rules that only a set with a variant has."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from pnp.kit.art.crops import CropArt
from pnp.kit.art.diagrams import on_terrain
from pnp.kit.art.goals import GoalArt, goal_sentence, goal_title
from pnp.kit.art.look import Look
from pnp.kit.art.overview import Overview
from pnp.kit.art.scoring_diagrams import bonus, wild, worths
from pnp.kit.art.sections import PAPER, Section, heading
from pnp.kit.art.teams import score_ladder, seats
from pnp.kit.features import targets_of, teams_of
from pnp.model import TileSet
from pnp.model.extras import Extra
from pnp.model.goals import Goal

_shown = partial(Section, runs_on=True)  # a diagram of the paragraph before it


def while_playing(look: Look, crop_art: CropArt, tile_set: TileSet) -> Iterable[Section]:
    has = look.language.has
    lacks_a_column = has.barn and len(tile_set.columns) < len(tile_set.crops)
    on_large_tiles = any(map(tile_set.wilds_on, tile_set.large_tiles))
    wild_has_dots = any(it.barns and tile_set.is_wild(it.crop) for it in chain(*tile_set.tiles))
    return (
        heading("crops_title", has.values or lacks_a_column),
        Section("worth", has.values),
        _shown(lambda: worths(look, crop_art), has.values),
        Section("no_column", lacks_a_column),
        heading("terrain_title", tile_set.field.has_terrain or has.bare),
        Section("hills", has.hills),
        Section("water", has.water),
        _shown(lambda: on_terrain(look, crop_art), has.hills or has.water),
        Section("bonuses", has.bonuses),
        _shown(lambda: bonus(look, crop_art, tile_set.field.bonuses[0][1]), has.bonuses),
        Section("bare", has.bare),
        heading("wilds_title", has.wilds),
        Section("wilds", has.wilds),
        Section("wilds_score", has.wilds),
        Section("wilds_barn", has.wilds and wild_has_dots and has.barn, runs_on=True),
        _shown(lambda: wild(look, crop_art, on_large_tiles), has.wilds),
    )


def at_the_end(look: Look, crop_art: CropArt, tile_set: TileSet) -> Iterable[Section]:
    language, has = look.language, look.language.has

    def listed(goal: Goal) -> str:
        title, text = (it(language, tile_set, goal) for it in (goal_title, goal_sentence))
        return language.say("play_named", name=title, text=text)

    teams, targets = teams_of(tile_set), targets_of(tile_set)
    together = [it for it in targets if it > 1]
    has_most = any(it.kind == "most" for it in tile_set.goals)
    return (
        heading("goals_title", has.goals),
        Section("goals", has.goals),
        Section("goals_most", has_most, runs_on=True),
        *(Section(partial(listed, it)) for it in tile_set.goals),
        _shown(GoalArt(look, crop_art, tile_set).example, has.goals),
        heading("teams_title", teams),
        Section("teams", teams, players=teams),
        Section("teams_win", teams),
        _shown(lambda: seats(look, tile_set), teams),
        heading("target_title", targets),
        Section("together", together, players=together),
        Section("alone", 1 in targets, players=[1]),
        Section("ladder", targets),
        _shown(lambda: score_ladder(look, tile_set), targets),
    )


def extras(look: Look, tile_set: TileSet, overview: Overview) -> Iterable[Section]:
    """A screen has no such pieces."""
    say = look.language.say

    def listed(extra: Extra) -> str:
        name = say("extra_copies", count=extra.count, name=extra.name)
        return say("play_named", name=name, text=extra.text) if extra.text else name

    return (
        heading("extras_title", tile_set.extras, PAPER),
        Section("extras", tile_set.extras, PAPER),
        Section(overview.extras, tile_set.extras, PAPER, runs_on=True),
        *(Section(partial(listed, it), on=PAPER) for it in tile_set.extras),
    )
