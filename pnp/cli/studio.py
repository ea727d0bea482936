"""`pnp studio`."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from pnp.base.messages import msg
from pnp.cli.browser import open_in_browser
from pnp.cli.terminal import note, say

_RUNNING = msg("The studio is at that address. Keep this window open; Ctrl-C stops it.")


def studio(
    source: Annotated[
        str | None,
        typer.Argument(metavar="SET", help="A set file to open, or a bundled set to copy."),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes a free one.")
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Design, check and print a set in your browser.

    Each change is saved to the set file, and the verdict and the sheets follow it.

    Example: pnp studio my-set.yaml
    """
    from pnp.studio.server import serving

    with suppress(KeyboardInterrupt), serving(Path(), source, port) as server:
        say(server.address)
        note(_RUNNING)
        if not no_open:  # some browsers return only when they are closed
            Thread(target=open_in_browser, args=[server.address], daemon=True).start()
        server.wait()
    note(msg("The studio has stopped."))
