"""Which of two sets is the better game, and why. Nothing counts that could be noise."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.base.messages import Message, Wording, msg
from pnp.design.comparing import Comparison
from pnp.kernel.figure_keys import FigureKey
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.figures import DECIDED, LUCK, SKILL
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.seats import FAIR_WITHIN, OF_THE_SEATS
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import Verdict
from pnp.report.answers import gists, stalling

_BETTER_FOR_FAULTS = Wording("{name} is better: in {other}, {reasons:clauses}.")
_BETTER_FOR_MERITS = Wording("{name} is better: {reasons:and}.")
_BOTH_HAVE_FAULTS = Wording(
    "Neither set is better. In {first}, {of_first:clauses}. In {second}, {of_second:clauses}."
)
_BOTH_HAVE_MERITS = Wording(
    "Neither set is better. In {first}, {of_first:and}. In {second}, {of_second:and}."
)
_FAIRER = Wording("the chances are more even with {players:and} players")

# For each figure: whether more of it is better, and what can then be said of a set.
# The worth of a choice is no merit, since it grows with the scores.
_MERITS = {
    LUCK: (False, msg("luck with the animals decides less")),
    SKILL: (True, msg("skill pays more")),
    DECIDED: (True, msg("the game stays open longer")),
}
_LEAST_GAP = 0.05  # a smaller difference of these shares would not be felt at a table

# The figure that a finding rests on. The others are proved from the set file.
_MEASURES = {
    "stalls": "stalls",
    "rare-stalls": "stalls",
    "ends-early": "blocked",
    "too-short": "turns",
    "farms-rare": "farm_built",
    "livestock-rare": "animals",
    "luck-decides": "luck",
    "small-areas": "largest_area",
    "target-off": "seat_wins",
}
_OF_GOALS = "goal_points", "goal_scored"


class Better(NamedTuple):
    side: int | None  # 0 for the first set, 1 for the second
    words: Message


def as_validated(verdict: Verdict) -> Verdict:
    """Frequent stalls are an error, as in `validate`, whichever bots showed them."""
    often = set(stalling(verdict))
    findings = (
        replace(it, level="error") if it.code == "stalls" and often & set(it.players) else it
        for it in verdict.findings
    )
    return replace(verdict, findings=tuple(sorted(findings, key=lambda it: it.level != "error")))


def which_is_better(
    comparison: Comparison, verdicts: Sequence[Verdict], names: Sequence[str]
) -> Better:
    """The gravest kind of difference decides: errors, warnings, fairness, and then quality."""
    if not any(it.playable or it.close for it in verdicts):
        return Better(None, msg("Neither set is better: both are unplayable."))
    sides = [_Side(comparison, verdicts, it) for it in (0, 1)]
    tests: list[tuple[Callable[[_Side], Sequence[str]], Wording, Wording]] = [
        (_Side.errors, _BETTER_FOR_FAULTS, _BOTH_HAVE_FAULTS),
        (_Side.warnings, _BETTER_FOR_FAULTS, _BOTH_HAVE_FAULTS),
        (_Side.fairness, _BETTER_FOR_MERITS, _BOTH_HAVE_MERITS),
        (_Side.merits, _BETTER_FOR_MERITS, _BOTH_HAVE_MERITS),
    ]
    for test, one, both in tests:
        first, second = reasons = list(map(test, sides))
        if first and second:
            words = both(first=names[0], of_first=first, second=names[1], of_second=second)
            return Better(None, words)
        if first or second:
            side = int(bool(second if one is _BETTER_FOR_MERITS else first))
            if one is _BETTER_FOR_MERITS and sides[side].own_faults():
                break  # it may have crossed a threshold by luck, but that is no case for it
            words = one(name=names[side], other=names[1 - side], reasons=max(reasons, key=len))
            return Better(side, words)
    if min((it.a.games for it in comparison.tallies.values()), default=0) < FEWEST_GAMES:
        return Better(None, msg("Too few games were played to say which set is better."))
    return Better(None, msg("Neither set is clearly better in these games."))


class _Side:
    """What can be said against one of the sets, or for it."""

    def __init__(self, comparison: Comparison, verdicts: Sequence[Verdict], side: int) -> None:
        self._comparison, self._side = comparison, side
        self._verdict, self._other = verdicts[side], verdicts[1 - side]

    def own_faults(self) -> list[Finding]:
        """Those that the other set is without, at one player count at least."""
        shared = {(it.code, n) for it in _faults(self._other) for n in it.players}
        own = (it for it in _faults(self._verdict) if {(it.code, n) for n in it.players} - shared)
        return [it for it in own if it.is_fault]

    def errors(self) -> list[str]:
        errors = [it for it in self._verdict.findings if it.level == "error" and not it.close]
        if self._other.close:
            errors = [it for it in errors if self._really_differs(it)]
        return gists(errors)

    def warnings(self) -> list[str]:
        return gists([it for it in self.own_faults() if self._really_differs(it)])

    def fairness(self) -> list[str]:
        counts = [n for n in self._comparison.tallies if self._is_fairer(self._side, n)]
        return [_FAIRER(players=counts)] * bool(counts)

    def merits(self) -> list[str]:
        """Those that it has at some player count, and that the other set has at none."""
        found = [it for each in self._comparison.differences.values() for it in each if it.real]
        merits: list[str] = []
        for figure, (more_is_better, words) in _MERITS.items():
            gaps = [it.change.value for it in found if it.figure == figure]
            sides = {int((gap > 0) == more_is_better) for gap in gaps}
            if sides == {self._side} and max(map(abs, gaps)) >= _LEAST_GAP:
                merits.append(words)
        return merits

    def _really_differs(self, fault: Finding) -> bool:
        """One set may lie just over a threshold, and the other just under it."""
        shared = {n for it in _faults(self._other) if it.code == fault.code for n in it.players}
        counts = [n for n in fault.players if n in self._comparison.tallies]
        counts = [n for n in counts if n not in shared] or counts
        if fault.code in OF_THE_SEATS:
            return any(self._is_fairer(1 - self._side, count) for count in counts)
        if fault.code == "crop-advantage":
            return any(self._crops_differ(count) for count in counts)
        found = [it for count in counts for it in self._comparison.differences[count]]
        measures = [it for it in found if _rests_on(fault, it.figure.key)]
        return any(it.real for it in measures) or not measures

    def _tallies(self, side: int, players: int) -> tuple[Tally, Tally]:
        """That side's, and the other's."""
        paired = self._comparison.tallies[players]
        return (paired.b, paired.a) if side else (paired.a, paired.b)

    def _is_fairer(self, side: int, players: int) -> bool:
        """Whether some seat of the other set is surely further from fair than any seat of this."""
        own, other = self._tallies(side, players)
        if not 1 < own.sides == other.sides or min(own.scored, other.scored) < FEWEST_GAMES:
            return False
        fair, claims = 1 / own.sides, sum(it.a.sides for it in self._comparison.tallies.values())
        widest = max(abs(own["seat_wins", it].value - fair) for it in range(own.sides))
        paired = self._comparison.tallies[players]
        return any(
            abs(other["seat_wins", seat].value - fair) > widest + FAIR_WITHIN
            and other["seat_wins", seat].share(claims).excludes(fair)
            and paired.difference(("seat_wins", seat), True, claims).excludes(0)
            for seat in range(own.sides)
        )

    def _crops_differ(self, players: int) -> bool:
        """Whether its best crop is surely further ahead of its worst than in the other set."""
        own, other = (
            [tally["crop_earns", crop].mean() for crop in ordinary_crops(verdict.tile_set)]
            for tally, verdict in zip(
                self._tallies(self._side, players), (self._verdict, self._other), strict=True
            )
        )
        return not other or max(own).low * min(other).value > min(own).high * max(other).value


def _rests_on(fault: Finding, figure: FigureKey) -> bool:
    if fault.code != "idle-part":
        return figure[0] == _MEASURES.get(fault.code)
    if "farm_rows" in fault.key:
        return figure == ("farm_built", fault.key[-1])
    return "goals" in fault.key and figure[0] in _OF_GOALS and figure[1] == fault.key[1]


def _faults(verdict: Verdict) -> list[Finding]:
    return [it for it in verdict.findings if it.level != "note"]
