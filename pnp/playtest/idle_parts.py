"""Things that are printed, but make no difference to the game."""

from collections.abc import Iterator, Sequence

from pnp.base.messages import Message, Wording, msg, series
from pnp.base.names import known_name
from pnp.model import TileSet
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import Ratio
from pnp.playtest.phrases import animal_words, share_words

_WORTHLESS = Wording(
    "Every {animals:and} is worth 0, so taking one gains nothing.",
    "Give the animals values above 0, or take them out of 'livestock'.",
)
_BURIED = Wording(
    "Nobody wants the {top}, so hardly anyone gets to the {animal} under it. The share of games in "
    "which someone takes an animal is {figures}.",
    "In 'livestock', write the best animal first.",
)
_ROW_UNUSED = Wording(
    "Hardly anyone reaches the farm on row {rows:or}. The share of players who do is {figures}.",
    "Lower that row in 'farm_rows', or take it out.",
)
_UNSCORED = Wording("Hardly anyone scores {goal}. The share of players who do is {figures}.")
_SAME_FOR_ALL = Wording(
    "Nearly always, {goal} gives everyone the same. The share of games in which it does not is "
    "{figures}."
)
_DROP_THE_GOAL = msg("Let that goal count something else, or take it out of 'goals'.")

_FEW_REACH, _FEW_SCORE = 1 / 10, 1 / 20


def worthless_kinds(tile_set: TileSet) -> list[str]:
    """An animal that a goal counts is worth something all the same."""
    if not tile_set.has_barn or any(goal.counts == "animals" for goal in tile_set.goals):
        return []
    return [it.kind for it in tile_set.livestock if not any(it.values)]


def worthless_animals(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    if kinds := worthless_kinds(tile_set):
        animals = list(map(animal_words, kinds))
        gist = msg("every {animals:and} is worth 0", animals=animals)
        message, key = _WORTHLESS(animals=animals), ("livestock", kinds[0])
        yield Finding("idle-part", "warning", tuple(counts), message, key=key, gist=gist)


def _is_rare(ratio: Ratio, line: float, surely: bool) -> bool:
    return ratio.games > 0 and (ratio.share().high if surely else ratio.value) < line


def buried_animals(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    """A penalty on top may be meant to scare players off, but not from a prize under it."""
    kinds = tile_set.livestock if tile_set.has_barn else ()
    prize = next((it for it in kinds if sum(it.values) > 0), None)
    if not prize or sum(kinds[0].values) >= 0:
        return
    taken = {
        count: Ratio.of_count(it["no_animal"].games - it["no_animal"].x, it["no_animal"].games)
        for count, it in tallies.items()
    }
    rare = {n: it for n, it in taken.items() if _is_rare(it, _FEW_REACH * margin, surely)}
    if rare:
        top, animal = animal_words(kinds[0].kind), animal_words(prize.kind)
        figures = for_each_count({count: share_words(it.share()) for count, it in rare.items()})
        message = _BURIED(top=top, animal=animal, figures=figures)
        gist = msg("hardly anyone gets to the {animal} under the {top}", animal=animal, top=top)
        key = "livestock", kinds[0].kind
        yield Finding("idle-part", "warning", tuple(rare), message, key=key, gist=gist)


def unused_farm_rows(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    farms = {}
    for count, tally in tallies.items() if tile_set.has_barn else ():
        later = range(1, len(tile_set.players[count].farm_rows))
        unused = (
            n for n in later if _is_rare(tally["farm_reached", n], _FEW_REACH * margin, surely)
        )
        if farm := next(unused, None):
            farms[count] = farm
    if farms:
        rows = sorted({tile_set.players[count].farm_rows[it] for count, it in farms.items()})
        shares = {n: share_words(tallies[n]["farm_reached", it].share()) for n, it in farms.items()}
        count = min(farms)
        yield Finding(
            "idle-part",
            "warning",
            tuple(farms),
            _ROW_UNUSED(rows=rows, figures=for_each_count(shares)),
            key=("players", count, "farm_rows", farms[count]),
            also=(("large_tiles",),),
            gist=msg("hardly anyone reaches the farm on row {rows:or}", rows=rows),
        )


def idle_goals(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    """A goal serves all player counts, so it is idle only if it is so at each that was played."""
    scored = {count: tally for count, tally in tallies.items() if tally.scored}
    parts: dict[int, Message] = {}
    # A penalty that everyone avoids has done its work.
    for place in (n for n, goal in enumerate(tile_set.goals) if scored and goal.points >= 0):
        for figure, wording in (("goal_scored", _UNSCORED), ("goal_matters", _SAME_FOR_ALL)):
            ratios = {count: tally[figure, place] for count, tally in scored.items()}
            if all(_is_rare(it, _FEW_SCORE * margin, surely) for it in ratios.values()):
                figures = for_each_count({n: share_words(it.share()) for n, it in ratios.items()})
                parts.setdefault(place, wording(goal=goal_words(tile_set, place), figures=figures))
    if parts:
        goals = [goal_words(tile_set, place) for place in parts]
        yield Finding(
            "idle-part",
            "warning",
            tuple(scored),
            series(parts.values(), "sentences").with_fix(_DROP_THE_GOAL),
            key=("goals", min(parts)),
            also=tuple(("goals", place) for place in parts),
            gist=msg("{goals:and} {count:makes|make} no difference", goals=goals, count=len(goals)),
        )


def goal_words(tile_set: TileSet, place: int) -> Message:
    goal = tile_set.goals[place]
    if goal.name:
        return msg("the goal '{name}'", name=known_name(goal.name))
    crop = "" if goal.crop is None else f", crop: {tile_set.letters[goal.crop]}"
    return msg("the goal '{name}'", name=f"{goal.kind}: {goal.counts}{crop}")
