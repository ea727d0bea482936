"""One game in the kernel, move by move (`pnp/kernel/c/steps.c`)."""

from itertools import chain, islice, product
from typing import NamedTuple

from pnp.engine.moves import PASS, Move, Outcome, Rule
from pnp.engine.setup import set_up
from pnp.kernel import mailbox
from pnp.kernel.mailbox import BOTS, ENDINGS, Request, tile_number
from pnp.kernel.simulator import Simulator

FAULTS = (None, *Rule)


class State(NamedTuple):
    """The tiles are those of the player whose turn it is."""

    outcome: Outcome
    hand: tuple
    small: tuple
    market: tuple


class Option(NamedTuple):
    """A way to lay and score a tile. Its move has no shim, farm or take yet."""

    move: Move
    needs_shim: bool
    farms_due: int
    worth: int  # of the placement to greedy, scored in the best way


def move_numbers(move):
    """The kernel numbers squares as the engine does."""
    at = move.at or (0,)
    barn = sum(taken << half for half, taken in enumerate(move.barn))
    tile, shim, take = map(tile_number, (move.tile, move.shim, move.take))
    return [tile, at[0], at[-1], barn, shim, take, len(move.farms), *move.farms]


class KernelGame:
    """A simulator holds one game at a time: starting another, or a series, ends this one."""

    def __init__(self, tile_set, deal, simulator=None):
        self.setup = set_up(tile_set, len(deal.hands))
        simulator = simulator or Simulator()
        simulator.load(tile_set, self.setup.players)
        self._kernel = simulator.kernel
        lists = (*deal.hands, deal.market, deal.pile)
        tiles = chain(*((len(it), *map(tile_number, it)) for it in lists))
        animals = chain(*zip(*deal.livestock, strict=True))
        self._ask(Request.START_GAME, *tiles, *animals)

    def _ask(self, *request):
        return self._kernel.ask(request)

    def state(self):
        numbers = iter(self._ask(Request.TELL_STATE))
        ending, winners, *scores = islice(numbers, 2 + self.setup.players)
        seats = tuple(seat for seat in range(len(scores)) if winners >> seat & 1)
        outcome = Outcome(ENDINGS[ending], tuple(scores), seats)
        hands = [mailbox.read_tiles(numbers) for _ in scores]
        seat, _, _ = islice(numbers, 3)
        market, crops = mailbox.read_tiles(numbers), len(self.setup.letters)
        list(islice(numbers, crops))
        for _ in range(seat + 1):
            list(islice(numbers, 4 + crops))
            small = mailbox.read_tiles(numbers)
        return State(outcome, hands[seat], small, market)

    def outcome(self):
        return self.state().outcome

    @property
    def is_over(self):
        return self.outcome().termination != "unfinished"

    def options(self):
        _, hand, small, _ = self.state()
        options = []
        for tile in dict.fromkeys(hand + small):
            numbers = iter(self._ask(Request.TELL_OPTIONS, tile_number(tile)))
            for first, last, barn, shim, due, worth in zip(*[numbers] * 6, strict=True):
                at, scoring = (first, last), (bool(barn & 1), bool(barn & 2))
                move = Move(tile, at[: len(tile)], scoring[: len(tile)])
                options.append(Option(move, bool(shim), due, worth))
        return options

    def legal_moves(self):
        """Whole moves, each once, spelt as the engine spells them."""
        if self.is_over:
            return []
        _, _, small, market = self.state()
        moves = []
        for option in self.options():
            tile, at, barn, *_ = option.move
            shims = dict.fromkeys(small) if option.needs_shim else [None]
            takes = [None, *dict.fromkeys(market if len(tile) == 2 else ())]
            for shim in shims:
                sites = self._farms(Move(tile, at, barn, shim)) if option.farms_due else [()]
                moves += (Move(tile, at, barn, shim, *rest) for rest in product(sites, takes))
        return moves or [Move(farms=farms) for farms in self._farms(PASS)]

    def _farms(self, move):
        """Each way to complete the move's farms, in rising order."""
        sites = self._ask(Request.TELL_SITES, *move_numbers(move))
        if not sites:
            yield move.farms
        for square in sites:
            if not move.farms or square > move.farms[-1]:
                yield from self._farms(move._replace(farms=(*move.farms, square)))

    def fault(self, move):
        return FAULTS[self._ask(Request.TELL_FAULT, *move_numbers(move))[0]]

    def bot_move(self, bot, seed=0):
        """What the bot would play. It is not played."""
        reply = self._ask(Request.TELL_BOT_MOVE, BOTS.index(bot), *mailbox.seed_numbers(seed))
        return mailbox.read_move(iter(reply), self.setup)

    def play(self, move):
        """Gives the rule that the move breaks, and then changes nothing."""
        return FAULTS[self._ask(Request.PLAY_MOVE, *move_numbers(move))[0]]
