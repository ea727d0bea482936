"""`pnp replay`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.base.messages import Wording, calling_things, msg, translated
from pnp.cli.options import HtmlOption, JsonOption
from pnp.cli.outputs import will_write
from pnp.cli.running import QUICK
from pnp.cli.terminal import note, say, say_json

if TYPE_CHECKING:
    from pnp.api.replaying import RefereedGame

_WROTE_FIRST_GAMES = Wording("Wrote {file}, with the first {games} games; --game N shows another")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Game records, one on each line.")],
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this game, counting from 1.")
    ] = None,
    html: HtmlOption = None,
    source: Annotated[
        str | None,
        typer.Option("--set", metavar="SET", help="Show the games in this set's art and words."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Referee recorded games, or watch them move by move.

    Example: pnp replay evidence.jsonl --html games.html
    """
    from pnp.api import replaying

    will_write(html)
    tell = partial(_tell_json if as_json else _tell, file)
    totals = replaying.replay(file, QUICK, tell, game, html, source)
    if not as_json:
        say(totals.summary())
    if html and totals.refereed > totals.on_page:
        note(_WROTE_FIRST_GAMES(file=html, games=totals.on_page))
    elif html:
        note(msg("Wrote {file}", file=html))
    if totals.failed:
        raise typer.Exit(1)


def _tell(file: Path, game: "RefereedGame") -> None:
    say(f"{file}:{game.line}: {translated(game.summary())}")
    with calling_things(game.words):
        for line in game.details():
            say(f"  {translated(line)}".rstrip())


def _tell_json(file: Path, game: "RefereedGame") -> None:
    say_json(game.result, indent=None)
    if game.misstated:
        note(msg("{file}:{line}: the record states another result", file=file, line=game.line))
