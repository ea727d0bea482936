"""`pnp play`, and the first screen that its options fill in."""

import json
import re
import shutil
import webbrowser
from types import SimpleNamespace

import pytest

from pnp.base.resources import TEMPLATES
from tests.play.driver import Driver, key
from tests.play.positions import bots_game, cut


@pytest.fixture(autouse=True)
def opened(monkeypatch, brief_verdicts):
    addresses = []
    browser = SimpleNamespace(name="firefox", open=lambda it: addresses.append(it) or True)
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    return addresses


def written(file):
    data = re.search(r'type="application/json">(.*?)</script>', file.read_text("utf-8"))
    return json.loads(data[1])


def test_it_writes_one_small_file_and_opens_it(pnp, tmp_path, opened):
    ran, page = pnp("play"), tmp_path / "output" / "classic" / "play.html"
    assert (ran.status, opened) == (0, [page.resolve().as_uri()]) and "opened it" in ran.err
    assert page.stat().st_size < 1_500_000
    text = page.read_text("utf-8")
    assert not re.search("https?://", text) and str(tmp_path) not in text
    assert pnp("play", "--no-open", "--seed", 2).status == 0
    assert pnp("build", "--only", "end", "--format", "svg", "--force").err == ""
    assert len(opened) == 1 and [it.name for it in page.parent.glob("play*")] == ["play.html"]


@pytest.mark.parametrize("name", ["w3m", None])
def test_without_a_browser_that_can_run_it_the_file_is_named(pnp, monkeypatch, name):
    def get():
        if not name:
            raise webbrowser.Error
        return SimpleNamespace(name=name)

    monkeypatch.setattr(webbrowser, "get", get)
    ran = pnp("play", "duel", "--out", "p.html")
    assert ran.status == 0 and "Wrote p.html. Open it in a browser" in ran.err


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ("", ["", "greedy"]),
        ("--players 4 --bots Easy,hard", ["", "points", "planner", "points"]),
        ("--bots expert，jam", ["", "expert", "jam"]),
        ("--bots greedy,person,person", ["greedy", "", ""]),
        ("--players 3-5 --bots person", ["", "", ""]),
    ],
)
def test_options_seat_the_players(pnp, tmp_path, options, seats):
    pnp("play", "--out", "p.html", *options.split())
    found = written(tmp_path / "p.html")["offer"]
    assert found["bots"][: found["players"]] == seats


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bots exprt", "Did you mean 'expert'"),
        ("--players 6", "2, 3, 4 or 5"),
        ("--players 2 --bots easy,easy", "fills 3 seats"),
        ("--seed -1", "--seed"),
        ("--theme nope", "nope"),
    ],
)
def test_a_wrong_option_writes_and_opens_nothing(pnp, tmp_path, opened, options, words):
    ran = pnp("play", *options.split())
    assert (ran.status, opened, list(tmp_path.iterdir())) == (2, [], []) and words in ran.err


def test_the_first_screen_is_filled_in_and_checks_its_seed(pnp, new_window):
    pnp("play", "--players", 3, "--bots", "hard", "--seed", 77, "--out", "p.html")
    playing = Driver(new_window(), "p.html")
    assert playing.texts("select :checked") == ["Person", "Hard bot", "Hard bot"]
    assert playing.page.input_value("[name=seed]") == "77"
    playing.page.fill("[name=seed]", "seven")
    playing.click("start")
    assert not playing.count(".table")
    playing.page.fill("[name=seed]", "７８")
    playing.hit("[name=players][value='5']")
    assert playing.start().download()["start"] == bots_game("classic", 5, seed=78)["start"]


def test_a_set_that_stalls_warns_and_shows_such_a_game(pnp, new_window, data, tmp_path):
    ran = pnp("play", data / "sets" / "cramped.yaml", "--out", "p.html")
    assert ran.status == 0 and "is unplayable" in ran.err and "error" not in ran.err
    playing = Driver(new_window(), "p.html")
    assert "stall" in playing.texts(".findings[open] li")[0]
    playing.click("see-0")
    assert "Nobody wins" in playing.prompt
    stall = written(tmp_path / "p.html")["games"][0]["record"]
    playing.click("leave")
    playing.open_file("\n".join(map(json.dumps, [cut(stall, 1), stall])).encode())
    playing.click("watch")
    assert "Nobody wins" in playing.prompt
    playing.click("leave")
    assert playing.start().count(key("hint"))


@pytest.mark.parametrize(("hand", "can_start"), [(14, True), (20, False)])
def test_counts_that_cannot_be_dealt_are_shut_with_their_reason(
    pnp, new_window, tmp_path, hand, can_start
):
    (tmp_path / "set.yaml").write_text(f"extends: classic\nrules: {{hand: {hand}}}")
    assert pnp("play", "set.yaml", "--out", "p.html").status == 0
    playing = Driver(new_window(), "p.html")
    assert playing.page.is_disabled("[name=players][value='5']")
    assert playing.page.is_enabled(key("start")) == can_start
    assert "large tiles" in playing.texts(".findings li")[0]


def test_an_older_language_file_is_asked_for_the_pages_words_only_by_play(pnp, tmp_path):
    lines = (TEMPLATES / "languages" / "zh.yaml").read_text("utf-8").splitlines()
    kept = [line for line in lines if not line.startswith("play_")]
    (tmp_path / "old.yaml").write_text("\n".join(kept), encoding="utf-8")
    assert "English" in pnp("play", "duel", "--language", "old.yaml").err
    assert pnp("build", "duel", "--language", "old.yaml", "--only", "small").err == ""


def test_an_input_is_never_the_page(pnp, tmp_path):
    shutil.copy(TEMPLATES / "themes" / "letters.yaml", tmp_path / "theme.yaml")
    assert pnp("play", "--theme", "theme.yaml", "--out", "theme.yaml").status == 2
    assert (tmp_path / "theme.yaml").read_text().startswith("# Plain")


def test_replay_says_when_its_set_is_of_no_use(pnp, tmp_path):
    (tmp_path / "g.jsonl").write_text(json.dumps(bots_game("duel", 2)))
    assert "Add --html" in pnp("replay", "g.jsonl", "--set", "duel").err
    ran = pnp("replay", "g.jsonl", "--set", "hanzi", "--html", "g.html")
    assert ran.status == 0 and "does not have the crops of these games (A, B, C, D)" in ran.err
