"""Every place where a tile fits, found for the whole field at once.

`Board.fault` judges one placement and says why it fails; this is the same judgement on masks.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from pnp.engine.board import Board
from pnp.engine.grid import bits
from pnp.model import Tile


class Openings:
    """The openings of one position. `shims` says whether the player has a small tile to give."""

    __slots__ = ("_board", "_even", "_free", "_second_low", "first_low", "level")

    def __init__(self, board: Board, shims: bool) -> None:
        grid, layers = board.grid, board.layers
        self._board = board
        self._free = free = grid.mask ^ board.farmed
        level = first_low = 0
        for height, layer in layers.items():
            first = grid.first_on(layer & free)
            level |= first & grid.second_on(layer & free)
            if shims and height + 1 in layers:
                first_low |= first & grid.second_on(layers[height + 1] & free)
        self.level = level & grid.slots
        self.first_low = first_low & grid.slots  # the slots with a shim under the first half
        self._second_low = grid.turned(self.first_low)
        self._even = self.level | self.first_low | self._second_low

    def of(self, tile: Tile) -> int:
        """The slots of a large tile, or the squares of a small one."""
        board = self._board
        grid, crops = board.grid, board.crops
        if len(tile) == 1:
            fits = self._free & ~crops[tile[0].crop]
        else:
            on_own_crop = grid.first_on(crops[tile[0].crop]) & ~self.first_low
            on_own_crop |= grid.second_on(crops[tile[1].crop]) & ~self._second_low
            fits = self._even & ~on_own_crop
        if board.contested and (doubtful := fits & self._between_farms(tile)):
            for place in bits(doubtful):
                if board.joins_farms(tile, self.squares(tile, place)):
                    fits ^= 1 << place
        return fits

    def _between_farms(self, tile: Tile) -> int:
        """The few places where the tile touches two farms' areas of its crop."""
        board = self._board
        grid = board.grid
        places = 0
        for half, (crop, _) in enumerate(tile):
            if crop not in board.contested:
                continue
            reaches = [grid.beside(farm.area) for farm in board.farms if farm.crop == crop]
            if len(tile) == 2 and tile[0].crop == tile[1].crop:
                reaches = [grid.first_on(reach) | grid.second_on(reach) for reach in reaches]
            elif len(tile) == 2:
                reaches = list(map(grid.second_on if half else grid.first_on, reaches))
            for one, other in combinations(reaches, 2):
                places |= one & other
        return places

    def squares(self, tile: Tile, place: int) -> tuple[int, ...]:
        """The squares that a bit of `of(tile)` stands for."""
        return self._board.grid.pair(place) if len(tile) == 2 else (place,)

    def placements(self, tiles: Iterable[Tile]) -> Iterator[tuple[Tile, tuple[int, ...]]]:
        for tile in dict.fromkeys(tiles):
            for place in bits(self.of(tile)):
                yield tile, self.squares(tile, place)

    def count(self, tiles: Iterable[Tile]) -> int:
        """How many different placements there are. Turning a double with equal halves is none."""
        return sum(
            self.of(tile).bit_count() // (2 if tile[1:] == tile[:1] else 1) for tile in set(tiles)
        )
