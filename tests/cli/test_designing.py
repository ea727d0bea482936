import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from pnp import load_set
from tests.games import sample

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")


@pytest.mark.parametrize(
    ("crops", "large", "players"), [("AB", 24, "2"), ("麦甜油玉", 41, "3"), ("ABCDEFGH", 110, "8")]
)
def test_a_constructed_set_passes_the_strict_check(pnp, crops, large, players):
    options = ("--crops", crops, "--large", large, "--players", players)
    assert pnp("new", "set.yaml", *options).status == 0
    assert pnp("validate", "set.yaml", "--strict", "--seed", 99, "--games", 120).status == 0
    made = load_set("set.yaml")
    assert (made.letters, len(made.large_tiles)) == (tuple(crops), large)
    assert list(made.players) == [int(players)]


def test_new_warns_of_what_no_barn_rows_can_mend_and_the_fix_can_be_pasted(pnp, monkeypatch):
    ran = pnp("new", "set.yaml", "--crops", "ABCDEFGH", "--large", 50, "--players", 8)
    assert ran.status == 0 and "warning: Most players never build a farm" in ran.err
    monkeypatch.setenv("COLUMNS", "60")
    lines = pnp("validate", "set.yaml").out.split("the same keys:")[1].split("\n\n")[0]
    Path("mended.yaml").write_text(f"extends: set.yaml{lines}")
    assert all(line.startswith((" ", "large_tiles:", "players:")) for line in lines.split("\n")[1:])
    assert "farms-rare" not in pnp("validate", "mended.yaml").out


def test_a_copy_is_short_commented_and_the_same_set(pnp, data, tmp_path):
    assert pnp("new", "mine.yaml", "--from", data / "sets" / "steep.yaml").status == 0
    assert load_set("mine.yaml") == replace(sample("steep"), name="mine")
    lines = (tmp_path / "mine.yaml").read_text(encoding="utf-8").splitlines()
    assert len(lines) < 60
    assert sum(line.startswith("#") for line in lines) > 5


def test_nothing_is_overwritten_without_force(pnp, tmp_path):
    (tmp_path / "mine.yaml").write_text("precious")
    assert "--force" in pnp("new", "mine.yaml").err
    assert (tmp_path / "mine.yaml").read_text() == "precious"
    assert pnp("new", "mine.yaml", "--force", "--name", "Ours: #1").status == 0
    assert load_set("mine.yaml").name == "Ours: #1"


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (["--large", 12, "--players", "2-6"], "--large 24"),
        (["--crops", "A"], "--crops AB --doubles 0"),
        (["--players", "2-9"], "from 1 to 8"),
        (["--doubles", "20"], "20%"),
        (["--symbols", "two"], "2+1"),
    ],
)
def test_an_impossible_request_writes_nothing(pnp, tmp_path, options, fix):
    ran = pnp("new", "set.yaml", *options)
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert fix in ran.err


def test_a_set_does_not_differ_from_itself(pnp):
    options = ("compare", "classic", "classic", "--games", 30, "--players", 2)
    found = json.loads(pnp(*options, "--json").out)
    assert found["changes"] == []
    for figure in found["players"]["2"]["figures"].values():
        assert figure["noise"]
        assert list(figure["difference"].values()) == pytest.approx([0, 0, 0], abs=1e-5)
    assert "every difference lies within the noise" in pnp(*options).out


def test_a_real_difference_is_told_from_noise(pnp, data):
    options = ("classic", data / "sets" / "steep.yaml", "--games", 40, "--json")
    found = json.loads(pnp("compare", *options).out)
    assert {"what": "4 players: livestock_row", "before": "4", "after": "8"} in found["changes"]
    figures = found["players"]["4"]["figures"]
    assert not figures["farm_1_built"]["noise"]
    assert figures["farm_1_built"]["difference"]["high"] < -0.5
    assert figures["seat_1_wins"]["noise"]


