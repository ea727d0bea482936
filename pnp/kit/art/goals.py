"""Goals: their words, their cards, and the example of how they score."""

from collections.abc import Sequence

from pnp.kit.art import examples
from pnp.kit.art.cards import titled_card
from pnp.kit.art.counters import DISC, MEADOW, CounterArt
from pnp.kit.art.crops import CropArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import CARD, CardArt, Diagram
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE
from pnp.kit.drawing import Box, Drawing, Group, Paint, Shape, path, pen, rectangle, rounded
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.language import Language, sentences
from pnp.model import Face, TileSet
from pnp.model.goals import Goal

_PICTURE, _POINTS, _SENTENCE = Box(5, 18, 53, 32), Box(26, 52, 27, 13), Box(6, 66, 51, 17)
_CROWN = "M-42 34 L-50 -26 L-23 0 L0 -40 L23 0 L50 -26 L42 34 Z"
_ARROW = "M0 -6 L5 0 L2 0 L2 5 L-2 5 L-2 0 L-5 0 Z"
_GOLD = "#FFD92E"
_SMALL_CARD = 0.3


def goal_title(language: Language, tile_set: TileSet, goal: Goal) -> str:
    if goal.name:
        return language.name(goal.name)
    title = language.say(f"title_{goal.kind}_{goal.counts}")
    if goal.crop is None:
        return title
    crop = tile_set.crops[goal.crop]
    return language.say("title_of_crop", title=title, crop=language.name(crop.name) or crop.letter)


def goal_sentence(language: Language, tile_set: TileSet, goal: Goal) -> str:
    points = _points(language, goal.points)
    parts = [language.say(f"goal_{goal.kind}_{goal.counts}", points=points)]
    if goal.crop is not None:
        crop = language.crop(tile_set.crops[goal.crop])
        parts.append(language.say(f"goal_only_{goal.counts}", crop=crop))
    return sentences(parts)


def _points(language: Language, points: int) -> str:
    return language.say("goal_points", sign=_sign(points), points=abs(points))


def _sign(points: int) -> str:
    return "−" if points < 0 else "+" * bool(points)


