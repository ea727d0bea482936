"""Shows a document in the terminal. All text is passed as text, never as markup."""

from collections.abc import Iterator

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.table import Table as RichTable
from rich.text import Text as RichText

from pnp.base.messages import calling_things, msg, translated
from pnp.base.strings import display_width, is_wide, printable, wrapped
from pnp.report.document import Answers, Block, Document, Heading, Lines, Table, Text

_STYLES = {
    "good": "bold green",
    "warning": "yellow",
    "error": "red",
    "bad": "bold red",
    "faint": "dim",
    "strong": "bold",
}
_GAP = 2
_NARROWEST_LABELS = 16


class _WideText:
    """rich breaks lines only at spaces, and Chinese has few."""

    def __init__(self, text: str, style: str) -> None:
        self._text, self._style = text, style

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield RichText("\n".join(wrapped(self._text, options.max_width)), style=self._style)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(2, max(map(display_width, self._text.split("\n"))))


def print_document(document: Document) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    with calling_things(document.words):
        _print(console, _text(document.title, "bold"))
        for block in document.blocks:
            for part in _renderables(block, console.width):
                _print(console, part)
            if isinstance(block, Lines):  # neither indented nor wrapped, so that they can be pasted
                for line in block.lines:
                    console.print(RichText(printable(line), "cyan"), soft_wrap=True)


def _print(console: Console, part: RenderableType) -> None:
    """rich would fill each line of a table with spaces."""
    for segments in console.render_lines(part, pad=False):
        line = RichText.assemble(*((it.text, it.style or "") for it in segments))
        line.rstrip()
        console.print(line, soft_wrap=True)


def _renderables(block: Block, width: int) -> Iterator[RenderableType]:
    if isinstance(block, Heading):
        yield _text(f"\n{translated(block.text)}", "bold")
    elif isinstance(block, Text):
        yield _paragraph(block)
    elif isinstance(block, Answers):
        yield _answers(block)
    elif isinstance(block, Lines):
        yield Padding(_text(block.title, "dim"), (0, 0, 0, _GAP), expand=False)
    elif isinstance(block, Table) and not block.fold:
        for columns in _fitting_columns(block, width):
            yield _text("")
            yield _table(block, columns)


def _text(text: str, style: str = "") -> RenderableType:
    shown = printable(translated(text))
    return _WideText(shown, style) if any(map(is_wide, shown)) else RichText(shown, style=style)


def _paragraph(block: Text) -> RenderableType:
    style = _STYLES.get(block.tone, "")
    if block.tone not in ("note", "warning", "error"):
        return _text(block.text, style)
    item = RichTable.grid(padding=(0, 1))
    item.add_column()
    item.add_column(overflow="fold")
    item.add_row(_text("-" if block.tone == "note" else "!", style), _text(block.text, style))
    if block.fix:
        item.add_row("", _text(msg("Fix: {advice}", advice=block.fix)))
    return item


def _answers(block: Answers) -> RichTable:
    grid = RichTable.grid(padding=(0, _GAP))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for question, text, tone in block.answers:
        grid.add_row(_text(question, "bold"), _text(text, _STYLES.get(tone, "")))
    return grid


def _fitting_columns(table: Table, width: int) -> Iterator[list[int]]:
    """A table that is too wide is shown in parts, each with the first column."""
    widths = [
        max(display_width(line) for cell in column for line in translated(cell).split("\n")) + _GAP
        for column in zip(table.head, *table.rows, strict=True)
    ]
    if min(widths[0], _NARROWEST_LABELS) + sum(widths[1:]) - _GAP <= width:
        widths[0] = 0  # wrapping the labels is enough
    part = [0]
    for column in range(1, len(widths)):
        if len(part) > 1 and sum(widths[shown] for shown in (*part, column)) - _GAP > width:
            yield part
            part = [0]
        part.append(column)
    yield part


def _table(table: Table, columns: list[int]) -> RichTable:
    shown = RichTable(box=None, padding=(0, _GAP, 0, 0), pad_edge=False, header_style="underline")
    for column in columns:
        labels_give_way = column > 0 and len(columns) > 2
        shown.add_column(_text(table.head[column]), overflow="fold", no_wrap=labels_give_way)
    for row in table.rows:
        shown.add_row(*(_text(row[column]) for column in columns))
    return shown
