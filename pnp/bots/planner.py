"""Tries its best few placements against the round that might follow, with guessed hands."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pnp.bots.appraisal import Appraisal
from pnp.bots.bot import with_farms
from pnp.bots.greedy import GREEDY, GreedyBot, best_site
from pnp.bots.weights import barn_steps_for, outlook_for
from pnp.engine.moves import PASS, Move
from pnp.engine.position import Position
from pnp.model import Tile

_CANDIDATES = 20
_WITHIN = 10  # points: a placement further below the best is not worth a look
_GUESSES = (2, 3, 5, 8)  # for each candidate in each heat; then the worse half drops out
_USUAL_FARM = 4  # squares
_LASTING = 0.65  # of a farm square's worth, once the rivals have had a turn at it

_greedy = GreedyBot(GREEDY)


class PlannerBot:
    def choose(self, position: Position, hand: Sequence[Tile], rng: Random) -> Move:
        appraisal = Appraisal(position, GREEDY)
        placements = appraisal.ranked(hand, _WITHIN, rng)[:_CANDIDATES]
        moves = [appraisal.move(tile, at, rng) for tile, at in placements] or [PASS]
        totals = {with_farms(position, move, best_site, rng): 0.0 for move in moves}
        unseen = _unseen(position, hand)
        for guesses in _GUESSES:
            for _ in range(guesses if len(totals) > 1 else 0):
                # Every candidate meets the same guess, so that luck does not decide among them.
                guess = rng.sample(unseen, min(len(unseen), len(hand) * position.setup.players))
                for move in totals:
                    totals[move] += _lead(position, _next_round(position, hand, move, guess, rng))
            kept = sorted(totals, key=totals.__getitem__, reverse=True)[: len(totals) // 2 or 1]
            totals = {move: totals[move] for move in kept}
        return next(iter(totals))


def _unseen(position: Position, hand: Sequence[Tile]) -> list[Tile]:
    """The large tiles that are neither on the field nor in this hand."""
    tiles = Counter(position.setup.large_tiles)
    tiles.subtract(hand)
    tiles.subtract(turn.move.tile for turn in position.turns)
    return list(tiles.elements())


def _next_round(
    position: Position, hand: Sequence[Tile], move: Move, guess: list[Tile], rng: Random
) -> Position:
    """The position after `move`, a greedy turn of each rival, and one more of the player's own."""
    players, size = position.setup.players, len(hand)
    future = position.copy()
    future.apply(move)
    own_hand = list(hand)
    if len(move.tile) == 2:
        own_hand.remove(move.tile)
        own_hand += guess[:1]
    for step in range(1, players + 1):
        if future.last_round and future.seat == 0:
            break
        future.pile_size -= len(future.turns[-1].move.tile) == 2
        held = own_hand if step == players else guess[step * size : (step + 1) * size]
        future.apply(_greedy.choose(future, held, rng))
    return future


def _lead(now: Position, future: Position) -> float:
    """How far the player will stand ahead of the average rival, with what is still to come."""
    setup, outlook = now.setup, outlook_for(future, GREEDY)
    standings = [float(score) for score in future.scores]
    for turn in future.turns[len(now.turns) :]:
        for _, depth in turn.animals:
            standings[turn.seat] += setup.animal_means[depth] * GREEDY.animal_share
    for seat in range(setup.players if not now.last_round else 0):
        # A farm of the usual size is worth what it promised; each further square adds to that.
        further = future.board.farmland(seat) - _USUAL_FARM * future.built[seat]
        barn = barn_steps_for(future, seat, outlook)
        columns = zip(future.cubes[seat], future.animals_gone, strict=True)
        standings[seat] += (
            barn.farms
            + sum(
                barn.animal(*column)
                for column in columns
                if column[0] < setup.seating.livestock_row
            )
            + outlook.farm(0) * future.built[seat]
            + _LASTING * outlook.farm_square * further
            + outlook.small_tile * len(future.small[seat])
        )
    own = standings.pop(now.seat)
    return own - sum(standings) / len(standings)
