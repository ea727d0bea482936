"""The command line: the only part of the package that prints or exits."""

import io
import os
import sys

from pnp.cli.terminal import show_problems
from pnp.errors import PnpError, UnplayableError


def main() -> None:
    from pnp.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows code page cannot spell every crop; an escape is better than a crash.
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            app(prog_name="pnp")
        finally:
            sys.stdout.flush()
    except PnpError as error:
        show_problems(error.problems)
        sys.exit(1 if isinstance(error, UnplayableError) else 2)
    except BrokenPipeError:
        # The reader has gone, as in `pnp ... | head`. Keep the exit from flushing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
