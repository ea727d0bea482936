"""Series of games, and the batches that they are played in."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from pnp.kernel.mailbox import LONGEST_SERIES
from pnp.kernel.simulator import Played, Simulator
from pnp.model import TileSet

# Effort is counted in greedy turns on the classic field. It must not depend on the machine, or
# the same seed would give other batches, and so other results.
_EFFORT = {"random": 0.12, "jam": 10, "planner": 300, "expert": 60_000}
_USUAL_SQUARES = 100
_BATCH_EFFORT = 10_000

BOT_NOTE = re.compile(r"; seed \S+, number \d+; bots: [a-z, ]+$")
# How a line from `record_line` starts.
BOT_RECORD = re.compile(
    rb'\{"format":\d+,"note":".{0,2500}?; seed \S+, number \d+; bots: [a-z, ]+","start":\{'
)


def turn_effort(bots: Iterable[str]) -> float:
    return fmean(_EFFORT.get(bot, 1) for bot in bots)


@dataclass(frozen=True)
class Match:
    """All that decides a series of games. A game's number picks its deal and its seating."""

    tile_set: TileSet
    players: int
    bots: tuple[str, ...]
    seed: int | str

    def seating(self, number: int) -> list[str]:
        """The bot in each seat. Partners have the same, and they move on by one with each game."""
        sides, bots = self.tile_set.rules.sides(self.players), self.bots
        return [bots[(seat % sides + number) % len(bots)] for seat in range(self.players)]

    @cached_property
    def effort(self) -> float:
        """Of one game, roughly."""
        field, tiles = self.tile_set.field, self.tile_set.large_tiles
        turns = len(tiles) - self.tile_set.players[self.players].remove
        size = max(1, field.height * field.width / _USUAL_SQUARES)
        # Three times as much if a third of the tiles are shaped. The first few cost the most.
        shapes = 1 + 2 * sqrt(3 * sum(self.tile_set.shapes.values()) / len(tiles))
        return max(1, turns) * size * shapes * turn_effort(self.bots)


class Batch(NamedTuple):
    match: Match
    numbers: range

    def play(
        self,
        simulator: Simulator,
        look_every: int = 0,
        beside: TileSet | None = None,
        skill_every: int = 0,
    ) -> Played:
        """`beside` is a second set, to play from the same seeds."""
        match = self.match
        sets = [match.tile_set] if beside is None else [match.tile_set, beside]
        return simulator.play(
            sets, match.players, match.bots, match.seed, self.numbers, look_every, skill_every
        )


def record_line(simulator: Simulator, match: Match, number: int) -> str:
    """The game just played as one of JSON Lines, with a note of where it came from."""
    from pnp.engine.records.labels import label_of
    from pnp.engine.records.record import write_record

    bots = match.seating(number) if len(set(match.bots)) > 1 else match.bots[:1]
    note = f"{match.tile_set.name}; seed {match.seed}, number {number}; bots: {', '.join(bots)}"
    record = write_record(simulator.last_game(), note, label_of(match.tile_set))
    return json.dumps(record, separators=(",", ":")) + "\n"


def in_batches(runs: Iterable[tuple[Match, range]], longest: int | None = None) -> Iterator[Batch]:
    """The runs take turns, so that each has some games if the whole is stopped early."""
    splits = (_split(match, numbers, longest or LONGEST_SERIES) for match, numbers in runs)
    for batches in zip_longest(*splits):
        yield from filter(None, batches)


def _split(match: Match, numbers: range, longest: int) -> Iterator[Batch]:
    size = max(1, min(int(_BATCH_EFFORT / match.effort), longest))
    for start in range(0, len(numbers), size):
        yield Batch(match, numbers[start : start + size])
