"""The job that referees files of game records."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.api.caller import Caller
from pnp.api.record_files import files_in, replay_file
from pnp.base.errors import refusal
from pnp.base.files import check_outputs
from pnp.base.messages import Wording, msg
from pnp.engine.records.replay import Replay
from pnp.report.referee import describe_result, describe_totals, draw_field, explain

_SOME_FAILED = Wording("{failed:,} illegal or wrongly stated")

MOST_GAMES = 100  # on a page


class RefereedGame:
    def __init__(self, file: Path, line: int, replay: Replay) -> None:
        self.file, self.line = file, line
        self.result: dict[str, Any] = replay.result
        self.misstated = replay.misstated
        self.words = replay.record.label.words if replay.record.label else ()
        self._replay = replay

    def summary(self) -> str:
        return describe_result(self._replay)

    def details(self) -> list[str]:
        """What went wrong, with a drawing of the field. Nothing, for a sound game."""
        why = explain(self._replay)
        return [*why, "", *draw_field(self._replay), ""] if why else []


class Totals(NamedTuple):
    refereed: int
    failed: int  # illegal or wrongly stated
    on_page: int

    def summary(self) -> str:
        verdict = _SOME_FAILED(failed=self.failed) if self.failed else msg("all legal")
        return describe_totals(self.refereed, verdict)


def replay(
    paths: Sequence[Path],
    caller: Caller,
    tell: Callable[[RefereedGame], object],
    game: int | None = None,
    html: Path | None = None,
    source: str | None = None,
) -> Totals:
    """Tells of each game as it is refereed, so that the files' size does not matter."""
    files = list(files_in(paths))
    file = paths[0]
    check_outputs([html], files)
    if source and not html:
        raise refusal(
            msg("--set only says how the page looks", "Add --html FILE, or leave it out.")
        )
    if html:
        from pnp.api import play_page

        tile_set = play_page.open_for_page(source, html, caller, {}) if source else None
    shown: list[tuple[int, Replay]] = []
    number = refereed = failed = 0
    found = ((each, it) for each in files for it in replay_file(each))
    for number, (each, (_, line, replayed, progress)) in enumerate(found, 1):
        if progress:
            caller.progress(*progress)
        caller.stop_if_cancelled()
        if game not in (None, number):
            continue
        refereed += 1
        failed += not replayed.passed
        tell(RefereedGame(each, line, replayed))
        if html and len(shown) < MOST_GAMES:
            shown.append((number, replayed))
        if game:
            break
    if not refereed:
        raise refusal(
            msg("has no game {game}", "Choose from 1 to {last}.", game=game, last=number), file
        )
    if html:
        play_page.write_games(html, file.name, shown, tile_set, caller)
    return Totals(refereed, failed, len(shown))
