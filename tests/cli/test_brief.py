"""What a terminal shows without --verbose, and which of two sets is called better."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import pnp as package
from pnp.base.messages import msg
from pnp.base.strings import display_width
from pnp.design import comparing
from pnp.playtest.findings import Finding, Place
from pnp.report.better import which_is_better
from pnp.report.document import Answer, Answers, Lines, Text
from pnp.report.findings import fault_blocks, finding_json
from tests.cli.test_answers import VERDICTS, answers

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

BUNDLED = sorted(it.stem for it in (Path(__file__).parents[2] / "configs").glob("*.yaml"))
MOST_LINES = {"validate": 12, "simulate": 30, "compare": 45}
JACKPOT = "extends: duel\nname: Lucky\nlivestock:\n  cow: [9, 10, 11, 400]\n"


@pytest.fixture
def in_both_languages(pnp, monkeypatch):
    """The games are played once, and their answer is shown twice."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(command, *arguments):
        job = f"pnp.api.{'comparing' if command == 'compare' else 'playtesting'}"
        play, played = getattr(__import__(job, fromlist=[command]), command), []

        def once(*given):
            played.append(played[0] if played else play(*given))
            return played[0]

        monkeypatch.setattr(f"{job}.{command}", once)
        return [pnp("--language", it, command, *arguments, "--jobs", 1) for it in ("en", "zh")]

    return run


@pytest.mark.parametrize(
    "call",
    [
        *(f"validate {name}" for name in BUNDLED),
        *(f"simulate {name} --games 30" for name in ("six-crops", "together", "valley")),
        "compare six-crops together --games 40",
        "compare valley patchwork --games 40",
    ],
)
def test_the_answer_for_a_bundled_set_is_short(in_both_languages, call):
    for ran in in_both_languages(*call.split()):
        lines = (ran.out + ran.err).splitlines()
        assert ran.status == 0 and len(lines) <= MOST_LINES[call.split()[0]]
        assert all(display_width(it) <= 80 and it == it.rstrip() for it in lines)
        assert re.search(r"greedy.* 1\b.*--verbose$", lines[-1].replace("。", " "))


def test_a_poor_game_is_called_so_with_its_cause_and_its_line(pnp):
    Path("lucky.yaml").write_text(JACKPOT)
    ran = pnp("validate", "lucky.yaml")
    assert answers(ran)["good"].startswith("No: the cow worth 400")
    assert re.search(r"! lucky.yaml:4: warning: .*\[luck-decides\]", " ".join(ran.out.split()))
    assert "Who plays" not in ran.out


def test_findings_with_one_fix_show_it_once_and_repeat_no_answer():
    duel = package.load_set("duel")
    mended = duel, replace(duel, rules=replace(duel.rules, hand=5))

    def finding(code, **more):
        return Finding(code, "warning", (2,), msg(f"About {code}.", f"Mend {code}."), **more)

    first = finding("a", tried_fix=mended, place=Place("/sets/duel.yaml", 7, is_bundled=True))
    found = [first, finding("b"), finding("c", tried_fix=mended), finding("seat-advantage")]
    blocks = fault_blocks(found, Answers([Answer("?", "About b. Mend b.")]))[1:]
    assert [(it.text, it.fix) if isinstance(it, Text) else type(it) for it in blocks] == [
        ("duel:7: warning: About a. [a]", ""),
        ("warning: About c. [c]", "Mend a."),
        Lines,
        ("warning: See above. [b]", ""),
    ]
    places = [(it["file"], it["line"]) for it in map(finding_json, found[:2])]
    assert places == [("/sets/duel.yaml", 7), (None, None)]


@pytest.mark.parametrize("better", [0, 1])
def test_the_set_without_the_fault_is_better_in_either_order(pnp, better):
    Path("lucky.yaml").write_text(JACKPOT)
    sets = ["duel", "lucky.yaml"][:: -1 if better else 1]
    found = json.loads(pnp("compare", *sets, "--games", 100, "--json").out)
    assert found["better"] == better
    assert found["why"].startswith("Heartland duel is better: in Lucky, the cow worth 400")
    assert [it["verdict"] for it in found["verdicts"]] == ["playable", "playable"]
    fault = found["verdicts"][1 - better]["findings"][0]
    assert (fault["code"], fault["line"]) == ("luck-decides", 4)
    assert not found["players"]["2"]["figures"]["luck"]["noise"]


def test_a_set_that_stalls_with_other_bots_is_unplayable_in_a_comparison():
    found = package.compare("balanced", VERDICTS / "farmers-stall.yaml", games=100, bots="points")
    assert [it["verdict"] for it in found["verdicts"]] == ["playable", "unplayable"]
    stalls = found["verdicts"][1]["findings"][0]
    assert (found["better"], stalls["code"], stalls["level"]) == (0, "stalls", "error")


def test_only_a_real_difference_makes_a_set_better(runner, tmp_path):
    def judge(points, *extra):
        seating = {"remove": 0, "livestock_row": 5, "head_start": points}
        (tmp_path / "set.yaml").write_text(json.dumps({"extends": "duel", "players": {2: seating}}))
        sets = package.load_set("duel"), package.load_set(tmp_path / "set.yaml")
        found = comparing.compare(*sets, runner, 300, None, ["greedy"], 1, closely=False)
        verdicts = [replace(it, findings=()) for it in comparing.verdicts(found, None, runner)]
        verdicts[1] = replace(verdicts[1], findings=extra)
        return which_is_better(found, verdicts, ["Old", "New"])

    by_a_hair = Finding("luck-decides", "warning", (2,), msg("Luck."), gist="luck decides")
    assert judge([1, 0], by_a_hair) == (None, "Neither set is clearly better in these games.")
    assert judge([25, 0]) == (0, "Old is better: the chances are more even with 2 players.")


def test_crops_go_by_name_and_each_field_by_its_own_letters(pnp):
    crops = "crops: {X: {name: Wheat}, Y: {name: Kale}}\nfield: [X Y X, Y X Y, X Y Y]"
    Path("a.yaml").write_text("extends: duel")
    Path("b.yaml").write_text(f"{crops}\nlarge_tiles: [{{tile: X2-Y1, count: 30}}]\nplayers: 2")
    options = "compare", "a.yaml", "b.yaml", "--games", 1
    out = pnp(*options, "--verbose").out
    assert "X Y Y" in out and "Rapeseed (C): tile halves" in out
    changes = {it["what"]: it["after"] for it in json.loads(pnp(*options, "--json").out)["changes"]}
    assert changes["field"].startswith("A Y A") and changes["A: tile halves"] == "30"
