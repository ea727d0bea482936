"""Puts each change of a search to fresh games, by itself and with every bot."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from pnp.design.aims import Aims
from pnp.design.comparing import Comparison, compare
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.intervals import FEWEST_GAMES, Estimate, around
from pnp.playtest.runner import Runner
from pnp.playtest.tally import PairedTally, Tally

_SEARCHED_KEYS = ("livestock_row", "farm_rows", "remove")


class Trial(NamedTuple):
    """A set without one change, and with it, as each bot played them."""

    without: TileSet
    changed: TileSet
    checks: Sequence[Comparison]  # by bot
    kept: bool

    @property
    def tallies(self) -> dict[int, tuple[Tally, Tally]]:
        """Of all bots together, for each player count: without the change, and with it."""
        counts = dict.fromkeys(count for check in self.checks for count in check.tallies)
        pairs = {n: PairedTally.of([check.tallies[n] for check in self.checks]) for n in counts}
        return {count: (paired.a, paired.b) for count, paired in pairs.items()}


def drop_all(trials: list[Trial], counts: Collection[int]) -> None:
    """For changes at these counts that passed their own trial, but were given up later."""
    for place, trial in enumerate(trials):
        if any(count in check.tallies for check in trial.checks for count in counts):
            trials[place] = trial._replace(kept=False)


class _Gain(NamedTuple):
    value: float
    variance: float
    lots: int


@dataclass
class Confirmer:
    runner: Runner
    aims: Aims
    bots: Sequence[str]
    seed: int
    usual_turns: Mapping[int, float]  # by player count
    trials: list[Trial] = field(default_factory=list)
    seats_later: Collection[int] = ()  # counts without rivals, or left to a head start

    def aims_at(self, count: int) -> Aims:
        return self.aims.but_seats() if count in self.seats_later else self.aims

    def best_met(self, tallies: Mapping[int, tuple[Tally, Tally]]) -> str:
        """The aim that a change gained most for."""
        gains: defaultdict[str, float] = defaultdict(float)
        for count, pair in tallies.items():
            old, new = (self.aims_at(count).shortfalls(it, self.usual_turns[count]) for it in pair)
            for aim in old:
                gains[aim] += old[aim] - new[aim]
        return max(gains, key=gains.__getitem__)

    def pruned(self, base: TileSet, found: TileSet, budget: int) -> TileSet:
        """`found`, less each change that it does as well without."""
        end = self.runner.played + budget
        counts = list(self.usual_turns)
        changes = list(_changes(base, found, counts))
        for done, (count, key) in enumerate(changes):
            without = _undone(base, found, count, key)
            games = (end - self.runner.played) // (len(changes) - done + 1)
            if without and not self.confirms(without, found, [count] if count else counts, games):
                found = without
        # What is left may have counted on a change that was dropped later.
        if len(changes) > 1 and found != base:
            changed = [count for count in counts if any(_changes(base, found, [count]))]
            if not self.confirms(base, found, changed, end - self.runner.played):
                drop_all(self.trials, counts)
                return base
        return found

    def confirms(
        self, without: TileSet, changed: TileSet, counts: Sequence[int], games: int
    ) -> bool:
        """Whether the bots together find a real gain, and none finds a real loss.

        A head start is let off the second condition: it may lie between two bots' wishes.
        """
        each = games // (2 * len(self.bots) * len(counts))
        checks = []
        for bot in self.bots if each >= FEWEST_GAMES else ():
            seed = f"{self.seed}-trial-{len(self.trials)}-{bot}"
            checks.append(compare(without, changed, self.runner, each, counts, [bot], seed, False))
        kept = bool(checks) and not self.runner.stopped() and self._is_gain(checks)
        self.trials.append(Trial(without, changed, checks, kept))
        return kept

    def _is_gain(self, checks: Sequence[Comparison]) -> bool:
        before, after = checks[0].before, checks[0].after
        gains = [[self._gain(check, count) for count in check.tallies] for check in checks]
        together = _total([gain for of_bot in gains for gain in of_bot])
        if any(before.players[n].head_start != after.players[n].head_start for n in after.players):
            return together.low > 0
        # Even crops are a gain that needs no games, as long as the games show no loss.
        evened = self.aims.in_the_mix(before) - self.aims.in_the_mix(after)
        harmless = all(_total(of_bot).high >= 0 for of_bot in gains)
        return harmless and (evened > 0 or together.low + evened * sum(map(len, gains)) > 0)

    def _gain(self, check: Comparison, count: int) -> _Gain:
        """How much nearer the aims the changed set plays, with a variance by the jackknife."""
        parts, turns, aims = check.parts[count], self.usual_turns[count], self.aims_at(count)
        whole, *gains = (
            aims.in_play(paired.a, turns) - aims.in_play(paired.b, turns)
            for paired in (
                check.tallies[count],
                *(PairedTally.of(parts[:n] + parts[n + 1 :]) for n in range(len(parts))),
            )
        )
        mean = fmean(gains)
        return _Gain(whole, (len(parts) - 1) * fmean((g - mean) ** 2 for g in gains), len(parts))


def _total(gains: Sequence[_Gain]) -> Estimate:
    value, variance = sum(it.value for it in gains), sum(it.variance for it in gains)
    return around(value, variance, min(it.lots for it in gains))


def _changes(base: TileSet, found: TileSet, counts: Sequence[int]) -> Iterator[tuple[int, str]]:
    """By player count and key. The tiles serve every count, which 0 stands for."""
    if found.large_tiles != base.large_tiles:
        yield 0, "large_tiles"
    for count in counts:
        for key in _SEARCHED_KEYS:
            if getattr(base.players[count], key) != getattr(found.players[count], key):
                yield count, key


def _undone(base: TileSet, found: TileSet, count: int, key: str) -> TileSet | None:
    """None if the other changes need this one to make a set at all."""
    if count:
        seating = replace(found.players[count], **{key: getattr(base.players[count], key)})
        undone = found.with_players({**found.players, count: seating})
    else:
        undone = replace(found, large_tiles=base.large_tiles)
    for players, seating in undone.players.items():
        dealt = can_be_dealt(undone, players) or not can_be_dealt(found, players)
        if not dealt or seating.farm_rows[-1] > seating.livestock_row:
            return None
    return undone
