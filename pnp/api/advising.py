"""Gives a verdict's findings their tried fixes, and their places in the set file."""

from dataclasses import replace
from math import inf

from pnp.config import Loaded
from pnp.design.fixing import FixFinder, brief_search
from pnp.playtest.runner import Runner
from pnp.playtest.samples import LINEUPS
from pnp.playtest.verdict import Verdict


def advised(
    verdict: Verdict, loaded: Loaded, runner: Runner, bots: tuple[str, ...] = ()
) -> Verdict:
    """For a verdict on the games of some `bots`, the search stays in proportion to those games."""
    until = runner.effort + brief_search(runner.effort) if bots else inf
    finder = FixFinder(runner, verdict.counts, verdict.seed, bots or LINEUPS["greedy"], until=until)
    return replace(verdict, findings=finder.with_fixes(verdict.tile_set, verdict.findings))
