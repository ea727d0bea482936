"""Every place where a tile fits, found for the whole field at once.

`Board.fault` judges one placement and says why it fails; this is the same judgement on masks.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.model import Tile, is_double


class Openings:
    """The openings of one position. `shims` says whether the player has a small tile to give."""

    __slots__ = ("_board", "_even", "_free", "_second_low", "first_low", "level")

    def __init__(self, board: Board, shims: bool) -> None:
        grid = board.grid
        self._board = board
        self._free = grid.mask ^ board.farmed
        level, rising = grid.level_and_rising(board.layers)
        clear = grid.first_on(self._free) & grid.second_on(self._free)
        self.level = level & clear
        self.first_low = rising & clear if shims else 0  # with a shim under the first half
        self._second_low = grid.turned(self.first_low)
        self._even = self.level | self.first_low | self._second_low

    def of(self, tile: Tile) -> int:
        """The slots of a large tile, or the squares of a small one."""
        fits = self.ignoring_joins(tile)
        for place in bits(fits & self._between_farms(tile)):
            if self._board.joins_farms(tile, self.squares(tile, place)):
                fits ^= 1 << place
        return fits

    def ignoring_joins(self, tile: Tile) -> int:
        """The same, but quicker: with the rare places where it would join two farms."""
        grid, crops = self._board.grid, self._board.crops
        if len(tile) == 1:
            return self._free & ~crops[tile[0].crop]
        on_own_crop = grid.first_on(crops[tile[0].crop]) & ~self.first_low
        on_own_crop |= grid.second_on(crops[tile[1].crop]) & ~self._second_low
        return self._even & ~on_own_crop

    def _between_farms(self, tile: Tile) -> int:
        """The few places where the tile touches two farms' areas of its crop."""
        board = self._board
        grid = board.grid
        places = 0
        for half, (crop, _) in enumerate(tile):
            if crop not in board.contested:
                continue
            reaches = [grid.beside(farm.area) for farm in board.farms if farm.crop == crop]
            if is_double(tile):
                reaches = [grid.first_on(reach) | grid.second_on(reach) for reach in reaches]
            elif len(tile) == 2:
                reaches = list(map(grid.second_on if half else grid.first_on, reaches))
            for one, other in combinations(reaches, 2):
                places |= one & other
        return places

    def squares(self, tile: Tile, place: int) -> tuple[int, ...]:
        """The squares that a bit of `of(tile)` stands for."""
        return self._board.grid.pair[place] if len(tile) == 2 else (place,)

    def placements(self, tiles: Iterable[Tile]) -> Iterator[tuple[Tile, tuple[int, ...]]]:
        for tile in dict.fromkeys(tiles):
            for place in bits(self.of(tile)):
                yield tile, self.squares(tile, place)

    def count(self, tiles: Iterable[Tile]) -> int:
        """How many different placements there are. Turning a double with equal halves is none."""
        return sum(
            self.of(tile).bit_count() // (2 if tile[1:] == tile[:1] else 1) for tile in set(tiles)
        )
