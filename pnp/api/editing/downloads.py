"""The files that the studio hands to a browser."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from pnp.api.caller import Caller
from pnp.api.kit_advice import update_advice
from pnp.api.play_page import language_flag, page_of
from pnp.api.printing import Wanted, build, draw
from pnp.api.publishing import FONT_LEFT_OUT, published
from pnp.base.errors import Problem, refusal
from pnp.base.files import safe_name, with_version
from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.config import Loaded, with_print_options

_NOTHING_DIFFERS = msg("nothing differs: that box already has every piece")
_ABOUT_A_FOLDER = Wording("That kit {message}.")
_NOTE = Wording("Note that {reasons:clauses}.")
_UNPACK_IT = msg("Post it as it is, or unpack it onto any web space. It starts at index.html.")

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
        doubts: list[Problem] = []
        printout, files, _, changes = draw(
            loaded, output / f"{stem}-{kind}", wanted, Caller(doubts.extend)
        )
        if changes is not None:
            if not files:
                raise refusal(_NOTHING_DIFFERS)
            stem, advice = f"{stem}-update", [*update_advice(printout, changes)]
            advice += (_NOTE(reasons=[it.message]) for it in doubts if not it.file)
            folders = (it for it in doubts if it.file and Path(it.file).is_dir())
            advice += (_ABOUT_A_FOLDER(message=it.message) for it in folders)
    if kind == "pdf":
        return Download(f"{stem}.pdf", files["kit.pdf"], advice)
    return Download(f"{stem}-{kind}.zip", _zipped(files), advice)


def folder_to_share(loaded: Loaded, wanted: Wanted) -> Download:
    files, warnings = published(loaded, wanted, Caller())
    stem, advice = (
        _named(loaded),
        [_UNPACK_IT, *(it.message for it in warnings if it.message == FONT_LEFT_OUT)],
    )
    return Download(
        f"{stem}.zip", _zipped({f"{stem}/{name}": it for name, it in files.items()}), advice
    )


def play_page(loaded: Loaded) -> Download:
    options = with_print_options(loaded.tile_set.print, language_flag(loaded))
    page = page_of(replace(loaded.tile_set, print=options), Caller())
    return Download(f"{_named(loaded)}.html", page.encode())


def _named(loaded: Loaded) -> str:
    name, version = translated(known_name(loaded.tile_set.name)), loaded.tile_set.edition.version
    return with_version(safe_name(name, "kit"), version)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()
