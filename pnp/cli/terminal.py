"""What the commands print. Users' text is never read as markup or as terminal codes."""

import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from pnp.base.errors import LEVELS, Problem
from pnp.base.messages import Wording, msg, translated
from pnp.base.strings import display_width, printable

_PROBLEM = Wording("{place}{level}: {message}")

_SOURCE_WINDOW = 100


def say(text: str) -> None:
    """A line of the result, on standard output."""
    print(printable(translated(text)), flush=True)


def note(text: str) -> None:
    """A line about the run, on standard error."""
    print(printable(translated(text)), file=sys.stderr, flush=True)


def say_json(value: object, indent: int | None = 2) -> None:
    # ASCII with escapes reads back the same whatever the console's encoding.
    print(json.dumps(value, indent=indent, allow_nan=False))


def show_problems(problems: Iterable[Problem], level: str = "error") -> None:
    for problem in problems:
        place = f"{problem.place}: " if problem.place else ""
        note(_PROBLEM(place=place, level=LEVELS[level], message=problem.message))
        if problem.source:
            if "\n" in problem.message:  # a drawing, which the line would run into
                note("")
            _point_at(problem.source, problem.column)
        if problem.fix:
            note(f"  {translated(msg('Fix: {advice}', advice=problem.fix))}")


def warn(problems: Iterable[Problem]) -> None:
    show_problems(problems, "warning")


def _point_at(source: str, column: int) -> None:
    start = max(0, column - _SOURCE_WINDOW + 20)
    shown = "".join(
        " " if unicodedata.category(character) == "Cc" else character
        for character in source[start : start + _SOURCE_WINDOW]
    )
    note(f"    {shown}")
    if column:
        note(f"    {' ' * display_width(shown[: column - 1 - start])}^")


@contextmanager
def progress_bar(label: str, in_a_log: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of (done, total). Without a terminal, a job of few steps may log them."""
    if not sys.stderr.isatty():
        yield lambda done, total: note(f"{translated(label)} {done}/{total}") if in_a_log else None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(translated(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
