"""Each page as a picture, drawn from the PDF by pypdfium2."""

import io
import threading
from contextlib import closing

from pnp.base.errors import refusal
from pnp.base.wording import kit as msg
from pnp.kit.exports.export import Export, Files, Printout
from pnp.model import Paper

_LOWEST_DPI = 10
_MOST_PIXELS = 150_000_000  # A4 at 1200 dpi
_PDFIUM = threading.Lock()  # it may be used by one thread at a time


def _check(paper: Paper, dpi: int) -> None:
    highest = int(25.4 * (_MOST_PIXELS / (paper.width * paper.height)) ** 0.5)
    if not _LOWEST_DPI <= dpi <= highest:
        raise refusal(msg.WRONG_DPI(paper=paper.name, dpi=dpi, lowest=_LOWEST_DPI, highest=highest))


def _write(printout: Printout) -> Files:
    for index, (name, _) in enumerate(printout.named_pages()):
        yield f"png/{name}.png", _picture(printout.pdf(), index, printout.dpi)


def _picture(pdf: bytes, page: int, dpi: int) -> bytes:
    import pypdfium2

    stream = io.BytesIO()
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[page].render(scale=dpi / 72)) as bitmap,
    ):
        bitmap.to_pil().save(stream, "PNG", dpi=(dpi, dpi))
    return stream.getvalue()


EXPORT = Export(r"png/page-\d+\.png", _write, check=_check)
