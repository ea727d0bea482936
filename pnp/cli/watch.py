"""`pnp build --watch`: builds again whenever a file of the set is saved."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pnp.base.errors import PnpError
from pnp.cli.terminal import note, show_problems
from pnp.config import files_of

_PAUSE = 0.2  # seconds. Polling also works on network drives, and with any editor's way of saving.

_Stamps = dict[Path, tuple[int, int, int] | None]


def keep_building(source: str, other_files: Sequence[Path], build: Callable[[], None]) -> None:
    """Runs until Ctrl-C."""
    try:
        while True:
            # Taken before the build, so that a save during it is not missed.
            seen = _stamps([*files_of(source), *other_files])
            try:
                build()
            except PnpError as error:
                show_problems(error.problems)
                note("Nothing was written: the last good kit stays.")
            note(f"Watching {source} for changes. Press Ctrl-C to stop.")
            _wait_for_change(seen)
    except KeyboardInterrupt:
        note("Stopped watching.")


def _wait_for_change(seen: _Stamps) -> None:
    """Returns once the files have changed and then held still, since a save can take a moment."""
    changed = False
    while True:
        time.sleep(_PAUSE)
        now = _stamps(seen)
        if changed and now == seen:
            return
        changed, seen = changed or now != seen, now


def _stamps(files: Iterable[Path]) -> _Stamps:
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> tuple[int, int, int] | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
