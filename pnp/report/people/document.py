"""The report for a terminal or a browser."""

from collections.abc import Iterator

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.names import known_name
from pnp.base.runs import TURN_SECONDS
from pnp.playtest.people import LEFT_OUT, LONGEST_TURN, Review, Sent, Version
from pnp.report.document import (
    Block,
    Document,
    Heading,
    Table,
    Text,
)
from pnp.report.people import thinking
from pnp.report.people.answers import answers_on
from pnp.report.people.figures import side_by_side

_METHOD = Wording(
    "The bot is {bot}, in every seat, on the same deals: {games:# game|# games} with seed {seed}. "
    "Brackets and ± give the noise: 19 times in 20, the true figure lies within them. The rows "
    "about a player count only the seats that people had. A move counts as {longest} minutes at "
    "most, and the bot's minutes assume {seconds} seconds for a turn."
)
_LEFT_OUT = {
    "copies": Wording("{count:# copy|# copies} of a game"),
    "unfinished": Wording("{count:# unfinished game|# unfinished games}"),
    "bots_only": Wording("{count:# game|# games} of bots alone"),
    "illegal": Wording("{count:# illegal game|# illegal games}"),
    "unreadable": Wording("{count:# damaged file|# damaged files}"),
}
_COMMENT = Wording("Comment ({game}): {text}")
_COMMENT_BY = Wording("Comment by {names:and} ({game}): {text}")
_LONGEST_NAMED = 3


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
    yield answers_on(version)
    for game in games:
        names = [it["name"] for it in game.record.seats if it["name"] and not it["bot"]]
        wording = _COMMENT_BY if names else _COMMENT
        for text in game.comments:
            yield Text(wording(names=names, game=_named(game), text=" ".join(text.split())), "note")
    for count, it in version.figures.items():
        yield from side_by_side(count, it)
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
