"""The one instruction that answers "What should change?"."""

from pnp.base.messages import Message, msg, sentences
from pnp.design.change_words import in_a_phrase, needs_its_lines
from pnp.playtest.findings import Finding
from pnp.playtest.seats import OF_THE_SEATS
from pnp.playtest.verdict import Verdict
from pnp.report.findings import LINES_ELSEWHERE

_PASTE = msg("Paste the lines that follow into your set file.")
_THEN_AGAIN = msg("Then check again.")


def what_should_change(verdict: Verdict, brief: bool) -> Message:
    """For the gravest fault, or else for the note that can be acted on."""
    faults = [it for it in verdict.findings if it.is_fault]
    notes = [it for it in verdict.findings if it.code == "one-way" and it.tried_fix]
    edges = [it for it in verdict.findings if it.code == "seat-advantage" and it.message.fix]
    if not (wanting := faults or notes or edges):
        return msg("Nothing that these games show.")
    # Findings with one code differ only in their player counts, so one with a tried fix is best.
    first = min(wanting, key=lambda it: (it.code != wanting[0].code, not it.tried_fix))
    if not first.tried_fix:
        return fix_for(first)
    paste = _PASTE if needs_its_lines(*first.tried_fix) else ""
    if brief and not faults:
        paste = LINES_ELSEWHERE
    # Each fix was tried by itself, so only the first can be advised without another check.
    more = any(it.tried_fix != first.tried_fix for it in faults)
    return sentences(fix_for(first), paste, _THEN_AGAIN if more else "")


def fix_for(fault: Finding) -> Message:
    if not fault.tried_fix:
        return sentences(fault.message.fix or fault.message)
    change = in_a_phrase(*fault.tried_fix)
    if fault.code == "uneven-crops":  # "29 tiles changed" does not say which crops it is about
        return msg("Try it with {change}, since {fault}.", fault=fault.gist, change=change)
    if fault.code in OF_THE_SEATS:
        return msg("Even out the points at the start: try {change}.", change=change)
    return msg("Try it with {change}.", change=change)
