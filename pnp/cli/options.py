"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

SetArgument = Annotated[
    str, typer.Argument(metavar="SET", help="A set file, or the name of a bundled set.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
VerboseOption = Annotated[
    bool, typer.Option("--verbose", help="Print every finding and all the tables.")
]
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
        help="Any of random, greedy, planner, expert, points, farmer and jam, with commas between. "
        "Several take turns in the seats.",
    ),
]
SeedOption = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
JobsOption = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Games to play at once.  [default: one for each core]"),
]
Theme = Annotated[
    str | None, typer.Option(metavar="NAME", help="colour, low-ink, letters, or a theme file.")
]
Language = Annotated[
    str | None, typer.Option(metavar="CODE", help="The game's language: en, zh, or a file.")
]
Font = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The typeface of all text: an installed font, or a file."),
]


def usual_folder(source: str, ending: str = "") -> Path:
    name = Path(source).stem.strip(". ") or "kit"  # never "..", which would leave
    return Path("output", name + ending)
