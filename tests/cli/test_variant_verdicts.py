"""`validate`, `simulate` and the check before printing, on sets that use the variants."""

import json
import re
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

import pnp as package
from pnp.config import set_yaml
from tests.cli.test_verdicts import changed, errors, judged
from tests.games import DATA
from tests.playtest.sets import odd_variant

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

MIXED = DATA / "sets" / "mixed-variants.yaml"
RIVALRY = r"fair|seat|[Cc]omeback|margin|[Ll]ead|Shared wins|1 players"


def written(**keys):
    Path("set.yaml").write_text(json.dumps({"extends": "classic", **keys}), encoding="utf-8")
    return "set.yaml"


def simulated(pnp, *arguments):
    """The figures, and the records of the same games."""
    found = json.loads(pnp("simulate", *arguments, "--json", "--records", "games.jsonl").out)
    return found, list(map(json.loads, Path("games.jsonl").read_text("utf-8").splitlines()))


def flowing(text):
    return " ".join(text.split())


def test_a_set_without_a_column_hears_nothing_of_the_barn(pnp):
    crops = {letter: {"barn": False} for letter in "ABC"}
    keys = {"crops": crops, "large_tiles": [{"pairs": "mixed", "count": 10}], "players": 2}
    Path("set.yaml").write_text(json.dumps(keys))
    assert set(judged(pnp, "set.yaml")[1]) <= {"seat-advantage"}
    out = pnp("simulate", "set.yaml", "--games", 40, "--verbose").out
    words = re.sub(r"\nplayers:\n.*", "", out)  # the lines of a fix hold every key
    assert "Points from tiles" in out and not re.search("barn|farm|livestock|nimal", words)


def test_animals_that_cost_points_are_shunned_without_a_warning_and_shown_below_zero(pnp):
    source = written(livestock={"wolf": [-99] * 5}, players=2)
    assert "livestock-rare" not in judged(pnp, source)[1]
    options = "--games", 40, "--bots", "random", "--html", "report.html", "--json"
    figures = json.loads(pnp("simulate", source, *options).out)["players"]["2"]["figures"]
    lost = figures["livestock_points"]
    assert lost["mean"] == pytest.approx(-99 * figures["animals"]["mean"], abs=1e-3)
    assert lost["low"] < lost["mean"] < lost["high"] < 0
    bar = re.search(
        r'>livestock</text>\n.*?d="M([\d.]+) 4H([\d.]+)', Path("report.html").read_text()
    )
    assert 100 <= float(bar[2]) < float(bar[1]) - 10


@pytest.mark.parametrize(
    ("field", "cause", "fix"),
    [
        (
            ["A^3 B C^3 D E^3 A", "C D^3 E+5 A^3 B C^3"] * 3 + ["~ ~ ~ ~ ~ ~"],
            "The hills leave 0 of",
            "hills lowered",
        ),
        (
            ["A ~ B ~ C+5 ~ D", "~ E ~ A^1 ~ B ~"] * 3,
            "its largest piece has 1 of 21 squares",
            "water turned into land",
        ),
        (["A^1 B C D", "C D+5 E A", "~ A B C"], "At worst", "squares added"),
    ],
)
def test_a_stall_is_traced_to_its_terrain_and_the_rest_stays(pnp, field, cause, fix):
    source = written(field=field, players=4, small_tiles=list("ABCDE") * (cause != "At worst"))
    stalls = judged(pnp, source)[1]["stalls"]
    assert cause in stalls["message"] and fix in stalls["fix"]
    old, new = (package.load_set(it).field for it in (source, changed(source, stalls)))
    assert new.bonuses == old.bonuses and new.hills and new.water
    assert (new.hills == old.hills) == ("hills" not in fix)
    assert (set(new.water) >= set(old.water)) == ("water" not in fix)
    assert judged(pnp, "fixed.yaml")[0]["verdict"] == "playable"


def test_the_sources_add_up_to_the_score_and_the_goals_to_their_source(pnp):
    found, records = simulated(pnp, MIXED, "--players", 2, "--games", 12)
    means = {key: it and it.get("mean") for key, it in found["players"]["2"]["figures"].items()}
    score = fmean(score for it in records for score in it["result"]["scores"])
    sources = ("tile", "farm", "livestock", "bonus", "goal")
    assert sum(means[f"{it}_points"] for it in sources) == pytest.approx(score, abs=1e-4)
    goals = [means[f"goal_{number}_points"] for number in (1, 2, 3)]
    assert sum(goals) == pytest.approx(means["goal_points"], abs=1e-4) and goals[2] <= 0
    most = found["players"]["2"]["figures"]["goal_2_scored"]["share"]
    assert goals[1] == pytest.approx(4 * most, abs=1e-4)
    out = pnp("simulate", MIXED, "--players", 2, "--games", 12, "--verbose").out
    assert "Goal 1 (Vintner): scored by" in out and "Goal 2 (most: animals): points" in out
    assert "Wheat: barn steps" in out and not re.search("Grapes: barn steps|(J|Wild): points", out)


