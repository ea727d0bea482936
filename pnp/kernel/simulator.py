"""Has a kernel play a series of games, and reads what they showed."""

from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.base.errors import PnpError, refusal
from pnp.base.messages import Wording
from pnp.engine.game import Game
from pnp.engine.moves import Move
from pnp.engine.setup import Deal, set_up
from pnp.kernel import mailbox
from pnp.kernel.figure_keys import BOTS, FigureKey, figure_keys
from pnp.kernel.mailbox import ENDINGS, Request, TileTable
from pnp.kernel.runtime import Kernel
from pnp.model import TileSet

# Only a script can make such a set.
_BEYOND_LIMITS = Wording(
    "'{name}' breaks the limits of a set, so it cannot be played",
    "Write it as a set file, and pnp will say which value is wrong.",
)


class Played(NamedTuple):
    """The games of a series with its first set. After a stop, there are fewer than were asked."""

    endings: list[str]
    scores: list["array[int]"]  # by seat, then by game


class SeatResult(NamedTuple):
    score: int
    farms: int
    barn_points: int  # from farms and livestock


class _Loaded(NamedTuple):
    tile_set: TileSet
    players: int
    table: TileTable
    keys: list[FigureKey]


class Simulator:
    """A kernel, and the sets that it has been given."""

    def __init__(self, kernel: Kernel | None = None) -> None:
        self.kernel = kernel or Kernel()
        self._loaded: dict[int, _Loaded] = {}

    def load(self, tile_set: TileSet, players: int, slot: int = 0) -> None:
        held = self._loaded.pop(slot, None)
        if not held or held.tile_set is not tile_set or held.players != players:
            table = TileTable(tile_set)
            try:
                numbers = mailbox.set_numbers(tile_set, players, table)
                self.kernel.ask([Request.LOAD_SET, slot, *numbers])
            except (PnpError, OverflowError, ValueError) as error:
                raise refusal(_BEYOND_LIMITS(name=tile_set.name)) from error
            held = _Loaded(tile_set, players, table, figure_keys(tile_set))
        self._loaded[slot] = held

    def play(
        self,
        tile_sets: Sequence[TileSet],
        players: int,
        bots: Sequence[str],
        seed: int | str,
        numbers: range,
        look_every: int = 0,
        skill_every: int = 0,
    ) -> Played:
        """One set, or two from the same seeds. The bots move on by one side with each game.

        Without `skill_every`, the games show neither skill, nor `decided`, nor the choice gap.
        """
        for slot, tile_set in enumerate(tile_sets):
            self.load(tile_set, players, slot)
        lineup = [BOTS.index(bot) for bot in bots]
        start, seats = numbers.start % len(lineup), len(numbers) + players - 1
        reply = self.kernel.ask(
            [
                Request.PLAY_SERIES,
                *mailbox.seed_numbers(seed),
                *(numbers.start, len(numbers), len(tile_sets), look_every, skill_every),
                sum(1 << bot for bot in set(lineup)),
                *(lineup * (seats // len(lineup) + 2))[start : start + seats],
            ]
        )
        endings, *scores = (reply[column :: players + 1] for column in range(players + 1))
        return Played([ENDINGS[ending] for ending in endings], scores)

    def sums(self, slot: int = 0) -> Iterator[tuple[FigureKey, "array[int]"]]:
        """Of the last series, for each figure that it showed: games, x, y, xx, xy and yy."""
        return self._rows([Request.TELL_SUMS, slot], slot, width=6)

    def crosses(self) -> Iterator[tuple[FigureKey, "array[int]"]]:
        """The products of a figure's terms in the two sets: xx, xy, yx and yy."""
        return self._rows([Request.TELL_CROSSES], 0, width=4)

    def _rows(
        self, request: list[int], slot: int, width: int
    ) -> Iterator[tuple[FigureKey, "array[int]"]]:
        numbers, keys = array("q", self.kernel.ask(request).tobytes()), self._loaded[slot].keys
        for start in range(0, len(numbers), width + 1):
            yield keys[numbers[start]], numbers[start + 1 : start + 1 + width]

    def start(self, tile_set: TileSet, deal: Deal, moves: Sequence[Move]) -> None:
        """Takes over a game whose moves the referee has allowed."""
        self.load(tile_set, len(deal.hands))
        table = self._loaded[0].table
        self.kernel.ask([Request.START_GAME, *mailbox.deal_numbers(deal, table)])
        for move in moves:
            self.kernel.ask([Request.PLAY_MOVE, *mailbox.move_numbers(move, table)])

    def measure(self, bot: str | None, seed: int | str) -> list[SeatResult]:
        """Makes that game the last series; or, with a `bot`, that bot's game on the same deal."""
        number = -1 if bot is None else BOTS.index(bot)
        reply = self.kernel.ask([Request.MEASURE_DEAL, number, *mailbox.seed_numbers(seed)])
        return list(map(SeatResult, reply[::3], reply[1::3], reply[2::3]))

    def history(self) -> tuple[Deal, list[Move]]:
        """Of the last game."""
        tile_set, players, table, _ = self._loaded[0]
        numbers = iter(self.kernel.ask([Request.TELL_HISTORY]))
        deal = mailbox.read_deal(numbers, table, tile_set, players)
        return deal, [mailbox.read_move(numbers, table) for _ in range(next(numbers))]

    def last_game(self) -> Game:
        """Played again, move by move, before the referee."""
        deal, moves = self.history()
        game = Game(set_up(*self._loaded[0][:2]), deal)
        for move in moves:
            game.play(move)
        return game
