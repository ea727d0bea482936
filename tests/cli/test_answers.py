"""The opening answers are true, and alike in every command."""

import json
import re
from pathlib import Path

import pytest

import pnp as package
from pnp.api.caller import Caller
from pnp.playtest.runner import Runner
from tests.games import DATA

pytestmark = pytest.mark.usefixtures("played_once")

FAULTS, VERDICTS = DATA / "sets" / "faults", DATA / "sets" / "verdicts"
FIVE = FAULTS / "five-cannot-play.yaml"
QUESTIONS = (
    "Does it finish",
    "Is it fair",
    "Is it a good game",
    "How long is it",
    "What should change",
)


def words(ran):
    return " ".join(ran.out.split())


def answers(ran):
    """Those of the last set in the report."""
    block = ran.out[ran.out.rindex(QUESTIONS[0]) :].split("\n\n")[0]
    texts = re.split("|".join(rf"{it}\?" for it in QUESTIONS), block)[1:]
    return dict(
        zip(
            ("finish", "fair", "good", "long", "change"),
            (" ".join(it.split()) for it in texts),
            strict=True,
        )
    )


@pytest.mark.parametrize(
    ("source", "finish"),
    [
        (FIVE, "No: there are too few tiles for 5 players."),
        (VERDICTS / "farmers-stall.yaml", "No: games stall with 4 players."),
    ],
    ids=["undealt", "stalls"],
)
@pytest.mark.parametrize(
    "command", [["validate"], ["simulate", "--bots", "points"], ["compare", "balanced"]], ids=str
)
def test_every_command_says_alike_that_a_set_does_not_finish(
    pnp, brief_verdicts, command, source, finish
):
    said = answers(pnp(*command, source, "--games", 200))
    assert said["finish"] == finish
    assert said["good"].startswith(("No:", "Not until"))
    assert "Nothing" not in said["change"] and "head start" not in said["change"]


def test_compare_says_first_which_counts_it_leaves_out(pnp):
    options = "compare", "balanced", FIVE, "--games", 4
    assert (
        pnp(*options).out.splitlines()[2].startswith("'Shorter' has too few tiles to be dealt to 5")
    )
    (finding,) = json.loads(pnp(*options, "--json").out)["findings"]
    assert (finding["code"], finding["players"]) == ("too-few-tiles", [5])
    assert "is not for 3, 4 and 5 players" in words(pnp("compare", "classic", "duel", "--games", 4))
    assert "findings" not in package.compare("classic", "duel", games=4, players=2)


def test_a_shared_count_that_cannot_be_dealt_is_not_called_missing(pnp):
    Path("five.yaml").write_text("extends: classic\nplayers: 5")
    ran = pnp("compare", "five.yaml", FIVE)
    assert "'Shorter' cannot be dealt." in ran.err
    assert ran.status == 1 and "set-up takes 61 large tiles" in ran.err


def test_tune_names_a_count_that_it_cannot_compare(pnp, brief_verdicts):
    ran = pnp("tune", FIVE, "--out", "t.yaml", "--games", 200, "--verbose")
    assert answers(ran)["finish"].startswith("Yes") and "dealt to 5 players" in words(ran)


@pytest.mark.parametrize("command", [["validate"], ["simulate"], ["compare", "balanced"]], ids=str)
def test_the_advice_names_the_crop_and_no_code(pnp, brief_verdicts, command):
    said = answers(pnp(*command, FAULTS / "lopsided.yaml", "--games", 100, "--players", 2))
    assert "Rapeseed (C) has too few" in said["change"] and not re.search(r"\w-\w", said["change"])


@pytest.mark.parametrize(("seed", "verdict"), [(1, "unplayable"), (2, "playable")])
def test_a_verdict_that_another_seed_may_turn_says_so(pnp, seed, verdict):
    ran = pnp("validate", FAULTS / "close-call.yaml", "--seed", seed, "--verbose")
    assert re.fullmatch(f"Verdict: {verdict}.*, but too close to call", ran.out.splitlines()[1])
    assert "too close to call" in answers(ran)["finish"]
    assert len(re.findall(r"\d of 4,000 *$", ran.out, re.MULTILINE)) == 5


