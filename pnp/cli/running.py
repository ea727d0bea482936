"""What the commands that play many games have in common: progress, Ctrl-C and output files."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pnp.base.files import HTML_COMMENT, write_sealed
from pnp.cli.terminal import note, progress_bar, say_json, show, warn

if TYPE_CHECKING:
    from pnp.playtest.runner import Runner
    from pnp.report.document import Document

INTERRUPTED = 130  # the exit status that shells expect after Ctrl-C


@contextmanager
def running(label: str, jobs: int | None) -> Iterator["Runner"]:
    """A runner with a progress bar. The first Ctrl-C asks it to stop; a second insists."""
    from pnp.playtest.runner import Runner, all_cores

    interrupts: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        if interrupts:
            raise KeyboardInterrupt
        interrupts.append(number)

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        with (
            progress_bar(label) as progress,
            Runner(jobs or all_cores(), progress, lambda: bool(interrupts)) as runner,
        ):
            yield runner
    finally:
        signal.signal(signal.SIGINT, before)


def report(
    command: str,
    document: "Document",
    as_json: object | None,
    html: Path | None = None,
    stopped: bool = False,
) -> None:
    if html:
        from pnp.report.html import document_html

        warn(write_sealed(html, document_html(document), command, HTML_COMMENT))
    if as_json is None:
        show(document)
    else:
        say_json(as_json)
    if html:
        note(f"Wrote {html}")
    if stopped:
        raise typer.Exit(INTERRUPTED)
