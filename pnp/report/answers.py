"""The plain answer that opens every report of play."""

from collections.abc import Sequence

from pnp.base.messages import Wording, msg, sentences
from pnp.base.runs import TURN_SECONDS
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.faults import STUCK, Tallies, rounds, rules_out_stalls, stalls_often, too_close
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.minutes import minutes_of
from pnp.playtest.samples import JAM
from pnp.playtest.seats import FAIR_WITHIN, OF_THE_SEATS, a_side, edges, judged, odd_sides
from pnp.playtest.tally import Tally
from pnp.playtest.targets import have_targets, reach_words
from pnp.playtest.verdict import Verdict
from pnp.report.advice import what_should_change
from pnp.report.document import Answer, Answers

_FINISHES, _FAIR = msg("Does it finish?"), msg("Is it fair?")
_GOOD = msg("Is it a good game?")
_REACHED = msg("How often is the target reached?")
_TOO_FEW_GAMES = msg("Too few games were finished to say.")
_TOO_FEW_TILES = Wording("there are too few tiles for {players:and} players")
_ALL_FINISHED = Wording("Yes. {games:The one game was|All # games were} played to the end.")
_WINS_OFTEN = Wording("{side} wins too often with {players:and} players")
_WINS_SELDOM = Wording("{side} wins too seldom with {players:and} players")
_NEARLY_FAIR = Wording("Nearly: a small edge for a {side} with {players:and} players.")
_TOO_CLOSE_TO_CALL = Wording(
    "With {players:and} players it is too close to call: some games stall, and that may be more "
    "or fewer than 1 in 200."
)
_SOME_BLOCKED = Wording(
    "Yes, but {blocked:,} of {games:,} games ended early, because nobody could place a tile."
)
_TOO_FEW_TO_BE_SURE = msg("To rule out stalls, it takes 1,000 games for each player count.")
_FAIR_SO_FAR = Wording(
    "No {side} shows a clear edge, but with {players:and} players it takes more games to be sure."
)
_ROUNDS_WITH = Wording("{rounds:# round|# rounds} with {players} players")
_IN_ROUNDS = Wording("That is {lengths:and}. A round is one turn each.")
_MINUTES = Wording("About {minutes:# minute|# minutes}, at {seconds} seconds a turn.")
_RANGE_OF_MINUTES = Wording("About {least} to {minutes} minutes, at {seconds} seconds a turn.")
_LITTLE_LUCK = Wording("Yes. Luck with the animals decides {shares} of games.")

_OF_FINISHING = (*STUCK, "too-few-tiles")
_MOST_GISTS = 3


def opening_answers(
    verdict: Verdict, tallies: Tallies, advice: str | None = None, brief: bool = False
) -> Answers:
    """The tallies are those whose figures the rest of the report shows."""
    dealt = [count for count in verdict.counts if can_be_dealt(verdict.tile_set, count)]
    alone = have_targets(verdict.tile_set, verdict.counts)
    rivals = {count: tallies.get(count, Tally()) for count in dealt if count not in alone}
    answers = [_finishing(verdict, dealt)]
    if len(alone) < len(verdict.counts):
        answers.append(_fairness(verdict, rivals))
    if alone:
        answers.append(_reached(verdict, {n: it for n, it in tallies.items() if n in alone}, brief))
    changes = Answer(msg("What should change?"), advice or what_should_change(verdict, brief))
    return Answers([*answers, _quality(verdict, tallies), _length(tallies, brief), changes])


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


def _fairness(verdict: Verdict, tallies: Tallies) -> Answer:
    if unfair := [it for it in verdict.findings if it.code in ("unfair-seat", "head-start-off")]:
        return Answer(_FAIR, _no(unfair), "bad")
    if not (enough := judged(tallies)):
        return Answer(_FAIR, _TOO_FEW_GAMES)
    uneven: dict[tuple[bool, str], list[int]] = {}
    for count, edge in edges(tallies).items():
        uneven.setdefault(edge, []).append(count)
    if uneven:
        seats = (
            (_WINS_OFTEN if often else _WINS_SELDOM)(side=name, players=counts)
            for (often, name), counts in uneven.items()
        )
        return Answer(_FAIR, msg("Not quite: {seats:clauses}.", seats=seats), "bad")
    side = a_side(enough, enough)
    if unsure := [n for n, tally in tallies.items() if n not in enough or _is_vague(tally)]:
        return Answer(_FAIR, _FAIR_SO_FAR(players=sorted(unsure), side=side))
    if slight := [count for count in enough if odd_sides(enough, count)]:
        return Answer(_FAIR, _NEARLY_FAIR(players=slight, side=a_side(enough, slight)))
    return Answer(_FAIR, msg("Yes. No {side} has a clear edge in these games.", side=side))


