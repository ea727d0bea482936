"""`pnp compare` and `pnp tune`."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pnp.base import limits, runs
from pnp.base.errors import PnpError, Problem
from pnp.base.files import YAML_COMMENT, write_sealed
from pnp.base.strings import suggest
from pnp.cli.options import (
    BotsOption,
    GamesOption,
    HtmlOption,
    JobsOption,
    JsonOption,
    PlayersOption,
    SeedOption,
    SetArgument,
    load,
    player_counts,
    share,
    split,
)
from pnp.cli.running import report, running
from pnp.cli.terminal import note, warn


def compare(
    first: Annotated[str, typer.Argument(metavar="SET", help="Set A: a file or a bundled set.")],
    second: Annotated[str, typer.Argument(metavar="SET", help="Set B.")],
    players: PlayersOption = None,
    games: GamesOption = runs.SIMULATE_GAMES,
    bots: BotsOption = runs.BOT,
    seed: SeedOption = runs.SEED,
    jobs: JobsOption = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how two sets differ, as written and in play.

    Example: pnp compare classic my-set.yaml --players 4
    """
    from pnp.design import comparing
    from pnp.report.comparison import comparison_document, comparison_json

    a, b = (load(source, html).tile_set for source in (first, second))
    counts = player_counts(players)
    with running("Playing", jobs) as runner:
        result = comparing.compare(a, b, runner, games, counts, split(bots), seed)
    as_value = comparison_json(result) if as_json else None
    report("compare", comparison_document(result), as_value, html, result.interrupted)


def tune(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The set file to write.")],
    source: SetArgument = "classic",
    players: PlayersOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="The most games to play, in all.")
    ] = runs.TUNE_GAMES,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="PARTS", help="Leave alone: tiles, pairs, symbols, rows, remove."),
    ] = None,
    weights: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="How much each of seats, crops, length, farms and stalls matters, "
            "such as seats=2,length=0.  [default: 1 each]",
        ),
    ] = None,
    turns: Annotated[
        int | None,
        typer.Option(min=1, max=10**4, metavar="N", help="Turns in a game.  [default: as it is]"),
    ] = None,
    farm_share: Annotated[
        str, typer.Option(metavar="SHARE", help="The least share of players who build a farm.")
    ] = "75%",
    seed: SeedOption = runs.SEED,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search for a better-balanced version of a set.

    FILE extends the set and holds only the changes. Ctrl-C keeps the best so far.

    Example: pnp tune my-set.yaml --players 4 --keep tiles --out tuned.yaml
    """
    from pnp.config import changes_yaml
    from pnp.design import tuning
    from pnp.design.candidates import PARTS
    from pnp.design.goals import Goals
    from pnp.report.tuning import tuning_document, tuning_header, tuning_json

    loaded, counts = load(source, out), player_counts(players)
    tile_set = loaded.tile_set
    goals = Goals(share(farm_share, "--farm-share"), turns, _weights(weights or []))
    kept = split(",".join(keep or []).lower())
    if unknown := [part for part in kept if part not in PARTS]:
        raise PnpError(Problem(f"--keep knows no part '{unknown[0]}'", suggest(unknown[0], PARTS)))
    with running("Tuning", jobs) as runner:
        result = tuning.tune(tile_set, runner, games, counts, seed, goals, kept)
    after = result.after
    if after != tile_set:
        after = replace(after, name=f"{after.name}, tuned"[: limits.NAME_LENGTH])
    parent = _parent(source, loaded.files[0], out)
    text = changes_yaml(tile_set, after, parent, tuning_header(result))
    warn(write_sealed(out, text, "tune", YAML_COMMENT))
    note(f"Wrote {out}")
    as_value = tuning_json(result) if as_json else None
    report("tune", tuning_document(result), as_value, stopped=result.outcome == "interrupted")


def _weights(options: list[str]) -> dict[str, float]:
    from pnp.design.goals import GOALS

    weights = {}
    for item in split(",".join(options).lower()):
        goal, _, number = item.partition("=")
        if goal not in GOALS:
            raise PnpError(Problem(f"--weights knows no goal '{goal}'", suggest(goal, GOALS)))
        if not re.fullmatch(r"\d{1,3}(\.\d*)?|\.\d+", number):
            fix = f"Give a number from 0 to 999, as in {goal}=2 or {goal}=0.5."
            raise PnpError(Problem(f"--weights cannot hold '{item}'", fix))
        weights[goal] = float(number)
    return weights


def _parent(source: str, file: Path, out: Path) -> str:
    """What `extends` must say in `out` to find the set."""
    from pnp.config import bundled_sets

    file = file.resolve()
    if source.strip().lower() in bundled_sets() and file in bundled_sets().values():
        return file.stem
    try:
        return Path(os.path.relpath(file, out.resolve().parent)).as_posix()
    except ValueError:  # on another drive
        return file.as_posix()
