"""Prints a set: the kit, and the sheet for checking a printer."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pnp.errors import PnpError, Problem
from pnp.kit.layout import lay_out
from pnp.kit.order import read_choices, read_order
from pnp.kit.output.folder import publish, replace_all
from pnp.kit.output.formats import FORMATS, check_dpi, kit_files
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
    """
    chosen = read_choices(formats, FORMATS, "format")
    if not chosen:
        raise PnpError(Problem("no format is named", f"Use any of {','.join(FORMATS)}."))
    if "png" in chosen:
        check_dpi(dpi, tile_set.print.paper)
    order, order_warnings = read_order(tile_set, only, tiles, blanks)
    play_warnings = () if force else require_playable(tile_set)
    pages, page_warnings = lay_out(tile_set, order)
    files = kit_files(tile_set, pages, chosen, dpi)
    folder = Path(out)
    publish(folder, files)
    warnings = (*play_warnings, *order_warnings, *page_warnings)
    return Kit(folder, tuple(folder / name for name in files), len(pages), warnings)


def calibrate(options: PrintOptions, out: str | Path) -> tuple[Problem, ...]:
    """Writes the PDF for measuring a printer's scale and back offset. Returns warnings."""
    from pnp.kit.art.studio import Studio
    from pnp.kit.calibration import calibration_pages
    from pnp.kit.output.pdf import write_pdf

    if options.backs not in ("duplex", "duplex-short"):
        message = f"only duplex printing has an offset to measure, not '{options.backs}'"
        raise PnpError(Problem(message, "Use --backs duplex or --backs duplex-short."))
    studio = Studio.of(options)
    title = studio.language.say("calibrate_title")
    replace_all({Path(out): write_pdf(calibration_pages(studio), title, options.backs)}, [])
    return studio.warnings()
