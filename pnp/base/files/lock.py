"""Lets one command at a time write to a place, and leaves no trace of it."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from pnp.base.files.signals import signals_held
from pnp.base.messages import msg

_PATIENCE, _PAUSE = 30, 0.02  # seconds


def hold_lock(file: Path, until: ExitStack) -> None:
    """The system frees it if its process is killed, so a file left behind holds nobody up."""
    from filelock import FileLock

    lock, deadline = FileLock(file), time.monotonic() + _PATIENCE
    while True:
        with signals_held(), suppress(TimeoutError):
            until.enter_context(lock.acquire(blocking=False))
            if os.name == "posix":  # on Windows, filelock removes the file itself
                # While it is still held: a waiter sees that its file has gone, and makes a new one.
                until.callback(quietly, file.unlink)
            return
        if time.monotonic() > deadline:
            raise OSError(errno.EBUSY, msg("another pnp is writing it"))
        time.sleep(_PAUSE)


def quietly(step: Callable[[], object]) -> None:
    with suppress(OSError):
        step()
