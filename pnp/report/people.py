"""The report on people's games, as JSON and as a document."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.names import known_name
from pnp.base.runs import TURN_SECONDS
from pnp.playtest import figures
from pnp.playtest.figures import Figure
from pnp.playtest.intervals import FEWEST_GAMES, Estimate, Ratio
from pnp.playtest.matches import BOT_NOTE
from pnp.playtest.people import LONGEST_TURN, Figures, Sent, Version
from pnp.playtest.tally import Tally
from pnp.report import thinking
from pnp.report.document import (
    Answer,
    Answers,
    Bars,
    Block,
    Charts,
    Document,
    Heading,
    Table,
    Text,
    as_json,
    cell,
)
from pnp.report.simulation import count_json

_METHOD = Wording(
    "The bot is {bot}, in every seat, on the same deals: {games:# game|# games} with seed {seed}. "
    "Brackets and ± give the noise: 19 times in 20, the true figure lies within them. The rows "
    "about a player count only the seats that people had. A move counts as {longest} minutes at "
    "most, and the bot's minutes assume {seconds} seconds for a turn."
)
_FEW_GAMES = Wording(
    "Very little. With {games:# game|# games}, a seat's share of the wins could be off by "
    "{reach:percent}. It takes about {enough} games with one number of players to see even a "
    "large edge."
)
_LEFT_OUT = {
    "copies": Wording("{count:# copy|# copies} of a game"),
    "unfinished": Wording("{count:# unfinished game|# unfinished games}"),
    "bots_only": Wording("{count:# game|# games} of bots alone"),
    "illegal": Wording("{count:# illegal game|# illegal games}"),
    "unreadable": Wording("what could not be read in {count:# file|# files}"),
}
LEFT_OUT = tuple(_LEFT_OUT)
_SIMULATED = Wording("By their notes, bots played {games:# game|# games} of these, and not people.")
_BOTS_TOO = Wording("Bots had some seats in {games:# game|# games}.")

_MINUTES = Figure(("game_time",), "real_minutes", msg("Minutes for a game"), scale=1 / 600)
_SECONDS = Figure(("turn_time",), "turn_seconds", msg("Seconds for a turn"), scale=0.1)
_BARN = Figure(("own_barn",), "barn_share", msg("Dots taken for the barn"), share=True)
_OF_THE_BARN = (
    _BARN,
    Figure(("own_farms",), "own_farms", msg("Farms of a player")),
    Figure(
        ("own_barn_points",), "own_barn_points", msg("Points from farms and animals"), signed=True
    ),
)
_WINS = Figure(("own_wins",), "own_wins", msg("Wins against bots"), share=True)
_SCORE = Figure(("own_score",), "own_score", msg("Score of a player"), signed=True)
_OWN = (_MINUTES, _SECONDS, _WINS, _SCORE, *_OF_THE_BARN)
_BY_CROP = ("crops", "tile_kinds", "tiles")  # two versions may mean different things by these
_LONGEST_NAMED = 3
_FEWEST_FOR_A_SPREAD = 3


class Review(NamedTuple):
    versions: Sequence[Version]
    left_out: Mapping[str, int]  # by the keys of LEFT_OUT
    bot: str
    seed: int

    @property
    def games(self) -> int:
        return sum(len(it.games) for it in self.versions)


def review_json(review: Review) -> dict[str, Any]:
    """`players` is for all versions together."""
    pooled: dict[int, Figures] = {}
    for count, it in (item for version in review.versions for item in version.figures.items()):
        whole = pooled.setdefault(count, Figures(it.tile_set, Tally(), Tally()))
        whole.people.merge(it.people)
        whole.bots.merge(it.bots)
    players = _players_json(pooled)
    if review.versions[1:]:
        for each in (side for it in players.values() for side in (it, it["bots"])):
            each |= {key: {} for key in _BY_CROP}
    return {
        "games": review.games,
        "bots": [review.bot],
        "seed": review.seed,
        "left_out": {key: review.left_out.get(key, 0) for key in LEFT_OUT},
        "players": players,
        "versions": [_version_json(it) for it in review.versions],
    }


def _players_json(by_count: Mapping[int, Figures]) -> dict[str, Any]:
    def side(count: int, tally: Tally) -> dict[str, Any]:
        found = count_json(by_count[count].tile_set, count, tally, ())
        found["figures"] |= {it.name: as_json(_estimate(it, tally), it.share) for it in _OWN}
        return found

    return {
        str(count): side(count, it.people) | {"bots": side(count, it.bots)}
        for count, it in sorted(by_count.items())
    }


def _version_json(version: Version) -> dict[str, Any]:
    typical = thinking.typical_times(version.games)
    return {
        "set": version.name,
        "version": version.version or None,
        "games": len(version.games),
        "players": _players_json(version.figures),
        "thinking": {key: it._asdict() for key, it in typical.items()},
        "comments": [
            {"file": game.file, "game": game.number, "text": text}
            for game in version.games
            for text in game.comments
        ],
    }


def _estimate(figure: Figure, tally: Tally) -> Estimate | None:
    """A few games can agree by chance, so their spread alone would promise too much."""
    found, ratio = figure.estimate(tally), tally[figure.key]
    if found and figure is _BARN:
        others = ratio.mean(), Ratio.of_count(ratio.x, ratio.y).share()
        low, high = min(it.low for it in others), max(it.high for it in others)
        return found._replace(low=max(0, low), high=min(1, high))
    if found and not figure.share and ratio.games < _FEWEST_FOR_A_SPREAD:
        return found._replace(low=-inf, high=inf)
    return found


def review_document(review: Review) -> Document:
    left_out = [_LEFT_OUT[it](count=n) for it in LEFT_OUT if (n := review.left_out.get(it))]
    opening = [msg("{games:# finished game|# finished games}.", games=review.games)]
    if review.versions[1:]:
        opening.append(msg("They are of {count} versions, kept apart.", count=len(review.versions)))
    opening += [msg("Skipped: {things:and}.", things=left_out)] * bool(left_out)
    blocks: list[Block] = [Text(sentences(*opening), "strong")]
    titles: list[tuple[str, str]] = []
    for version in review.versions:
        title = _title(version)
        if (version.name, version.version) in titles:
            title = msg("{version}, with other rules", version=title)
        titles.append((version.name, version.version))
        blocks += [Heading(title), *_version_blocks(version)]
    if games := sum(it.bots.games for each in review.versions for it in each.figures.values()):
        method = _METHOD(
            bot=review.bot,
            games=games,
            seed=review.seed,
            longest=LONGEST_TURN // 60,
            seconds=TURN_SECONDS,
        )
        blocks += Text(""), Text(method, "faint")
    labels = (it.record.label for version in review.versions for it in version.games)
    words = (
        next((it.words for it in labels if it), ()) if len({it for it, _ in titles}) == 1 else ()
    )
    return Document(msg("People's games"), blocks, words)


def _title(version: Version) -> Message:
    name = known_name(version.name) or msg("A set without a name")
    if version.version:
        return msg("{name}, version {version}", name=name, version=version.version)
    return msg("{name}, without a version", name=name)


def _version_blocks(version: Version) -> Iterator[Block]:
    games, typical = version.games, thinking.typical_times(version.games)
    whole = Figures(next(iter(version.figures.values())).tile_set, Tally(), Tally())
    for it in version.figures.values():
        whole.people.merge(it.people)
        whole.bots.merge(it.bots)
    answers = [_how_much(version), _seats(version), _length(whole)]
    answers += [_barn(whole)] * bool(whole.people["own_barn"].games)
    if slowest := thinking.slowest(typical):
        text = msg("They took longest {situations:and}.", situations=slowest)
        answers.append(Answer(msg("Where did they think longest?"), text))
    yield Answers(answers)
    for game in games:
        for comment in game.comments:
            yield Text(
                msg("{game}: {comment}", game=_named(game), comment=" ".join(comment.split())),
                "note",
            )
    for count, it in version.figures.items():
        yield from _side_by_side(count, it)
    if typical:
        rows = [
            [thinking.SITUATIONS[key], f"{it.seconds:.0f}", str(it.moves)]
            for key, it in typical.items()
        ]
        yield Table([msg("Thinking time"), msg("Seconds (median)"), msg("Moves")], rows)
        longest = sorted(thinking.pauses(games), key=lambda it: -it.seconds)[:_LONGEST_NAMED]
        yield Table(
            [msg("The longest moves"), msg("Seconds"), msg("They chose")],
            [
                [
                    msg("{game}, move {move}", game=_named(it.game), move=it.move),
                    f"{it.seconds:.0f}",
                    thinking.SITUATIONS[it.kind],
                ]
                for it in longest
            ],
        )


def _named(game: Sent) -> Message:
    return msg("{file}, game {number}", file=game.file, number=game.number)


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
        return Answer(
            msg("Is it fair?"), msg("This wins too often: {edges:and}.", edges=edges), "bad"
        )
    return Answer(msg("Is it fair?"), msg("These games show no edge beyond the noise."))


def _length(whole: Figures) -> Answer:
    minutes, seconds = (it.estimate(whole.people) for it in (_MINUTES, _SECONDS))
    parts = []
    if minutes:
        parts.append(
            msg("About {minutes:# minute|# minutes}.", minutes=max(1, round(minutes.value)))
        )
    if seconds:
        parts.append(msg("A person's turn took {seconds:.0f} seconds.", seconds=seconds.value))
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


def _side_by_side(count: int, it: Figures) -> Iterator[Block]:
    wins, names = figures.wins(it.tile_set, count), (msg("People"), msg("Bots"))
    stuck = figures.STALLS if it.tile_set.rules.stall == "void" else figures.BLOCKED
    shown = [*wins, _WINS, figures.TURNS, stuck, _MINUTES, _SECONDS, _SCORE]
    shown += _OF_THE_BARN * it.tile_set.has_barn

    def row(figure: Figure) -> list[str]:
        bots = (figures.MINUTES if figure is _MINUTES else figure).estimate(it.bots)
        return [
            figure.label,
            *(cell(each, figure.share) for each in (_estimate(figure, it.people), bots)),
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
