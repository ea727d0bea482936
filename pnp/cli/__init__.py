"""The command line: the only part of the package that prints or exits."""

import atexit
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.base.catalogues import catalogue_of
from pnp.base.errors import LEVELS, CancelledError, PnpError, UnplayableError
from pnp.base.files.checks import cannot_write
from pnp.base.files.signals import TERMINATING
from pnp.base.messages import msg, speaking
from pnp.cli.language import chosen_language
from pnp.cli.outputs import forget_outputs, tell_of_the_stop
from pnp.cli.streams import guarded_streams
from pnp.cli.terminal import note, show_problems, warn

_KILLED = 128  # plus the signal's number, as shells report it
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # A command makes many objects and few cycles. Looking for them took a fifth of a build.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    language, warnings = chosen_language(sys.argv[1:])
    catalogue = catalogue_of(language)
    sample = LEVELS["error"].worded(catalogue)
    with speaking(catalogue), guarded_streams(sample) as failures, _exit_when_terminated():
        try:
            try:
                warn(warnings)
                sys.exit(_run_until_stopped())
            finally:
                sys.stdout.flush()
                if failures:
                    raise cannot_write(msg("standard output"), failures[0])
        except PnpError as error:
            show_problems(error.problems)
            sys.exit(1 if isinstance(error, UnplayableError) else 2)


def _run_until_stopped() -> int:
    forget_outputs()
    try:
        status = _run()
    except (CancelledError, KeyboardInterrupt):  # once it has started, typer gives this status
        status = _KILLED + signal.SIGINT
    if status == _KILLED + signal.SIGINT:
        tell_of_the_stop()
    return status


def _run() -> int:
    """Gives the exit status."""
    from typer import TyperException
    from typer.main import get_group

    from pnp.cli.app import app

    try:
        return app(prog_name="pnp", standalone_mode=False) or 0
    except PnpError as error:
        from pnp.cli.usage import with_likely_cause

        raise with_likely_cause(error, sys.argv[1:], get_group(app).commands) from None
    except TyperException as error:
        if arguments := sys.argv[1:]:
            from pnp.cli.usage import usage_problem

            raise PnpError(usage_problem(error, arguments, get_group(app).commands)) from None
        note(error.message)  # the help
        return 2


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
