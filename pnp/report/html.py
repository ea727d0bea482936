"""Fills in the HTML templates. Each page is one file that needs no network."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from pnp.base.messages import Message, Wording, calling_things, msg, spoken_language, translated
from pnp.base.resources import TEMPLATES
from pnp.base.strings import printable
from pnp.report.document import Answers, Bars, Block, Document, Gallery, Heading, cell

if TYPE_CHECKING:
    from jinja2 import Environment


def document_html(document: Document, gallery: Gallery | None = None) -> str:
    with calling_things(document.words):
        return fill(
            "reports/report.html",
            document=document,
            gallery=gallery,
            gallery_at=_after_the_answers(document.blocks),
            language=spoken_language(),
        )


def _after_the_answers(blocks: Sequence[Block]) -> int:
    """The place of the first heading after them, or else the start."""
    last = max((at for at, it in enumerate(blocks) if isinstance(it, Answers)), default=len(blocks))
    return next((at for at in range(last, len(blocks)) if isinstance(blocks[at], Heading)), 0)


def fill(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: (
            printable(translated(value)) if type(value) in (str, Message) else value
        ),
    )
    environment.globals.update(
        msg=msg,
        cell=cell,
        scale=_scale,
        fix=Wording("Fix: {advice}"),
        fair=Wording("fair: {share:percent}"),
        band=Wording("{low} to {high}: {count}"),
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["zip"] = zip
    return environment


def _scale(chart: Bars) -> tuple[float, float]:
    """The values at the left and right edges of a chart."""
    starts = [max(bar.low, 2 * bar.value - 1) for _, bar in chart.bars if bar.value < 0]
    ends = [min(bar.high, 2 * abs(bar.value) + 1) for _, bar in chart.bars]
    return min(starts, default=0) * 1.05, max(*ends, chart.mark or 0, 0.01) * 1.05
