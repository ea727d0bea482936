"""A set that is open in the studio, with all that follows its changes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pnp.api import arguments
from pnp.api.caller import Caller
from pnp.api.editing import results
from pnp.api.editing.background import Task
from pnp.api.editing.changes import NO_LONGER_OFFERED, edit_for, edit_to
from pnp.api.editing.set_file import SetFile
from pnp.api.editing.writing import add_picture, keep_version
from pnp.api.reviewing import report_on
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import msg
from pnp.design.candidates import PARTS
from pnp.design.editing import is_same_game
from pnp.design.tuned import Tuning
from pnp.kit.art.look import Look
from pnp.kit.components import ADDED_KINDS
from pnp.kit.preview import Preview, look_for_preview
from pnp.model import Edition, PrintOptions, TileSet
from pnp.report.document import Document

_LONGEST_GAME = 10_000  # minutes


class OpenSet:
    def __init__(self, path: Path) -> None:
        self.file = SetFile(path)
        self.opened: TileSet | None = None  # as it was first read
        self.printed_for: int | None = None  # one player count, or else all
        self.added: tuple[str, ...] = ()  # kinds, as for --add
        self.review: tuple[int, Document | None, Sequence[Problem]] = 0, None, ()
        self.kept_version: Path | None = None
        self.verdict, self.sheets = Task[results.Judged](), Task[results.Sheets]()
        self.tuning, self.comparison = Task[Tuning](), Task[Document]()
        self._look: tuple[object, Look, tuple[Problem, ...]] | None = None
        self._preview: tuple[object, Preview] | None = None
        self._tuned_from: TileSet | None = None
        self.wishes: tuple[int | None, Sequence[str]] = None, ()  # the minutes, and what to keep

    def refresh(self) -> None:
        """Notices other programs' saves, and sets the work going that a change calls for."""
        self.file.refresh()
        if not (loaded := self.file.state.loaded):
            return
        tile_set = loaded.tile_set
        self.opened = self.opened or tile_set
        if self.printed_for not in tile_set.players:
            self.printed_for = None
        judged = replace(tile_set, print=PrintOptions(), pictures=(), edition=Edition())
        self.verdict.follow(judged, partial(results.verdicts, loaded))
        players = [self.printed_for] if self.printed_for else None
        subject = tile_set, players, self.added, self.file.stamps
        self.sheets.follow(subject, partial(results.sheets, loaded, players, self.added))
        if not self.tuning_fits:
            self.tuning.stop()
        if self.comparison.subject not in (None, tile_set):
            self.comparison.clear()

    @property
    def tuning_fits(self) -> bool:
        """Whether the game is still the one that was tuned. Its looks may have changed."""
        loaded, tuned = self.file.state.loaded, self._tuned_from
        return bool(loaded and tuned and is_same_game(tuned, loaded.tile_set))

    def preview(self, tile_set: TileSet, part: str) -> tuple[Preview, tuple[Problem, ...]]:
        """If a theme, a font or a picture cannot be read, the plain look stands in."""
        extras = [(it.picture, it.size) for it in tile_set.extras]
        subject = tile_set.print, tile_set.pictures, tile_set.words, extras, self.file.stamps
        if not (known := self._look) or known[0] != subject:
            try:
                known = subject, look_for_preview(tile_set), ()
            except PnpError as error:
                known = subject, look_for_preview(_plain(tile_set)), error.problems
            self._look = known
        # The number of a tile's copies changes no drawing.
        once = replace(tile_set, large_tiles=tile_set.tiles, small_tiles=())
        if not (drawn := self._preview) or drawn[0] != (subject, once, part):
            art = Preview(known[1], _plain(tile_set) if known[2] else tile_set)
            drawn = self._preview = (subject, once, part), art
        return drawn[1], known[2]

    def do(self, base: str, change: Sequence[Any], copy_tables: bool = False) -> str | None:
        """Gives the version that holds a new text.

        Raises LookupError, TypeError or ValueError if no page could have asked for the change.
        """
        match change:
            case ["undo" | "redo" as step]:
                self.file.step(base, back=step == "undo")
            case ["text", str(text)]:
                return self.file.write(base, text)
            case ["forget-copy"]:
                self.file.forget_the_copy()
            case ["print-for", int() | None as players]:
                self.printed_for = players
            case ["print-also", str(kind), bool(is_on)] if kind in ADDED_KINDS:
                self.added = tuple(
                    it for it in ADDED_KINDS if (is_on if it == kind else it in self.added)
                )
            case ["keep-version"] if loaded := self.file.state.loaded:
                self.kept_version = keep_version(self.file.path, loaded.tile_set)
            case ["fix" | "accept", *_]:
                self.file.edit(base, edit_to(*self._offered(change), copy_tables))
                if change[0] == "accept":
                    self.tuning.clear()
            case ["tune" | "compare" | "stop" | "discard", *_]:
                self._control(change)
            case _:
                self.file.edit(base, edit_for(change, copy_tables))
        return None

    def add_picture(self, base: str, keys: Sequence[Any], name: str, content: bytes) -> None:
        match keys:
            case ["pictures", str()] | ["extras", int(), "picture"]:
                if errors := self.file.state.errors:
                    raise PnpError(*errors)
                self.do(base, ["set", keys, add_picture(self.file.path.parent, name, content)])
            case _:
                raise ValueError(keys)

    def read_games(self, files: Iterable[tuple[str, bytes]]) -> None:
        problems: list[Problem] = []
        document = report_on(files, Caller(problems.extend)).document
        self.review = self.review[0] + 1, document, problems

    def close(self) -> None:
        tasks = self.verdict, self.sheets, self.tuning, self.comparison
        for task in tasks:
            task.clear()
        for task in tasks:
            task.close()

    def _offered(self, change: Sequence[Any]) -> tuple[TileSet, TileSet]:
        """An offer is named by the number of the result that made it."""
        verdict, tuning = self.verdict.progress, self.tuning.progress
        match change:
            case ["fix", verdict.made, int(place)] if verdict.result:
                if fix := verdict.result.verdict.findings[place].tried_fix:
                    return fix
            case ["accept", tuning.made] if tuning.result:
                return tuning.result.before, tuning.result.after
        raise refusal(NO_LONGER_OFFERED)

    def _control(self, change: Sequence[Any]) -> None:
        loaded = self.file.state.loaded
        match change:
            case ["tune", minutes, list(keep)] if loaded and set(keep) <= set(PARTS):
                length = arguments.optional(msg("the number of minutes"), minutes, 1)
                length = length and min(length, _LONGEST_GAME)
                self.tuning.clear()
                self._tuned_from, self.wishes = loaded.tile_set, (length, keep)
                self.tuning.follow(change, partial(results.tuned, loaded.tile_set, length, keep))
            case ["compare"] if loaded and self.opened:
                now = loaded.tile_set
                self.comparison.follow(now, partial(results.compared, self.opened, now))
            case ["stop"]:
                self.tuning.stop()
            case ["discard", "tuning" | "comparison" as task]:
                getattr(self, task).clear()
            case _:
                raise ValueError(change)


def _plain(tile_set: TileSet) -> TileSet:
    extras = tuple(replace(it, picture=None) for it in tile_set.extras)
    return replace(tile_set, print=PrintOptions(), pictures=(), extras=extras)
