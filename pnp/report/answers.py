"""The plain answer that opens every report of play."""

from collections.abc import Sequence

from pnp.base.messages import Wording, msg, sentences
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.faults import Tallies, rounds, rules_out_stalls, stalls_often, too_close
from pnp.playtest.figures import side_name
from pnp.playtest.insights import FAIR_WITHIN, a_side, odd_sides
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.samples import JAM
from pnp.playtest.tally import Tally
from pnp.playtest.targets import have_targets, reach_words
from pnp.playtest.verdict import Verdict
from pnp.report.advice import what_should_change
from pnp.report.document import Answer, Answers

_FINISHES, _FAIR = msg("Does it finish?"), msg("Is it fair?")
_REACHED = msg("How often is the target reached?")
_TOO_FEW_GAMES = msg("Too few games were finished to say.")
_TOO_FEW_TILES = Wording("there are too few tiles for {players:and} players")
_ALL_FINISHED = Wording("Yes. {games:The one game was|All # games were} played to the end.")
_WINS_OFTEN = Wording("{side} wins too often with {players:and} players")
_WINS_SELDOM = Wording("{side} wins too seldom with {players:and} players")
_NEARLY_FAIR = Wording("Nearly. With {players:and} players, a {side} has a small edge.")
_TOO_CLOSE_TO_CALL = Wording(
    "With {players:and} players it is too close to call: some games stall, and that may be more "
    "or fewer than 1 in 200."
)
_SOME_BLOCKED = Wording(
    "Yes, but {blocked:,} of {games:,} games ended early, because nobody could place a tile."
)
_TOO_FEW_TO_BE_SURE = msg("But that is too few to rule out stalls, which takes --games 1000.")
_FAIR_SO_FAR = Wording(
    "No {side} shows a clear edge, but with {players:and} players it takes more games to be sure."
)
_ROUNDS_WITH = Wording("{rounds:# round|# rounds} with {players} players")
_IT_LASTS = Wording("About {lengths:and}. A round is one turn each.")


def opening_answers(verdict: Verdict, tallies: Tallies, advice: str | None = None) -> Answers:
    """The tallies are those whose figures the rest of the report shows."""
    dealt = [count for count in verdict.counts if can_be_dealt(verdict.tile_set, count)]
    alone = have_targets(verdict.tile_set, verdict.counts)
    rivals = {count: tallies.get(count, Tally()) for count in dealt if count not in alone}
    answers = [_finishing(verdict, dealt)]
    if len(alone) < len(verdict.counts):
        answers.append(_fairness(rivals))
    if alone:
        answers.append(_reached(verdict, {n: it for n, it in tallies.items() if n in alone}))
    changes = Answer(msg("What should change?"), advice or what_should_change(verdict))
    return Answers([*answers, _length(tallies), changes])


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


def _judged(tallies: Tallies) -> Tallies:
    """Those with rivals, and with enough games to judge them."""
    return {n: it for n, it in tallies.items() if it.scored >= FEWEST_GAMES and it.sides > 1}


def _edges(tallies: Tallies) -> dict[int, tuple[bool, str]]:
    """For each count that is unfair: whether its oddest side wins too often, and its name."""
    enough, edges = _judged(tallies), {}
    for count, tally in enough.items():
        odd = odd_sides(enough, count)
        gaps = {side: tally["seat_wins", side].value - 1 / tally.sides for side in odd}
        side = max(odd, key=lambda it: (round(abs(gaps[it]), 9), it), default=0)
        if odd and abs(gaps[side]) > FAIR_WITHIN:
            edges[count] = gaps[side] > 0, side_name(side, tally.sides, count)
    return edges


def _fairness(tallies: Tallies) -> Answer:
    if not (enough := _judged(tallies)):
        return Answer(_FAIR, _TOO_FEW_GAMES)
    uneven: dict[tuple[bool, str], list[int]] = {}
    for count, edge in _edges(tallies).items():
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
    words = msg("Yes, as far as these games show: no {side} has a clear edge.", side=side)
    return Answer(_FAIR, words)


def _is_vague(tally: Tally) -> bool:
    wins, fair = (tally["seat_wins", it].share() for it in range(tally.sides)), 1 / tally.sides
    return any(max(it.high - fair, fair - it.low) > 2 * FAIR_WITHIN for it in wins)


def _reached(verdict: Verdict, tallies: Tallies) -> Answer:
    if not (scored := [tally for tally in tallies.values() if tally.scored]):
        return Answer(_REACHED, _TOO_FEW_GAMES)
    # Tune shows fresh games for the counts that it has checked, so the seeds may differ.
    bots = dict.fromkeys(bot for tally in scored for bot in tally.bots)
    seeds = list(dict.fromkeys(tally.seed for tally in scored))
    words = msg(
        "The bot {reached} (seed {seeds:and}).", reached=reach_words(tallies, bots), seeds=seeds
    )
    is_off = any(finding.code == "target-off" for finding in verdict.findings)
    return Answer(_REACHED, words, "bad" if is_off else "")


def _length(tallies: Tallies) -> Answer:
    lengths: list[str] = []
    for count, tally in tallies.items():
        wording = Wording("{rounds} with {players}") if lengths else _ROUNDS_WITH
        lengths.append(wording(rounds=round(rounds(tally, count).value), players=count))
    words = _IT_LASTS(lengths=lengths) if lengths else _TOO_FEW_GAMES
    return Answer(msg("How long is it?"), words)


def is_unfair(tallies: Tallies) -> bool:
    return bool(_edges(tallies))
