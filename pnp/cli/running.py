"""How the command line follows a job: warnings, progress, Ctrl-C, and the answer."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pnp.api.caller import Caller
from pnp.base.messages import msg
from pnp.cli.terminal import note, progress_bar, say_json, warn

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


def tell(answer: "Answer", as_json: bool, html: Path | None = None, verbose: bool = False) -> None:
    if as_json:
        say_json(answer.json)
    else:
        from pnp.cli.documents import print_document

        print_document(answer.document if verbose else answer.brief or answer.document)
    if html:
        note(msg("Wrote {file}", file=html))
    if answer.interrupted:
        raise typer.Exit(INTERRUPTED)
