"""The jobs that play one set many times."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from pnp.api.answers import Answer, with_page
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.record_files import holds_only_bot_games
from pnp.base.files import writing
from pnp.playtest import simulation, verdict
from pnp.playtest.runner import Runner, all_cores
from pnp.report.simulation import simulation_document, simulation_json
from pnp.report.verdict import verdict_document, verdict_json


@contextmanager
def running(jobs: int | None, caller: Caller) -> Iterator[Runner]:
    with caller.playing(), Runner(jobs or all_cores(), caller.progress, caller.cancelled) as runner:
        yield runner


def validate(
    source: SetSource, games: Games, caller: Caller, thorough: bool, records: Path | None = None
) -> Answer:
    tile_set = open_set(source, caller, records).tile_set
    with running(games.jobs, caller) as runner:
        found = verdict.validate(
            tile_set, runner, games.number, games.players, games.seed, thorough
        )
    caller.stop_if_cancelled()
    if records:
        with _recording(records, caller) as keep:
            keep("".join(found.evidence()))
    return Answer(verdict_document(found), verdict_json(found))


def simulate(
    source: SetSource,
    games: Games,
    caller: Caller,
    bots: Sequence[str],
    records: Path | None = None,
    html: Path | None = None,
) -> Answer:
    tile_set = open_set(source, caller, records, html).tile_set
    with (
        _recording(records, caller) if records else nullcontext() as keep,
        running(games.jobs, caller) as runner,
    ):
        found = simulation.simulate(
            tile_set, runner, games.number, games.players, bots, games.seed, keep
        )
    answer = Answer(simulation_document(found), simulation_json(found), found.interrupted)
    return with_page(answer, html, "simulate", caller)


@contextmanager
def _recording(path: Path, caller: Caller) -> Iterator[Callable[[str], object]]:
    """Gives a function that adds lines to a new file of records."""
    with writing(path) as writer, writer.open(path, holds_only_bot_games) as stream:
        yield lambda lines: stream.write(lines.encode())
    caller.warn(writer.notes)
