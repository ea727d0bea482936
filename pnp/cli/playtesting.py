"""`pnp validate` and `pnp simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.api import arguments
from pnp.base import runs
from pnp.base.messages import Wording, msg
from pnp.cli.options import (
    BotsOption,
    GamesOption,
    HtmlOption,
    JobsOption,
    JsonOption,
    PlayersOption,
    SeedOption,
    SetArgument,
    VerboseOption,
)
from pnp.cli.outputs import will_write
from pnp.cli.running import patient, tell
from pnp.cli.terminal import note

_WROTE_EVIDENCE = Wording(
    "Wrote {file}. 'pnp replay' referees it, and with --html shows each move."
)


def validate(
    source: SetArgument = "classic",
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=10**9,
            metavar="N",
            help="Games for each player count.  "
            f"[default: {runs.VALIDATE_GAMES}, and more where a stall leaves doubt]",
        ),
    ] = None,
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
    verbose: VerboseOption = False,
    as_json: JsonOption = False,
) -> None:
    """Check that a set can complete legal games, and try a fix for each fault.

    Example: pnp validate my-set.yaml --records evidence.jsonl
    """
    from pnp.api import playtesting

    will_write(records)
    plan = arguments.verdict_games(games, players, seed, jobs)
    answer = playtesting.validate(source, plan, patient(msg("Playing")), thorough, records)
    tell(answer, as_json, verbose=verbose)
    findings = answer.json["findings"]
    codes = {finding["code"] for finding in findings}
    if records:
        note(_WROTE_EVIDENCE(file=records))
    elif codes & {"stalls", "rare-stalls", "can-be-jammed"}:
        note(msg("To see a stalled game, add --records FILE, then run 'pnp replay FILE'."))
    elif "ends-early" in codes:
        note(msg("To see a blocked game, add --records FILE, then run 'pnp replay FILE'."))
    failing = ("error", "warning") if strict else ("error",)
    if any(finding["level"] in failing for finding in findings):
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
    verbose: VerboseOption = False,
    as_json: JsonOption = False,
) -> None:
    """Playtest a set: is it fair, and is it a good game?

    Ctrl-C reports the games so far.

    Example: pnp simulate my-set.yaml --players 4 --html report.html
    """
    from pnp.api import playtesting

    will_write(records, html)
    plan = arguments.games(games, players, seed, jobs)
    answer = playtesting.simulate(
        source, plan, patient(msg("Playing")), arguments.names(bots), records, html
    )
    tell(answer, as_json, html, verbose)
