"""Sets whose verdict is known, through every command that judges one."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings

import pnp as package
from pnp.config import set_yaml
from tests.games import DATA, odd_sets

pytestmark = pytest.mark.usefixtures("played_once")

SETS = DATA / "sets" / "verdicts"


def judged(pnp, *arguments):
    ran = pnp("validate", *arguments, "--json")
    found = json.loads(ran.out)
    assert ran.status == (found["verdict"] == "unplayable")
    return found, {finding["code"]: finding for finding in found["findings"]}


def changed(source, finding):
    keys = {"extends": str(source), **finding["change"]}
    Path("fixed.yaml").write_text(json.dumps(keys, ensure_ascii=False), "utf-8")
    return "fixed.yaml"


def errors(findings):
    return {
        (it["code"], n) for it in findings.values() for n in it["players"] if it["level"] == "error"
    }


def test_a_stall_of_farmers_alone_makes_a_set_unplayable(pnp):
    source = SETS / "farmers-stall.yaml"
    found, findings = judged(pnp, source)
    lineups = found["players"]["4"]["bots"]
    assert list(lineups) == ["random", "greedy", "farmer", "points", "mixed"]
    assert lineups["farmer"]["stalled"] > 100 and found["verdict"] == "unplayable"
    stalls = findings["stalls"]
    Path("stall.jsonl").write_text(json.dumps(stalls["record"]))
    assert package.replay("stall.jsonl")[0]["ending"] == "stalled"
    rows, columns = stalls["change"]["field"].values()
    assert stalls["fix"] == f"With a {rows} by {columns} field, none of 2,500 games stalled."
    assert judged(pnp, changed(source, stalls))[0]["players"]["4"]["stalled"] == 0


@pytest.mark.parametrize(
    ("source", "code", "verdict"),
    [
        (SETS / "few-symbols.yaml", "farms-rare", "playable"),
        (SETS / "few-symbols.yaml", "livestock-rare", "playable"),
        (SETS / "instant.yaml", "too-short", "playable"),
        (SETS / "small-field.yaml", "stalls", "unplayable"),
        (DATA / "sets" / "short.yaml", "too-few-tiles", "unplayable"),
        (DATA / "sets" / "barren.yaml", "farm-unreachable", "playable"),
        (DATA / "sets" / "barren.yaml", "uneven-crops", "playable"),
    ],
    ids=lambda it: getattr(it, "stem", it),
)
def test_each_fault_is_found_and_its_change_mends_it(pnp, brief_verdicts, source, code, verdict):
    found, findings = judged(pnp, source)
    assert found["verdict"] == verdict
    found, after = judged(pnp, changed(source, findings[code]))
    assert code not in after and found["verdict"] == "playable"


def test_a_row_of_one_is_never_said_to_be_too_high(pnp, brief_verdicts):
    farms = judged(pnp, SETS / "few-symbols.yaml", "--players", 4)[1]["farms-rare"]
    assert "large_tiles" in farms["change"] and "barn symbols instead of 30" in farms["fix"]
    assert package.load_set(changed(SETS / "few-symbols.yaml", farms)).players[4].farm_rows[0] == 1


@settings(max_examples=12)
@given(odd_sets())
def test_every_change_is_free_of_its_finding_and_of_new_errors(pnp, brief_verdicts, tile_set):
    Path("odd.yaml").write_text(set_yaml(tile_set), encoding="utf-8")
    _, before = judged(pnp, "odd.yaml")
    for code, finding in before.items():
        assert finding["fix"]
        if finding["change"]:
            _, after = judged(pnp, changed("odd.yaml", finding))
            assert code not in after and errors(after) <= errors(before)


def test_the_lines_in_the_report_are_the_change(pnp, brief_verdicts):
    out = pnp("validate", SETS / "instant.yaml").out
    assert "\nplayers:\n  2: {remove: 20, farm_rows: [2, 4], livestock_row: 6}\n" in out


def test_a_few_stalls_bring_more_games_unless_their_number_was_given(pnp):
    options = SETS / "small-field.yaml", "--players", 2
    found, findings = judged(pnp, *options)
    lineups = found["players"]["2"]["bots"].values()
    assert {it["games"] for it in lineups} == {4000}
    assert 0 < sum(bool(it["stalled"]) for it in lineups) < len(lineups)
    assert (found["verdict"], list(findings)) == ("playable", ["rare-stalls"])
    assert judged(pnp, *options, "--games", 2500)[0]["players"]["2"]["games"] == 2500


@pytest.mark.parametrize("name", ["small-field", "tiny-field", "farmers-stall"])
def test_build_refuses_what_validate_calls_unplayable(pnp, brief_verdicts, name):
    ran = pnp("build", SETS / f"{name}.yaml")
    assert (ran.status, list(Path().iterdir())) == (1, [])
    assert "games stall" in ran.err and " field, none of " in ran.err


def test_build_refuses_a_set_in_which_about_one_game_in_a_hundred_stalls(pnp):
    Path("near.yaml").write_text(NEAR)
    lineups = judged(pnp, "near.yaml", "--games", 7500, "--seed", 9)[0]["players"]["4"]["bots"]
    assert 0.006 < max(it["stalled"] / it["games"] for it in lineups.values()) < 0.02
    assert pnp("build", "near.yaml").status == 1


def test_build_warns_of_a_dull_set_and_prints_it(pnp):
    ran = pnp("build", SETS / "instant.yaml", "--only", "end")
    assert ran.status == 0 and "under four rounds" in ran.err


def test_build_says_when_a_set_is_too_large_for_the_whole_check(pnp, monkeypatch):
    for module in ("design.fixing", "playtest.verdict"):
        monkeypatch.setattr(f"pnp.{module}.USUAL_EFFORT", 20_000)
    Path("tight.yaml").write_text("extends: duel\nfield: {rows: 4, columns: 4}")
    ran = pnp("build", "tight.yaml", "--only", "end")
    assert ran.status == 0 and "the chance that this was missed is 1" in ran.err


def test_tune_makes_a_set_playable_and_says_so_first(pnp):
    ran = pnp("tune", SETS / "tiny-field.yaml", "--out", "t.yaml", "--games", 100)
    assert (ran.status, ran.out.splitlines()[1]) == (0, "Verdict: playable")
    assert package.validate("t.yaml", seed=5, games=500, jobs=2)["verdict"] == "playable"


def test_tune_says_first_that_a_kept_field_is_unplayable(pnp, brief_verdicts):
    command = "tune", SETS / "tiny-field.yaml", "--out", "t.yaml", "--keep", "field", "--games", 100
    ran, found = pnp(*command), json.loads(pnp(*command, "--json").out)
    assert (ran.status, ran.out.splitlines()[1]) == (1, "Verdict: unplayable")
    assert "better set" not in ran.out + Path("t.yaml").read_text()
    assert found["verdict"] == "unplayable" and "field" in found["findings"][0]["change"]
    assert package.load_set("t.yaml").field.height == 3


NEAR = """
extends: classic
field: {rows: 4, columns: 4}
players:
  4: {remove: 10, farm_rows: [1, 3], livestock_row: 4}
