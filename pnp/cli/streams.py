"""Standard output and error that fail without stopping the command."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

# The reader has gone, as after `| head`. Windows says EINVAL where others say EPIPE.
_NOBODY_READS = (errno.EPIPE, errno.EINVAL, errno.EBADF)


class _Guarded:
    """Drops what cannot be written. typer and rich would exit with 1, which is a verdict here."""

    def __init__(self, stream: Any, failures: list[OSError]) -> None:
        self._stream = stream
        self._failures = failures

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        return _Guarded(value, self._failures) if name == "buffer" else value

    def write(self, content: Any) -> int:
        with self._guard():
            self._stream.write(content)
        return len(content)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in _NOBODY_READS:
                self._failures.append(error)
            # What is still in the buffer would fail again as Python exits.
            with suppress(OSError, AttributeError), open(os.devnull, "wb") as void:  # noqa: PTH123
                os.dup2(void.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams(sample: str) -> Iterator[list[OSError]]:
    """Gives a list that fills with the failures of standard output, such as a full disk.

    `sample` is a word of the messages' language. A stream that cannot spell it becomes UTF-8.
    """
    failures: list[OSError] = []
    before = sys.stdout, sys.stderr
    sys.stdout = _guarded(sys.stdout, failures, sample)
    sys.stderr = _guarded(sys.stderr, [], sample)
    try:
        yield failures
    finally:
        sys.stdout, sys.stderr = before


def _guarded(stream: Any, failures: list[OSError], sample: str) -> Any:
    if stream is None:  # closed before we started. Its number must not go to a file of ours.
        stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if isinstance(stream, io.TextIOWrapper):
        if not sample.encode(stream.encoding, "ignore").decode(stream.encoding):
            stream.reconfigure(encoding="utf-8")
        # A Windows code page cannot spell every crop; an escape is better than a crash.
        stream.reconfigure(errors="backslashreplace")
    return _Guarded(stream, failures)
