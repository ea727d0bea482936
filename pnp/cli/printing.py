"""`pnp build` and `pnp calibrate`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pnp.api import FORMATS, USUAL_FORMATS, arguments
from pnp.base import runs
from pnp.base.errors import PnpError
from pnp.base.messages import msg
from pnp.cli.options import Font, Language, PlayersOption, SetArgument, Theme, usual_folder
from pnp.cli.outputs import will_write
from pnp.cli.running import QUICK
from pnp.cli.terminal import note, say, show_problems, warn

if TYPE_CHECKING:
    from pnp.api.printing import Kit


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


Paper = Annotated[
    str | None, _option("SIZE", "A4, Letter, A5, A3, Legal, Tabloid, or a size such as 200x280mm.")
]
TileSize = Annotated[str | None, _option("LENGTH", "The side of one square, 15 to 50 mm.")]
Stock = Annotated[str | None, _option("KIND", "board for a knife, or card for scissors.")]
Add = Annotated[list[str] | None, _option("KINDS", "Add any of box,aid,title.")]
Margin = Annotated[str | None, _option("LENGTH", "The unprinted edge of each page.")]
Bleed = Annotated[str | None, _option("LENGTH", "Set pieces apart, with colour past the cut.")]
Backs = Annotated[str | None, _option("KIND", "none, duplex, duplex-short or fold.")]
BackOffset = Annotated[str | None, _option("X,Y", "Move duplex backs right and down, in mm.")]


def build(
    source: SetArgument = "classic",
    out: Annotated[
        Path | None, _option("DIR", "The kit's folder.  [default: output/<set>]")
    ] = None,
    formats: Annotated[
        list[str] | None,
        _option(
            "LIST", f"Any of {','.join(FORMATS)}.  [default: {','.join(USUAL_FORMATS)}]", "--format"
        ),
    ] = None,
    players: PlayersOption = None,
    dpi: Annotated[int, _option("N", "The resolution of PNG files.")] = runs.DPI,
    only: Annotated[
        list[str] | None, _option("KINDS", "Print only these kinds, such as large,livestock.")
    ] = None,
    tiles: Annotated[
        list[str] | None, _option("LIST", 'Print only these tiles, such as A2-B1,C0 or "cow 13".')
    ] = None,
    add: Add = None,
    since: Annotated[
        str | None,
        _option("OLD", "Print only what a box of this set, or of this kit's folder, lacks."),
    ] = None,
    blanks: Annotated[int, _option("N", "Add so many blank large tiles.")] = 0,
    paper: Paper = None,
    tile_size: TileSize = None,
    stock: Stock = None,
    margin: Margin = None,
    bleed: Bleed = None,
    backs: Backs = None,
    back_offset: BackOffset = None,
    marks: Annotated[
        str | None, _option("KIND", "Marks for a cutting machine: lightburn or silhouette.")
    ] = None,
    theme: Theme = None,
    language: Language = None,
    font: Font = None,
    force: Annotated[bool, typer.Option("--force", help="Print even an unplayable set.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every save.")] = False,
) -> None:
    """Make the sheets to print, cut out and play.

    The options from --paper to --font take the place of the set's own `print` keys.

    Example: pnp build classic --players 4 --paper Letter
    """
    from pnp.api import printing

    flags = arguments.print_flags(
        paper=paper,
        tile_size=tile_size,
        stock=stock,
        margin=margin,
        bleed=bleed,
        backs=backs,
        back_offset=back_offset,
        marks=marks,
        theme=theme,
        language=language,
        font=font,
    )

    # An update must not replace the kit that it is for.
    folder = out or usual_folder(source, "" if since is None else "-update")
    counts = arguments.player_counts(players)
    will_write(folder)

    wanted = printing.Wanted(
        flags,
        force,
        formats or USUAL_FORMATS,
        only or (),
        tiles or (),
        blanks,
        counts,
        dpi,
        add or (),
        since,
    )

    def build_once() -> None:
        _report(*printing.build(source, folder, wanted, QUICK))

    if watch:
        _keep_building(source, flags, build_once)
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
    from pnp.api import calibrating

    flags = arguments.print_flags(
        paper=paper, backs=backs, back_offset=back_offset, language=language, font=font
    )
    calibrating.calibrate(out, flags, QUICK)
    say(msg("Wrote {file}. Print it on both sides of one sheet, at 100% (actual size).", file=out))


def _keep_building(source: str, flags: dict[str, str], build: Callable[[], None]) -> None:
    """Runs until Ctrl-C."""
    from pnp.api.watching import saves

    try:
        for _ in saves(source, flags):
            try:
                build()
            except PnpError as error:
                show_problems(error.problems)
                note(msg("Nothing was written: the last good kit stays."))
            note(msg("Watching {source} for changes. Press Ctrl-C to stop.", source=source))
    except KeyboardInterrupt:
        note(msg("Stopped watching."))


def _report(kit: "Kit", advice: Sequence[str]) -> None:
    warn(kit.warnings)
    if kit.pages:
        say(msg("Wrote {pages:# page|# pages} to {folder}", pages=kit.pages, folder=kit.folder))
    elif kit.files:
        say(
            msg("Wrote {files:# file|# files} to {folder}", files=len(kit.files), folder=kit.folder)
        )
    for line in advice:
        say(line)
