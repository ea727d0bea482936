"""`pnp play`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.api import arguments
from pnp.base.messages import Wording
from pnp.cli.browser import open_in_browser
from pnp.cli.options import Font, Language, SetArgument, Theme, usual_folder
from pnp.cli.outputs import will_write
from pnp.cli.running import QUICK
from pnp.cli.terminal import note

_OPENED = Wording("Wrote {file}, and opened it. It is one file, so you can send it to a friend.")
_NOT_OPENED = Wording("Wrote {file}. Open it in a browser, or send it to a friend.")


def play(
    source: SetArgument = "classic",
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The page to write.  [default: output/<set>/play.html]"),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only write the page.")] = False,
    players: Annotated[
        str | None, typer.Option(metavar="N", help="How many play, bots included.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Your rivals: easy, medium, hard, expert, or any bot's name. "
            "Put person in the list to say where people sit.  [default: medium]",
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=10**15 - 1, metavar="N", help="The number of the deal."),
    ] = None,
    theme: Theme = None,
    language: Language = None,
    font: Font = None,
) -> None:
    """Play a set in your browser, against bots or friends.

    The page is one file that needs no network. --players, --bots and --seed fill in its first
    screen.

    Example: pnp play my-set.yaml --players 3 --bots easy,hard
    """
    from pnp.api import play_page

    page = out or usual_folder(source) / "play.html"
    will_write(page)
    flags = arguments.print_flags(theme=theme, language=language, font=font)
    counts = arguments.player_counts(players)
    play_page.play(source, page, flags, QUICK, counts, arguments.names(bots), seed)
    opened = not no_open and page.is_file() and open_in_browser(page.resolve().as_uri())
    note((_OPENED if opened else _NOT_OPENED)(file=page))
