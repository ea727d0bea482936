"""Finds out before any work whether an output may be written."""

import errno
import os
import re
import stat
from collections.abc import Iterable
from pathlib import Path

from pnp.base.causes import cause_of
from pnp.base.errors import PnpError, refusal
from pnp.base.files.signals import signals_held
from pnp.base.messages import msg

_ALREADY_READ = msg("is already read by this command", "Give the output a name of its own.")
_ALREADY_WRITTEN = msg("is already written by this command", "Give the output a name of its own.")
_FOLDER_IN_THE_WAY = msg(
    "is in the way: it is a folder", "Give the name of a file, or move the folder away."
)

# These lead to whatever the shell has opened, which may be an ordinary file.
_DESCRIPTOR = re.compile(r"/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\d+")
_FIXES = {
    errno.ENOSPC: msg("Make room on the disk, or choose another place."),
    errno.ENAMETOOLONG: msg("Choose a shorter name."),
    errno.ENOTDIR: msg("Choose another place, or move that file away."),
    errno.ENOENT: msg("Check the path."),
    errno.EPIPE: msg("Let the program that reads it read to the end, or name a file."),
    errno.ELOOP: msg("Remove the link that leads back to itself, or choose another name."),
    errno.EBUSY: msg("Let that program finish, or choose another name."),
    errno.EINVAL: msg("Choose a name without signs such as ? * : or |."),
}
_USUAL_FIX = msg("Close any program that has it open, or choose a place that you may write to.")


def cannot_write(path: Path | str, error: OSError) -> PnpError:
    fix = _FIXES.get(error.errno or 0, _USUAL_FIX)
    return refusal(msg("cannot be written ({cause})", cause=cause_of(error), fix=fix), path)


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


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Raises if an output is also an input or another output, or cannot be written."""
    read, written = list(inputs), list[Path]()
    for path in filter(None, outputs):
        for others, said in ((read, _ALREADY_READ), (written, _ALREADY_WRITTEN)):
            if any(same_file(path, other) for other in others) and not is_stream(path):
                raise refusal(said, path)
        check_writable(path)
        written.append(path)


def check_writable(path: Path) -> None:
    """Raises now what the writer would raise later, as far as that can be told."""
    try:
        if file_type(path) == stat.S_IFDIR:
            raise refusal(_FOLDER_IN_THE_WAY, path)
        if not is_stream(path):
            _probe(_nearest_folder(path))
    except OSError as error:
        raise cannot_write(path, error) from error


def _nearest_folder(path: Path) -> Path:
    for parent in Path(os.path.realpath(path)).parents:
        if (found := file_type(parent)) == stat.S_IFDIR:
            return parent
        if found:
            raise NotADirectoryError(
                errno.ENOTDIR, msg("{name} is a file, not a folder", name=parent.name)
            )
    raise FileNotFoundError(errno.ENOENT, msg("there is no such drive"))


def _probe(folder: Path) -> None:
    """One try. On Windows, `tempfile` answers a refusal by trying other names almost for ever."""
    probe = folder / f".pnp-{os.urandom(6).hex()}"
    with signals_held():
        probe.touch(exist_ok=False)
        probe.unlink()
