"""Spends `tune`'s games: on a search among rows and tiles, on head starts, and on a last check."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pnp.base.runs import SIMULATE_GAMES
from pnp.design.candidates import PARTS, Space
from pnp.design.comparing import compare
from pnp.design.confirming import Confirmer, Trial, drop_all
from pnp.design.head_starts import fitted_head_start
from pnp.design.repairing import OF_SEATS, Repairer, new_faults
from pnp.design.searching import Search
from pnp.design.seat_gaps import beyond_a_head_start, seeming_fair, views_of
from pnp.design.tuned import Step, Tuning
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner

# Shares of the games that are left when each step begins.
_VIEWS, _SEARCH, _CONFIRM, _FIT, _CONFIRM_FIT = 0.1, 0.4, 0.35, 0.45, 0.65
_SEARCH_ALONE, _CONFIRM_ALONE = 0.6, 0.75  # where rows must even out the seats
_MOST_CHECK_GAMES = 5 * SIMULATE_GAMES
_USUAL_TABLE = 4  # the count nearest to this is searched first, and settles the tiles
_SLOW_GAME = 1200  # an effort: twenty games of the classic set


class Balancer:
    def __init__(self, tuning: Tuning, repairer: Repairer, runner: Runner, games: int) -> None:
        self._tuning, self._repairer, self._runner, self._games = tuning, repairer, runner, games

    def balance(self, kept: frozenset[str]) -> None:
        tuning = self._tuning
        greedy = greedy_tallies(self._repairer.verdict.samples)
        turns = {count: greedy[count]["turns"].value for count in tuning.players}
        confirmer = Confirmer(
            self._runner, tuning.aims, tuning.bots, tuning.seed, turns, tuning.trials
        )
        uneven: list[int] = []
        seats_later = set(tuning.players) - set(tuning.with_rivals)
        if "head_start" not in kept and tuning.aims.weight("seats"):
            uneven = self._worth_evening()
            # A head start moves the seats and nothing else, so it is used wherever it is enough.
            seats_later = set(tuning.players) - (beyond_a_head_start(tuning.views) & set(uneven))
        searching = replace(confirmer, seats_later=seats_later)
        short = [
            count
            for count, aims in ((count, searching.aims_at(count)) for count in tuning.players)
            if aims.weight("seats")
            or aims.in_the_mix(tuning.after) + aims.at_a_glance(greedy[count], turns[count])
        ]
        self._search(searching, short, kept, before_head_starts=bool(uneven))
        self._give_head_starts(confirmer, uneven)

    def check(self) -> None:
        tuning = self._tuning
        before, after = tuning.before, tuning.after
        counts = [n for n in tuning.players if can_be_dealt(before, n) and can_be_dealt(after, n)]
        if counts:
            games = self._left
            if any(map(self._is_slow, counts)):
                games = min(games, int(self._games * _VIEWS))
            each, seed = min(games // (2 * len(counts)), _MOST_CHECK_GAMES), f"{tuning.seed}-check"
            with self._spending() as runner:
                tuning.check = compare(before, after, runner, each, counts, tuning.bots[:1], seed)

    @property
    def _left(self) -> int:
        return self._games - self._tuning.games

    @contextmanager
    def _spending(self) -> Iterator[Runner]:
        """The games of verdicts between two steps are not part of the budget."""
        start = self._runner.played
        self._runner.planned = max(self._runner.planned, start + self._left)
        yield self._runner
        self._tuning.games += self._runner.played - start

    def _is_slow(self, count: int) -> bool:
        return Match(self._tuning.after, count, ("greedy",), 0).effort > _SLOW_GAME

    def _worth_evening(self) -> list[int]:
        """Where games are slow, it is not worth hunting for an edge that no report would show."""
        tuning, games = self._tuning, int(self._games * _VIEWS)
        counts, seed = tuning.with_rivals, f"{tuning.seed}-views"
        with self._spending() as runner:
            tuning.views = views_of(tuning.after, counts, tuning.bots, runner, games, seed)
        fair = seeming_fair(tuning.views)
        return [count for count in counts if not (count in fair and self._is_slow(count))]

    def _search(
        self,
        confirmer: Confirmer,
        counts: Sequence[int],
        kept: frozenset[str],
        before_head_starts: bool,
    ) -> None:
        tuning, base = self._tuning, self._tuning.after
        shares = (_SEARCH, _CONFIRM) if confirmer.seats_later else (_SEARCH_ALONE, _CONFIRM_ALONE)
        budget, bot, seed = int(self._left * shares[0]), tuning.bots[0], f"{tuning.seed}-search"
        for count in sorted(counts, key=lambda count: abs(count - _USUAL_TABLE)):
            space, aims = Space(tuning.after, count, kept), confirmer.aims_at(count)
            with self._spending() as runner:
                best, tried = Search(space, aims, runner, bot, seed).run(budget // len(counts))
            tuning.after, tuning.tried = space.applied(best), tuning.tried + tried
            kept |= set(PARTS["tiles"])
        with self._spending():
            pruned = confirmer.pruned(base, tuning.after, int(self._left * shares[1]))
        if self._runner.stopped():
            tuning.trials.clear()  # the search's result stands as a whole, unconfirmed
            return
        tuning.after = pruned
        if pruned != base:
            trial = tuning.trials[-1]  # of all that is left
            self._undo_harm(excused=OF_SEATS if before_head_starts else ())
            tuning.steps += _steps(confirmer, trial, tuning.after)

    def _undo_harm(self, excused: Collection[str]) -> None:
        """Takes back what brings a new fault. New tiles may do so at a count that is not tuned."""
        tuning, repaired = self._tuning, self._repairer.verdict
        base = repaired.tile_set
        # A short game may be wished for, and targets are set later.
        later = {"too-short": tuning.aims.turns, "target-off": "target" not in tuning.keep}
        faults = new_faults(repaired, self._repairer.judge())
        minded = (it for it in faults if it.code not in excused and not later.get(it.code))
        if not (harmed := {n for it in minded for n in it.players}) or self._runner.stopped():
            return
        if tuning.after.large_tiles != base.large_tiles:
            tuning.after, self._repairer.verdict = base, repaired
            drop_all(tuning.trials, base.players)
        else:
            seatings = {**tuning.after.players, **{n: base.players[n] for n in harmed}}
            tuning.after = base.with_players(seatings)
            drop_all(tuning.trials, harmed)

    def _give_head_starts(self, confirmer: Confirmer, counts: Sequence[int]) -> None:
        tuning, each = self._tuning, self._left // max(1, len(counts))
        fitting, seed = int(each * _FIT), f"{tuning.seed}-seats"
        for count in counts:
            old = tuning.after
            with self._spending() as runner:
                points = fitted_head_start(old, count, tuning.bots, runner, fitting, seed)
                seating = old.players[count].with_head_start(points)
                new = old.with_players({**old.players, count: seating})
                if new != old and not runner.stopped():
                    tuning.tried += 1
                    if confirmer.confirms(old, new, [count], int((each - fitting) * _CONFIRM_FIT)):
                        tuning.after = new
                        tuning.steps.append(Step("seats", old, new, tuning.trials[-1].tallies))


def _steps(confirmer: Confirmer, trial: Trial, after: TileSet) -> Iterator[Step]:
    """One for the tiles and one for each player count, each with the aim that gained most."""
    done, tallies = trial.without, trial.tallies
    if after.large_tiles != done.large_tiles:
        changed = replace(done, large_tiles=after.large_tiles)
        is_evener = confirmer.aims.in_the_mix(changed) < confirmer.aims.in_the_mix(done)
        yield Step("crops" if is_evener else confirmer.best_met(tallies), done, changed, tallies)
        done = changed
    for count, pair in tallies.items():
        if (changed := done.with_players({**done.players, count: after.players[count]})) != done:
            yield Step(confirmer.best_met({count: pair}), done, changed, {count: pair})
            done = changed
