"""Plays a changed set as `validate` would, and gives up as soon as its fault shows again."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from pnp.model import TileSet
from pnp.playtest import faults
from pnp.playtest.arithmetic import can_be_dealt, prove
from pnp.playtest.faults import STUCK
from pnp.playtest.findings import Finding
from pnp.playtest.idle_parts import unused_farm_rows
from pnp.playtest.insights import crop_advantages
from pnp.playtest.matches import Match
from pnp.playtest.mistakes import mistakes
from pnp.playtest.one_way import one_way
from pnp.playtest.quality import dullness, played
from pnp.playtest.runner import Runner
from pnp.playtest.samples import JAM, LINEUPS, OWN, Sample, affordable, grow, growing
from pnp.playtest.skill import where_skill_is_weak
from pnp.playtest.verdict import Verdict, planned, settle, usual_games, verdict_of

MARGIN = 1.15  # a first look must clear a threshold by this much, so that other seeds do too
_ROW_MARGIN = 2.5  # a farm that only just passes would still disappoint
_FIRST_LOOK, _FIRST_EFFORT = 200, 100_000
_LOOK_EVERY = 5


@dataclass
class Trials:
    """`bots` are those whose games showed the findings."""

    runner: Runner
    seed: int | str
    bots: tuple[str, ...]
    until: float = inf  # the runner's effort at which the search is given up
    _played: dict[Hashable, Verdict | None] = field(default_factory=dict)

    @property
    def lineup(self) -> str:
        return next((name for name, bots in LINEUPS.items() if bots == self.bots), OWN)

    def stopped(self) -> bool:
        return self.runner.stopped() or not self.affords(0)

    def affords(self, effort: float) -> bool:
        return self.runner.effort + effort < self.until

    def helps(self, code: str, may_lengthen: bool, tile_set: TileSet, players: int) -> bool:
        """A first look at one player count."""
        if not can_be_dealt(tile_set, players) or self.stopped():
            return False
        if code.endswith("unreachable"):
            if any(finding.code == code for finding in prove(tile_set, [players])):
                return False
            # A row that could be reached, but never is, would be no fix.
            code = "farms-rare" if code == "farm-unreachable" else "livestock-rare"
        bots = LINEUPS["greedy"] if code == "idle-part" else self.bots
        sample = Sample(OWN, Match(tile_set, players, bots, f"{self.seed}-look"))
        grow(self.runner, {sample: affordable([sample], _FIRST_LOOK, _FIRST_EFFORT)})
        tallies = {players: sample.tally}
        found = [
            *faults.lacks(tile_set, tallies, surely=False, margin=MARGIN),
            *unused_farm_rows(tile_set, tallies, surely=False, margin=_ROW_MARGIN),
        ]
        # Low rows are no fix for a game that is over at once, if it may be made longer.
        wanted = {code, "too-short"} if may_lengthen or code == "too-few-tiles" else {code}
        return not self.stopped() and wanted.isdisjoint(it.code for it in found)

    def verdict(
        self, candidate: TileSet, counts: Sequence[int], finding: Finding, of_crops: bool
    ) -> Verdict | None:
        """None if the finding is plainly still there. `of_crops` also weighs what crops earn."""
        kind = finding.code.removeprefix("rare-") if finding.code in STUCK else finding.subject
        key = candidate, tuple(counts), kind, of_crops
        if key not in self._played:
            self._played[key] = self._play(candidate, counts, finding, of_crops)
        return self._played[key]

    def has_one_way(self, candidate: TileSet, counts: Sequence[int]) -> bool:
        return any(one_way(candidate, counts, self.runner, self.seed)) or self.stopped()

    def own_tallies(self, samples: Iterable[Sample]) -> faults.Tallies:
        return {it.players: it.tally for it in samples if it.lineup == self.lineup and it.games}

    def _play(
        self, candidate: TileSet, counts: Sequence[int], finding: Finding, of_crops: bool
    ) -> Verdict | None:
        thorough = finding.code == "can-be-jammed"
        goals = planned(candidate, None, counts, self.seed, thorough)
        if self.lineup == OWN:
            dealt = [count for count in counts if can_be_dealt(candidate, count)]
            own = [Sample(OWN, Match(candidate, count, self.bots, self.seed)) for count in dealt]
            goals |= dict.fromkeys(own, usual_games(own))
        if not self.affords(sum(it.match.effort * games for it, games in goals.items())):
            self.until = 0  # later candidates are no cheaper
            return None
        if finding.code == "one-way" and self.has_one_way(candidate, finding.players):
            return None
        weak = finding.players if finding.code == "no-skill" else ()
        if where_skill_is_weak(candidate, weak, self.runner, self.seed):
            return None
        # The games that showed the fault are the likeliest to show it again, so they come first.
        first = {it: games for it, games in goals.items() if _showed(finding, it)}
        for stage in (first, goals):
            grown = growing(self.runner, stage, _LOOK_EVERY * of_crops)
            if any(_gets_stuck(finding, it, goals[it]) for it in grown):
                return None
            if stage is first and _is_still_dull(finding, candidate, list(first)):
                return None
        usual = [sample for sample in goals if sample.lineup != OWN]
        settle(self.runner, usual, self.until - self.runner.effort)
        verdict = verdict_of(candidate, self.seed, counts, usual, self.runner)
        if self.stopped():
            return None
        tallies = self.own_tallies(goals)
        more = *faults.lacks(candidate, tallies, surely=False), *crop_advantages(candidate, tallies)
        return replace(verdict, samples=list(goals), findings=(*verdict.findings, *more))


def _showed(finding: Finding, sample: Sample) -> bool:
    if finding.example:
        match = finding.example[0]
        return (sample.players, sample.match.bots) == (match.players, match.bots)
    return sample.lineup == "greedy" and sample.players in finding.players


def _is_still_dull(finding: Finding, candidate: TileSet, samples: Sequence[Sample]) -> bool:
    if finding.code in faults.LACKS:
        return False
    greedy = faults.greedy_tallies(samples)
    found = *played(candidate, greedy, surely=False), *dullness(candidate, greedy, False, MARGIN)
    found += (*mistakes(candidate, greedy, surely=False),) if greedy else ()
    return any(it.subject == finding.subject for it in found)


def _gets_stuck(finding: Finding, sample: Sample, games: int) -> bool:
    """A fix must show no stall at all, or at most half the blocks that are allowed."""
    if finding.code == "ends-early":
        return 2 * faults.ENDS_EARLY_ONE_IN * sample.tally.blocked > games
    concerned = (sample.lineup == JAM) == (finding.code == "can-be-jammed")
    return finding.code in STUCK and concerned and sample.tally.stalled > 0
