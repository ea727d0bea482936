"""All that the studio writes beside a set. It stays inside that folder, and loses no file."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from pnp.base.errors import refusal
from pnp.base.files import draft_of, is_protected, safe_name, safe_version, write_file, writing
from pnp.base.messages import msg
from pnp.base.resources import CONFIGS
from pnp.base.typed import NotationError
from pnp.config import set_yaml
from pnp.kit.pictures.bitmaps import reader_of
from pnp.kit.pictures.files import about_picture, decoded
from pnp.model import TileSet

_LEADS_ELSEWHERE = msg(
    "is a link to another folder, and the studio writes only beside the set",
    "Put the real thing in its place, or start the studio in that folder.",
)
_READ_ONLY = msg("is read-only, so the change was not saved", "Allow writing to it, or use a copy.")
_TRIAL_SIDE = 64  # pixels

PICTURES = "pictures"


def replace_file(path: Path, old: bytes, new: bytes) -> Path | None:
    """If the file no longer holds `old`, what it does hold is kept, and that copy is given."""
    real = _inside(path, path.parent)
    if real.parent == CONFIGS or is_protected(real):
        raise refusal(_READ_ONLY, path)
    with writing(real) as writer:
        writer.write(real, new, lambda file: file.read_bytes() == old)
        with suppress(OSError):
            shutil.copymode(real, draft_of(real))
    return writer.backups[0] if writer.backups else None


def write_new(folder: Path, stem: str, ending: str, content: bytes) -> Path:
    """Under the first name that is free. A file that already holds just this will do too."""
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' * (number > 1)}{ending}"
        if not path.is_symlink() and not path.exists():
            write_file(path, content)
            break
        if not path.is_symlink() and _holds(path, content):
            break
    return path


def keep_version(file: Path, tile_set: TileSet) -> Path:
    """A copy that no later change to the set, its parents or its tables can touch."""
    stem = f"{file.stem}-{safe_version(tile_set.edition.version) or 'copy'}"
    return write_new(file.parent, stem, ".yaml", set_yaml(tile_set, folder=file.parent).encode())


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Gives its path from the set's `folder`. Its ending follows its content."""
    try:
        decoded(content, _TRIAL_SIDE)
    except NotationError as error:
        raise refusal(about_picture(name[:100], error.message)) from None
    kind = str(reader.format).lower() if (reader := reader_of(content)) else "svg"
    stem, ending = (
        safe_name(name.rpartition(".")[0] or name, "picture"),
        kind.replace("jpeg", "jpg"),
    )
    path = write_new(_inside(folder / PICTURES, folder), stem, f".{ending}", content)
    return f"{PICTURES}/{path.name}"


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and path.read_bytes() == content
    return False


def _inside(path: Path, folder: Path) -> Path:
    if not (real := path.resolve()).is_relative_to(folder.resolve()):
        raise refusal(_LEADS_ELSEWHERE, path)
    return real
