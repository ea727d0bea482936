"""The command line: the only part of the package that prints or exits."""

import atexit
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.base.errors import CancelledError, PnpError, UnplayableError
from pnp.base.files.checks import cannot_write
from pnp.base.files.signals import TERMINATING
from pnp.base.wording import commands as msg
from pnp.cli.streams import guarded_streams
from pnp.cli.terminal import show_problems

_KILLED = 128  # plus the signal's number, as shells report it
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # A command makes many objects and few cycles. Looking for them took a fifth of a build.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        from pnp.cli.app import app
    except KeyboardInterrupt:  # from here on, typer does the same
        sys.exit(_KILLED + signal.SIGINT)

    with guarded_streams() as failures, _exit_when_terminated():
        try:
            try:
                app(prog_name="pnp")
            finally:
                sys.stdout.flush()
                if failures:
                    raise cannot_write(msg.STANDARD_OUTPUT(), failures[0])
        except CancelledError:
            sys.exit(_KILLED + signal.SIGINT)
        except PnpError as error:
            show_problems(error.problems)
            sys.exit(1 if isinstance(error, UnplayableError) else 2)


@contextmanager
def _exit_when_terminated() -> Iterator[None]:
    """An exit unwinds the stack, and so removes drafts, where the signal itself would not."""
    heeded = [number for number in TERMINATING if signal.getsignal(number) == signal.SIG_DFL]
    for number in heeded:
        signal.signal(number, lambda number, frame: sys.exit(_KILLED + number))
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
