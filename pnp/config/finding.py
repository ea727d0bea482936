"""Finds a set by its path, or a bundled one by its name."""

import os
from pathlib import Path

from pnp.base.messages import Message, msg, sentences
from pnp.base.resources import CONFIGS, NO_SUCH_SET
from pnp.text.paths import is_file, nearest_file

_SET_ENDINGS = (".yaml", ".yml")


def bundled_sets() -> dict[str, Path]:
    """The bundled sets by name, classic first."""
    paths = sorted(CONFIGS.glob("*.yaml"), key=lambda path: (path.stem != "classic", path.stem))
    return {path.stem: path for path in paths}


def is_bundled(file: Path) -> bool:
    return file.resolve() in (it.resolve() for it in bundled_sets().values())


def find_set(name: str, path: Path) -> Path | None:
    """The file at `path` if there is one, or else the bundled set called `name`."""
    return path if is_file(path) else bundled_sets().get(name.strip().lower())


def no_such_set(name: str, path: Path) -> Message:
    bundled = list(bundled_sets())
    fix = msg("Give the path of a set file, or a bundled set: {bundled:or}.", bundled=bundled)
    if os.path.isdir(path):  # noqa: PTH112
        return msg("'{name}' is a folder, not a set file", name=name, fix=fix)
    if is_file(Path(f"{path}.txt")):
        fix = msg("Rename '{name}.txt': an editor has added the '.txt'.", name=path.name)
        return NO_SUCH_SET(name=name, fix=fix)
    return NO_SUCH_SET(name=name, fix=sentences(nearest_file(path, _SET_ENDINGS, bundled), fix))
