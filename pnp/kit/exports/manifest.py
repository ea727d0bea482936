"""The file that lists a kit's other files, its pages and where each piece lies."""

import hashlib
import json
from collections.abc import Mapping, Sequence

from pnp.kit.sheets.pieces import Page, Placed

MANIFEST = "manifest.json"


def write_manifest(
    name: str, pages: Sequence[Page], files: Mapping[str, bytes], more: Mapping[str, object] = {}
) -> bytes:
    lists: dict[str, Sequence[object]] = {
        "files": list(files),
        "pages": [{"width": _mm(page.width), "height": _mm(page.height)} for page in pages],
        "pieces": [
            _entry(placed, number) for number, page in enumerate(pages, 1) for placed in page.placed
        ],
    }
    # One entry a line: people read this file, and compare two of them.
    parts = [f'"name": {json.dumps(name)}'] + [
        f'"{key}": [\n  ' + ",\n  ".join(map(json.dumps, entries)) + "\n ]"
        for key, entries in lists.items()
    ]
    parts += (f'"{key}": {json.dumps(value)}' for key, value in more.items())
    digests = (f'"{file}": "{hashlib.sha256(it).hexdigest()}"' for file, it in files.items())
    parts.append('"sha256": {\n  ' + ",\n  ".join(digests) + "\n }")
    return ("{\n " + ",\n ".join(parts) + "\n}\n").encode()


def _entry(placed: Placed, page: int) -> dict[str, object]:
    is_plain = not (placed.piece.shape or placed.piece.corners)
    outline = None if is_plain else [[_mm(x), _mm(y)] for x, y in placed.outline]
    return {
        "kind": placed.piece.kind,
        "face": placed.piece.face,
        "side": placed.side,
        "id": placed.piece.id,
        "page": page,
        **{key: _mm(length) for key, length in placed.box._asdict().items()},
        "turn": placed.turn,
        **({"outline": outline} if outline else {}),
    }


def _mm(length: float) -> float:
    rounded = round(length, 4)
    return int(rounded) if rounded == int(rounded) else rounded
