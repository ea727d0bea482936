"""What a job that reports gives back."""

from pathlib import Path
from typing import Any, NamedTuple

from pnp.api.caller import Caller
from pnp.base.files import HTML_COMMENT, write_sealed
from pnp.report.document import Document, Gallery
from pnp.report.html import document_html


class Answer(NamedTuple):
    """The same result for people and for programs."""

    document: Document
    json: dict[str, Any]
    interrupted: bool = False
    brief: Document | None = None  # what a terminal shows without --verbose


def with_page(
    answer: Answer, html: Path | None, command: str, caller: Caller, gallery: Gallery | None
) -> Answer:
    if html:
        page = document_html(answer.document, gallery)
        caller.warn(write_sealed(html, page, command, HTML_COMMENT))
    return answer
