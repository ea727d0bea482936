"""Writes one output file so that a failure leaves the old one whole."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from pnp.errors import PnpError, Problem


def cannot_write(path: Path, error: OSError) -> PnpError:
    return PnpError(
        Problem(
            f"cannot be written ({error.strerror or error})",
            "Close any program that has it open, or choose a place that you may write to.",
            file=str(path),
        )
    )


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Opens a UTF-8 draft that takes the place of `path` when the block ends well."""
    try:
        if path.exists() and not path.is_file():  # a pipe or device; a folder fails here
            with path.open("w", encoding="utf-8", newline="\n") as stream:
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise cannot_write(path, error) from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text)


def check_writable(path: Path) -> None:
    """Raises now what `replacing` would raise later, as far as that can be told."""
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a folder")
        if not path.exists() or path.is_file():
            folder = next(parent for parent in path.resolve().parents if parent.exists())
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise cannot_write(path, error) from error
