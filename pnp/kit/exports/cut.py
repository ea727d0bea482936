"""Each page's cuts and folds, for a cutting machine."""

from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.wording import kit as msg
from pnp.kit.exports.export import Export, Files, Printout


def _write(printout: Printout) -> Files:
    from pnp.kit.render.svg import write_cuts

    for name, page in printout.named_pages():
        if page.cuts:
            yield f"cut/{name}.svg", write_cuts(page)


def _warnings(printout: Printout, alone: bool) -> list[Problem]:
    if any(page.cuts for page in printout.pages):
        return []
    if alone:
        raise refusal(msg.NOTHING_TO_CUT(fix=msg.USE_ANOTHER_FORMAT()))
    return [problem_of(msg.NOTHING_TO_CUT())]


EXPORT = Export(r"cut/page-\d+\.svg", _write, lambda page: bool(page.cuts), warnings=_warnings)