"""


def test_a_row_is_brought_within_real_reach(pnp, tmp_path, brief_verdicts):
    """With one symbol for each crop, a farm on row 1 is possible, but nobody builds it."""
    tiles = "[{pairs: mixed, barns: [0, 0], count: 5}, {pairs: doubles, barns: [1, 0]}]"
    (tmp_path / "few.yaml").write_text(f"crops: ABCDE\nplayers: 4\nlarge_tiles: {tiles}\n")
    first = judged(pnp, "few.yaml")[0]["findings"][0]
    assert first["code"] == "farm-unreachable"
    _, left = judged(pnp, changed("few.yaml", first), "--seed", 7)
    assert not [code for code in left if code.startswith("farm")]


def test_a_pasted_fix_keeps_the_other_house_rules(pnp, tmp_path, brief_verdicts):
    start = "extends: classic\nplayers: 4\n"
    (tmp_path / "hand.yaml").write_text(start + "rules: {hand: 15, market: 6, stall: score}\n")
    said = pnp("validate", "hand.yaml").out
    block = said[said.index("\nrules:") :].split("\n\n")[0]
    (tmp_path / "fixed.yaml").write_text(start + block)
    rules = package.load_set(tmp_path / "fixed.yaml").rules
    assert (rules.hand, rules.market, rules.stall) == (3, 6, "score")


def test_a_comparison_keeps_each_reading_beside_its_figures(pnp, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    said = pnp("compare", "classic", "balanced", "--players", 2, "--games", 200, "--verbose").out
    assert re.search(r"^Animals taken +4\.\d .* 1\.\d.* real", said, re.MULTILINE)


def test_a_set_with_animals_but_no_symbols_gets_one_warning_with_both_ways_out(pnp, brief_verdicts):
    Path("s.yaml").write_text("crops: ABC\nlarge_tiles: [{pairs: mixed, count: 12}]\nplayers: 2")
    (finding,) = json.loads(pnp("validate", "s.yaml", "--json").out)["findings"]
    assert "'livestock: {}'" in finding["message"] and "barn symbols instead" in finding["fix"]


def test_a_set_without_a_barn_is_not_told_to_get_one(pnp, data, brief_verdicts):
    file = data / "sets/faults/no-barn.yaml"
    assert pnp("validate", file, "--strict").status == 0
    for command in (("simulate", "--games", 60), ("tune", "--games", 400, "--out", "t.yaml")):
        out = pnp(*command, file, "--players", 2).out
        assert not re.search("farms-rare|unreachable|symbols instead|fewer than 75%", out)
    assert "large_tiles" not in Path("t.yaml").read_text()
