"""The verdict of `validate`, as JSON and as a document."""

from typing import Any

from pnp.base.wording import reports as msg
from pnp.playtest.intervals import Ratio, unseen_below
from pnp.playtest.verdict import Sample, Verdict
from pnp.report.document import Block, Document, Table, Text, texts


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "verdict": "playable" if verdict.playable else "unplayable",
        "set": verdict.tile_set.name,
        "seed": verdict.seed,
        "players": {
            str(count): {
                # The jam bot plays to stall, so its games stay out of the totals.
                **_counts([sample for sample in samples if sample.bot != "jam"]),
                "bots": {sample.bot: _counts([sample]) for sample in samples},
            }
            for count, samples in verdict.samples.items()
        },
        "findings": [finding.as_json() for finding in verdict.findings],
    }


def _counts(samples: list[Sample]) -> dict[str, int]:
    return {
        "games": sum(s.games for s in samples),
        "complete": sum(s.games - s.stuck for s in samples),
        "stalled": sum(s.stalled for s in samples),
        "blocked": sum(s.blocked for s in samples),
    }


def verdict_document(verdict: Verdict) -> Document:
    rows = []
    for count, samples in verdict.samples.items():
        rows += [
            [
                str(count),
                s.bot,
                *(f"{n:,}" for n in (s.games, s.games - s.stuck, s.stuck)),
                _chance(s),
            ]
            for s in samples
        ] or [[str(count), "-", "0", "0", "0", msg.CANNOT_BE_DEALT()]]
    head = [
        msg.PLAYERS(),
        msg.BOT(),
        msg.GAMES(),
        msg.COMPLETE(),
        msg.STALLED(),
        msg.CHANCE_OF_A_STALL(),
    ]
    scores_stalls = verdict.tile_set.rules.stall == "score"
    if scores_stalls:
        head[-2:] = msg.BLOCKED(), msg.CHANCE_OF_A_BLOCK()
    blocks: list[Block] = [Table(head, rows), Text("")]
    random = [s for samples in verdict.samples.values() for s in samples if s.bot == "random"]
    if random and not scores_stalls and not any(sample.stalled for sample in random):
        games = random[0].games
        blocks.append(
            Text(msg.NO_RANDOM_STALL(games=games, seed=verdict.seed, chance=unseen_below(games)))
        )
    blocks += texts(verdict.findings, coded=True)
    warnings = sum(finding.level == "warning" for finding in verdict.findings)
    if not verdict.playable:
        blocks.append(Text(msg.UNPLAYABLE(), "bad"))
    else:
        rest = msg.WITH_WARNINGS(warnings=warnings) if warnings else ""
        blocks.append(Text(msg.PLAYABLE(rest=rest), "good"))
    return Document(msg.VERDICT_TITLE(name=verdict.tile_set.name, seed=verdict.seed), blocks)


def _chance(sample: Sample) -> str:
    if not sample.stuck:
        return msg.BELOW(chance=unseen_below(sample.games))
    share = Ratio.of_count(sample.stuck, sample.games).share()
    return msg.BETWEEN(low=share.low, high=share.high)
