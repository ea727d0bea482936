"""`pnp replay --report`."""

import json
from pathlib import Path

import pytest

from pnp import simulate
from pnp.engine.records.replay import replay
from tests.play.positions import bots_game, cut

COMMENT = "Too <b>long</b> [red]\x1b[2J 太长了"


def game(seed, version="1.10", source="duel", players=2, **more):
    record = bots_game(source, players, ("farmer",), seed)
    record["set"]["version"] = version
    return record | {"seconds": [10] * len(record["moves"])} | more


def save(name, *records):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(f"{json.dumps(it)}\n" for it in records))


@pytest.fixture(autouse=True)
def few_bot_games(monkeypatch):
    monkeypatch.setattr("pnp.playtest.people._BOT_GAMES", 6)


def test_peoples_figures_are_those_of_their_games(pnp, brief_verdicts, played_once):
    records = [game(seed) for seed in range(4)]
    records[0]["players"] = [{"name": "Ann"}, {"bot": "greedy"}]
    save("a.jsonl", *records)
    found = json.loads(pnp("replay", "a.jsonl", "--report", "--json").out)
    two, games = found["players"]["2"], [replay(it).game for it in records]
    simulated = simulate("duel", games=2)["players"]["2"]
    assert found["games"] == two["games"] == 4 and two["bots"]["games"] == 8
    assert (
        two.keys() == {*simulated, "bots"} and two["figures"].keys() > simulated["figures"].keys()
    )
    wins = sum((0 in it.outcome().winners) / len(it.outcome().winners) for it in games)
    turns = sum(len(it.position.turns) for it in games)
    assert two["seat_wins"][0]["share"] == wins / 4 and two["mean_turns"] == turns / 4
    own = [turn for at, it in enumerate(games) for turn in it.position.turns if at or not turn.seat]
    dotted = [
        to for it in own for at, to in zip(it.move.tile, it.move.barn, strict=True) if at.barns
    ]
    means = {key: it and it.get("mean", it.get("share")) for key, it in two["figures"].items()}
    assert means["barn_share"] == pytest.approx(sum(dotted) / len(dotted), abs=1e-6)
    assert means["own_farms"] == pytest.approx(sum(len(it.move.farms) for it in own) / 7, abs=1e-6)
    assert means["real_minutes"] == pytest.approx(turns / 4 / 6, abs=1e-6)
    assert means["own_wins"] == (0 in games[0].outcome().winners)
    assert two["bots"]["figures"]["own_score"]["mean"] != means["own_score"]


def test_bots_play_the_same_deals(pnp):
    """The end tile's place decides the length, so the deal shows in it."""
    record = game(1)
    pile = record["start"]["pile"]
    pile.insert(0, pile.pop(pile.index("END")))
    save("a.jsonl", cut(record, 2))
    two = json.loads(pnp("replay", "a.jsonl", "--report", "--json").out)["players"]["2"]
    assert two["mean_turns"] == 2 and two["bots"]["mean_turns"] < 6


def test_two_games_that_agree_promise_little(pnp):
    save("a.jsonl", game(1), game(2))
    figures = json.loads(pnp("replay", "a.jsonl", "--report", "--json").out)["players"]["2"][
        "figures"
    ]
    assert figures["turn_seconds"] == {"mean": 10, "low": None, "high": None}
    assert figures["barn_share"]["high"] - figures["barn_share"]["low"] > 0.15


def test_copies_versions_and_bad_files(pnp):
    first, slow = game(1), game(2, comment=COMMENT)
    slow["seconds"][4] = 7200
    illegal = game(3)
    illegal["moves"][1] = {"pass": True}
    save("back/ann.jsonl", first, slow, cut(game(4), 5), game(5, "1.2"), illegal)
    save(
        "back/bo.txt", first | {"comment": "Again!"}, game(6) | {"players": [{"bot": "greedy"}] * 2}
    )
    Path("back/cut.jsonl").write_text(
        json.dumps(game(7))[:200] + "\n" + json.dumps(game(8, seconds="x"))
    )
    save("other.jsonl", game(9, "1.10", "classic") | {"set": first["set"]})
    ran = pnp("replay", "back", "gone.jsonl", "other.jsonl", "--report", "--html", "r.html")
    said = " ".join(ran.out.split())
    assert ran.status == 2 and ran.err.count("warning") == 3
    assert all(it in ran.err for it in ("cut.jsonl:1:", "gone.jsonl", "ann.jsonl:5"))
    assert "5 finished games. They are of 3 versions" in said
    assert "1 copy of a game, 1 unfinished game, 1 game of bots alone, 1 illegal game" in said
    for title in ("version 1.10 How", "version 1.2 How", "version 1.10, with other rules"):
        assert title in said
    assert "Very little. With 3 games" in said and "game 2, move 5 7200" in said
    assert "bots played 3 games of these" in said  # as these tests' people are
    assert "Again!" in said and "<b>long</b> [red]" in said and "\x1b" not in said
    page = Path("r.html").read_text("utf-8")
    assert "Too &lt;b&gt;long" in page and "太长了" in page and "<b>long" not in page

    found = json.loads(pnp("replay", "back", "--report", "--json").out)
    assert [(it["version"], it["games"]) for it in found["versions"]] == [("1.10", 3), ("1.2", 1)]
    assert found["left_out"]["copies"] == 1 and found["players"]["2"]["games"] == 4
    assert found["versions"][0]["players"]["2"]["figures"]["real_minutes"]["mean"] < 10


@pytest.mark.parametrize("name", ["examples", "house-rules", "shapes", "variants"])
def test_any_record_that_the_referee_allows_is_counted_or_named(pnp, data, name):
    file = data / "records" / f"{name}.jsonl"
    found = json.loads(pnp("replay", file, "--report", "--json").out)
    results = [replay(json.loads(it)) for it in file.read_text("utf-8").splitlines()]
    assert found["games"] + sum(found["left_out"].values()) == len(results)
    counted = [it for it in results if not it.broken and it.game.termination != "unfinished"]
    if not found["left_out"]["copies"]:
        turns = sum(it["mean_turns"] * it["games"] for it in found["players"].values())
        assert turns == pytest.approx(sum(len(it.record.moves) for it in counted), abs=0.01)
    twice = json.loads(pnp("replay", file, file, "--report", "--json").out)
    assert twice["games"] == found["games"]
    assert pnp("--language", "zh", "replay", file, "--report").out.startswith("真人对局")


def test_without_a_report_each_game_of_each_file_gets_its_line(pnp):
    save("a.jsonl", game(1))
    save("more/b.jsonl", game(2), game(3))
    places = [it.partition(": ")[0] for it in pnp("replay", "a.jsonl", "more").out.splitlines()]
    assert places[:3] == ["a.jsonl:1", *(f"{Path('more/b.jsonl')}:{it}" for it in (1, 2))]
    assert "--report" in pnp("replay", "a.jsonl", "--report", "--game", 1).err
