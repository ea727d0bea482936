"""The figures of `simulate`, as JSON and as a document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pnp.base.messages import Wording, msg, sentences, series
from pnp.base.names import known_name
from pnp.model import TileSet
from pnp.playtest import figures
from pnp.playtest.figures import Figure
from pnp.playtest.phrases import crop_words
from pnp.playtest.simulation import Simulation
from pnp.playtest.tally import Tally, close_look_every
from pnp.report.answers import opening_answers
from pnp.report.document import (
    Block,
    Charts,
    Document,
    Heading,
    Histogram,
    Table,
    Text,
    as_json,
)
from pnp.report.figure_blocks import bar_charts, figure_table
from pnp.report.findings import fault_blocks, finding_blocks, finding_json
from pnp.report.verdict import WHAT_A_BLOCK_IS, WHAT_A_STALL_IS, brief_method, sides_json
from pnp.report.winning import who_wins

_GAMES_WITH_EACH = Wording("{games:# game|# games} with each of {players:and} players")
_GAMES_WITH_PLAYERS = Wording("{games:# game|# games} with {players} players")
_METHOD = Wording(
    "{played}; {count:bot|bots} {bots:commas}; seed {seed}. Brackets and ± give the noise: 19 "
    "times in 20, the true figure lies within them. Bots are not people: take the figures as a "
    "guide. {habits} The same seed gives the same shuffles."
)
_ABOUT_THE_GAME = msg(
    "A turn is one player's move. Placements on offer are the ways to lay a tile in a turn."
)
_ABOUT_THE_RACE = msg(
    "A comeback wins from behind at half time. The margin is the winner's lead over the second."
)
ABOUT_EACH_PLAYER = msg(
    "Score, points and pieces are for one player in one game. A shim is a small tile given up to "
    "level a large one."
)
_ABOUT_GOALS = msg(
    "A goal's points are the average of all players. It is scored by those who gain or lose any "
    "points from it."
)
_CLOSELY_WATCHED = Wording(
    "What a half or a tile earns when it is laid: victory points, and steps up the barn. A mixed "
    "tile has two crops and a double has one; 2+1 counts the barn symbols on the halves. These "
    "figures, and the placements on offer, come from one game in {every}."
)
_CLOSELY_WATCHED_SHAPES = Wording(
    "What a square or a tile earns when it is laid: victory points, and steps up the barn. A tile "
    "of two squares is mixed if it has two crops, and a double if it has one. A larger tile goes "
    "by its shape, such as L. 2+1 counts the barn symbols on the squares. These figures, and the "
    "placements on offer, come from one game in {every}."
)
_CLOSELY_WATCHED_NO_BARN = Wording(
    "The points that a square or a tile earns when it is laid. A tile of two squares is mixed if "
    "it has two crops, and a double if it has one. These figures, and the placements on offer, "
    "come from one game in {every}."
)
_WHAT_A_WILD_EARNS = msg(
    "What a wild square earns counts for the crop that was named for it. With one other square, "
    "it makes a mixed tile."
)

_HABITS = {
    "random": Wording("random plays anything."),
    "greedy": Wording("greedy takes what is worth most now."),
    "farmer": Wording("farmer rushes the barn."),
    "points": Wording("points ignores the barn."),
    "planner": Wording("planner looks a round ahead."),
    "expert": Wording("expert looks several rounds ahead."),
    "jam": Wording("jam tries to stall the game."),
}
STOPPED_EARLY = Text(msg("Stopped early. These are the games so far."), "warning")

_MOST_COLUMNS = 24  # of a histogram


def simulation_json(simulation: Simulation) -> dict[str, Any]:
    return {
        "set": simulation.tile_set.name,
        "bots": list(simulation.bots),
        "seed": simulation.seed,
        "interrupted": simulation.interrupted,
        "findings": list(map(finding_json, simulation.verdict.findings)),
        "players": {
            str(count): count_json(simulation.tile_set, count, tally, simulation.bots)
            for count, tally in simulation.tallies.items()
        },
    }


def count_json(
    tile_set: TileSet, players: int, tally: Tally, bots: Sequence[str]
) -> dict[str, Any]:
    farms = len(tile_set.players[players].farm_rows)
    course, sides = figures.course(tile_set, players=players), tile_set.rules.sides(players)
    quality = figures.quality(tile_set, players=players)
    each_player = [*figures.each_player(tile_set), *figures.farms(farms)]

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
        **sides_json(tile_set, players, tally),
        "seat_wins": list(map(wins, figures.wins(tile_set, players))),
        "bot_wins": {bot: wins(figures.bot_wins(bot)) for bot in bots},
        "farm_built": [round(tally["farm_built", farm].value, 6) for farm in range(max(2, farms))],
        "seat_leads": list(
            named(map(figures.seat_lead, range(sides if sides > 1 else 0))).values()
        ),
        "figures": named([*course, *quality, *each_player, *figures.goal_figures(tile_set)]),
        "closely_watched": tally["choices"].games,
        "crops": grouped(figures.crop_figures(tile_set)),
        "tile_kinds": grouped(figures.kind_figures(tile_set)),
        "tiles": grouped(figures.tile_figures(tile_set)),
    }


def simulation_document(simulation: Simulation, brief: bool = False) -> Document:
    verdict, tallies = simulation.verdict, simulation.tallies
    games = {count: tally.games for count, tally in tallies.items()}
    answers = opening_answers(verdict, tallies, brief=brief)
    played = Text(method(games, simulation.bots, simulation.seed), "faint")
    blocks: list[Block] = [STOPPED_EARLY] * simulation.interrupted
    if not games:
        blocks.append(played)
    elif brief:
        blocks += [answers, *fault_blocks(verdict.findings, answers), _quality(simulation, brief)]
        blocks += [Text(""), brief_method(sum(games.values()), simulation.bots, simulation.seed)]
    else:
        blocks += [answers, Heading(msg("What matters")), played]
        blocks += [*finding_blocks(verdict.findings), *_sections(simulation)]
    title = msg("Playtest of {name}", name=known_name(simulation.tile_set.name))
    return Document(title, blocks, simulation.tile_set.words)


def _quality(simulation: Simulation, brief: bool = False) -> Table:
    tile_set = simulation.tile_set
    shown = {
        n: [it for it in figures.quality(tile_set, players=n) if figures.can_happen(it, tile_set)]
        for n in simulation.tallies
    }
    return figure_table("", simulation.tallies, shown, brief=brief)


def about_quality(*tile_sets: TileSet, counts: Iterable[int]) -> str:
    every = {it for count in counts for it in figures.quality(*tile_sets, players=count)}
    shown = (it for it in figures.MEANINGS if it in every and figures.can_happen(it, *tile_sets))
    return sentences(*(figures.MEANINGS[it] for it in shown))


def method(games: dict[int, int], bots: Sequence[str], seed: int | str) -> str:
    """The line that says where a report's figures come from."""
    if not games:
        return msg("No game was finished.")
    if len(games) > 1 and len(set(games.values())) == 1:
        played = _GAMES_WITH_EACH(games=max(games.values()), players=list(games))
    else:
        played = series(_GAMES_WITH_PLAYERS(games=number, players=n) for n, number in games.items())
    habits = sentences(*(_HABITS[bot]() for bot in dict.fromkeys(bots)))
    return _METHOD(played=played, count=len(bots), bots=bots, seed=seed, habits=habits)


