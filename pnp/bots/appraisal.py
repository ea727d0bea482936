"""Weighs every placement of a position at once: points, barn steps and what farms gain or lose."""

from collections.abc import Sequence
from random import Random

from pnp.bots.heatmaps import FULL, LANE, Places, places_in, places_of
from pnp.bots.weights import Style, barn_steps_for, outlook_for
from pnp.engine.board import Farm
from pnp.engine.moves import Move
from pnp.engine.table import Table
from pnp.model import Half, Tile

_UNIT = 6  # heat for one victory point
_BASE = 4000  # heat for each half of a worthless placement: one that does harm stays above 0
_DEAREST_STEP = 100  # points: keeps barn points within a lane

Laying = tuple[int, int]  # heatmaps for one crop: its victory points, and all else but the barn
Placement = tuple[Tile, tuple[int, ...]]


class Appraisal:
    """One position, as the player whose turn it is sees it."""

    def __init__(self, table: Table, style: Style) -> None:
        seat, board = table.seat, table.board
        outlook = outlook_for(table, style)
        self._table = table
        self._barn = barn_steps_for(table, seat, outlook)
        self._openings = table.openings()
        self._squares, self._halves, self._doubles = places_of(board.grid)
        self._own_square = int(outlook.farm_square * _UNIT)
        self._rival_square = int(outlook.rival_square * _UNIT)
        self._small_tile = int(outlook.small_tile * _UNIT)
        self._barns: dict[Tile, tuple[float, ...]] = {}
        self._crops: dict[int, Laying] = {}
        self._farms_on: list[tuple[Farm, ...]] = [()] * len(board.crops)
        for farm in board.farms:
            self._farms_on[farm.crop] += (farm,)
        self._ground = self._covering(self._halves)
        if self._small_tile and self._openings.first_low:
            self._ground -= self._halves.spread(self._openings.first_low) * self._small_tile

    def best(self, hand: Sequence[Tile], rng: Random) -> Placement | None:
        """The placement that is worth most, or None if the player must pass."""
        openings, board = self._openings, self._table.board
        most, found = 0, None
        for tile in self._table.held(hand):
            if found and len(tile) == 1 and not self._has_a_chance(tile[0], most):
                continue
            places, heat = self._heat(tile)
            if found and not places.above(heat, most):
                continue
            for fitting in (openings.ignoring_joins, openings.of):
                heat = places.only(heat, fitting(tile))
                hottest, place = places.hottest(heat, most, rng.random())
                if hottest == most:
                    break
                at = openings.squares(tile, place)
                if not (board.contested and board.joins_farms(tile, at)):
                    most, found = hottest, (tile, at)
                    break
        return found

    def _has_a_chance(self, small: Half, heat: int) -> bool:
        """Most small tiles are not worth weighing: what they could cover, a large tile can too."""
        crop, symbols = small
        if symbols or crop in self._crops:  # a large tile's half would do the same, and more
            return symbols > 0
        for farm in self._farms_on[crop]:
            if farm.seat == self._table.seat:
                return True
        board = self._table.board
        joinable = board.crops[crop] & board.grid.beside(board.crops[crop])
        return 2 * _BASE + _UNIT * (1 + joinable.bit_count()) > heat

    def ranked(self, hand: Sequence[Tile], within: float, rng: Random) -> list[Placement]:
        """The placements worth at most `within` points less than the best, best first."""
        heats, most = [], 0
        for tile in dict.fromkeys(self._table.held(hand)):
            places, heat = self._heat(tile)
            heat = places.only(heat, self._openings.of(tile))
            heats.append((tile, places, heat))
            most, _ = places.hottest(heat, most, 0)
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
        for half, worth in enumerate(self._barns[tile]):
            barn += (worth > 0 and worth > table.victory_points(tile, at, half),)
        shim = None
        if table.needs_shim(at):
            shim = min(table.small[table.seat], key=lambda small: small[0].barns + rng.random())
        return Move(tile, at, barn, shim)

    def _heat(self, tile: Tile) -> tuple[Places, int]:
        barn, cubes, gone = (
            self._barn,
            self._table.cubes[self._table.seat],
            self._table.animals_gone,
        )
        crop, symbols = tile[0]
        first = barn[cubes[crop], symbols, gone[crop]]
        if len(tile) == 1:
            self._barns[tile] = (first,)
            places = self._squares
            ground = self._covering(places) + places.flat(_BASE - self._small_tile)
            return places, _half(places, self._laying(places, crop, ground), first)
        other, other_symbols = tile[1]
        places, known = self._halves, self._crops
        if crop == other:
            # The second half follows on from the first in the barn, and adds no more to a farm.
            second = barn[cubes[crop], symbols + other_symbols, gone[crop]] - first
            one = self._laying(self._doubles, crop, self._ground)
            two = one[0], self._ground
        else:
            second = barn[cubes[other], other_symbols, gone[other]]
            one = known[crop] = known.get(crop) or self._laying(places, crop, self._ground)
            two = known[other] = known.get(other) or self._laying(places, other, self._ground)
        self._barns[tile] = first, second
        return places, _half(places, one, first) + places.turned(_half(places, two, second))

    def _covering(self, places: Places) -> int:
        """What covering each place is worth, whatever covers it."""
        own = rivals = 0
        seat, lost = self._table.seat, places.lost
        for farm in self._table.board.farms:
            if farm.seat == seat:
                own += lost(farm.area, farm.square)
            else:
                rivals += lost(farm.area, farm.square)
        return places.flat(_BASE) + (rivals * self._rival_square - own * self._own_square)

    def _laying(self, places: Places, crop: int, ground: int) -> Laying:
        table = self._table
        showing, farms = table.board.crops[crop], self._farms_on[crop]
        for farm in farms:
            showing ^= farm.area
        points = unfarmed = places.area_made(crop, showing)
        for farm in farms:
            own, touching = farm.seat == table.seat, places.touching(farm.area)
            ground += (unfarmed & touching) * (self._own_square if own else -self._rival_square)
            if table.setup.farm_scoring == "none":
                points ^= points & touching
            elif own:
                points += places.joined(farm.area)
        return points * _UNIT, ground


def _half(places: Places, laying: Laying, barn: float) -> int:
    """At each place, what a half is worth with the better of victory points and barn points."""
    points, rest = laying
    if barn <= 1:
        return points + rest
    return (
        places.at_least(points, int(_UNIT * (barn if barn < _DEAREST_STEP else _DEAREST_STEP)))
        + rest
    )
