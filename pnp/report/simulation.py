"""The figures of `simulate`, as JSON and as a document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pnp.base.wording import reports as msg
from pnp.base.wording.message import sentences, series
from pnp.base.wording.names import known_name
from pnp.model import TileSet
from pnp.playtest import figures
from pnp.playtest.figures import Figure
from pnp.playtest.simulation import Simulation
from pnp.playtest.tally import Tally, close_look_every
from pnp.report.answers import opening_answers
from pnp.report.document import (
    Bars,
    Block,
    Charts,
    Document,
    Heading,
    Histogram,
    Table,
    Text,
    as_json,
    cell,
)
from pnp.report.findings import finding_blocks, finding_json

_HABITS = {
    "random": msg.RANDOM_HABIT,
    "greedy": msg.GREEDY_HABIT,
    "farmer": msg.FARMER_HABIT,
    "points": msg.POINTS_HABIT,
    "planner": msg.PLANNER_HABIT,
    "expert": msg.EXPERT_HABIT,
    "jam": msg.JAM_HABIT,
}
STOPPED_EARLY = Text(msg.STOPPED_EARLY(), "warning")

_MOST_COLUMNS = 24  # of a histogram


def simulation_json(simulation: Simulation) -> dict[str, Any]:
    return {
        "set": simulation.tile_set.name,
        "bots": list(simulation.bots),
        "seed": simulation.seed,
        "interrupted": simulation.interrupted,
        "findings": list(map(finding_json, simulation.verdict.findings)),
        "players": {str(count): _count_json(simulation, count) for count in simulation.tallies},
    }


def _count_json(simulation: Simulation, players: int) -> dict[str, Any]:
    tally, tile_set = simulation.tallies[players], simulation.tile_set
    farms = len(tile_set.players[players].farm_rows)

    def named(some: Iterable[Figure]) -> dict[str, object]:
        return {figure.name: as_json(figure.estimate(tally), figure.share) for figure in some}

    def grouped(groups: dict[str, list[Figure]]) -> dict[str, object]:
        return {name: named(group) for name, group in groups.items()}

    def wins(figure: Figure) -> object:
        return as_json(tally[figure.key].share(), share=True)

    return {
        "games": tally.games,
        "complete": tally.games - tally.stalled - tally.blocked,
        "stalled": tally.stalled,
        "blocked": tally.blocked,
        "mean_turns": round(tally["turns"].value, 6),
        "seat_wins": [wins(figures.seat_wins(seat)) for seat in range(players)],
        "bot_wins": {bot: wins(figures.bot_wins(bot)) for bot in simulation.bots},
        "farm_built": [round(tally["farm_built", farm].value, 6) for farm in range(max(2, farms))],
        "seat_leads": list(named(map(figures.seat_lead, range(players))).values()),
        "figures": named([*figures.course(tile_set), *figures.EACH_PLAYER, *figures.farms(farms)]),
        "closely_watched": tally["choices"].games,
        "crops": grouped(figures.crop_figures(tile_set)),
        "tile_kinds": grouped(figures.kind_figures(tile_set)),
        "tiles": grouped(figures.tile_figures(tile_set)),
    }


def simulation_document(simulation: Simulation) -> Document:
    games = {count: tally.games for count, tally in simulation.tallies.items()}
    blocks: list[Block] = [STOPPED_EARLY] * simulation.interrupted
    if games:
        blocks.append(opening_answers(simulation.verdict, simulation.tallies))
        blocks.append(Heading(msg.WHAT_MATTERS()))
    blocks.append(Text(method(games, simulation.bots, simulation.seed), "faint"))
    if games:
        blocks += [*finding_blocks(simulation.verdict.findings), *_sections(simulation)]
    title = msg.PLAYTEST_TITLE(name=known_name(simulation.tile_set.name))
    return Document(title, blocks, simulation.tile_set.words)


def method(games: dict[int, int], bots: Sequence[str], seed: int | str) -> str:
    """The line that says where a report's figures come from."""
    if not games:
        return msg.NO_GAMES()
    if len(games) > 1 and len(set(games.values())) == 1:
        played = msg.GAMES_WITH_EACH(games=max(games.values()), players=list(games))
    else:
        played = series(
            msg.GAMES_WITH_PLAYERS(games=number, players=n) for n, number in games.items()
        )
    habits = sentences(*(_HABITS[bot]() for bot in dict.fromkeys(bots)))
    return msg.METHOD(played=played, count=len(bots), bots=bots, seed=seed, habits=habits)


