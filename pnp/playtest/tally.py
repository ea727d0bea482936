"""Running sums over games. They take the same room after ten games or a million."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from pnp.engine.game import Game
from pnp.engine.record import to_record
from pnp.model import TileSet
from pnp.playtest.intervals import Cross, Estimate, Ratio, difference
from pnp.playtest.matches import Batch, Match, play_games
from pnp.playtest.measuring import Key, Measures, look_closely, measure

# A prime, so that the games looked at closely meet every seating of the bots.
CLOSE_LOOK = 23
_FIRST_LOOKS = 5  # so that a short run has an interval too


@dataclass
class Tally:
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    scores: Counter[int] = field(default_factory=Counter)  # final scores of complete games
    seats: Counter[str] = field(default_factory=Counter)  # how many each bot has had

    def __getitem__(self, key: Key | str) -> Ratio:
        return self.ratios.get((key,) if isinstance(key, str) else key) or Ratio()

    @property
    def games(self) -> int:
        return self["stalls"].games

    @property
    def stalled(self) -> int:
        return self["stalls"].x

    def watch(self, match: Match, number: int, game: Game) -> Measures:
        seating = match.seating(number)
        measures = measure(game, seating, match.bots)
        if number % CLOSE_LOOK == 0 or number < _FIRST_LOOKS:
            measures |= look_closely(game)
        ratios = self.ratios
        for key, (x, y) in measures.items():
            ratios[key].add(x, y)
        if game.ending == "complete":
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
    cross: defaultdict[Key, Cross] = field(default_factory=lambda: defaultdict(Cross))

    def merge(self, other: "PairedTally") -> None:
        self.a.merge(other.a)
        self.b.merge(other.b)
        for key, cross in other.cross.items():
            self.cross[key].merge(cross)

    def difference(self, key: Key, claims: int = 1) -> Estimate:
        return difference(self.a[key], self.b[key], self.cross.get(key, Cross()), claims)


def tally_batch(batch: Batch, keep_records: bool = False) -> tuple[Tally, str]:
    """The batch's sums, and its records as JSON Lines if they are wanted."""
    tally, lines = Tally(), []
    for number, game in play_games(*batch):
        tally.watch(batch.match, number, game)
        if keep_records:
            lines.append(record_line(batch.match, number, game))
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


def record_line(match: Match, number: int, game: Game) -> str:
    return json.dumps(to_record(game, match.describe(number)), separators=(",", ":")) + "\n"