@pytest.mark.parametrize(("games", "is_tried"), [(8, False), (600, True)])
def test_simulate_searches_for_fixes_in_proportion_to_its_games(monkeypatch, games, is_tried):
    runners, init = [], Runner.__init__
    monkeypatch.setattr(Runner, "__init__", lambda it, *args: runners.append(it) or init(it, *args))
    found = package.simulate(DATA / "sets" / "cramped.yaml", games=games, players="2-4", jobs=2)
    stalls = found["findings"][0]
    assert stalls["code"] == "stalls" and stalls["record"]
    assert stalls["fix"] and (stalls["change"] or not is_tried)
    judging_the_barn = 2 * games
    assert runners[0].played - judging_the_barn < 6000 + 15 * games


def test_a_fix_keeps_the_river(pnp, brief_verdicts):
    source = FAULTS / "river-gold.yaml"
    ran = pnp("validate", source, "--players", 2)
    assert "8 squares of the field recoloured (its shape stays)" in answers(ran)["change"]
    pnp("tune", source, "--out", "t.yaml", "--games", 20, "--players", 2)
    before, after = (dict(package.load_set(it).field.squares()) for it in (source, "t.yaml"))
    assert before.keys() == after.keys() and sum(before[it] != after[it] for it in before) == 8


def test_a_drawn_field_that_stalls_grows_at_its_edge(pnp, brief_verdicts):
    Path("pond.yaml").write_text("extends: classic\nplayers: 4\nfield: [A B . C, D E . A, B C D E]")
    stalls = package.validate("pond.yaml")["findings"][0]
    assert "added at the edge of the field" in stalls["fix"]
    rows = stalls["change"]["field"].splitlines()
    assert [row[:7] for row in rows[:3]] == ["A B . C", "D E . A", "B C D E"] and rows[3:]


@pytest.mark.parametrize(
    ("source", "keep", "forbidding"),
    [
        (VERDICTS / "tiny-field.yaml", "field,head_start", "field"),
        (FAULTS / "river-gold.yaml", "tiles,field", "field"),
        (FAULTS / "lopsided.yaml", "field,tiles", "tiles"),
    ],
    ids=["stalls", "field", "tiles"],
)
def test_tune_says_when_keep_forbids_the_cure(pnp, brief_verdicts, source, keep, forbidding):
    ran = pnp("tune", source, "--out", "t.yaml", "--games", 20, "--keep", keep)
    assert f"'--keep {forbidding}' forbids this cure." in answers(ran)["change"]
    assert "pnp tune" not in ran.out and "pnp validate" not in ran.out


@pytest.mark.parametrize("old", ["name: earlier", None])
def test_tune_stopped_early_says_whether_the_file_is_the_old_one(pnp, monkeypatch, old):
    monkeypatch.setattr("pnp.cli.tuning.patient", lambda _: Caller(print, cancelled=lambda: True))
    if old:
        Path("t.yaml").write_text(old)
    ran = pnp("tune", "--out", "t.yaml")
    assert ran.status == 130 and (Path("t.yaml").read_text() == old) == bool(old)
    assert ran.err == ("Stopped. t.yaml is the old one, unchanged.\n" if old else "Wrote t.yaml\n")


@pytest.mark.parametrize(
    "command",
    ["tune --out", "new --force", "validate --records", "compare duel duel --html", "build --out"],
)
def test_ctrl_c_before_the_work_names_what_was_not_written(pnp, monkeypatch, command):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("pnp.api.opening.read_set", interrupt)
    ran = pnp(*command.split(), "new")
    assert (ran.status, ran.err.strip()) == (130, "Stopped. new was not written.")


@pytest.mark.parametrize(("bots", "games"), [("greedy,points", 60), ("jam", 8)])
def test_a_set_is_not_blamed_for_what_a_bot_does_on_purpose(pnp, bots, games):
    ran = pnp("simulate", "balanced", "--bots", bots, "--players", 5, "--games", games, "--verbose")
    assert "so judge this with other --bots" in words(ran)
    assert "pnp validate" not in ran.out and "never build" not in answers(ran)["change"]


@pytest.mark.parametrize("command", ["validate", "simulate"])
@pytest.mark.parametrize(("games", "is_sure"), [(900, False), (1000, True)])
def test_a_few_clean_games_are_not_taken_for_enough(pnp, command, games, is_sure):
    said = answers(pnp(command, "duel", "--games", games))["finish"]
    assert said.startswith("Yes") and ("To rule out stalls" not in said) == is_sure
