"""The field in play: crops, heights, areas and farms, and the rules for laying one tile."""

from typing import NamedTuple

from pnp.engine.grid import Grid
from pnp.engine.moves import Rule
from pnp.model import Tile

_NO_CROP = -1


class Farm(NamedTuple):
    seat: int
    square: int
    crop: int
    area: int


class Board:
    __slots__ = ("_areas", "crop_at", "crops", "farmed", "farms", "grid", "heights", "layers")

    def __init__(self, grid: Grid, crop_count: int) -> None:
        self.grid = grid
        self.crop_at = [_NO_CROP] * grid.plane  # by square
        self.crops = [0] * crop_count  # the squares that show each crop
        for square, (_, crop) in zip(grid.squares, grid.field.squares(), strict=True):
            self.crop_at[square] = crop
            self.crops[crop] |= 1 << square
        self.heights = [0] * grid.plane  # by square
        self.layers = {0: grid.mask}  # the squares at each height in use
        self.farms: list[Farm] = []
        self.farmed = 0  # the squares that farms stand on
        self._areas: list[tuple[int, list[int]]] = [(0, [])] * crop_count

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.grid, twin.farmed = self.grid, self.farmed
        twin.crop_at, twin.crops = self.crop_at[:], self.crops[:]
        twin.heights, twin.layers = self.heights[:], self.layers.copy()
        twin.farms, twin._areas = self.farms[:], self._areas[:]
        return twin

    def areas(self, crop: int) -> list[int]:
        """All areas of a crop. Only those near a change since the last call are found anew."""
        showing = self.crops[crop]
        showed, areas = self._areas[crop]
        if showing != showed:
            grid = self.grid
            disturbed = showed & ~showing | grid.beside(showing & ~showed)
            areas = [area for area in areas if not area & disturbed]
            rest = showing - sum(areas)
            while rest:
                area = grid.flood(rest & -rest, rest)
                areas.append(area)
                rest ^= area
            self._areas[crop] = showing, areas
        return areas

    def fault(self, tile: Tile, at: tuple[int, ...], shimmed: bool) -> Rule | None:
        """The first rule that forbids laying `tile` here, if any does."""
        if len(at) != len(tile) or at not in self.grid.places:
            return Rule.OFF_FIELD
        # A small tile's one square serves as both halves.
        first, last = at[0], at[-1]
        if self.farmed & (1 << first | 1 << last):
            return Rule.COVERS_FARM
        rise = self.heights[last] - self.heights[first]
        if abs(rise) != shimmed:
            return Rule.NOT_LEVEL
        # The lower half lies on the shim, which has no crop.
        if (rise <= 0 and self.crop_at[first] == tile[0].crop) or (
            rise >= 0 and self.crop_at[last] == tile[-1].crop
        ):
            return Rule.SAME_CROP
        if len(self.farms) > 1 and self.joins_farms(tile, at):
            return Rule.JOINS_FARMS
        return None

    def joins_farms(self, tile: Tile, at: tuple[int, ...]) -> bool:
        farmed = self.farmed
        for half, (crop, _) in enumerate(tile):
            farms = self.crops[crop] & farmed
            if farms & (farms - 1) and (self.area_after(tile, at, half) & farmed).bit_count() > 1:
                return True
        return False

    def area_after(self, tile: Tile, at: tuple[int, ...], half: int) -> int:
        """The area that one half would be part of, with the whole tile down."""
        crop = tile[half].crop
        own, covered = 1 << at[half], 1 << at[0] | 1 << at[-1]
        laid = covered if tile[0].crop == tile[-1].crop else own
        return self.grid.flood(own, self.crops[crop] & ~covered | laid)

    def lay(self, tile: Tile, at: tuple[int, ...]) -> None:
        """Lays a tile that has no `fault`. A shim, if any, fills the gap below it."""
        crops, crop_at, heights, layers = self.crops, self.crop_at, self.heights, self.layers
        height = max(heights[at[0]], heights[at[-1]]) + 1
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
            self._resurvey_farms(covered)

    def _resurvey_farms(self, covered: int) -> None:
        near = covered | self.grid.beside(covered)
        for number, (seat, square, crop, area) in enumerate(self.farms):
            if area & near and (area & covered or covered & self.crops[crop]):
                area = self.grid.flood(1 << square, self.crops[crop])
                self.farms[number] = Farm(seat, square, crop, area)

    def farm_sites(self) -> int:
        """The squares whose area holds no farm."""
        return self.grid.mask - sum(farm.area for farm in self.farms)

    def build(self, seat: int, square: int) -> None:
        crop = self.crop_at[square]
        self.farms.append(Farm(seat, square, crop, self.grid.flood(1 << square, self.crops[crop])))
        self.farmed |= 1 << square

    def farmland(self, seat: int) -> int:
        """How many squares lie in the areas of a player's farms."""
        squares = 0
        for farm in self.farms:
            if farm.seat == seat:
                squares += farm.area.bit_count()
        return squares
