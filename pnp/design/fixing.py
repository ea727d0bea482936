"""Tries candidates for a finding until one is played without it. No fix is given untried."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from math import inf

from pnp.base.messages import Wording, msg, sentences
from pnp.design import mistake_fixes
from pnp.design.change_words import in_a_phrase
from pnp.design.fix_candidates import FixCandidates, remixing_effort
from pnp.design.fix_results import result_words
from pnp.design.score_fixes import Mended, retargeted, with_head_starts, with_new_target
from pnp.design.trials import Trials
from pnp.model import TileSet
from pnp.playtest.faults import LACKS, STUCK
from pnp.playtest.findings import Finding, Key
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.matches import Match
from pnp.playtest.quality import counted
from pnp.playtest.runner import Runner
from pnp.playtest.samples import LINEUPS, OWN, records_of
from pnp.playtest.seats import OF_THE_SEATS
from pnp.playtest.verdict import USUAL_EFFORT, Verdict

_NO_FIX = msg("No fix was found among the changes that were tried, so this is only a start.")
_NO_TARGET = msg(
    "No target was found that is reached about half the time: nearly all games end with the same "
    "sum. Make the game longer, or its tiles more varied."
)
_TRIED = Wording("With {change}, {result}.")

_PROVEN = (
    "too-few-tiles",
    "fits-nowhere",
    "farm-unreachable",
    "livestock-unreachable",
    "uneven-crops",
)
_DULL = ("small-areas", "luck-decides", "idle-part", "no-skill", "one-way")
FIXABLE = (*STUCK, *LACKS, *_PROVEN, *_DULL, *OF_THE_SEATS, *mistake_fixes.CANDIDATES, "target-off")

# These have one cause, a barn that is too high for the symbols, so they are mended together.
_OF_THE_BARN = {
    "farm-unreachable",
    "livestock-unreachable",
    "farms-rare",
    "livestock-rare",
    "idle-part players",
}
_SIDE_EFFECTS = ("too-short", "rare-stalls")  # like errors, no fix may bring these
_MENDED_APART = ("target-off", *OF_THE_SEATS)  # any change moves the scores
_BRIEF_EFFORT = 250_000  # about a second on one core

_Seen = set[tuple[str, int]]  # findings, by subject and player count


def brief_search(played: float) -> float:
    """The effort for fixes after games that took so much: it stays in proportion to them."""
    return min(USUAL_EFFORT, _BRIEF_EFFORT + 3 * played)


class FixFinder:
    """`bots` are those whose games showed the findings. `kept` names parts to leave alone."""

    def __init__(
        self,
        runner: Runner,
        counts: Sequence[int],
        seed: int | str,
        bots: tuple[str, ...] = LINEUPS["greedy"],
        kept: Collection[str] = (),
        until: float = inf,
    ) -> None:
        self._counts, self._kept = counts, kept
        self._trials = Trials(runner, seed, bots, until)

    def keeping(self, kept: Collection[str]) -> "FixFinder":
        """The two share their trials, so that no candidate is played twice."""
        other = copy(self)
        other._kept = kept
        return other

    def with_fixes(
        self, tile_set: TileSet, findings: Sequence[Finding], known: Sequence[Finding] = ()
    ) -> tuple[Finding, ...]:
        """Each with its record and its fix, if it has one. The set may have more, `known` ones.

        A fix goes to all later findings that it mends too.
        """
        done = {it: self._with_record(it) for it in findings}
        waiting = [it for it in findings if it.level != "note" or _may_be_bettered(it)]
        while waiting:
            found = self._fixes(tile_set, waiting, [*findings, *known])
            for finding, mended in found.items():
                done[finding] = _with_outcome(done[finding], tile_set, mended, self._trials)
            waiting = [it for it in waiting[1:] if it not in found]
        return tuple(done[it] for it in findings)

    def _with_record(self, finding: Finding) -> Finding:
        if not finding.example:
            return finding
        return replace(finding, record="".join(records_of(self._trials.runner, [finding.example])))

    def _fixes(
        self, tile_set: TileSet, waiting: Sequence[Finding], known: Sequence[Finding]
    ) -> dict[Finding, Mended | None]:
        """For the first that waits, and those that share its fix. Empty if no search is made."""
        first, trials = waiting[0], self._trials
        if first.code == "target-off" and "target" not in self._kept:
            return {first: with_new_target(tile_set, first, trials)}
        matches = (Match(tile_set, count, trials.bots, 0) for count in first.players)
        is_slow = FEWEST_GAMES * sum(match.effort for match in matches) > USUAL_EFFORT
        if first.code not in FIXABLE or (is_slow and trials.lineup == OWN):
            return {}
        if first.code in OF_THE_SEATS and "head_start" not in self._kept:
            seats = [it for it in waiting if it.code in OF_THE_SEATS]
            return dict(zip(seats, with_head_starts(tile_set, seats, trials), strict=True))
        remixes = first.code in (*LACKS, *_PROVEN, "crop-dominates")
        if first.code in _MENDED_APART or not trials.affords(remixes * remixing_effort(tile_set)):
            return {}
        if not (trial := self._whole_fix(tile_set, waiting, known)):
            return {first: None}
        own = trials.own_tallies(trial.samples)
        return {
            it: Mended(trial.tile_set, result_words(it, trial, own, trials.bots))
            for it in waiting
            if it is first or self._mends(trial, it)
        }

    def _whole_fix(
        self, tile_set: TileSet, waiting: Sequence[Finding], known: Sequence[Finding]
    ) -> Verdict | None:
        """Mends the first, and then whatever is left of those that have the same cause."""
        first = waiting[0]
        kin = {it.subject for it in waiting[1:] if _are_kin(first, it)} - {first.subject}
        meant, old = [first], _seen([*known, *counted(tile_set, list(tile_set.players))])
        trial = self._first_that_works(tile_set, meant, waiting, old)
        while trial and (left := next((it for it in trial.findings if it.subject in kin), None)):
            kin.remove(left.subject)
            further = [left, *meant]
            if better := self._first_that_works(trial.tile_set, further, waiting, old):
                trial, meant = better, further
        return trial and self._with_targets_that_fit(trial, old)

    def _first_that_works(
        self, tile_set: TileSet, meant: Sequence[Finding], waiting: Sequence[Finding], old: _Seen
    ) -> Verdict | None:
        """The verdict on the first candidate for `meant[0]` that has none of the `meant`."""
        finding, trials, every_count = meant[0], self._trials, list(tile_set.players)
        helps = partial(trials.helps, finding.code, "rules" not in self._kept)
        of_crops = any(it.code == "crop-advantage" for it in waiting)
        wanted = {count for it in [*meant, *waiting] for count in it.players}
        for candidate in FixCandidates(tile_set, self._kept, helps).of(finding):
            if trials.stopped():
                return None
            if _fails(counted(candidate, every_count), meant, old):
                continue
            # It is played where it differs, and where a finding might be mended by it.
            counts = list(self._counts)
            if candidate.with_players(tile_set.players) == tile_set:
                changed = {n for n in counts if candidate.players[n] != tile_set.players[n]}
                counts = sorted(changed | wanted)
            trial = trials.verdict(candidate, counts, finding, of_crops)
            # Shaped tiles on a tight field force many passes, which hide that a game is short.
            is_as_long = tile_set.shapes and candidate.rules == tile_set.rules
            hidden = {("too-short", count) for count in every_count if is_as_long}
            if trial and not _fails(trial.findings, meant, old | hidden):
                return trial
        return None

    def _mends(self, trial: Verdict, finding: Finding) -> bool:
        """Whether the trial shows that a finding which it was not meant for is gone as well."""
        played = {sample.players for sample in trial.samples}
        if finding.code in ("can-be-jammed", "seat-advantage") or set(finding.players) - played:
            return False
        if finding.code == "one-way":
            return not self._trials.has_one_way(trial.tile_set, finding.players)
        subjects = STUCK if finding.code in STUCK else (finding.subject,)
        own = {it.players for it in trial.samples if it.lineup == OWN and it.tally.stalled}
        left = {n for it in trial.findings if it.subject in subjects for n in it.players}
        return (left | own if finding.code in STUCK else left).isdisjoint(finding.players)

    def _with_targets_that_fit(self, trial: Verdict, old: _Seen) -> Verdict:
        """A change that moves the scores may put a target out of reach, or give it away."""
        off = (n for it in trial.findings if it.code == "target-off" for n in it.players)
        counts = [n for n in off if ("target-off", n) not in old and "target" not in self._kept]
        return replace(trial, tile_set=retargeted(trial.tile_set, counts, self._trials))


def _may_be_bettered(note: Finding) -> bool:
    return note.code in ("one-way", "seat-advantage") and bool(note.message.fix)


def _are_kin(one: Finding, other: Finding) -> bool:
    return one.code == other.code or {one.subject, other.subject} <= _OF_THE_BARN


def _seen(findings: Iterable[Finding]) -> _Seen:
    seen = {(it.subject, count) for it in findings for count in it.players}
    return seen | {("rare-stalls", n) for code, n in seen if code in ("stalls", "too-few-tiles")}


def _with_outcome(
    finding: Finding, tile_set: TileSet, mended: Mended | None, trials: Trials
) -> Finding:
    if mended:
        fix = _TRIED(change=in_a_phrase(tile_set, mended.tile_set), result=mended.result)
        message = finding.message.with_fix(fix)
        key = _blamed(finding, tile_set, mended.tile_set)
        return replace(finding, message=message, key=key, tried_fix=(tile_set, mended.tile_set))
    if finding.code in (*_PROVEN, *OF_THE_SEATS) or trials.stopped():
        return finding  # its own advice still holds
    fix = _NO_TARGET if finding.code == "target-off" else sentences(finding.message.fix, _NO_FIX)
    return replace(finding, message=finding.message.with_fix(fix))


def _blamed(finding: Finding, before: TileSet, after: TileSet) -> Key:
    """Where a rule may be to blame, the fix shows whether it is."""
    old, new = before.rules.options(), after.rules.options()
    rules = [key for key in new if new[key] != old[key]]
    return ("rules", rules[0]) if rules and ("rules",) in finding.also else finding.key


def _fails(findings: Iterable[Finding], meant: Sequence[Finding], old: _Seen) -> bool:
    """Whether a candidate leaves a finding that is meant, or brings harm that is not `old`."""
    is_polish = meant[0].code in _DULL  # not worth any new warning
    for finding in findings:
        if _seen([finding]) & {(it.subject, n) for it in meant for n in it.players}:
            return True
        harmful = finding.level == "error" or finding.code in _SIDE_EFFECTS
        harmful |= is_polish and finding.level == "warning" and finding.code not in _MENDED_APART
        if harmful and any((finding.subject, count) not in old for count in finding.players):
            return True
    return False
