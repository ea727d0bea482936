"""What an export format is, and what it is given. Its library loads only when it writes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.base.errors import refusal
from pnp.base.messages import Message, Wording
from pnp.kit.art.look import Look
from pnp.kit.components import Order
from pnp.kit.sheets.pieces import Page
from pnp.model import TileSet

_WRONG_DPI = Wording(
    "{what} cannot be drawn at {dpi} dpi",
    "Use --dpi from {lowest} to {highest}; 300 is right for most printers.",
)

Files = Iterator[tuple[str, bytes]]  # by their path in the kit's folder
_MOST_PIXELS = 150_000_000  # in one picture: A4 at 1200 dpi
_LOWEST_DPI = 10
SHEET_OPTIONS = ("marks", "margin", "backs", "back_offset", "stock")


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

    @property
    def title(self) -> str:
        return self.look.language.title(self.tile_set)

    def named_pages(self) -> list[tuple[str, Page]]:
        return [(f"page-{number:02}", page) for number, page in enumerate(self.pages, 1)]

    @cached_property
    def pdf(self) -> bytes:
        """Made once, for all the formats that start from it."""
        from pnp.kit.render.pdf import write_pdf

        _, author, about = self.tile_set.edition
        # Where the set names an author, the game's designer is named too.
        credit = [self.look.language.say("rules_credit")] if author else []
        subject = " ".join([*about.splitlines(), *credit])
        return write_pdf(self.pages, self.title, self.tile_set.print.backs, subject, author)


class Export(NamedTuple):
    pattern: str  # a regular expression for the paths that it writes
    write: Callable[[Printout], Files]
    warnings: Callable[[Printout], Iterable[Message]] = lambda printout: ()
    advice: Callable[[Printout], Iterable[Message]] = lambda printout: ()  # what to do next
    only_cuts: bool = False  # so it has no file for a page that is used whole
    on_paper: bool = True  # or else its pieces come ready made, with their backs
    ignores: Collection[str] = ()  # of the print options


def check_dpi(what: str, width: float, height: float, dpi: int) -> None:
    highest = int(25.4 * (_MOST_PIXELS / (width * height)) ** 0.5)
    if not _LOWEST_DPI <= dpi <= highest:
        raise refusal(_WRONG_DPI(what=what, dpi=dpi, lowest=_LOWEST_DPI, highest=highest))
