"""A whole game: the open position, the secrets, the draw and the end."""

from collections import Counter

from pnp.engine.goals import goal_counts
from pnp.engine.legal import legal_moves
from pnp.engine.moves import IllegalMoveError, Move, Outcome, Rule, Termination, Turn
from pnp.engine.position import Position
from pnp.engine.setup import END, Deal, Setup
from pnp.model import Tile, is_large


class Game:
    def __init__(self, setup: Setup, deal: Deal) -> None:
        self.position = Position(setup, deal.market)
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.pile = list(deal.pile)
        self.end_points = [Counter[str]() for _ in deal.hands]  # by source: added at the end
        self.termination: Termination = "unfinished"
        self._passes = 0  # in a row

    @property
    def is_stuck(self) -> bool:
        """Whether it ended because nobody could place."""
        return self.termination in ("stalled", "blocked")

    @property
    def is_scored(self) -> bool:
        """Whether it has ended so that livestock and goals count."""
        return self.termination in ("complete", "blocked")

    @property
    def hand(self) -> list[Tile]:
        """Of the player whose turn it is."""
        return self.hands[self.position.seat]

    def legal_moves(self) -> list[Move]:
        """There are none once the game is over."""
        if self.termination != "unfinished":
            return []
        return list(legal_moves(self.position, self.hand))

    def fault(self, move: Move) -> Rule | None:
        if self.termination != "unfinished":
            return Rule.GAME_OVER
        return self.position.fault(move, self.hand)

    def play(self, move: Move) -> Turn:
        """Plays one turn. An illegal move raises IllegalMoveError and changes nothing."""
        if rule := self.fault(move):
            raise IllegalMoveError(rule)
        position, hand = self.position, self.hand
        turn = position.apply(move)
        for crop, depth in turn.animals:
            self.end_points[turn.seat]["livestock"] += self.deal.livestock[crop][depth]
        if is_large(move.tile):
            draws = position.draws(hand)
            hand.remove(move.tile)
            for number in range(draws):
                self._refill(hand, None if number else move.take)
        self._passes = 0 if move.tile else self._passes + 1
        if position.last_round:
            if turn.seat == position.setup.players - 1:
                self.termination = "complete"
        elif self._passes == position.setup.players:
            self.termination = "blocked" if position.setup.rules.stall == "score" else "stalled"
        if self.is_scored:
            self._score_goals()
        return turn

    def _score_goals(self) -> None:
        for goal in self.position.setup.goals:
            for seat, points in enumerate(goal.awards(goal_counts(self.position, goal))):
                self.end_points[seat]["goals"] += points

    def _refill(self, hand: list[Tile], take: Tile | None) -> None:
        """The pile's top tile goes to the hand, or to the place of the tile that was taken."""
        if take is None:
            hand += self._draw()
        else:
            place = self.position.market.index(take)
            self.position.market[place : place + 1] = self._draw()
            hand.append(take)

    def _draw(self) -> list[Tile]:
        """The top tile; or none, if the pile is empty or it is the end tile."""
        if not self.pile:
            return []
        tile = self.pile.pop(0)
        if tile == END:
            self.position.last_round = True
            return []
        return [tile]

    def outcome(self) -> Outcome:
        position = self.position
        if not self.is_scored:
            return Outcome(self.termination, tuple(position.scores), ())
        scores = tuple(
            it + self.end_points[seat].total() for seat, it in enumerate(position.scores)
        )
        return Outcome(self.termination, scores, self._winners(scores))

    def _winners(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        setup, board = self.position.setup, self.position.board
        if len(setup.sides) == 1:
            return tuple(setup.sides[0]) if sum(scores) >= (setup.seating.target or 0) else ()
        ranks = [
            (sum(scores[it] for it in side), sum(map(board.farmland, side)))
            for side in map(setup.side_of, range(setup.players))
        ]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
