"""After Ctrl-C, names each file that is still the old one, lest it pass for the result."""

from pathlib import Path

from pnp.base.messages import msg
from pnp.cli.terminal import note

Stamp = list[tuple[int, int]]

_planned: dict[Path | None, Stamp] = {}  # empty until a command has begun


def will_write(*paths: Path | None) -> None:
    _planned.update({path: _stamp(path) if path else [] for path in paths})


def forget_outputs() -> None:
    _planned.clear()


def tell_of_the_stop() -> None:
    if not _planned:
        note(msg("Stopped. Nothing was written, so any file is the old one."))
    for path, stamp in _planned.items():
        if path and stamp == _stamp(path):
            note(
                msg("Stopped. {file} is the old one, unchanged.", file=path)
                if stamp
                else msg("Stopped. {file} was not written.", file=path)
            )


def _stamp(path: Path) -> Stamp:
    """Changes when the file, or one in the folder, is replaced. Empty if there is none."""
    try:
        files = [it.stat() for it in (path, *sorted(path.glob("[!.]*"))) if it.is_file()]
    except (OSError, ValueError):
        return []
    return [(it.st_ino, it.st_mtime_ns) for it in files]
