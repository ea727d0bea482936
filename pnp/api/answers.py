"""What a job that reports gives back."""

from pathlib import Path
from typing import Any, NamedTuple

from pnp.api.caller import Caller
from pnp.base.files import HTML_COMMENT, write_sealed
from pnp.report.document import Document
from pnp.report.html import document_html


class Answer(NamedTuple):
    """The same result for people and for programs."""

    document: Document
    json: dict[str, Any]
    interrupted: bool = False


def with_page(answer: Answer, html: Path | None, command: str, caller: Caller) -> Answer:
    if html:
        caller.warn(write_sealed(html, document_html(answer.document), command, HTML_COMMENT))
    return answer
