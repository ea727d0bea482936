"""Finds the files that a user names."""

import os
from pathlib import Path

from pnp.base.strings import printable, quoted, suggest
from pnp.base.typed import NotationError

CSV_ENDINGS = (".csv", ".tsv")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

_LONGEST_PATH = 4096


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this takes a name that is too long or forbidden for no file.
    return os.path.isfile(path)  # noqa: PTH113


def path_beside(text: str, folder: Path) -> Path:
    """A path typed in a file of `folder`, maybe on another system."""
    if len(text) > _LONGEST_PATH or printable(text) != text or "\n" in text:
        raise NotationError(
            f"{quoted(text)} is not a path", "Write it with / or inside 'single quotes'."
        )
    typed = text.strip().strip("“”‘’").replace("\\", "/")
    path = folder / os.path.expanduser(typed)  # noqa: PTH111 (Path's raises for unknown users)
    if is_file(path):
        return path
    # Windows and macOS ignore case, so a set made there may not match its files exactly.
    twins = [name for name in _names_beside(path) if name.lower() == path.name.lower()]
    return path.with_name(twins[0]) if len(twins) == 1 else path


def no_such_table(name: str, path: Path) -> NotationError:
    return NotationError(
        f"there is no CSV file or workbook {quoted(name)}",
        f"{nearest_file(path, CSV_ENDINGS + WORKBOOK_ENDINGS, [])}"
        "Give its path from this file's folder, or write the list itself here.",
    )


def nearest_file(path: Path, endings: tuple[str, ...], others: list[str]) -> str:
    names = [name for name in _names_beside(path) if name.lower().endswith(endings)]
    hint = suggest(path.name[:100], names + others)
    return f"{hint} " if hint.endswith("?") else ""


def _names_beside(path: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in path.parent.iterdir())
    except (OSError, ValueError):
        return []
