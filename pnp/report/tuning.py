"""What `tune` did, as JSON and as a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.base.wording import reports as msg
from pnp.base.wording.message import Message, sentences
from pnp.base.wording.names import known_name
from pnp.design.candidates import parts_changed
from pnp.design.changes import changes, in_a_phrase
from pnp.design.comparing import Comparison
from pnp.design.confirming import Trial
from pnp.design.disagreeing import beyond_a_head_start, disagreements
from pnp.design.tuning import Tuning
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.figures import can_happen
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.tally import Tally
from pnp.report.answers import fix_for, is_unfair, opening_answers
from pnp.report.comparison import changes_blocks, comparison_json, difference_row, left_out
from pnp.report.document import Block, Document, Heading, Table, Text
from pnp.report.findings import finding_blocks, finding_json
from pnp.report.simulation import method
from pnp.report.verdict import verdict_line, verdict_word

_SHOWN = ("seat_wins", "farm_built", "stalls", "blocked", "animals")
# What the search may change to meet each goal.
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
    names = tuning.forbidding(parts_changed(*finding.cure)) if finding.cure else []
    return msg.KEEP_FORBIDS(parts=",".join(names)) if names else ""


def tuning_header(tuning: Tuning) -> str:
    """The comment at the top of the file that `tune` writes."""
    return msg.TUNED_HEADER(effort=_effort(tuning), outcome=_outcome(tuning))


def _outcome(tuning: Tuning) -> str:
    if not tuning.verdict:
        return msg.BEST_SO_FAR()
    if not tuning.verdict.playable:
        return msg.STILL_UNPLAYABLE()
    return msg.FOUND_BETTER() if tuning.outcome == "better" else msg.NONE_BETTER()


def _effort(tuning: Tuning) -> str:
    games = tuning.games + tuning.verdict_games
    return msg.EFFORT(candidates=tuning.tried, games=games, seed=tuning.seed)


def tuning_document(tuning: Tuning) -> Document:
    blocks = list(_opening(tuning))
    if findings := _findings(tuning):
        blocks += [Heading(msg.WHAT_MATTERS()), *finding_blocks(findings)]
    if tuning.after != tuning.before:
        blocks.append(Heading(msg.WHAT_CHANGED()))
        blocks += changes_blocks(changes(tuning.before, tuning.after), (msg.BEFORE(), msg.AFTER()))
    if tuning.repairs:
        blocks += [Heading(msg.FIRST_REPAIRS()), Text(msg.ABOUT_REPAIRS(), "faint")]
        blocks += (
            Text(msg.REPAIRED(code=it.code, tried=it.message.fix), "note") for it in tuning.repairs
        )
    if tuning.trials:
        blocks += [Heading(msg.EACH_CHANGE()), Text(msg.ABOUT_TRIALS(bots=tuning.bots), "faint")]
        blocks += _trials(tuning.trials)
    if tuning.check and tuning.check.tallies:
        blocks += _check(tuning, tuning.check)
    blocks.append(Text(msg.TUNING_EFFORT(effort=_effort(tuning)), "faint"))
    title = msg.TUNING_TITLE(name=known_name(tuning.before.name))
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
    """The goals that are not met, and what is left to try."""
    goals, short, parts = tuning.goals, list[str](), set[str]()
    for players, tally in tallies.items():
        turns = tally["turns"].value
        if goals.weight("farms") and tally["farm_built", 0].share().high < goals.farm_share:
            short.append(msg.TOO_FEW_FARMS(players=players, share=goals.farm_share))
            parts.update(_FOR_FARMS)
        if goals.weight("length") and goals.turns and abs(turns / goals.turns - 1) > 0.1:
            short.append(msg.WRONG_LENGTH(players=players, turns=turns, wanted=goals.turns))
            parts.update(_FOR_LENGTH)
    uneven = [n for n, tally in tallies.items() if goals.weight("seats") and is_unfair({n: tally})]
    if uneven:
        short.append(msg.SEATS_UNEVEN(players=uneven))
        parts.update(_FOR_SEATS)
    if not short:
        return
    yield msg.STILL_SHORT(words=short)
    if beyond := [count for count in uneven if count in beyond_a_head_start(tuning.views)]:
        yield msg.NO_HEAD_START_HELPS(players=beyond)
    names = tuning.forbidding(parts)
    yield msg.KEEP_MAY_FORBID(parts=",".join(names)) if names else msg.MORE_GAMES_MAY_CURE()


def _trials(trials: Sequence[Trial]) -> Iterator[Text]:
    """A change that was tried twice with one result is told once, with all its games."""
    games: Counter[tuple[Message, bool]] = Counter()
    for trial in trials:
        played = _games_of(trial.checks[0]) if trial.checks else 0
        games[in_a_phrase(trial.without, trial.changed), trial.kept] += played
    for (change, kept), played in games.items():
        if played:
            wording = msg.TRIAL_KEPT if kept else msg.TRIAL_DROPPED
            yield Text(wording(change=change, games=played), "note")
        else:
            yield Text(msg.NO_GAMES_FOR_TRIAL(change=change), "note")


def _check(tuning: Tuning, check: Comparison) -> Iterator[Block]:
    games = {count: paired.a.games for count, paired in check.tallies.items()}
    yield Heading(msg.ON_FRESH_SEEDS())
    yield Text(method(games, check.bots, check.seed), "faint")
    for finding in left_out([check.before], [known_name(check.before.name)], tuning.players):
        yield Text(finding.message, "faint")
    columns = 2 if tuning.after == tuning.before else 5
    for count, differences in check.differences.items():
        head = [msg.PLAYERS_COLUMN(players=count), msg.BEFORE(), msg.AFTER(), msg.CHANGE(), ""]
        rows = [
            difference_row(it)[:columns]
            for it in differences
            if it.figure.key[0] in _SHOWN and can_happen(it.figure, tuning.before)
        ]
        yield Table(head if columns > 2 else [head[0], ""], rows)
    yield Text("")
    if columns > 2:
        yield Text(msg.HOW_TO_READ_DIFFERENCES(), "faint")
