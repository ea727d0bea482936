"""Prints a set: the kit, and the sheet for checking a printer."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pnp.base.errors import PnpError, Problem
from pnp.base.files import write_file
from pnp.kit.layout import lay_out
from pnp.kit.order import read_choices, read_order
from pnp.kit.output.folder import check_folder, publish
from pnp.kit.output.formats import FORMATS, check_dpi, kit_files, pages_written
from pnp.kit.output.untouched import is_untouched_pdf, pdf_title
from pnp.model import PrintOptions, TileSet
from pnp.playtest.verdict import require_playable


@dataclass(frozen=True)
class Kit:
    """What a build wrote."""

    folder: Path
    files: tuple[Path, ...]
    pages: int
    warnings: tuple[Problem, ...]


def build(
    tile_set: TileSet,
    out: str | Path,
    *,
    force: bool = False,
    formats: Iterable[str] = ("pdf", "svg"),
    only: Iterable[str] = (),
    tiles: Iterable[str] = (),
    blanks: int = 0,
    dpi: int = 300,
) -> Kit:
    """Writes the kit into the folder `out`, as `tile_set.print` asks.

    `only` names kinds of piece and `tiles` names single tiles, such as "A2-B1"; either leaves
    the rest out. `blanks` adds empty large tiles. Raises UnplayableError if the set fails a quick
    check, unless `force` is set, and PnpError for anything else; the folder is then as it was.
    A file of the user's that is in the way is renamed, and a warning says so.
    """
    chosen = read_choices(formats, FORMATS, "format")
    if not chosen:
        raise PnpError(Problem("no format is named", f"Use any of {','.join(FORMATS)}."))
    if "png" in chosen:
        check_dpi(dpi, tile_set.print.paper)
    order, order_warnings = read_order(tile_set, only, tiles, blanks)
    folder = Path(out)
    check_folder(folder)
    play_warnings = () if force else require_playable(tile_set)
    pages, page_warnings = lay_out(tile_set, order)
    written, format_warnings = pages_written(pages, chosen)
    files = kit_files(tile_set, pages, chosen, dpi)
    notes = publish(folder, files)
    warnings = (*play_warnings, *order_warnings, *page_warnings, *format_warnings, *notes)
    return Kit(folder, tuple(folder / name for name in files), written, warnings)


def calibrate(options: PrintOptions, out: str | Path) -> tuple[Problem, ...]:
    """Writes the PDF for measuring a printer's scale and back offset. Returns warnings."""
    from pnp.kit.art.look import Look
    from pnp.kit.calibration import calibration_pages
    from pnp.kit.output.pdf import write_pdf

    if options.backs not in ("duplex", "duplex-short"):
        message = f"only duplex printing has an offset to measure, not '{options.backs}'"
        raise PnpError(Problem(message, "Use --backs duplex or --backs duplex-short."))
    look = Look.of(options)
    title = look.language.say("calibrate_title")
    pdf = write_pdf(calibration_pages(look), title, options.backs, subject="calibration")

    def is_ours(file: Path) -> bool:
        old = file.read_bytes()
        # The first release gave it no subject.
        is_sheet = b"/Subject (calibration)" in old or pdf_title(old) == pdf_title(pdf)
        return is_sheet and is_untouched_pdf(old)

    return (*look.warnings(), *write_file(Path(out), pdf, is_ours))
