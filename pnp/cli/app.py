"""The list of commands. Each imports its heavy modules only when it runs."""

from typing import Annotated

import typer

from pnp.cli import creating, designing, playing, printing, replaying, sets, tabletop
from pnp.cli.terminal import say

app = typer.Typer(
    name="pnp",
    help="Print, check and design sets for the tile-stacking game Heartland.",
    epilog="Example: pnp build",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    printing.build,
    tabletop.play,
    playing.validate,
    playing.simulate,
    sets.tiles,
    replaying.replay,
    creating.new,
    designing.compare,
    designing.tune,
    sets.sets,
    sets.schema,
    printing.calibrate,
):
    app.command()(command)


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
) -> None:
    pass
