"""The plain answer that opens every report of play."""

from collections.abc import Sequence

from pnp.base.messages import Message, Wording, msg, sentences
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

_FINISHES, _FAIR = msg("Does it finish?"), msg("Is it fair?")
_TOO_FEW_TILES = Wording("there are too few tiles for {players:and} players")
_ALL_FINISHED = Wording("Yes. {games:The one game was|All # games were} played to the end.")
_WINS_OFTEN = Wording("the {seat} seat wins too often with {players:and} players")
_WINS_SELDOM = Wording("the {seat} seat wins too seldom with {players:and} players")
_NEARLY_FAIR = Wording("Nearly. With {players:and} players, a seat has a small edge.")
_TOO_CLOSE_TO_CALL = Wording(
    "With {players:and} players it is too close to call: some games stall, and that may be more "
    "or fewer than 1 in 200."
)
_SOME_BLOCKED = Wording(
    "Yes, but {blocked:,} of {games:,} games ended early, because nobody could place a tile."
)
_TOO_FEW_TO_BE_SURE = msg("But that is too few to rule out stalls, which takes --games 1000.")
_FAIR_SO_FAR = Wording(
    "No seat shows a clear edge, but with {players:and} players it takes more games to be sure."
)
_ROUNDS_WITH = Wording("{rounds:# round|# rounds} with {players} players")
_IT_LASTS = Wording("About {lengths:and}. A round is one turn each.")
_TUNE_THE_SEATS = msg(
    "'pnp tune' on this set looks for a head start that evens the seats. If it has found none, "
    "let each player begin one game."
)
_THEN_AGAIN = msg("Then check again, or let 'pnp tune' mend one fault after another.")


def opening_answers(verdict: Verdict, tallies: Tallies, advice: str | None = None) -> Answers:
    """The tallies are those whose figures the rest of the report shows."""
    dealt = [count for count in verdict.counts if can_be_dealt(verdict.tile_set, count)]
    fairness = _fairness({count: tallies.get(count, Tally()) for count in dealt})
    advice = advice or _what_should_change(verdict.findings, unfair=fairness.tone == "bad")
    changes = Answer(msg("What should change?"), advice)
    return Answers([_finishing(verdict, dealt), fairness, _length(tallies), changes])


def _finishing(verdict: Verdict, dealt: Sequence[int]) -> Answer:
    played = {n: [it.tally for it in verdict.at(n) if it.lineup != JAM] for n in dealt}
    undealt = [count for count in verdict.counts if count not in dealt]
    stalled = [n for n in dealt if any(tally.stalled for tally in played[n])]
    close = [n for n in stalled if too_close(played[n])]
    often = [n for n in stalled if n not in close and any(map(stalls_often, played[n]))]
    rare = [n for n in stalled if n not in close + often]
    reasons = [_TOO_FEW_TILES(players=undealt)] * bool(undealt)
    reasons += [msg("games stall with {players:and} players", players=often)] * bool(often)
    parts = [msg("No: {reasons:and}.", reasons=reasons)] * bool(reasons)
    parts += [_TOO_CLOSE_TO_CALL(players=close)] * bool(close)
    if rare:
        parts = parts or [msg("Nearly always.")]
        parts.append(msg("With {players:and} players, a rare game stalls.", players=rare))
    if parts:
        return Answer(_FINISHES, sentences(*parts), "bad" if reasons else "")
    if blocked := sum(tally.blocked for tallies in played.values() for tally in tallies):
        return Answer(_FINISHES, _SOME_BLOCKED(blocked=blocked, games=verdict.games))
    words = _ALL_FINISHED(games=verdict.games)
    if not all(rules_out_stalls(sum(it.games for it in tallies)) for tallies in played.values()):
        return Answer(_FINISHES, sentences(words, _TOO_FEW_TO_BE_SURE))
    return Answer(_FINISHES, words, "good")


def _fairness(tallies: Tallies) -> Answer:
    enough = {n: tally for n, tally in tallies.items() if tally["ties"].games >= FEWEST_GAMES}
    if not enough:
        return Answer(_FAIR, msg("Too few games were finished to say."))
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
            (_WINS_OFTEN if often else _WINS_SELDOM)(seat=name, players=counts)
            for (often, name), counts in uneven.items()
        )
        return Answer(_FAIR, msg("Not quite: {seats:clauses}.", seats=seats), "bad")
    if unsure:
        return Answer(_FAIR, _FAIR_SO_FAR(players=sorted(unsure)))
    if slight:
        return Answer(_FAIR, _NEARLY_FAIR(players=slight))
    return Answer(_FAIR, msg("Yes, as far as these games show: no seat has a clear edge."))


def _length(tallies: Tallies) -> Answer:
    lengths: list[str] = []
    for count, tally in tallies.items():
        wording = Wording("{rounds} with {players}") if lengths else _ROUNDS_WITH
        lengths.append(wording(rounds=round(rounds(tally, count).value), players=count))
    words = _IT_LASTS(lengths=lengths) if lengths else msg("Too few games were finished to say.")
    return Answer(msg("How long is it?"), words)


def _what_should_change(findings: Sequence[Finding], unfair: bool) -> Message:
    """The gravest fault and its fix. `unfair` is for findings that say nothing of the seats."""
    serious = [finding for finding in findings if finding.level != "note"]
    faults = [it for it in serious if it.code != "seat-advantage"]
    if not faults:
        return _TUNE_THE_SEATS if unfair or serious else msg("Nothing that these games show.")
    # Each fix was tried by itself, so only the first can be advised without another check.
    more = unfair or len({it.tried_fix or it.code for it in serious}) > 1
    return sentences(fix_for(faults[0]), _THEN_AGAIN if more and faults[0].tried_fix else "")


def fix_for(fault: Finding) -> Message:
    if fault.tried_fix:
        # "29 tiles changed" does not say which crops it is about.
        cause = fault.message if fault.code == "uneven-crops" else ""
        return sentences(cause, msg("Try {change}.", change=in_a_phrase(*fault.tried_fix)))
    return sentences(fault.message, fault.message.fix)


def is_unfair(tallies: Tallies) -> bool:
    return _fairness(tallies).tone == "bad"
