"""`pnp replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.api.caller import Caller
from pnp.base.errors import refusal
from pnp.base.messages import Wording, calling_things, msg, translated
from pnp.cli.options import HtmlOption, JsonOption
from pnp.cli.outputs import will_write
from pnp.cli.running import QUICK, tell
from pnp.cli.terminal import note, progress_bar, say, say_json, warn

if TYPE_CHECKING:
    from pnp.api.replaying import RefereedGame

_WROTE_FIRST_GAMES = Wording("Wrote {file}, with the first {games} games; --game N shows another")
_NOT_WITH_REPORT = Wording(
    "{flag} is for watching games, not for --report", "Leave one of them out."
)


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Files of game records, or folders.")
    ],
    report: Annotated[
        bool, typer.Option("--report", help="Give the figures of people's games, beside a bot's.")
    ] = False,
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
    """Referee recorded games, watch them, or learn from people's games.

    Example: pnp replay evidence.jsonl --html games.html
    """
    from pnp.api import replaying

    will_write(html)
    if report:
        if game or source:
            raise refusal(_NOT_WITH_REPORT(flag="--game" if game else "--set"))
        _report(files, html, as_json)
        return
    totals = replaying.replay(files, QUICK, _tell_json if as_json else _tell, game, html, source)
    if not as_json:
        say(totals.summary())
    if html and totals.refereed > totals.on_page:
        note(_WROTE_FIRST_GAMES(file=html, games=totals.on_page))
    elif html:
        note(msg("Wrote {file}", file=html))
    if totals.failed:
        raise typer.Exit(1)


def _report(files: list[Path], html: Path | None, as_json: bool) -> None:
    from pnp.api import reviewing

    with progress_bar(msg("Replaying")) as bar:
        answer = reviewing.report(files, Caller(warn, bar), html)
    tell(answer, as_json, html)
    left_out = answer.json["left_out"]
    if left_out["unreadable"] or left_out["illegal"]:
        raise typer.Exit(2 if left_out["unreadable"] else 1)


def _tell(game: "RefereedGame") -> None:
    say(f"{game.file}:{game.line}: {translated(game.summary())}")
    with calling_things(game.words):
        for line in game.details():
            say(f"  {translated(line)}".rstrip())


def _tell_json(game: "RefereedGame") -> None:
    say_json(game.result, indent=None)
    if game.misstated:
        note(msg("{file}:{line}: the record states another result", file=game.file, line=game.line))
