"""The blocks that a report is made of, whether it is shown in a terminal or a browser."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, isfinite
from typing import NamedTuple

from pnp.base.vocabulary import Words
from pnp.playtest.intervals import Estimate
from pnp.playtest.phrases import mean_words, share_words


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    text: str
    tone: str = ""  # "good", "bad", "strong" or "faint"; or a finding's level, in a list
    fix: str = ""


class Answer(NamedTuple):
    question: str
    text: str
    tone: str = ""  # "good" or "bad"


@dataclass(frozen=True)
class Answers:
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Lines:
    """Lines of a set file, to be copied."""

    title: str
    lines: Sequence[str]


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
    legend: Sequence[str] = ()  # two sets, whose bars take turns


@dataclass(frozen=True)
class Histogram:
    title: str
    first: int
    step: int
    counts: Sequence[int]


@dataclass(frozen=True)
class Charts:
    charts: Sequence[Bars | Histogram]


Block = Heading | Text | Answers | Lines | Table | Charts


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]
    words: Words = ()  # the set's own


class Gallery(NamedTuple):
    """Pictures that follow the answers of a page."""

    pictures: Sequence[tuple[str, str]]  # the name of a sprite, and a caption
    sprites: str  # as SVG, each 100 wide and high


def cell(estimate: Estimate | None, share: bool = False, brief: bool = False) -> str:
    if estimate is None:
        return "-"
    if share and brief:
        reach = max(estimate.high - estimate.value, estimate.value - estimate.low)
        return f"{estimate.value:.0%} ±{ceil(reach * 100)}"
    return share_words(estimate) if share else mean_words(estimate)


def as_json(estimate: Estimate | None, share: bool = False) -> dict[str, float | None] | None:
    """An end of an interval is null when there were too few games to find it."""
    if estimate is None:
        return None
    numbers = [round(number, 6) if isfinite(number) else None for number in estimate]
    return dict(zip(("share" if share else "mean", "low", "high"), numbers, strict=True))
