"""The check that a set gets before it is printed or played."""

from collections.abc import Iterable

from pnp.api.advising import located
from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.base.errors import Problem, UnplayableError, problem_of
from pnp.base.messages import Wording
from pnp.config import Loaded
from pnp.kernel.runtime import NoRuntimeError
from pnp.model import TileSet
from pnp.playtest.arithmetic import prove
from pnp.playtest.findings import Finding
from pnp.playtest.screening import screen

_NOT_PRINTED = Wording(
    "'{name}' is unplayable, so nothing was printed",
    "'pnp validate' on this set tells more. To print it as it is, add --force.",
)
_THINLY_CHECKED = Wording(
    "'{name}' is too large for the whole check before printing. If 1 game in 100 stalls, the "
    "chance that this was missed is {chance:percent}",
    "'pnp validate' on this set, with --games 2500, plays more.",
)
_UNCHECKED = Wording("'{name}' is printed without a check that it can be played: {why}")


def require_playable(tile_set: TileSet, loaded: Loaded, caller: Caller) -> list[Problem]:
    """Gives the warnings."""
    findings, notes = check(tile_set, caller)
    findings = located(findings, loaded)
    refuse_errors(tile_set, findings)
    return [*(it.as_problem(tile_set) for it in findings), *notes]


def refuse_errors(tile_set: TileSet, findings: Iterable[Finding]) -> None:
    if errors := [it.as_problem(tile_set) for it in findings if it.level == "error"]:
        raise UnplayableError(*errors, problem_of(_NOT_PRINTED(name=tile_set.name)))


def check(tile_set: TileSet, caller: Caller) -> tuple[list[Finding], list[Problem]]:
    """Errors and warnings, and where the check fell short. With no games, counting decides."""
    notes = []
    try:
        with running(None, Caller(caller.warn, cancelled=caller.cancelled)) as runner:
            verdict, missing = screen(tile_set, runner)
            findings = list(verdict.findings)
            if errors := [finding for finding in findings if finding.level == "error"]:
                from pnp.design.fixing import FixFinder

                finder = FixFinder(runner, verdict.counts, verdict.seed)
                findings = list(finder.with_fixes(tile_set, errors, findings))
        if missing:
            notes.append(_THINLY_CHECKED(name=tile_set.name, chance=missing))
    except NoRuntimeError as error:
        findings, (why,) = prove(tile_set, list(tile_set.players)), error.problems
        notes.append(_UNCHECKED(name=tile_set.name, why=why.message, fix=why.fix))
    caller.stop_if_cancelled()
    return [it for it in findings if it.level != "note"], list(map(problem_of, notes))
