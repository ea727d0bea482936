"""Searches for a better-balanced set, and keeps it only if fresh games bear it out."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from pnp.base.runs import BOT, SIMULATE_GAMES
from pnp.design.candidates import PARTS, Space
from pnp.design.comparing import Comparison, compare
from pnp.design.goals import Goals
from pnp.design.searching import search
from pnp.model import TileSet
from pnp.playtest.arithmetic import dealt_counts, prove
from pnp.playtest.intervals import FEWEST_GAMES, Estimate, around
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner
from pnp.playtest.tally import PairedTally
from pnp.playtest.verdict import stalls_in

_SEARCH_SHARE, _STALL_CHECK_SHARE = 0.72, 0.04  # the rest of the games confirm the winner
_USUAL_TABLE = 4  # the count nearest to this is searched first, and settles the tiles

Conclusion = Literal["better", "no-better", "interrupted"]


@dataclass(frozen=True)
class Tuning:
    before: TileSet
    after: TileSet  # `before` again if nothing was better
    outcome: Conclusion
    players: Sequence[int]
    goals: Goals
    seed: int
    games: int  # played
    tried: int  # candidates
    check: Comparison | None  # the search's winner against `before`, on fresh seeds


def tune(
    tile_set: TileSet,
    runner: Runner,
    games: int,
    players: Sequence[int] | None,
    seed: int,
    goals: Goals,
    keep: Collection[str],
) -> Tuning:
    counts = dealt_counts(tile_set, players)
    kept = frozenset(part for name in keep for part in PARTS[name])
    runner.planned = games
    winner, tried = tile_set, 0
    for count in sorted(counts, key=lambda count: abs(count - _USUAL_TABLE)):
        space = Space(winner, count, kept)
        budget = int(games * _SEARCH_SHARE) // len(counts)
        found = search(space, goals, runner, budget, BOT, f"{seed}-search")
        winner, tried = space.applied(found.best), tried + max(0, found.tried)
        kept |= set(PARTS["tiles"])
    after, check = winner, None
    if not runner.stopped():
        harmful = _harmful(tile_set, winner, runner, int(games * _STALL_CHECK_SHARE), seed)
        each = (games - runner.played) // (2 * len(counts))
        if winner == tile_set:  # nothing to confirm: only the figures are wanted
            each = min(each, SIMULATE_GAMES)
        check = compare(tile_set, winner, runner, each, counts, [BOT], f"{seed}-check")
        if not runner.stopped():
            after = tile_set if harmful else borne_out(check, goals)
    outcome: Conclusion = (
        "interrupted" if runner.stopped() else "no-better" if after == tile_set else "better"
    )
    return Tuning(tile_set, after, outcome, counts, goals, seed, runner.played, tried, check)


def _harmful(before: TileSet, after: TileSet, runner: Runner, games: int, seed: int) -> bool:
    """Whether `validate` would find a new fault, even at a player count that was not tuned."""
    counts = dealt_counts(before, None)
    if after.large_tiles == before.large_tiles:
        counts = [count for count in counts if after.players[count] != before.players[count]]

    def faults(tile_set: TileSet) -> set[tuple[str, int]]:
        found = {(f.code, count) for f in prove(tile_set, counts) for count in f.players}
        each = games // (2 * len(counts))
        runs = [(Match(tile_set, count, ("random",), seed), range(each)) for count in counts]
        stalls = runner.run(stalls_in, runs)
        return found | {("stalls", batch.match.players) for batch, ends in stalls if any(ends)}

    return bool(counts and (new := faults(after)) and new - faults(before))


def borne_out(check: Comparison, goals: Goals) -> TileSet:
    """The changes that the fresh games show to be real gains."""
    before, after = check.before, check.after
    if not check.tallies or any(paired.a.games < FEWEST_GAMES for paired in check.tallies.values()):
        return before
    if after.large_tiles != before.large_tiles:
        # New tiles serve all player counts, so they stand or fall together.
        gain = _gain(check, goals, check.tallies, claims=1)
        evened = (goals.in_the_mix(before) - goals.in_the_mix(after)) * len(check.tallies)
        return after if gain.low + evened > 0 or (evened > 0 and gain.high >= 0) else before
    changed = [count for count in check.tallies if after.players[count] != before.players[count]]
    better = [count for count in changed if _gain(check, goals, [count], len(changed)).low > 0]
    return before.with_players({**before.players, **{n: after.players[n] for n in better}})


def _gain(check: Comparison, goals: Goals, counts: Iterable[int], claims: int) -> Estimate:
    """How much nearer the goals the winner plays, with an interval by the jackknife."""
    total = variance = 0.0
    fewest = []
    for count in counts:
        parts, whole = check.parts[count], check.tallies[count]
        turns = whole.a["turns"].value
        gains = [
            goals.in_play(paired.a, count, turns) - goals.in_play(paired.b, count, turns)
            for paired in (
                whole,
                *(PairedTally.of(parts[:n] + parts[n + 1 :]) for n in range(len(parts))),
            )
        ]
        total += gains.pop(0)
        variance += (len(parts) - 1) * fmean([(gain - fmean(gains)) ** 2 for gain in gains])
        fewest.append(len(parts))
    return around(total, variance, min(fewest), claims)
