"""Findings, for programs and for people."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from pnp.base.errors import LEVELS
from pnp.base.messages import Wording, msg
from pnp.config import changed_keys, changed_lines
from pnp.playtest.findings import Finding
from pnp.report.document import Block, Lines, Text

_CODED_FINDING = Wording("{level} {code}: {message}")

_MOST_LINES = 24


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "level": finding.level,
        "players": list(finding.players),
        "message": str(finding.message),
        "fix": str(finding.message.fix),
        "change": changed_keys(*finding.tried_fix) if finding.tried_fix else None,
        **({"close": True} if finding.close else {}),
        **({"record": json.loads(finding.record)} if finding.record else {}),
    }


def finding_blocks(findings: Iterable[Finding]) -> Iterator[Block]:
    shown = []
    for finding in findings:
        words = finding.message
        if finding.level != "note":
            words = _CODED_FINDING(level=LEVELS[finding.level], code=finding.code, message=words)
        yield Text(words, finding.level, finding.message.fix)
        if finding.tried_fix and (lines := changed_lines(*finding.tried_fix)) not in shown:
            shown.append(lines)
            if len(lines) > _MOST_LINES:
                yield Lines(msg("--json gives the lines for the set file, under 'change'."), ())
            else:
                yield Lines(msg("In the set file, in place of the same keys:"), lines)
