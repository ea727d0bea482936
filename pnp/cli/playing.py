"""`pnp validate` and `pnp simulate`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from pnp.base import runs
from pnp.base.files import writing
from pnp.cli.options import (
    BotsOption,
    GamesOption,
    HtmlOption,
    JobsOption,
    JsonOption,
    PlayersOption,
    SeedOption,
    SetArgument,
    load,
    player_counts,
    split,
)
from pnp.cli.running import INTERRUPTED, report, running
from pnp.cli.terminal import note, warn


def validate(
    source: SetArgument = "classic",
    games: GamesOption = runs.VALIDATE_GAMES,
    players: PlayersOption = None,
    seed: SeedOption = runs.SEED,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    thorough: Annotated[
        bool, typer.Option("--thorough", help="Also let all players try to stall the game.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the evidence, for 'pnp replay'.")
    ] = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that a set can complete legal games.

    Example: pnp validate my-set.yaml --records evidence.jsonl
    """
    from pnp.playtest import verdict as judging
    from pnp.report.verdict import verdict_document, verdict_json

    tile_set, counts = load(source, records).tile_set, player_counts(players)
    with running("Playing", jobs) as runner:
        verdict = judging.validate(tile_set, runner, games, counts, seed, thorough)
    if runner.stopped():
        note("Stopped before there was a verdict.")
        raise typer.Exit(INTERRUPTED)
    if records:
        with _recording(records) as keep:
            keep("".join(verdict.evidence()))
    report("validate", verdict_document(verdict), verdict_json(verdict) if as_json else None)
    if records:
        note(f"Wrote {records}. 'pnp replay' referees it, and with --html shows each move.")
    elif any(finding.code in ("stalls", "can-be-jammed") for finding in verdict.findings):
        note("To see a stalled game, add --records FILE, then run 'pnp replay FILE'.")
    if not verdict.playable or (strict and verdict.findings):
        raise typer.Exit(1)


def simulate(
    source: SetArgument = "classic",
    players: PlayersOption = None,
    games: GamesOption = runs.SIMULATE_GAMES,
    bots: BotsOption = runs.BOT,
    seed: SeedOption = runs.SEED,
    jobs: JobsOption = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every game, for 'pnp replay'.")
    ] = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Playtest a set: is it fair, and is it a good game?

    Ctrl-C reports the games so far.

    Example: pnp simulate my-set.yaml --players 4 --html report.html
    """
    from pnp.playtest import simulation as playing
    from pnp.report.simulation import simulation_document, simulation_json

    tile_set, counts = load(source, records, html).tile_set, player_counts(players)
    with (
        _recording(records) if records else nullcontext() as keep,
        running("Playing", jobs) as runner,
    ):
        result = playing.simulate(tile_set, runner, games, counts, split(bots), seed, keep)
    as_value = simulation_json(result) if as_json else None
    report("simulate", simulation_document(result), as_value, html, result.interrupted)


@contextmanager
def _recording(path: Path) -> Iterator[Callable[[str], object]]:
    """Gives a function that adds lines to a new file of records."""
    from pnp.api.record_files import holds_only_bot_games

    with writing(path) as writer, writer.open(path, holds_only_bot_games) as stream:
        yield lambda lines: stream.write(lines.encode())
    warn(writer.notes)
