"""Gives a verdict's findings their tried fixes, and their places in the set file."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from pnp.config import Loaded
from pnp.config.finding import is_bundled
from pnp.playtest.findings import Finding, Place
from pnp.playtest.runner import Runner
from pnp.playtest.samples import LINEUPS
from pnp.playtest.verdict import Verdict


def advised(
    verdict: Verdict, loaded: Loaded, runner: Runner, bots: tuple[str, ...] = ()
) -> Verdict:
    """For a verdict on the games of some `bots`, the search stays in proportion to those games."""
    findings = verdict.findings
    if findings:
        from pnp.design.fixing import FixFinder, brief_search

        until = runner.effort + brief_search(runner.effort) if bots else inf
        lineup = bots or LINEUPS["greedy"]
        finder = FixFinder(runner, verdict.counts, verdict.seed, lineup, until=until)
        findings = finder.with_fixes(verdict.tile_set, findings)
    return replace(verdict, findings=tuple(located(findings, loaded)))


def located(findings: Iterable[Finding], loaded: Loaded) -> list[Finding]:
    return [replace(it, place=_place(it, loaded)) for it in findings]


def _place(finding: Finding, loaded: Loaded) -> Place | None:
    """Of the keys that may be to blame, the one that was written last in the family."""
    nodes = list(filter(None, map(loaded.node_at, filter(None, (finding.key, *finding.also)))))
    if not nodes:
        return None
    node = min(nodes, key=lambda it: loaded.files.index(it.source.path))
    file = node.source.path
    return Place(str(file), node.line, is_bundled(file))
