"""Tries its best few placements against the round that might follow, with guessed hands."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pnp.bots.appraisal import Appraisal
from pnp.bots.greedy import GREEDY, GreedyBot, with_best_farms
from pnp.engine.moves import PASS, Move
from pnp.engine.table import Table
from pnp.model import Tile

_CANDIDATES = 12
_GUESSES = 2  # for each candidate, before the worse half is dropped
_WITHIN = 6  # points: a placement further below the best is not worth a look


class PlannerBot:
    def __init__(self) -> None:
        self._greedy = GreedyBot(GREEDY)

    def choose(self, table: Table, hand: Sequence[Tile], rng: Random) -> Move:
        appraisal = Appraisal(table, GREEDY)
        placements = appraisal.ranked(hand, _CANDIDATES, rng)
        if not placements:
            return with_best_farms(table, PASS, rng)
        worth = {
            with_best_farms(table, appraisal.move(tile, at, rng), rng): value
            for value, tile, at in placements
            if value >= placements[0][0] - _WITHIN
        }
        unseen = _unseen(table, hand)
        totals = dict.fromkeys(worth, 0.0)
        while len(totals) > 1:
            for _ in range(_GUESSES):
                # Every candidate meets the same guess, so that luck does not decide among them.
                guess = rng.sample(unseen, min(len(unseen), len(hand) * table.setup.players))
                for move in totals:
                    totals[move] += worth[move] + self._next_round(table, hand, move, guess, rng)
            kept = sorted(totals, key=totals.__getitem__, reverse=True)[: len(totals) // 2]
            totals = {move: totals[move] for move in kept}
        return next(iter(totals))

    def _next_round(
        self, table: Table, hand: Sequence[Tile], move: Move, guess: list[Tile], rng: Random
    ) -> float:
        """What the player's next turn is worth after `move`, less the rivals' turns before it."""
        seat, players, size = table.seat, table.setup.players, len(hand)
        future = table.copy()
        future.apply(move)
        own_hand = list(hand)
        if len(move.tile) == 2:
            own_hand.remove(move.tile)
            own_hand += guess[:1]
        total = 0.0
        for step in range(1, players + 1):
            if future.last_round and future.seat == 0:
                break
            if future.seat == seat:
                total += self._greedy.weigh(future, own_hand, rng)[0]
            else:
                worth, reply = self._greedy.weigh(future, guess[step * size :][:size], rng)
                total -= worth / (players - 1)
                future.apply(reply)
        return total


def _unseen(table: Table, hand: Sequence[Tile]) -> list[Tile]:
    """The large tiles that are neither on the field nor in this hand."""
    tiles = Counter(table.setup.large_tiles)
    tiles.subtract(hand)
    tiles.subtract(turn.move.tile for turn in table.turns)
    return list(tiles.elements())
