"""What an export format is, and what it is given. Its library loads only when it writes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from pnp.base.errors import Problem
from pnp.kit.sheets.pieces import Page
from pnp.model import Paper, TileSet

Files = Iterator[tuple[str, bytes]]  # by their path in the kit's folder


@dataclass
class Printout:
    """A kit that has been laid out."""

    tile_set: TileSet
    title: str
    pages: Sequence[Page]
    dpi: int
    _pdf: bytes = b""

    def named_pages(self) -> list[tuple[str, Page]]:
        return [(f"page-{number:02}", page) for number, page in enumerate(self.pages, 1)]

    def pdf(self) -> bytes:
        """Made once, for all the formats that start from it."""
        from pnp.kit.render.pdf import write_pdf

        if not self._pdf:
            self._pdf = write_pdf(self.pages, self.title, self.tile_set.print.backs)
        return self._pdf


class Export(NamedTuple):
    pattern: str  # a regular expression for the paths that it writes
    write: Callable[[Printout], Files]
    shows: Callable[[Page], bool] = lambda page: True
    # Raises, before any work, if it cannot be had with this paper and dpi.
    check: Callable[[Paper, int], None] = lambda paper, dpi: None
    # Told whether it is the only format.
    warnings: Callable[[Printout, bool], list[Problem]] = lambda printout, alone: []


def export_named(name: str) -> Export:
    export: Export = import_module(f"{__package__}.{name}").EXPORT
    return export
