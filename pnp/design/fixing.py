"""Tries candidates for a finding until one is played without it. No fix is given untried."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf

from pnp.base.messages import Message, Wording, msg
from pnp.design.change_words import in_a_phrase
from pnp.design.fix_candidates import FixCandidates, remixing_effort
from pnp.model import TileSet
from pnp.playtest import faults
from pnp.playtest.arithmetic import can_be_dealt, prove
from pnp.playtest.faults import STUCK
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner
from pnp.playtest.samples import (
    JAM,
    LINEUPS,
    OWN,
    Sample,
    affordable,
    grow,
    growing,
    new_samples,
    records_of,
)
from pnp.playtest.targets import reach_words, targets_off, with_measured_targets
from pnp.playtest.verdict import USUAL_EFFORT, Verdict, planned, settle, usual_games, verdict_of

_NO_FIX_FOR_STALLS = msg(
    "No fix was found: larger fields, shorter games and larger hands were tried, and none cured "
    "this without harm."
)
_NO_FIX_FOR_LACKS = msg(
    "No fix was found: lower rows, more barn symbols and longer games were tried, and none cured "
    "this without harm."
)
_NO_FIX_FOR_TARGETS = msg(
    "No target was found that is reached about half the time: nearly all games end with the same "
    "sum. Make the game longer, or its tiles more varied."
)
_LACKS_NOW = {
    "too-short": Wording("the rounds in a game were {figures} ({games:,} games of {bots:commas})"),
    "farms-rare": Wording(
        "the share who built a farm was {figures} ({games:,} games of {bots:commas})"
    ),
    "livestock-rare": Wording(
        "someone took an animal in {figures} ({games:,} games of {bots:commas})"
    ),
}
_TRIED = Wording("With {change}, {result}.")
_GONE_NOW = Wording("this is mended, and {complete:,} of {games:,} games were complete")
_BLOCKED_NOW = Wording("all of {games:,} games were scored, and {blocked:,} of them ended blocked")

_PROVEN = (
    "too-few-tiles",
    "fits-nowhere",
    "farm-unreachable",
    "livestock-unreachable",
    "uneven-crops",
)
FIXABLE = (*STUCK, *faults.LACKS, *_PROVEN, "target-off")

_FIRST_LOOK, _FIRST_EFFORT = 200, 100_000
MARGIN = 1.15  # a first look must clear a threshold by this much, so that other seeds do too
_SIDE_EFFECTS = ("too-short", "rare-stalls")  # like errors, a fix must not bring these
_BRIEF_EFFORT = 250_000  # about a second on one core


def brief_search(played: float) -> float:
    """The effort for fixes after games that took so much: it stays in proportion to them."""
    return min(USUAL_EFFORT, _BRIEF_EFFORT + 3 * played)


@dataclass
class FixFinder:
    """`bots` are those whose games showed the findings. `kept` names parts to leave alone."""

    runner: Runner
    counts: Sequence[int]
    seed: int | str
    bots: tuple[str, ...] = LINEUPS["greedy"]
    kept: Collection[str] = ()
    until: float = inf  # the runner's effort at which the search is given up
    _trials: dict[Hashable, Verdict | None] = field(default_factory=dict)

    def with_fixes(
        self, tile_set: TileSet, findings: Sequence[Finding], known: Sequence[Finding] = ()
    ) -> tuple[Finding, ...]:
        """Each with its record and its fix, if it has one. The set may have more, `known` ones."""
        return tuple(self._with_fix(tile_set, it, [*findings, *known]) for it in findings)

    def _stopped(self) -> bool:
        return self.runner.stopped() or not self._affords(0)

    def _affords(self, effort: float) -> bool:
        return self.runner.effort + effort < self.until

    def _with_fix(self, tile_set: TileSet, finding: Finding, known: Sequence[Finding]) -> Finding:
        if finding.example:
            finding = replace(finding, record="".join(records_of(self.runner, [finding.example])))
        matches = [Match(tile_set, count, self.bots, self.seed) for count in finding.players]
        slow = FEWEST_GAMES * sum(match.effort for match in matches) > USUAL_EFFORT
        if finding.level == "note" or finding.code not in FIXABLE:
            return finding
        if finding.code == "target-off":
            return self._with_new_target(tile_set, finding)
        if slow and self._lineup == OWN:
            return finding
        if not self._affords(0 if finding.code in STUCK else remixing_effort(tile_set)):
            return finding
        if trial := self._first_that_works(tile_set, finding, known):
            return _mended(finding, tile_set, trial.tile_set, self._result(finding, trial))
        if finding.code in _PROVEN or self._stopped():
            return finding  # what counting advises still holds
        nothing = _NO_FIX_FOR_STALLS if finding.code in STUCK else _NO_FIX_FOR_LACKS
        return replace(finding, message=finding.message.with_fix(nothing))

    def _with_new_target(self, tile_set: TileSet, finding: Finding) -> Finding:
        """No bot plays differently for another target, so greedy's games are trial enough."""
        if "target" in self.kept:
            return finding
        mended = self._retargeted(tile_set, finding.players)
        samples = new_samples(mended, finding.players, ["greedy"], self.seed)
        grow(self.runner, dict.fromkeys(samples, usual_games(samples)))
        tallies = faults.greedy_tallies(samples)
        if self.runner.stopped() or not all(tally.scored for tally in tallies.values()):
            return finding
        if mended == tile_set or any(targets_off(mended, tallies, surely=False)):
            return replace(finding, message=finding.message.with_fix(_NO_FIX_FOR_TARGETS))
        return _mended(finding, tile_set, mended, reach_words(tallies))

    def _retargeted(self, tile_set: TileSet, counts: Iterable[int]) -> TileSet:
        """Measured on other deals than those that judge it."""
        return with_measured_targets(tile_set, counts, self.runner, f"{self.seed}-target")

    def _first_that_works(
        self, tile_set: TileSet, finding: Finding, known: Sequence[Finding]
    ) -> Verdict | None:
        """The verdict on the first candidate that works."""
        every_count = list(tile_set.players)
        old = {(it.code, n) for it in [*known, *prove(tile_set, every_count)] for n in it.players}
        old |= {("rare-stalls", n) for code, n in old if code in ("stalls", "too-few-tiles")}
        candidates = FixCandidates(tile_set, self.kept, partial(self._helps, finding.code))
        for candidate in candidates.of(finding):
            if self._stopped():
                return None
            if _fails(prove(candidate, every_count), finding, old):
                continue
            trial = self._trial(tile_set, candidate, finding)
            # Shaped tiles on a tight field force many passes, which hide that a game is short.
            is_as_long = tile_set.shapes and candidate.rules == tile_set.rules
            hidden = {("too-short", count) for count in every_count if is_as_long}
            if trial and not _fails(trial.findings, finding, old | hidden):
                return self._with_targets_that_fit(trial, old)
        return None

    def _with_targets_that_fit(self, trial: Verdict, old: set[tuple[str, int]]) -> Verdict:
        """A change that moves the scores may put a target out of reach, or give it away."""
        off = (n for it in trial.findings if it.code == "target-off" for n in it.players)
        counts = [n for n in off if ("target-off", n) not in old and "target" not in self.kept]
        return replace(trial, tile_set=self._retargeted(trial.tile_set, counts))

    @property
    def _lineup(self) -> str:
        return next((name for name, bots in LINEUPS.items() if bots == self.bots), OWN)

    def _helps(self, code: str, tile_set: TileSet, players: int) -> bool:
        if not can_be_dealt(tile_set, players) or self._stopped():
            return False
        if code.endswith("unreachable"):
            if any(finding.code == code for finding in prove(tile_set, [players])):
                return False
            # A row that could be reached, but never is, would be no fix.
            code = "farms-rare" if code == "farm-unreachable" else "livestock-rare"
        sample = Sample(self._lineup, Match(tile_set, players, self.bots, f"{self.seed}-look"))
        grow(self.runner, {sample: affordable([sample], _FIRST_LOOK, _FIRST_EFFORT)})
        # Low rows are no fix for a game that is over at once, if it may be made longer.
        wanted = {code if code in faults.LACKS else "too-short"}
        if "rules" not in self.kept:
            wanted.add("too-short")
        lacks = faults.lacks(tile_set, {players: sample.tally}, surely=False, margin=MARGIN)
        return not self._stopped() and wanted.isdisjoint(it.code for it in lacks)

    def _trial(self, tile_set: TileSet, candidate: TileSet, finding: Finding) -> Verdict | None:
        """Plays what `validate` would, at the counts that the candidate touches."""
        counts = tuple(self.counts)
        if candidate.with_players(tile_set.players) == tile_set:
            changed = [n for n in counts if candidate.players[n] != tile_set.players[n]]
            counts = tuple(sorted({*changed, *finding.players}))
        # Several findings often lead to one candidate.
        key = candidate, counts, finding.code.removeprefix("rare-") if finding.code in STUCK else ""
        if key not in self._trials:
            self._trials[key] = self._play(candidate, counts, finding)
        return self._trials[key]

    def _play(self, candidate: TileSet, counts: Sequence[int], finding: Finding) -> Verdict | None:
        goals = planned(
            candidate, None, counts, self.seed, thorough=finding.code == "can-be-jammed"
        )
        if self._lineup == OWN:
            dealt = [count for count in counts if can_be_dealt(candidate, count)]
            own = [Sample(OWN, Match(candidate, count, self.bots, self.seed)) for count in dealt]
            goals |= dict.fromkeys(own, usual_games(own))
        if not self._affords(sum(it.match.effort * games for it, games in goals.items())):
            self.until = 0  # later candidates are no cheaper
            return None
        # The line-up that showed the fault is the likeliest to show it again, so it plays first.
        worst = (finding.example[0].players, finding.example[0].bots) if finding.example else None
        first = {it: goal for it, goal in goals.items() if (it.players, it.match.bots) == worst}
        for stage in (first, goals):
            if any(_gets_stuck(finding, it, goals[it]) for it in growing(self.runner, stage)):
                return None
        usual = [sample for sample in goals if sample.lineup != OWN]
        settle(self.runner, usual, self.until - self.runner.effort)
        if self._stopped():
            return None
        verdict = verdict_of(candidate, self.seed, counts, usual, self.runner)
        own_lacks = faults.lacks(candidate, self._own_tallies(goals), surely=False)
        return replace(verdict, samples=list(goals), findings=(*verdict.findings, *own_lacks))

    def _own_tallies(self, samples: Iterable[Sample]) -> faults.Tallies:
        return {it.players: it.tally for it in samples if it.lineup == self._lineup and it.games}

    def _result(self, finding: Finding, trial: Verdict) -> Message:
        if finding.code in faults.LACKS:
            tallies = self._own_tallies(it for it in trial.samples if it.players in finding.players)
            return _LACKS_NOW[finding.code](
                figures=faults.lack_figures(finding.code, tallies),
                games=min(tally.games for tally in tallies.values()),
                bots=self.bots,
            )
        jam = finding.code == "can-be-jammed"
        samples = [sample for sample in trial.samples if (sample.lineup == JAM) == jam]
        games, stuck = sum(it.games for it in samples), sum(it.stuck for it in samples)
        if finding.code in _PROVEN:
            return _GONE_NOW(complete=games - stuck, games=games)
        if trial.tile_set.rules.stall == "score":
            return _BLOCKED_NOW(blocked=stuck, games=games)
        if jam:
            return msg("none of {games:,} jam games stalled", games=games)
        return msg("none of {games:,} games stalled", games=games)


def _mended(finding: Finding, tile_set: TileSet, mended: TileSet, result: Message) -> Finding:
    fix = _TRIED(change=in_a_phrase(tile_set, mended), result=result)
    return replace(finding, message=finding.message.with_fix(fix), tried_fix=(tile_set, mended))


def _gets_stuck(finding: Finding, sample: Sample, games: int) -> bool:
    """A fix must show no stall at all, or at most half the blocks that are allowed."""
    if finding.code == "ends-early":
        return 2 * faults.ENDS_EARLY_ONE_IN * sample.tally.blocked > games
    concerned = (sample.lineup == JAM) == (finding.code == "can-be-jammed")
    return finding.code in STUCK and concerned and sample.tally.stalled > 0


def _fails(findings: Iterable[Finding], meant: Finding, old: set[tuple[str, int]]) -> bool:
    """Whether a candidate leaves the finding, or brings harm that is not among the `old`."""
    for finding in findings:
        if finding.code == meant.code and set(finding.players) & set(meant.players):
            return True
        harmful = finding.level == "error" or finding.code in _SIDE_EFFECTS
        if harmful and any((finding.code, count) not in old for count in finding.players):
            return True
    return False
