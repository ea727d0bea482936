"""All pages in one file, to print."""

from pnp.kit.exports.export import Export, Files, Printout


def _write(printout: Printout) -> Files:
    yield "kit.pdf", printout.pdf()


EXPORT = Export(r"kit\.pdf", _write)
