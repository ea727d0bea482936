"""House rules through each command."""

import json
import re
from pathlib import Path

import pytest

from pnp import load_set

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")
RULES = "--rule", "market=2", "--rule", "stall=score", "--rule", "notes=Be kind: no hints"


@pytest.fixture
def house(pnp):
    assert (
        pnp("new", "house.yaml", "--from", "duel", *RULES, "--rule", "head_start=90,0").status == 0
    )
    return "house.yaml"


@pytest.fixture
def cramped(pnp):
    Path("cramped.yaml").write_text(
        "extends: classic\nfield: {rows: 2, columns: 3}\nrules: {stall: score}"
    )
    return "cramped.yaml"


def test_new_keeps_house_rules_when_it_copies_or_constructs(pnp, house):
    pnp("new", "copy.yaml", "--from", house)
    pnp("new", "more.yaml", "--from", house, "--players", "2-3", "--rule", "Head Start=1，2，3")
    rules, more = load_set(house).rules, load_set("more.yaml").rules
    assert (rules.market, rules.stall, rules.notes) == (2, "score", "Be kind: no hints")
    assert load_set("copy.yaml").rules == rules
    assert (more.options(), more.head_start(2), more.head_start(3)) == (
        rules.options(),
        (90, 0),
        (1, 2, 3),
    )


@pytest.mark.parametrize("rule", ["market", "market=7", "markt=1", "head_start=1,2,3,4,5,6"])
def test_a_wrong_rule_writes_nothing(pnp, rule):
    ran = pnp("new", "x.yaml", "--rule", rule)
    assert (ran.status, "Fix: " in ran.err, Path("x.yaml").exists()) == (2, True, False)


def test_games_follow_the_rules_and_their_records_replay(pnp, house):
    found = json.loads(pnp("simulate", house, "--games", 30, "--json", "--records", "g.jsonl").out)
    figures = {
        key: it["mean"]
        for key, it in found["players"]["2"]["figures"].items()
        if it and "mean" in it
    }
    earned = figures["tile_points"] + figures["farm_points"] + figures["livestock_points"]
    assert figures["score"] - earned == pytest.approx(45)
    assert found["players"]["2"]["seat_wins"][0]["share"] == 1
    assert found["players"]["2"]["figures"]["comebacks"]["share"] == 0
    record = json.loads(Path("g.jsonl").read_text().splitlines()[0])
    start = record["start"]
    assert (start["head_start"], len(start["market"]), start["stall"]) == ([90, 0], 2, "score")
    assert len(start["pile"]) == 28 - 6 - 2 + 1
    assert any("take" in move for move in record["moves"])
    assert pnp("replay", "g.jsonl").status == 0


def test_compare_names_each_house_rule(pnp, house):
    changes = json.loads(pnp("compare", "duel", house, "--games", 2, "--json").out)["changes"]
    assert [tuple(change.values()) for change in changes] == [
        ("market", "0", "2"),
        ("stall", "void", "score"),
        ("notes", "-", "Be kind: no hints"),
        ("2 players: head_start", "[0, 0]", "[90, 0]"),
    ]


@pytest.mark.parametrize(
    "command", ["validate --strict", "simulate", "compare duel", "tune --out t.yaml"]
)
def test_every_report_says_that_notes_are_not_played(pnp, house, command):
    ran, as_json = (pnp(*command.split(), house, "--games", 6, *more) for more in ([], ["--json"]))
    assert ran.status == 0 and "Bots do not play them" in " ".join(ran.out.split())
    assert "notes-not-played" in [
        finding["code"] for finding in json.loads(as_json.out)["findings"]
    ]


def test_printing_does_not_warn_of_notes(pnp, house):
    warnings = re.findall(r"warning: (.*)", pnp("build", house, "--only", "end").err)
    assert [it.split(" wins ")[0] for it in warnings] == ["With 2 players, the first seat"]


def test_the_market_counts_towards_the_tiles_that_set_up_takes(pnp):
    for market, status in ((2, 0), (3, 1)):
        pnp(
            "new",
            "x.yaml",
            "--force",
            "--from",
            "duel",
            "--rule",
            "reserve=20",
            "--rule",
            f"market={market}",
        )
        ran = pnp("validate", "x.yaml", "--games", 2)
        assert ran.status == status
    assert "29 large tiles" in ran.out and "3 in the market" in " ".join(ran.out.split())


def test_blocked_games_are_scored_and_bring_a_warning(pnp, cramped):
    options = cramped, "--players", 5, "--games", 30, "--json"
    verdict = json.loads(pnp("validate", *options, "--records", "g.jsonl").out)
    simulated = json.loads(pnp("simulate", *options).out)
    assert verdict["verdict"] == "playable"
    for found in (verdict, simulated):
        counts = found["players"]["5"]
        assert counts["blocked"] > 15 and counts["stalled"] == 0
        assert counts["complete"] + counts["blocked"] == 30
        assert found["findings"][0]["code"] == "ends-early"
    assert sum(seat["share"] for seat in counts["seat_wins"]) == pytest.approx(1, abs=1e-5)
    assert counts["figures"]["blocked"]["share"] == pytest.approx(counts["blocked"] / 30, abs=1e-5)
    ran = pnp("replay", "g.jsonl")
    assert ran.status == 0 and "blocked after" in ran.out and "Nothing fits" in ran.out


def test_an_unfair_head_start_is_blamed(pnp, house):
    found = json.loads(pnp("simulate", house, "--games", 30, "--json").out)["findings"][:2]
    assert [it["code"] for it in found] == ["unfair-seat", "seat-advantage"]
    assert all("head_start" in it["fix"] for it in found)
