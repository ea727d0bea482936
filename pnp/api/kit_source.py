"""The set as a kit's manifest keeps it, so that a later version can be compared with it."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp.base.files import digest
from pnp.config import read_set
from pnp.config.print_values import is_path
from pnp.config.values import KEYS, value_in_full
from pnp.model import TileSet
from pnp.model.pictures import Picture

PUBLISHED = "published.json"  # the manifest of a published folder
FILES = ("theme", "language", "font")  # the print options that may name one
_ANY_PICTURE = Picture("paw")  # for a file that the new set no longer has


def remembered(tile_set: TileSet, copies: Mapping[str, bytes] = {}) -> dict[str, Any]:
    """It holds no path. Of a picture it has the checksum, and that of any copy, by subject."""
    files = tile_set.picture_files
    plain = tile_set.with_pictures(dict.fromkeys(files, _ANY_PICTURE))
    written = {key: it for key in KEYS if (it := value_in_full(key, plain, Path())) is not None}
    own = [it for it in FILES if is_path(written["print"][it] or "")]
    written["print"] = {key: it for key, it in written["print"].items() if key not in own}
    pictures = {key: [digest(Path(it.source))] for key, it in files.items()}
    for key, content in copies.items():
        pictures[key].append(sha256(content).hexdigest())
    return {"made_from": {"set": written, "own_files": own, "pictures": pictures}}


def recalled(manifest: Path, made_from: Mapping[str, Any], new: TileSet) -> TileSet:
    """With the pictures of the `new` set, where they are the same."""
    old = read_set(manifest, json.dumps(made_from["set"], ensure_ascii=False).encode()).tile_set
    known = {digest(Path(it.source)): it for it in new.picture_files.values()}
    same = {
        key: known[it] for key, sums in made_from["pictures"].items() for it in sums if it in known
    }
    return old.with_pictures(same)
