"""What `tune` did, as JSON and as a document."""

from collections.abc import Iterator
from typing import Any

from pnp.base.wording import reports as msg
from pnp.design.changes import changes
from pnp.design.comparing import Comparison
from pnp.design.tuning import Tuning
from pnp.playtest.figures import can_happen
from pnp.playtest.findings import notes_not_played
from pnp.playtest.tally import Tally
from pnp.report.comparison import changes_blocks, comparison_json, difference_row, findings_json
from pnp.report.document import Block, Document, Heading, Table, Text, texts
from pnp.report.simulation import method

_SHOWN = ("seat_wins", "farm_built", "turns", "stalls", "blocked", "animals")
_VERDICTS = {
    "better": msg.FOUND_BETTER(),
    "no-better": msg.NONE_BETTER(),
    "interrupted": msg.BEST_SO_FAR(),
}


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    return {
        "set": tuning.before.name,
        "outcome": tuning.outcome,
        "seed": tuning.seed,
        "games": tuning.games,
        "candidates": tuning.tried,
        "changes": [change.as_json() for change in changes(tuning.before, tuning.after)],
        **findings_json(notes_not_played(tuning.before)),
        "check": comparison_json(tuning.check) if tuning.check else None,
    }


def tuning_header(tuning: Tuning) -> str:
    """The comment at the top of the file that `tune` writes."""
    return msg.TUNED_HEADER(effort=_effort(tuning), outcome=_VERDICTS[tuning.outcome])


def _effort(tuning: Tuning) -> str:
    return msg.EFFORT(candidates=tuning.tried, games=tuning.games, seed=tuning.seed)


def tuning_document(tuning: Tuning) -> Document:
    blocks: list[Block] = [
        Text(_VERDICTS[tuning.outcome], "good" if tuning.outcome == "better" else "")
    ]
    blocks += texts(notes_not_played(tuning.before))
    if tuning.after != tuning.before:
        blocks += changes_blocks(changes(tuning.before, tuning.after), (msg.BEFORE(), msg.AFTER()))
    if tuning.check and (dropped := changes(tuning.after, tuning.check.after)):
        blocks += changes_blocks(dropped, (msg.KEPT(), msg.NOT_KEPT()))
    if tuning.check and tuning.check.tallies:
        blocks += _check(tuning, tuning.check)
    if len(tuning.players) > 1:
        hint = msg.GAMES_WERE_SHARED()
        blocks.append(Text(hint, "faint"))
    return Document(msg.TUNING_TITLE(name=tuning.before.name, effort=_effort(tuning)), blocks)


def _check(tuning: Tuning, check: Comparison) -> Iterator[Block]:
    games = {count: paired.a.games for count, paired in check.tallies.items()}
    yield Heading(msg.ON_FRESH_SEEDS())
    yield Text(method(games, check.bots, check.seed), "faint")
    same_tiles = check.after.large_tiles == tuning.after.large_tiles
    for count, paired in check.tallies.items():
        rows = [
            difference_row(d)
            for d in check.differences[count]
            if d.figure.key[0] in _SHOWN and can_happen(d.figure, tuning.before)
        ]
        kept = same_tiles and check.after.players[count] == tuning.after.players[count]
        title = msg.AFTER() if kept else msg.NOT_KEPT()
        yield Table(
            [msg.PLAYERS_COLUMN(players=count), msg.BEFORE(), title, msg.CHANGE(), ""], rows
        )
        result = paired.b if kept else paired.a
        before, after = _gap(paired.a, count), _gap(paired.b, count)
        yield Text(msg.SEAT_GAP(before=before, after=after, title=title), "note")
        yield from _still_short(tuning, result, count)


def _gap(tally: Tally, players: int) -> str:
    shares = [tally["seat_wins", seat].value for seat in range(players)]
    return f"{(max(shares) - min(shares)) * 100:.1f}"


def _still_short(tuning: Tuning, tally: Tally, players: int) -> Iterator[Text]:
    goals, turns = tuning.goals, tally["turns"].value
    seats = (tally["seat_wins", seat].share(players) for seat in range(players))
    for goal, missed, words in (
        ("seats", any(share.excludes(1 / players) for share in seats), msg.SEATS_UNEVEN()),
        (
            "farms",
            tally["farm_built", 0].share().high < goals.farm_share,
            msg.TOO_FEW_FARMS(share=goals.farm_share),
        ),
        (
            "length",
            goals.turns and abs(turns / goals.turns - 1) > 0.1,
            msg.WRONG_LENGTH(turns=turns, wanted=goals.turns),
        ),
        ("stalls", tally.stalled, msg.GAMES_STALL()),
    ):
        if missed and goals.weight(goal):
            yield Text(msg.STILL_SHORT(words=words), "warning")
