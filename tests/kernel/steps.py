"""One game in the kernel, move by move (`pnp/kernel/c/steps.c`)."""

from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from pnp.engine.moves import PASS, Move, Outcome, Rule
from pnp.engine.setup import set_up
from pnp.kernel import mailbox
from pnp.kernel.figure_keys import BOTS
from pnp.kernel.mailbox import ENDINGS, Request, TileTable
from pnp.kernel.simulator import Simulator
from pnp.model.scoring import SOURCES

FAULTS = (None, *Rule)


class State(NamedTuple):
    """The tiles are those of the player whose turn it is."""

    outcome: Outcome
    hand: tuple
    small: tuple
    market: tuple
    points: list  # for each seat, by source
    goals: list  # for each seat, each goal's count and its points


class Option(NamedTuple):
    """A way to lay and score a tile. Its move has no shim, farm or take yet."""

    move: Move
    needs_shim: bool
    farms_due: int
    worth: int  # of the placement to greedy, scored in the best way


class KernelGame:
    """A simulator holds one game at a time: starting another, or a series, ends this one."""

    def __init__(self, tile_set, deal, simulator=None, more=()):
        """Moves may also name `more` tiles, which the set lacks."""
        self.setup, self.table = set_up(tile_set, len(deal.hands)), TileTable(tile_set, more)
        simulator = simulator or Simulator()
        simulator.load(replace(tile_set), self.setup.players)  # so that it keeps no set of its own
        self._kernel = simulator.kernel
        self._ask(
            Request.LOAD_SET, 0, *mailbox.set_numbers(tile_set, self.setup.players, self.table)
        )
        self._ask(Request.START_GAME, *mailbox.deal_numbers(deal, self.table))

    def _ask(self, *request):
        return self._kernel.ask(request)

    def _numbers(self, move):
        return mailbox.move_numbers(move, self.table)

    def state(self):
        reply = self._ask(Request.TELL_STATE)
        numbers = iter(reply)
        ending, winners = islice(numbers, 2)
        rows = [list(islice(numbers, 1 + len(SOURCES))) for _ in range(self.setup.players)]
        scores = [row[0] for row in rows]
        points = [row[1:] for row in rows]
        seats = tuple(seat for seat in range(len(scores)) if winners >> seat & 1)
        outcome = Outcome(ENDINGS[ending], tuple(scores), seats)
        hands = [self.table.read(numbers) for _ in scores]
        seat, _, _ = islice(numbers, 3)
        market, crops = self.table.read(numbers), len(self.setup.crops)
        list(islice(numbers, crops))
        for _ in range(seat + 1):
            list(islice(numbers, 5 + crops))
            small = self.table.read(numbers)
        last = iter(reply[len(reply) - 2 * len(scores) * len(self.setup.goals) :])
        goals = [[tuple(islice(last, 2)) for _ in self.setup.goals] for _ in scores]
        return State(outcome, hands[seat], small, market, points, goals)

    def outcome(self):
        return self.state().outcome

    @property
    def is_over(self):
        return self.outcome().termination != "unfinished"

    def options(self):
        _, hand, small, *_ = self.state()
        return [
            option
            for tile in dict.fromkeys(hand + small)
            for named in (range(len(self.setup.crops)) if self.setup.wilds_on(tile) else [None])
            for option in self._options(tile, named)
        ]

    def _options(self, tile, named):
        numbers = iter(self._ask(Request.TELL_OPTIONS, self.table.number(tile), named or 0))
        for *at, bits, shim, due, worth in zip(*[numbers] * (len(tile) + 4), strict=True):
            barn = tuple(bool(bits >> it & 1) for it in range(len(at)))
            yield Option(Move(tile, tuple(at), barn, named=named), bool(shim), due, worth)

    def legal_moves(self, options=None):
        """Whole moves, each once, spelt as the engine spells them."""
        if self.is_over:
            return []
        _, _, small, market, *_ = self.state()
        moves, self._takes = [], {}
        for option in options or self.options():
            shims = dict.fromkeys(small) if option.needs_shim else [None]
            for shim in shims:
                move = option.move._replace(shim=shim) if shim else option.move
                whole = [move]
                if option.farms_due:
                    whole = [move._replace(farms=farms) for farms in self._farms(move)]
                takes = [it for it in dict.fromkeys(market) if self._may_take(whole[0], it)]
                moves += (*whole, *(it._replace(take=take) for it, take in product(whole, takes)))
        return moves or [Move(farms=farms) for farms in self._farms(PASS)]

    def points_at_places(self, seat, tile):
        """What the page shows for each place where the tile fits."""
        numbers = iter(self._ask(Request.TELL_PLACES, seat, self.table.number(tile)))
        rows = zip(*[numbers] * (len(tile) + 4), strict=True)
        return {tuple(at): points for _, *at, fault, _, points in rows if not fault}

    def _may_take(self, move, tile):
        """The answer is the same for every place, so it is asked once a turn."""
        if (move.tile, tile) not in self._takes:
            self._takes[move.tile, tile] = not self.fault(move._replace(take=tile))
        return self._takes[move.tile, tile]

    def _farms(self, move):
        """Each way to complete the move's farms, in rising order."""
        sites = self._ask(Request.TELL_SITES, *self._numbers(move))
        if not sites:
            yield move.farms
        for square in sites:
            if not move.farms or square > move.farms[-1]:
                yield from self._farms(move._replace(farms=(*move.farms, square)))

    def fault(self, move):
        return FAULTS[self._ask(Request.TELL_FAULT, *self._numbers(move))[0]]

    def bot_move(self, bot, seed=0):
        """What the bot would play. It is not played."""
        reply = self._ask(Request.TELL_BOT_MOVE, BOTS.index(bot), *mailbox.seed_numbers(seed))
        return mailbox.read_move(iter(reply), self.table)

    def play(self, move):
        """Gives the rule that the move breaks, and then changes nothing."""
        return FAULTS[self._ask(Request.PLAY_MOVE, *self._numbers(move))[0]]
