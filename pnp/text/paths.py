"""Finds the files that a user names."""

import os
import unicodedata
from pathlib import Path

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.strings import printable
from pnp.base.suggestions import nearest
from pnp.base.typed import NotationError

_NOT_A_PATH = Wording("{text:quoted} is not a path", "Write it with / or inside 'single quotes'.")

CSV_ENDINGS = (".csv", ".tsv")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")

_LONGEST_PATH = 4096


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this takes a name that is too long or forbidden for no file.
    return os.path.isfile(path)  # noqa: PTH113


def path_beside(text: str, folder: Path) -> Path:
    """A path typed in a file of `folder`, maybe on another system."""
    if len(text) > _LONGEST_PATH or printable(text) != text or "\n" in text:
        raise NotationError(_NOT_A_PATH(text=text))
    typed = text.strip().strip("“”‘’").replace("\\", "/")
    return as_on_disk(folder / os.path.expanduser(typed))  # noqa: PTH111 (Path's may raise)


def as_on_disk(path: Path) -> Path:
    """Windows and macOS ignore case, and macOS how an accent is encoded.

    So a set that was made there may not match its files exactly.
    """
    if os.path.exists(path) or not path.name:  # noqa: PTH110 (never raises)
        return path
    found = Path()
    for part in path.parts:
        found /= part
        if not os.path.exists(found):  # noqa: PTH110
            twins = [name for name in _names_beside(found) if _folded(name) == _folded(part)]
            if len(twins) != 1:
                return found.joinpath(*path.parts[len(found.parts) :])
            found = found.with_name(twins[0])
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def path_from(folder: Path, file: Path | str) -> str:
    """What a file in `folder` must say to find `file`."""
    try:
        return Path(os.path.relpath(os.path.realpath(file), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return Path(file).absolute().as_posix()


def no_such_table(name: str, path: Path) -> Message:
    guess = nearest_file(path, CSV_ENDINGS + WORKBOOK_ENDINGS, [])
    return msg(
        "there is no CSV file or workbook {name:quoted}",
        name=name,
        fix=sentences(
            guess, msg("Give its path from this file's folder, or write the list itself here.")
        ),
    )


def nearest_file(path: Path, endings: tuple[str, ...], others: list[str]) -> str:
    """A guess at the file that was meant, or nothing."""
    names = [name for name in _names_beside(path) if name.lower().endswith(endings)]
    return nearest(path.name[:100], names + others) or ""


def _names_beside(path: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in path.parent.iterdir())
    except (OSError, ValueError):
        return []
