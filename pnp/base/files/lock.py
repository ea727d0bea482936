"""Lets one command at a time write to a place, and leaves no trace of it."""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from pnp.base.files.signals import signals_held
from pnp.base.messages import msg

_PATIENCE, _PAUSE = 30, 0.02  # seconds


class Lock:
    """The system frees it if its process is killed, so a file left behind holds nobody up."""

    def __init__(self, file: Path) -> None:
        from filelock import FileLock

        self._file = file
        self._lock = FileLock(file)

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    def acquire(self) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not self._try():
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, msg("another pnp is writing it"))
            time.sleep(_PAUSE)

    def release(self) -> None:
        if self.is_held:
            if os.name == "posix":  # on Windows, filelock removes the file itself
                # While it is still held: a waiter sees that its file has gone, and makes a new one.
                with suppress(OSError):
                    self._file.unlink()
            self._lock.release()

    def _try(self) -> bool:
        with signals_held(), suppress(TimeoutError):
            self._lock.acquire(blocking=False)
        return self.is_held
