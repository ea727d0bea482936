"""The first page of a published set."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.base.messages import Message, Wording, calling_things, msg, sentences
from pnp.playtest.verdict import Verdict
from pnp.report.answers import gists
from pnp.report.html import fill
from pnp.report.verdict import verdict_words

_TESTED = Wording("Computer players tried it in {games:# game|# games}: it is {verdict}.")


class Download(NamedTuple):
    file: str
    what: str  # a theme, or "rules"
    paper: str
    pages: int
    size: int  # in bytes


def index_html(words: Mapping[str, Any], verdict: Verdict, downloads: Sequence[Download]) -> str:
    """`words` are in the set's language."""
    bots = list(dict.fromkeys(bot for it in verdict.samples for bot in it.match.bots))
    method = msg("(Bots {bots:commas}; seed {seed}.)", bots=bots, seed=verdict.seed) if bots else ""
    with calling_things(verdict.tile_set.words):
        return fill(
            "published/index.html",
            **words,
            verdict=_line(verdict),
            method=method,
            downloads=downloads,
        )


def _line(verdict: Verdict) -> Message:
    words = verdict_words(verdict)
    tested = _TESTED(games=verdict.games, verdict=words)
    tested = tested if verdict.games else msg("This set is {verdict}.", verdict=words)
    if faults := gists([it for it in verdict.findings if it.is_fault]):
        return sentences(tested, msg("Note that {reasons:clauses}.", reasons=faults))
    return tested
