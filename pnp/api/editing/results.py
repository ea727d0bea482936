"""What is worked out for an open set: its verdict, its sheets, a tuning and a comparison."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.api import comparing
from pnp.api.advising import advised
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.kit_advice import to_do
from pnp.api.printing import Wanted, draw
from pnp.api.threads import cores, running
from pnp.base import runs
from pnp.base.errors import Problem
from pnp.base.messages import msg, translated
from pnp.config import Loaded
from pnp.design import tuning
from pnp.design.aims import Aims
from pnp.design.tuned import Tuning
from pnp.model import PrintOptions, TileSet
from pnp.playtest.minutes import turns_in
from pnp.playtest.samples import LINEUPS, affordable, grow, new_samples
from pnp.playtest.verdict import LINEUP_GAMES, Verdict, validate, verdict_of
from pnp.report.document import Document

OLD_VERSION, NEW_VERSION = msg("Old version"), msg("New version")

_FIRST_GAMES, _FIRST_EFFORT = 40, 100_000  # for each line-up, and in all


class Judged(NamedTuple):
    verdict: Verdict
    stage: Literal["first", "whole", "advised"]


class Sheets(NamedTuple):
    pdf: bytes
    pages: int
    shape: float  # a page's width, as a share of its height
    scale: float  # how much it must be enlarged to be as wide as A4
    to_do: str
    warnings: list[Problem]


def verdicts(loaded: Loaded, caller: Caller) -> Iterator[Judged]:
    """A quick one, then that of `validate`, and then the same with its fixes."""
    tile_set, counts = loaded.tile_set, list(loaded.tile_set.players)
    with running(max(1, cores() - 1), caller) as runner:  # one is left for the page
        samples = new_samples(tile_set, counts, LINEUPS, runs.SEED)
        games = affordable(samples, min(_FIRST_GAMES, LINEUP_GAMES), _FIRST_EFFORT)
        grow(runner, dict.fromkeys(samples, games))
        yield Judged(verdict_of(tile_set, runs.SEED, counts, samples, runner, surely=True), "first")
        caller.stop_if_cancelled()
        verdict = validate(tile_set, runner, None, counts, runs.SEED, known=samples)
        caller.stop_if_cancelled()
        yield Judged(verdict, "whole")
        yield Judged(advised(verdict, loaded, runner), "advised")


def sheets(
    loaded: Loaded, players: Sequence[int] | None, add: Sequence[str], caller: Caller
) -> Iterator[Sheets]:
    printout, _, warnings, _ = draw(
        loaded, Path(), Wanted(force=True, players=players, add=add), caller
    )
    pages, options = printout.pages, printout.tile_set.print
    width, height = options.paper.width, options.paper.height
    scale = PrintOptions().paper.width / width
    yield Sheets(printout.pdf, len(pages), width / height, scale, to_do(pages, options), warnings)


def tuned(
    tile_set: TileSet, minutes: int | None, keep: Sequence[str], caller: Caller
) -> Iterator[Tuning]:
    """After a stop, the best so far."""
    aims = Aims(runs.FARM_SHARE, minutes and turns_in(minutes), in_minutes=True)
    with running(None, caller) as runner:
        yield tuning.tune(
            tile_set, runner, runs.TUNE_GAMES, None, runs.SEED, aims, keep, runs.TUNE_BOTS
        )


def compared(opened: TileSet, now: TileSet, caller: Caller) -> Iterator[Document]:
    sets = replace(opened, name=translated(OLD_VERSION)), replace(now, name=translated(NEW_VERSION))
    games = Games(runs.SIMULATE_GAMES, None, runs.SEED, None)
    answer = comparing.compare(sets, games, caller, [runs.BOT])
    caller.stop_if_cancelled()
    yield answer.brief or answer.document
