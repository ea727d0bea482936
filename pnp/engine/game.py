"""A whole game: the open table, the secrets, the draw and the end."""

from pnp.engine.moves import Ending, IllegalMoveError, Move, Outcome, Rule, Turn
from pnp.engine.setup import END, Deal, Setup
from pnp.engine.table import Table


class Game:
    __slots__ = ("_passes", "deal", "ending", "hands", "livestock", "pile", "table")

    def __init__(self, setup: Setup, deal: Deal) -> None:
        self.table = Table(setup, len(deal.pile))
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.pile = list(reversed(deal.pile))  # drawn from the end
        self.livestock = [0] * setup.players  # what each player's animals are worth
        self.ending: Ending = "unfinished"
        self._passes = 0  # in a row

    def fault(self, move: Move) -> Rule | None:
        if self.ending != "unfinished":
            return Rule.GAME_OVER
        return self.table.fault(move, self.hands[self.table.seat])

    def play(self, move: Move) -> Turn:
        """Plays one turn. An illegal move raises IllegalMoveError and changes nothing."""
        if rule := self.fault(move):
            raise IllegalMoveError(rule)
        table = self.table
        seat, turn = table.seat, table.apply(move)
        for crop, depth in turn.animals:
            self.livestock[seat] += self.deal.livestock[crop][depth]
        if len(tile := move.tile) == 2:
            self.hands[seat].remove(tile)
            self._draw(seat)
        self._passes = 0 if tile else self._passes + 1
        if table.last_round:
            if table.seat == 0:
                self.ending = "complete"
        elif self._passes == len(self.hands):
            self.ending = "stalled"
        return turn

    def _draw(self, seat: int) -> None:
        if self.pile:
            tile = self.pile.pop()
            self.table.pile_size -= 1
            if tile == END:
                self.table.last_round = True
            else:
                self.hands[seat].append(tile)

    def outcome(self) -> Outcome:
        table = self.table
        if self.ending != "complete":
            return Outcome(self.ending, tuple(table.scores), ())
        scores = tuple(map(sum, zip(table.scores, self.livestock, strict=True)))
        ranks = [(score, table.board.farmland(seat)) for seat, score in enumerate(scores)]
        best = max(ranks)
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == best)
        return Outcome("complete", scores, winners)
