"""Plays two sets from the same seeds, and tells real differences from noise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from pnp.base.errors import UnplayableError, problem_of, refusal
from pnp.base.messages import msg
from pnp.design.changes import Change, changes
from pnp.kernel.mailbox import set_numbers
from pnp.model import TileSet
from pnp.playtest import figures
from pnp.playtest.arithmetic import can_be_dealt, player_counts, too_few_tiles
from pnp.playtest.brief_verdict import verdict_on
from pnp.playtest.figures import Figure
from pnp.playtest.intervals import FEWEST_GAMES, Estimate
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner
from pnp.playtest.simulation import known_bots
from pnp.playtest.tally import PairedTally, tally_pair
from pnp.playtest.verdict import Verdict

_PARTS = 20
# A team's win, sum or lead cannot be set against a single player's.
_OF_THE_SIDES = (
    "seat_wins",
    "bot_wins",
    "winning_score",
    "margin",
    "ties",
    "lead_changes",
    "comebacks",
    "luck",
    "skill",
    "decided",
)


class Difference(NamedTuple):
    figure: Figure
    before: Estimate
    after: Estimate
    change: Estimate
    real: bool  # beyond the noise, allowing for how many figures are compared


@dataclass(frozen=True)
class Comparison:
    before: TileSet
    after: TileSet
    bots: tuple[str, ...]
    seed: int | str
    changes: list[Change]
    tallies: dict[int, PairedTally]  # by player count
    parts: dict[int, list[PairedTally]]  # the same games in separate lots, for resampling
    differences: dict[int, list[Difference]]
    interrupted: bool


def compare(
    before: TileSet,
    after: TileSet,
    runner: Runner,
    games: int,
    players: Sequence[int] | None,
    bots: Sequence[str],
    seed: int | str,
    closely: bool = True,
) -> Comparison:
    """`closely` also gathers the costly figures."""
    bots = known_bots(bots)
    shared = _shared_counts((before, after), players)
    by_part: dict[int, defaultdict[int, PairedTally]] = {
        n: defaultdict(PairedTally) for n in shared
    }
    runs = [(Match(before, count, bots, seed), range(games)) for count in shared]
    digest = partial(tally_pair, other=after, closely=closely)
    for batch, paired in runner.run(digest, runs, each=2, longest=ceil(games / _PARTS)):
        if paired.a.games:
            by_part[batch.match.players][batch.numbers.start * _PARTS // games].merge(paired)
    parts = {count: list(found.values()) for count, found in by_part.items() if found}
    tallies = {count: PairedTally.of(found) for count, found in parts.items()}
    interrupted = sum(paired.a.games for paired in tallies.values()) < games * len(shared)
    compared = {count: _figures(before, after, count, bots) for count in tallies}
    claims = sum(map(len, compared.values()))
    differences = {}
    for count, paired in tallies.items():
        alike = set_numbers(before, count) == set_numbers(after, count)
        found_or_none = (_difference(it, paired, claims, alike) for it in compared[count])
        differences[count] = [it for it in found_or_none if it]
    found = changes(before, after)
    return Comparison(before, after, bots, seed, found, tallies, parts, differences, interrupted)


def _shared_counts(sets: Sequence[TileSet], wanted: Sequence[int] | None) -> list[int]:
    """Those that both can deal. Raises if there is none, or if one that was asked for is not."""
    first, second = (player_counts(it, wanted) for it in sets)
    if not (common := [count for count in first if count in second]):
        raise refusal(
            msg(
                "the two sets have no player count in common, so their play cannot be compared",
                "Add one count to 'players' in both.",
            )
        )
    dealt = [count for count in common if all(can_be_dealt(it, count) for it in sets)]
    if not dealt or (wanted and dealt != common):
        faults = ((it.name, fault.message) for it in sets for fault in too_few_tiles(it, common))
        messages = (
            msg("'{name}' cannot be dealt. {message}", name=name, message=it, fix=it.fix)
            for name, it in faults
        )
        raise UnplayableError(*map(problem_of, messages))
    return dealt


def verdicts(
    comparison: Comparison, players: Sequence[int] | None, runner: Runner
) -> list[Verdict]:
    """On each set, at the counts that were compared and at those that it cannot deal."""
    found = []
    for side, tile_set in enumerate((comparison.before, comparison.after)):
        tallies = {n: (paired.a, paired.b)[side] for n, paired in comparison.tallies.items()}
        wanted = player_counts(tile_set, players)
        counts = [n for n in wanted if n in tallies or not can_be_dealt(tile_set, n)]
        found.append(
            verdict_on(tile_set, counts, comparison.bots, comparison.seed, tallies, runner)
        )
    return found


def _figures(before: TileSet, after: TileSet, players: int, bots: Sequence[str]) -> list[Figure]:
    farms = min(len(tile_set.players[players].farm_rows) for tile_set in (before, after))
    sides = before.rules.sides(players)
    found = [
        *figures.wins(before, players),
        *(figures.bot_wins(bot, sides > 1) for bot in dict.fromkeys(bots) if len(set(bots)) > 1),
        *figures.farms(farms),
        *figures.course(before, after, players=players),
        *figures.quality(before, after, players=players),
        *figures.each_player(before, after),
        *_shared_goals(before, after),
    ]
    alike = sides == after.rules.sides(players)
    return [figure for figure in found if alike or figure.key[0] not in _OF_THE_SIDES]


def _shared_goals(before: TileSet, after: TileSet) -> Iterator[Figure]:
    """Of the goals that stand at one place in both sets, and count the same things."""
    old, new = (
        [goal._replace(points=0, name="").written(it.letters) for goal in it.goals]
        for it in (before, after)
    )
    shared = [place for place, goal in enumerate(old) if new[place : place + 1] == [goal]]
    for first, second in zip(*map(figures.goal_figures, (before, after)), strict=False):
        if second.key[1] in shared:
            yield second._replace(signed=first.signed or second.signed)


def _difference(figure: Figure, paired: PairedTally, claims: int, alike: bool) -> Difference | None:
    """`alike` sets play the very same games: only then is a difference known to be none."""
    before, after = figure.estimate(paired.a), figure.estimate(paired.b)
    if not before or not after:
        return None
    if alike:
        return Difference(figure, before, after, Estimate(0, 0, 0), real=False)
    games = min(paired.a[figure.key].games, paired.b[figure.key].games)
    change = partial(paired.difference, figure.key, figure.share, signed=figure.signed)
    real = games >= FEWEST_GAMES and change(claims).excludes(0)
    return Difference(figure, before, after, change().times(figure.scale), real)
