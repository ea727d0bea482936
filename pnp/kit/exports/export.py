"""What an export format is, and what it is given. Its library loads only when it writes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.kit.art.look import Look
from pnp.kit.components import Order
from pnp.kit.sheets.pieces import Page
from pnp.model import Paper, TileSet

_WRONG_DPI = Wording(
    "{what} cannot be drawn at {dpi} dpi",
    "Use --dpi from {lowest} to {highest}; 300 is right for most printers.",
)
_NOTHING_TO_CUT = Wording(
    "there is no cut file to write: a rules page is used whole", "Leave '{format}' out of --format."
)
_OPTIONS_NOT_USED = Wording(
    "{options:and} {count:has|have} no effect on --format {formats}",
    "Leave that out, or add pdf to --format.",
)

Files = Iterator[tuple[str, bytes]]  # by their path in the kit's folder
_MOST_PIXELS = 150_000_000  # in one picture: A4 at 1200 dpi
_LOWEST_DPI = 10
SHEET_OPTIONS = ("marks", "margin", "backs", "back_offset")


@dataclass
class Printout:
    """A kit that has been laid out."""

    tile_set: TileSet
    order: Order
    look: Look
    pages: Sequence[Page]
    dpi: int
    folder_url: str  # where its files will be
    flags: Collection[str]  # the print options that the caller named
    _pdf: bytes = b""

    @property
    def title(self) -> str:
        return self.look.language.name(self.tile_set.name)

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
    # What the user does next with it.
    advice: Callable[[Printout], list[Message]] = lambda printout: []
    on_paper: bool = True  # or else its pieces come ready made, with their backs
    ignores: Collection[str] = ()  # of the print options


def check_dpi(what: str, width: float, height: float, dpi: int) -> None:
    highest = int(25.4 * (_MOST_PIXELS / (width * height)) ** 0.5)
    if not _LOWEST_DPI <= dpi <= highest:
        raise refusal(_WRONG_DPI(what=what, dpi=dpi, lowest=_LOWEST_DPI, highest=highest))


def unless_nothing_is_cut(name: str, printout: Printout, alone: bool) -> list[Problem]:
    """The warnings of a format for a cutting machine."""
    if any(page.cuts for page in printout.pages):
        return []
    if alone:
        raise refusal(
            _NOTHING_TO_CUT(format=name, fix=msg("Use --format pdf, or name pieces with --only."))
        )
    return [problem_of(_NOTHING_TO_CUT(format=name))]


def unused_options(flags: Iterable[str], exports: Mapping[str, Export]) -> list[Problem]:
    unused = [flag for flag in flags if all(flag in it.ignores for it in exports.values())]
    if not unused:
        return []
    options = [f"--{flag.replace('_', '-')}" for flag in unused]
    formats = ",".join(exports)
    return [problem_of(_OPTIONS_NOT_USED(options=options, count=len(unused), formats=formats))]


def export_named(name: str) -> Export:
    export: Export = import_module(f"{__package__}.{name}").EXPORT
    return export
