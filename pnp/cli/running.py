"""How the command line follows a job: warnings, progress, Ctrl-C, and the answer."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pnp.api.caller import Caller
from pnp.base.errors import CancelledError
from pnp.base.wording import commands as msg
from pnp.cli.terminal import note, progress_bar, say_json, show, warn

if TYPE_CHECKING:
    from pnp.api.answers import Answer

INTERRUPTED = 130  # the exit status that shells expect after Ctrl-C
QUICK = Caller(warn)  # for a job that needs no progress bar, and that Ctrl-C may simply end


def patient(label: str) -> Caller:
    """Shows a bar while games are played. The first Ctrl-C asks them to stop; a second insists."""
    interrupts: list[int] = []
    bars: list[Callable[[int, int], None]] = []

    def interrupt(number: int, frame: object) -> None:
        if interrupts:
            raise KeyboardInterrupt
        interrupts.append(number)

    @contextmanager
    def playing() -> Iterator[None]:
        before = signal.signal(signal.SIGINT, interrupt)
        try:
            with progress_bar(label) as bar:
                bars.append(bar)
                yield
        finally:
            signal.signal(signal.SIGINT, before)

    return Caller(warn, lambda *games: bars[-1](*games), lambda: bool(interrupts), playing)


@contextmanager
def about_to_write(*paths: Path | None) -> Iterator[None]:
    """After Ctrl-C, names each of these that is still the old one, lest it pass for the result."""
    before = {path: _stamp(path) for path in paths if path}
    try:
        yield
    except (KeyboardInterrupt, CancelledError, typer.Exit) as stop:
        if getattr(stop, "exit_code", INTERRUPTED) == INTERRUPTED:
            for path, stamp in before.items():
                if stamp == _stamp(path):
                    note(msg.STILL_THE_OLD_ONE(file=path) if stamp else msg.NOT_WRITTEN(file=path))
        raise


def _stamp(path: Path) -> list[tuple[int, int]]:
    """Changes when the file, or one in the folder, is replaced. Empty if there is none."""
    try:
        files = [it.stat() for it in (path, *sorted(path.glob("[!.]*"))) if it.is_file()]
    except (OSError, ValueError):
        return []
    return [(it.st_ino, it.st_mtime_ns) for it in files]


def tell(answer: "Answer", as_json: bool, html: Path | None = None) -> None:
    if as_json:
        say_json(answer.json)
    else:
        show(answer.document)
    if html:
        note(msg.WROTE(file=html))
    if answer.interrupted:
        raise typer.Exit(INTERRUPTED)
