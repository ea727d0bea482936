"""Findings, for programs and for people."""

import json
from collections.abc import Iterable, Iterator
from math import inf
from pathlib import Path
from typing import Any

from pnp.base.errors import LEVELS
from pnp.base.messages import Wording, msg
from pnp.config import changed_keys, changed_lines
from pnp.playtest.findings import Finding
from pnp.report.document import Answers, Block, Lines, Text

LINES_ELSEWHERE = msg("--verbose gives the lines for the set file.")
_CODED_FINDING = Wording("{place}{level}: {message} [{code}]")

_MOST_LINES = 8  # for pasting, in a brief report, but for those of its first fix


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "level": finding.level,
        "players": list(finding.players),
        "message": str(finding.message),
        "gist": str(finding.gist),
        "file": finding.place and finding.place.file,
        "line": finding.place and finding.place.line,
        "fix": str(finding.message.fix),
        "change": changed_keys(*finding.tried_fix) if finding.tried_fix else None,
        **({"close": True} if finding.close else {}),
        **({"record": json.loads(finding.record)} if finding.record else {}),
    }


def fault_blocks(findings: Iterable[Finding], answers: Answers) -> list[Block]:
    """What is wrong, for a brief report. The answers tell all that it needs of a seat's edge."""
    faults = [it for it in findings if it.is_fault or it.code == "notes-not-played"]
    said = " ".join(it.text for it in answers.answers)
    return [Text(""), *finding_blocks(faults, said, _MOST_LINES)] if faults else []


def finding_blocks(
    findings: Iterable[Finding], said: str = "", most_lines: float = inf
) -> Iterator[Block]:
    """Findings with one fix stand together. What was `said` above is not said again."""
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        lines = tuple(changed_lines(*finding.tried_fix)) if finding.tried_fix else ()
        groups.setdefault(lines or finding.message.fix or number, []).append(finding)
    for number, (shared, group) in enumerate(groups.items()):
        *others, last = group
        yield from (Text(_words(it, said), it.level) for it in others)
        fix = group[0].message.fix
        yield Text(_words(last, said), last.level, "" if fix in said else fix)
        if isinstance(shared, tuple) and number and len(shared) > most_lines:
            yield Lines(LINES_ELSEWHERE, ())
        elif isinstance(shared, tuple):
            yield Lines(msg("In the set file, in place of the same keys:"), shared)


def _words(finding: Finding, said: str) -> str:
    if finding.level == "note":
        return finding.message
    words = msg("See above.") if finding.message in said else finding.message
    place = ""
    if it := finding.place:
        place = f"{Path(it.file).stem if it.is_bundled else it.file}:{it.line}: "
    level = LEVELS[finding.level]
    return _CODED_FINDING(place=place, level=level, message=words, code=finding.code)
