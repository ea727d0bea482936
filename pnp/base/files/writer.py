"""Puts files in their places, all of them or none, and loses nothing that was there."""

import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pnp.base.errors import Problem, problem_of
from pnp.base.files.checks import cannot_write, check_writable, is_stream
from pnp.base.files.lock import hold_lock, quietly
from pnp.base.files.signals import signals_held
from pnp.base.messages import Wording, msg

_LEFT_IN_PLACE = msg(
    "is no longer part of the kit, but has been changed or protected, so it stays",
    "Delete it if you do not need it.",
)
_KEPT_AS_BACKUP = Wording(
    "was in the way and may hold your own work, so it is kept as {name}",
    "To go on with that file, give it a name of your own. Otherwise delete it.",
)

# Whether a file that is in the way may go: pnp wrote it for this purpose, and it is unchanged.
IsOurs = Callable[[Path], bool]

_LONGEST_NAME = 200  # bytes: disks allow 255, and a draft's name is longer than its file's


def _never(file: Path) -> bool:
    return False


@dataclass
class _Change:
    path: Path
    is_ours: IsOurs
    draft: Path | None  # None to remove the file
    old: Path | None = None  # where the file that was there can be had back from


class Writer:
    """Gathers drafts. `writing` gives one, and puts them in place."""

    def __init__(self) -> None:
        self.notes: list[Problem] = []  # of the user's files that were in the way
        self.backups: list[Path] = []  # where those are kept
        self._changes: list[_Change] = []
        self._clean_up = ExitStack()  # of drafts, copies, the lock and new folders

    def write(self, path: Path, content: bytes, is_ours: IsOurs = _never) -> None:
        with _blamed_on(path):
            if is_stream(path):
                with path.open("ab") as stream:
                    stream.write(content)
            else:
                self._draft(path, is_ours).write_bytes(content)

    @contextmanager
    def open(self, path: Path, is_ours: IsOurs) -> Iterator[BinaryIO]:
        """For content that is too long to hold in memory."""
        with _blamed_on(path):
            file = path if is_stream(path) else self._draft(path, is_ours)
            with file.open("ab") as stream:
                yield stream

    def remove(self, path: Path, is_ours: IsOurs) -> None:
        """Takes away what an earlier run wrote, unless it has been changed."""
        self._changes.append(_Change(path, is_ours, None))

    def _make_folder(self, folder: Path) -> None:
        for new in reversed([it for it in (folder, *folder.parents) if not it.exists()]):
            self._clean_up.callback(quietly, new.rmdir)  # only after a failure is one empty
        folder.mkdir(parents=True, exist_ok=True)

    def _draft(self, path: Path, is_ours: IsOurs) -> Path:
        check_writable(path)
        # A link to our own file is followed. One to any other file is itself what is in the way.
        if path.is_symlink() and (not path.exists() or _is_replaceable(path, is_ours)):
            path = Path(os.path.realpath(path))
        self._make_folder(path.parent)
        draft = self._spare(path, "new")
        self._spare(path, "old")  # clears what a killed run left, even if no copy is made now
        self._changes.append(_Change(path, is_ours, draft))
        return draft

    def _spare(self, path: Path, use: str) -> Path:
        spare = _beside(path, use)
        self._clean_up.callback(quietly, spare.unlink)
        spare.unlink(missing_ok=True)  # of a run that was killed
        return spare

    def _commit(self) -> None:
        started = []
        try:
            for change in self._changes:
                with _blamed_on(change.path):
                    if not self._make_way(change):
                        continue
                    started.append(change)
                    if change.draft:
                        change.draft.replace(change.path)
                    else:
                        change.path.unlink()
        except BaseException:
            for change in reversed(started):
                self._undo(change)
            raise
        for change in started:
            if not change.draft:
                with suppress(OSError):
                    _beside(change.path, "old").unlink()
                    change.path.parent.rmdir()  # only goes if it is empty

    def _make_way(self, change: _Change) -> bool:
        """Saves what is at the change's path. False if there is nothing more to do."""
        path, draft = change.path, change.draft
        if not os.path.lexists(path):
            return draft is not None
        if is_protected(path):
            if draft and _is_same(path, draft):
                return False
        elif _is_replaceable(path, change.is_ours, draft):
            copy = self._spare(path, "old")
            if change is not self._changes[-1]:  # after the last, nothing can fail
                shutil.copy2(path, copy)
            change.old = copy
            return True
        if not draft:
            self.notes.append(problem_of(_LEFT_IN_PLACE, path))
            return False
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        change.old = path.rename(next(name for name in names if not os.path.lexists(name)))
        self.backups.append(change.old)
        self.notes.append(problem_of(_KEPT_AS_BACKUP(name=change.old.name), path))
        return True

    def _undo(self, change: _Change) -> None:
        with suppress(OSError):  # the file that is locked, and so is unchanged
            if change.old:
                change.old.replace(change.path)
            else:
                change.path.unlink(missing_ok=True)


@contextmanager
def writing(main_file: Path) -> Iterator[Writer]:
    """What the block writes takes effect when it ends well. Runs with one `main_file` queue."""
    check_writable(main_file)
    writer = Writer()
    try:
        with _blamed_on(main_file):
            if not is_stream(main_file):
                writer._make_folder(main_file.parent)
                hold_lock(_beside(main_file, "lock"), writer._clean_up)
        yield writer
        with signals_held():
            writer._commit()
            writer._clean_up.close()
    finally:
        with signals_held():
            writer._clean_up.close()


def write_file(path: Path, content: bytes, is_ours: IsOurs = _never) -> list[Problem]:
    """Gives a note if a file of the user's was in the way."""
    with writing(path) as writer:
        writer.write(path, content, is_ours)
    return writer.notes


def digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def draft_of(path: Path) -> Path:
    """Where a run that was killed has left what it meant to put at `path`."""
    return _beside(path, "new")


def _beside(path: Path, use: str) -> Path:
    name = os.fsencode(path.name)
    short = path.name if len(name) <= _LONGEST_NAME else hashlib.sha256(name).hexdigest()
    return path.with_name(f".{short}.pnp-{use}")


def _is_replaceable(path: Path, is_ours: IsOurs, draft: Path | None = None) -> bool:
    """Nothing is lost with an empty file, or with one that is written again as it was."""
    try:
        if not path.is_file():
            return False
        return not path.stat().st_size or is_ours(path) or bool(draft and _is_same(path, draft))
    except OSError:
        return False


def _is_same(path: Path, draft: Path) -> bool:
    try:
        return draft.stat().st_size == path.stat().st_size and digest(draft) == digest(path)
    except OSError:
        return False


def is_protected(path: Path) -> bool:
    """Whoever made it read-only means to keep it."""
    return path.is_file() and not path.stat().st_mode & stat.S_IWUSR


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from error
