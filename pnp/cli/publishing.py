"""`pnp publish`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.api import arguments
from pnp.api.caller import Caller
from pnp.base.messages import Wording, msg
from pnp.cli.options import Language, PlayersOption, SetArgument, usual_folder
from pnp.cli.outputs import will_write
from pnp.cli.printing import Add, Stock, TileSize
from pnp.cli.terminal import progress_bar, say, warn

_WHAT_NEXT = Wording(
    "Open {page} to see it. Then zip the folder for a forum, or put it on any web space."
)


def publish(
    source: SetArgument = "classic",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The folder to write.  [default: output/<set>-published-<version>]"
        ),
    ] = None,
    players: PlayersOption = None,
    add: Add = None,
    tile_size: TileSize = None,
    stock: Stock = None,
    language: Language = None,
    force: Annotated[bool, typer.Option("--force", help="Print even an unplayable set.")] = False,
) -> None:
    """Write a folder to pass on: a web page, PDFs, the game and its source.

    Its readers need no Python.

    Example: pnp publish my-set.yaml --add box,aid,title
    """
    from pnp.api import publishing
    from pnp.api.printing import Wanted

    flags = arguments.print_flags(tile_size=tile_size, stock=stock, language=language)
    wanted = Wanted(flags, force, players=arguments.player_counts(players), add=add or ())
    will_write(out)
    named = out or usual_folder(source, "-published")
    with progress_bar(msg("Publishing"), in_a_log=True) as bar:
        folder, (files, warnings) = publishing.publish(
            source, named, wanted, Caller(warn, bar), not out
        )
    warn(warnings)
    say(msg("Wrote {files:# file|# files} to {folder}", files=len(files), folder=folder))
    say(_WHAT_NEXT(page=folder / "index.html"))
