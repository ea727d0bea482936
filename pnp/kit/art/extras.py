"""The designer's own cards and tokens. The picture gives way to the text, and then the type."""

from itertools import product
from typing import NamedTuple

from pnp.kit.art.cards import PARCHMENT, TITLE, titled_card
from pnp.kit.art.crops import SQUARE
from pnp.kit.art.forms import CARD, CardArt
from pnp.kit.art.look import Look
from pnp.kit.art.tiles import back_picture, tile_back
from pnp.kit.drawing import Box, Drawing
from pnp.model.extras import Extra
from pnp.model.shapes import DOMINO, SINGLE

SMALLEST = 1.8  # millimetres, or about 5 points
_BODY = Box(6, 18.5, CARD.width - 12, 64)  # of a card
_SHARES = 0.6, 0.5, 0.4, 0.3, 0.2  # of the room, for the picture
_ROOMY = 0.75  # of the largest type: for less, the picture shrinks first


class _Layout(NamedTuple):
    name: Box
    picture: Box
    text: Box
    size: float = SMALLEST  # of the text


class ExtraArt:
    def __init__(self, look: Look, extra: Extra) -> None:
        self._look, self._extra = look, extra
        self._picture = look.album.extra(extra)
        side = look.options.tile_size
        self._unit = side / SQUARE
        tokens = {"square": Box(0, 0, side, side), "tile": Box(0, 0, 2 * side, side)}
        self._whole = tokens.get(extra.size, CARD)
        self._layout = self._best_layout()

    def fits(self) -> bool:
        """Whether its whole name and text are printed, in type that can be read."""
        holds, extra, layout = self._look.type.holds, self._extra, self._layout
        has_name = holds(extra.name, layout.name, SMALLEST, self._look.bold)
        return has_name and holds(extra.text, layout.text, layout.size)

    def card(self) -> CardArt:
        """A token has the back of a tile, so that it can hide among them."""
        look, extra, (name, picture, text, size) = self._look, self._extra, self._layout
        (_, _, width, height), ink = self._whole, look.dark_ink
        back: Drawing
        if extra.size == "card":
            ground = titled_card(look, extra.name, look.theme.accent)
            back = (back_picture(look, width)._replace(x=width / 2, y=height / 2),)
        else:
            largest = max(SMALLEST, (3.4 if extra.text or self._picture else 5) * self._unit)
            label = look.type.label(extra.name, name, largest, ink, bold=look.bold)
            ground = *look.card(width, height, PARCHMENT), label
            back = tile_back(look, DOMINO if extra.size == "tile" else SINGLE)
        front = (
            *ground,
            look.picture(self._picture, *picture.centre, picture.height, picture.width),
            look.type.paragraphs(extra.text, text, size, ink),
        )
        return CardArt(width, height, front, back)

    def _best_layout(self) -> _Layout:
        text = self._extra.text
        largest = 4 if self._extra.size == "card" else max(SMALLEST, 2.8 * self._unit)
        sizes = [it / 10 for it in range(round(10 * largest), round(10 * SMALLEST) - 1, -1)]
        shares = (0,) if not self._picture else _SHARES if text else (1,)
        roomy = [it for it in sizes if it >= _ROOMY * largest]
        for share, size in (*product(shares, roomy), *product(shares[-1:], sizes)):
            layout = self._shared(share)._replace(size=size)
            if self._look.type.holds(text, layout.text, size):
                break
        return layout

    def _shared(self, share: float) -> _Layout:
        """With that share of the room for the picture: beside the text on a tile, or above it."""
        extra, name, body = self._extra, TITLE, _BODY
        if extra.size != "card":
            body = self._whole.grown(-max(2.4, 2.6 * self._unit))
            if extra.size == "tile" and share:
                picture = body._replace(width=min(0.75 * share * body.width, body.height))
                body = Box(picture.right + 1, body.y, body.width - picture.width - 1, body.height)
                return self._under_name(body)._replace(picture=picture)
            name, _, body, _ = self._under_name(body, has_picture=bool(share))
        top, gap = share * body.height, 0.03 * body.height * bool(share)
        text = Box(body.x, body.y + top + gap, body.width, body.height - top - gap)
        return _Layout(name, body._replace(height=top), text)

    def _under_name(self, room: Box, has_picture: bool = False) -> _Layout:
        """A name takes one line or two, or all the room if nothing else needs it."""
        look, height = self._look, room.height
        if self._extra.text or has_picture:
            size = max(SMALLEST, 2.6 * self._unit)
            is_long = len(look.type.wrap(self._extra.name, room.width / size, look.bold)) > 1
            height = (2.3 if is_long else 1.5) * size
        rest = Box(room.x, room.y + height, room.width, room.height - height)
        return _Layout(room._replace(height=height), rest, rest)
