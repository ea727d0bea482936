"""The field in play: crops, heights, areas and farms, and the rules for laying one tile."""

from typing import NamedTuple

from pnp.engine.grid import Grid
from pnp.engine.moves import Rule
from pnp.model import Tile


class Board(NamedTuple):
    """It never changes: a tile or a farm makes a new one. All three maps go by square."""

    grid: Grid
    crops: dict[int, int]
    heights: dict[int, int]
    farms: dict[int, int]  # the seat that owns each
    wild: int  # as a crop's number

    @classmethod
    def printed(cls, grid: Grid, wild: int) -> "Board":
        return cls(grid, grid.printed, dict.fromkeys(grid.squares, 0) | grid.hills, {}, wild)

    def with_tile(self, tile: Tile, at: tuple[int, ...]) -> "Board":
        """A shim, if any, fills the gap below it."""
        height = max(self.heights[square] for square in at) + 1
        crops = self.crops | {square: part.crop for part, square in zip(tile, at, strict=True)}
        return self._replace(crops=crops, heights=self.heights | dict.fromkeys(at, height))

    def with_farm(self, seat: int, square: int) -> "Board":
        return self._replace(farms=self.farms | {square: seat})

    def area(self, start: int) -> set[int]:
        """A wild square is in none."""
        crops, neighbours = self.crops, self.grid.neighbours
        if crops[start] == self.wild:
            return set()
        area, edge = {start}, [start]
        while edge:
            for square in neighbours[edge.pop()]:
                if crops[square] == crops[start] and square not in area:
                    area.add(square)
                    edge.append(square)
        return area

    def areas_beside(self, square: int, crop: int) -> set[frozenset[int]]:
        beside = (it for it in self.grid.neighbours[square] if self.crops[it] == crop)
        return {frozenset(self.area(it)) for it in beside}

    def farms_in_area(self, square: int) -> list[int]:
        """The squares that they stand on."""
        return sorted(self.area(square) & self.farms.keys())

    def farm_sites(self) -> list[int]:
        """The squares whose area holds no farm."""
        taken = {square for farm in self.farms for square in self.area(farm)}
        return [it for it in self.grid.squares if it not in taken and self.crops[it] != self.wild]

    def farms_of(self, seat: int) -> list[int]:
        return [farm for farm, owner in self.farms.items() if owner == seat]

    def farmed(self, seat: int) -> list[int]:
        """The squares in the areas of a player's farms."""
        return [square for farm in self.farms_of(seat) for square in self.area(farm)]

    def farmland(self, seat: int) -> int:
        return len(self.farmed(seat))

    def gap(self, at: tuple[int, ...]) -> int:
        """How many shims it would take to make these squares level."""
        heights = [self.heights[square] for square in at]
        return max(heights) * len(at) - sum(heights)

    def on_own_crop(self, tile: Tile, at: tuple[int, ...]) -> list[int]:
        """Where a crop would lie directly on itself. Over a lower square it lies on the shim."""
        top = max(self.heights[square] for square in at)
        return [
            square
            for part, square in zip(tile, at, strict=True)
            if self.crops[square] == part.crop != self.wild and self.heights[square] == top
        ]

    def joined_farms(self, tile: Tile, at: tuple[int, ...]) -> list[int]:
        """The farms that the tile would leave in one area. Only the tile's own areas can grow."""
        if len(self.farms) < 2:
            return []
        farms = max(map(self.with_tile(tile, at).farms_in_area, at), key=len)
        return farms if len(farms) > 1 else []

    def fault(self, tile: Tile, at: tuple[int, ...], shimmed: bool) -> Rule | None:
        """The first rule that forbids laying `tile` here, if any does."""
        if not self.grid.is_place(tile, at):
            return Rule.OFF_FIELD
        if not self.farms.keys().isdisjoint(at):
            return Rule.COVERS_FARM
        if self.gap(at) != (1 if shimmed else 0):
            return Rule.NOT_LEVEL
        if self.on_own_crop(tile, at):
            return Rule.SAME_CROP
        return Rule.JOINS_FARMS if self.joined_farms(tile, at) else None
