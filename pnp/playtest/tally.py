"""Running sums over games. They take the same room after ten games or a million."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pnp.engine.game import Game
from pnp.model import TileSet
from pnp.playtest.intervals import Cross, Estimate, Ratio, difference
from pnp.playtest.matches import Batch, Match, play_games
from pnp.playtest.measuring import FigureKey, Measures, look_closely, measure

_FIRST_LOOKS = 5  # games that are always looked at closely, so that a short run has an interval


def close_look_every(bots: Sequence[str]) -> int:
    """Costly figures come from one game in this many. A prime meets every seating of the bots."""
    return 41 if set(bots) == {"random"} else 11


@dataclass
class Tally:
    ratios: defaultdict[FigureKey, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    scores: Counter[int] = field(default_factory=Counter)  # final scores of games that were scored
    seats: Counter[str] = field(default_factory=Counter)  # how many each bot has had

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

    def watch(self, match: Match, number: int, game: Game) -> Measures:
        seating = match.seating(number)
        measures = measure(game, seating, match.bots)
        if number % close_look_every(match.bots) == 0 or number < _FIRST_LOOKS:
            measures |= look_closely(game)
        ratios = self.ratios
        for key, (x, y) in measures.items():
            ratios[key].add(x, y)
        if game.termination != "stalled":
            self.scores.update(game.outcome().scores)
            self.seats.update(seating)
        return measures

    def merge(self, other: "Tally") -> None:
        for key, ratio in other.ratios.items():
            self.ratios[key].merge(ratio)
        self.scores += other.scores
        self.seats += other.seats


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

    def difference(self, key: FigureKey, claims: int = 1) -> Estimate:
        return difference(self.a[key], self.b[key], self.cross.get(key, Cross()), claims)


def tally_batch(batch: Batch, keep_records: bool = False) -> tuple[Tally, str]:
    """The batch's sums, and its records as JSON Lines if they are wanted."""
    tally, lines = Tally(), []
    for number, game in play_games(*batch):
        tally.watch(batch.match, number, game)
        if keep_records:
            lines.append(batch.match.record_line(number, game))
    return tally, "".join(lines)


def tally_pair(batch: Batch, other: TileSet) -> PairedTally:
    match, numbers = batch
    twin = replace(match, tile_set=other)
    paired = PairedTally()
    for (number, a), (_, b) in zip(play_games(*batch), play_games(twin, numbers), strict=True):
        first, second = paired.a.watch(match, number, a), paired.b.watch(twin, number, b)
        for key in first.keys() & second.keys():
            paired.cross[key].add(first[key], second[key])
    return paired
