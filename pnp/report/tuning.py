"""What `tune` did, as JSON and as a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.base.messages import Message, Wording, msg
from pnp.base.names import known_name
from pnp.design.change_words import in_a_phrase
from pnp.design.changes import changes
from pnp.design.comparing import Comparison
from pnp.design.confirming import Trial
from pnp.design.seat_gaps import beyond_a_head_start, disagreements
from pnp.design.tuned import Tuning
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.figures import can_happen
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.seats import edges
from pnp.report.answers import opening_answers
from pnp.report.comparison import (
    HOW_TO_READ_DIFFERENCES,
    changes_blocks,
    comparison_json,
    difference_row,
    left_out,
)
from pnp.report.document import Answers, Block, Document, Heading, Table, Text
from pnp.report.findings import fault_blocks, finding_blocks, finding_json
from pnp.report.simulation import method
from pnp.report.tuning_advice import instruction, shortfalls, with_ban
from pnp.report.tuning_steps import step_blocks
from pnp.report.verdict import brief_method, verdict_line, verdict_word

_TUNED_HEADER = Wording("Written by pnp tune ({effort}).\n{outcome}")
_EFFORT = Wording("{candidates:# candidate|# candidates}, {games:# game|# games}, seed {seed}")
_ABOUT_REPAIRS = msg("In the order made. A later step may have moved the same value again.")
_ABOUT_TRIALS = Wording(
    "On fresh deals, {bots:and} each played the set with the change and without it."
)
_STILL_SHORT = Wording("Still short of the aims: {words:clauses}.")
_NO_HEAD_START_SUITS = Wording(
    "With {players:and} players the edge depends on how people play, so no head start suits "
    "every table."
)
_KEPT = Wording("Kept: {change} ({games:,} games each way).")
_NOT_KEPT = Wording("Not kept: {change} ({games:,} games each way).")
_SIDES = msg("Before"), msg("After")
_NO_GAMES_FOR_TRIAL = Wording("Not kept: {change}. It takes more --games to confirm it.")

_SHOWN = ("seat_wins", "farm_built", "stalls", "blocked", "animals")


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    return {
        "verdict": verdict_word(tuning.verdict) if tuning.verdict else None,
        "set": tuning.before.name,
        "outcome": tuning.outcome,
        "bots": list(tuning.bots),
        "seed": tuning.seed,
        "games": tuning.games,
        "verdict_games": tuning.verdict_games,
        "candidates": tuning.tried,
        "changes": [change.as_json() for change in changes(tuning.before, tuning.after)],
        "repairs": list(map(finding_json, tuning.repairs)),
        "trials": list(map(_trial_json, tuning.trials)),
        "findings": list(map(finding_json, _findings(tuning))),
        "check": comparison_json(tuning.check) if tuning.check else None,
    }


def _trial_json(trial: Trial) -> dict[str, Any]:
    return {
        "changes": [change.as_json() for change in changes(trial.without, trial.changed)],
        "kept": trial.kept,
        "games": {check.bots[0]: _games_of(check) for check in trial.checks},
    }


def _games_of(check: Comparison) -> int:
    return sum(paired.a.games for paired in check.tallies.values())


def _findings(tuning: Tuning) -> list[Finding]:
    """Of the set that was written."""
    found = tuning.verdict.findings if tuning.verdict else notes_not_played(tuning.after)
    return [*(with_ban(tuning, it) for it in found), *disagreements(tuning.trials, tuning.views)]


def tuning_header(tuning: Tuning) -> str:
    """The comment at the top of the file that `tune` writes."""
    return _TUNED_HEADER(effort=_effort(tuning), outcome=_outcome(tuning))


def _outcome(tuning: Tuning) -> str:
    if not tuning.verdict:
        return msg("Stopped early. This is the best so far; fresh games have not confirmed it.")
    if not tuning.verdict.playable:
        return msg("No change that was allowed makes the set playable.")
    if tuning.outcome == "better":
        return msg("Found a better set, and fresh games bear it out.")
    return msg("Nothing tried was really better, so the set is unchanged.")


def _effort(tuning: Tuning) -> str:
    games = tuning.games + tuning.verdict_games
    return _EFFORT(candidates=tuning.tried, games=games, seed=tuning.seed)


def brief_document(tuning: Tuning) -> Document:
    """The outcome, each change with what it gained, and what is still wrong."""
    blocks = list(_opening(tuning, brief=True))
    if tuning.verdict:
        answers = next(it for it in blocks if isinstance(it, Answers))
        blocks += fault_blocks(_findings(tuning), answers)
    blocks.append(brief_method(tuning.games + tuning.verdict_games, tuning.bots, tuning.seed))
    return _document(tuning, blocks)


def _document(tuning: Tuning, blocks: Sequence[Block]) -> Document:
    title = msg("Tuning {name}", name=known_name(tuning.before.name))
    return Document(title, blocks, tuning.before.words)


def tuning_document(tuning: Tuning) -> Document:
    blocks = list(_opening(tuning, brief=False))
    if findings := _findings(tuning):
        blocks += [Heading(msg("What matters")), *finding_blocks(findings)]
    if tuning.after != tuning.before:
        blocks.append(Heading(msg("What changed")))
        blocks += changes_blocks(changes(tuning.before, tuning.after), _SIDES)
    if tuning.repairs:
        blocks += [Heading(msg("Repairs on the way")), Text(_ABOUT_REPAIRS, "faint")]
        blocks += (
            Text(msg("To mend {code}: {tried}", code=it.code, tried=it.message.fix), "note")
            for it in tuning.repairs
        )
    if tuning.trials:
        about = Text(_ABOUT_TRIALS(bots=tuning.bots), "faint")
        blocks += [Heading(msg("Each change on trial")), about, *_trials(tuning.trials)]
    if tuning.check and tuning.check.tallies:
        blocks += _check(tuning, tuning.check)
    blocks.append(Text(msg("In all: {effort}.", effort=_effort(tuning)), "faint"))
    return _document(tuning, blocks)


def _opening(tuning: Tuning, brief: bool) -> Iterator[Block]:
    verdict = tuning.verdict
    yield from [verdict_line(verdict)] if verdict else []
    yield Text(_outcome(tuning))
    if not verdict:
        if brief and tuning.after != tuning.before:
            yield Text(in_a_phrase(tuning.before, tuning.after), "note")
        return
    yield from step_blocks(tuning)
    tallies = greedy_tallies(verdict.samples)
    checked = tuning.check.tallies.items() if tuning.check else ()
    tallies |= {n: it.b for n, it in checked if it.b.games >= tallies.get(n, it.b).games}
    tuned = {n: tallies[n] for n in tuning.players if n in tallies and verdict.playable}
    if short := shortfalls(tuning, tuned):
        yield Text(_STILL_SHORT(words=[it.clause for it in short]), "warning")
        if not brief and (beyond := sorted(beyond_a_head_start(tuning.views) & set(edges(tuned)))):
            yield Text(_NO_HEAD_START_SUITS(players=beyond))
    faults = [it for it in verdict.findings if it.level != "note"]
    advice = instruction(tuning, faults, short, tallies)
    yield opening_answers(verdict, tallies, advice, brief=brief)


def _trials(trials: Sequence[Trial]) -> Iterator[Text]:
    """A change that was tried twice with one result is told once, with all its games."""
    games: Counter[tuple[Message, bool]] = Counter()
    for trial in trials:
        played = _games_of(trial.checks[0]) if trial.checks else 0
        games[in_a_phrase(trial.without, trial.changed), trial.kept] += played
    for (change, kept), played in games.items():
        wording = _NO_GAMES_FOR_TRIAL if not played else _KEPT if kept else _NOT_KEPT
        yield Text(wording(change=change, games=played), "note")


def _check(tuning: Tuning, check: Comparison) -> Iterator[Block]:
    games = {count: paired.a.games for count, paired in check.tallies.items()}
    yield Heading(msg("Measured on fresh seeds"))
    yield Text(method(games, check.bots, check.seed), "faint")
    for finding in left_out([check.before], [known_name(check.before.name)], tuning.players):
        yield Text(finding.message, "faint")
    columns = 2 if tuning.after == tuning.before else 5
    for count, differences in check.differences.items():
        players = msg("{players} players", players=count)
        head = [players, *_SIDES, msg("Change"), ""]
        rows = [
            difference_row(it)[:columns]
            for it in differences
            if it.figure.key[0] in _SHOWN and can_happen(it.figure, tuning.before)
        ]
        yield Table(head if columns > 2 else [head[0], ""], rows)
    yield Text("")
    if columns > 2:
        yield Text(HOW_TO_READ_DIFFERENCES, "faint")
