"""The part of a playtest about wins: by seat, by team, by bot, or against the target."""

from collections.abc import Iterator

from pnp.base.messages import msg, sentences
from pnp.model import TileSet
from pnp.playtest import figures
from pnp.playtest.simulation import Simulation
from pnp.playtest.tally import Tally
from pnp.playtest.targets import have_targets
from pnp.report.document import Bars, Block, Charts, Heading, Table, Text, cell
from pnp.report.figure_blocks import bar_charts, figure_table
from pnp.report.verdict import ONE_BOT_A_TEAM

_ABOUT_SEATS = msg("The first seat begins, and the last seat ends each round.")
_ABOUT_TEAMS = msg("Team 1 begins, and the teams take turns. A team's score is its players' sum.")
_ABOUT_TARGETS = msg("With no rival, everyone wins if the sum of the scores reaches the target.")
_BOTS_IN_TURN = msg("The bots then play one game each in turn.")


def who_wins(simulation: Simulation) -> Iterator[Block]:
    tallies, tile_set = simulation.tallies, simulation.tile_set
    bots = list(dict.fromkeys(simulation.bots)) if len(set(simulation.bots)) > 1 else []
    alone = have_targets(tile_set, tallies)
    rivals = {count: tally for count, tally in tallies.items() if count not in alone}
    in_teams = [tile_set.rules.sides(count) < count for count in rivals]
    about = [
        *[_ABOUT_SEATS] * (not all(in_teams)),
        *[_ABOUT_TEAMS, ONE_BOT_A_TEAM if bots else ""] * any(in_teams),
        *[_ABOUT_TARGETS, _BOTS_IN_TURN if bots else ""] * bool(alone),
    ]
    yield Heading(msg("Who wins") if rivals else msg("The target"))
    yield Text(sentences(*about), "faint")
    yield Charts([_wins_chart(tile_set, count, tally) for count, tally in tallies.items()])
    if bots:
        yield bar_charts(tallies, msg("Wins by bot"), {bot: figures.bot_wins(bot) for bot in bots})
    can_block = tile_set.rules.stall == "score"
    scored = msg("Complete and blocked games") if can_block else msg("Complete games")
    sides = figure_table(
        scored, tallies, {count: figures.wins(tile_set, count) for count in tallies}
    )
    by_bot = {count: [figures.bot_wins(it, count in rivals) for it in bots] for count in tallies}
    targets = [str(tile_set.players[n].target) if n in alone else cell(None) for n in tallies]
    rows = [[msg("Target"), *targets]] * bool(alone)
    yield Table(sides.head, [*rows, *sides.rows, *figure_table(scored, tallies, by_bot).rows])


def _wins_chart(tile_set: TileSet, players: int, tally: Tally) -> Bars:
    bars = [(it.short, tally[it.key].share()) for it in figures.wins(tile_set, players)]
    if len(bars) == 1:
        reached = bars[0][1]
        title = msg("Target reached, {players} players", players=players)
        bars = [(msg("reached"), reached), (msg("missed"), reached.rest())]
        return Bars(title, bars, share=True)
    title = msg("Wins by team, {players} players", players=players)
    if len(bars) == players:
        title = msg("Wins by seat, {players} players", players=players)
        last = msg("{ordinal} seat", ordinal=figures.seat_name(players - 1, players))
        bars[-1] = last, bars[-1][1]
    return Bars(title, bars, share=True, mark=1 / len(bars))
