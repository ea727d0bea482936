"""What a user has to do with a kit that has been written."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from pnp.base.wording import commands as msg
from pnp.base.wording.message import Message
from pnp.kit.components import KINDS
from pnp.kit.exports.export import Export, Printout
from pnp.kit.sheets.registration import ARM, THICKNESS, silhouette_inset
from pnp.kit.sheets.work import Work, work_of
from pnp.model import PrintOptions


def advice(printout: Printout, exports: Mapping[str, Export], folder: Path) -> Iterator[Message]:
    options = printout.tile_set.print
    if "pdf" in exports:
        sides = {"duplex": msg.FLIP_LONG(), "duplex-short": msg.FLIP_SHORT()}
        how = sides.get(options.backs, msg.ON_ONE_SIDE())
        yield msg.PRINT_IT(file=folder / "kit.pdf", paper=options.paper.name, sides=how)
    if any(export.on_paper for export in exports.values()):
        if "pdf" not in exports:
            yield msg.FOR_PAPER(paper=options.paper.name)
        if (work := work_of(printout.pages, options)).cuts:
            counts = list(printout.tile_set.players)
            if counts[1:] and printout.order.kinds == KINDS:
                yield msg.FEWER_PLAYERS_LESS_WORK(most=counts[-1], fewer=counts[-2])
            yield from _for_the_machine(options, work, exports)
            yield _to_do(work, options)
    for export in exports.values():
        yield from export.advice(printout)


def _for_the_machine(
    options: PrintOptions, work: Work, formats: Collection[str]
) -> Iterator[Message]:
    if framed := [f"'{name}'" for name in ("cut", "blade") if name in formats]:
        yield msg.FRAME_IS_NOT_CUT(formats=framed)
    if options.marks == "lightburn":
        yield msg.SET_THE_TARGETS()
    if options.marks == "silhouette":
        yield msg.ENTER_THE_MARKS(inset=silhouette_inset(options), length=ARM, thickness=THICKNESS)
    has_files = "blade" in formats or ("cut" in formats and options.marks != "silhouette")
    if options.marks != "none" and not has_files:
        yield msg.NO_FILE_FOR_THE_MACHINE(format="cut" if options.marks == "lightburn" else "blade")
    if options.marks == "none" and has_files and work.labels:
        yield msg.MACHINE_PARTS_LABELS()


def _to_do(work: Work, options: PrintOptions) -> Message:
    labels = msg.GLUED_LABEL_SHEETS if options.marks == "none" else msg.GLUED_LABELS
    glued = (msg.GLUED_SHEETS, work.mounted), (labels, work.labels), (msg.GLUED_FLAPS, work.flaps)
    parts = [wording(count=count) for wording, count in glued if count]
    return msg.TO_DO(
        sheets=msg.SHEETS_TO_MOUNT(sheets=work.mounted)
        if work.mounted
        else msg.SHEETS_TO_CUT(sheets=work.sheets),
        cuts=work.cuts,
        gluing=msg.GLUING(steps=work.gluing, parts=parts) if parts else msg.NO_GLUING(),
    )
