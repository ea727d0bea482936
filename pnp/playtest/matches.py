"""Bulk play. Every game that any command plays goes through `play_games`."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from pnp.bots import BOTS
from pnp.bots.market import with_take
from pnp.engine.game import Game
from pnp.engine.records.record import write_record
from pnp.engine.setup import deal, set_up
from pnp.model import TileSet

# Rough effort of one move, to cut runs into batches of a fraction of a second.
_EFFORT = {"random": 1, "jam": 50, "planner": 1000}
_USUAL_EFFORT = 8
_BATCH_EFFORT = 10_000

# How a line from `Match.record_line` starts.
BOT_RECORD = re.compile(
    rb'\{"format":\d+,"note":".{0,2500}?; seed \S+, number \d+; bots: [a-z, ]+","start":\{'
)


@dataclass(frozen=True)
class Match:
    """All that decides a series of games. A game's number picks its deal and its seating."""

    tile_set: TileSet
    players: int
    bots: tuple[str, ...]
    seed: int | str

    def seating(self, number: int) -> list[str]:
        """The bot in each seat. They move on by one seat with each game."""
        return [self.bots[(seat + number) % len(self.bots)] for seat in range(self.players)]

    def record_line(self, number: int, game: Game) -> str:
        """A game as one of JSON Lines, with a note of where it came from."""
        bots = self.seating(number) if len(set(self.bots)) > 1 else self.bots[:1]
        note = f"{self.tile_set.name}; seed {self.seed}, number {number}; bots: {', '.join(bots)}"
        return json.dumps(write_record(game, note), separators=(",", ":")) + "\n"


class Batch(NamedTuple):
    match: Match
    numbers: range


def play_games(match: Match, numbers: Iterable[int]) -> Iterator[tuple[int, Game]]:
    setup = set_up(match.tile_set, match.players)
    for number in numbers:
        rng = Random(f"{match.seed}/{number}")
        game = Game(setup, deal(match.tile_set, match.players, rng))
        position, hands = game.position, game.hands
        bots = match.seating(number)
        choosers = [BOTS[name].choose for name in bots]
        while game.termination == "unfinished":
            seat = position.seat
            move = choosers[seat](position, hands[seat], rng)
            game.play(with_take(position, move, bots[seat], rng) if position.market else move)
        yield number, game


def in_batches(runs: Iterable[tuple[Match, range]]) -> Iterator[Batch]:
    """The runs take turns, so that each has some games if the whole is stopped early."""
    for batches in zip_longest(*(_split(match, numbers) for match, numbers in runs)):
        yield from filter(None, batches)


def _split(match: Match, numbers: range) -> Iterator[Batch]:
    move = max(_EFFORT.get(bot, _USUAL_EFFORT) for bot in match.bots)
    size = max(1, _BATCH_EFFORT // (move * len(match.tile_set.large_tiles)))
    for start in range(0, len(numbers), size):
        yield Batch(match, numbers[start : start + size])
