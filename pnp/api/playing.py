"""The public functions that play games. Each gives what its command gives with `--json`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pnp.api.record_files import replay_file
from pnp.base import runs
from pnp.base.errors import PnpError, Problem
from pnp.model import TileSet
from pnp.playtest import simulation, verdict
from pnp.playtest.runner import Runner
from pnp.report.simulation import simulation_json
from pnp.report.verdict import verdict_json


def validate(
    tile_set: TileSet,
    *,
    games: int = runs.VALIDATE_GAMES,
    players: Sequence[int] | None = None,
    seed: int = runs.SEED,
    thorough: bool = False,
    jobs: int = 1,
) -> dict[str, Any]:
    """Checks that a set can complete legal games."""
    _require_positive(games=games, jobs=jobs)
    with Runner(jobs) as runner:
        return verdict_json(verdict.validate(tile_set, runner, games, players, seed, thorough))


def simulate(
    tile_set: TileSet,
    *,
    games: int = runs.SIMULATE_GAMES,
    players: Sequence[int] | None = None,
    bots: Sequence[str] = (runs.BOT,),
    seed: int = runs.SEED,
    jobs: int = 1,
) -> dict[str, Any]:
    """Plays a set many times, and gives its balance figures."""
    _require_positive(games=games, jobs=jobs)
    bots = bots.split(",") if isinstance(bots, str) else bots
    with Runner(jobs) as runner:
        return simulation_json(simulation.simulate(tile_set, runner, games, players, bots, seed))


def replay(file: str | Path) -> list[dict[str, Any]]:
    """Referees a file of game records, and gives the true result of each."""
    return [refereed.result for _, refereed in replay_file(Path(file))]


def _require_positive(**numbers: int) -> None:
    for name, number in numbers.items():
        if number < 1:
            raise PnpError(Problem(f"{name} is {number}", "It must be at least 1."))
