"""The rules sheet's list of components, and its picture of the set-up. Both show the real art."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, cycle, islice
from math import ceil
from typing import NamedTuple, Protocol

from pnp.kit.art import symbols
from pnp.kit.art.album import Motif
from pnp.kit.art.barn import cube_places
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import PEN, BoardArt, CardArt, Diagram
from pnp.kit.art.look import Look
from pnp.kit.art.shape_diagrams import samples
from pnp.kit.colors import WHITE
from pnp.kit.components import (
    BOARD_KINDS,
    COUNTER_KINDS,
    TILE_KINDS,
    Component,
    Order,
    by_kind,
    components,
)
from pnp.kit.drawing import (
    Box,
    Drawing,
    Group,
    Paint,
    Point,
    Shape,
    pen,
    polygon,
    rectangle,
    rounded,
)
from pnp.kit.fonts.typesetter import LEFT
from pnp.model import Tile, TileSet

_SQUARE = 7  # the side of a tile here
_CAPTION, _GAP = 4, 2.5
_HIGHEST_BOARD = 48
_BOARD = "#D8D2C6"  # the back of a tile that has none printed
_MOST_SHOWN = 6  # of tiles in a row


class Cards(Protocol):
    def card(self, component: Component) -> CardArt: ...

    def board(self, kind: str) -> BoardArt: ...


class _Thing(NamedTuple):
    drawing: Drawing
    width: float
    height: float
    caption: str = ""

    def scaled(self, scale: float) -> "_Thing":
        drawing = (Group(self.drawing, scale=scale),)
        return _Thing(drawing, self.width * scale, self.height * scale, self.caption)

    def centred(self, x: float, y: float) -> Group:
        return Group(self.drawing, x - self.width / 2, y - self.height / 2)


class Overview:
    def __init__(self, look: Look, tile_set: TileSet, art: Cards) -> None:
        self._look, self._set, self._art = look.without_bleed(), tile_set, art
        self._say, self._has = look.language.say, look.language.has
        self._scale = _SQUARE / look.options.tile_size
        self._box = by_kind(components(replace(tile_set, print=look.options), Order()))

    def contents(self) -> Diagram:
        kinds = [it for it in (*TILE_KINDS, *COUNTER_KINDS) if self._box[it]]
        names = [self._say(f"part_{it}", count=len(self._box[it])) for it in kinds]
        rows, step, room = ceil(len(kinds) / 2), _SQUARE + 1.2, 2 * _SQUARE
        shapes: list[Shape] = []
        for index, (kind, name) in enumerate(zip(kinds, names, strict=True)):
            x, y = index // rows * WIDTH / 2, index % rows * step
            thing = self._face_up(self._sample(kind))
            thing = thing.scaled(min(_SQUARE / thing.height, _SQUARE / 20, room / thing.width))
            shapes.append(thing.centred(x + room / 2, y + _SQUARE / 2))
            box = Box(x + room + 1.5, y, WIDTH / 2 - room - 2, _SQUARE)
            shapes.append(self._look.type.label(name, box, 2.9, self._look.theme.ink, align=LEFT))
        height = rows * step - 1.2
        if self._has.shapes:
            row, more = self._row(self._shapes())
            shapes.append(Group(row, 0, height + _GAP))
            height += _GAP + more
        return Diagram(tuple(shapes), height, "contents", self._look.language.series(names))

    def _shapes(self) -> list[_Thing]:
        """A large tile of each shape, and how many there are."""
        return [
            self._tile(tile).scaled(0.7 * self._scale)._replace(caption=f"{count}×")
            for tile, count in samples(self._set).items()
        ]

    def _tile(self, tile: Tile) -> _Thing:
        return self._face_up(next(it for it in self._box["large"] if it.tile == tile))

    def extras(self) -> Diagram:
        """The first few, each with its number of copies."""
        shown = sorted(Counter(self._box["extra"]).items(), key=lambda it: it[0].number)[
            :_MOST_SHOWN
        ]
        things = [self._face_up(it).scaled(0.3)._replace(caption=f"{n}×") for it, n in shown]
        return Diagram(*self._row(things))

    def boards_in_words(self) -> str:
        titles = (self._art.board(it).title for it in BOARD_KINDS if self._box[it])
        return self._say("parts", boards=self._look.language.series(titles))

    def set_up(self) -> Diagram:
        shapes: list[Shape] = []
        y = 0.0
        for things in (self._boards(), [self._track(), *self._piles()]):
            row, height = self._row(things)
            shapes.append(Group(row, 0, y))
            y += height + _GAP
        row, height = self._row(self._seat(), inset=_GAP)
        frame, ink = Box(0.2, y, WIDTH - 0.4, height + _CAPTION + 1.5), self._look.theme.ink
        title = Box(_GAP, y + 0.5, WIDTH - 2 * _GAP, _CAPTION)
        shapes += (
            rounded(frame, 1.5, pen(self._look.theme.muted, 0.15)),
            self._look.type.label(self._say("shown_seat"), title, 2.6, ink, bold=True, align=LEFT),
            Group(row, 0, title.bottom + 0.5),
        )
        return Diagram(tuple(shapes), frame.bottom + 0.2)

    def _sample(self, kind: str) -> Component:
        """A large tile that shows two crops and dots, if there is one."""
        return max(
            self._box[kind], key=lambda it: len({half.crop for half in it.tile if half.barns})
        )

    def _framed(self, card: CardArt, drawing: Drawing) -> _Thing:
        edge = polygon(card.outline, pen(self._look.theme.muted, 0.4))
        shapes = polygon(card.outline, Paint(WHITE)), Group(drawing), edge
        return _Thing(shapes, card.width, card.height)

    def _face_up(self, component: Component) -> _Thing:
        card = self._art.card(component)
        return self._framed(card, card.front)

    def _face_down(self, component: Component) -> _Thing:
        card = self._art.card(component)
        if self._look.options.backs == "none" and component.kind != "livestock":
            bare = Paint(_BOARD if self._look.theme.filled else None)
            return self._framed(card, (rectangle(Box(0, 0, card.width, card.height), bare),))
        return self._framed(card, self._look.turned_over(card))

    def _board(self, kind: str, *pieces: tuple[_Thing, Point]) -> _Thing:
        board = self._face_up(Component(kind, kind))
        drawing = (*board.drawing, *(thing.centred(*at) for thing, at in pieces))
        return board._replace(drawing=drawing, caption=self._art.board(kind).title)

    def _boards(self) -> list[_Thing]:
        barn = [self._board("barn", *self._in_the_barn()) for _ in self._box["barn"]]
        boards = [*barn, self._board("field")]
        scale = min(self._scale, _HIGHEST_BOARD / max(it.height for it in boards))
        return [it.scaled(scale) for it in boards]

    def _track(self) -> _Thing:
        x, y = self._art.board("track").space(0).centre
        markers = ((self._face_up(it), (x + it.seat, y - it.seat)) for it in self._box["marker"])
        track = self._board("track", *markers)
        return track.scaled(_HIGHEST_BOARD / 2 / track.height)

    def _in_the_barn(self) -> Iterator[tuple[_Thing, Point]]:
        barn = self._art.board("barn")
        cubes = [self._face_up(it) for it in dict.fromkeys(self._box["cube"])]
        animal = [self._face_down(it) for it in self._box["livestock"][:1]]
        for crop in self._set.columns:
            places = cube_places(barn.space((crop, 0)), len(cubes), cubes[0].width)
            yield from zip(cubes, places, strict=True)
            yield from ((it, barn.space((crop, PEN)).centre) for it in animal)

    def _piles(self) -> list[_Thing]:
        things = self._bags() if self._has.shapes else self._stacks()
        if places := self._set.rules.market:
            market, large = self._art.board("market"), self._box["large"]
            tiles = (
                (self._face_up(large[at * len(large) // places]), market.space(at).centre)
                for at in range(places)
            )
            things.append(self._board("market", *tiles))
        piles = [it.scaled(self._scale) for it in things]
        if goals := [self._face_up(it) for it in self._box["goal"][:3]]:
            cards = _spread(goals, 0.45 * goals[0].width, 0, self._say("goals_title"))
            piles.append(cards.scaled(2.5 * _SQUARE / cards.height))
        return piles

    def _stacks(self) -> list[_Thing]:
        back = self._face_down(self._box["end"][0])
        step = back.height / 14
        things = [_spread([back] * 6, step, -step, self._say("shown_pile"))]
        for cover in map(self._face_up, self._box["cover"]):
            things.append(_spread([back, back, cover], step, -step, self._say("cover")))
        return things

    def _bags(self) -> list[_Thing]:
        def bag(squares: float, caption: str) -> _Thing:
            size = squares * self._look.options.tile_size
            picture = self._look.picture(Motif(symbols.bag()), size / 2, size / 2, size)
            return _Thing((picture,), size, size, self._say(caption))

        if self._has.reserve:
            return [bag(2.6, "shown_bag"), bag(1.8, "cover")]
        end = self._face_up(self._box["end"][0])._replace(caption=self._say("end"))
        return [bag(2.6, "shown_bag"), end]

    def _seat(self) -> list[_Thing]:
        box, say, size = self._box, self._say, self._look.options.tile_size
        hand = [self._face_down(box["end"][0])] * min(self._set.rules.hand, _MOST_SHOWN)
        if self._has.shapes:
            hand = [self._shaped_hand(len(hand))]
        small = [self._face_up(it) for it in box["small"][:: max(self._set.players)][:_MOST_SHOWN]]
        farms = [self._face_up(it) for it in box["farm"] if it.seat == 0]
        rows = (
            (hand, size / 3, "shown_hand"),
            (small, 0.62 * size, "shown_small"),
            (farms, 0.66 * size, "shown_farms"),
            ([self._face_up(it) for it in box["player"] if it.seat == 0], size, "shown_player"),
        )
        return [_spread(it, step, 0, say(key)).scaled(self._scale) for it, step, key in rows if it]

    def _shaped_hand(self, count: int) -> _Thing:
        """Face up and apart, as they lie where no other player can see them."""
        tiles = [self._tile(it) for it in islice(cycle(samples(self._set)), count)]
        lefts = list(accumulate((it.width + 3 * _GAP for it in tiles), initial=0.0))
        drawing = tuple(Group(it.drawing, left) for it, left in zip(tiles, lefts, strict=False))
        return _Thing(drawing, lefts[-1] - 3 * _GAP, max(it.height for it in tiles)).scaled(0.5)

    def _row(self, things: Sequence[_Thing], inset: float = 0) -> tuple[Drawing, float]:
        """Side by side on one floor, each above its caption. Also gives the height."""
        room = WIDTH - 2 * inset
        scale = min(1, (room - _GAP * len(things)) / sum(it.width for it in things))
        things = [it.scaled(scale) for it in things]
        gap = (room - sum(it.width for it in things)) / len(things)
        floor, x = max(it.height for it in things), inset
        shapes: list[Shape] = []
        for thing in things:
            box = Box(x + 0.3, floor + 0.3, thing.width + gap - 0.6, _CAPTION)
            shapes.append(Group(thing.drawing, x + gap / 2, floor - thing.height))
            shapes.append(self._look.type.label(thing.caption, box, 2.5, self._look.theme.ink))
            x += thing.width + gap
        return tuple(shapes), floor + _CAPTION


def _spread(things: Sequence[_Thing], right: float, down: float, caption: str) -> _Thing:
    """Each lies on the one before."""
    last = len(things) - 1
    top = max(0, -down * last)
    drawing = tuple(Group(it.drawing, at * right, top + at * down) for at, it in enumerate(things))
    return _Thing(drawing, things[0].width + last * right, things[0].height + top, caption)
