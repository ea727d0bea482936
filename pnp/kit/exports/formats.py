"""Each format by its name, and the warnings about a choice of them."""

from collections.abc import Iterator, Mapping

from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Wording, msg
from pnp.kit.exports import pages, pieces, tts
from pnp.kit.exports.export import Export, Printout

_NOTHING_TO_CUT = Wording(
    "there is no cut file to write: a rules page is used whole", "Leave '{format}' out of --format."
)
_OPTIONS_NOT_USED = Wording(
    "{options:and} {count:has|have} no effect on --format {formats}",
    "Leave that out, or add pdf to --format.",
)

EXPORTS = {**pages.EXPORTS, "pieces": pieces.EXPORT, "tts": tts.EXPORT}


def export_warnings(printout: Printout, exports: Mapping[str, Export]) -> Iterator[Problem]:
    for name, export in exports.items():
        if export.only_cuts and not any(page.cut_out for page in printout.pages):
            if len(exports) == 1:
                fix = msg("Use --format pdf, or name pieces with --only.")
                raise refusal(_NOTHING_TO_CUT(format=name, fix=fix))
            yield problem_of(_NOTHING_TO_CUT(format=name))
        yield from map(problem_of, export.warnings(printout))
    if unused := [it for it in printout.flags if all(it in to.ignores for to in exports.values())]:
        options, formats = [f"--{flag.replace('_', '-')}" for flag in unused], ",".join(exports)
        yield problem_of(_OPTIONS_NOT_USED(options=options, count=len(unused), formats=formats))
