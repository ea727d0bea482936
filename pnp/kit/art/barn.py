"""The barn: its columns, and beside each row the player counts that it rewards."""

import math
from collections.abc import Hashable

from pnp.kit.art.album import Motif
from pnp.kit.art.counters import CUBE, CounterArt, at_least, counter_size
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import PEN, BoardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Paint, Point, Shape, pen, polygon, rounded
from pnp.kit.fonts.typesetter import LEFT, RIGHT
from pnp.model import TileSet

_KEY = 22  # the width of the column that explains the rows
_ROOF = 15
_HEADING = 12
_PLAY = 2  # around the cubes in a space


def cube_places(space: Box, players: int, cube: float = CUBE) -> list[Point]:
    """The middle of each player's cube, when all are in one space."""
    abreast = min(players, int((space.width - _PLAY) / cube))
    (x, y), rows = space.centre, math.ceil(players / abreast)
    step = cube + _PLAY / 5
    return [
        (
            x + (seat % abreast - (abreast - 1) / 2) * step,
            y + (seat // abreast - (rows - 1) / 2) * step,
        )
        for seat in range(players)
    ]


class BarnArt:
    def __init__(self, look: Look, crop_art: CropArt, tile_set: TileSet) -> None:
        self._look, self._crop_art, self._set = look, crop_art, tile_set
        self._stack = counter_size(look.options.tile_size)
        players, cube = max(tile_set.players), at_least(CUBE, look.options)
        self._width = max(max(2, math.ceil(players / 2)) * cube, self._stack) + _PLAY
        abreast = int((self._width - _PLAY) / cube)
        self._height = max(math.ceil(players / abreast) * cube + _PLAY, 14)
        self._picture = look.album.sign("barn")
        self._counters = CounterArt(look)
        kinds = [it.kind for it in tile_set.livestock]
        self._top_animal = look.album.animal_icon(0, kinds[0]) if kinds else None

    def board(self) -> BoardArt:
        crops = self._set.columns
        top = max(seating.livestock_row for seating in self._set.players.values())
        rows: list[tuple[float, list[Drawing]]] = [(_ROOF, [])]
        if self._top_animal:
            height, pens = self._stack + _PLAY, [self._pen(self._top_animal)] * len(crops)
            corner = self._look.picture(self._picture, _KEY / 2, height / 2, height - 2, _KEY - 2)
            rows.append((height, [(corner,), *pens]))
        rows.append((_HEADING, [self._key_heading(), *map(self._heading, crops)]))
        for row in range(top, -1, -1):
            rows.append((self._height, [self._key(row), *(self._space(it, row) for it in crops)]))
        cells = {
            (row, column): cell
            for row, (_, line) in enumerate(rows)
            for column, cell in enumerate(line)
        }
        widths, heights = [_KEY, *(self._width for _ in crops)], [height for height, _ in rows]
        spaces: dict[Hashable, tuple[int, int]] = {
            (crop, row): (len(rows) - 1 - row, column)
            for column, crop in enumerate(crops, 1)
            for row in range(top + 1)
        }
        if self._top_animal:
            spaces.update({(crop, PEN): (1, column) for column, crop in enumerate(crops, 1)})
        return BoardArt(
            self._look.language.say("barn"),
            widths,
            heights,
            cells,
            self._look.theme.barn,
            self._roof,
            spaces,
        )

    def _roof(self, width: float) -> Drawing:
        look, theme = self._look, self._look.theme
        eave, slope = _ROOF - 0.8, min(10, width / 6)
        corners = [
            (0.5, eave),
            (slope, 4.5),
            (width / 2, 0.6),
            (width - slope, 4.5),
            (width - 0.5, eave),
        ]
        paint = Paint(theme.roof, theme.border, 0.7) if theme.filled else pen(theme.roof, 0.3)
        box, ink = Box(slope, 5, width - 2 * slope, 7.5), look.ink_on(theme.roof)
        shapes: list[Shape] = [polygon(corners, paint)]
        if not look.album.has_roof:
            shapes = [rounded(Box(0.5, 0.6, width - 1, eave - 0.6), 2.5, paint)]
            box = box._replace(y=3.6)
        if self._picture and not self._top_animal:  # then there is no corner for it
            shapes.append(look.picture(self._picture, 9, _ROOF / 2, _ROOF - 4, 13))
            box = box._replace(x=17, width=box.right - 17)
        title = look.type.label(look.language.say("barn"), box, 6.5, ink, bold=theme.filled)
        return *shapes, title

    def _pen(self, face: Motif) -> Drawing:
        """Where a column's livestock is stacked."""
        look, size = self._look, self._stack
        box = Box((self._width - size) / 2, _PLAY / 2, size, size)
        straw = mix(look.theme.barn, WHITE, 0.45)
        paint = Paint(straw if look.theme.filled else None, look.theme.muted, 0.25, (1, 1))
        return rounded(box, 2, paint), look.picture(face, *box.centre, 0.45 * size, 0.7 * size)

    def _heading(self, index: int) -> Drawing:
        look, crop = self._look, self._crop_art.crops[index]
        box, ink = Box(0, 0, self._width, _HEADING).grown(-0.5), look.ink_on(crop.color)
        tall = box.height - (1.6 if look.theme.filled else 3.6)
        letter = Box(1.6, 1.3, 8 if crop.name else self._width - 3.2, tall)
        band = Box(2, 8.9, self._width - 4, 1.8)
        if look.theme.style == "pattern":  # a texture needs more height to be known
            band, tall = Box(1.4, 7.1, self._width - 2.8, 3.7), 5.6
            letter = letter._replace(height=tall)
        return (
            rounded(box, 1.5, look.area(crop.color)),
            *self._crop_art.stripe(index, band),
            look.type.label(crop.letter, letter, 7.5, ink, bold=look.bold),
            look.type.label(
                crop.name, Box(10.4, 1.3, self._width - 12, tall), 3.4, ink, align=LEFT
            ),
        )

    def _space(self, index: int, row: int) -> Drawing:
        look, crop = self._look, self._set.crops[index]
        box = Box(0, 0, self._width, self._height).grown(-0.5)
        ground = mix(crop.color, WHITE, 0.62 if row else 0.3)
        ink = mix(ground, look.ink_on(ground), 0.65) if look.theme.filled else look.theme.muted
        return (
            rounded(box, 1.5, look.area(ground)),
            look.type.label(
                str(row), box, 7 if look.theme.filled else 4.5, ink, bold=look.theme.filled
            ),
            look.type.label(
                crop.letter, Box(box.right - 6.2, box.bottom - 4.2, 5, 3.2), 3, ink, align=RIGHT
            ),
        )

    def _key_heading(self) -> Drawing:
        look, box = self._look, Box(1, 1, _KEY - 2, _HEADING - 2)
        ink = look.ink_on(look.theme.barn)
        if len(self._set.players) == 1:
            text = look.language.say("for_players", counts=max(self._set.players))
            return (look.type.label(text, box, 3.4, ink, bold=look.bold),)
        return (look.type.label(look.language.say("barn_key"), box, 2.6, ink),)

    def _key(self, row: int) -> Drawing:
        """A farm or an animal, with the player counts for which this row earns it."""
        look, players = self._look, self._set.players
        farms = [count for count, it in players.items() if row in it.farm_rows]
        animals = [count for count, it in players.items() if row == it.livestock_row]
        rewards = [(None, farms), *([(self._top_animal, animals)] if self._top_animal else [])]
        signs = [(animal, counts) for animal, counts in rewards if counts]
        if not signs:
            return ()
        box = Box(0, 0, _KEY, self._height).grown(-0.5)
        shapes: list[Shape] = [rounded(box, 1.5, look.area(look.theme.border))]
        share = (box.height - 1.6) / len(signs)
        for index, (animal, counts) in enumerate(signs):
            room = Box(box.x + 1, box.y + 0.8 + index * share, box.width - 2, share)
            shapes += self._reward(animal, counts, room)
        return tuple(shapes)

    def _reward(self, animal: Motif | None, counts: list[int], room: Box) -> Drawing:
        """Without an animal, a farm."""
        look = self._look
        if room.height > 14:  # the sign above the words, or else beside them
            size, x, y = 8.5, room.centre[0], room.centre[1] - 4
            words = Box(room.x, y + size / 2 + 0.6, room.width, 7)
        else:
            size = min(6, room.height - 0.6)
            x, y = room.x + 3, room.centre[1]
            words = Box(room.x + 6.6, room.y, room.width - 6.6, room.height)
        key = "barn_livestock" if animal else "barn_farm"
        key = key if len(self._set.players) == 1 else "for_players"
        text = look.language.say(key, counts=look.language.numbers(counts))
        if animal:
            picture = look.picture(animal, x, y, size)
        else:
            picture = self._counters.farm_icon(Paint(look.theme.roof), x, y, size / 1.15)
        return picture, look.type.label(text, words, 3.1, look.theme.ink, bold=look.theme.filled)
