"""Puts a finished kit in its folder, in place of the previous one."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pnp.api.untouched import looks_untouched
from pnp.base.errors import Problem, refusal
from pnp.base.files import check_outputs, digest, draft_of, writing
from pnp.base.messages import msg
from pnp.kit.exports.formats import EXPORTS
from pnp.kit.exports.manifest import MANIFEST

# A manifest can be edited, so it is believed only about files that a build could have made.
_KIT_FILE = re.compile("|".join(export.pattern for export in EXPORTS.values()))


def check_folder(folder: Path, inputs: Iterable[Path] = ()) -> None:
    """Raises if the folder cannot take a kit, or if a kit's file there is one of `inputs`."""
    if os.path.exists(folder) and not os.path.isdir(folder):  # noqa: PTH110, PTH112 (never raise)
        raise refusal(msg("is a file, not a folder", "Name a folder with --out."), folder)
    inputs = list(inputs)
    check_outputs([folder / MANIFEST], inputs)
    if inputs:
        for file in (*folder.glob("kit.*"), *_in_subfolders(folder, "*")):
            if _KIT_FILE.fullmatch(file.relative_to(folder).as_posix()) and file.is_file():
                check_outputs([file], inputs)


def publish(folder: Path, files: Mapping[str, bytes]) -> list[Problem]:
    """Writes `files`, and removes the previous build's others. Tells of the user's own files."""
    with writing(folder / MANIFEST) as writer:
        for leftover in (*folder.glob(".kit.*.pnp-*"), *_in_subfolders(folder, ".*.pnp-*")):
            with suppress(OSError):
                leftover.unlink()
        # The manifest goes in last, so a killed build may have put its other files in place.
        builds = [_PreviousKit(folder / MANIFEST), _PreviousKit(draft_of(folder / MANIFEST))]

        def recognises(name: str) -> Callable[[Path], bool]:
            return lambda file: any(build.wrote(name, file) for build in builds)

        for name in dict.fromkeys(name for build in builds for name in build.files):
            if name not in files:
                writer.remove(folder / name, recognises(name))
        for name, content in files.items():
            writer.write(folder / name, content, recognises(name))
    return writer.notes


def _in_subfolders(folder: Path, pattern: str) -> list[Path]:
    """A format with many files keeps them under its name."""
    return [file for name in EXPORTS for file in (folder / name).glob(pattern)]


class _PreviousKit:
    """What a manifest says of the build that wrote it."""

    def __init__(self, manifest: Path) -> None:
        self._manifest = manifest
        try:
            said = json.loads(self._manifest.read_bytes())
        except (OSError, ValueError, RecursionError):
            said = None
        lists = ("files", "pages", "pieces")
        is_manifest = isinstance(said, dict) and all(type(said.get(it)) is list for it in lists)
        names = said["files"] if is_manifest else []
        self.files = [it for it in dict.fromkeys(map(str, names)) if _KIT_FILE.fullmatch(it)]
        self._digests = said.get("sha256") if is_manifest else None
        self._is_ours = is_manifest and said.keys() <= {*lists, "name", "sha256"}

    def wrote(self, name: str, file: Path) -> bool:
        if name not in self.files:
            return name == self._manifest.name and self._is_ours
        if isinstance(self._digests, dict):
            return self._digests.get(name) == digest(file)
        return looks_untouched(file, self._manifest)
