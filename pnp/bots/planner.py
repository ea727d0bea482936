"""Tries its best few placements against the round that might follow, with guessed hands."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pnp.bots.appraisal import Appraisal
from pnp.bots.bot import with_farms
from pnp.bots.greedy import GREEDY, GreedyBot, best_site
from pnp.bots.weights import Barn, outlook_for
from pnp.engine.moves import PASS, Move
from pnp.engine.table import Table
from pnp.model import Tile

_CANDIDATES = 12
_WITHIN = 6  # points: a placement further below the best is not worth a look
_GUESSES = 2  # for each candidate, before the worse half is dropped

_greedy = GreedyBot(GREEDY)


class PlannerBot:
    def choose(self, table: Table, hand: Sequence[Tile], rng: Random) -> Move:
        appraisal = Appraisal(table, GREEDY)
        placements = appraisal.ranked(hand, _WITHIN, rng)[:_CANDIDATES]
        moves = [appraisal.move(tile, at, rng) for tile, at in placements] or [PASS]
        totals = {with_farms(table, move, best_site, rng): 0.0 for move in moves}
        unseen = _unseen(table, hand)
        while len(totals) > 1:
            for _ in range(_GUESSES):
                # Every candidate meets the same guess, so that luck does not decide among them.
                guess = rng.sample(unseen, min(len(unseen), len(hand) * table.setup.players))
                for move in totals:
                    totals[move] += _lead(_next_round(table, hand, move, guess, rng), table.seat)
            kept = sorted(totals, key=totals.__getitem__, reverse=True)[: len(totals) // 2]
            totals = {move: totals[move] for move in kept}
        return next(iter(totals))


def _unseen(table: Table, hand: Sequence[Tile]) -> list[Tile]:
    """The large tiles that are neither on the field nor in this hand."""
    tiles = Counter(table.setup.large_tiles)
    tiles.subtract(hand)
    tiles.subtract(turn.move.tile for turn in table.turns)
    return list(tiles.elements())


def _next_round(
    table: Table, hand: Sequence[Tile], move: Move, guess: list[Tile], rng: Random
) -> Table:
    """The table after `move`, a greedy turn of each rival, and one more of the player's own."""
    players, size = table.setup.players, len(hand)
    future = table.copy()
    future.apply(move)
    own_hand = list(hand)
    if len(move.tile) == 2:
        own_hand.remove(move.tile)
        own_hand += guess[:1]
    for step in range(1, players + 1):
        if future.last_round and future.seat == 0:
            break
        held = own_hand if step == players else guess[step * size : (step + 1) * size]
        future.apply(_greedy.choose(future, held, rng))
    return future


def _lead(table: Table, seat: int) -> float:
    """How far a player stands ahead of the average rival, counting what is still to come."""
    setup = table.setup
    standings = [float(score) for score in table.scores]
    for turn in table.turns[-setup.players - 1 :]:
        standings[turn.seat] += sum(setup.animal_means[depth] for _, depth in turn.animals)
    for player in range(setup.players):
        outlook = outlook_for(table, player, GREEDY)
        # A farm of the usual size is worth what it promised; each further square adds to that.
        usual = GREEDY.farm_income * table.built[player]
        standings[player] += (
            Barn(table, player, GREEDY, outlook).promise()
            + outlook.farm[0] * table.built[player]
            + (table.board.farmland(player) - usual) * (outlook.farm_square - 1)
            + outlook.small_tile * len(table.small[player])
        )
    return standings[seat] - (sum(standings) - standings[seat]) / (setup.players - 1)
