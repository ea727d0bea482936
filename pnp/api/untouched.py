"""Tells by its form whether a file is as pnp wrote it, where no checksum was kept.

The first release's manifests hold none, and a calibration sheet has no manifest.
"""

import re
import zlib
from pathlib import Path

_LONGEST_BUILD = 60  # seconds between a build's first file and its manifest
# A drawing program writes its own first lines, and most text editors add a line end.
_SVG = re.compile(
    rb'<\?xml version="1\.0" encoding="utf-8" \?>\n<svg baseProfile="full" [^\n]*</svg>'
)
_PDF_END = re.compile(rb"startxref\n(\d{1,12})\n%%EOF\n\Z")
_PDF_STREAM = re.compile(rb"/FlateDecode \] /Length (\d{1,12})[^>]*>>\nstream\n")
_PDF_TITLE = re.compile(rb"/Title \(.*\) /Trapped")
_PNG_CHUNKS = {b"IHDR", b"pHYs", b"IDAT", b"IEND"}


def looks_untouched(page: Path, manifest: Path) -> bool:
    content = page.read_bytes()
    if page.suffix == ".pdf":
        return is_untouched_pdf(content)
    # These can be edited without a trace in their form, but not without becoming the newer file.
    if not 0 <= manifest.stat().st_mtime - page.stat().st_mtime <= _LONGEST_BUILD:
        return False
    if page.suffix == ".png":
        return _chunks(content) == _PNG_CHUNKS
    return _SVG.fullmatch(content) is not None and b"<!--" not in content


def is_untouched_pdf(pdf: bytes) -> bool:
    """A program that saves a PDF writes it anew in its own way, or adds a second end."""
    end = _PDF_END.search(pdf, max(0, len(pdf) - 40))
    if not end or not pdf.startswith(b"xref\n", int(end[1])) or pdf.count(b"\n%%EOF") > 1:
        return False
    try:
        for stream in _PDF_STREAM.finditer(pdf):  # each ends in a checksum
            zlib.decompress(pdf[stream.end() : stream.end() + int(stream[1])])
    except zlib.error:
        return False
    return b" ReportLab Generated PDF" in pdf[:60] and b"/Creator (heartland-pnp)" in pdf


def pdf_title(pdf: bytes) -> bytes:
    """As the file spells it."""
    return found[0] if (found := _PDF_TITLE.search(pdf)) else b""


def _chunks(png: bytes) -> set[bytes]:
    kinds, at = set(), 8
    while at < len(png):
        kinds.add(png[at + 4 : at + 8])
        at += 12 + int.from_bytes(png[at : at + 4])
    return kinds