def about_the_game(*tile_sets: TileSet) -> str:
    """Explains the terms of `figures.course`."""
    stalls = {tile_set.rules.stall for tile_set in tile_sets}
    endings = [msg.WHAT_A_STALL_IS()] * ("void" in stalls)
    endings += [msg.WHAT_A_BLOCK_IS()] * ("score" in stalls)
    return sentences(msg.ABOUT_THE_GAME(), *endings)


def _sections(simulation: Simulation) -> Iterator[Block]:
    tallies, tile_set = simulation.tallies, simulation.tile_set
    most = max(tallies)
    farms = max(len(tile_set.players[count].farm_rows) for count in tallies)
    bots = list(dict.fromkeys(simulation.bots)) if len(set(simulation.bots)) > 1 else []

    def table(title: str, rows: Iterable[Figure], fold: str = "") -> Table:
        cells = [[f.label, *(cell(f.estimate(t), f.share) for t in tallies.values())] for f in rows]
        return Table(
            [title, *(msg.PLAYERS_COLUMN(players=count) for count in tallies)], cells, fold
        )

    def flat(groups: dict[str, list[Figure]]) -> list[Figure]:
        return [figure for column in zip(*groups.values(), strict=True) for figure in column]

    yield Heading(msg.WHO_WINS())
    yield Text(msg.ABOUT_SEATS(), "faint")
    yield Charts([_seat_chart(count, tally) for count, tally in tallies.items()])
    if bots:
        yield _charts(tallies, msg.WINS_BY_BOT(), {bot: figures.bot_wins(bot) for bot in bots})
    yield table(
        msg.SCORED_GAMES() if tile_set.rules.stall == "score" else msg.COMPLETE_GAMES(),
        [*map(figures.seat_wins, range(most)), *map(figures.bot_wins, bots)],
    )
    yield Heading(msg.HOW_A_GAME_GOES())
    yield Text(about_the_game(tile_set), "faint")
    yield Charts([_score_chart(n, tally) for n, tally in tallies.items() if tally.scores])
    yield table(
        msg.THE_GAME(), (it for it in figures.course(tile_set) if figures.can_happen(it, tile_set))
    )
    yield Heading(msg.WHERE_POINTS_COME_FROM())
    yield Text(msg.ABOUT_EACH_PLAYER(), "faint")
    yield _charts(tallies, msg.POINTS_A_PLAYER(), {f.short: f for f in figures.POINTS})
    yield table(msg.EACH_PLAYER(), [*figures.EACH_PLAYER, *figures.farms(farms)])
    yield Heading(msg.WHAT_EARNS())
    every = close_look_every(simulation.bots)
    yield Text(msg.CLOSELY_WATCHED(every=every), "faint")
    crops = figures.crop_figures(tile_set)
    yield _charts(
        tallies, msg.POINTS_A_HALF(), {letter: group[0] for letter, group in crops.items()}
    )
    yield table(msg.CROP(), flat(crops))
    yield table(msg.KIND_OF_TILE(), flat(figures.kind_figures(tile_set)))
    yield table(msg.TILE(), flat(figures.tile_figures(tile_set)), fold=msg.EVERY_TILE())


def _charts(tallies: dict[int, Tally], title: str, bars: dict[str, Figure]) -> Charts:
    share = any(figure.share for figure in bars.values())
    charts = []
    for count, tally in tallies.items():
        if shown := [(name, e) for name, figure in bars.items() if (e := figure.estimate(tally))]:
            charts.append(Bars(msg.CHART_TITLE(title=title, players=count), shown, share))
    return Charts(charts)


def _seat_chart(players: int, tally: Tally) -> Bars:
    bars = [
        (msg.SEAT(ordinal=figures.seat_name(seat, players)), tally["seat_wins", seat].share())
        for seat in range(players)
    ]
    return Bars(msg.SEAT_CHART(players=players), bars, share=True, mark=1 / players)


def _score_chart(players: int, tally: Tally) -> Histogram:
    lowest, highest = min(tally.scores), max(tally.scores)
    step = 5 * (1 + (highest - lowest) // (5 * _MOST_COLUMNS))
    first = lowest // step * step
    counts = [0] * ((highest - first) // step + 1)
    for score, times in tally.scores.items():
        counts[(score - first) // step] += times
    return Histogram(msg.SCORE_CHART(players=players), first, step, counts)
