"""Weighs every placement of a position at once: points, barn steps and what farms gain or lose."""

from collections.abc import Sequence
from random import Random

from pnp.bots.heatmaps import FULL, Places, places_of
from pnp.bots.weights import Style, Weights
from pnp.engine.moves import Move
from pnp.engine.table import Table
from pnp.model import Tile

_UNIT = 6  # heat for one victory point
_BASE = 5000  # heat for each half of a worthless placement: one that does harm stays above 0

Placement = tuple[float, Tile, tuple[int, ...]]  # with its worth in points


class Appraisal:
    """One position, as the player whose turn it is sees it."""

    def __init__(self, table: Table, style: Style) -> None:
        self.weights = weights = Weights(table, style)
        self._table = table
        self._openings = table.openings()
        self._squares, self._halves, self._doubles = places_of(table.board.grid)
        own, rival = round(weights.farm * _UNIT), -round(weights.rival_farm * _UNIT)
        self._farms = [
            (farm, own if farm.seat == table.seat else rival) for farm in table.board.farms
        ]
        self._small_cost = round(weights.small * _UNIT)
        self._crops: dict[tuple[Places, int], tuple[int, int]] = {}
        halves = self._halves
        ground = self._ground(halves)
        self._slot_ground = ground + halves.turned(ground)
        self._slot_ground -= halves.spread(self._openings.stepped) * self._small_cost
        self._square_ground = self._ground(self._squares)
        self._square_ground += self._squares.ones * (_BASE - self._small_cost)

    def best(self, hand: Sequence[Tile], rng: Random) -> Placement | None:
        """The placement that is worth most, or None if the player must pass."""
        most, found = 0, None
        for tile in dict.fromkeys(self._table.held(hand)):
            places, heat = self._heat(tile)
            if places.exceeds(heat, most):
                heat &= places.spread(self._openings.of(tile)) * FULL
                if places.exceeds(heat, most):
                    values = places.values(heat)
                    most, found = max(values), (tile, values)
        if not found:
            return None
        tile, values = found
        # Among equals, take the first after a random place, so that no corner is favoured.
        start = int(rng.random() * len(values))
        place = (values[start:] + values[:start]).index(most) + start
        return self._placement(most, tile, place % len(values))

    def ranked(self, hand: Sequence[Tile], count: int, rng: Random) -> list[Placement]:
        """The `count` placements that are worth most, best first."""
        found: list[tuple[int, float, Tile, int]] = []
        for tile in dict.fromkeys(self._table.held(hand)):
            places, heat = self._heat(tile)
            fits = self._openings.of(tile)
            if tile[1:] == tile[:1]:
                fits &= (1 << 2 * self._table.board.grid.plane) - 1  # turning it changes nothing
            values = places.values(heat & places.spread(fits) * FULL)
            floor = max(1, sorted(values)[-min(count, len(values))])
            found += [
                (v, rng.random(), tile, place) for place, v in enumerate(values) if v >= floor
            ]
        found.sort(reverse=True)
        return [self._placement(heat, tile, place) for heat, _, tile, place in found[:count]]

    def _placement(self, heat: int, tile: Tile, place: int) -> Placement:
        return (heat - 2 * _BASE) / _UNIT, tile, self._openings.squares(tile, place)

    def move(self, tile: Tile, at: tuple[int, ...], rng: Random) -> Move:
        """The placement with its scoring choices and its shim."""
        table = self._table
        barn = tuple(
            [
                worth > 0 and worth > table.victory_points(tile, at, half)
                for half, worth in enumerate(self.weights.barns(tile))
            ]
        )
        shim = None
        if table.needs_shim(at):
            shim = min(table.small[table.seat], key=lambda small: small[0].barns + rng.random())
        return Move(tile, at, barn, shim)

    def _heat(self, tile: Tile) -> tuple[Places, int]:
        barns = self.weights.barns(tile)
        crop = tile[0].crop
        if len(tile) == 1:
            places = self._squares
            return places, self._square_ground + self._half(places, crop, barns[0])
        if crop == tile[1].crop:
            places = self._doubles
            points, _ = self._crop(places, crop)
            second = places.at_least(points, round(barns[1] * _UNIT))
            return places, self._slot_ground + self._half(places, crop, barns[0]) + second
        places = self._halves
        # The base keeps the second half's lanes positive while they are turned.
        base = places.ones * _BASE
        second = places.turned(self._half(places, tile[1].crop, barns[1]) + base) - base
        return places, self._slot_ground + self._half(places, crop, barns[0]) + second

    def _half(self, places: Places, crop: int, barn: float) -> int:
        points, growth = self._crop(places, crop)
        return (places.at_least(points, round(barn * _UNIT)) if barn else points) + growth

    def _ground(self, places: Places) -> int:
        """What covering each place is worth, whatever covers it."""
        heat = places.ones * _BASE
        for farm, weight in self._farms:
            heat -= places.lost(farm.area, farm.square) * weight
        return heat

    def _crop(self, places: Places, crop: int) -> tuple[int, int]:
        """What laying a crop at each place scores, and what it is worth to the farms it joins."""
        if known := self._crops.get((places, crop)):
            return known
        table, farmed = self._table, self._table.board.farmed
        points = places.ones * 2 if places is self._doubles else places.ones
        for area in table.board.areas(crop):
            if not area & farmed:
                points += places.joined(area)
        unfarmed, growth = points, 0
        for farm, weight in self._farms:
            if farm.crop == crop:
                touching = places.touching(farm.area) * FULL
                growth += (unfarmed & touching) * weight
                if table.setup.farm_scoring == "none":
                    points ^= points & touching
                elif farm.seat == table.seat:
                    points += places.joined(farm.area)
        self._crops[places, crop] = heat = points * _UNIT, growth
        return heat
