"""Running sums over games. They take the same room after ten games or a million."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress

from pnp.kernel.figure_keys import FigureKey
from pnp.kernel.simulator import Played, Simulator
from pnp.model import TileSet
from pnp.playtest.intervals import Cross, Estimate, Ratio, difference
from pnp.playtest.matches import Batch, Match, record_line, turn_effort

_SKILL_EVERY = 11  # of greedy's games
DEAR_POINTS = 5  # for a square. Farms go to any better crop, but only such a one may be a slip
_DEAR_CROP_LOOK = 25


def close_look_every(bots: Sequence[str]) -> int:
    """Costly figures come from one game in this many. A prime meets every seating of the bots."""
    return 41 if set(bots) == {"random"} else 11


def skill_every(bots: Sequence[str]) -> int:
    """Skill takes two more games, on one deal in this many. Beside slow bots they cost nothing."""
    return max(1, round(_SKILL_EVERY / turn_effort(bots)))


@dataclass
class Tally:
    ratios: defaultdict[FigureKey, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    scores: Counter[int] = field(default_factory=Counter)  # final scores of games that were scored
    seats: Counter[str] = field(default_factory=Counter)  # how many each bot has had
    first_complete: int | None = None  # game numbers, to play again as evidence
    first_stuck: int | None = None
    bots: tuple[str, ...] = ()  # who played, and from which seed
    seed: int | str = ""

    @staticmethod
    def of_last_series(simulator: Simulator, match: Match, slot: int = 0) -> "Tally":
        ratios = defaultdict(Ratio, {key: Ratio(*sums) for key, sums in simulator.sums(slot)})
        return Tally(ratios, bots=match.bots, seed=match.seed)

    def noting(self, numbers: range, endings: Sequence[str]) -> "Tally":
        complete = [ending == "complete" for ending in endings]
        self.first_complete = numbers[complete.index(True)] if any(complete) else None
        self.first_stuck = None if all(complete) else numbers[complete.index(False)]
        return self

    def __getitem__(self, key: FigureKey | str) -> Ratio:
        return self.ratios.get((key,) if isinstance(key, str) else key) or Ratio()

    @property
    def games(self) -> int:
        return self["stalls"].games

    @property
    def stalled(self) -> int:
        return self["stalls"].x

    @property
    def blocked(self) -> int:
        return self["blocked"].x

    @property
    def scored(self) -> int:
        return self["seat_wins", 0].games

    @property
    def sides(self) -> int:
        """How many teams or lone players there were, once a game has been scored."""
        return sum(key[0] == "seat_wins" and it.games > 0 for key, it in self.ratios.items())

    def merge(self, other: "Tally") -> None:
        if other.bots:
            self.bots, self.seed = other.bots, other.seed
        for key, ratio in other.ratios.items():
            self.ratios[key].merge(ratio)
        self.scores.update(other.scores)
        self.seats.update(other.seats)
        if self.first_complete is None:
            self.first_complete = other.first_complete
        if self.first_stuck is None:
            self.first_stuck = other.first_stuck


@dataclass
class PairedTally:
    """Two sets, played from the same seeds."""

    a: Tally = field(default_factory=Tally)
    b: Tally = field(default_factory=Tally)
    cross: defaultdict[FigureKey, Cross] = field(default_factory=lambda: defaultdict(Cross))

    @staticmethod
    def of(parts: Sequence["PairedTally"]) -> "PairedTally":
        whole = PairedTally()
        for part in parts:
            whole.merge(part)
        return whole

    def merge(self, other: "PairedTally") -> None:
        self.a.merge(other.a)
        self.b.merge(other.b)
        for key, cross in other.cross.items():
            self.cross[key].merge(cross)

    def difference(
        self, key: FigureKey, share: bool, claims: int = 1, signed: bool = False
    ) -> Estimate:
        cross = self.cross.get(key, Cross())
        return difference(self.a[key], self.b[key], cross, share, claims, signed)


def tally_batch(
    simulator: Simulator, batch: Batch, look_every: int = 0, skill_every: int = 0
) -> Tally:
    """Without the scores and the seats."""
    match = batch.match
    if match.bots == ("greedy",) and any(it.points >= DEAR_POINTS for it in match.tile_set.crops):
        look_every = look_every or _DEAR_CROP_LOOK  # a verdict needs to know what it earns
    endings = batch.play(simulator, look_every, skill_every=skill_every).endings
    return Tally.of_last_series(simulator, batch.match).noting(batch.numbers, endings)


def _play_in_full(simulator: Simulator, batch: Batch, beside: TileSet | None = None) -> Played:
    bots = batch.match.bots
    return batch.play(simulator, close_look_every(bots), beside, skill_every(bots))


def tally_in_full(
    simulator: Simulator, batch: Batch, keep_record: bool = False
) -> tuple[Tally, str]:
    """With `keep_record`, the batch must be one game, and that is given as a line of JSON."""
    match, numbers = batch
    played = _play_in_full(simulator, batch)
    tally = Tally.of_last_series(simulator, match).noting(numbers, played.endings)
    scored = [ending != "stalled" for ending in played.endings]
    for scores in played.scores:
        tally.scores.update(compress(scores, scored))
    for first in range(min(len(match.bots), len(scored))):
        games = sum(scored[first :: len(match.bots)])
        for bot in match.seating(numbers[first]) if games else ():
            tally.seats[bot] += games
    return tally, record_line(simulator, match, numbers[0]) if keep_record and scored else ""


def tally_pair(simulator: Simulator, batch: Batch, other: TileSet, closely: bool) -> PairedTally:
    beside = None if other == batch.match.tile_set else other  # twins would play the same games
    if closely:
        _play_in_full(simulator, batch, beside)
    else:
        batch.play(simulator, beside=beside)
    slots, crosses = ((0, 1), simulator.crosses()) if beside else ((0, 0), ())
    cross = defaultdict(Cross, {key: Cross(*sums) for key, sums in crosses})
    a, b = (Tally.of_last_series(simulator, batch.match, slot) for slot in slots)
    return PairedTally(a, b, cross)
