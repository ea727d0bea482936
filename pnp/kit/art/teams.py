"""The diagrams of who plays with whom, and of the scores to aim for."""

from pnp.kit.art.album import built_in
from pnp.kit.art.counters import DISC, MEADOW, CounterArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.art.sketch import around
from pnp.kit.art.tables import table
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Circle, Group, Shape, rounded
from pnp.kit.features import targets_of, teams_of
from pnp.kit.language import Language, numeral
from pnp.model import TileSet
from pnp.model.scoring import ladder

_RUNGS = "rung_1", "rung_2", "rung_3", "rung_4", "rung_5"
_SEATING, _STAIRS = 29, 12  # their heights


def rung_names(language: Language) -> list[str]:
    """Of the scores of a `ladder`."""
    return list(map(language.say, _RUNGS))


def seats(look: Look, tile_set: TileSet) -> Diagram:
    """A round table for each number of players, with each player's sign and team."""
    teams, counters, shapes = teams_of(tile_set), CounterArt(look), list[Shape]()
    for index, (players, sides) in enumerate(teams.items()):
        x, y = (index + 0.5) * WIDTH / len(teams), _SEATING / 2
        words, ink = look.language.say("for_players", counts=players), look.dark_ink
        shapes.append(Circle(x, y, 9.6, look.area(MEADOW)))
        shapes.append(look.type.label(words, Box(x, y, 0, 0).grown(3.4), 2.1, ink))
        places = zip(around(x, y, 12.2, players), around(x, y, 7, players), strict=True)
        for seat, (chair, place) in enumerate(places):
            shapes.append(Group(counters.disc(seat, 0), *chair, 2.1 / DISC))
            shapes.append(Group(counters.team_sign(seat % sides), *place, 0.85))
    return Diagram(tuple(shapes), _SEATING, "teams")


def score_ladder(look: Look, tile_set: TileSet) -> Diagram:
    """A row for each target, under stairs that have a flag on the step that wins."""
    titles = [look.language.say("table_players"), *rung_names(look.language)]
    targets = targets_of(tile_set).items()
    rows = [titles, *([str(players), *map(numeral, ladder(it))] for players, it in targets)]
    scores, step = table(look, rows, [1] * len(titles), 2.3), WIDTH / len(titles)
    shapes: list[Shape] = [Group(scores.drawing, 0, _STAIRS + 0.5)]
    for rung in range(len(_RUNGS)):
        height, middle = 1.5 + 1.9 * rung, len(_RUNGS) // 2
        box = Box((rung + 1) * step + 0.3, _STAIRS - height, step - 0.6, height)
        color = mix(look.theme.accent, WHITE, 0.7 if rung < middle else 0.15)
        shapes.append(rounded(box, 0.5, look.area(color)))
        if rung == middle:
            shapes.append(look.picture(built_in("flag"), box.centre[0], box.y - 3.1, 6.4))
    return Diagram(tuple(shapes), _STAIRS + 0.5 + scores.height, "ladder", scores.text)
