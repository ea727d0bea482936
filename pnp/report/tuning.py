"""What `tune` did, as JSON and as a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.names import known_name
from pnp.design.candidates import parts_changed
from pnp.design.change_words import in_a_phrase
from pnp.design.changes import changes
from pnp.design.comparing import Comparison
from pnp.design.confirming import Trial
from pnp.design.seat_gaps import beyond_a_head_start, disagreements
from pnp.design.tuning import Tuning
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.figures import can_happen
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.insights import a_side
from pnp.playtest.tally import Tally
from pnp.report.advice import fix_for
from pnp.report.answers import is_unfair, opening_answers
from pnp.report.comparison import (
    HOW_TO_READ_DIFFERENCES,
    changes_blocks,
    comparison_json,
    difference_row,
    left_out,
)
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.report.findings import finding_blocks, finding_json
from pnp.report.simulation import method
from pnp.report.verdict import verdict_line, verdict_word

_TUNED_HEADER = Wording("Written by pnp tune ({effort}).\n{outcome}")
_EFFORT = Wording("{candidates:# candidate|# candidates}, {games:# game|# games}, seed {seed}")
_ABOUT_REPAIRS = msg("In the order made. A later step may have moved the same value again.")
_ABOUT_TRIALS = Wording(
    "On fresh deals, {bots:and} each played the set with the change and without it."
)
_TOO_FEW_FARMS = Wording("with {players} players, fewer than {share:percent} build a farm")
_WRONG_LENGTH = Wording("with {players} players, a game lasts {turns:.0f} turns, not {wanted}")
_KEEPS_AN_EDGE = Wording("with {players:and} players, a {side} keeps an edge")
_KEEP_MAY_FORBID = Wording("'--keep {parts}' forbids changes that might be the cure.")
_KEPT = Wording("Kept: {change} ({games:,} games each way).")
_NOT_KEPT = Wording("Not kept: {change} ({games:,} games each way).")
_SIDES = msg("Before"), msg("After")
_NO_GAMES_FOR_TRIAL = Wording("Not kept: {change}. It takes more --games to confirm it.")

_SHOWN = ("seat_wins", "farm_built", "stalls", "blocked", "animals")
# What the search may change to meet each aim.
_FOR_SEATS = ("head_start", "rows", "remove", "pairs", "symbols")
_FOR_FARMS = ("rows", "remove", "pairs", "symbols")
_FOR_LENGTH = ("remove", "pairs")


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
    return [*(_with_ban(tuning, it) for it in found), *disagreements(tuning.trials, tuning.views)]


def _with_ban(tuning: Tuning, finding: Finding) -> Finding:
    if not (ban := _forbidden(tuning, finding)):
        return finding
    return replace(finding, message=finding.message.with_fix(sentences(finding.message.fix, ban)))


def _forbidden(tuning: Tuning, finding: Finding) -> str:
    names = tuning.forbidding(parts_changed(*finding.tried_fix)) if finding.tried_fix else []
    return msg("'--keep {parts}' forbids this cure.", parts=",".join(names)) if names else ""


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


def tuning_document(tuning: Tuning) -> Document:
    blocks = list(_opening(tuning))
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
    title = msg("Tuning {name}", name=known_name(tuning.before.name))
    return Document(title, blocks, tuning.before.words)


def _opening(tuning: Tuning) -> Iterator[Block]:
    verdict = tuning.verdict
    yield from [verdict_line(verdict)] if verdict else []
    yield Text(_outcome(tuning))
    if not verdict:
        return
    tallies = greedy_tallies(verdict.samples)
    if tuning.check:
        tallies |= {count: paired.b for count, paired in tuning.check.tallies.items()}
    faults = [it for it in verdict.findings if it.level != "note"]
    advice = [fix_for(faults[0]), _forbidden(tuning, faults[0])] if faults else []
    if verdict.playable:
        advice += _still_short(tuning, {n: tallies[n] for n in tuning.players if n in tallies})
    yield opening_answers(verdict, tallies, sentences(*advice))


def _still_short(tuning: Tuning, tallies: dict[int, Tally]) -> Iterator[str]:
    """The aims that are not met, and what is left to try."""
    aims, short, parts = tuning.aims, list[str](), set[str]()
    for players, tally in tallies.items():
        turns = tally["turns"].value
        if aims.weight("farms") and tally["farm_built", 0].share().high < aims.farm_share:
            short.append(_TOO_FEW_FARMS(players=players, share=aims.farm_share))
            parts.update(_FOR_FARMS)
        if aims.weight("length") and aims.turns and abs(turns / aims.turns - 1) > 0.1:
            short.append(_WRONG_LENGTH(players=players, turns=turns, wanted=aims.turns))
            parts.update(_FOR_LENGTH)
    uneven = [n for n, tally in tallies.items() if aims.weight("seats") and is_unfair({n: tally})]
    if uneven:
        short.append(_KEEPS_AN_EDGE(players=uneven, side=a_side(tallies, uneven)))
        parts.update(_FOR_SEATS)
    if not short:
        return
    yield msg("Still short of the goals: {words:clauses}.", words=short)
    if beyond := [count for count in uneven if count in beyond_a_head_start(tuning.views)]:
        yield msg(
            "With {players:and} players the edge depends on how people play, so no head start "
            "suits every table: let each player begin one game.",
            players=beyond,
        )
    names = tuning.forbidding(parts)
    yield _KEEP_MAY_FORBID(parts=",".join(names)) if names else msg("More --games may find a cure.")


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
