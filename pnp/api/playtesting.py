"""The jobs that play one set many times."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from pnp.api.advising import advised
from pnp.api.answers import Answer, with_page
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.pictures import gallery_of
from pnp.api.record_files import holds_only_bot_games
from pnp.api.threads import running
from pnp.base.files import writing
from pnp.playtest import simulation, verdict
from pnp.playtest.arithmetic import player_counts
from pnp.playtest.samples import records_of
from pnp.report.simulation import simulation_document, simulation_json
from pnp.report.verdict import verdict_document, verdict_json


def validate(
    source: SetSource, games: Games, caller: Caller, thorough: bool, records: Path | None = None
) -> Answer:
    loaded = open_set(source, caller, records)
    tile_set = loaded.tile_set
    counts = player_counts(tile_set, games.players)
    with running(games.jobs, caller) as runner:
        number = games.number or None
        found = verdict.validate(tile_set, runner, number, counts, games.seed, thorough)
        evidence = records_of(runner, found.evidence()) if records else []
        found = replace(advised(found, loaded, runner), interrupted=runner.stopped())
    if records and not found.interrupted:
        with _recording(records, caller) as keep:
            keep("".join(evidence))
    brief = verdict_document(found, brief=True)
    return Answer(verdict_document(found), verdict_json(found), found.interrupted, brief)


def simulate(
    source: SetSource,
    games: Games,
    caller: Caller,
    bots: Sequence[str],
    records: Path | None = None,
    html: Path | None = None,
) -> Answer:
    loaded = open_set(source, caller, records, html)
    tile_set = loaded.tile_set
    gallery = gallery_of(tile_set) if html else None
    with (
        _recording(records, caller) if records else nullcontext() as keep,
        running(games.jobs, caller) as runner,
    ):
        found = simulation.simulate(
            tile_set, runner, games.number, games.players, bots, games.seed, keep
        )
        judged = advised(found.verdict, loaded, runner, found.bots)
        found = replace(found, verdict=judged, interrupted=runner.stopped())
    brief = simulation_document(found, brief=True)
    answer = Answer(simulation_document(found), simulation_json(found), found.interrupted, brief)
    return with_page(answer, html, "simulate", caller, gallery)


@contextmanager
def _recording(path: Path, caller: Caller) -> Iterator[Callable[[str], object]]:
    """Gives a function that adds lines to a new file of records."""
    with writing(path) as writer, writer.open(path, holds_only_bot_games) as stream:
        yield lambda lines: stream.write(lines.encode())
    caller.warn(writer.notes)
