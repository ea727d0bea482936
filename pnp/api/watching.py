"""Notices when a file of a set is saved."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pnp.config import files_of, with_print_options
from pnp.model import PrintOptions

_PAUSE = 0.2  # seconds. Polling also works on network drives, and with any editor's way of saving.

Stamps = dict[Path, tuple[int, int, int] | None]


def saves(source: str, flags: Mapping[str, str]) -> Iterator[None]:
    """Yields at once, and then after each save. `flags` are print options, which may name files."""
    with_print_options(PrintOptions(), flags)  # no save can mend a wrong flag
    named = [Path(flags[key]) for key in ("theme", "language", "font") if flags.get(key)]
    while True:
        # Taken before the build, so that a save during it is not missed.
        seen = stamps_of([*files_of(source), *named])
        yield
        _wait_for_change(seen)


def _wait_for_change(seen: Stamps) -> None:
    """Returns once the files have changed and then held still, since a save can take a moment."""
    changed = False
    while True:
        time.sleep(_PAUSE)
        now = stamps_of(seen)
        if changed and now == seen:
            return
        changed, seen = changed or now != seen, now


def stamps_of(files: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