def about_the_game(*tile_sets: TileSet, counts: Sequence[int] = ()) -> str:
    """Explains the terms of `figures.course`, at these player counts or else at all."""
    sides = [it.rules.sides(count) for it in tile_sets for count in counts or it.players]
    stalls = {tile_set.rules.stall for tile_set in tile_sets}
    endings = [WHAT_A_STALL_IS] * ("void" in stalls)
    endings += [WHAT_A_BLOCK_IS] * ("score" in stalls)
    return sentences(_ABOUT_THE_GAME, *[_ABOUT_THE_RACE] * (max(sides) > 1), *endings)


def _sections(simulation: Simulation) -> Iterator[Block]:
    tallies, tile_set = simulation.tallies, simulation.tile_set
    farms = max(len(tile_set.players[count].farm_rows) for count in tallies)

    def possible(some: Iterable[Figure]) -> list[Figure]:
        return [it for it in some if figures.can_happen(it, tile_set)]

    def table(title: str, some: Iterable[Figure], fold: str = "") -> Table:
        return figure_table(title, tallies, dict.fromkeys(tallies, possible(some)), fold)

    def flat(groups: dict[str, list[Figure]]) -> list[Figure]:
        return [figure for column in zip(*groups.values(), strict=True) for figure in column]

    yield Heading(msg("Luck and skill"))
    yield Text(about_quality(tile_set, counts=tallies), "faint")
    yield _quality(simulation)
    yield from who_wins(simulation)
    yield Heading(msg("How a game goes"))
    yield Text(about_the_game(tile_set, counts=list(tallies)), "faint")
    yield Charts([_score_chart(n, tally) for n, tally in tallies.items() if tally.scores])
    course = {count: possible(figures.course(tile_set, players=count)) for count in tallies}
    yield figure_table(msg("The game"), tallies, course)
    yield Heading(msg("Where points come from"))
    yield Text(ABOUT_EACH_PLAYER, "faint")
    sources = {it.short: it for it in possible(figures.points(tile_set))}
    yield bar_charts(tallies, msg("Points a player"), sources)
    yield table(msg("Each player"), [*figures.each_player(tile_set), *figures.farms(farms)])
    if tile_set.goals:
        yield Heading(msg("What goals earn"))
        yield Text(_ABOUT_GOALS, "faint")
        yield table(msg("Each player"), figures.goal_figures(tile_set))
    yield Heading(msg("What crops and tiles earn"))
    has_shapes, crops = tile_set.shapes, figures.crop_figures(tile_set)
    about = _CLOSELY_WATCHED_SHAPES if has_shapes else _CLOSELY_WATCHED
    about = about if tile_set.columns else _CLOSELY_WATCHED_NO_BARN
    wilds = [_WHAT_A_WILD_EARNS] * any(map(tile_set.wilds_on, tile_set.tiles))
    yield Text(sentences(about(every=close_look_every(simulation.bots)), *wilds), "faint")
    title = msg("Points a square") if has_shapes else msg("Points a half")
    yield bar_charts(
        tallies, title, {crop_words(tile_set, n): it[0] for n, it in enumerate(crops.values())}
    )
    yield table(msg("Crop"), flat(crops))
    kind = msg("Kind, by barn symbols") if tile_set.columns else msg("Kind")
    yield table(kind, flat(figures.kind_figures(tile_set)))
    yield table(msg("Tile"), flat(figures.tile_figures(tile_set)), fold=msg("Every tile"))


def _score_chart(players: int, tally: Tally) -> Histogram:
    lowest, highest = min(tally.scores), max(tally.scores)
    step = 5 * (1 + (highest - lowest) // (5 * _MOST_COLUMNS))
    first = lowest // step * step
    counts = [0] * ((highest - first) // step + 1)
    for score, times in tally.scores.items():
        counts[(score - first) // step] += times
    return Histogram(msg("Final scores, {players} players", players=players), first, step, counts)
