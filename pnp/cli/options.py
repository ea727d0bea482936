"""Arguments and options that several commands share."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.wording import commands as msg

SetArgument = Annotated[
    str, typer.Argument(metavar="SET", help="A set file, or the name of a bundled set.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Also write a page for a browser.")
]
GamesOption = Annotated[
    int, typer.Option(min=1, max=10**9, metavar="N", help="Games for each player count.")
]
PlayersOption = Annotated[
    str | None,
    typer.Option(metavar="COUNTS", help="Such as 4, 2-5 or 2,4.  [default: all that the set has]"),
]
BotsOption = Annotated[
    str,
    typer.Option(
        metavar="LIST",
        help="Any of random, greedy, planner, points, farmer and jam, with commas between. "
        "Several take turns in the seats.",
    ),
]
SeedOption = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
JobsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes to use.  [default: all cores]")
]


def split(text: str) -> list[str]:
    """The items of a list with commas. Those of a Chinese keyboard count too."""
    return [item for item in re.split(r"[,、\s]+", unicodedata.normalize("NFKC", text)) if item]


def player_counts(text: str | None) -> list[int] | None:
    if text is None:
        return None
    counts: set[int] = set()
    for item in split(text) or [""]:
        match = re.fullmatch(r"(\d\d?)(?:[-–—~](\d\d?))?", item)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not limits.MIN_PLAYERS <= first <= last <= limits.MAX_PLAYERS:
            raise refusal(
                msg.WRONG_PLAYERS(text=text, fewest=limits.MIN_PLAYERS, most=limits.MAX_PLAYERS)
            )
        counts.update(range(first, last + 1))
    return sorted(counts)


def share(text: str, flag: str) -> float:
    """Reads `20%`, `0.2`, `0,2` or `1/5`."""
    typed = unicodedata.normalize("NFKC", text).replace(",", ".").replace(" ", "")
    top, _, bottom = typed.replace("%", "/100").partition("/")
    with suppress(ValueError, ZeroDivisionError):
        if 0 <= (value := float(top) / float(bottom or 1)) <= 1:
            return value
    raise refusal(msg.WRONG_SHARE(flag=flag, text=text))