def test_fairness_is_between_teams(pnp):
    source = written(players={"4": {"teams": 2, "head_start": [0, 60, 0, 60]}})
    found, records = simulated(pnp, source, "--games", 40)
    winners = Counter(tuple(it["result"]["winners"]) for it in records)
    wins = [it["share"] for it in found["players"]["4"]["seat_wins"]]
    assert wins == [(winners[team] + winners[0, 1, 2, 3] / 2) / 40 for team in ((0, 2), (1, 3))]
    said = {it["code"]: it["message"] for it in found["findings"]}
    for code in ("unfair-seat", "seat-advantage"):
        assert re.match(r"With 4 players, team II wins .*; fair is 50%\.", said[code])
    out = flowing(pnp("validate", source).out)
    assert "team II wins too often" in out and "Even out the points at the start" in out


def test_partners_have_the_same_bot(pnp):
    source = written(players={"6": {"teams": 3}})
    found, records = simulated(pnp, source, "--games", 6, "--bots", "greedy,random")
    seated = [it["note"].split("bots: ")[1].split(", ") for it in records]
    assert all(bots[:3] == bots[3:] for bots in seated)
    assert {bots[it["result"]["winners"][0]] for bots, it in zip(seated, records, strict=True)} == {
        "greedy"
    }
    assert found["players"]["6"]["bot_wins"]["greedy"]["share"] == 1


@pytest.mark.parametrize(("players", "target", "said"), [(1, 9999, "high"), (3, 5, "low")])
def test_a_target_that_is_off_gets_one_that_is_reached_half_the_time(pnp, players, target, said):
    source = written(players={str(players): {"teams": 1, "target": target, "remove": 35}})
    assert f"target is too {said}" in pnp("build", source, "--only", "end").err
    found, findings = judged(pnp, source)
    assert found["players"][str(players)]["target_reached"]["share"] == (said == "low")
    fixed = changed(source, findings["target-off"])
    found = json.loads(pnp("simulate", fixed, "--games", 400, "--seed", 8, "--json").out)
    assert 0.4 < found["players"][str(players)]["target_reached"]["share"] < 0.6


def test_without_rivals_reports_speak_only_of_the_target(pnp):
    source = written(players={"1": {"target": 300, "remove": 40}})
    options = source, "--players", 1, "--games", 40, "--seed", 3, "--bots", "greedy,random"
    found, records = simulated(pnp, *options)
    reached = [it["result"]["scores"][0] >= 300 for it in records]
    wins = found["players"]["1"]["bot_wins"]
    assert [it["share"] for it in wins.values()] == [fmean(reached[::2]), fmean(reached[1::2])]
    assert not {"ties", "margin", "comebacks"} & set(found["players"]["1"]["figures"])
    out = pnp("simulate", *options, "--html", "report.html", "--verbose").out
    answer = r"target reached\? The bot greedy reaches it in \d+% \(.+?\) of 20 games .*\(seed 3\)"
    assert re.search(answer, flowing(out))
    page = Path("report.html").read_text("utf-8").split("<body>")[1]
    assert not re.search(RIVALRY, out + page + pnp("validate", source).out.split("Who plays")[0])


def test_a_fix_that_moves_the_scores_moves_the_target_too(pnp):
    source = written(players={"1": {"remove": 60, "target": 9999}})
    found, findings = judged(pnp, changed(source, judged(pnp, source)[1]["too-few-tiles"]))
    assert found["verdict"] == "playable" and "target-off" not in findings


def test_extras_are_said_to_be_only_printed(pnp):
    source = written(extras=[{"name": "Rain"}], players=2)
    assert pnp("validate", source, "--strict").status == 0
    for command in ("validate", "simulate"):
        assert "'extras', which are only printed" in flowing(pnp(command, source, "--games", 5).out)


@pytest.mark.parametrize("seed", [2, 20, 37])
def test_every_change_to_an_odd_set_works_and_keeps_its_variants(pnp, seed):
    before = odd_variant(seed)
    Path("odd.yaml").write_text(set_yaml(before), encoding="utf-8")
    assert pnp("simulate", "odd.yaml", "--games", 35, "--html", "report.html").status == 0
    findings = judged(pnp, "odd.yaml")[1]
    code, finding = next(it for it in findings.items() if it[1]["change"])
    after, left = package.load_set(changed("odd.yaml", finding)), judged(pnp, "fixed.yaml")[1]
    assert code not in left and errors(left) <= errors(findings)
    assert (after.crops, after.wild, after.goals) == (before.crops, before.wild, before.goals)
    assert after.field.bonuses == before.field.bonuses
    assert after.field.hills == before.field.hills or "lowered" in finding["fix"]
    assert set(after.field.water) >= set(before.field.water) or "water" in finding["fix"]
