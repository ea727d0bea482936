"""A closed outline for each piece, for a machine that drags a blade."""

from functools import partial

from pnp.kit.exports.export import Export, Files, Printout, unless_nothing_is_cut


def _write(printout: Printout) -> Files:
    from pnp.kit.render.cutting import outline_layers
    from pnp.kit.render.dxf import write_dxf
    from pnp.kit.render.svg import write_outlines

    for name, page in printout.named_pages():
        if page.cuts:
            layers = outline_layers(page)
            yield f"blade/{name}.svg", write_outlines(page, layers)
            yield f"blade/{name}.dxf", write_dxf(page, layers)


EXPORT = Export(
    r"blade/page-\d+\.(svg|dxf)",
    _write,
    lambda page: bool(page.cuts),
    warnings=partial(unless_nothing_is_cut, "blade"),
)
