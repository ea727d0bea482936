"""`pnp compare`."""

from typing import Annotated

import typer

from pnp.api import arguments
from pnp.base import runs
from pnp.base.messages import msg
from pnp.cli.options import (
    BotsOption,
    GamesOption,
    HtmlOption,
    JobsOption,
    JsonOption,
    PlayersOption,
    SeedOption,
    VerboseOption,
)
from pnp.cli.outputs import will_write
from pnp.cli.running import patient, tell


def compare(
    first: Annotated[str, typer.Argument(metavar="SET", help="A set file, or a bundled set.")],
    second: Annotated[str, typer.Argument(metavar="SET", help="The set to compare with it.")],
    players: PlayersOption = None,
    games: GamesOption = runs.SIMULATE_GAMES,
    bots: BotsOption = runs.BOT,
    seed: SeedOption = runs.SEED,
    jobs: JobsOption = None,
    html: HtmlOption = None,
    verbose: VerboseOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show how two sets differ, as written and in play.

    Example: pnp compare classic my-set.yaml --players 4
    """
    from pnp.api import comparing

    will_write(html)
    plan = arguments.games(games, players, seed, jobs)
    answer = comparing.compare(
        (first, second), plan, patient(msg("Playing")), arguments.names(bots), html
    )
    tell(answer, as_json, html, verbose)
