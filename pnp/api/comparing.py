"""The job that compares two sets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pnp.api.advising import advised
from pnp.api.answers import Answer, with_page
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.pictures import gallery_of
from pnp.api.threads import running
from pnp.base.names import known_name
from pnp.design import comparing
from pnp.model import TileSet
from pnp.report.better import as_validated
from pnp.report.comparison import comparison_document, comparison_json, judgement_json, left_out


def compare(
    sources: tuple[SetSource, SetSource],
    games: Games,
    caller: Caller,
    bots: Sequence[str],
    html: Path | None = None,
) -> Answer:
    loaded = [open_set(source, caller, html) for source in sources]
    a, b = (it.tile_set for it in loaded)
    gallery = gallery_of(a, b) if html else None
    with running(games.jobs, caller) as runner:
        found = comparing.compare(a, b, runner, games.number, games.players, bots, games.seed)
        judged = zip(comparing.verdicts(found, games.players, runner), loaded, strict=True)
        verdicts = [as_validated(advised(*it, runner, found.bots)) for it in judged]
        found = replace(found, interrupted=runner.stopped())
    names = _names((a, b), sources)
    missing = left_out((a, b), names, games.players)
    whole, brief = (
        comparison_document(found, verdicts, names, missing, it) for it in (False, True)
    )
    json = comparison_json(found, missing) | judgement_json(found, verdicts, names)
    answer = Answer(whole, json, found.interrupted, brief)
    return with_page(answer, html, "compare", caller, gallery)


def _names(sets: Sequence[TileSet], sources: Sequence[SetSource]) -> list[str]:
    """A set that extends another may have its name. Then their files tell them apart."""
    files = [it.name if isinstance(it, TileSet) else str(it) for it in sources]
    for names in ([known_name(it.name) for it in sets], [Path(it).name for it in files], files):
        if names[0] != names[1]:
            return names
    return [f"{it.name} ({number})" for number, it in enumerate(sets, 1)]
