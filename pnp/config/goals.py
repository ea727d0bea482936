"""Reads the `goals` key, and refuses a goal that nobody could score."""

from dataclasses import replace

from pnp.base import limits
from pnp.base.messages import Message, Wording, msg
from pnp.config.crops import name_of
from pnp.config.keys import GOAL_KEYS
from pnp.config.tables.spelling import Spelling, attempted
from pnp.model import Goal, TileSet
from pnp.model.goals import KINDS
from pnp.text.nodes import Node, ProblemLog

_A_GOAL = msg("a goal such as {{most: farmland, points: 10}}")
_TOO_MANY_GOALS = Wording("there are too many goals", "The limit is {limit}.")
_NOT_ONE_KIND = msg(
    "a goal needs either 'each' or 'most'",
    "Write {{most: farmland, points: 10}} or {{each: small_tiles, points: -1}}. "
    "The keys of one goal share one '- '.",
)
_A_CROP_IS_NO_COUNT = Wording(
    "'{kind}' names what is counted, and not a crop",
    "Write '{kind}: farmland' and 'crop: {letter}'.",
)
_NEEDS_A_BARN = Wording(
    "this goal counts '{counts}', but the set has no barn",
    "Remove the goal, or give tiles barn symbols for a crop that has a barn column.",
)
_NEEDS_ANIMALS = msg(
    "this goal counts animals, but the set has none", "Remove the goal, or write 'livestock: auto'."
)
_NEEDS_A_COLUMN = Wording(
    "this goal counts '{counts}' of {letter}, which has no barn column",
    "Name another crop, or take 'barn: false' away.",
)
_NEEDS_SMALL_TILES = Wording(
    "this goal counts small tiles that nobody gets", "Remove the goal, or add to 'small_tiles'."
)


def goals_of(node: Node, tile_set: TileSet, log: ProblemLog) -> tuple[Goal, ...]:
    """An empty value undoes a parent's."""
    items = node.listed(_A_GOAL)
    if len(items) > limits.GOALS:
        raise items[limits.GOALS].error(_TOO_MANY_GOALS(limit=limits.GOALS))
    is_sound = not log.errors  # or else the set may lack things only by mistake
    goals = [(item, log.attempt(_goal, item, tile_set, log)) for item in items]
    for item, goal in goals:
        if is_sound and goal and (fault := goal_fault(goal, tile_set)):
            log.add(item.problem(fault))
    return tuple(goal for _, goal in goals if goal)


def _goal(node: Node, tile_set: TileSet, log: ProblemLog) -> Goal | None:
    node.entries(_A_GOAL)
    errors = len(log.errors)
    keys = log.keys(node, GOAL_KEYS, required=["points"])
    if len(log.errors) > errors:
        return None
    if len(kinds := [it for it in KINDS if it in keys]) != 1:
        raise node.error(_NOT_ONE_KIND)
    spelling, counted = Spelling(tile_set.crops), keys[kinds[0]]
    meant = attempted(spelling.crop, counted.text())
    if meant is not None and not attempted(GOAL_KEYS[kinds[0]].parse, counted.text()):
        raise counted.error(_A_CROP_IS_NO_COUNT(kind=kinds[0], letter=tile_set.letters[meant]))
    counts, points = (keys[it].parse(GOAL_KEYS[it].parse) for it in (kinds[0], "points"))
    crop = keys["crop"].parse(spelling.crop) if "crop" in keys else None
    return Goal(
        kinds[0], counts, points, crop, name_of(keys["name"], log) if "name" in keys else ""
    )


def with_usable_goals(tile_set: TileSet) -> TileSet:
    usable = (it for it in tile_set.goals if not goal_fault(it, tile_set))
    return replace(tile_set, goals=tuple(usable))


def goal_fault(goal: Goal, tile_set: TileSet) -> Message | None:
    if goal.counts == "small_tiles":
        held = any(goal.crop in (None, tile[0].crop) for tile in tile_set.small_tiles)
        return None if held else _NEEDS_SMALL_TILES()
    if not tile_set.has_barn:
        return _NEEDS_A_BARN(counts=goal.counts)
    if goal.counts == "animals" and not tile_set.livestock:
        return _NEEDS_ANIMALS
    if goal.counts in ("animals", "barn_steps") and goal.crop not in (None, *tile_set.columns):
        return _NEEDS_A_COLUMN(counts=goal.counts, letter=tile_set.letters[goal.crop or 0])
    return None
