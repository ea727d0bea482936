"""Where everything lies when a game is set up.

Lengths are the kit's millimetres, from the middle of the table: x to the right, y to the near side.
"""

import math
import random
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pnp.kit.art.barn import cube_places
from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import CARD, PEN, CardArt
from pnp.kit.components import Component, by_kind, hill
from pnp.kit.drawing import Box, Point
from pnp.model import TileSet

# In the program's units, which are about inches: what surely lies flat on its rectangular table.
WIDTH, DEPTH = 44, 26
_UNIT = 25.4
_BAG = 3.2  # units of room for one
_GAP, _PLAY = 12, 3
_THICKNESS = {"cube": 10, "farm": 8, "marker": 4, "rules": 1, "goal": 1}
_USUAL_THICKNESS = 3
_SEED = 1  # the save's script deals anew

_Spaces = Mapping[Hashable, Box]
_Stacks = list[tuple[Point, list[Component]]]  # each from its bottom up


class Lying(NamedTuple):
    component: Component
    at: Point
    level: float = 0  # of its underside
    face_down: bool = False
    far: bool = False  # turned to the players across the table


class Bag(NamedTuple):
    phrase: str
    at: Point
    tiles: Sequence[Component]


class Seat(NamedTuple):
    x: float
    width: float
    far: bool
    hand: Sequence[Component]


class Spot(NamedTuple):
    """Where pieces of these kinds snap."""

    at: Point
    kinds: tuple[str, ...]


def thickness(kind: str) -> float:
    return _THICKNESS.get(kind, _USUAL_THICKNESS)


