"""Whether a set completes legal games, and good ones: first by arithmetic, then by playing it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf

from pnp.base.runs import VALIDATE_GAMES
from pnp.model import TileSet
from pnp.playtest import faults
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.matches import Match
from pnp.playtest.mistakes import mistakes
from pnp.playtest.one_way import one_way
from pnp.playtest.quality import counted, gravest_first, played
from pnp.playtest.runner import Runner
from pnp.playtest.samples import JAM, LINEUPS, Sample, affordable, grow, new_samples
from pnp.playtest.seats import seat_advantages, unfair_seats
from pnp.playtest.skill import no_skill

LINEUP_GAMES = VALIDATE_GAMES // len(LINEUPS)
USUAL_EFFORT = 4_000_000  # very large sets get fewer games: this is about 20 s on one core
_SETTLING_GAMES, _SETTLING_STALLS = 4000, 20
_JAM_SHARE, _FEWEST_JAM_GAMES = 25, 100


@dataclass(frozen=True)
class Verdict:
    tile_set: TileSet
    seed: int | str
    counts: Sequence[int]
    samples: Sequence[Sample]  # none where the tiles cannot be dealt
    findings: tuple[Finding, ...]
    whole: bool = True  # False if its games were stopped: then it is no verdict yet
    interrupted: bool = False  # then, or while fixes were tried

    @property
    def playable(self) -> bool:
        return all(finding.level != "error" for finding in self.findings)

    @property
    def close(self) -> bool:
        """Whether another seed may give the other verdict."""
        errors = [finding for finding in self.findings if finding.level == "error"]
        return all(it.close for it in errors) and any(it.close for it in self.findings)

    @property
    def games(self) -> int:
        return sum(sample.games for sample in self.samples if sample.lineup != JAM)

    def at(self, players: int) -> list[Sample]:
        return [sample for sample in self.samples if sample.players == players]

    def evidence(self) -> Iterator[tuple[Match, int]]:
        """For each player count: a complete game, and a stall of each line-up that had one."""
        for samples in map(self.at, self.counts):
            complete = [(each.match, each.tally.first_complete) for each in samples]
            stuck = [(each.match, each.tally.first_stuck) for each in samples]
            for games, most in ((complete, 1), (stuck, None)):
                yield from [(match, number) for match, number in games if number is not None][:most]


def validate(
    tile_set: TileSet,
    runner: Runner,
    games: int | None,
    counts: Sequence[int],
    seed: int | str,
    thorough: bool = False,
    known: Sequence[Sample] = (),
) -> Verdict:
    """Without a number of `games` for each count, it plays the usual ones and settles doubts.

    `known` samples hold games of this seed that would be the same, so they are not played again.
    """
    goals = planned(tile_set, games, counts, seed, thorough)
    for sample, old in product(goals, known):
        if (sample.lineup, sample.players) == (old.lineup, old.players):
            sample.tally.merge(old.tally)
    grow(runner, goals)
    if games is None:
        settle(runner, list(goals))
    verdict = verdict_of(tile_set, seed, counts, list(goals), runner, surely=runner.stopped())
    notes = [*one_way(tile_set, counts, runner, seed, 2 * max(goals.values(), default=0))]
    if all(finding.level == "note" for finding in verdict.findings):
        # A small edge is no fault, but it is the one thing left that could be better.
        seats = seat_advantages(faults.greedy_tallies(verdict.samples))
        notes[:0] = (replace(it, level="note") for it in seats if it.level == "warning")
    findings = gravest_first([*verdict.findings, *notes])
    return replace(verdict, findings=tuple(findings), whole=not runner.stopped())


def planned(
    tile_set: TileSet, games: int | None, counts: Sequence[int], seed: int | str, thorough: bool
) -> dict[Sample, int]:
    samples = new_samples(tile_set, counts, [*LINEUPS, *[JAM] * thorough], seed)
    if games is None:
        meant = [sample for sample in samples if sample.lineup != JAM]
        games = len(LINEUPS) * usual_games(meant)
    plan = {name: len(range(place, games, len(LINEUPS))) for place, name in enumerate(LINEUPS)}
    plan[JAM] = max(_FEWEST_JAM_GAMES, games // _JAM_SHARE)
    return {sample: plan[sample.lineup] for sample in samples if plan[sample.lineup]}


def usual_games(samples: Sequence[Sample]) -> int:
    return affordable(samples, LINEUP_GAMES, USUAL_EFFORT)


def settle(runner: Runner, samples: Sequence[Sample], effort: float = inf) -> None:
    """A few stalls leave it open whether they are rare, so all line-ups at that count play on."""
    meant = [sample for sample in samples if sample.lineup != JAM]
    settled = {each.players for each in meant if each.tally.stalled >= _SETTLING_STALLS}
    doubted = {each.players for each in meant if each.tally.stalled} - settled
    unsure = [each for each in meant if each.players in doubted]
    games = affordable(unsure, _SETTLING_GAMES, min(effort, USUAL_EFFORT))
    grow(runner, dict.fromkeys(unsure, games))


def verdict_of(
    tile_set: TileSet,
    seed: int | str,
    counts: Sequence[int],
    samples: Sequence[Sample],
    runner: Runner,
    surely: bool = False,
) -> Verdict:
    """It plays a few more games to see whether skill pays, and where a seat seems unfair."""
    greedy = faults.greedy_tallies(samples)
    findings = [
        *counted(tile_set, counts),
        *faults.stall_findings(samples),
        *played(tile_set, greedy, surely),
        *unfair_seats(tile_set, greedy, runner, seed),
    ]
    findings += mistakes(tile_set, greedy, surely, findings)
    findings += [*no_skill(tile_set, greedy, findings, runner, seed), *notes_not_played(tile_set)]
    return Verdict(tile_set, seed, counts, samples, tuple(gravest_first(findings)))
