"""The list of commands. Each imports its heavy modules only when it runs."""

from typing import Annotated

import typer

from pnp.base.errors import PnpError
from pnp.cli import (
    comparing,
    creating,
    play_page,
    playtesting,
    printing,
    publishing,
    replaying,
    sets,
    studio,
    tuning,
)
from pnp.cli.help import Command, Group
from pnp.cli.language import FLAG, known_language, unknown_language
from pnp.cli.terminal import say

app = typer.Typer(
    name="pnp",
    cls=Group,
    help="Print, check and design sets for the tile-stacking game Heartland.\n\nExample: pnp build",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    printing.build,
    studio.studio,
    play_page.play,
    publishing.publish,
    playtesting.validate,
    playtesting.simulate,
    sets.tiles,
    replaying.replay,
    creating.new,
    comparing.compare,
    tuning.tune,
    sets.sets,
    sets.pictures,
    sets.schema,
    printing.calibrate,
):
    app.command(cls=Command)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"pnp {version('heartland-pnp')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
    language: Annotated[
        str | None,
        typer.Option(
            FLAG,
            metavar="CODE",
            help="The language of messages and reports: en or zh.  "
            "[default: PNP_LANGUAGE, or else the system's]",
        ),
    ] = None,
) -> None:
    if language is not None and not known_language(language):
        raise PnpError(unknown_language(FLAG, language))
