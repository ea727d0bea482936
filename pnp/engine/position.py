"""All that lies open on the table, and the steps of a turn. It holds no secret."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import compress

from pnp.engine.board import Board
from pnp.engine.grid import OFF_FIELD
from pnp.engine.moves import Move, Rule, Turn
from pnp.engine.openings import Openings
from pnp.engine.setup import Setup
from pnp.model import Tile

_NEVER = 3  # more cubes than one tile can move


class Position:
    __slots__ = (
        "_columns_short",
        "animals_gone",
        "board",
        "built",
        "cubes",
        "last_round",
        "market",
        "pile_size",
        "scores",
        "seat",
        "setup",
        "small",
        "turns",
    )

    def __init__(self, setup: Setup, pile_size: int, market: tuple[Tile, ...]) -> None:
        crops, players = len(setup.letters), setup.players
        self.setup = setup
        self.board = Board(setup.grid, crops)
        self.seat = 0  # whose turn it is
        self.small = [setup.small_tiles] * players
        self.cubes = [(0,) * crops] * players
        self.built = [0] * players  # farms
        self._columns_short = [crops] * players  # cubes below the row of the next farm
        self.scores = list(setup.rules.head_start(players))  # without livestock
        self.animals_gone = [0] * crops
        self.pile_size = pile_size  # with the reserve and the end tile
        self.market = market
        self.last_round = False
        self.turns: list[Turn] = []

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.setup, twin.board, twin.seat = self.setup, self.board.copy(), self.seat
        twin.small, twin.cubes, twin.built = self.small[:], self.cubes[:], self.built[:]
        twin.scores, twin.animals_gone = self.scores[:], self.animals_gone[:]
        twin.pile_size, twin.last_round, twin.turns = self.pile_size, self.last_round, self.turns[:]
        twin.market, twin._columns_short = self.market, self._columns_short[:]
        return twin

    def openings(self) -> Openings:
        return Openings(self.board, shims=bool(self.small[self.seat]))

    def held(self, hand: Sequence[Tile]) -> tuple[Tile, ...]:
        """The large and small tiles of the player whose turn it is."""
        return (*hand, *self.small[self.seat])

    def on_offer(self, laid: Tile) -> tuple[Tile, ...]:
        """What the market offers to a player who has laid this tile."""
        return self.market if len(laid) == 2 else ()

    def needs_shim(self, at: tuple[int, ...]) -> bool:
        return self.board.heights[at[0]] != self.board.heights[at[-1]]

    def fault(self, move: Move, hand: Sequence[Tile]) -> Rule | None:
        """The first rule that `move` breaks, if any."""
        tile, at, barn, shim, farms, take = move
        if not tile:
            if self.openings().count(self.held(hand)):
                return Rule.MUST_PLACE
        else:
            small = self.small[self.seat]
            if tile not in (hand if len(tile) == 2 else small):
                return Rule.NOT_HELD
            if shim and small.count(shim) < 1 + (shim == tile):
                return Rule.NOT_HELD
            if rule := self.board.fault(tile, at, shim is not None):
                return rule
            if (barn[0] and not tile[0].barns) or (barn[-1] and not tile[-1].barns):
                return Rule.NO_SYMBOLS
        due = self.farms_due(move)
        if (due or farms) and (rule := self._farm_fault(move, due)):
            return rule
        return None if take is None or take in self.on_offer(tile) else Rule.NOT_IN_MARKET

    def _farm_fault(self, move: Move, due: int) -> Rule | None:
        board = self.board_after(move)
        for number, square in enumerate(move.farms):
            if number >= due:
                return Rule.FARM_NOT_EARNED
            if square == OFF_FIELD or not board.farm_sites() >> square & 1:
                return Rule.FARM_SITE
            board.build(self.seat, square)
        return Rule.FARM_OWED if len(move.farms) < due and board.farm_sites() else None

    def board_after(self, move: Move) -> Board:
        """A copy of the board with the move's tile down, before any farm is built."""
        board = self.board.copy()
        if move.tile:
            board.lay(move.tile, move.at)
        return board

    def cubes_after(self, move: Move) -> list[int]:
        cubes, top = list(self.cubes[self.seat]), self.setup.seating.livestock_row
        for crop, symbols in compress(move.tile, move.barn):
            row = cubes[crop] + symbols
            cubes[crop] = row if row < top else top
        return cubes

    def farms_due(self, move: Move) -> int:
        """How many farms the player has earned and not built, once the move is scored."""
        # Most turns end here: one tile moves at most two cubes.
        short = self._columns_short[self.seat]
        if short >= _NEVER or short > move.barn.count(True):
            return 0
        return (
            bisect_right(self.setup.seating.farm_rows, min(self.cubes_after(move)))
            - self.built[self.seat]
        )

    def victory_points(self, tile: Tile, at: tuple[int, ...], half: int) -> int:
        """What one half would score. Ask before the tile is laid."""
        board = self.board
        area = board.area_after(tile, at, half)
        if area & board.farmed:
            if self.setup.rules.farm_scoring == "none":
                return 0
            for farm in board.farms:
                if area >> farm.square & 1 and farm.seat != self.seat:
                    area &= ~farm.area | 1 << at[0] | 1 << at[-1]
        return area.bit_count()

    def apply(self, move: Move) -> Turn:
        """Places, scores, builds and collects for a move without a `fault`."""
        seat, board = self.seat, self.board
        tile, at, barn, shim, farms, _ = move
        points: tuple[int, ...] = ()
        if tile:
            points = (0 if barn[0] else self.victory_points(tile, at, 0),)
            if len(tile) == 2:
                points += (0 if barn[1] else self.victory_points(tile, at, 1),)
            board.lay(tile, at)
            if shim or len(tile) == 1:
                small = self.small[seat]
                spent = small.index(shim or tile)
                self.small[seat] = small[:spent] + small[spent + 1 :]
        animals: tuple[tuple[int, int], ...] = ()
        if farms or True in barn:
            animals = self._move_cubes(move)
            for square in farms:
                board.build(seat, square)
                self.built[seat] += 1
            self._count_columns_short(seat)
        income = board.farmland(seat) if self.built[seat] else 0
        self.scores[seat] += sum(points) + income
        self.seat = (seat + 1) % self.setup.players
        turn = Turn(seat, move, points, income, animals)
        self.turns.append(turn)
        return turn

    def _move_cubes(self, move: Move) -> tuple[tuple[int, int], ...]:
        before, top = self.cubes[self.seat], self.setup.seating.livestock_row
        self.cubes[self.seat] = after = tuple(self.cubes_after(move))
        animals: tuple[tuple[int, int], ...] = ()
        if top in after and after.count(top) > before.count(top):
            for crop, depth in enumerate(self.animals_gone):
                if before[crop] < top == after[crop] and depth < len(self.setup.animal_means):
                    animals += ((crop, depth),)
                    self.animals_gone[crop] += 1
        return animals

    def _count_columns_short(self, seat: int) -> None:
        rows, built = self.setup.seating.farm_rows, self.built[seat]
        short = _NEVER if built == len(rows) else bisect_left(sorted(self.cubes[seat]), rows[built])
        self._columns_short[seat] = short
