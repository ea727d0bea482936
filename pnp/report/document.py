"""The blocks that a report is made of, whether it is shown in a terminal or a browser."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, isfinite

from pnp.base.errors import LEVELS
from pnp.base.strings import percent
from pnp.base.wording import reports as msg
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import Estimate


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    text: str
    tone: str = ""  # "good", "bad" or "faint"; or a finding's level, for an item of a list
    fix: str = ""


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    fold: str = ""  # a long table: a browser folds it under this title, a terminal leaves it out


@dataclass(frozen=True)
class Bars:
    """A chart of estimates with their intervals. Only a browser shows charts."""

    title: str
    bars: Sequence[tuple[str, Estimate]]
    share: bool = False
    mark: float | None = None  # what would be fair


@dataclass(frozen=True)
class Histogram:
    title: str
    first: int
    step: int
    counts: Sequence[int]


@dataclass(frozen=True)
class Charts:
    charts: Sequence[Bars | Histogram]


Block = Heading | Text | Table | Charts


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]


def texts(findings: Iterable[Finding], coded: bool = False) -> list[Text]:
    return [
        Text(
            msg.CODED_FINDING(level=LEVELS[f.level], code=f.code, message=f.message)
            if coded
            else f.message,
            f.level,
            f.message.fix,
        )
        for f in findings
    ]


def cell(estimate: Estimate | None, share: bool = False) -> str:
    """`25% (22-28)` or `12.3 ±0.4`. An interval is rounded outwards."""
    if estimate is None:
        return "-"
    value, low, high = estimate
    if share:
        scale = 10 if high < 0.1 else 1
        ends = floor(low * 100 * scale) / scale, ceil(high * 100 * scale) / scale
        return f"{percent(value)} ({ends[0]:g}-{ends[1]:g})"
    return f"{value:.{_decimals(value)}f} ±{_reach(high - value, _decimals(value))}"


def change_cell(change: Estimate, share: bool, like: float) -> str:
    """`+3.1 ±2.0`, in points for a share, with as many decimals as `like` gets."""
    scale, decimals = (100, 1) if share else (1, _decimals(like))
    value = round(change.value * scale, decimals) + 0.0  # no "-0.0"
    return f"{value:+.{decimals}f} ±{_reach((change.high - change.value) * scale, decimals)}"


def _decimals(value: float) -> int:
    return 0 if abs(value) >= 100 else 1 if abs(value) >= 2 else 2


def _reach(reach: float, decimals: int) -> str:
    if not isfinite(reach):
        return "?"
    return f"{ceil(round(reach * 10**decimals, 6)) / 10**decimals:.{decimals}f}"


def as_json(estimate: Estimate | None, share: bool = False) -> dict[str, float | None] | None:
    """An end of an interval is null when there were too few games to find it."""
    if estimate is None:
        return None
    numbers = [round(number, 6) if isfinite(number) else None for number in estimate]
    return dict(zip(("share" if share else "mean", "low", "high"), numbers, strict=True))
