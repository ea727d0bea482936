"""The signals that ask a program to stop, and a way to finish a short step first."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# `kill`, a closed terminal, and Ctrl-Break or a closed window on Windows.
TERMINATING = tuple(
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
)


@contextmanager
def signals_held() -> Iterator[None]:
    """Ctrl-C or a request to end takes effect when the block is over."""
    if threading.current_thread() is not threading.main_thread():  # only that one hears them
        yield
        return
    heard: list[int] = []
    before = {it: signal.getsignal(it) for it in (signal.SIGINT, *TERMINATING)}
    # A handler that was not set from Python could not be put back.
    held = [number for number, handler in before.items() if handler not in (None, signal.SIG_IGN)]
    try:
        for number in held:
            signal.signal(number, lambda number, frame: heard.append(number))
        yield
    finally:
        for number in held:
            signal.signal(number, before[number])
        if heard:
            signal.raise_signal(heard[0])
