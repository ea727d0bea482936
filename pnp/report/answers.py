"""The plain answer that opens every report of play."""

from collections.abc import Mapping, Sequence

from pnp.base.wording import reports as msg
from pnp.base.wording.message import sentences
from pnp.design.changes import in_a_phrase
from pnp.playtest.faults import rounds
from pnp.playtest.figures import seat_name
from pnp.playtest.findings import Finding
from pnp.playtest.insights import FAIR_WITHIN, odd_seats
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import Verdict
from pnp.report.document import Answer, Answers

Tallies = Mapping[int, Tally]


def plain_answers(finishes: Answer, tallies: Tallies, changes: Answer | None) -> Answers:
    """The tallies are those whose figures the rest of the report shows."""
    return Answers([finishes, _fairness(tallies), _length(tallies), *filter(None, [changes])])


def finishing(tallies: Tallies) -> Answer:
    games = sum(tally.games for tally in tallies.values())
    stalled = {count: tally.stalled for count, tally in tallies.items() if tally.stalled}
    if stalled:
        words = msg.SOME_STALLED(stalled=sum(stalled.values()), games=games, players=list(stalled))
        return Answer(msg.DOES_IT_FINISH(), words, "bad")
    return _all_ended(games, sum(tally.blocked for tally in tallies.values()))


def finishing_by_verdict(verdict: Verdict) -> Answer:
    counts = {
        code: sorted({n for it in verdict.findings if it.code == code for n in it.players})
        for code in ("too-few-tiles", "stalls", "rare-stalls")
    }
    reasons = [msg.CANNOT_DEAL(players=counts["too-few-tiles"])] * bool(counts["too-few-tiles"])
    reasons += [msg.IT_STALLS(players=counts["stalls"])] * bool(counts["stalls"])
    if reasons:
        return Answer(msg.DOES_IT_FINISH(), msg.IT_DOES_NOT(reasons=reasons), "bad")
    if counts["rare-stalls"]:
        return Answer(msg.DOES_IT_FINISH(), msg.NEARLY_ALWAYS(players=counts["rare-stalls"]))
    blocked = sum(sample.tally.blocked for sample in verdict.samples if sample.lineup != "jam")
    return _all_ended(verdict.games, blocked)


def _all_ended(games: int, blocked: int) -> Answer:
    if blocked:
        return Answer(msg.DOES_IT_FINISH(), msg.SOME_BLOCKED(blocked=blocked, games=games))
    return Answer(msg.DOES_IT_FINISH(), msg.ALL_FINISHED(games=games), "good")


def _fairness(tallies: Tallies) -> Answer:
    enough = {n: tally for n, tally in tallies.items() if tally["ties"].games >= FEWEST_GAMES}
    if not enough:
        return Answer(msg.IS_IT_FAIR(), msg.TOO_FEW_TO_SAY())
    uneven: dict[tuple[bool, str], list[int]] = {}
    slight, unsure = [], [count for count in tallies if count not in enough]
    for count, tally in enough.items():
        wins = [tally["seat_wins", seat].share() for seat in range(count)]
        odd = odd_seats(tally, count, claims=sum(enough))
        seat = max(odd, key=lambda it: (round(abs(wins[it].value - 1 / count), 9), it), default=0)
        if odd and abs(wins[seat].value - 1 / count) > FAIR_WITHIN:
            edge = wins[seat].value > 1 / count, seat_name(seat, count)
            uneven.setdefault(edge, []).append(count)
        elif any(max(it.high - 1 / count, 1 / count - it.low) > 2 * FAIR_WITHIN for it in wins):
            unsure.append(count)
        elif odd:
            slight.append(count)
    if uneven:
        seats = (
            (msg.WINS_TOO_OFTEN if often else msg.WINS_TOO_SELDOM)(seat=name, players=counts)
            for (often, name), counts in uneven.items()
        )
        return Answer(msg.IS_IT_FAIR(), msg.NOT_QUITE_FAIR(seats=seats), "bad")
    if unsure:
        return Answer(msg.IS_IT_FAIR(), msg.FAIR_SO_FAR(players=sorted(unsure)))
    return Answer(msg.IS_IT_FAIR(), msg.NEARLY_FAIR(players=slight) if slight else msg.IT_IS_FAIR())


def _length(tallies: Tallies) -> Answer:
    lengths: list[str] = []
    for count, tally in tallies.items():
        wording = msg.THEN_WITH if lengths else msg.ROUNDS_WITH
        lengths.append(wording(rounds=round(rounds(tally, count).value), players=count))
    words = msg.IT_LASTS(lengths=lengths) if lengths else msg.TOO_FEW_TO_SAY()
    return Answer(msg.HOW_LONG(), words)


def what_should_change(
    findings: Sequence[Finding], unfair: bool = False, listed: bool = True
) -> Answer:
    """`unfair` is for findings that say nothing of the seats. `listed` ones follow below."""
    serious = [finding for finding in findings if finding.level != "note"]
    cures = dict.fromkeys(in_a_phrase(*finding.cure) for finding in serious if finding.cure)
    seats = unfair or any(finding.code == "seat-advantage" for finding in serious)
    others = [it.code for it in serious if not it.cure and it.code != "seat-advantage"]
    # Each cure was tried by itself, so only the first can be advised without another check.
    parts = [msg.TRY_THIS(change=change) for change in cures][:1]
    parts += [msg.THEN_AGAIN()] if len(cures) > 1 else [msg.TUNE_THE_SEATS()] * seats
    if others:
        codes = list(dict.fromkeys(others))
        parts.append(msg.SEE_BELOW(codes=codes) if listed else msg.SEE_SIMULATE(codes=codes))
    return Answer(msg.WHAT_SHOULD_CHANGE(), sentences(*parts) if parts else msg.NOTHING_FOUND())


def is_unfair(tallies: Tallies) -> bool:
    return _fairness(tallies).tone == "bad"
