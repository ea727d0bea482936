"""Weighs every placement of a position at once: points, barn steps and what farms gain or lose."""

from collections.abc import Sequence
from random import Random

from pnp.bots.heatmaps import FULL, LANE, Places, places_in, places_of
from pnp.bots.weights import Barn, Style, outlook_for
from pnp.engine.board import Farm
from pnp.engine.moves import Move
from pnp.engine.table import Table
from pnp.model import Tile

_UNIT = 6  # heat for one victory point
_BASE = 4000  # heat for each half of a worthless placement: one that does harm stays above 0
_DEAREST_STEP = 100 * _UNIT  # keeps barn points within a lane

Placement = tuple[Tile, tuple[int, ...]]


class Appraisal:
    """One position, as the player whose turn it is sees it."""

    __slots__ = (
        "_barn",
        "_barns",
        "_crops",
        "_doubles",
        "_farms",
        "_ground",
        "_halves",
        "_openings",
        "_own_farms",
        "_small_tile",
        "_squares",
        "_table",
    )

    def __init__(self, table: Table, style: Style) -> None:
        seat = table.seat
        outlook = outlook_for(table, style)
        self._table = table
        self._barn = Barn(table, seat, style, outlook)
        self._openings = table.openings()
        self._squares, self._halves, self._doubles = places_of(table.board.grid)
        own, rival = int(outlook.farm_square * _UNIT), -int(outlook.rival_square * _UNIT)
        self._farms: list[tuple[Farm, int]] = []  # each with the heat of one square of its area
        self._own_farms = 0
        for farm in table.board.farms:
            self._farms.append((farm, own if farm.seat == seat else rival))
            self._own_farms |= (farm.seat == seat) << farm.square
        self._barns: dict[Tile, tuple[int, ...]] = {}
        self._small_tile = int(outlook.small_tile * _UNIT)
        self._crops: dict[int, tuple[int, int]] = {}
        self._ground = self._covering(self._halves)

    def best(self, hand: Sequence[Tile], rng: Random) -> Placement | None:
        """The placement that is worth most, or None if the player must pass."""
        most, found = 0, None
        for tile in dict.fromkeys(self._table.held(hand)):
            if found and len(tile) == 1 and not self._has_a_chance(tile, most):
                continue
            places, heat = self._heat(tile)
            if not found or places.above(heat, most):
                heat = self._where_it_fits(places, heat, tile)
                if (hottest := places.hottest(heat, most)) > most:
                    most, found = hottest, (tile, places, heat)
        if not found:
            return None
        tile, places, heat = found
        place = places.pick(places.above(heat, most - 1), rng.random())
        return tile, self._openings.squares(tile, place)

    def _has_a_chance(self, small: Tile, heat: int) -> bool:
        """Most small tiles are not worth weighing: what they could cover, a large tile can too."""
        crop, symbols = small[0]
        if symbols:
            return True
        if crop in self._crops:  # half of a large tile does the same, and the other half more
            return False
        board = self._table.board
        showing = board.crops[crop]
        joinable = (showing & board.grid.beside(showing)).bit_count()
        return bool(showing & self._own_farms) or 2 * _BASE + _UNIT * (1 + joinable) > heat

    def ranked(self, hand: Sequence[Tile], within: float, rng: Random) -> list[Placement]:
        """The placements worth at most `within` points less than the best, best first."""
        heats, most = [], 0
        for tile in dict.fromkeys(self._table.held(hand)):
            places, heat = self._heat(tile)
            heat = self._where_it_fits(places, heat, tile)
            heats.append((tile, places, heat))
            most = places.hottest(heat, most)
        found = [
            (
                (heat >> place * LANE & FULL) + rng.random(),
                tile,
                self._openings.squares(tile, place),
            )
            for tile, places, heat in heats
            for place in places_in(places.above(heat, max(0, most - int(within * _UNIT))))
        ]
        # Turning a double changes nothing that a bot weighs.
        return [
            (tile, at)
            for _, tile, at in sorted(found, reverse=True)
            if tile[0].crop != tile[-1].crop or at[0] <= at[-1]
        ]

    def move(self, tile: Tile, at: tuple[int, ...], rng: Random) -> Move:
        """The placement with its scoring choices and its shim."""
        table = self._table
        barn: tuple[bool, ...] = ()
        for half, heat in enumerate(self._barns[tile]):
            barn += (heat > 0 and heat > _UNIT * table.victory_points(tile, at, half),)
        shim = None
        if table.needs_shim(at):
            shim = min(table.small[table.seat], key=lambda small: small[0].barns + rng.random())
        return Move(tile, at, barn, shim)

    def _where_it_fits(self, places: Places, heat: int, tile: Tile) -> int:
        return heat & places.spread(self._openings.of(tile)) * FULL

    def _barn_heat(self, tile: Tile) -> tuple[int, ...]:
        """What barn points are worth for each half. A double's second follows on from its first."""
        gain = self._barn.gain
        first = int(gain(*tile[0]) * _UNIT)
        if len(tile) == 1:
            return (first,)
        if tile[0].crop != tile[1].crop:
            return first, int(gain(*tile[1]) * _UNIT)
        return first, int(gain(tile[0].crop, tile[0].barns + tile[1].barns) * _UNIT) - first

    def _heat(self, tile: Tile) -> tuple[Places, int]:
        self._barns[tile] = barns = self._barn_heat(tile)
        crop = tile[0].crop
        if len(tile) == 1:
            places = self._squares
            points, growth = self._laying(places, crop)
            heat = self._covering(places) + places.flat(_BASE - self._small_tile)
            return places, heat + _better(places, points, barns[0]) + growth
        places, ground = self._halves, self._ground
        if crop == tile[1].crop:
            points, growth = self._laying(self._doubles, crop)
            first = _better(places, points, barns[0]) + growth + ground
            second = _better(places, points, barns[1]) + ground
        else:
            first, second = self._half(crop, barns[0]), self._half(tile[1].crop, barns[1])
        return places, first + places.turned(second)

    def _half(self, crop: int, barn: int) -> int:
        if crop not in self._crops:
            points, growth = self._laying(self._halves, crop)
            self._crops[crop] = points, growth + self._ground if growth else self._ground
        points, rest = self._crops[crop]
        return _better(self._halves, points, barn) + rest

    def _covering(self, places: Places) -> int:
        """What covering each place is worth, whatever covers it."""
        heat = places.flat(_BASE)
        for farm, weight in self._farms:
            if farm.area & farm.area - 1:
                heat -= places.lost(farm.area, farm.square) * weight
        if places is self._halves and self._small_tile and self._openings.first_low:
            heat -= places.spread(self._openings.first_low) * self._small_tile
        return heat

    def _laying(self, places: Places, crop: int) -> tuple[int, int]:
        """What laying a crop at each place scores, and what it is worth to the farms it joins."""
        table, farmed, joined = self._table, self._table.board.farmed, places.joined
        points = places.flat(2) if places is self._doubles else places.ones
        for area in table.board.areas(crop):
            if not area & farmed:
                points += joined(area)
        unfarmed, growth = points, 0
        for farm, weight in self._farms:
            if farm.crop == crop:
                touching = places.touching(farm.area)
                growth += (unfarmed & touching) * weight
                if table.setup.farm_scoring == "none":
                    points ^= points & touching
                elif farm.seat == table.seat:
                    points += joined(farm.area)
        return points * _UNIT, growth


def _better(places: Places, points: int, barn: int) -> int:
    """At each place, the better of victory points and barn points."""
    return (
        places.at_least(points, barn if barn < _DEAREST_STEP else _DEAREST_STEP)
        if barn > 0
        else points
    )