class SetUp:
    """At true size, or smaller if the game would not fit."""

    def __init__(
        self,
        tile_set: TileSet,
        art: KitArt,
        box: Sequence[Component],
        cards: Mapping[Component, CardArt],
    ) -> None:
        self._set, self._art, self._cards = tile_set, art, cards
        self._players = max(tile_set.players)
        self._box = by_kind(box)
        self.scale = 1 / _UNIT  # units to a millimetre
        while not self._lay_out():
            self.scale *= 0.95

    def _lay_out(self) -> bool:
        """Whether it all fits."""
        self.lying: list[Lying] = []
        self.bags: list[Bag] = []
        self.seats: list[Seat] = []
        self.spots: list[Spot] = []
        self._random = random.Random(_SEED)
        self._tiles = self._shuffled(self._box["large"])
        width, depth = WIDTH / self.scale, DEPTH / self.scale
        seats = max(self._seat(seat, width, depth) for seat in range(self._players))
        used = self._middle()
        behind = self._behind(used.height / 2 + _GAP)
        reach = used.height / 2 + (behind.height + _GAP if behind.height else 0)
        return max(used.width, behind.width) <= width and 2 * (reach + seats + _GAP) <= depth

    def _shuffled(self, pieces: Sequence[Component]) -> list[Component]:
        return sorted(pieces, key=lambda _: self._random.random())

    def _deal(self, count: int) -> list[Component]:
        dealt, self._tiles = self._tiles[:count], self._tiles[count:]
        return dealt

    def _seat(self, seat: int, width: float, depth: float) -> float:
        """Clockwise from the near right. Gives the depth that the player's pieces take."""
        near = math.ceil(self._players / 2)
        far = seat >= near
        abreast = self._players - near if far else near
        room, sign = width / max(near, 2), -1 if far else 1
        middle = sign * ((abreast - 1) / 2 - (seat - near * far)) * room
        self.seats.append(Seat(middle, room - _GAP, far, self._deal(self._set.rules.hand)))
        pieces = [
            *self._box["start"][: seat == 0],
            *(it for kind in ("player", "farm") for it in self._box[kind] if it.seat == seat),
            *self._box["small"][seat :: self._players],
        ]
        step = max(self._cards[it].width for it in pieces) + _PLAY
        columns = max(1, min(len(pieces), int((room - _GAP) / step)))
        rows = math.ceil(len(pieces) / columns)
        for index, piece in enumerate(pieces):
            row, column = divmod(index, columns)
            x, y = (column - (columns - 1) / 2) * step, depth / 2 - (rows - row - 0.5) * step
            self.lying.append(Lying(piece, (middle + sign * x, sign * y), far=far))
        return rows * step

    def _middle(self) -> Box:
        """A row of the rules, the boards and the piles. Gives the room that it takes."""
        rules, bag = self._box["rules"], _BAG / self.scale
        half = len(rules) // 2
        row: list[Component | None] = [
            *rules[:half],
            *self._box["track"],
            None,
            *self._box["field"],
            *self._box["barn"],
            *rules[half:],
        ]
        beside = [self._cards[it] for it in (*self._beside_the_bags(), *self._box["market"])]
        piles = Box(0, 0, max([bag, *(it.width for it in beside)]), 3 * bag)
        piles = piles._replace(height=piles.height + sum(it.height + _GAP for it in beside))
        sizes = [Box(0, 0, *self._cards[it][:2]) if it else piles for it in row]
        width = sum(it.width + _GAP for it in sizes) - _GAP
        x = -width / 2
        for component, size in zip(row, sizes, strict=True):
            place = size.moved(x, -size.height / 2)
            if component:
                self._board(component, place)
            else:
                self._piles(place, bag)
            x = place.right + _GAP
        return Box(0, 0, width, max(it.height for it in sizes))

    def _behind(self, distance: float) -> Box:
        """A row of the goals and the bags of extras, so far behind the middle. Gives its room."""
        goals, extras = self._box["goal"], defaultdict[str, list[Component]](list)
        for it in self._box["extra"]:
            is_card = self._set.extras[it.number].size == "card"
            extras["shown_cards" if is_card else "shown_tokens"].append(it)
        count, side = len(goals) + len(extras), max(CARD.height, _BAG / self.scale)
        places = (((at - (count - 1) / 2) * side, -distance - side / 2) for at in range(count))
        self.lying += (Lying(it, next(places)) for it in goals)
        self.bags += (Bag(phrase, next(places), pieces) for phrase, pieces in extras.items())
        return Box(0, 0, count * side, side * bool(count))

    def _beside_the_bags(self) -> list[Component]:
        """Without a reserve, the end tile waits there until the pile's bag is empty."""
        return self._box["cover" if self._set.rules.reserve else "end"]

    def _piles(self, place: Box, bag: float) -> None:
        rules, x, y = self._set.rules, place.centre[0], place.y
        removed = self._deal(rules.seating(self._players).remove)
        reserve = self._shuffled([*self._deal(rules.reserve), *self._box["end"]])
        for market in self._box["market"]:
            card = self._cards[market]
            self._board(market, Box(x - card.width / 2, y, card.width, card.height))
            y += card.height + _GAP
        height = sum(self._cards[it].height + _GAP for it in self._beside_the_bags())
        self.bags.append(Bag("shown_pile", (x, y + bag / 2), self._tiles))
        if rules.reserve:
            self.bags.append(Bag("cover", (x, y + 1.5 * bag), reserve))
        self.lying += (Lying(it, (x, y + 2 * bag + height / 2)) for it in self._beside_the_bags())
        if removed:
            self.bags.append(Bag("tts_removed", (x, y + 2.5 * bag + height), removed))

    def _board(self, board: Component, place: Box) -> None:
        self.lying.append(Lying(board, place.centre))
        if board.kind == "rules":
            return
        art = self._art.board(board.kind)
        spaces = {key: art.space(key).moved(place.x, place.y) for key in art.spaces}
        fill = {"field": self._field, "barn": self._barn, "track": self._track}
        stacks = fill.get(board.kind, self._market)(spaces)
        for at, pieces in stacks:
            level = thickness(board.kind)
            for piece in pieces:
                self.lying.append(Lying(piece, at, level, face_down=piece.kind == "livestock"))
                level += thickness(piece.kind)

    def _field(self, spaces: _Spaces) -> _Stacks:
        grounds, hills = self._set.field.grounds(), []
        for (row, column), _ in self._set.field.squares():
            x, y = spaces[row, column].centre
            hills.append(((x, y), hill(self._set, grounds[row][column])))
            self.spots.append(Spot((x, y), ("small", "farm")))
            for neighbour in ((row, column + 1), (row + 1, column)):
                if neighbour in spaces:
                    other_x, other_y = spaces[neighbour].centre
                    self.spots.append(Spot(((x + other_x) / 2, (y + other_y) / 2), ("large",)))
        return hills

    def _barn(self, spaces: _Spaces) -> _Stacks:
        crops = self._set.columns
        kinds = [
            self._shuffled([it for it in self._box["livestock"] if it.animal[0] == depth])
            for depth in range(len(self._set.livestock))
        ]
        stacks = [
            (spaces[crop, PEN].centre, list(animals[::-1]))
            for crop, animals in zip(crops, zip(*kinds, strict=True), strict=False)
        ]
        cubes = list(dict.fromkeys(self._box["cube"]))
        for crop in crops:
            places = cube_places(spaces[crop, 0], self._players)
            stacks += ((at, [cube]) for at, cube in zip(places, cubes, strict=True))
        return stacks

    def _track(self, spaces: _Spaces) -> _Stacks:
        self.spots += (Spot(it.centre, ("marker",)) for it in spaces.values())
        starts = self._set.rules.head_start(self._players)
        return [
            (spaces[points].centre, [it for it in self._box["marker"] if starts[it.seat] == points])
            for points in sorted(set(starts))
        ]

    def _market(self, spaces: _Spaces) -> _Stacks:
        self.spots += (Spot(it.centre, ("large",)) for it in spaces.values())
        return [(it.centre, self._deal(1)) for it in spaces.values()]
