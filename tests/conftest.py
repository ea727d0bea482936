import gc
import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.browser import BROWSER, DESKTOP, NO_BROWSER, launched, window

os.environ["PNP_LANGUAGE"] = "en"  # whatever the system speaks
gc.set_threshold(100_000)  # the collector would otherwise take a tenth of the time

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

_TALLIES = {}


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def data():
    return Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def commands_built_once():
    """Typer would build them anew for each of a thousand runs."""
    import typer.main

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
        yield


@pytest.fixture
def pnp(capsys, monkeypatch, tmp_path, commands_built_once):
    """Runs the real command line in this process, in an empty folder."""
    from pnp.cli import main

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pnp", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def runner():
    from pnp.api.caller import Caller
    from pnp.api.threads import running

    with running(1, Caller(print)) as runner:
        yield runner


@pytest.fixture
def brief_verdicts(monkeypatch):
    """A tenth of the games for verdicts and fixes, for tests that are about something else."""
    for module in ("screening", "verdict"):  # in this order, or an import would keep the 50
        monkeypatch.setattr(f"pnp.playtest.{module}.LINEUP_GAMES", 50)
    monkeypatch.setattr("pnp.playtest.verdict._SETTLING_GAMES", 400)


@pytest.fixture
def played_once(monkeypatch):
    """Reuses batches that earlier tests played. Not for a test that games can be repeated."""
    from pnp.playtest.tally import tally_batch

    def tally(simulator, batch, **options):
        key = batch, *options.values()
        found = _TALLIES.get(key) or tally_batch(simulator, batch, **options)
        if found.games == len(batch.numbers):  # or else it was stopped
            _TALLIES[key] = found
        return found

    monkeypatch.setattr("pnp.playtest.samples.tally_batch", tally)


@pytest.fixture(scope="session")
def browser():
    if not BROWSER:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with launched() as browser:
        yield browser


@pytest.fixture
def new_window(browser):
    with ExitStack() as windows:
        coarse = {"device_scale_factor": 0.5}  # the same layout, drawn in less time
        yield lambda size=DESKTOP, *server: windows.enter_context(
            window(browser, coarse | size, server)
        )
