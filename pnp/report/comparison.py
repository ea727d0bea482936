"""What `compare` found, as JSON and as a document."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.base.strings import counted, percent
from pnp.design.changes import Change
from pnp.design.comparing import Comparison, Difference
from pnp.playtest.findings import with_players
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
)
from pnp.report.simulation import STOPPED_EARLY, method

_MOST_NAMED = 3  # real differences in one sentence
_MOST_CHANGES = 30  # rows in a terminal


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "sets": [comparison.before.name, comparison.after.name],
        "bots": list(comparison.bots),
        "seed": comparison.seed,
        "interrupted": comparison.interrupted,
        "changes": [change._asdict() for change in comparison.changes],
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


def comparison_document(comparison: Comparison) -> Document:
    games = {count: paired.a.games for count, paired in comparison.tallies.items()}
    blocks: list[Block] = [
        Text(f"For each set, {method(games, comparison.bots, comparison.seed)}", "faint")
    ]
    if comparison.interrupted:
        blocks.append(STOPPED_EARLY)
    blocks.append(Heading("What matters"))
    blocks += (_summary(n, games[n], found) for n, found in comparison.differences.items())
    blocks += [Heading("What differs in the files"), *changes_blocks(comparison.changes)]
    for count, differences in comparison.differences.items():
        blocks += [Heading(f"In play with {count} players"), *_play(count, differences)]
    blocks.append(
        Text(
            "Shares change by percentage points. A difference is 'real' only if it stands out "
            "after allowing for the number of figures compared; 'unsure' ones need more games.",
            "faint",
        )
    )
    return Document(f"A: {comparison.before.name}  |  B: {comparison.after.name}", blocks)


def changes_blocks(changes: Sequence[Change], head: Sequence[str] = ("A", "B")) -> Iterator[Block]:
    if not changes:
        yield Text("Nothing that affects play.")
        return
    yield Table(["", *head], changes[:_MOST_CHANGES])
    if rest := changes[_MOST_CHANGES:]:
        yield Text(f"{len(rest)} more differ; --html and --json list them all.", "faint")
        yield Table(["", *head], rest, fold="The rest")


def _summary(players: int, games: int, differences: Sequence[Difference]) -> Text:
    start = with_players([players])
    if games < FEWEST_GAMES:
        return Text(f"{start}, too few games were played to tell a difference from noise.", "note")
    real = sorted((found for found in differences if found.real), key=_size, reverse=True)
    if not real:
        return Text(f"{start}, every difference lies within the noise.", "note")
    named = [
        f"'{found.figure.label}' goes from {_value(found, found.before.value)} "
        f"to {_value(found, found.after.value)}"
        for found in real[:_MOST_NAMED]
    ]
    more = "; and others" if len(real) > _MOST_NAMED else ""
    count = counted(len(real), "figure")
    rest = "The other differences may be noise."
    return Text(
        f"{start}, B really differs in {count}: {'; '.join(named)}{more}. {rest}", "warning"
    )


def _size(found: Difference) -> float:
    larger = 0.5 if found.figure.share else max(found.before.value, found.after.value) + 10
    return abs(found.change.value) / larger


def _value(found: Difference, value: float) -> str:
    return percent(value) if found.figure.share else f"{value:.1f}"


def _play(players: int, differences: Sequence[Difference]) -> Iterator[Block]:
    def chart(title: str, family: tuple[str, ...], share: bool, mark: float | None = None) -> Bars:
        bars = [
            (f"{_short(found.figure.label)}, {side}", estimate)
            for found in differences
            if found.figure.key[0] in family
            for side, estimate in (("A", found.before), ("B", found.after))
        ]
        return Bars(title, bars, share, mark)

    charts = [
        chart("Wins by seat", ("seat_wins",), True, 1 / players),
        chart("Players who build a farm", ("farm_built",), True),
        chart("Points a player", ("tile_points", "farm_points", "livestock_points"), False),
    ]
    yield Charts([each for each in charts if each.bars])
    yield Table(["", "A", "B", "B - A", ""], list(map(difference_row, differences)))


def _short(label: str) -> str:
    return label.removeprefix("Points from ").removeprefix("Build a ").removesuffix(" wins").lower()


def difference_row(found: Difference) -> list[str]:
    share = found.figure.share
    if found.before == found.after:
        reading = "same"
    else:
        reading = "real" if found.real else "unsure" if found.change.excludes(0) else "noise"
    return [
        found.figure.label,
        cell(found.before, share),
        cell(found.after, share),
        change_cell(found.change, share, found.before.value),
        reading,
    ]
