"""Each page as a picture."""

from pnp.base.messages import msg
from pnp.kit.exports.export import Export, Files, Printout, check_dpi
from pnp.model import Paper


def _check(paper: Paper, dpi: int) -> None:
    check_dpi(msg("{paper} pages", paper=paper.name), paper.width, paper.height, dpi)


def _write(printout: Printout) -> Files:
    from pnp.kit.render.pixels import write_png

    for index, (name, _) in enumerate(printout.named_pages()):
        yield f"png/{name}.png", write_png(printout.pdf(), index, printout.dpi)


EXPORT = Export(r"png/page-\d+\.png", _write, check=_check)
