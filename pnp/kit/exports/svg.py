"""Each page as a drawing, to edit."""

from pnp.kit.exports.export import Export, Files, Printout


def _write(printout: Printout) -> Files:
    from pnp.kit.render.svg import write_svg

    for name, page in printout.named_pages():
        yield f"svg/{name}.svg", write_svg(page)


EXPORT = Export(r"svg/page-\d+\.svg", _write)
