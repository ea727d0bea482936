"""A whole game: the open position, the secrets, the draw and the end."""

from copy import copy
from typing import NamedTuple

from pnp.engine.legal import legal_moves
from pnp.engine.moves import IllegalMoveError, Move, Outcome, Rule, Termination, Turn
from pnp.engine.position import Position
from pnp.engine.setup import END, Deal, Setup
from pnp.model import Tile


class View(NamedTuple):
    """All that one seat may see. It shares nothing with its game that can change."""

    seat: int
    position: Position
    hand: tuple[Tile, ...]
    livestock: int  # what this seat's own animals are worth


class Game:
    __slots__ = ("_passes", "deal", "hands", "livestock", "pile", "position", "termination")

    def __init__(self, setup: Setup, deal: Deal) -> None:
        self.position = Position(setup, len(deal.pile), deal.market)
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.pile = list(reversed(deal.pile))  # drawn from the end
        self.livestock = [0] * setup.players  # what each player's animals are worth
        self.termination: Termination = "unfinished"
        self._passes = 0  # in a row

    @property
    def is_stuck(self) -> bool:
        """Whether it ended because nobody could place."""
        return self.termination in ("stalled", "blocked")

    def copy(self) -> "Game":
        """A game that goes its own way from here."""
        twin = copy(self)
        twin.position, twin.hands = self.position.copy(), [hand[:] for hand in self.hands]
        twin.pile, twin.livestock = self.pile[:], self.livestock[:]
        return twin

    def view(self, seat: int) -> View:
        return View(seat, self.position.copy(), tuple(self.hands[seat]), self.livestock[seat])

    def legal_moves(self) -> list[Move]:
        """Of the player whose turn it is. There are none once the game is over."""
        if self.termination != "unfinished":
            return []
        return list(legal_moves(self.position, self.hands[self.position.seat]))

    def fault(self, move: Move) -> Rule | None:
        if self.termination != "unfinished":
            return Rule.GAME_OVER
        return self.position.fault(move, self.hands[self.position.seat])

    def play(self, move: Move) -> Turn:
        """Plays one turn. An illegal move raises IllegalMoveError and changes nothing."""
        if rule := self.fault(move):
            raise IllegalMoveError(rule)
        position = self.position
        seat, turn = position.seat, position.apply(move)
        for crop, depth in turn.animals:
            self.livestock[seat] += self.deal.livestock[crop][depth]
        if len(tile := move.tile) == 2:
            self.hands[seat].remove(tile)
            self._refill(self.hands[seat], move.take)
        self._passes = 0 if tile else self._passes + 1
        if position.last_round:
            if position.seat == 0:
                self.termination = "complete"
        elif self._passes == len(self.hands):
            self.termination = "blocked" if position.setup.rules.stall == "score" else "stalled"
        return turn

    def _refill(self, hand: list[Tile], take: Tile | None) -> None:
        """The pile's top tile goes to the hand, or to the place of the tile that was taken."""
        if take is None:
            hand += self._draw()
            return
        market = self.position.market
        place = market.index(take)
        self.position.market = (*market[:place], *self._draw(), *market[place + 1 :])
        hand.append(take)

    def _draw(self) -> tuple[Tile, ...]:
        """The top tile; or none, if the pile is empty or it is the end tile."""
        if not self.pile:
            return ()
        tile = self.pile.pop()
        self.position.pile_size -= 1
        if tile == END:
            self.position.last_round = True
            return ()
        return (tile,)

    def outcome(self) -> Outcome:
        position = self.position
        if self.termination in ("stalled", "unfinished"):
            return Outcome(self.termination, tuple(position.scores), ())
        scores = tuple(map(sum, zip(position.scores, self.livestock, strict=True)))
        ranks = [(score, position.board.farmland(seat)) for seat, score in enumerate(scores)]
        best = max(ranks)
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == best)
        return Outcome(self.termination, scores, winners)
