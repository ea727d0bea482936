"""The plain answers about one version."""

from pnp.base.messages import Wording, msg, sentences
from pnp.playtest import figures
from pnp.playtest.intervals import FEWEST_GAMES, Ratio
from pnp.playtest.matches import BOT_NOTE
from pnp.playtest.people import Figures, Version, together
from pnp.report.document import (
    Answer,
    Answers,
)
from pnp.report.people import thinking
from pnp.report.people.figures import MINUTES, SECONDS

_FEW_GAMES = Wording(
    "Very little. With {games:# game|# games}, a seat's share of the wins could be off by "
    "{reach:percent}. It takes about {enough} games with one number of players to see even a "
    "large edge."
)
_SIMULATED = Wording("By their notes, bots played {games:# game|# games} of these, and not people.")
_BOTS_TOO = Wording("Bots had some seats in {games:# game|# games}.")
_SKILL_MAY_SHOW = msg("Where people met bots, that may be skill and not the seat.")


def answers_on(version: Version) -> Answers:
    whole = together(version.figures.values())
    answers = [_how_much(version), _seats(version), _length(whole)]
    answers += [_barn(whole)] * bool(whole.people["own_barn"].games)
    if slowest := thinking.slowest(thinking.typical_times(version.games)):
        text = msg("They took longest {situations:and}.", situations=slowest)
        answers.append(Answer(msg("Where did they think longest?"), text))
    return Answers(answers)


def _how_much(version: Version) -> Answer:
    most = max(version.figures.values(), key=lambda it: it.people.games).people.games
    mixed = sum(len(it.people) < it.record.setup.players for it in version.games)
    if most < FEWEST_GAMES:
        reach = 0.5 - Ratio.of_count(most // 2, most).share().low if most > 1 else 1
        text = _FEW_GAMES(games=len(version.games), reach=reach, enough=FEWEST_GAMES)
    else:
        text = msg("{games} games are enough to show a large effect.", games=len(version.games))
    simulated = sum(bool(BOT_NOTE.search(it.record.note)) for it in version.games)
    doubts = (_BOTS_TOO, mixed), (_SIMULATED, simulated)
    text = sentences(text, *(wording(games=games) for wording, games in doubts if games))
    return Answer(msg("How much do they show?"), text, "bad" * (most < FEWEST_GAMES))


def _seats(version: Version) -> Answer:
    """Only an edge beyond the noise is named."""
    tested = [
        (count, figure, 1 / len(wins), it.people)
        for count, it in version.figures.items()
        if len(wins := figures.wins(it.tile_set, count)) > 1
        for figure in wins
    ]
    if not tested:
        reached = [it.people["seat_wins", 0] for it in version.figures.values()]
        won, games = sum(it.x / it.y * it.games for it in reached if it.y), len(version.games)
        text = msg("In {won} of {games:# game|# games}.", won=round(won), games=games)
        return Answer(msg("How often is the target reached?"), text)
    edges = [
        msg("{side} with {players} players", side=figure.short, players=count)
        for count, figure, fair, tally in tested
        if (found := figure.estimate(tally, len(tested))) and found.low > fair
    ]
    if edges:
        doubt = [_SKILL_MAY_SHOW] * any(
            it.people["own_wins"].games for it in version.figures.values()
        )
        text = sentences(msg("This wins too often: {edges:and}.", edges=edges), *doubt)
        return Answer(msg("Is it fair?"), text, "bad")
    if all(it.people.games < FEWEST_GAMES for it in version.figures.values()):
        return Answer(msg("Is it fair?"), msg("Too few games were finished to say."))
    return Answer(msg("Is it fair?"), msg("These games show no edge beyond the noise."))


def _length(whole: Figures) -> Answer:
    minutes, seconds = (it.estimate(whole.people) for it in (MINUTES, SECONDS))
    parts = []
    if minutes:
        parts.append(
            msg("About {minutes:# minute|# minutes}.", minutes=max(1, round(minutes.value)))
        )
    if seconds:
        parts.append(
            msg("A person's turn took {seconds:# second|# seconds}.", seconds=round(seconds.value))
        )
    return Answer(msg("How long is it?"), sentences(*parts or [msg("The records hold no times.")]))


def _barn(whole: Figures) -> Answer:
    people, bots = (it["own_barn"].value for it in (whole.people, whole.bots))
    text = msg(
        "People took the barn for {people:percent} of their squares with dots, and the bot for "
        "{bots:percent}.",
        people=people,
        bots=bots,
    )
    return Answer(msg("Do they use the barn?"), text)
