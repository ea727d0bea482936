"""`pnp tune`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.api import arguments
from pnp.base import runs
from pnp.base.messages import msg
from pnp.cli.options import (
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


def tune(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The set file to write.")],
    source: SetArgument = "classic",
    players: PlayersOption = None,
    games: Annotated[
        int,
        typer.Option(min=1, max=10**9, metavar="N", help="The most games to spend on the balance."),
    ] = runs.TUNE_GAMES,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PARTS",
            help="Leave alone: tiles, pairs, symbols, rows, remove, field, head_start, target, "
            "livestock, goals.",
        ),
    ] = None,
    weights: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="How much each of seats, crops, length, farms and stalls matters, "
            "such as seats=2,length=0.  [default: 1 each]",
        ),
    ] = None,
    turns: Annotated[
        int | None,
        typer.Option(min=1, max=10**4, metavar="N", help="Turns in a game.  [default: as it is]"),
    ] = None,
    minutes: Annotated[
        int | None,
        typer.Option(min=1, max=10**4, metavar="N", help="Minutes for a game, instead of --turns."),
    ] = None,
    farm_share: Annotated[
        str, typer.Option(metavar="SHARE", help="The least share of players who build a farm.")
    ] = f"{runs.FARM_SHARE:.0%}",
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="The bots that must confirm each change.")
    ] = ",".join(runs.TUNE_BOTS),
    seed: SeedOption = runs.SEED,
    jobs: JobsOption = None,
    verbose: VerboseOption = False,
    as_json: JsonOption = False,
) -> None:
    """Make a set playable, then fair.

    FILE extends the set and holds only the changes. Ctrl-C keeps the best so far.

    Example: pnp tune my-set.yaml --players 4 --keep tiles --out tuned.yaml
    """
    from pnp.api import tuning

    will_write(out)
    answer = tuning.tune(
        source,
        out,
        arguments.games(games, players, seed, jobs),
        patient(msg("Tuning")),
        keep=arguments.names(keep),
        weights=arguments.weights(weights),
        turns=turns,
        minutes=minutes,
        farm_share=arguments.share(farm_share, "--farm-share"),
        bots=arguments.names(bots),
    )
    note(msg("Wrote {file}", file=out))
    tell(answer, as_json, verbose=verbose)
    if answer.json["verdict"] == "unplayable":
        raise typer.Exit(1)
