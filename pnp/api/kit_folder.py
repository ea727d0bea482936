"""Puts a finished kit or a published set in its folder, in place of the previous one."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.api.untouched import looks_untouched
from pnp.base.errors import Problem, refusal
from pnp.base.files import check_outputs, digest, draft_of, writing
from pnp.base.messages import msg
from pnp.kit.exports.formats import EXPORTS
from pnp.kit.exports.manifest import MANIFEST


class Outputs(NamedTuple):
    """The files that a command writes into its folder."""

    manifest: str  # lists the others
    # A manifest can be edited, so it is believed only about files that the command could have made.
    pattern: str
    subfolders: Iterable[str]
    keys: tuple[str, ...]  # of the manifest's lists

    def may_write(self, name: str) -> bool:
        return bool(re.fullmatch(self.pattern, name))

    def found(self, folder: Path, pattern: str) -> list[Path]:
        return [file for it in ("", *self.subfolders) for file in (folder / it).glob(pattern)]


_PATTERN = "|".join(export.pattern for export in EXPORTS.values())
KIT = Outputs(MANIFEST, _PATTERN, EXPORTS, ("files", "pages", "pieces"))


def check_folder(folder: Path, inputs: Iterable[Path] = (), outputs: Outputs = KIT) -> None:
    """Raises if the folder cannot take the files, or if one of them there is one of `inputs`."""
    if os.path.exists(folder) and not os.path.isdir(folder):  # noqa: PTH110, PTH112 (never raise)
        raise refusal(msg("is a file, not a folder", "Name a folder with --out."), folder)
    inputs = list(inputs)
    check_outputs([folder / outputs.manifest], inputs)
    if inputs:
        for file in outputs.found(folder, "*"):
            if outputs.may_write(file.relative_to(folder).as_posix()) and file.is_file():
                check_outputs([file], inputs)


def put_in_folder(
    folder: Path, files: Mapping[str, bytes], outputs: Outputs = KIT
) -> list[Problem]:
    """Writes `files`, and removes the previous run's others. Tells of the user's own files."""
    manifest = folder / outputs.manifest
    with writing(manifest) as writer:
        for leftover in outputs.found(folder, ".*.pnp-*"):
            if leftover.parent != folder or outputs.may_write(leftover.stem[1:]):
                with suppress(OSError):
                    leftover.unlink()
        # The manifest goes in last, so a killed run may have put its other files in place.
        runs = [_Previous(it, outputs) for it in (manifest, draft_of(manifest))]

        def recognises(name: str) -> Callable[[Path], bool]:
            return lambda file: any(run.wrote(name, file) for run in runs)

        for name in dict.fromkeys(name for run in runs for name in run.files):
            if name not in files:
                writer.remove(folder / name, recognises(name))
        for name, content in files.items():
            writer.write(folder / name, content, recognises(name))
    return writer.notes


class _Previous:
    """What a manifest says of the run that wrote it."""

    def __init__(self, manifest: Path, outputs: Outputs) -> None:
        self._manifest = manifest
        try:
            said = json.loads(self._manifest.read_bytes())
        except (OSError, ValueError, RecursionError):
            said = None
        lists = outputs.keys
        is_manifest = isinstance(said, dict) and all(type(said.get(it)) is list for it in lists)
        names = said["files"] if is_manifest else []
        self.files = [it for it in dict.fromkeys(map(str, names)) if outputs.may_write(it)]
        self._digests = said.get("sha256") if is_manifest else None
        others = "name", "sha256", "made_from", "since", "kinds"
        self._is_ours = is_manifest and said.keys() <= {*lists, *others}

    def wrote(self, name: str, file: Path) -> bool:
        if name not in self.files:
            return name == self._manifest.name and self._is_ours
        if isinstance(self._digests, dict):
            return self._digests.get(name) == digest(file)
        return looks_untouched(file, self._manifest)
