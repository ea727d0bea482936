"""What `tune` could not reach, and the one thing that its user should do next."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.base import limits
from pnp.base.messages import Message, Wording, msg, sentences
from pnp.design.aims import LENGTH_SLACK
from pnp.design.candidates import parts_changed
from pnp.design.fitting import most_removable
from pnp.design.tuned import Tuning
from pnp.playtest.faults import Tallies
from pnp.playtest.findings import Finding
from pnp.playtest.minutes import minutes_of
from pnp.playtest.seats import a_side, edges
from pnp.report.advice import fix_for

_TOO_FEW_FARMS = Wording("with {players:and} players, fewer than {share:percent} build a farm")
_WRONG_MINUTES = Wording("with {players:and} players, a game lasts {got:and} minutes, not {wanted}")
_WRONG_TURNS = Wording("with {players:and} players, a game lasts {got:and} turns, not {wanted}")
_KEEPS_AN_EDGE = Wording("with {players:and} players, a {side} keeps an edge")
_KEEP_MAY_FORBID = Wording("'--keep {parts}' forbids changes that might be the cure.")
_TAKE_OUT = Wording("With {players} players, raise 'remove' by {tiles}.")
_NO_FEWER_TILES = msg("Settle for this length: no more tiles can be taken out of the pile.")
_PUT_BACK = Wording("With {players} players, lower 'remove' by {tiles}.")
_ADD_TILES = Wording("Add {tiles:# large tile|# large tiles}.")
_NEEDS_ROOM = msg("Make the field larger: on this one, longer games get stuck.")
_NO_MORE_TILES = Wording("Settle for this length: a set can have {most:,} large tiles at most.")
_LOWER_THE_ROW = Wording("With {players} players, lower the first of the 'farm_rows' to {row}.")
_MORE_SYMBOLS = msg("Put more barn symbols on the tiles.")
_TAKE_TURNS = Wording("With {players:and} players, let someone else begin each game.")


class Shortfall(NamedTuple):
    clause: Message
    instruction: Message


def shortfalls(tuning: Tuning, tallies: Tallies) -> list[Shortfall]:
    """The aims that are not met. A length was asked for, so it comes first."""
    finders = {"length": _of_length, "farms": _of_farms, "seats": _of_seats}
    minded = (find for aim, find in finders.items() if tuning.aims.weight(aim))
    return [shortfall for find in minded for shortfall in find(tuning, tallies)]


def instruction(
    tuning: Tuning, faults: list[Finding], short: list[Shortfall], tallies: Tallies
) -> Message:
    """`tallies` include the counts that were not tuned: the report tells of their edges too."""
    if faults:
        return sentences(fix_for(faults[0]), _forbidden(tuning, faults[0]))
    if short:
        return short[0].instruction
    if uneven := list(edges(tallies)):
        return _TAKE_TURNS(players=uneven)
    return msg("Nothing that these games show.")


def with_ban(tuning: Tuning, finding: Finding) -> Finding:
    if not (ban := _forbidden(tuning, finding)):
        return finding
    return replace(finding, message=finding.message.with_fix(sentences(finding.message.fix, ban)))


def _forbidden(tuning: Tuning, finding: Finding) -> str:
    return _ban(tuning, parts_changed(*finding.tried_fix)) if finding.tried_fix else ""


def _ban(tuning: Tuning, parts: Collection[str]) -> str:
    names = tuning.forbidding(parts)
    return msg("'--keep {parts}' forbids this cure.", parts=",".join(names)) if names else ""


def _of_length(tuning: Tuning, tallies: Tallies) -> Iterator[Shortfall]:
    if not (wished := tuning.aims.turns):
        return
    slack = max(1, LENGTH_SLACK * wished)
    means = {count: tally["turns"].mean() for count, tally in tallies.items()}
    off = {n: it.value for n, it in means.items() if max(it.low - wished, wished - it.high) > slack}
    if off:
        wording, unit = (
            (_WRONG_MINUTES, minutes_of) if tuning.aims.in_minutes else (_WRONG_TURNS, float)
        )
        got = [round(unit(turns)) for turns in off.values()]
        count = max(off, key=lambda it: abs(off[it] - wished))
        yield Shortfall(
            wording(players=list(off), got=got, wanted=round(unit(wished))),
            _for_more_turns(tuning, count, round(wished - off[count])),
        )


def _for_more_turns(tuning: Tuning, count: int, turns: int) -> Message:
    after = tuning.after
    if turns < 0:
        if spare := min(-turns, most_removable(after, count) - after.players[count].remove):
            return sentences(_TAKE_OUT(players=count, tiles=spare), _ban(tuning, ["remove"]))
        return _NO_FEWER_TILES
    if tuning.too_long_to_finish:
        return sentences(_NEEDS_ROOM, _ban(tuning, ["field"]))
    if after.players[count].remove >= turns:
        return sentences(_PUT_BACK(players=count, tiles=turns), _ban(tuning, ["remove"]))
    if len(after.large_tiles) + turns > limits.LARGE_TILES:
        return _NO_MORE_TILES(most=limits.LARGE_TILES)
    return sentences(_ADD_TILES(tiles=turns), _ban(tuning, ["pairs"]))


def _of_farms(tuning: Tuning, tallies: Tallies) -> Iterator[Shortfall]:
    wished = tuning.aims.farm_share
    shares = {count: tally["farm_built", 0].share() for count, tally in tallies.items()}
    if few := [count for count, share in shares.items() if share.high < wished]:
        count = min(few, key=shares.__getitem__)
        if row := tuning.after.players[count].farm_rows[0] - 1:
            words = sentences(_LOWER_THE_ROW(players=count, row=row), _ban(tuning, ["rows"]))
        else:
            words = sentences(_MORE_SYMBOLS, _ban(tuning, ["symbols"]))
        yield Shortfall(_TOO_FEW_FARMS(players=few, share=wished), words)


def _of_seats(tuning: Tuning, tallies: Tallies) -> Iterator[Shortfall]:
    if uneven := list(edges(tallies)):
        names = tuning.forbidding(["head_start"])
        ban = _KEEP_MAY_FORBID(parts=",".join(names)) if names else ""
        clause = _KEEPS_AN_EDGE(players=uneven, side=a_side(tallies, uneven))
        yield Shortfall(clause, sentences(_TAKE_TURNS(players=uneven), ban))
