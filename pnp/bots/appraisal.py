"""Weighs every placement of a position at once: points, barn steps and what farms gain or lose."""

from collections.abc import Sequence
from random import Random

from pnp.bots.heatmaps import FULL, LANE, Places, places_in, places_of
from pnp.bots.shortlist import DOUBT, barn_worth, by_promise
from pnp.bots.weights import Tastes, barn_steps_for, outlook_for
from pnp.engine.board import Farm
from pnp.engine.moves import Move
from pnp.engine.position import Position
from pnp.model import Tile

_UNIT = 6  # heat for one victory point
_BASE = 8000  # heat for each half of a worthless placement: one that does harm stays above 0
_DEAREST_STEP = 100  # points: keeps barn points within a lane

Laying = tuple[int, int]  # heatmaps for one crop: its victory points, and all else but the barn
Placement = tuple[Tile, tuple[int, ...]]


class Appraisal:
    """One position, as the player whose turn it is sees it."""

    def __init__(self, position: Position, tastes: Tastes) -> None:
        seat, board = position.seat, position.board
        self._outlook = outlook = outlook_for(position, tastes)
        self._position = position
        self._barn = barn_steps_for(position, seat, outlook)
        self._openings = position.openings()
        self._squares, self._halves, self._doubles = places_of(board.grid)
        self._own_square = int(outlook.farm_square * _UNIT)
        self._rival_square = int(outlook.rival_square * _UNIT)
        self._small_tile = int(outlook.small_tile * _UNIT)
        self._crops: dict[int, Laying] = {}
        self._farms_on: list[tuple[Farm, ...]] = [()] * len(board.crops)
        for farm in board.farms:
            self._farms_on[farm.crop] += (farm,)
        self._ground = self._covering(self._halves)
        if self._small_tile and self._openings.first_low:
            self._ground -= self._halves.spread(self._openings.first_low) * self._small_tile

    def best(self, hand: Sequence[Tile], rng: Random) -> Placement | None:
        """The placement that is worth most, or None if the player must pass."""
        openings, board = self._openings, self._position.board
        most, found, enough = 0, None, 0.0
        for promise, tile, barns in by_promise(self._position, hand, self._outlook, self._barn):
            if found and promise < enough:
                break
            places, heat = self._heat(tile, barns)
            if found and not places.above(heat, most):
                continue
            # Farms are seldom joined, so that is only ruled out everywhere once it comes up.
            for fitting in (openings.ignoring_joins, openings.of):
                heat = places.only(heat, fitting(tile))
                hottest, place = places.hottest(heat, most, rng.random())
                if hottest == most:
                    break
                at = openings.squares(tile, place)
                if not (board.contested and board.joins_farms(tile, at)):
                    most, found, enough = hottest, (tile, at), promise - DOUBT
                    break
        return found

    def ranked(self, hand: Sequence[Tile], within: float, rng: Random) -> list[Placement]:
        """The placements worth at most `within` points less than the best, best first."""
        heats, most = [], 0
        for tile in dict.fromkeys(self._position.held(hand)):
            places, heat = self._heat(tile, barn_worth(self._position, self._barn, tile))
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
        position = self._position
        barn: tuple[bool, ...] = ()
        for half, worth in enumerate(barn_worth(self._position, self._barn, tile)):
            # No area is larger than its crop and the tile together.
            sure = worth > position.board.crops[tile[half].crop].bit_count() + 2
            barn += (sure or (worth > 0 and worth > position.victory_points(tile, at, half)),)
        shim = None
        if position.needs_shim(at):
            shim = min(
                position.small[position.seat], key=lambda small: small[0].barns + rng.random()
            )
        return Move(tile, at, barn, shim)

    def _heat(self, tile: Tile, barns: tuple[float, ...]) -> tuple[Places, int]:
        crop, other = tile[0].crop, tile[-1].crop
        if len(tile) == 1:
            places = self._squares
            ground = self._covering(places) + places.flat(_BASE - self._small_tile)
            return places, _better(places, self._laying(places, crop, ground), barns[0])
        places, known = self._halves, self._crops
        if crop == other:
            one = self._laying(self._doubles, crop, self._ground)
            two = one[0], self._ground  # the first half has counted what a farm gains
        else:
            one = known[crop] = known.get(crop) or self._laying(places, crop, self._ground)
            two = known[other] = known.get(other) or self._laying(places, other, self._ground)
        first, second = _better(places, one, barns[0]), _better(places, two, barns[1])
        return places, first + places.turned(second)

    def _covering(self, places: Places) -> int:
        """What covering each place is worth, whatever covers it."""
        own = rivals = 0
        for farm in self._position.board.farms:
            if farm.area.bit_count() == 1:
                continue
            if farm.seat == self._position.seat:
                own += places.lost(farm.area, farm.square)
            else:
                rivals += places.lost(farm.area, farm.square)
        heat = places.flat(_BASE)
        if rivals:
            heat += rivals * self._rival_square
        return heat - own * self._own_square if own else heat

    def _laying(self, places: Places, crop: int, ground: int) -> Laying:
        position = self._position
        showing, farms = position.board.crops[crop], self._farms_on[crop]
        for farm in farms:
            showing ^= farm.area
        points = unfarmed = places.area_made(crop, showing)
        for farm in farms:
            own, touching = farm.seat == position.seat, places.touching(farm.area)
            ground += (unfarmed & touching) * (self._own_square if own else -self._rival_square)
            if position.setup.rules.farm_scoring == "none":
                points ^= points & touching
            elif own:
                points += places.joined(farm.area)
        return points * _UNIT, ground


def _better(places: Places, laying: Laying, barn: float) -> int:
    """At each place, what a half is worth with the better of victory points and barn points."""
    points, rest = laying
    if barn <= 1:
        return points + rest
    floor = int(_UNIT * (barn if barn < _DEAREST_STEP else _DEAREST_STEP))
    return places.at_least(points, floor) + rest
