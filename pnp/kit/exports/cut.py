"""Each page's cuts and folds, for a cutting machine."""

from pnp.base.errors import PnpError, Problem
from pnp.kit.exports.export import Export, Files, Printout


def _write(printout: Printout) -> Files:
    from pnp.kit.render.svg import write_cuts

    for name, page in printout.named_pages():
        if page.cuts:
            yield f"cut/{name}.svg", write_cuts(page)


def _warnings(printout: Printout, alone: bool) -> list[Problem]:
    if any(page.cuts for page in printout.pages):
        return []
    message = "there is no cut file to write: a rules page is used whole"
    if alone:
        raise PnpError(Problem(message, "Use --format pdf, or name pieces with --only."))
    return [Problem(message, "Leave 'cut' out of --format.")]


EXPORT = Export(r"cut/page-\d+\.svg", _write, lambda page: bool(page.cuts), warnings=_warnings)
