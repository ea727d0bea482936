"""Fits head starts to the final scores of games.

No bot plays differently for being ahead, so one lot of games can try any head start.
"""

from array import array
from collections.abc import Sequence
from itertools import compress, product
from operator import eq

from pnp.base import limits
from pnp.model import TileSet
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner

Scores = list["array[int]"]  # by side, then by game

_MOST_GAMES = 50_000  # for each bot: their scores are held in memory
_STEPS = (16, 4, 1)
_FAIR_ENOUGH = 0.01  # a smaller edge is not worth a house rule


def fitted_head_start(
    tile_set: TileSet, players: int, bots: Sequence[str], runner: Runner, games: int, seed: str
) -> tuple[int, ...]:
    """The one that is fairest for the bots together. Where they disagree, it lies between them.

    A team's head start goes to its first seat.
    """
    sides = tile_set.rules.sides(players)
    scores = {bot: [array("i") for _ in range(sides)] for bot in bots}
    numbers = range(min(games // len(bots), _MOST_GAMES))
    runs = [(Match(tile_set, players, (bot,), seed), numbers) for bot in bots]
    for batch, played in runner.run(lambda simulator, batch: batch.play(simulator), runs):
        scored = [ending != "stalled" for ending in played.endings]
        for side, kept in enumerate(scores[batch.match.bots[0]]):
            kept.extend(compress(map(sum, zip(*played.scores[side::sides], strict=True)), scored))
    old = tile_set.rules.head_start(players)
    if any(len(lot[0]) < FEWEST_GAMES * sides for lot in scores.values()):
        return old
    extra = _fairest(list(scores.values()), runner)
    points = [sum(old[side::sides]) + more for side, more in enumerate(extra)]
    first_seats = (min(each - min(points), limits.HEAD_START) for each in points)
    return (*first_seats, *[0] * (players - sides))


def _fairest(lots: Sequence[Scores], runner: Runner) -> list[int]:
    """Gives to the side that wins least, or takes from the one that wins most, while that helps."""
    extra = [0] * len(lots[0])
    unfairness, edges = _unfairness(lots, extra)
    if max(map(abs, edges)) < _FAIR_ENOUGH * len(lots):
        return extra
    for step in _STEPS:
        while not runner.stopped():
            moves = [(edges.index(min(edges)), step), (edges.index(max(edges)), -step)]
            tries = [[it + by * (n == seat) for n, it in enumerate(extra)] for seat, by in moves]
            best, its_extra = min((_unfairness(lots, each), each) for each in tries)
            if best[0] >= unfairness:
                break
            (unfairness, edges), extra = best, its_extra
    return extra


def _unfairness(lots: Sequence[Scores], extra: Sequence[int]) -> tuple[float, list[float]]:
    """The sum of the squares of all edges, and each side's edge over all the lots."""
    edges = [_edges(scores, extra) for scores in lots]
    squares = sum(lot[seat] ** 2 for lot, seat in product(edges, range(len(extra))))
    return squares, [sum(seat) for seat in zip(*edges, strict=True)]


def _edges(scores: Scores, extra: Sequence[int]) -> list[float]:
    """How far each side's share of the highest scores lies above a fair share."""
    totals = [[score + more for score in seat] for seat, more in zip(scores, extra, strict=True)]
    best = list(map(max, *totals))
    wins = [sum(map(eq, seat, best)) for seat in totals]
    return [won / sum(wins) - 1 / len(wins) for won in wins]
