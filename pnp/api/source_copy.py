"""A set that builds by itself on any computer, and tells nothing about its author's."""

from collections.abc import Iterator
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


def source_files(tile_set: TileSet) -> Iterator[tuple[str, bytes]]:
    """Each is written anew from what it says, since comments and metadata may name anything.

    So the set's parents and tables become part of its one file.
    """
    own = tile_set.picture_files
    side = picture_side(tile_set.print, tile_set.extras, _DENSITY)
    opened, names = open_pictures(own.values(), side, "full"), dict[str, str]()
    for subject, picture in own.items():
        file = opened[picture.source]
        if file.digest not in names:
            file.show(side * max(1, file.aspect), 1)
            stem = f"{len(names) + 1}-{safe_name(subject, 'picture')}"
            names[file.digest] = f"pictures/{stem}.{'jpg' if file.is_opaque else 'png'}"
            yield names[file.digest], file.stored()
    copies = {
        key: Picture(str(_FOLDER / names[opened[it.source].digest])) for key, it in own.items()
    }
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