def test_sets_are_called_by_their_names_or_else_by_their_files(pnp, tmp_path):
    for name in ("wide", "narrow"):
        (tmp_path / f"{name}.yaml").write_text("extends: duel\nname: Mine")
    assert "Heartland duel against Mine" in pnp("compare", "duel", "wide.yaml", "--games", 2).out
    out = pnp("compare", "wide.yaml", "narrow.yaml", "--games", 2).out
    assert "wide.yaml against narrow.yaml" in out and not re.search(r"\bB\b", out)


def test_what_neither_set_showed_is_not_called_the_same(pnp):
    out = pnp("compare", "duel", "classic", "--games", 200, "--verbose").out
    assert re.search(r"Stalled games +0% \(0-2.4\) +0% \(0-2.4\) +\+0.0 ±2.4 +not seen", out)
    assert not re.search(r"±0\.0+\b|  same", out)


def test_tiles_are_matched_whatever_the_order_of_the_crops(pnp, tmp_path):
    rest = "field: {rows: 8, columns: 8}\nplayers: 2\nlarge_tiles: [{tile: A2-B1, count: 30}"
    (tmp_path / "a.yaml").write_text(f"crops: AB\n{rest}]")
    (tmp_path / "b.yaml").write_text(f"crops: BA\n{rest}, A1-A0]")
    changes = json.loads(pnp("compare", "a.yaml", "b.yaml", "--games", 1, "--json").out)["changes"]
    tiles = [change for change in changes if change["what"].startswith("large tile ")]
    assert tiles == [{"what": "large tile A1-A0", "before": "0", "after": "1"}]


def test_tune_writes_only_the_changes_and_leaves_the_users_file(pnp, data, tmp_path):
    original = (data / "sets" / "steep.yaml").read_bytes()
    (tmp_path / "my set.yaml").write_bytes(original)
    options = "--games", 500, "--keep", "tiles", "--verbose"
    ran = pnp("tune", "my set.yaml", "--out", "better/t.yaml", *options)
    written = (tmp_path / "better" / "t.yaml").read_text(encoding="utf-8")
    assert (tmp_path / "my set.yaml").read_bytes() == original
    assert 'extends: "../my set.yaml"' in written
    assert "large_tiles" not in written
    assert load_set("better/t.yaml").players[4].farm_rows[0] < 3
    assert "Measured on fresh seeds" in ran.out


def test_tune_writes_its_file_even_when_nothing_is_better(pnp):
    found = json.loads(pnp("tune", "--out", "t.yaml", "--games", 20, "--json").out)
    assert (found["outcome"], found["changes"]) == ("no-better", [])
    assert load_set("t.yaml") == load_set("classic")


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (["--out", "mine.yaml"], "a name of its own"),
        (["--out", "t.yaml", "--keep", "tile"], "Did you mean 'tiles'?"),
        (["--out", "t.yaml", "--weights", "seat=2"], "Did you mean 'seats'?"),
        (["--out", "t.yaml", "--weights", "seats=-1"], "from 0 to 999"),
    ],
)
def test_tune_refuses_a_wrong_call_before_it_plays(pnp, tmp_path, options, fix):
    (tmp_path / "mine.yaml").write_text("extends: classic\n")
    ran = pnp("tune", "mine.yaml", *options)
    assert ran.status == 2
    assert fix in ran.err


def test_tune_does_not_call_a_set_that_stays_unfair_finished(pnp, tmp_path):
    unfair = "extends: classic\nplayers:\n  2: {remove: 20, head_start: [0, 40]}\n"
    (tmp_path / "unfair.yaml").write_text(unfair)
    kept = "--keep", "head_start", "--out", "t.yaml"
    ran = pnp("tune", "unfair.yaml", "--players", 2, "--games", 900, *kept)
    assert "with 2 players, a seat keeps an edge" in " ".join(ran.out.split())
    assert "Nothing that these games show" not in ran.out
