"""What `tune` did, as JSON and as a document."""

from collections.abc import Iterator
from typing import Any

from pnp.base.strings import counted, percent
from pnp.design.changes import changes
from pnp.design.comparing import Comparison
from pnp.design.tuning import Tuning
from pnp.playtest.tally import Tally
from pnp.report.comparison import changes_blocks, comparison_json, difference_row
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.report.simulation import method

_SHOWN = ("seat_wins", "farm_built", "turns", "stalls", "animals")
_VERDICTS = {
    "better": "Found a better set, and fresh games bear it out.",
    "no-better": "Nothing tried was really better, so the set is unchanged.",
    "interrupted": "Stopped early. This is the best so far; fresh games have not confirmed it.",
}


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    return {
        "set": tuning.before.name,
        "outcome": tuning.outcome,
        "seed": tuning.seed,
        "games": tuning.games,
        "candidates": tuning.tried,
        "changes": [change._asdict() for change in changes(tuning.before, tuning.after)],
        "check": comparison_json(tuning.check) if tuning.check else None,
    }


def tuning_header(tuning: Tuning) -> str:
    """The comment at the top of the file that `tune` writes."""
    return f"Written by pnp tune ({_effort(tuning)}).\n{_VERDICTS[tuning.outcome]}"


def _effort(tuning: Tuning) -> str:
    return (
        f"{counted(tuning.tried, 'candidate')}, {counted(tuning.games, 'game')}, seed {tuning.seed}"
    )


def tuning_document(tuning: Tuning) -> Document:
    blocks: list[Block] = [
        Text(_VERDICTS[tuning.outcome], "good" if tuning.outcome == "better" else "")
    ]
    if tuning.after != tuning.before:
        blocks += changes_blocks(changes(tuning.before, tuning.after), ("Before", "After"))
    if tuning.check and (dropped := changes(tuning.after, tuning.check.after)):
        blocks += changes_blocks(dropped, ("Kept", "Tried, not kept"))
    if tuning.check and tuning.check.tallies:
        blocks += _check(tuning, tuning.check)
    if len(tuning.players) > 1:
        hint = (
            "The games were shared among the player counts. --players N searches one more finely."
        )
        blocks.append(Text(f"\n{hint}", "faint"))
    return Document(f"Tuning {tuning.before.name} ({_effort(tuning)})", blocks)


def _check(tuning: Tuning, check: Comparison) -> Iterator[Block]:
    games = {count: paired.a.games for count, paired in check.tallies.items()}
    yield Heading("Measured on fresh seeds")
    yield Text(method(games, check.bots, check.seed), "faint")
    same_tiles = check.after.large_tiles == tuning.after.large_tiles
    for count, paired in check.tallies.items():
        rows = [difference_row(d) for d in check.differences[count] if d.figure.key[0] in _SHOWN]
        kept = same_tiles and check.after.players[count] == tuning.after.players[count]
        title = "After" if kept else "Tried, not kept"
        yield Table([f"{count} players", "Before", title, "Change", ""], rows)
        result = paired.b if kept else paired.a
        gaps = f"{_gap(paired.a, count)} before, {_gap(paired.b, count)} {title.lower()}"
        yield Text(f"Percentage points between the best and worst seat: {gaps}.", "note")
        yield from _still_short(tuning, result, count)


def _gap(tally: Tally, players: int) -> str:
    shares = [tally["seat_wins", seat].value for seat in range(players)]
    return f"{(max(shares) - min(shares)) * 100:.1f}"


def _still_short(tuning: Tuning, tally: Tally, players: int) -> Iterator[Text]:
    goals, turns = tuning.goals, tally["turns"].value
    seats = (tally["seat_wins", seat].share(players) for seat in range(players))
    for goal, missed, words in (
        (
            "seats",
            any(share.excludes(1 / players) for share in seats),
            "the seats are not quite even",
        ),
        (
            "farms",
            tally["farm_built", 0].share().high < goals.farm_share,
            f"fewer than {percent(goals.farm_share)} of players build a farm",
        ),
        (
            "length",
            goals.turns and abs(turns / goals.turns - 1) > 0.1,
            f"a game lasts {turns:.0f} turns, not {goals.turns}",
        ),
        ("stalls", tally.stalled, "games stall; a larger field would help"),
    ):
        if missed and goals.weight(goal):
            yield Text(f"Still short of the goals: {words}.", "warning")
