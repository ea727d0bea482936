"""The pages of a PDF as pictures or as text, through pypdfium2."""

import io
import threading
from contextlib import closing

import pypdfium2
from pypdfium2 import raw

_PDFIUM = threading.Lock()  # it may be used by one thread at a time


def write_png(pdf: bytes, page: int, dpi: float, clear: bool = False) -> bytes:
    """In RGB, on white or on a `clear` ground. Its size is rounded, where pypdfium2 rounds up."""
    stream = io.BytesIO()
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[page]) as sheet:
        width, height = (max(1, round(side * dpi / 72)) for side in sheet.get_size())
        kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
        with closing(pypdfium2.PdfBitmap.new_native(width, height, kind)) as bitmap:
            raw.FPDFBitmap_FillRect(
                bitmap, 0, 0, width, height, 0x00FFFFFF if clear else 0xFFFFFFFF
            )
            raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, 0)
            bitmap.to_pil().save(stream, "PNG", dpi=(dpi, dpi))
    return stream.getvalue()


def read_characters(pdf: bytes) -> list[list[tuple[str, tuple[float, float]]]]:
    """Those of each page but the spaces, with their middles in millimetres from the top left."""
    pages = []
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        for sheet in document:
            text, height, found = sheet.get_textpage(), sheet.get_height(), []
            for at in range(text.count_chars()):
                left, bottom, right, top = text.get_charbox(at)
                middle = (left + right) * 25.4 / 144, (2 * height - top - bottom) * 25.4 / 144
                found.append((chr(raw.FPDFText_GetUnicode(text, at)), middle))
            # pdfium gives the code 2 for a hyphen that ends a line.
            pages.append([(it.replace("\2", "-"), at) for it, at in found if not it.isspace()])
    return pages
