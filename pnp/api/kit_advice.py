"""What a user has to do with a kit that has been written."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from pnp.base.messages import Message, Wording, msg
from pnp.kit.components import PAPER_KINDS
from pnp.kit.exports.export import Export, Printout
from pnp.kit.sheets.marks import cut_lines
from pnp.kit.sheets.pieces import Page, Placed
from pnp.kit.sheets.registration import ARM, THICKNESS, silhouette_inset
from pnp.kit.updates.changes import Changes
from pnp.model import PrintOptions

_PRINT_IT = Wording("Print {file} on {paper} paper at 100% (actual size), {sides}.")
_NO_FILE_FOR_THE_MACHINE = Wording("To get the files for it too, add --format pdf,{format}.")
_INNER_CORNERS = msg(
    "Cut the shaped tiles apart last. At an inner corner, put the knife's point in the corner and "
    "cut away from it, never past it."
)
_NOTCHES = msg("Cut each shaped tile out as a rectangle first, and then snip out its gaps.")
_THE_BOX = Wording(
    "Glue the box ({count:page|pages} {pages:and}) to thin card, such as a cereal box. It holds "
    "the pieces; keep the boards and the rules flat, in a large envelope."
)
_GLUING = Wording("{steps:# gluing step|# gluing steps} ({parts:commas})")


def advice(printout: Printout, exports: Mapping[str, Export], folder: Path) -> Iterator[Message]:
    options, pages = printout.tile_set.print, printout.pages
    if printout.order.lacking is not None and any(it.on_paper for it in exports.values()):
        yield msg("The first page shows all changes.")
    if "pdf" in exports:
        sides = {
            "duplex": msg("on both sides, flipping on the long edge"),
            "duplex-short": msg("on both sides, flipping on the short edge"),
        }
        how = sides.get(options.backs, msg("on one side"))
        yield _PRINT_IT(file=folder / "kit.pdf", paper=options.paper.name, sides=how)
    if any(export.on_paper for export in exports.values()):
        if "pdf" not in exports:
            yield msg("The pages are for {paper} paper.", paper=options.paper.name)
        if any(page.cut_out for page in pages):
            counts = list(printout.tile_set.players)
            if counts[1:] and printout.order.is_whole:
                yield msg(
                    "This kit is for up to {most} players. With --players {fewer}, there is less "
                    "to cut.",
                    most=counts[-1],
                    fewer=counts[-2],
                )
            yield from _for_the_machine(options, pages, exports)
            if options.marks == "none" and any(
                it.piece.has_inner_corner for page in pages for it in page.cut_out
            ):
                yield _NOTCHES if options.is_thin else _INNER_CORNERS
            if box := [at for at, it in enumerate(pages, 1) if _is_of_the_box(it.cut_out)]:
                yield _THE_BOX(count=len(box), pages=box)
            yield to_do(pages, options)
    for export in exports.values():
        yield from export.advice(printout)


def update_advice(printout: Printout, changes: Changes) -> Iterator[Message]:
    options = printout.tile_set.print
    out, into = (
        sum(it not in ("rules", *PAPER_KINDS) for it in kinds)
        for kinds in ([it.kind for it in changes.removed], [it.kind for it in changes.added])
    )
    has_rules = any(it.kind == "rules" for it in changes.added)
    yield msg(
        "Take {out:# piece|# pieces} out of the old box, and add {into}. {rules}",
        out=out,
        into=into,
        rules=msg("The rules sheet is new.") if has_rules else msg("The rules stay."),
    )
    yield msg(
        "The new pieces are for {players:and} players, with squares of {size:g} mm and the theme "
        "'{theme}'.",
        players=list(printout.tile_set.players),
        size=options.tile_size,
        theme=Path(options.theme).name,
    )


def _for_the_machine(
    options: PrintOptions, pages: Sequence[Page], formats: Collection[str]
) -> Iterator[Message]:
    if framed := [f"'{name}'" for name in ("cut", "blade") if name in formats]:
        yield msg(
            "In the files of {formats:and}, cut only the red lines. The frame just keeps the page "
            "in place.",
            formats=framed,
        )
    if options.marks == "lightburn":
        yield msg("In LightBurn, set the two printed targets with Print and Cut.")
    if options.marks == "silhouette":
        yield msg(
            "In Silhouette Studio, switch on registration marks with an inset of {inset:g} mm on "
            "all sides, a length of {length:g} mm and a thickness of {thickness:g} mm.",
            inset=silhouette_inset(options),
            length=ARM,
            thickness=THICKNESS,
        )
    has_files = "blade" in formats or ("cut" in formats and options.marks != "silhouette")
    if options.marks != "none" and not has_files:
        yield _NO_FILE_FOR_THE_MACHINE(format="cut" if options.marks == "lightburn" else "blade")
    if options.marks == "none" and has_files and any(page.labels for page in pages):
        yield msg(
            "By hand, the livestock labels stay in a block. A machine parts them, to glue one by "
            "one."
        )


def _is_of_the_box(sheet: Sequence[Placed]) -> bool:
    return any(it.piece.kind == "box" for it in sheet)


def to_do(pages: Sequence[Page], options: PrintOptions) -> Message:
    """The cuts are the lines of the cut files, but a knife runs on across a gutter."""
    sheets = [page.cut_out for page in pages if page.cut_out]
    cuts = sum(len(cut_lines((it.outline for it in sheet), 2 * options.bleed)) for sheet in sheets)
    # Neither labels nor a print with backs on its other side is mounted.
    box = sum(map(_is_of_the_box, sheets))
    fronts = sum("front" in (it.side for it in at) for at in sheets)
    mounted = box if options.is_duplex else fronts
    mounting = (
        Wording("{sheets:# sheet|# sheets} to mount")
        if box or options.is_thin
        else Wording("{sheets:# sheet|# sheets} to mount on board")
    )
    labels = (
        Wording("{count:# block|# blocks} of livestock labels")
        if options.marks == "none"
        else Wording("{count:# livestock label|# livestock labels}")
    )
    glued = (
        (Wording("{count:# sheet|# sheets}"), mounted),
        (labels, sum(page.labels for page in pages)),
        (Wording("{count:# flap|# flaps}"), sum(it.piece.flaps for at in sheets for it in at)),
        (
            Wording("{count:# hill piece|# hill pieces}"),
            sum(it.piece.kind == "hill" for at in sheets for it in at),
        ),
    )
    parts = [wording(count=count) for wording, count in glued if count]
    steps = sum(count for _, count in glued)
    return msg(
        "To do: {sheets}, {cuts:# cut|# cuts} and {gluing}.",
        sheets=mounting(sheets=mounted)
        if mounted
        else msg("{sheets:# sheet|# sheets} to cut up", sheets=len(sheets)),
        cuts=cuts,
        gluing=_GLUING(steps=steps, parts=parts) if parts else msg("no gluing"),
    )
