"""Finds out before any work whether an output may be written."""

import errno
import os
import re
import stat
from collections.abc import Iterable
from pathlib import Path

from pnp.base.errors import PnpError, Problem
from pnp.base.files.signals import signals_held

# These lead to whatever the shell has opened, which may be an ordinary file.
_DESCRIPTOR = re.compile(r"/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\d+")
_FIXES = {
    errno.ENOSPC: "Make room on the disk, or choose another place.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
    errno.ENOTDIR: "Choose another place, or move that file away.",
    errno.ENOENT: "Check the path.",
    errno.EPIPE: "Let the program that reads it read to the end, or name a file.",
    errno.ELOOP: "Remove the link that leads back to itself, or choose another name.",
    errno.EBUSY: "Let that program finish, or choose another name.",
    errno.EINVAL: "Choose a name without signs such as ? * : or |.",
}
_USUAL_FIX = "Close any program that has it open, or choose a place that you may write to."


def cannot_write(path: Path | str, error: OSError) -> PnpError:
    fix = _FIXES.get(error.errno or 0, _USUAL_FIX)
    return PnpError(Problem(f"cannot be written ({error.strerror or error})", fix, str(path)))


def file_type(path: Path) -> int | None:
    """One of `stat`'s S_IF values, or None if nothing is there. Follows links."""
    try:
        return stat.S_IFMT(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValueError as error:  # a zero byte in the name
        raise OSError(errno.EINVAL, str(error)) from error


def is_stream(path: Path) -> bool:
    """A pipe or a device, which takes what it is given and has nothing to replace."""
    if _DESCRIPTOR.fullmatch(path.as_posix()):
        return True
    return file_type(path) not in (None, stat.S_IFREG, stat.S_IFDIR)


def same_file(first: Path, second: Path) -> bool:
    """Sees through links, and through spellings that the disk does not tell apart."""
    try:
        return first.samefile(second)
    except OSError:
        return len({os.path.normcase(os.path.realpath(it)) for it in (first, second)}) == 1
    except ValueError:
        return False


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path] = ()) -> None:
    """Raises if an output is also an input or another output, or cannot be written."""
    read, written = list(inputs), list[Path]()
    for path in filter(None, outputs):
        for others, role in ((read, "read"), (written, "written")):
            if any(same_file(path, other) for other in others) and not is_stream(path):
                fix = "Give the output a name of its own."
                raise PnpError(Problem(f"is already {role} by this command", fix, str(path)))
        check_writable(path)
        written.append(path)


def check_writable(path: Path) -> None:
    """Raises now what the writer would raise later, as far as that can be told."""
    try:
        if file_type(path) == stat.S_IFDIR:
            fix = "Give the name of a file, or move the folder away."
            raise PnpError(Problem("is in the way: it is a folder", fix, str(path)))
        if not is_stream(path):
            _probe(_nearest_folder(path))
    except OSError as error:
        raise cannot_write(path, error) from error


def _nearest_folder(path: Path) -> Path:
    for parent in Path(os.path.realpath(path)).parents:
        if (found := file_type(parent)) == stat.S_IFDIR:
            return parent
        if found:
            raise NotADirectoryError(errno.ENOTDIR, f"{parent.name} is a file, not a folder")
    raise FileNotFoundError(errno.ENOENT, "there is no such drive")


def _probe(folder: Path) -> None:
    """One try. On Windows, `tempfile` answers a refusal by trying other names almost for ever."""
    probe = folder / f".pnp-{os.urandom(6).hex()}"
    with signals_held():
        probe.touch(exist_ok=False)
        probe.unlink()
