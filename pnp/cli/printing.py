"""`pnp build` and `pnp calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pnp.base.files import check_outputs
from pnp.base.strings import counted
from pnp.cli.options import SetArgument, load
from pnp.cli.terminal import say, warn

if TYPE_CHECKING:
    from pnp.api.printing import Kit
    from pnp.model import PrintOptions


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


Paper = Annotated[
    str | None, _option("SIZE", "A4, Letter, A3, Legal, or a size such as 200x280mm.")
]
TileSize = Annotated[str | None, _option("LENGTH", "The side of one square, 15 to 50 mm.")]
Margin = Annotated[str | None, _option("LENGTH", "The unprinted edge of each page.")]
Bleed = Annotated[str | None, _option("LENGTH", "Set pieces apart, with colour past the cut.")]
Backs = Annotated[str | None, _option("KIND", "none, duplex, duplex-short or fold.")]
BackOffset = Annotated[str | None, _option("X,Y", "Move duplex backs right and down, in mm.")]
Theme = Annotated[str | None, _option("NAME", "colour, low-ink, letters, or a theme file.")]
Language = Annotated[str | None, _option("CODE", "en, zh, or a language file.")]
Font = Annotated[str | None, _option("NAME", "A font or font file, for letters that ours lacks.")]


def build(
    source: SetArgument = "classic",
    out: Annotated[
        Path | None, _option("DIR", "The kit's folder.  [default: output/<set>]")
    ] = None,
    formats: Annotated[
        list[str] | None, _option("LIST", "Any of pdf,svg,png,cut.  [default: pdf,svg]", "--format")
    ] = None,
    dpi: Annotated[int, _option("N", "The resolution of PNG pages.")] = 300,
    only: Annotated[
        list[str] | None, _option("KINDS", "Print only these kinds, such as large,livestock.")
    ] = None,
    tiles: Annotated[
        list[str] | None, _option("LIST", "Print only these tiles, such as A2-B1,A2-B1,C0.")
    ] = None,
    blanks: Annotated[int, _option("N", "Add so many blank large tiles.")] = 0,
    paper: Paper = None,
    tile_size: TileSize = None,
    margin: Margin = None,
    bleed: Bleed = None,
    backs: Backs = None,
    back_offset: BackOffset = None,
    theme: Theme = None,
    language: Language = None,
    font: Font = None,
    force: Annotated[bool, typer.Option("--force", help="Print even an unplayable set.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every save.")] = False,
) -> None:
    """Make the sheets to print, cut out and play.

    The options from --paper to --font take the place of the set's own `print` keys.

    Example: pnp build classic --paper Letter
    """
    from dataclasses import replace

    from pnp.api import printing
    from pnp.config import print_files
    from pnp.kit.output.folder import check_folder

    flags = {
        "paper": paper,
        "tile_size": tile_size,
        "margin": margin,
        "bleed": bleed,
        "backs": backs,
        "back_offset": back_offset,
        "theme": theme,
        "language": language,
        "font": font,
    }

    def build_once() -> None:
        loaded, folder = load(source), out or Path("output", _folder_name(source))
        options = _with_flags(loaded.tile_set.print, flags)
        check_folder(folder, [*loaded.inputs, *print_files(options)])
        kit = printing.build(
            replace(loaded.tile_set, print=options),
            folder,
            force=force,
            formats=formats or ("pdf", "svg"),
            only=only or (),
            tiles=tiles or (),
            blanks=blanks,
            dpi=dpi,
        )
        _report(kit)

    if watch:
        from pnp.cli.watch import keep_building
        from pnp.model import PrintOptions

        _with_flags(PrintOptions(), flags)  # no save can mend a wrong flag
        keep_building(source, [Path(it) for it in (theme, language, font) if it], build_once)
    else:
        build_once()


def calibrate(
    out: Annotated[Path, _option("FILE", "The PDF to write.")] = Path("output/calibrate.pdf"),
    paper: Paper = None,
    backs: Annotated[str, _option("KIND", "duplex or duplex-short.")] = "duplex",
    back_offset: BackOffset = None,
    language: Language = None,
    font: Font = None,
) -> None:
    """Measure your printer's scale and back offset.

    Example: pnp calibrate --paper Letter
    """
    from pnp.api import printing
    from pnp.config import print_files
    from pnp.model import PrintOptions

    flags = {
        "paper": paper,
        "backs": backs,
        "back_offset": back_offset,
        "language": language,
        "font": font,
    }
    options = _with_flags(PrintOptions(), flags)
    check_outputs([out], print_files(options))
    warn(printing.calibrate(options, out))
    say(f"Wrote {out}. Print it on both sides of one sheet, at 100% (actual size).")


def _with_flags(options: "PrintOptions", flags: dict[str, str | None]) -> "PrintOptions":
    from pnp.config import with_print_options

    return with_print_options(options, {key: it for key, it in flags.items() if it is not None})


def _folder_name(source: str) -> str:
    return Path(source).stem.strip(". ") or "kit"  # never "..", which would leave output/


def _report(kit: "Kit") -> None:
    warn(kit.warnings)
    say(f"Wrote {counted(kit.pages, 'page')} to {kit.folder}")
    if (pdf := kit.folder / "kit.pdf") in kit.files:
        say(f"Print {pdf} at 100% (actual size).")
