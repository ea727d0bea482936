"""The formats that show the sheets: to print, to edit, and for a machine to cut."""

from pnp.base.messages import msg
from pnp.kit.exports.export import Export, Files, Printout, check_dpi


def _pdf(printout: Printout) -> Files:
    yield "kit.pdf", printout.pdf


def _svg(printout: Printout) -> Files:
    from pnp.kit.render.svg import write_svg

    for name, page in printout.named_pages():
        yield f"svg/{name}.svg", write_svg(page)


def _png(printout: Printout) -> Files:
    from pnp.kit.render.pixels import write_png

    paper = printout.tile_set.print.paper
    check_dpi(msg("{paper} pages", paper=paper.name), paper.width, paper.height, printout.dpi)
    for index, (name, _) in enumerate(printout.named_pages()):
        yield f"png/{name}.png", write_png(printout.pdf, index, printout.dpi)


def _cut(printout: Printout) -> Files:
    """Each edge once, for a laser."""
    from pnp.kit.render.svg import write_cuts

    for name, page in printout.named_pages():
        if page.cut_out:
            yield f"cut/{name}.svg", write_cuts(page)


def _blade(printout: Printout) -> Files:
    """A closed outline for each piece, for a machine that drags a blade."""
    from pnp.kit.render.dxf import write_dxf
    from pnp.kit.render.svg import write_outlines

    for name, page in printout.named_pages():
        if page.cut_out:
            yield f"blade/{name}.svg", write_outlines(page)
            yield f"blade/{name}.dxf", write_dxf(page)


EXPORTS = {
    "pdf": Export(r"kit\.pdf", _pdf),
    "svg": Export(r"svg/page-\d+\.svg", _svg),
    "png": Export(r"png/page-\d+\.png", _png),
    "cut": Export(r"cut/page-\d+\.svg", _cut, only_cuts=True),
    "blade": Export(r"blade/page-\d+\.(svg|dxf)", _blade, only_cuts=True),
}
