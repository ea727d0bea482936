"""The field in play: crops, heights, areas and farms, and the rules for laying one tile."""

from dataclasses import dataclass

from pnp.engine.grid import Grid
from pnp.engine.moves import Rule
from pnp.model import Tile


@dataclass(slots=True, eq=False)
class Farm:
    """Boards share these, so a changed area makes a new Farm."""

    seat: int
    square: int
    crop: int
    area: int


class Board:
    __slots__ = (
        "contested",
        "crop_at",
        "crops",
        "farmed",
        "farms",
        "grid",
        "heights",
        "layers",
    )

    def __init__(self, grid: Grid, crop_count: int) -> None:
        self.grid = grid
        self.crop_at = list(grid.printed_at)  # by square
        self.crops = [grid.printed[crop] for crop in range(crop_count)]  # where each crop shows
        self.heights = [0] * grid.plane  # by square
        self.layers = {0: grid.mask}  # the squares at each height in use
        self.farms: list[Farm] = []
        self.farmed = 0  # the squares that farms stand on
        self.contested: frozenset[int] = frozenset()  # the crops with more than one farm

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.grid, twin.farmed, twin.contested = self.grid, self.farmed, self.contested
        twin.crop_at, twin.crops = self.crop_at[:], self.crops[:]
        twin.heights, twin.layers = self.heights[:], self.layers.copy()
        twin.farms = self.farms[:]
        return twin

    def fault(self, tile: Tile, at: tuple[int, ...], shimmed: bool) -> Rule | None:
        """The first rule that forbids laying `tile` here, if any does."""
        if len(at) != len(tile) or at not in self.grid.places:
            return Rule.OFF_FIELD
        # A small tile's one square serves as both halves.
        first, last = at[0], at[-1]
        if self.farmed and self.farmed & (1 << first | 1 << last):
            return Rule.COVERS_FARM
        rise = self.heights[last] - self.heights[first]
        if abs(rise) != shimmed:
            return Rule.NOT_LEVEL
        # The lower half lies on the shim, which has no crop.
        if (rise <= 0 and self.crop_at[first] == tile[0].crop) or (
            rise >= 0 and self.crop_at[last] == tile[-1].crop
        ):
            return Rule.SAME_CROP
        if self.contested and self.joins_farms(tile, at):
            return Rule.JOINS_FARMS
        return None

    def joins_farms(self, tile: Tile, at: tuple[int, ...]) -> bool:
        if tile[0].crop not in self.contested and tile[-1].crop not in self.contested:
            return False
        near, touched = self.grid.around[at[0]] | self.grid.around[at[-1]], 0
        for farm in self.farms:
            if farm.area & near:
                touched |= 1 << farm.square
        for half, (crop, _) in enumerate(tile):
            # Touching two is not yet joining them: the other half may lie in between.
            if (touched & self.crops[crop]).bit_count() > 1 and (
                self.area_after(tile, at, half) & touched
            ).bit_count() > 1:
                return True
        return False

    def area_after(self, tile: Tile, at: tuple[int, ...], half: int) -> int:
        """The area that one half would be part of, with the whole tile down."""
        crop, square, around = tile[half].crop, at[half], self.grid.around
        own = 1 << square
        showing = self.crops[crop] | own
        if len(at) == 2:
            other = 1 << at[1 - half]
            showing = showing | other if tile[1 - half].crop == crop else showing & ~other
        joined = around[square] & showing
        return self.grid.flood(own | joined, showing) if joined else own

    def lay(self, tile: Tile, at: tuple[int, ...]) -> None:
        """Lays a tile that has no `fault`. A shim, if any, fills the gap below it."""
        crops, crop_at, heights, layers = self.crops, self.crop_at, self.heights, self.layers
        first, last = heights[at[0]], heights[at[-1]]
        height = (first if first > last else last) + 1
        covered = 0
        for half, square in enumerate(at):
            bit = 1 << square
            covered |= bit
            crops[crop_at[square]] ^= bit
            crop_at[square] = crop = tile[half].crop
            crops[crop] |= bit
            if rest := layers.pop(heights[square]) ^ bit:
                layers[heights[square]] = rest
            heights[square] = height
        layers[height] = layers.get(height, 0) | covered
        if self.farms:
            self._resurvey_farms(covered, self.grid.around[at[0]] | self.grid.around[at[-1]])

    def _resurvey_farms(self, covered: int, near: int) -> None:
        """A covered square of a farm's area has a neighbour in it, so `near` finds all changes."""
        for farm in self.farms:
            if farm.area & near and covered & (farm.area | (showing := self.crops[farm.crop])):
                # An area that lost nothing only has to be followed outwards.
                start = 1 << farm.square if farm.area & covered else farm.area
                area = self.grid.flood(start, showing)
                self.farms[self.farms.index(farm)] = Farm(farm.seat, farm.square, farm.crop, area)

    def farm_sites(self) -> int:
        """The squares whose area holds no farm."""
        sites = self.grid.mask
        for farm in self.farms:
            sites ^= farm.area
        return sites

    def build(self, seat: int, square: int) -> None:
        crop = self.crop_at[square]
        self.farms.append(Farm(seat, square, crop, self.grid.flood(1 << square, self.crops[crop])))
        if self.farmed & self.crops[crop]:
            self.contested |= {crop}
        self.farmed |= 1 << square

    def farmland(self, seat: int) -> int:
        """How many squares lie in the areas of a player's farms."""
        squares = 0
        for farm in self.farms:
            if farm.seat == seat:
                squares += farm.area.bit_count()
        return squares
