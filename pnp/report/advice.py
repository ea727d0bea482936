"""The one instruction that answers "What should change?"."""

from pnp.base.messages import Message, msg, sentences
from pnp.design.change_words import in_a_phrase
from pnp.playtest.findings import Finding
from pnp.playtest.verdict import Verdict

_TUNE_THE_SEATS = msg(
    "'pnp tune' on this set looks for a head start that evens the seats. If it has found none, "
    "let each player begin one game."
)
_TUNE_THE_TEAMS = msg(
    "'pnp tune' on this set looks for a head start that evens the teams. If it has found none, "
    "let each team begin one game."
)
_THEN_AGAIN = msg("Then check again, or let 'pnp tune' mend one fault after another.")


def what_should_change(verdict: Verdict) -> Message:
    """The gravest fault and its fix."""
    serious = [finding for finding in verdict.findings if finding.level != "note"]
    faults = [it for it in serious if it.code != "seat-advantage"]
    unfair: list[int] = []
    if not (serious or unfair):
        return msg("Nothing that these games show.")
    if not faults:
        counts = [*unfair, *(count for it in serious for count in it.players)]
        in_teams = all(verdict.tile_set.rules.sides(count) < count for count in counts)
        return _TUNE_THE_TEAMS if in_teams else _TUNE_THE_SEATS
    # Each fix was tried by itself, so only the first can be advised without another check.
    more = unfair or len({it.tried_fix or it.code for it in serious}) > 1
    return sentences(fix_for(faults[0]), _THEN_AGAIN if more and faults[0].tried_fix else "")


def fix_for(fault: Finding) -> Message:
    if fault.tried_fix:
        # "29 tiles changed" does not say which crops it is about.
        cause = fault.message if fault.code == "uneven-crops" else ""
        return sentences(cause, msg("Try {change}.", change=in_a_phrase(*fault.tried_fix)))
    return sentences(fault.message, fault.message.fix)
