"""Sets that finish but play poorly: each cause is named, at its line, with a fix that works."""

import json
from pathlib import Path

import pytest

import pnp as package
from pnp.playtest.luck import odd_values
from tests.cli.test_answers import answers
from tests.cli.test_verdicts import SETS, changed, judged

CROPS = "crops: {A: {name: Wheat, points: %d}, B: {}, C: {}, D: {}, E: {}}"
STRIPS = "field: |\n" + "".join(
    f"  {row}\n  . . . . . . . . .\n" for row in ("A B C D . E A B C", "D E A B . C D E A") * 3
)
PILE = "large_tiles: [{pairs: mixed, barns: [2, 1], count: 30}, {pairs: doubles, barns: [1, 1]}]"


def written(keys, base="balanced"):
    """The keys begin on line 3."""
    Path("set.yaml").write_text(f"extends: {base}\nname: Mine\n{keys}\n")
    return "set.yaml"


def warnings(findings):
    return {code for code, it in findings.items() if it["level"] != "note"}


def assert_mended(pnp, source, finding, players):
    _, left = judged(pnp, changed(source, finding), "--players", players, "--seed", 5)
    assert finding["code"] not in warnings(left)


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch, played_once):
    for module in ("screening", "verdict"):
        monkeypatch.setattr(f"pnp.playtest.{module}.LINEUP_GAMES", 120)


@pytest.mark.parametrize(
    ("name", "code", "line", "cause"),
    [
        ("jackpot", "luck-decides", 4, "The cow worth 150 decides"),
        ("islands", "small-areas", 3, "The field is in 15 pieces"),
        ("second-farm", "idle-part", 4, "the farm on row 9"),
        ("worthless-animals", "idle-part", 6, "Every cow is worth 0"),
    ],
)
def test_each_sample_names_its_cause_and_its_line(pnp, name, code, line, cause):
    source = SETS / f"{name}.yaml"
    found, findings = judged(pnp, source, "--players", 4)
    finding = findings[code]
    assert (found["verdict"], finding["level"]) == ("playable", "warning")
    assert (Path(finding["file"]), finding["line"]) == (source, line)
    assert cause in finding["message"]
    assert_mended(pnp, source, finding, 4)


@pytest.mark.parametrize(
    ("keys", "players", "code", "cause"),
    [
        ("players: {2: {head_start: [60, 0]}}", 2, "unfair-seat", "the first seat wins"),
        ("players: {4: {head_start: [0, 0, 40, 0]}}", 4, "unfair-seat", "the third seat wins"),
        ("players: {2: {head_start: [0, 12]}}", 2, "head-start-off", "less fair than none"),
        ("livestock: {cow: [11, 12, 13, 14, -15]}", 2, "odd-animal", "cow worth -15"),
        ("goals: [{name: Baron, most: farmland, points: 80}]", 3, "heavy-prize", "'Baron'"),
        ("goals: [{each: small_tiles, points: 0}]", 3, "idle-part", "each: small_tiles"),
        (
            "livestock: {cow: [110, 110, 110, 110, 110], pig: [6, 7, 8, 9, 10]}",
            4,
            "heavy-prize",
            "one cow",
        ),
        (
            "livestock: {fox: [-15, -14, -13, -12, -11], cow: [11, 12, 13, 14, 15]}",
            4,
            "idle-part",
            "Nobody wants the fox",
        ),
        (CROPS % 9, 3, "crop-dominates", "Wheat (A)"),
        (STRIPS, 4, "split-field", "falls into 12 parts"),
        (PILE, 4, "too-long", "305 large tiles"),
        ("rules: {reserve: 40}", 4, "sudden-end", "shuffled with 40 tiles"),
    ],
    ids=lambda it: str(it)[:24],
)
def test_a_slip_is_found_at_its_line_and_mended(pnp, keys, players, code, cause):
    source = written(keys)
    finding = judged(pnp, source, "--players", players)[1][code]
    assert (finding["level"], finding["file"], finding["line"]) == ("warning", source, 3)
    assert cause in finding["message"]
    assert_mended(pnp, source, finding, players)


def test_of_several_possible_causes_the_one_that_the_fix_changes_is_named(pnp):
    source = written("large_tiles: [{pairs: mixed, barns: [2, 1], count: 6}]\nrules: {reserve: 60}")
    assert judged(pnp, source, "--players", 4)[1]["too-few-tiles"]["line"] == 4


