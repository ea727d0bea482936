import json
from collections import Counter

import pytest

pytestmark = pytest.mark.usefixtures("brief_verdicts")


def test_figures_match_the_games_that_are_written(pnp, tmp_path):
    options = ("--players", 3, "--games", 45, "--bots", "greedy,points", "--records", "g.jsonl")
    found = json.loads(pnp("simulate", *options, "--json", "--jobs", 1).out)["players"]["3"]
    games = [json.loads(line) for line in (tmp_path / "g.jsonl").read_text().splitlines()]
    seats, bots, farms = Counter(), Counter(), Counter()
    for game in games:
        seating, winners = game["note"].split("bots: ")[1].split(", "), game["result"]["winners"]
        for seat in winners:
            seats[seat] += 1 / len(winners) / 45
            bots[seating[seat]] += 1 / len(winners) / 45
        for seat in range(3):
            built = sum(len(move.get("farms", [])) for move in game["moves"][seat::3])
            farms.update(range(built))
    assert (found["games"], found["stalled"], len(games)) == (45, 0, 45)
    assert found["mean_turns"] == pytest.approx(sum(len(game["moves"]) for game in games) / 45)
    assert found["farm_built"] == pytest.approx([farms[0] / 135, farms[1] / 135], abs=1e-6)
    shares = [*enumerate(found["seat_wins"]), *found["bot_wins"].items()]
    for key, share in shares:
        assert share["share"] == pytest.approx((seats + bots)[key], abs=1e-6)
        assert share["low"] <= share["share"] <= share["high"]
    assert pnp("replay", "g.jsonl").status == 0


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(pnp, tmp_path):
    def run(jobs, seed):
        options = ("--games", 45, "--players", "2,4", "--records", "g.jsonl", "--json")
        out = pnp("simulate", *options, "--jobs", jobs, "--seed", seed).out
        return json.loads(out)["players"], (tmp_path / "g.jsonl").read_bytes()

    assert run(1, 5) == run(3, 5) != run(1, 6)


def test_the_terminal_opens_with_what_matters_and_names_its_method(pnp, data):
    out = pnp("simulate", data / "sets" / "steep.yaml", "--games", 40, "--verbose").out
    assert "40 games with 4 players; bot greedy; seed 1" in out
    order = (
        "Does it finish?",
        "never build a farm",
        "What should change?",
        "First seat wins",
        "Shims",
    )
    assert list(map(out.index, order)) == sorted(map(out.index, order))


@pytest.mark.parametrize(("name", "bots"), [("cramped", "jam"), ("classic", "random")])
def test_one_game_even_a_stalled_one_gives_every_report(pnp, data, name, bots):
    source = name if name == "classic" else data / "sets" / f"{name}.yaml"
    options = ("simulate", source, "--games", 1, "--bots", bots, "--players", 5)
    found = json.loads(pnp(*options, "--json", "--html", "r.html").out)["players"]["5"]
    assert found["stalled"] == (bots == "jam")
    assert found["figures"]["turns"]["high"] is None
    assert "Too few games" in pnp(*options).out


def test_a_count_without_enough_tiles_is_skipped_unless_asked_for(pnp, data):
    options = ("simulate", data / "sets" / "short.yaml", "--games", 2, "--json")
    found = json.loads(pnp(*options).out)
    assert list(found["players"]) == ["2", "3", "4"]
    assert found["findings"][0]["code"] == "too-few-tiles"
    assert pnp(*options, "--players", 5).status == 1


def test_an_unknown_bot_gets_a_suggestion_and_old_records_stay(pnp, tmp_path):
    (tmp_path / "g.jsonl").write_text("old")
    ran = pnp("simulate", "--bots", "gredy", "--records", "g.jsonl")
    assert (ran.status, (tmp_path / "g.jsonl").read_text()) == (2, "old")
    assert "Did you mean 'greedy'?" in ran.err


def test_a_stall_comes_with_its_record_and_a_fix_for_the_same_bots(pnp, data, tmp_path):
    options = ("--players", 5, "--games", 40, "--bots", "farmer,greedy", "--json")
    found = json.loads(pnp("simulate", data / "sets" / "cramped.yaml", *options).out)
    stalls = found["findings"][0]
    assert (stalls["code"], stalls["record"]["result"]["ending"]) == ("stalls", "stalled")
    (tmp_path / "fixed.yaml").write_text(json.dumps({"extends": "classic", **stalls["change"]}))
    assert json.loads(pnp("simulate", "fixed.yaml", *options).out)["players"]["5"]["stalled"] == 0


def test_no_fix_is_promised_where_none_works(pnp, data, monkeypatch):
    monkeypatch.setattr("pnp.design.fixing.FixCandidates.of", lambda self, _: [self.tile_set])
    found = json.loads(pnp("simulate", data / "sets/cramped.yaml", "--games", 40, "--json").out)
    stalls = found["findings"][0]
    assert stalls["change"] is None and "No fix was found" in stalls["fix"]


def test_a_chance_has_one_figure_in_the_sentence_and_in_the_table(pnp):
    said = " ".join(pnp("simulate", "duel", "--games", 200, "--verbose").out.split())
    assert "the chance is 2.4% at most" in said and "Stalled games 0% (0-2.4)" in said


def test_shaped_tiles_go_by_their_shape_and_have_no_halves(pnp, data, tmp_path):
    options = ("--games", 5, "--players", 2, "--html", "r.html", "--verbose")
    out = pnp("simulate", data / "sets" / "shapes.yaml", *options).out
    page = (tmp_path / "r.html").read_text("utf-8")
    for text in (out, page):
        for label in ("L 1+1+0: points", "I 2+1+1: barn steps", "Wheat: points a square"):
            assert text.count(label) == 1
        assert "a half" not in text and "halves" not in text and "mixed 2+1+1" not in text
    assert "A1-B1/C0-.: points" in page
