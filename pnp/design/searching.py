"""Spends a budget of games on finding the best candidate for one player count.

A few games each weed out the candidates that miss the easy aims. The rest race: all play the
same deals, the worse half drops out, and the games saved go to those that remain. The leader's
neighbours then get a race of their own.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log2

from pnp.design.aims import Aims
from pnp.design.candidates import Candidate, Space
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner
from pnp.playtest.tally import Tally, tally_batch

_GLANCE, _FEWEST = 40, 8  # games for a first look at a candidate
_GLANCE_SHARE = 0.3  # of a stage's budget, at most
_KEPT_WITHIN = 0.6  # of the best at a glance, on the scale of the aims
_RACERS, _RACE_START = 24, 60  # at most so many, if each can start with about so many games
_BROAD_SHARE = 0.62


@dataclass
class Search:
    space: Space
    aims: Aims
    runner: Runner
    bot: str
    seed: str

    def __post_init__(self) -> None:
        self._tallies: defaultdict[Candidate, Tally] = defaultdict(Tally)
        self._best, self._usual_turns = self.space.start, 1.0

    def run(self, budget: int) -> tuple[Candidate, int]:
        """The best, or the best so far if the runner is stopped, and how many others were tried."""
        start, end = self.space.start, self.runner.played + budget
        self._play([start], min(3 * _GLANCE, budget // 10))
        if self._tallies[start].games:
            self._usual_turns = self._tallies[start]["turns"].value
            pool = self.space.broad(even_crops=self.aims.in_the_mix(self.space.tile_set) > 0)
            self._stage(pool, int(budget * _BROAD_SHARE))
            self._stage(self.space.near(self._best), end - self.runner.played)
        return self._best, max(0, sum(tally.games > 0 for tally in self._tallies.values()) - 1)

    def _stage(self, pool: Sequence[Candidate], budget: int) -> None:
        end, for_glances = self.runner.played + budget, int(budget * _GLANCE_SHARE)
        games = max(_FEWEST, min(_GLANCE, for_glances // max(1, len(pool))))
        pool = list(dict.fromkeys([self._best, *pool[: for_glances // games]]))
        self._play(pool, games)
        glances = {each: self._glance(each) for each in pool if self._tallies[each].games}
        good = [each for each in glances if glances[each] <= min(glances.values()) + _KEPT_WITHIN]
        good.sort(key=lambda each: glances[each] + self.space.cost(each))
        if self.runner.stopped():
            return
        if self._best not in good:
            self._best = good[0]
        racers = min(_RACERS, max(2, (end - self.runner.played) // (4 * _RACE_START)))
        self._race(list(dict.fromkeys([self._best, *good]))[:racers], end)

    def _race(self, alive: list[Candidate], end: int) -> None:
        for rounds_left in range(ceil(log2(len(alive))), 0, -1):
            self._play(alive, self._level(alive, (end - self.runner.played) // rounds_left))
            if self.runner.stopped():
                return
            alive = sorted(alive, key=self._shortfall)[: ceil(len(alive) / 2)]
            self._best = alive[0]

    def _level(self, alive: Sequence[Candidate], games: int) -> int:
        """How many games each can be brought up to with `games` more in all."""
        have = sorted(self._tallies[each].games for each in alive)
        return min((games + sum(have[:count])) // count for count in range(1, len(have) + 1))

    def _play(self, candidates: Sequence[Candidate], games: int) -> None:
        """Brings each candidate up to so many games."""
        space, runs, tallies = self.space, [], {}
        for each in candidates:
            match = Match(space.applied(each), space.players, (self.bot,), self.seed)
            tallies[id(match)] = self._tallies[each]
            runs.append((match, range(self._tallies[each].games, games)))
        for batch, tally in self.runner.run(tally_batch, runs):
            tallies[id(batch.match)].merge(tally)

    def _glance(self, candidate: Candidate) -> float:
        mix = self.aims.in_the_mix(self.space.applied(candidate))
        return mix + self.aims.at_a_glance(self._tallies[candidate], self._usual_turns)

    def _shortfall(self, candidate: Candidate) -> float:
        space, aims = self.space, self.aims
        play = aims.in_play(self._tallies[candidate], self._usual_turns)
        return play + aims.in_the_mix(space.applied(candidate)) + space.cost(candidate)
