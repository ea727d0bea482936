"""Livestock, and what each player has: farms, cubes, a score marker and a player tile."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pnp.kit.art import symbols
from pnp.kit.art.forms import DRIFT, LARGEST_COUNTER, CardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE, contrast, mix
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Line,
    Paint,
    Shape,
    lines,
    path,
    pen,
    rounded,
)
from pnp.kit.language import numeral
from pnp.model import Livestock, PrintOptions
from pnp.model.pictures import MARK
from pnp.model.ruleset import TEAM_NUMERALS

CUBE, MARKER = 10, 12.5
FOR_SCISSORS = 15  # the smallest piece that fingers can hold, and pick up when it is thin
DISC = 4.2  # the radius of the disc on a marker
_DRAWN = 25  # the larger counters are drawn at this size, and then scaled
_SHIELD = "M-2.3 -2.4 L2.3 -2.4 L2.3 0.6 C2.3 1.8 1 2.3 0 2.7 C-1 2.3 -2.3 1.8 -2.3 0.6 Z"
_PASTURES = ("#BFE0F0", "#D5E8B0", "#FBE3A1", "#E3D3F0", "#FAD4C0", "#C4EBDD", "#E0E0E0", "#F7D0E4")
MEADOW = "#E4EFCF"


def counter_size(tile_size: float) -> float:
    """That of the tiles where it can be, so that they share cuts."""
    return min(max(tile_size, 20), LARGEST_COUNTER)


def at_least(size: float, options: PrintOptions) -> float:
    """The side of a small counter, on this stock."""
    return max(size, FOR_SCISSORS) if options.is_thin else size


class CounterArt:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._size = counter_size(look.options.tile_size)
        farm = look.album.sign("farm")
        self._is_house = bool(farm and farm.name == "house")
        self._farm_picture = farm if farm and farm.name not in ("house", MARK) else None

    def livestock(self, livestock: Livestock, rank: int, value: int) -> CardArt:
        """The front has the value. The back, the same for a whole kind, has the kind."""
        look, ground = self._look, _PASTURES[rank % len(_PASTURES)]
        face, ink = look.album.animal(rank, livestock.kind), look.theme.ink
        name = look.language.animal(livestock.kind)
        room = Box(4, 15.7, 17, 3.3) if face else Box(4, 5, 17, 13)
        kind = self._scaled(
            look.picture(face, 12.5, 9.6, 11.6, 18),
            look.type.label(name, room, 3 if face else 4.5, ink, bold=look.bold),
            look.type.label(look.language.span(livestock.values), Box(4, 19, 17, 2.6), 2.5, ink),
        )
        front = self._scaled(
            look.picture(face, 12.5, 7.4, 9, 19)
            if face
            else look.type.label(name, Box(3, 3, 19, 8.8), 3.6, ink),
            look.type.label(numeral(value), Box(3, 12.3, 19, 10.4), 10, ink, bold=look.bold),
        )
        size, back = self._size, (*self._back_panel(ground), kind)
        return CardArt(size, size, (*look.card(size, size, ground), front), back)

    def player_tile(self, player: int, teams: Mapping[int, int]) -> CardArt:
        """`teams` says how many there are with each number of players."""
        laps = [str(100 * lap) for lap in range(8)]
        return self._lap_counter(player, laps, self._team_corners(player, teams))

    def second_player_tile(self, player: int) -> CardArt:
        """It counts how often the first has gone round."""
        return self._lap_counter(player, [f"+{400 * it}" for it in range(8)])

    def _lap_counter(self, player: int, laps: Sequence[str], corners: Drawing = ()) -> CardArt:
        color = self._look.theme.players[player]
        front = (*self._look.card(self._size, self._size, color), self._laps(player, laps[:4]))
        back = (*self._back_panel(color), self._laps(player, laps[4:]))
        return CardArt(self._size, self._size, (*front, *corners), (*back, *corners))

    def team_sign(self, team: int, players: str = "") -> Drawing:
        """Around the origin. A Roman numeral is taken neither for a crop nor for a score."""
        look, ink = self._look, self._look.dark_ink
        room = Box(-1.9, -2.2, 3.8, 2.5 if players else 4)
        name = look.type.label(TEAM_NUMERALS[team], room, 3, ink, bold=True)
        counts = look.type.label(players, Box(-2.1, 0.3, 4.2, 1.8), 1.8, ink)
        outline = (
            rounded(Box(-2.3, -2.4, 4.6, 4.8), 0.6, Paint()) if players else path(_SHIELD, Paint())
        )
        return outline._replace(paint=Paint(WHITE, ink, 0.2)), name, counts

    def _team_corners(self, player: int, teams: Mapping[int, int]) -> Drawing:
        """Where the number of teams varies, each sign says for how many players it holds."""
        counts = defaultdict[int, list[int]](list)
        for players, sides in teams.items():
            if player < players:
                counts[player % sides].append(players)
        varies = len(set(teams.values())) > 1
        signs = [
            self.team_sign(team, ",".join(map(str, players)) * varies)
            for team, players in counts.items()
        ]
        places = Box(0, 0, _DRAWN, _DRAWN).grown(-5.1).corners
        return tuple(self._scaled(Group(it, *at)) for it, at in zip(signs, places, strict=False))

    def start(self) -> CardArt:
        look, ink = self._look, self._look.theme.ink
        motif = look.album.sign("start")
        picture: Drawing = (look.picture(motif, 12.5, 9.8, 13.6, 19),)
        if motif and motif.name == "house":
            door = rounded(Box(11, 11, 3, 5.2), 0.3, Paint(MEADOW if look.theme.filled else WHITE))
            picture = Group((symbols.house(Paint(ink)),), 12.5, 10, 0.13), door
        room = Box(3, 17.4, 19, 4.6) if motif else Box(3, 3, 19, 19)
        word = look.type.label(look.language.say("start"), room, 4, ink, bold=look.bold)
        art = self._scaled(*picture, word)
        ground = look.card(self._size, self._size, MEADOW)
        return CardArt(self._size, self._size, (*ground, art))

    def farm(self, player: int) -> CardArt:
        """Smaller than a square, so that the crop under it shows."""
        look = self._look
        size = max(at_least(CUBE, look.options), round(0.6 * look.options.tile_size, 1))
        ground = look.theme.players[player] if self._farm_picture else MEADOW
        art = self._farm_sign(player, size / 2, size - (3.6 if self._farm_picture else 4.2))
        return CardArt(size, size, (*look.card(size, size, ground), *art))

    def _farm_sign(self, player: int, middle: float, height: float) -> Drawing:
        """A house or a plot in the player's colour, or a picture with their disc in a corner."""
        look, theme = self._look, self._look.theme
        if self._farm_picture:
            near, far = middle - 0.07 * height, middle + 0.29 * height
            disc = Group(self.disc(player, 0), far, far, 0.23 * height / DISC)
            return look.picture(self._farm_picture, near, near, 0.86 * height), disc
        walls = Paint(theme.players[player] if theme.filled else None, theme.ink, 3)
        return (
            Group((self._farm_shape(walls),), middle, middle, height / 100),
            self._badge(player, middle, middle + 0.13 * height * self._is_house, 0.48 * height),
        )

    def farm_on_screen(self, player: int) -> Drawing:
        """As large as a disc, and with a ground, since it stands on a crop."""
        side = 2 * DISC
        if not self._farm_picture:
            rim = Group((self._farm_shape(Paint(WHITE, WHITE, 12)),), DISC, DISC, side / 100)
            return rim, *self._farm_sign(player, DISC, side)
        paint = Paint(self._look.theme.players[player], WHITE, 0.4)
        ground = rounded(Box(0, 0, side, side).grown(-0.2), 1.2, paint)
        return ground, *self._farm_sign(player, DISC, side - 1.5)

    def _farm_shape(self, paint: Paint) -> Shape:
        return symbols.house(paint) if self._is_house else symbols.plot(paint)

    def farm_icon(self, paint: Paint, x: float, y: float, size: float) -> Group:
        """Nobody's farm."""
        if self._farm_picture:
            return self._look.picture(self._farm_picture, x, y, size)
        return Group((self._farm_shape(paint),), x, y, size / 100)

    def cube(self, player: int) -> CardArt:
        size = at_least(CUBE, self._look.options)
        ground = self._look.card(size, size, self._look.theme.players[player])
        return CardArt(size, size, (*ground, self._badge(player, size / 2, size / 2, size / 2)))

    def marker(self, player: int) -> CardArt:
        size = at_least(MARKER, self._look.options)
        disc = Group(self.disc(player, MARKER / 2), scale=size / MARKER)
        return CardArt(size, size, (*self._look.card(size, size, WHITE), disc))

    def height(self, height: int) -> CardArt:
        """Its number stands on as many layers, so it is taken for no score."""
        look, size = self._look, FOR_SCISSORS
        layers = (Line(2.6, y, 5.2, y) for y in (12 - 1.1 * at for at in range(height)))
        art = (
            lines(layers, pen(look.dark_ink, 0.55)),
            look.type.label(str(height), Box(5.8, 2, 7.2, 11), 10, look.dark_ink, bold=look.bold),
        )
        return CardArt(size, size, (*look.card(size, size, WHITE), *art))

    def disc(self, player: int, middle: float) -> Drawing:
        theme = self._look.theme
        paint = Paint(theme.players[player] if theme.filled else None, theme.ink, 0.3)
        return Circle(middle, middle, DISC, paint), self._badge(player, middle, middle, 4.8)

    def _scaled(self, *shapes: Shape) -> Group:
        return Group(shapes, scale=self._size / _DRAWN)

    def _back_panel(self, color: str) -> Drawing:
        panel = Box(0, 0, self._size, self._size).grown(-DRIFT)
        return (rounded(panel, 2.5, self._look.area(color)),)

    def _badge(self, player: int, x: float, y: float, size: float) -> Group:
        """The player's shape: plain on a ground of their colour, or else in that colour."""
        theme = self._look.theme
        color = theme.players[player]
        if theme.filled:
            paint = Paint(WHITE if contrast(color, WHITE) > 2.8 else mix(theme.ink, color, 0.1))
        else:
            paint = Paint(color, theme.ink, 20 / size)
        return Group((symbols.player_shape(player, paint),), x, y, size / 100)

    def _laps(self, player: int, laps: Sequence[str]) -> Group:
        """A number on each edge. The one that reads upright counts."""
        look = self._look
        ink = look.ink_on(look.theme.players[player])
        box = Box(-4.8, -9.2, 9.6, 3.8)
        hundreds = (
            Group(
                (look.type.label(points, box, 3.6, ink, bold=look.bold),),
                12.5,
                12.5,
                turn=90 * lap,
            )
            for lap, points in enumerate(laps)
        )
        return self._scaled(*hundreds, self._badge(player, 12.5, 12.5, 8))
