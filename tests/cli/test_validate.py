import json

import pytest

pytestmark = pytest.mark.usefixtures("brief_verdicts")


@pytest.fixture
def verdict(pnp, data):
    def run(name, *options):
        file = data / "sets" / f"{name}.yaml"
        ran = pnp("validate", file if file.exists() else name, "--json", "--jobs", 1, *options)
        found = json.loads(ran.out)
        return ran.status, found, {f["code"]: f for f in found["findings"]}

    return run


@pytest.mark.parametrize("name", ["classic", "hanzi", "market", "balanced"])
def test_a_sound_set_is_playable(verdict, name):
    status, found, findings = verdict(name, "--games", 24, "--strict")
    assert (status, found["verdict"], findings) == (0, "playable", {})
    assert [found["players"]["4"][key] for key in ("games", "complete", "stalled")] == [24, 24, 0]


def test_the_barren_set_is_playable_with_warnings(verdict):
    status, found, findings = verdict("barren", "--games", 12)
    assert (status, found["verdict"]) == (0, "playable")
    proven = {"farm-unreachable", "livestock-unreachable", "uneven-crops"}
    assert findings.keys() == {*proven, "farms-rare"}
    assert all("E" in findings[code]["message"] for code in proven)
    assert verdict("barren", "--games", 12, "--strict")[0] == 1


def test_the_short_set_fails_with_five_players_only(verdict):
    status, found, findings = verdict("short", "--games", 12, "--players", "2,5")
    assert (status, found["verdict"]) == (1, "unplayable")
    assert findings["too-few-tiles"]["players"] == [5]
    assert "21" in findings["too-few-tiles"]["message"]
    assert verdict("short", "--games", 12, "--players", 2)[0] == 0


def test_the_cramped_set_stalls_and_the_evidence_replays(verdict, pnp, tmp_path):
    status, found, findings = verdict("cramped", "--games", 60, "--records", "games.jsonl")
    assert (status, findings["stalls"]["level"]) == (1, "error")
    written = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    shown = {(len(game["start"]["hands"]), game["result"]["ending"]) for game in written}
    assert shown == {
        (int(count), ending)
        for count, games in found["players"].items()
        for ending in ("complete", "stalled")
        if games[ending]
    }
    assert pnp("replay", "games.jsonl").status == 0


def test_thorough_finds_a_jam_and_gives_the_game(verdict, tmp_path):
    (tmp_path / "tight.yaml").write_text("extends: classic\nfield: {rows: 6, columns: 6}\n")
    options = ("--games", 6, "--players", 5, "--thorough", "--records", "jam.jsonl")
    status, found, findings = verdict("tight.yaml", *options)
    assert (status, findings["can-be-jammed"]["level"]) == (0, "warning")
    assert found["players"]["5"]["stalled"] == 0 < found["players"]["5"]["bots"]["jam"]["stalled"]
    assert '"ending":"stalled"' in (tmp_path / "jam.jsonl").read_text()


def test_the_report_opens_with_plain_answers_and_says_how_strong_the_evidence_is(pnp):
    said = " ".join(pnp("validate", "--games", 1000, "--players", 2, "--verbose").out.split())
    order = (
        "Verdict: playable",
        "Does it finish? Yes",
        "Is it fair?",
        "Is it a good game? Yes",
        "About 25 minutes, at 45 seconds a turn. That is 17 rounds",
        "What should",
    )
    places = [said.index(words) for words in (*order, "farmer 0 of 200")]
    assert places == sorted(places)
    assert "0 of 200 is evidence, not proof: the true chance may be as high as 2.4%" in said


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--players", "7"], "no rows for 7 players"),
        (["--players", "many"], "--players cannot be"),
        (["--games", "0"], "--games"),
        (["--records", "."], "it is a folder"),
        (["nowhere.yaml"], "no file or bundled set"),
    ],
)
def test_a_wrong_call_exits_with_2(pnp, options, cause):
    ran = pnp("validate", "--json", *options)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_records_never_replace_the_set(pnp, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: classic\n")
    assert pnp("validate", "mine.yaml", "--records", "mine.yaml").status == 2
    assert (tmp_path / "mine.yaml").read_text() == "extends: classic\n"
