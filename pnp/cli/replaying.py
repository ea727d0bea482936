"""`pnp replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.base.errors import PnpError, Problem
from pnp.base.files import HTML_COMMENT, check_outputs, write_sealed
from pnp.base.strings import counted
from pnp.cli.options import HtmlOption, JsonOption
from pnp.cli.terminal import note, say, say_json, warn

if TYPE_CHECKING:
    from pnp.engine.records.replay import Replay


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
    from pnp.api.record_files import replay_file
    from pnp.report.viewer import MOST_GAMES, viewer_html

    check_outputs([html], [file])
    shown: list[tuple[int, Replay]] = []
    number = refereed = failed = 0
    for number, (line, result) in enumerate(replay_file(file), 1):
        if game not in (None, number):
            continue
        refereed += 1
        failed += not result.passed
        if as_json:
            say_json(result.result, indent=None)
            if result.misstated:
                note(f"{file}:{line}: the record states another result")
        else:
            _tell(f"{file}:{line}", result)
        if html and len(shown) < MOST_GAMES:
            shown.append((number, result))
        if game:
            break
    if not refereed:
        raise PnpError(Problem(f"has no game {game}", f"Choose from 1 to {number}.", str(file)))
    if not as_json:
        verdict = f"{failed:,} illegal or wrongly stated" if failed else "all legal"
        say(f"{counted(refereed, 'game')}, {verdict}. Seats and moves count from 0.")
    if html:
        warn(write_sealed(html, viewer_html(file.name, shown), "replay", HTML_COMMENT))
        rest = f", with the first {MOST_GAMES} games; --game N shows another"
        note(f"Wrote {html}{rest if refereed > len(shown) else ''}")
    if failed:
        raise typer.Exit(1)


def _tell(place: str, result: "Replay") -> None:
    from pnp.report.referee import describe_result, draw_field, explain

    say(f"{place}: {describe_result(result)}")
    if why := explain(result):
        for line in (*why, "", *draw_field(result), ""):
            say(f"  {line}".rstrip())
