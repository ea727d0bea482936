"""What `compare` found, as JSON and as a document."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.base.strings import percent
from pnp.base.wording import reports as msg
from pnp.base.wording.message import series
from pnp.design.changes import Change
from pnp.design.comparing import Comparison, Difference
from pnp.playtest.figures import can_happen
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.report.document import (
    Bars,
    Block,
    Charts,
    Document,
    Heading,
    Table,
    Text,
    as_json,
    cell,
    change_cell,
    texts,
)
from pnp.report.simulation import STOPPED_EARLY, method

_MOST_NAMED = 3  # real differences in one sentence
_TEXT_WIDTH = 24
_MOST_CHANGES = 30  # rows in a terminal


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "sets": [comparison.before.name, comparison.after.name],
        "bots": list(comparison.bots),
        "seed": comparison.seed,
        "interrupted": comparison.interrupted,
        **findings_json(notes_not_played(comparison.before, comparison.after)),
        "changes": [change.as_json() for change in comparison.changes],
        "players": {
            str(count): {
                "games": comparison.tallies[count].a.games,
                "figures": {
                    found.figure.name: {
                        "before": as_json(found.before, found.figure.share),
                        "after": as_json(found.after, found.figure.share),
                        "difference": as_json(found.change),
                        "noise": not found.real,
                    }
                    for found in differences
                },
            }
            for count, differences in comparison.differences.items()
        },
    }


def findings_json(findings: Sequence[Finding]) -> dict[str, Any]:
    return {"findings": [finding.as_json() for finding in findings]} if findings else {}


def comparison_document(comparison: Comparison) -> Document:
    games = {count: paired.a.games for count, paired in comparison.tallies.items()}
    blocks: list[Block] = [
        Text(msg.FOR_EACH_SET(method=method(games, comparison.bots, comparison.seed)), "faint")
    ]
    if comparison.interrupted:
        blocks.append(STOPPED_EARLY)
    blocks.append(Heading(msg.WHAT_MATTERS()))
    blocks += (_summary(n, games[n], found) for n, found in comparison.differences.items())
    blocks += texts(notes_not_played(comparison.before, comparison.after))
    blocks += [Heading(msg.IN_THE_FILES()), *changes_blocks(comparison.changes)]
    for count, differences in comparison.differences.items():
        shown = [
            it for it in differences if can_happen(it.figure, comparison.before, comparison.after)
        ]
        blocks += [Heading(msg.IN_PLAY(players=count)), *_play(count, shown)]
    blocks.append(Text(msg.HOW_TO_READ_DIFFERENCES(), "faint"))
    return Document(f"A: {comparison.before.name}  |  B: {comparison.after.name}", blocks)


def changes_blocks(changes: Sequence[Change], head: Sequence[str] = ("A", "B")) -> Iterator[Block]:
    if not changes:
        yield Text(msg.NO_CHANGES())
        return
    changes = [_narrowed(it) if it.what == "notes" else it for it in changes]
    yield Table(["", *head], changes[:_MOST_CHANGES])
    if rest := changes[_MOST_CHANGES:]:
        yield Text(msg.MORE_CHANGES(count=len(rest)), "faint")
        yield Table(["", *head], rest, fold=msg.THE_REST())


def _narrowed(change: Change) -> Change:
    """So that two sides can stand side by side."""
    what, *sides = change
    lines = ([textwrap.fill(it, _TEXT_WIDTH) for it in text.split("\n")] for text in sides)
    return Change(what, *map("\n".join, lines))


def _summary(players: int, games: int, differences: Sequence[Difference]) -> Text:
    if games < FEWEST_GAMES:
        return Text(msg.TOO_FEW_TO_COMPARE(players=players), "note")
    real = sorted((found for found in differences if found.real), key=_size, reverse=True)
    if not real:
        return Text(msg.ALL_NOISE(players=players), "note")
    named = [
        msg.GOES_FROM(
            label=found.figure.label,
            before=_value(found, found.before.value),
            after=_value(found, found.after.value),
        )
        for found in real[:_MOST_NAMED]
    ]
    named += [msg.AND_OTHERS()] * (len(real) > _MOST_NAMED)
    return Text(msg.REAL_DIFFERENCES(players=players, count=len(real), named=named), "warning")


def _size(found: Difference) -> float:
    larger = 0.5 if found.figure.share else max(found.before.value, found.after.value) + 10
    return abs(found.change.value) / larger


def _value(found: Difference, value: float) -> str:
    return percent(value) if found.figure.share else f"{value:.1f}"


def _play(players: int, differences: Sequence[Difference]) -> Iterator[Block]:
    def chart(title: str, family: tuple[str, ...], share: bool, mark: float | None = None) -> Bars:
        bars = [
            (series((found.figure.short, side), "commas"), estimate)
            for found in differences
            if found.figure.key[0] in family
            for side, estimate in (("A", found.before), ("B", found.after))
        ]
        return Bars(title, bars, share, mark)

    charts = [
        chart(msg.WINS_BY_SEAT(), ("seat_wins",), True, 1 / players),
        chart(msg.FARM_BUILDERS(), ("farm_built",), True),
        chart(msg.POINTS_A_PLAYER(), ("tile_points", "farm_points", "livestock_points"), False),
    ]
    yield Charts([each for each in charts if each.bars])
    yield Table(["", "A", "B", "B - A", ""], list(map(difference_row, differences)))


def difference_row(found: Difference) -> list[str]:
    share = found.figure.share
    if found.before == found.after:
        reading = msg.SAME()
    elif found.real:
        reading = msg.REAL()
    else:
        reading = msg.UNSURE() if found.change.excludes(0) else msg.NOISE()
    return [
        found.figure.label,
        cell(found.before, share),
        cell(found.after, share),
        change_cell(found.change, share, found.before.value),
        reading,
    ]
