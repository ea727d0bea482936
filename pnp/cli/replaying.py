"""`pnp replay`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.base.strings import counted
from pnp.cli.options import HtmlOption, JsonOption
from pnp.cli.running import QUICK
from pnp.cli.terminal import note, say, say_json

if TYPE_CHECKING:
    from pnp.api.replaying import RefereedGame


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Game records, one on each line.")],
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this game, counting from 1.")
    ] = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Referee recorded games, or watch them move by move.

    Example: pnp replay evidence.jsonl --html games.html
    """
    from pnp.api import replaying

    tell = partial(_tell_json if as_json else _tell, file)
    totals = replaying.replay(file, QUICK, tell, game, html)
    if not as_json:
        verdict = f"{totals.failed:,} illegal or wrongly stated" if totals.failed else "all legal"
        say(f"{counted(totals.refereed, 'game')}, {verdict}. Seats and moves count from 0.")
    if html:
        rest = f", with the first {totals.on_page} games; --game N shows another"
        note(f"Wrote {html}{rest if totals.refereed > totals.on_page else ''}")
    if totals.failed:
        raise typer.Exit(1)


def _tell(file: Path, game: "RefereedGame") -> None:
    say(f"{file}:{game.line}: {game.summary()}")
    for line in game.details():
        say(f"  {line}".rstrip())


def _tell_json(file: Path, game: "RefereedGame") -> None:
    say_json(game.result, indent=None)
    if game.misstated:
        note(f"{file}:{game.line}: the record states another result")
