"""The verdict of `validate`, as JSON and as a document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.names import known_name
from pnp.model import TileSet
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.figures import TARGET_REACHED
from pnp.playtest.intervals import Ratio
from pnp.playtest.phrases import at_most_words, share_words
from pnp.playtest.samples import JAM, Sample
from pnp.playtest.tally import Tally
from pnp.playtest.targets import have_targets
from pnp.playtest.verdict import Verdict
from pnp.report.answers import opening_answers
from pnp.report.document import Block, Document, Heading, Table, Text, as_json
from pnp.report.findings import fault_blocks, finding_blocks, finding_json

_NO_VERDICT = msg("Stopped before there was a verdict. These are the games so far.")
WHAT_A_BLOCK_IS = msg(
    "A game is blocked when nobody can place a tile before the end tile is drawn. It is scored."
)
WHAT_A_STALL_IS = msg(
    "A game stalls when nobody can place a tile before the end tile is drawn. It has no winner."
)
_THE_BOTS = msg(
    "Bots play these games. greedy takes what is worth most now, random plays anything, farmer "
    "rushes the barn, points ignores it, and mixed seats them together."
)
ONE_BOT_A_TEAM = msg("Partners always have the same bot.")
_FAIRNESS_AND_LENGTH = msg("Fairness and length come from the greedy games.")
_LENGTH = msg("The length comes from the greedy games.")
_THE_NOISE = msg("Brackets and ± give the noise: 19 times in 20, the true figure lies within them.")
_MIXED_ALONE = msg("Where there is no rival, mixed lets them play one game each in turn.")
_BRIEF_METHOD = Wording(
    "{games:# game|# games}; {count:bot|bots} {bots:commas}; seed {seed}. More: --verbose"
)
_NONE_IS_NO_PROOF = Wording(
    "0 of {games:,} is evidence, not proof: the true chance may be as high as {chance}."
)


def verdict_word(verdict: Verdict) -> str:
    return "playable" if verdict.playable else "unplayable"


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    greedy = greedy_tallies(verdict.samples)
    return {
        "verdict": verdict_word(verdict) if verdict.whole else None,
        "set": verdict.tile_set.name,
        "seed": verdict.seed,
        "interrupted": verdict.interrupted,
        "players": {
            str(count): {
                **_counts([sample for sample in verdict.at(count) if sample.lineup != JAM]),
                "bots": {sample.lineup: _counts([sample]) for sample in verdict.at(count)},
                **sides_json(verdict.tile_set, count, greedy.get(count, Tally())),
            }
            for count in verdict.counts
        },
        "findings": list(map(finding_json, verdict.findings)),
    }


def sides_json(tile_set: TileSet, players: int, tally: Tally) -> dict[str, object]:
    """Nothing where everyone plays for themselves."""
    seating = tile_set.players[players]
    found: dict[str, object] = {"teams": seating.teams} if seating.teams else {}
    if have_targets(tile_set, [players]):
        reached = as_json(TARGET_REACHED.estimate(tally), share=True)
        found |= {"target": seating.target, "target_reached": reached}
    return found


def _counts(samples: Sequence[Sample]) -> dict[str, int]:
    return {
        "games": sum(s.games for s in samples),
        "complete": sum(s.games - s.stuck for s in samples),
        "stalled": sum(s.tally.stalled for s in samples),
        "blocked": sum(s.tally.blocked for s in samples),
    }


def verdict_words(verdict: Verdict) -> Message:
    warnings = sum(it.is_fault and it.level == "warning" for it in verdict.findings)
    rest = msg(", with {warnings:# warning|# warnings}", warnings=warnings) if warnings else ""
    words = msg("playable{rest}", rest=rest) if verdict.playable else msg("unplayable")
    return msg("{verdict}, but too close to call", verdict=words) if verdict.close else words


def verdict_line(verdict: Verdict) -> Text:
    words = msg("Verdict: {verdict}", verdict=verdict_words(verdict))
    return Text(words, "good" if verdict.playable else "bad")


def brief_method(games: int, bots: Iterable[str], seed: int | str) -> Text:
    """The last line of a brief report."""
    bots = list(dict.fromkeys(bots))
    return Text(_BRIEF_METHOD(games=games, count=len(bots), bots=bots, seed=seed), "faint")


def verdict_document(verdict: Verdict, brief: bool = False) -> Document:
    blocks: list[Block] = [verdict_line(verdict) if verdict.whole else Text(_NO_VERDICT)]
    if verdict.whole and verdict.interrupted:
        blocks.append(
            Text(msg("Stopped early. The verdict stands, but not every fix was tried."), "warning")
        )
    answers = opening_answers(verdict, greedy_tallies(verdict.samples), brief=brief)
    blocks += [answers] * bool(verdict.games or verdict.whole)
    if brief:
        faults = fault_blocks(verdict.findings, answers)
        blocks += [*faults, Text("")] if faults else []
    elif verdict.findings:
        blocks += [Heading(msg("What matters")), *finding_blocks(verdict.findings)]
    if verdict.samples:
        bots = (bot for it in verdict.samples if it.lineup != JAM for bot in it.match.bots)
        blocks += [brief_method(verdict.games, bots, verdict.seed)] if brief else _games(verdict)
    name = known_name(verdict.tile_set.name)
    title = name if brief else msg("{name} (seed {seed})", name=name, seed=verdict.seed)
    return Document(title, blocks, verdict.tile_set.words)


def _games(verdict: Verdict) -> Iterator[Block]:
    scored = verdict.tile_set.rules.stall == "score"
    counts = [count for count in verdict.counts if verdict.at(count)]
    lineups = list(dict.fromkeys(sample.lineup for sample in verdict.samples))
    yield Heading(msg("Blocked games") if scored else msg("Stalled games"))
    yield Text(WHAT_A_BLOCK_IS if scored else WHAT_A_STALL_IS, "faint")
    cells = {(it.lineup, it.players): _stuck(it) for it in verdict.samples}
    yield Table(
        [msg("Who plays"), *(msg("{players} players", players=count) for count in counts)],
        [[lineup, *(cells[lineup, count] for count in counts)] for lineup in lineups],
    )
    yield Text("")
    jam = [msg("jam tries to stall the game.")] * (JAM in lineups)
    sides = {count: verdict.tile_set.rules.sides(count) for count in counts}
    teams = [ONE_BOT_A_TEAM] * any(1 < it < count for count, it in sides.items())
    alone = [_MIXED_ALONE] * (1 in sides.values())
    source = _FAIRNESS_AND_LENGTH if max(sides.values()) > 1 else _LENGTH
    yield Text(sentences(_THE_BOTS, *teams, *alone, *jam, source, _THE_NOISE), "faint")
    clean = [it.games for it in verdict.samples if it.games and not it.stuck and it.lineup != JAM]
    if clean:
        chance = at_most_words(Ratio.of_count(0, min(clean)).share())
        yield Text(_NONE_IS_NO_PROOF(games=min(clean), chance=chance), "faint")


def _stuck(sample: Sample) -> Message:
    if not sample.stuck:
        return msg("{stuck:,} of {games:,}", stuck=0, games=sample.games)
    share = share_words(Ratio.of_count(sample.stuck, sample.games).share())
    return msg(
        "{stuck:,} of {games:,}\n{share}", stuck=sample.stuck, games=sample.games, share=share
    )
