"""The files that the studio hands to a browser."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from pnp.api.caller import Caller
from pnp.api.editing.writing import safe_name
from pnp.api.play_page import language_flag, page_of
from pnp.api.printing import Wanted, build, draw
from pnp.base.messages import translated
from pnp.base.names import known_name
from pnp.config import Loaded, with_print_options

_ON_THIS_DISK = "tts"  # its save names its pictures by their paths


class Download(NamedTuple):
    name: str
    content: bytes
    advice: Sequence[str] = ()


def kit(loaded: Loaded, kind: str, wanted: Wanted, output: Path) -> Download:
    """Only a kit for Tabletop Simulator is also written, into a folder under `output`."""
    stem = _named(loaded)
    wanted, advice = wanted._replace(formats=[kind]), list[str]()
    if kind == _ON_THIS_DISK:
        made, said = build(loaded.files[0], output / f"{stem}-{kind}", wanted, Caller())
        files = {it.relative_to(made.folder).as_posix(): it.read_bytes() for it in made.files}
        advice += said
    else:
        files = draw(loaded, output / stem, wanted, Caller()).files
    if kind == "pdf":
        return Download(f"{stem}.pdf", files["kit.pdf"])
    return Download(f"{stem}-{kind}.zip", _zipped(files), advice)


def play_page(loaded: Loaded) -> Download:
    options = with_print_options(loaded.tile_set.print, language_flag(loaded))
    page = page_of(replace(loaded.tile_set, print=options), Caller())
    return Download(f"{_named(loaded)}.html", page.encode())


def _named(loaded: Loaded) -> str:
    return safe_name(translated(known_name(loaded.tile_set.name)), "kit")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()
