import json
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture
def watching(pnp, monkeypatch):
    """Makes each save in turn, once the watcher has settled. Gives the tiles after each build."""

    def run(*saves, flags=()):
        kits = []

        def user():
            for name, text in (*saves, (None, None)):
                manifest = json.loads(Path("output/mine/manifest.json").read_text())
                kits.append([piece["face"] for piece in manifest["pieces"]])
                yield from range(3)  # nothing changes for a while
                if name:
                    Path(name).unlink() if text is None else Path(name).write_text(text)
                    yield from range(2)
            raise KeyboardInterrupt

        steps = user()
        # Only the watcher's clock: waiting for a child process sleeps too.
        monkeypatch.setattr("pnp.api.watching.time", SimpleNamespace(sleep=lambda _: next(steps)))
        arguments = "--watch", "--force", "--only", "large", "--format", "cut", *flags
        return pnp("build", "mine.yaml", *arguments), kits

    Path("mine.yaml").write_text("extends: parent.yaml\n")
    Path("parent.yaml").write_text("crops: ABC\nlarge_tiles: tiles.csv\n")
    Path("tiles.csv").write_text("tile,count\nA1-B1,1\n")
    return run


def test_saving_the_set_its_parent_or_its_csv_rebuilds(watching):
    ran, kits = watching(
        ("tiles.csv", "tile,count\nA2-C1,2\n\n"),
        ("parent.yaml", "crops: ABC\nlarge_tiles: [B1-C1]\n"),
        ("mine.yaml", "extends: parent.yaml\nlarge_tiles: [C0-C0]\n"),
    )
    assert kits == [["A1-B1"], ["A2-C1", "A2-C1"], ["B1-C1"], ["C0-C0"]]
    assert (ran.status, ran.out.count("Wrote")) == (0, 4)


def test_a_mistake_is_shown_and_the_last_good_kit_stays(watching):
    ran, kits = watching(
        ("mine.yaml", "extends: parent.yaml\nlarge_tiles: [A1-X1]\n"),
        ("mine.yaml", None),
        ("mine.yaml", "extends: parent.yaml\nlarge_tiles: later.csv\n"),
        ("later.csv", "tile\nB2-C2\n"),
    )
    assert kits == [["A1-B1"]] * 4 + [["B2-C2"]]
    assert "mine.yaml:2:" in ran.err
    assert ran.err.count("the last good kit stays") == 3


def test_a_theme_given_by_flag_is_watched(watching):
    Path("theme.yaml").write_text("style: band\n")
    ran, _ = watching(("theme.yaml", "style: pattern\n"), flags=("--theme", "theme.yaml"))
    assert ran.out.count("Wrote") == 2


def test_a_picture_is_watched(watching):
    Path("own.svg").write_text('<svg viewBox="0 0 2 2"><circle r="1"/></svg>')
    Path("mine.yaml").write_text("extends: parent.yaml\npictures: {A: own.svg}\n")
    ran, _ = watching(("own.svg", "<svg"), ("own.svg", '<svg><rect width="9" height="9"/></svg>'))
    assert (ran.out.count("Wrote"), ran.err.count("'own.svg' is damaged")) == (2, 1)
