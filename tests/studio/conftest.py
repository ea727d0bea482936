from contextlib import ExitStack
from pathlib import Path

import pytest

from pnp.studio.server import serving
from tests.studio.client import SMALL, Client


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current one. Its parent is there to stay empty."""
    (folder := tmp_path / "games").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("pnp.studio.phone.addresses", lambda: ["127.0.0.1"])
    return folder


@pytest.fixture
def serve(folder, brief_verdicts, played_once):
    """Starts the real server, with any text open as `mine.yaml`. Gives its address."""
    with ExitStack() as servers:

        def start(text=SMALL):
            if text is not None:
                Path("mine.yaml").write_bytes(text.encode())
            source = None if text is None else "mine.yaml"
            return servers.enter_context(serving(Path(), source, 0)).address

        yield start


@pytest.fixture
def no_results(monkeypatch):
    """For tests that look at neither the verdict nor the sheets."""
    for job in ("verdicts", "sheets"):
        monkeypatch.setattr(f"pnp.api.editing.results.{job}", lambda *_: ())


@pytest.fixture
def tab(no_results, serve):
    return Client(serve())
