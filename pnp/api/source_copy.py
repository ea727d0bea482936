"""A set that builds by itself on any computer, and tells nothing about its author's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pnp.base.files import safe_name
from pnp.config import set_yaml
from pnp.config.print_values import is_path
from pnp.kit.art.look import picture_side
from pnp.kit.pictures.files import open_pictures
from pnp.model import TileSet
from pnp.model.pictures import Picture
from pnp.text.editing import value_of
from pnp.text.nodes import ProblemLog, read_yaml
from pnp.text.spelling import entry

_DENSITY = 600 / 25.4  # pixels to a millimetre: the most that a kit uses
_FOLDER = Path("source of a set")  # paths are written from here; no link may lead them elsewhere


def picture_copies(tile_set: TileSet) -> dict[str, tuple[str, bytes]]:
    """The name and the content of each, by what it shows. They keep only their pixels."""
    own = tile_set.picture_files
    side = picture_side(tile_set.print, tile_set.extras, _DENSITY)
    opened, copies = open_pictures(own.values(), side, "full"), dict[str, tuple[str, bytes]]()
    for subject, picture in own.items():
        if (file := opened[picture.source]).digest not in copies:
            file.show(side * max(1, file.aspect), 1)
            stem = f"{len(copies) + 1}-{safe_name(subject, 'picture')}"
            copies[file.digest] = (
                f"pictures/{stem}.{'jpg' if file.is_opaque else 'png'}",
                file.stored(),
            )
    return {subject: copies[opened[it.source].digest] for subject, it in own.items()}


def source_files(
    tile_set: TileSet, pictures: Mapping[str, tuple[str, bytes]]
) -> Iterator[tuple[str, bytes]]:
    """Each is written anew from what it says, since comments and metadata may name anything.

    So the set's parents and tables become part of its one file.
    """
    yield from pictures.values()
    copies = {subject: Picture(str(_FOLDER / name)) for subject, (name, _) in pictures.items()}
    options = tile_set.print
    if is_path(options.theme):
        yield "theme.yaml", _without_comments(Path(options.theme))
        options = replace(options, theme="theme.yaml")
    if is_path(options.language):
        yield "language.yaml", _without_comments(Path(options.language))
        options = replace(options, language="language.yaml")
    copy = replace(tile_set.with_pictures(copies), print=replace(options, font=None))
    yield "set.yaml", set_yaml(copy, folder=_FOLDER).encode()


def _without_comments(file: Path) -> bytes:
    values = value_of(read_yaml(file, ProblemLog()))
    return "".join(f"{line}\n" for it in values.items() for line in entry(*it)).encode()
