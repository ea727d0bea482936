"""The files of a kit, by their path in its folder."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence

from pnp.base.errors import PnpError, Problem
from pnp.kit.output.folder import MANIFEST
from pnp.kit.output.pdf import write_pdf
from pnp.kit.pieces import Page, Placed
from pnp.model import Paper, TileSet

FORMATS = ("pdf", "svg", "png", "cut")
_LOWEST_DPI = 10
_MOST_PIXELS = 150_000_000  # A4 at 1200 dpi


def check_dpi(dpi: int, paper: Paper) -> None:
    highest = int(25.4 * (_MOST_PIXELS / (paper.width * paper.height)) ** 0.5)
    if not _LOWEST_DPI <= dpi <= highest:
        fix = f"Use --dpi from {_LOWEST_DPI} to {highest}; 300 is right for most printers."
        raise PnpError(Problem(f"{paper.name} pages cannot be drawn at {dpi} dpi", fix))


def pages_written(pages: Sequence[Page], formats: Collection[str]) -> tuple[int, list[Problem]]:
    """How many pages get into a file, and warnings. One without cuts has no cut file."""
    with_cuts = sum(bool(page.cuts) for page in pages)
    only_cuts = set(formats) == {"cut"}
    if "cut" not in formats or with_cuts:
        return with_cuts if only_cuts else len(pages), []
    message = "there is no cut file to write: a rules page is used whole"
    if only_cuts:
        raise PnpError(Problem(message, "Use --format pdf, or name pieces with --only."))
    return len(pages), [Problem(message, "Leave 'cut' out of --format.")]


def kit_files(
    tile_set: TileSet, pages: Sequence[Page], formats: Collection[str], dpi: int
) -> dict[str, bytes]:
    """The manifest comes last. Each format's library loads only when it is asked for."""
    files = {}
    numbered = [(f"page-{number:02}", page) for number, page in enumerate(pages, 1)]
    if "pdf" in formats or "png" in formats:
        pdf = write_pdf(pages, tile_set.name, tile_set.print.backs)
        if "pdf" in formats:
            files["kit.pdf"] = pdf
        if "png" in formats:
            from pnp.kit.output.png import write_pngs

            pictures = zip(numbered, write_pngs(pdf, dpi), strict=True)
            files |= {f"png/{name}.png": picture for (name, _), picture in pictures}
    if "svg" in formats:
        from pnp.kit.output.svg import write_svg

        files |= {f"svg/{name}.svg": write_svg(page) for name, page in numbered}
    if "cut" in formats:
        from pnp.kit.output.svg import write_cuts

        files |= {f"cut/{name}.svg": write_cuts(page) for name, page in numbered if page.cuts}
    return files | {MANIFEST: _manifest(tile_set.name, pages, files)}


def _manifest(name: str, pages: Sequence[Page], files: Mapping[str, bytes]) -> bytes:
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
    digests = (f'"{file}": "{hashlib.sha256(it).hexdigest()}"' for file, it in files.items())
    parts.append('"sha256": {\n  ' + ",\n  ".join(digests) + "\n }")
    return ("{\n " + ",\n ".join(parts) + "\n}\n").encode()


def _entry(placed: Placed, page: int) -> dict[str, object]:
    return {
        "kind": placed.piece.kind,
        "face": placed.piece.face,
        "side": placed.side,
        "id": placed.piece.id,
        "page": page,
        **{key: _mm(length) for key, length in placed.box._asdict().items()},
        "turn": placed.turn,
    }


def _mm(length: float) -> float:
    rounded = round(length, 4)
    return int(rounded) if rounded == int(rounded) else rounded
