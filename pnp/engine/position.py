"""All that lies open on the table, and the first three steps of a turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

from pnp.engine.board import Board
from pnp.engine.moves import Move, Rule, Turn
from pnp.engine.setup import Setup
from pnp.model import Face, Tile, faces_of, is_large
from pnp.model.tiles import turns_of


class Position:
    def __init__(self, setup: Setup, market: Sequence[Tile]) -> None:
        crops, seats = len(setup.crops), range(setup.players)
        self.setup = setup
        self.board = Board.printed(setup.grid, wild=crops)
        self.seat = 0  # whose turn it is
        self.small = [list(setup.small_tiles) for _ in seats]
        self.cubes = [[0] * crops for _ in seats]
        self.points = [Counter[str]() for _ in seats]  # by source, and none that is secret
        self.animals_gone = [0] * crops
        self.bonuses = dict(setup.grid.bonuses)  # those that nobody has covered
        self.market = list(market)
        self.last_round = False
        self.turns: list[Turn] = []

    @property
    def scores(self) -> list[int]:
        """As the score track shows them."""
        head_start = self.setup.rules.head_start(self.setup.players)
        return [first + it.total() for first, it in zip(head_start, self.points, strict=True)]

    def held(self, hand: Sequence[Tile]) -> tuple[Tile, ...]:
        """The large and small tiles of the player whose turn it is."""
        return (*hand, *self.small[self.seat])

    def draws(self, hand: Sequence[Tile]) -> int:
        """How many tiles a player draws after laying a large tile, which `hand` still holds."""
        return 1

    def on_offer(self, laid: Tile, hand: Sequence[Tile]) -> list[Tile]:
        """What the market offers in place of the first of those draws."""
        return self.market if is_large(laid) and self.draws(hand) else []

    def obstacle(self, seat: int, tile: Tile, at: tuple[int, ...]) -> Rule | None:
        """What keeps a tile from a place, if the player uses a shim wherever one may help."""
        return self.board.fault(tile, at, bool(self.small[seat]) and self.board.gap(at) > 0)

    def placements(self, hand: Sequence[Tile]) -> Iterator[tuple[Tile, tuple[int, ...]]]:
        """Each different tile of the player whose turn it is, with each place where it fits.

        A turn that leaves a tile looking the same makes no new placement.
        """
        for tile in dict.fromkeys(self.held(hand)):
            for at in self.setup.grid.places(tile, len(turns_of(tile))):
                if not self.obstacle(self.seat, tile, at):
                    yield tile, at

    def fault(self, move: Move, hand: Sequence[Tile]) -> Rule | None:
        """The first rule that `move` breaks, if any."""
        if not move.tile and any(self.placements(hand)):
            return Rule.MUST_PLACE
        if move.tile and (rule := self._placement_fault(move, hand)):
            return rule
        if rule := self._farm_fault(move):
            return rule
        if move.take is not None and move.take not in self.on_offer(move.tile, hand):
            return Rule.NOT_IN_MARKET
        return None

    def _placement_fault(self, move: Move, hand: Sequence[Tile]) -> Rule | None:
        if not Counter(move.tiles_used) <= Counter(self.held(hand)):
            return Rule.NOT_HELD
        if rule := self.board.fault(move.tile, move.at, move.shim is not None):
            return rule
        if not all(compress(self.may_take_barn(move), move.barn)):
            return Rule.NO_SYMBOLS
        return None

    def _farm_fault(self, move: Move) -> Rule | None:
        due, board = self.farms_due(move), self.board_after(move)
        for number, square in enumerate(move.farms):
            if number >= due:
                return Rule.FARM_NOT_EARNED
            if square not in board.farm_sites():
                return Rule.FARM_SITE
            board = board.with_farm(self.seat, square)
        return Rule.FARM_OWED if len(move.farms) < due and board.farm_sites() else None

    def board_after(self, move: Move) -> Board:
        """With the move's tile down, before any farm is built."""
        return self.board.with_tile(move.tile, move.at) if move.tile else self.board

    def scored_faces(self, move: Move) -> list[Face]:
        """Those of the move's tile, with its wild as the crop that is named."""
        return [
            Face(move.named or 0, it.barns) if self.setup.is_wild(it.crop) else it
            for it in faces_of(move.tile)
        ]

    def may_take_barn(self, move: Move) -> list[bool]:
        """For each square of the move's tile."""
        return [it.barns > 0 and self.setup.crops[it.crop].barn for it in self.scored_faces(move)]

    def cubes_after(self, move: Move) -> list[int]:
        cubes = list(self.cubes[self.seat])
        for crop, symbols in compress(self.scored_faces(move), move.barn):
            cubes[crop] = min(cubes[crop] + symbols, self.setup.seating.livestock_row)
        return cubes

    def farms_built(self, seat: int) -> int:
        return len(self.board.farms_of(seat))

    def farms_due(self, move: Move) -> int:
        """How many farms the player has earned and not built, once the move is scored."""
        cubes = self.cubes_after(move)
        lowest = min((cubes[crop] for crop in self.setup.columns), default=0)
        earned = sum(row <= lowest for row in self.setup.seating.farm_rows)
        return earned - self.farms_built(self.seat)

    def victory_points(self, move: Move, square: int) -> int:
        """What the tile's part on this square would score. Ask before the move is applied."""
        crop, after = self.scored_faces(move)[move.at.index(square)].crop, self.board_after(move)
        if after.crops[square] == after.wild:
            squares = 1 + sum(
                self._counted(move, set(it)) for it in after.areas_beside(square, crop)
            )
        else:
            squares = self._counted(move, after.area(square))
        return squares * self._worth(crop)

    def _worth(self, crop: int) -> int:
        return self.setup.crops[crop].points

    def _counted(self, move: Move, area: set[int]) -> int:
        """How many squares of an area count for the player, with the move's tile down."""
        for farm in area & self.board.farms.keys():
            if self.setup.rules.farm_scoring == "none":
                return 0
            if self.board.farms[farm] not in self.setup.side_of(self.seat):
                area -= self.board.area(farm) - set(move.at)
        return len(area)

    def apply(self, move: Move) -> Turn:
        """Places, scores, builds and collects for a move without a `fault`."""
        seat = self.seat
        points = tuple(
            0 if barn else self.victory_points(move, square)
            for square, barn in zip(move.at, move.barn, strict=True)
        )
        bonus = sum(self.bonuses.pop(square, 0) for square in move.at)
        self.board = self.board_after(move)
        for tile in move.tiles_used:
            if not is_large(tile):
                self.small[seat].remove(tile)
        animals = self._move_cubes(move)
        for square in move.farms:
            self.board = self.board.with_farm(seat, square)
        income = sum(self._worth(self.board.crops[it]) for it in self.board.farmed(seat))
        self.points[seat].update(tiles=sum(points), farms=income, bonuses=bonus)
        self.seat = (seat + 1) % self.setup.players
        self.turns.append(Turn(seat, move, points, income, animals, bonus))
        return self.turns[-1]

    def _move_cubes(self, move: Move) -> tuple[tuple[int, int], ...]:
        before, after = self.cubes[self.seat], self.cubes_after(move)
        self.cubes[self.seat] = after
        animals = []
        for crop, gone in enumerate(self.animals_gone):
            arrives = before[crop] < after[crop] == self.setup.seating.livestock_row
            if arrives and gone < self.setup.animals_in_a_stack:
                animals.append((crop, gone))
                self.animals_gone[crop] += 1
        return tuple(animals)