def _is_vague(tally: Tally) -> bool:
    wins, fair = (tally["seat_wins", it].share() for it in range(tally.sides)), 1 / tally.sides
    return any(max(it.high - fair, fair - it.low) > 2 * FAIR_WITHIN for it in wins)


def _reached(verdict: Verdict, tallies: Tallies, brief: bool) -> Answer:
    if not (scored := [tally for tally in tallies.values() if tally.scored]):
        return Answer(_REACHED, _TOO_FEW_GAMES)
    # Tune shows fresh games for the counts that it has checked, so the seeds may differ.
    bots = dict.fromkeys(bot for tally in scored for bot in tally.bots)
    seeds = list(dict.fromkeys(tally.seed for tally in scored))
    words = msg(
        "The bot {reached} (seed {seeds:and}).", reached=reach_words(tallies, bots), seeds=seeds
    )
    if brief:
        words = msg(
            "In {shares} of games.", shares=_span([it["seat_wins", 0].value for it in scored])
        )
    is_off = any(finding.code == "target-off" for finding in verdict.findings)
    return Answer(_REACHED, words, "bad" if is_off else "")


def _span(shares: Sequence[float]) -> str:
    """One share for each player count, as `5% to 12%`."""
    least, most = (f"{it:.0%}" for it in (min(shares), max(shares)))
    return most if least == most else msg("{least} to {most}", least=least, most=most)


def gists(findings: Sequence[Finding]) -> list[str]:
    """A clause for each of the first few."""
    return list(dict.fromkeys(it.gist or it.message for it in findings))[:_MOST_GISTS]


def _no(faults: Sequence[Finding]) -> str:
    return msg("No: {reasons:clauses}.", reasons=gists(faults))


def stalling(verdict: Verdict) -> list[int]:
    """The player counts at which stalls make a set unplayable, unless a bot was told to stall."""
    meant = (it for it in verdict.samples if JAM not in it.match.bots)
    return sorted({it.players for it in meant if stalls_often(it.tally)})


def _quality(verdict: Verdict, tallies: Tallies) -> Answer:
    serious = [it for it in verdict.findings if it.is_fault]
    if faults := [it for it in serious if it.code not in (*_OF_FINISHING, *OF_THE_SEATS)]:
        return Answer(_GOOD, _no(faults), "bad")
    if not verdict.playable or stalling(verdict):
        return Answer(_GOOD, msg("Not until it can always be finished."), "bad")
    if not any(tally.scored >= FEWEST_GAMES for tally in tallies.values()):
        return Answer(_GOOD, _TOO_FEW_GAMES)
    if serious:
        return Answer(_GOOD, msg("Apart from that, these games show no fault."))
    if notes := [it for it in verdict.findings if it.code == "one-way" and it.gist]:
        return Answer(_GOOD, msg("Yes, but {reason}.", reason=notes[0].gist))
    luck = [it["luck"].value for it in judged(tallies).values() if set(it.bots) == {"greedy"}]
    if any(luck):
        return Answer(_GOOD, _LITTLE_LUCK(shares=_span(luck)), "good")
    return Answer(_GOOD, msg("Yes, as far as bots can tell."), "good")


def _length(tallies: Tallies, brief: bool) -> Answer:
    question = msg("How long is it?")
    if not tallies:
        return Answer(question, _TOO_FEW_GAMES)
    minutes = [max(1, round(minutes_of(it["turns"].value))) for it in tallies.values()]
    wording = _MINUTES if min(minutes) == max(minutes) else _RANGE_OF_MINUTES
    words = wording(least=min(minutes), minutes=max(minutes), seconds=TURN_SECONDS)
    lengths: list[str] = []
    for count, tally in tallies.items():
        wording = Wording("{rounds} with {players}") if lengths else _ROUNDS_WITH
        lengths.append(wording(rounds=round(rounds(tally, count).value), players=count))
    return Answer(question, words if brief else sentences(words, _IN_ROUNDS(lengths=lengths)))
