"""What a user has to do with a kit that has been written."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from pnp.base.messages import Message, Wording, msg
from pnp.kit.components import KINDS
from pnp.kit.exports.export import Export, Printout
from pnp.kit.sheets.registration import ARM, THICKNESS, silhouette_inset
from pnp.kit.sheets.work import Work, work_of
from pnp.model import PrintOptions

_PRINT_IT = Wording("Print {file} on {paper} paper at 100% (actual size), {sides}.")
_NO_FILE_FOR_THE_MACHINE = Wording("To get the files for it too, add --format pdf,{format}.")
_GLUING = Wording("{steps:# gluing step|# gluing steps} ({parts:commas})")


def advice(printout: Printout, exports: Mapping[str, Export], folder: Path) -> Iterator[Message]:
    options = printout.tile_set.print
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
        if (work := work_of(printout.pages, options)).cuts:
            counts = list(printout.tile_set.players)
            if counts[1:] and printout.order.kinds == KINDS:
                yield msg(
                    "This kit is for up to {most} players. With --players {fewer}, there is less "
                    "to cut.",
                    most=counts[-1],
                    fewer=counts[-2],
                )
            yield from _for_the_machine(options, work, exports)
            yield _to_do(work, options)
    for export in exports.values():
        yield from export.advice(printout)


def _for_the_machine(
    options: PrintOptions, work: Work, formats: Collection[str]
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
    if options.marks == "none" and has_files and work.labels:
        yield msg(
            "By hand, the livestock labels stay in a block. A machine parts them, to glue one by "
            "one."
        )


def _to_do(work: Work, options: PrintOptions) -> Message:
    labels = (
        Wording("{count:# block|# blocks} of livestock labels")
        if options.marks == "none"
        else Wording("{count:# livestock label|# livestock labels}")
    )
    glued = (
        (Wording("{count:# sheet|# sheets}"), work.mounted),
        (labels, work.labels),
        (Wording("{count:# flap|# flaps}"), work.flaps),
    )
    parts = [wording(count=count) for wording, count in glued if count]
    return msg(
        "To do: {sheets}, {cuts:# cut|# cuts} and {gluing}.",
        sheets=msg("{sheets:# sheet|# sheets} to mount on board", sheets=work.mounted)
        if work.mounted
        else msg("{sheets:# sheet|# sheets} to cut up", sheets=work.sheets),
        cuts=work.cuts,
        gluing=_GLUING(steps=work.gluing, parts=parts) if parts else msg("no gluing"),
    )
