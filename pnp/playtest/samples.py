"""Plays a set with each line-up of bots, and keeps how the games ended."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from pnp.kernel.simulator import Simulator
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.matches import Batch, Match, record_line
from pnp.playtest.runner import Runner
from pnp.playtest.tally import Tally, tally_batch

# The first get a game more where the games do not divide evenly.
LINEUPS = {
    "random": ("random",),
    "greedy": ("greedy",),
    "farmer": ("farmer",),
    "points": ("points",),
    "mixed": ("greedy", "farmer", "random", "points"),
}
JAM = "jam"  # plays to stall, so its games are judged apart
OWN = "own"  # the line-up of the bots that a user chose


@dataclass(eq=False)
class Sample:
    """The games of one line-up at one player count."""

    lineup: str
    match: Match
    tally: Tally = field(default_factory=Tally)

    @property
    def players(self) -> int:
        return self.match.players

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def stuck(self) -> int:
        """Games in which nobody could place: stalled, or by the house rule blocked."""
        return self.tally.stalled + self.tally.blocked


def new_samples(
    tile_set: TileSet, counts: Iterable[int], lineups: Iterable[str], seed: int | str
) -> list[Sample]:
    return [
        Sample(name, Match(tile_set, count, LINEUPS.get(name, (name,)), seed))
        for count in counts
        if can_be_dealt(tile_set, count)
        for name in lineups
    ]


def affordable(samples: Sequence[Sample], games: int, effort: float) -> int:
    """Games for each sample: fewer than `games` if the set is so large that they cost too much."""
    return max(1, min(games, int(effort / max(1, sum(each.match.effort for each in samples)))))


def growing(
    runner: Runner, goals: Mapping[Sample, int], look_every: int = 0, skill_every: int = 0
) -> Iterator[Sample]:
    """Brings each sample up to so many games, and gives it each time that it has grown."""
    samples = {id(sample.match): sample for sample in goals}
    runs = [(sample.match, range(sample.games, games)) for sample, games in goals.items()]
    play = partial(tally_batch, look_every=look_every, skill_every=skill_every)
    for batch, tally in runner.run(play, runs):
        sample = samples[id(batch.match)]
        sample.tally.merge(tally)
        yield sample


def grow(
    runner: Runner, goals: Mapping[Sample, int], look_every: int = 0, skill_every: int = 0
) -> None:
    for _ in growing(runner, goals, look_every, skill_every):
        pass


def records_of(runner: Runner, games: Iterable[tuple[Match, int]]) -> list[str]:
    """Plays each game again, and gives it as a line of JSON."""
    runs = [(match, range(number, number + 1)) for match, number in games]
    return [line for _, line in runner.run(_record, runs)]


def _record(simulator: Simulator, batch: Batch) -> str:
    finished = batch.play(simulator).endings
    return record_line(simulator, batch.match, batch.numbers.start) if finished else ""