class GoalArt:
    def __init__(self, look: Look, crop_art: CropArt, tile_set: TileSet) -> None:
        self._look, self._crop_art, self._set = look, crop_art, tile_set
        self._counters = CounterArt(look)

    def card(self, goal: Goal) -> CardArt:
        """It lies open, so it has no back."""
        look, theme, ink = self._look, self._look.theme, self._look.dark_ink
        title, sentence = (it(look.language, self._set, goal) for it in (goal_title, goal_sentence))
        front = (
            *titled_card(look, title, theme.accent if goal.points >= 0 else theme.roof),
            rounded(_PICTURE, 2, look.area(MEADOW)),
            Group(self._picture(goal), *_PICTURE.centre),
            self._kind(goal, Box(9, _POINTS.y, 15, _POINTS.height)),
            look.type.label(
                f"{_sign(goal.points)}{abs(goal.points)}",
                _POINTS,
                11,
                ink,
                bold=look.bold,
                align=LEFT,
            ),
            look.type.label(sentence, _SENTENCE, 3.6, ink),
        )
        return CardArt(CARD.width, CARD.height, front)

    def icon(self, goal: Goal, side: float) -> Drawing:
        """Its picture alone, in a square."""
        ground = rounded(Box(0, 0, side, side), side / 12, Paint(MEADOW))
        return ground, Group(self._picture(goal), side / 2, side / 2, side / _PICTURE.width)

    def example(self) -> Diagram:
        """The first goal of each kind, with what it gives to players who have so many."""
        goals = {it.kind: it for it in reversed(self._set.goals)}.values()
        step, height = WIDTH / 2, _SMALL_CARD * CARD.height
        left = (WIDTH - step * len(goals)) / 2
        shown = (Group(self._scored(it), left + at * step) for at, it in enumerate(goals))
        return Diagram(tuple(shown), height + 0.4, "goals")

    def _scored(self, goal: Goal) -> Drawing:
        look, ink = self._look, self._look.theme.ink
        counts = examples.goal_counts(goal)[: max(self._set.players)]
        card = rectangle(CARD, Paint(WHITE, look.theme.muted, 0.4)), Group(self.card(goal).front)
        shapes: list[Shape] = [Group(card, 0.2, 0.2, _SMALL_CARD)]
        for seat, (count, points) in enumerate(zip(counts, goal.awards(counts), strict=True)):
            y = _SMALL_CARD * CARD.height / 2 + 8 * (seat - (len(counts) - 1) / 2)
            shapes.append(Group(self._counters.disc(seat, 0), 23, y, 2.2 / DISC))
            rows = look.language.say("example_goal", count=count), _points(look.language, points)
            for row, words in enumerate(rows):
                box = Box(26.2, y + 3 * (row - 1), 18, 3)
                shapes.append(look.type.label(words, box, 2.5, ink, bold=bool(row), align=LEFT))
        return tuple(shapes)

    def _kind(self, goal: Goal, box: Box) -> Shape:
        """A crown for the most."""
        look, ink = self._look, self._look.dark_ink
        if goal.kind == "each":
            return look.type.label(look.language.say("goal_each"), box, 4.5, ink, bold=look.bold)
        crown = path(_CROWN, Paint(_GOLD if look.theme.filled else None, ink, 4))
        return Group((crown,), *box.centre, 0.11)

    def _picture(self, goal: Goal) -> Drawing:
        """Around the origin. It shows the goal's own crop, or else several."""
        every = self._set.columns if goal.counts == "barn_steps" else range(len(self._set.crops))
        crops = list(every[:3]) if goal.crop is None else [goal.crop]
        return {
            "farmland": self._farmland,
            "farms": self._farms,
            "animals": self._animals,
            "barn_steps": self._barn_steps,
            "small_tiles": self._small_tiles,
        }[goal.counts](crops)

    def _square(self, crop: int, x: float, y: float, side: float) -> Drawing:
        box = Box(x, y, 0, 0).grown(side / 2)
        return rounded(box, side / 16, Paint(WHITE)), *self._crop_art.panel(Face(crop, 0), box)

    def _farm(self, x: float, y: float, size: float) -> Shape:
        return self._counters.farm_icon(Paint(self._look.theme.roof, WHITE, 7), x, y, size)

    def _farmland(self, crops: Sequence[int]) -> Drawing:
        side, ink = 11.5, self._look.dark_ink
        shapes: list[Shape] = []
        for crop, left in zip(crops, _spread(len(crops[:2]), 2 * side + 2.4), strict=False):
            for x, y in Box(left, 0, 0, 0).grown(side / 2).corners:
                shapes += self._square(crop, x, y, side - 0.3)
            shapes.append(rounded(Box(left, 0, 0, 0).grown(side), 1, pen(ink, 0.5)))
            shapes.append(self._farm(left, 0, 9))
        return tuple(shapes)

    def _farms(self, crops: Sequence[int]) -> Drawing:
        places = zip(crops, _spread(len(crops[:2]), 25), strict=False)
        return tuple(
            it
            for crop, x in places
            for it in (*self._square(crop, x, 0, 22), self._farm(x + 5, 5.5, 10))
        )

    def _animals(self, crops: Sequence[int]) -> Drawing:
        look, column = self._look, crops if len(crops) == 1 else []
        kinds = self._set.livestock[: 3 - len(column)]
        places = _spread(len(column) + len(kinds), 17)
        faces = (look.album.animal_icon(rank, it.kind) for rank, it in enumerate(kinds))
        return (
            *(it for crop in column for it in self._square(crop, places[0], 0, 15)),
            *(
                look.picture(it, x, 0, 15.5)
                for it, x in zip(faces, places[len(column) :], strict=True)
            ),
        )

    def _barn_steps(self, crops: Sequence[int]) -> Drawing:
        look = self._look
        paint = Paint(look.theme.roof if look.theme.filled else None, look.dark_ink, 0.3)
        arrow = (path(_ARROW, paint),)
        places = zip(crops, _spread(len(crops), 16), strict=True)
        return tuple(
            it for crop, x in places for it in (*self._square(crop, x, 7, 13), Group(arrow, x, -7))
        )

    def _small_tiles(self, crops: Sequence[int]) -> Drawing:
        edge = rounded(Box(0, 0, 0, 0).grown(8.6), 1.4, Paint(WHITE, self._look.dark_ink, 0.3))
        return tuple(
            Group((edge, *self._square(crop, 0, 0, 16)), x, abs(x) / 7 - 1, turn=0.7 * x)
            for crop, x in zip(crops, _spread(len(crops), 15), strict=True)
        )


def _spread(count: int, step: float) -> list[float]:
    return [(index - (count - 1) / 2) * step for index in range(count)]
