"""The HTML pages, in a real browser."""

import json
from pathlib import Path

import pytest
from PIL import Image

from pnp.model.pictures import BUILT_IN
from tests.browser import MARKUP, PHONE
from tests.cli.test_answers import QUESTIONS


def test_the_playtest_page_draws_the_figures(pnp, browse, tmp_path):
    (tmp_path / "set.yaml").write_text(f"extends: classic\nname: {json.dumps(MARKUP)}\n")
    options = ("--players", 3, "--games", 40, "--json", "--html", "r.html")
    figures = json.loads(pnp("simulate", "set.yaml", *options).out)["players"]["3"]
    title, widths, labels = browse(
        "r.html",
        """const bars = [...all("svg")[0].querySelectorAll(".bar")];
        return [texts("h1")[0], bars.map((bar) => bar.getBBox().width), texts("tbody th")];""",
    )
    assert title == f"Playtest of {MARKUP}"
    shares = [width / sum(widths) for width in widths]
    assert shares == pytest.approx([seat["share"] for seat in figures["seat_wins"]], abs=0.005)
    assert {"Lead changes", "Tallest stack", "A2-B1: points"} <= set(labels)


def test_the_comparison_page_shows_changes_and_charts(pnp, browse, data):
    pnp("compare", "classic", data / "sets" / "steep.yaml", "--games", 30, "--html", "c.html")
    cells, charts = browse("c.html", 'return [texts("td"), texts("figcaption")];')
    assert {"[3, 6]", "real"} <= set(cells)
    assert "Wins by seat" in charts


@pytest.mark.parametrize("command", [["simulate"], ["compare", "classic"]])
def test_a_page_opens_with_the_answers_and_fits_a_phone(pnp, browse, tmp_path, command):
    long = "A very long name for a set " * 3 + "x" * 60
    field = "{rows: 9, columns: 30}"
    (tmp_path / "set.yaml").write_text(f"extends: classic\nname: {long}\nfield: {field}")
    pnp(*command, "set.yaml", "--games", 30, "--html", "r.html")
    script = """all("details").forEach((it) => (it.open = true));
        const boxes = all("table, td, th, svg, dl").map((it) => it.getBoundingClientRect());
        const right = Math.max(...boxes.map((it) => it.right));
        const page = document.documentElement.scrollWidth;
        return [texts("dt").slice(0, 5), innerWidth, right, page];"""
    questions, screen, right, page = browse("r.html", script, PHONE)
    assert questions == [f"{it}?" for it in QUESTIONS]
    assert screen == 375 and max(right, page) <= 375


def test_pictures_are_shown_with_their_names(pnp, browse, tmp_path):
    script = """return all(".gallery li").map((it) =>
        [it.textContent, it.querySelector("use").getBBox().height > 50])"""
    pnp("pictures", "--html", "pictures.html")
    assert browse("pictures.html", script) == [[name, True] for name in BUILT_IN]
    Image.new("RGB", (9, 9)).save(tmp_path / "own.png")
    (tmp_path / "set.yaml").write_text("extends: duel\npictures: {A: own.png}")
    pnp("simulate", "set.yaml", "--games", 2, "--html", "report.html")
    names = "Wheat", "Beets", "Rapeseed", "Corn", "Cow", "Pig"
    assert browse("report.html", script) == [[name, True] for name in names]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_phones_first_screen_has_both_verdicts_and_no_gallery(pnp, browse, data, language):
    Path("drawn.yaml").write_text("extends: valley\npictures: {A: corn}")
    sets = "drawn.yaml", data / "sets" / "short.yaml"
    pnp("--language", language, "compare", *sets, "--games", 2, "--html", "c.html")
    script = """const top = (it) => it.getBoundingClientRect().top;
        return [all("p.good, p.bad").slice(0, 2).map((it) => [it.className, top(it)]),
            top(all("dl")[1]), top(all(".gallery")[0])];"""
    verdicts, answers, gallery = browse("c.html", script, PHONE)
    assert [tone for tone, _ in verdicts] == ["good", "bad"]
    assert verdicts[1][1] < 320 and answers < gallery
