"""What `compare` found, as JSON and as a document."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.base.messages import Wording, msg, sentences, translated
from pnp.base.strings import wrapped
from pnp.design.changes import Change
from pnp.design.comparing import Comparison, Difference
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.figures import MEANINGS, TARGET_REACHED, TURNS, can_happen
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.intervals import FEWEST_GAMES, Estimate
from pnp.playtest.phrases import change_words
from pnp.playtest.samples import OWN
from pnp.playtest.verdict import Verdict
from pnp.report.answers import opening_answers
from pnp.report.better import which_is_better
from pnp.report.document import Bars, Block, Charts, Document, Heading, Table, Text, as_json, cell
from pnp.report.findings import fault_blocks, finding_blocks, finding_json
from pnp.report.simulation import (
    ABOUT_EACH_PLAYER,
    STOPPED_EARLY,
    about_quality,
    about_the_game,
    method,
)
from pnp.report.tiles import drawn
from pnp.report.verdict import brief_method, verdict_word, verdict_words

HOW_TO_READ_DIFFERENCES = msg(
    "Shares change by percentage points. A change is 'real' if luck cannot explain it, even among "
    "so many figures; 'unsure' if it needs more games; and 'noise' if luck can. 'not seen' means "
    "that no game of either set showed it, and 'same' that both played the very same games."
)
_UNDEALT = Wording(
    "'{name}' has too few tiles to be dealt to {players:and} players, so those games are not "
    "compared."
)
_ABSENT = Wording("'{name}' is not for {players:and} players, so those games are not compared.")
_OTHER_TEAMS = Wording(
    "With {players:and} players the sets differ in who plays with whom, so wins and leads are not "
    "compared."
)
_GOES = Wording("'{label}' goes from {before} to {after}")
_IN_PLAY = Wording("In play with {players} players")
_TOO_FEW_TO_COMPARE = Wording(
    "With {players} players, too few games were played to tell a difference from noise."
)
_ALL_NOISE = Wording("With {players} players, every difference lies within the noise.")
_REAL_DIFFERENCES = Wording(
    "With {players} players, {name} really differs in {count:# figure|# figures}: "
    "{named:clauses}. Any further difference may be noise."
)

_MOST_NAMED = 3  # real differences in one sentence
_TEXT_WIDTH, _NAME_WIDTH = 24, 16
_MOST_CHANGES = 30  # rows in a terminal
_MOST_ROWS, _MOST_CLAUSES = 6, 4  # in a brief report
_SLIGHT = 0.05


def left_out(
    sets: Sequence[TileSet], names: Sequence[str], players: Sequence[int] | None
) -> list[Finding]:
    """What cannot be compared at the counts asked for, or else at those of the sets, and why."""
    counts, found = players or sorted({n for it in sets for n in it.players}), []
    for tile_set, name in zip(sets, names, strict=True):
        absent = tuple(n for n in counts if n not in tile_set.players)
        if undealt := tuple(n for n in counts if n not in absent and not can_be_dealt(tile_set, n)):
            message = _UNDEALT(name=name, players=undealt)
            found.append(Finding("too-few-tiles", "error", undealt, message))
        if absent:
            found.append(
                Finding("not-compared", "note", absent, _ABSENT(name=name, players=absent))
            )
    shared = [n for n in counts if all(n in it.players for it in sets)]
    if unlike := tuple(n for n in shared if len({it.rules.sides(n) for it in sets}) > 1):
        found.append(Finding("sides-differ", "note", unlike, _OTHER_TEAMS(players=unlike)))
    return sorted(found, key=lambda finding: finding.level != "error")


def comparison_json(comparison: Comparison, missing: Sequence[Finding] = ()) -> dict[str, Any]:
    notes = [*missing, *notes_not_played(comparison.before, comparison.after)]
    return {
        "sets": [comparison.before.name, comparison.after.name],
        "bots": list(comparison.bots),
        "seed": comparison.seed,
        "interrupted": comparison.interrupted,
        **({"findings": list(map(finding_json, notes))} if notes else {}),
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


def judgement_json(
    comparison: Comparison, verdicts: Sequence[Verdict], names: Sequence[str]
) -> dict[str, Any]:
    better, words = which_is_better(comparison, verdicts, names)
    return {
        "better": better,
        "why": str(words),
        "verdicts": [
            {
                "verdict": verdict_word(it) if comparison.tallies else None,
                "set": it.tile_set.name,
                "findings": list(map(finding_json, it.findings)),
            }
            for it in verdicts
        ],
    }


def comparison_document(
    comparison: Comparison,
    verdicts: Sequence[Verdict],
    names: Sequence[str],
    missing: Sequence[Finding],
    brief: bool = False,
) -> Document:
    """`names` tell the two sets apart. `missing` is what `left_out` gives."""
    games = {count: paired.a.games for count, paired in comparison.tallies.items()}
    judged = [
        (msg("{name}: {what}", name=name, what=verdict_words(it)), it)
        for name, it in zip(names, verdicts, strict=True)
        if games
    ]
    blocks: list[Block] = [STOPPED_EARLY] * comparison.interrupted
    blocks.append(Text(which_is_better(comparison, verdicts, names).words, "strong"))
    if not brief:  # the second set's answers may be a long way down
        blocks += (Text(words, "good" if it.playable else "bad") for words, it in judged)
    blocks += (Text(it.message, "bad") for it in missing if it.level == "error")
    if notes := [it.message for it in missing if it.level != "error"]:
        blocks.append(Text(sentences(*notes), "faint"))
    for name, (words, verdict) in zip(names, judged, strict=False):
        tallies = {it.players: it.tally for it in verdict.samples if it.lineup == OWN}
        answers = opening_answers(verdict, tallies, brief=brief)
        blocks += [Heading(words if brief else name), answers]
        if brief:
            blocks += fault_blocks(verdict.findings, answers)
        else:
            blocks += finding_blocks(filter(_is_listed, verdict.findings))
    blocks += _in_brief(comparison, games) if brief else _in_full(comparison, games, names)
    own = tuple(dict(comparison.before.words + comparison.after.words).items())
    return Document(msg("{first} against {second}", first=names[0], second=names[1]), blocks, own)


def _is_listed(finding: Finding) -> bool:
    return finding.level != "note" or finding.code in ("notes-not-played", "one-way")


def _in_brief(comparison: Comparison, games: dict[int, int]) -> Iterator[Block]:
    """Each figure that really differs, at the player count where it differs most."""
    real = [(n, it) for n, found in comparison.differences.items() for it in found if it.real]
    real = [(n, it) for n, it in real if it.figure is not TURNS]  # the minutes say the same
    real.sort(key=lambda it: (not _tells_of_quality(it[1]), -_size(it[1])))
    rows: dict[str, list[str]] = {}
    for count, found in real:
        sides = (cell(it, found.figure.share, brief=True) for it in (found.before, found.after))
        rows.setdefault(found.figure.name, [found.figure.label, str(count), *sides])
    if rows:
        title = msg("What really differs")
        if len(rows) > _MOST_ROWS:
            title = msg("Top {shown} of {count} differences", shown=_MOST_ROWS, count=len(rows))
        head = [title, msg("Players"), msg("First set"), msg("Second set")]
        yield Table(head, list(rows.values())[:_MOST_ROWS])
    yield Text("")
    if not rows and min(games.values(), default=0) >= FEWEST_GAMES:
        yield Text(msg("In play, every difference lies within the noise."))
    if changes := list(map(_in_a_clause, comparison.changes[:_MOST_CLAUSES])):
        rest = len(comparison.changes) - len(changes)
        changes += [msg("and {count} more", count=rest)] * bool(rest)
        yield Text(msg("The files differ in: {changes:clauses}.", changes=changes))
    else:
        yield Text(msg("The files differ in nothing that affects play."))
    yield brief_method(2 * sum(games.values()), comparison.bots, comparison.seed)


def _in_a_clause(change: Change) -> str:
    what, *sides = change.for_people or (change.what, change.before, change.after)
    if any("\n" in it or len(it) > _NAME_WIDTH for it in sides):
        return what
    old, new = (msg("none") if it == "-" else it for it in sides)
    return msg("{what} ({old} to {new})", what=what, old=old, new=new)


def _in_full(
    comparison: Comparison, games: dict[int, int], names: Sequence[str]
) -> Iterator[Block]:
    sets = comparison.before, comparison.after
    yield Heading(msg("What differs in play"))
    played = method(games, comparison.bots, comparison.seed)
    yield Text(msg("For each set, {method}", method=played) if games else played, "faint")
    yield from (_summary(n, games[n], it, names[1]) for n, it in comparison.differences.items())
    head = [
        _narrow(it, _NAME_WIDTH if it.isascii() else _TEXT_WIDTH) for it in map(translated, names)
    ]
    yield Heading(msg("What differs in the files"))
    yield from changes_blocks(comparison.changes, head)
    terms = [HOW_TO_READ_DIFFERENCES, about_the_game(*sets, counts=list(games)), ABOUT_EACH_PLAYER]
    terms.append(about_quality(*sets, counts=games))
    for count, differences in comparison.differences.items():
        shown = [it for it in differences if can_happen(it.figure, *sets)]
        yield Heading(_IN_PLAY(players=count))
        yield from (Text(it, "faint") for it in terms)
        yield _charts(count, sets[0].rules.sides(count), shown, names)
        yield Table(["", *head, msg("Change"), ""], list(map(difference_row, shown)))
        terms = []


def changes_blocks(changes: Sequence[Change], head: Sequence[str]) -> Iterator[Block]:
    if not changes:
        yield Text(msg("Nothing that affects play."))
        return
    rows = list(map(_change_row, changes))
    yield Table(["", *head], rows[:_MOST_CHANGES])
    if rest := rows[_MOST_CHANGES:]:
        yield Text(
            msg("{count} more differ; --html and --json list them all.", count=len(rest)), "faint"
        )
        yield Table(["", *head], rest, fold=msg("The rest"))


def _change_row(change: Change) -> list[str]:
    what, *sides = change.for_people or (change.what, change.before, change.after)
    if change.is_prose:
        sides = [_narrow(translated(text), _TEXT_WIDTH) for text in sides]
    elif change.rows:
        sides = [it if it == "0" else "\n".join([f"{it} x", *drawn(change.rows)]) for it in sides]
    return [what, *sides]


def _narrow(text: str, width: int) -> str:
    return "\n".join(wrapped(text, width))


def _summary(players: int, games: int, differences: Sequence[Difference], name: str) -> Text:
    if games < FEWEST_GAMES:
        return Text(_TOO_FEW_TO_COMPARE(players=players), "note")
    real = sorted((found for found in differences if found.real), key=_size, reverse=True)
    if not real:
        return Text(_ALL_NOISE(players=players), "note")
    rows = map(difference_row, real[:_MOST_NAMED])
    named = [_GOES(label=label, before=before, after=after) for label, before, after, *_ in rows]
    named += [msg("and {count} more", count=len(real) - _MOST_NAMED)] * (len(real) > _MOST_NAMED)
    words = _REAL_DIFFERENCES(players=players, name=name, count=len(real), named=named)
    return Text(words, "warning")


def _tells_of_quality(found: Difference) -> bool:
    return found.figure in MEANINGS and _size(found) > _SLIGHT


def _size(found: Difference) -> float:
    larger = (
        0.5 if found.figure.share else max(abs(found.before.value), abs(found.after.value)) + 10
    )
    return abs(found.change.value) / larger


def _charts(
    players: int, sides: int, differences: Sequence[Difference], names: Sequence[str]
) -> Charts:
    def chart(title: str, family: tuple[str, ...], share: bool, mark: float | None = None) -> Bars:
        bars = [
            bar
            for found in differences
            if found.figure.key[0] in family
            for bar in ((found.figure.short, found.before), ("", found.after))
        ]
        return Bars(title, bars, share, mark, names)

    wins = msg("Wins by team") if sides < players else msg("Wins by seat")
    charts = [
        chart(wins if sides > 1 else TARGET_REACHED.label, ("seat_wins",), True, 1 / max(2, sides)),
        chart(msg("Players who build a farm"), ("farm_built",), True),
        chart(msg("Points a player"), ("points",), False),
    ]
    return Charts([each for each in charts if each.bars])


def difference_row(found: Difference) -> list[str]:
    share = found.figure.share
    change = change_words(found.change, share, found.before.value)
    if found.change == Estimate(0, 0, 0):
        change, reading = "0", msg("same")
    elif found.before.value == found.after.value == 0:
        reading = msg("not seen")
    elif found.real:
        reading = msg("real")
    else:
        visible = change.split()[0].strip("+-0.")  # not rounded to nothing
        reading = msg("unsure") if visible and found.change.excludes(0) else msg("noise")
    sides = cell(found.before, share), cell(found.after, share)
    return [found.figure.label, *sides, change, reading]
