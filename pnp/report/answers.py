"""The plain answer that opens every report of play."""

from collections.abc import Sequence

from pnp.base.wording import reports as msg
from pnp.base.wording.message import Message, sentences
from pnp.design.changes import in_a_phrase
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.faults import Tallies, rounds, rules_out_stalls, stalls_often, too_close
from pnp.playtest.figures import seat_name
from pnp.playtest.findings import Finding
from pnp.playtest.insights import FAIR_WITHIN, odd_seats
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.samples import JAM
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import Verdict
from pnp.report.document import Answer, Answers


def opening_answers(verdict: Verdict, tallies: Tallies, advice: str | None = None) -> Answers:
    """The tallies are those whose figures the rest of the report shows."""
    dealt = [count for count in verdict.counts if can_be_dealt(verdict.tile_set, count)]
    fairness = _fairness({count: tallies.get(count, Tally()) for count in dealt})
    advice = advice or _what_should_change(verdict.findings, unfair=fairness.tone == "bad")
    changes = Answer(msg.WHAT_SHOULD_CHANGE(), advice)
    return Answers([_finishing(verdict, dealt), fairness, _length(tallies), changes])


def _finishing(verdict: Verdict, dealt: Sequence[int]) -> Answer:
    played = {n: [it.tally for it in verdict.at(n) if it.lineup != JAM] for n in dealt}
    undealt = [count for count in verdict.counts if count not in dealt]
    stalled = [n for n in dealt if any(tally.stalled for tally in played[n])]
    close = [n for n in stalled if too_close(played[n])]
    often = [n for n in stalled if n not in close and any(map(stalls_often, played[n]))]
    rare = [n for n in stalled if n not in close + often]
    reasons = [msg.CANNOT_DEAL(players=undealt)] * bool(undealt)
    reasons += [msg.IT_STALLS(players=often)] * bool(often)
    parts = [msg.IT_DOES_NOT(reasons=reasons)] * bool(reasons)
    parts += [msg.TOO_CLOSE_TO_CALL(players=close)] * bool(close)
    if rare:
        parts += [msg.NEARLY_ALWAYS()] * (not parts) + [msg.RARELY_STALLS(players=rare)]
    if parts:
        return Answer(msg.DOES_IT_FINISH(), sentences(*parts), "bad" if reasons else "")
    if blocked := sum(tally.blocked for tallies in played.values() for tally in tallies):
        return Answer(msg.DOES_IT_FINISH(), msg.SOME_BLOCKED(blocked=blocked, games=verdict.games))
    words = msg.ALL_FINISHED(games=verdict.games)
    if not all(rules_out_stalls(sum(it.games for it in tallies)) for tallies in played.values()):
        return Answer(msg.DOES_IT_FINISH(), sentences(words, msg.TOO_FEW_TO_BE_SURE()))
    return Answer(msg.DOES_IT_FINISH(), words, "good")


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


def _what_should_change(findings: Sequence[Finding], unfair: bool) -> Message:
    """The gravest fault and its fix. `unfair` is for findings that say nothing of the seats."""
    serious = [finding for finding in findings if finding.level != "note"]
    faults = [it for it in serious if it.code != "seat-advantage"]
    if not faults:
        return msg.TUNE_THE_SEATS() if unfair or serious else msg.NOTHING_FOUND()
    # Each cure was tried by itself, so only the first can be advised without another check.
    more = unfair or len({it.cure or it.code for it in serious}) > 1
    return sentences(fix_for(faults[0]), msg.THEN_AGAIN() if more and faults[0].cure else "")


def fix_for(fault: Finding) -> Message:
    if fault.cure:
        # "29 tiles changed" does not say which crops it is about.
        cause = fault.message if fault.code == "uneven-crops" else ""
        return sentences(cause, msg.TRY_THIS(change=in_a_phrase(*fault.cure)))
    return sentences(fault.message, fault.message.fix)


def is_unfair(tallies: Tallies) -> bool:
    return _fairness(tallies).tone == "bad"
