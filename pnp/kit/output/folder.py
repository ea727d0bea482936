"""Puts a finished kit in its folder: all of it, or on any failure none of it."""

import json
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pnp.errors import PnpError, Problem
from pnp.files import cannot_write

MANIFEST = "manifest.json"
_PAGE_FOLDERS = ("svg", "png", "cut")
# A manifest can be edited, so it is believed only about files that a build could have made.
_KIT_FILE = re.compile(r"kit\.pdf|(svg|cut)/page-\d+\.svg|png/page-\d+\.png")


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes `files`, and removes those of the previous build that are not among them."""
    if os.path.exists(folder) and not os.path.isdir(folder):  # noqa: PTH110, PTH112 (never raise)
        raise PnpError(Problem("is a file, not a folder", "Name a folder with --out.", str(folder)))
    stale = [folder / name for name in _previous_files(folder) if name not in files]
    try:
        replace_all({folder / name: content for name, content in files.items()}, stale)
    finally:
        for name in _PAGE_FOLDERS:
            with suppress(OSError):
                for leftover in (folder / name).glob(".page-*.pnp-*"):  # of a killed build
                    leftover.unlink()
                if any(file.parent.name == name for file in stale):
                    (folder / name).rmdir()  # only goes if it is empty


def replace_all(files: Mapping[Path, bytes], stale: list[Path]) -> None:
    """Drafts every file and copies every old one before the first is touched."""
    targets = [*stale, *files]
    for target in targets:
        if os.path.exists(target) and not os.path.isfile(target):  # noqa: PTH110, PTH113
            fix = "Move it away, or choose another place with --out."
            raise PnpError(Problem("is in the way: it is not an ordinary file", fix, str(target)))
    started: list[Path] = []
    target = targets[0]
    try:
        _remove_spares(targets)
        for target in targets:
            if target in files:
                target.parent.mkdir(parents=True, exist_ok=True)
                _spare(target, "new").write_bytes(files[target])
            if target.exists():
                shutil.copyfile(target, _spare(target, "old"))
        for target in targets:
            started.append(target)
            if target in files:
                _spare(target, "new").replace(target)
            else:
                target.unlink(missing_ok=True)
    except BaseException as error:
        _put_back(started)
        if isinstance(error, OSError):
            raise cannot_write(target, error) from error
        raise
    finally:
        _remove_spares(targets)


def _spare(file: Path, age: str) -> Path:
    return file.with_name(f".{file.name}.pnp-{age}")


def _put_back(files: list[Path]) -> None:
    for file in files:
        with suppress(OSError):  # the one that is locked, and so is unchanged
            if _spare(file, "old").exists():
                _spare(file, "old").replace(file)
            else:
                file.unlink(missing_ok=True)


def _remove_spares(files: list[Path]) -> None:
    for file in files:
        for age in ("new", "old"):
            with suppress(OSError):
                _spare(file, age).unlink()


def _previous_files(folder: Path) -> list[str]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        return []
    if not isinstance(manifest, dict) or "pieces" not in manifest:
        message = "belongs to something else, and a kit would overwrite it"
        raise PnpError(
            Problem(message, "Choose another folder with --out.", str(folder / MANIFEST))
        )
    names = manifest.get("files")
    return [
        name
        for name in (names if isinstance(names, list) else [])
        if isinstance(name, str) and _KIT_FILE.fullmatch(name)
    ]