def test_a_few_dear_squares_that_are_the_whole_game_are_found(pnp):
    crops = "crops: {A: {}, B: {}, C: {}, D: {}, G: {name: Gold, points: 9, barn: false}}"
    tiles = (
        "large_tiles: [{pairs: mixed, crops: ABCD, barns: [2, 1], count: 8}, {tile: G-G, count: 3}]"
    )
    Path("gold.yaml").write_text(f"{crops}\n{tiles}")
    finding = judged(pnp, "gold.yaml", "--players", 4)[1]["crop-dominates"]
    assert "Gold (G)" in finding["message"] and finding["line"] == 1
    assert_mended(pnp, "gold.yaml", finding, 4)


def test_a_bonus_that_the_first_seat_grabs_is_blamed_for_its_wins(pnp):
    rows = "A B C D E A B", "C D E A B C D", "E A B C D E A", "B C D E A B C"
    lines = "".join(f"\n  {it}" for it in (*rows, *rows[:3], "D E A B C D+20 E"))
    _, findings = judged(
        pnp, written(f"field: |{lines}", "classic"), "--players", 4, "--games", 2500
    )
    assert list(findings)[:2] == ["heavy-prize", "unfair-seat"]


def test_a_game_without_choices_is_called_poor_by_every_command(pnp):
    rows = ("A B A B A B", "B A B A B A") * 3
    keys = {"crops": "AB", "large_tiles": [{"tile": "A1-B1", "count": 40}], "small_tiles": []}
    keys |= {"rules": {"hand": 1}, "field": rows, "players": 4}
    Path("dull.yaml").write_text(json.dumps(keys))
    for command in (["validate"], ["simulate", "--games", 100]):
        assert answers(pnp(*command, "dull.yaml"))["good"] == "No: good play hardly pays."
    assert package.compare("classic", "dull.yaml", games=200)["better"] == 0


def test_a_crop_on_no_tile_is_named_before_the_farms_that_it_prevents(pnp):
    tiles = "[{pairs: mixed, crops: ABCDE, barns: [2, 1], count: 6}]"
    Path("set.yaml").write_text(f"crops: ABCDEF\nlarge_tiles: {tiles}\nplayers: 4")
    assert "F has too few tile halves" in answers(pnp("validate", "set.yaml"))["change"]


def test_strict_fails_a_poor_game_and_the_advice_is_one_instruction(pnp):
    ran = pnp("validate", SETS / "jackpot.yaml", "--players", 3, "--strict")
    said = answers(ran)
    assert ran.status == 1 and said["good"] == "No: the cow worth 150 decides who wins."
    assert said["change"] == "Try it with one cow worth 15 instead of 150."


def test_stalls_are_advised_on_before_seats(pnp):
    source = written("field: {rows: 3, columns: 4}\nplayers: {4: {head_start: [40, 0, 0, 0]}}")
    assert "field" in answers(pnp("validate", source))["change"]


def test_findings_with_one_cause_share_one_change(pnp):
    _, findings = judged(pnp, SETS / "few-symbols.yaml", "--players", 4)
    shared = [findings[it]["change"] for it in ("farms-rare", "livestock-rare", "idle-part")]
    assert shared[0] and shared == shared[:1] * 3


def test_luck_from_close_scores_waits_for_the_fault_that_brings_it(pnp):
    pnp("new", "set.yaml", "--crops", "ABCDEFGH", "--large", 50, "--players", 8)
    codes = list(judged(pnp, "set.yaml", "--games", 2000)[1])
    assert codes.index("farms-rare") < codes.index("luck-decides")


def test_animals_worth_nothing_are_fine_where_a_goal_counts_them(pnp):
    keys = "livestock: {cow: [0, 0, 0, 0, 0]}"
    assert "idle-part" in judged(pnp, written(keys), "--players", 3)[1]
    counted = written(keys + "\ngoals: [{each: animals, points: 5}]")
    assert not warnings(judged(pnp, counted, "--players", 3)[1])


def test_a_barn_that_needs_no_thought_gets_a_note(pnp):
    found = json.loads(
        pnp("validate", SETS / "worthless-animals.yaml", "--games", 2500, "--json").out
    )
    assert ("one-way", "note") in [(it["code"], it["level"]) for it in found["findings"]]


def test_a_jackpot_shows_in_the_figures():
    def figures(source):
        return package.simulate(source, players=[4], games=330)["players"]["4"]["figures"]

    good, lucky = figures("balanced"), figures(SETS / "jackpot.yaml")
    assert good["luck"]["high"] < 0.2 and lucky["luck"]["low"] > 0.36
    assert good["skill"]["share"] > lucky["skill"]["share"]


@pytest.mark.parametrize(
    ("values", "odd"),
    [
        ((11, 12, 13, 14, 15), []),
        ((2, 4, 8, 12, 16), []),
        ((11, 150, 13, 14, 15), [1]),
        ((-11, 12, 13, 14, 150), [4, 0]),
        ((7,), []),
    ],
)
def test_which_values_are_out_of_line(values, odd):
    assert odd_values(values) == odd
