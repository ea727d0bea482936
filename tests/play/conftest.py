import json
from functools import cache

import pytest

from pnp.api.caller import Caller
from pnp.api.play_page import play
from tests.browser import DESKTOP
from tests.games import sample
from tests.play.driver import Driver


@pytest.fixture(scope="session")
def page_of(tmp_path_factory):
    """Writes a set's page once, without the games that check the set."""

    @cache
    def write(tile_set, players, bots, seed, **flags):
        file = tmp_path_factory.mktemp("page") / "play.html"
        tile_set = sample(tile_set) if isinstance(tile_set, str) else tile_set
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("pnp.api.play_page.check", lambda *_: ([], []))
            play(tile_set, file, flags, Caller(list), players and [players], bots, seed)
        return file

    def page(tile_set, players=None, bots=(), seed=1, **flags):
        return write(tile_set, players, tuple(bots), seed, **flags)

    return page


@pytest.fixture(autouse=True)
def art_only_where_it_is_looked_at(request, monkeypatch):
    monkeypatch.setattr(Driver, "shows_art", request.path.stem in ("test_looks", "test_layout"))


@pytest.fixture
def table(page_of, new_window):
    def first_screen(*arguments, size=DESKTOP, **more):
        return Driver(new_window(size), page_of(*arguments, **more))

    return first_screen


@pytest.fixture
def watch(pnp, new_window, tmp_path):
    def replay(records, *options, size=DESKTOP):
        (tmp_path / "g.jsonl").write_text("\n".join(map(json.dumps, records)))
        assert pnp("replay", "g.jsonl", "--html", "g.html", *options).status in (0, 1)
        return Driver(new_window(size), tmp_path / "g.html")

    return replay
