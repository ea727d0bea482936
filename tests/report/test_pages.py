"""The HTML pages, in a real browser."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

from pnp.engine.records.replay import replay
from tests.games import example, records

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
BROWSER = os.environ.get("PNP_TEST_BROWSER") or next(
    filter(None, map(shutil.which, BROWSERS)), None
)
NAME = '</title></script><img src=x onerror="window.marked=1">&amp;'

PROBE = """<script>
const all = (query) => [...document.querySelectorAll(query)];
const texts = (query) => all(query).map((node) => node.textContent);
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
addEventListener("load", () => {
  const found = (() => { %s })();
  const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  const tooWide = document.documentElement.scrollWidth > innerWidth;
  const report = {found, fetched, tooWide, errors, marked: all("img").length};
  document.body.replaceChildren(Object.assign(document.createElement("pre"), {textContent: JSON.stringify(report)}));
});
</script>"""  # noqa: E501
WATCH = "<script>const errors = []; onerror = (message) => { errors.push(message); };</script>"


@pytest.fixture
def browse(tmp_path):
    """Opens a page, runs a script in it, and gives what the script returns."""
    if not BROWSER:
        pytest.skip("no Chromium, Chrome or Edge on the PATH; PNP_TEST_BROWSER names one")

    def run(name, script):
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert not re.search(r"https?://", page)
        probed = tmp_path / "probed.html"
        page = page.replace('<meta charset="utf-8">', f'<meta charset="utf-8">{WATCH}', 1)
        probed.write_text(page + PROBE % script, encoding="utf-8")
        flags = "headless disable-gpu no-first-run disable-background-networking disable-sync"
        command = [BROWSER, *(f"--{flag}" for flag in flags.split()), "--disable-component-update"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium does not start as root without it
        command += [
            f"--user-data-dir={tmp_path / 'profile'}",
            "--window-size=500,900",
            "--dump-dom",
        ]
        dom = subprocess.run([*command, probed.as_uri()], capture_output=True, timeout=120).stdout
        report = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom.decode())[1]))
        found = report.pop("found")
        assert report == {"fetched": [], "tooWide": False, "errors": [], "marked": 0}
        return found

    return run


def test_the_playtest_page_draws_the_figures(pnp, browse, tmp_path):
    (tmp_path / "set.yaml").write_text(f"extends: classic\nname: {json.dumps(NAME)}\n")
    options = ("--players", 3, "--games", 40, "--json", "--html", "r.html")
    figures = json.loads(pnp("simulate", "set.yaml", *options).out)["players"]["3"]
    title, widths, labels = browse(
        "r.html",
        """const bars = [...all("svg")[0].querySelectorAll(".bar")];
        return [texts("h1")[0], bars.map((bar) => bar.getBBox().width), texts("tbody th")];""",
    )
    assert title == f"Playtest of {NAME}"
    shares = [width / sum(widths) for width in widths]
    assert shares == pytest.approx([seat["share"] for seat in figures["seat_wins"]], abs=0.005)
    assert {"Lead changes", "Tallest stack", "A2-B1: points"} <= set(labels)


def test_the_comparison_page_shows_changes_and_charts(pnp, browse, data):
    pnp("compare", "classic", data / "sets" / "steep.yaml", "--games", 30, "--html", "c.html")
    cells, charts = browse("c.html", 'return [texts("td"), texts("figcaption")];')
    assert {"[3, 6]", "real"} <= set(cells)
    assert "Wins by seat" in charts


def test_the_viewer_steps_by_buttons_and_keys(pnp, browse, tmp_path):
    record = records("games")[1] | {"note": NAME}
    (tmp_path / "g.jsonl").write_text(json.dumps(record))
    pnp("replay", "g.jsonl", "--html", "v.html")
    note, *states = browse(
        "v.html",
        """const state = () => [texts(".score").map(Number), all(".farm").length,
            all(".square").map((square) => +square.dataset.height), all("#barn .seat").length];
        const click = (id) => document.getElementById(id).click();
        const steps = [() => press("ArrowLeft"), () => click("next"), () => press("ArrowRight"),
            () => click("previous"), () => press("End"), () => press("ArrowLeft"),
            () => click("first")];
        return [texts("#note")[0], ...steps.map((step) => (step(), state()))];""",
    )

    def after(moves):
        game = replay(record | {"moves": record["moves"][:moves]}).game
        board = game.position.board
        heights = [board.heights[square] for square in board.grid.squares]
        return [
            list(game.outcome().scores),
            len(board.farms),
            heights,
            sum(map(len, game.position.cubes)),
        ]

    assert note == NAME
    assert states == [after(moves) for moves in (0, 1, 2, 1, None, -1, 0)]
    assert states[4][1] > 0


def test_the_viewer_shows_why_a_game_stalled_or_was_illegal(pnp, browse, tmp_path):
    stalled = next(record for record in records("games") if record["result"]["ending"] == "stalled")
    lines = map(json.dumps, (stalled, example("Halves must be level")))
    (tmp_path / "g.jsonl").write_text("\n".join(lines))
    pnp("replay", "g.jsonl", "--html", "v.html")
    stall, marks, illegal = browse(
        "v.html",
        """press("End");
        const seen = [texts("#ending")[0], all(".blocked").length];
        const games = document.getElementById("game");
        games.selectedIndex = 1;
        games.dispatchEvent(new Event("change"));
        press("End");
        return [...seen, texts("#ending")[0]];""",
    )
    assert "Nothing fits" in stall
    assert marks == len(replay(stalled).record.setup.grid.pairs) // 2
    assert "heights 0 and 1" in illegal


def test_the_viewer_shows_house_rules(pnp, browse, tmp_path):
    (tmp_path / "g.jsonl").write_text(json.dumps(records("house-rules")[0]))
    pnp("replay", "g.jsonl", "--html", "v.html")
    start, taken, ending = browse(
        "v.html",
        """const state = () => [texts(".score"), texts("#market .tile"), texts("#said")[0]];
        const start = state();
        [1, 2, 3].forEach(() => press("ArrowRight"));
        const taken = state();
        press("End");
        return [start, taken, texts("#ending.note")[0]];""",
    )
    assert start[:2] == [["1", "8"], ["Y1-Y0", "Y1-O2", "Y2-O1"]]
    assert taken[1] == ["Y1-Y0", "N1-O1", "Y2-O1"] and "Y1-O2 from the market" in taken[2]
    assert "Blocked after 8 moves; scores 5, 17; seat 1 wins" in ending
