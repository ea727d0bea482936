"""Pictures of a PDF's pages, through pypdfium2."""

import io
from collections.abc import Iterator

import pypdfium2


def write_pngs(pdf: bytes, dpi: int) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            stream = io.BytesIO()
            page.render(scale=dpi / 72).to_pil().save(stream, "PNG", dpi=(dpi, dpi))
            page.close()
            yield stream.getvalue()
    finally:
        document.close()
