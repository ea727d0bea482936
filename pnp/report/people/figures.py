"""The figures that only people's games have, and the table that sets them beside a bot's."""

from collections.abc import Iterator
from math import inf

from pnp.base.messages import msg
from pnp.playtest import figures
from pnp.playtest.figures import Figure
from pnp.playtest.intervals import Estimate, Ratio
from pnp.playtest.people import Figures
from pnp.playtest.tally import Tally
from pnp.report.document import (
    Bars,
    Block,
    Charts,
    Table,
    cell,
)

MINUTES = Figure(("game_time",), "real_minutes", msg("Minutes for a game"), scale=1 / 600)
SECONDS = Figure(("turn_time",), "turn_seconds", msg("Seconds for a turn"), scale=0.1)
_BARN = Figure(("own_barn",), "barn_share", msg("Dots taken for the barn"), share=True)
_OF_THE_BARN = (
    _BARN,
    Figure(("own_farms",), "own_farms", msg("Farms of a player")),
    Figure(
        ("own_barn_points",), "own_barn_points", msg("Points from farms and animals"), signed=True
    ),
)
_WINS = Figure(("own_wins",), "own_wins", msg("People's seats win against bots"), share=True)
_SCORE = Figure(("own_score",), "own_score", msg("Score of a player"), signed=True)
OWN = (MINUTES, SECONDS, _WINS, _SCORE, *_OF_THE_BARN)
_FEWEST_FOR_A_SPREAD = 3


def estimate(figure: Figure, tally: Tally) -> Estimate | None:
    """A few games can agree by chance, so their spread alone would promise too much."""
    found, ratio = figure.estimate(tally), tally[figure.key]
    if found and figure is _BARN:
        others = ratio.mean(), Ratio.of_count(ratio.x, ratio.y).share()
        low, high = min(it.low for it in others), max(it.high for it in others)
        return found._replace(low=max(0, low), high=min(1, high))
    if found and not figure.share and ratio.games < _FEWEST_FOR_A_SPREAD:
        return found._replace(low=-inf, high=inf)
    return found


def side_by_side(count: int, it: Figures) -> Iterator[Block]:
    wins, names = figures.wins(it.tile_set, count), (msg("People's games"), msg("Bots' games"))
    stuck = figures.STALLS if it.tile_set.rules.stall == "void" else figures.BLOCKED
    shown = [*wins, _WINS, figures.TURNS, stuck, MINUTES, SECONDS, _SCORE]
    shown += _OF_THE_BARN * it.tile_set.has_barn

    def row(figure: Figure) -> list[str]:
        bots = (figures.MINUTES if figure is MINUTES else figure).estimate(it.bots)
        return [
            figure.label,
            *(cell(each, figure.share) for each in (estimate(figure, it.people), bots)),
        ]

    title = msg("{players} players, {games:# game|# games}", players=count, games=it.people.games)
    yield Table([title, *names], [row(figure) for figure in shown if figure.estimate(it.people)])
    if it.people.scored and it.bots.scored:
        bars = [
            (figure.short if side is it.people else "", side[figure.key].share())
            for figure in wins
            for side in (it.people, it.bots)
        ]
        yield Charts([Bars(title, bars, True, 1 / len(wins) if wins[1:] else None, names)])
