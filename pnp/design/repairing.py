"""Keeps the verdict on the set that is being tuned, and mends what it finds."""

from collections.abc import Collection, Hashable
from dataclasses import replace

from pnp.design.fixing import FIXABLE, FixFinder
from pnp.design.tuned import Step, Tuning, side_by_side
from pnp.playtest.faults import LACKS, Tallies
from pnp.playtest.findings import Finding
from pnp.playtest.runner import Runner
from pnp.playtest.verdict import Verdict, validate

OF_SEATS = ("unfair-seat", "head-start-off")
_MOST_REPAIRS = 12


class Repairer:
    def __init__(self, tuning: Tuning, runner: Runner) -> None:
        self._tuning, self._runner = tuning, runner
        self._counts = list(tuning.before.players)
        self._finders: dict[int, FixFinder] = {}
        self._given_up: set[Hashable] = set()
        self.verdict = validate(tuning.after, runner, None, self._counts, tuning.seed)

    def judge(self) -> Verdict:
        """Brings the verdict up to date. Counts that no change has touched keep their games."""
        old, new = self.verdict.tile_set, self._tuning.after
        if new != old:
            shared = self.verdict.samples if new.with_players(old.players) == old else ()
            known = [it for it in shared if new.players[it.players] == old.players[it.players]]
            seed = self._tuning.seed
            self.verdict = validate(new, self._runner, None, self._counts, seed, known=known)
        return self.verdict

    def repair(self, kept: Collection[str], warnings: Collection[str] = FIXABLE) -> None:
        """Fixes one finding at a time. Each fix is tried on its own seed, and judged on another."""
        tuning = self._tuning
        while len(tuning.repairs) < _MOST_REPAIRS and not self._runner.stopped():
            verdict = self.judge()
            wanted = ((self._attempt(it), self._to_fix(it, warnings)) for it in verdict.findings)
            attempt, finding = next(
                (it for it in wanted if it[1] and it[0] not in self._given_up), (None, None)
            )
            if not finding:
                break
            finder = self._finder({*kept, "rules"})
            (fixed,) = finder.with_fixes(tuning.after, [finding], verdict.findings)
            if not fixed.tried_fix:
                self._given_up.add(attempt)
                continue
            tuning.after, tuning.tried = fixed.tried_fix[1], tuning.tried + 1
            tallies = _showing(fixed, verdict), _showing(fixed, self.judge())
            tuning.steps.append(
                Step(fixed, *fixed.tried_fix, side_by_side(*tallies, fixed.players))
            )

    def advised(self) -> Verdict:
        """The fix for what is left may lie in what had to be kept."""
        verdict = self.judge()
        faults = [it for it in verdict.findings if it.level != "note"]
        fixed = self._finder(()).with_fixes(verdict.tile_set, faults)
        return replace(verdict, findings=(*fixed, *verdict.findings[len(faults) :]))

    def _finder(self, kept: Collection[str]) -> FixFinder:
        """Each repair has a seed of its own."""
        done = len(self._tuning.repairs)
        new = FixFinder(self._runner, self._counts, f"{self._tuning.seed}-repair-{done}")
        return self._finders.setdefault(done, new).keeping(kept)

    def _attempt(self, finding: Finding) -> Hashable:
        return finding.code, finding.key[:1], finding.players, len(self._tuning.after.large_tiles)

    def _to_fix(self, finding: Finding, warnings: Collection[str]) -> Finding | None:
        """An error is fixed at every player count; a warning only where the designer minds it."""
        if finding.level == "error":
            return finding
        players = tuple(count for count in finding.players if count in self._tuning.players)
        is_wanted = players and finding.code in warnings and self.minds(finding)
        return replace(finding, players=players) if is_wanted else None

    def minds(self, finding: Finding) -> bool:
        aims = self._tuning.aims
        minds_farms = aims.weight("farms") and aims.farm_share >= LACKS["farms-rare"].least
        minded = {
            "farms-rare": minds_farms,
            "farm-unreachable": minds_farms,
            "idle-part": aims.weight("farms") or "farm_rows" not in finding.key,
            **dict.fromkeys(("too-short", "too-long"), aims.weight("length") and not aims.turns),
            "uneven-crops": aims.weight("crops"),
            **dict.fromkeys(OF_SEATS, aims.weight("seats")),
            "rare-stalls": aims.weight("stalls"),
            "ends-early": aims.weight("stalls"),
        }
        return finding.level != "note" and bool(minded.get(finding.code, True))


def new_faults(old: Verdict, new: Verdict) -> list[Finding]:
    """Each warning and error, at those player counts at which the old verdict lacks it."""
    had = {(it.code, count) for it in old.findings for count in it.players}
    faults = (
        replace(it, players=tuple(count for count in it.players if (it.code, count) not in had))
        for it in new.findings
    )
    return [it for it in faults if it.players and it.level != "note"]


def _showing(finding: Finding, verdict: Verdict) -> Tallies:
    """The games of the line-up that showed it."""
    bots = finding.example[0].bots if finding.example else ("greedy",)
    return {it.players: it.tally for it in verdict.samples if it.match.bots == bots and it.games}
