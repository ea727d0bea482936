import json
from collections import Counter
from importlib.metadata import version

import pytest

from pnp import build, load_set, simulate
from pnp.config import bundled_sets

MARKUP = "[bold]:smile:[/nothing] <b>&"


def test_tiles_shows_the_pair_matrix_and_the_totals(pnp, data):
    out = pnp("tiles", data / "sets" / "barren.yaml").out
    rows = [line.split() for line in out.splitlines()]
    assert ["A", "0", "6", "6", "6", "6", "24", "42", "11"] in rows
    assert ["E", "6", "6", "6", "6", "0", "24", "0", "11"] in rows


def test_tiles_json_spells_each_tile_one_way(pnp, data):
    found = json.loads(pnp("tiles", data / "sets" / "typed" / "same-loose.yaml", "--json").out)
    assert found == {
        "large": {"N0-O0": 3, "N1-Y2": 16, "N2-O1": 16, "O2-Y1": 16},
        "small": {"N0": 1, "O0": 1, "Y0": 1},
    }


def test_a_faulty_set_shows_the_place_the_line_and_the_fix(pnp, data):
    ran = pnp("tiles", data / "sets" / "typed" / "bad-misspelt.yaml", "--json")
    place, line, pointer, fix = ran.err.splitlines()[:4]
    assert (ran.status, ran.out) == (2, "")
    assert "bad-misspelt.yaml:3:17" in place
    assert line[pointer.index("^") :].startswith("cuont")
    assert "'count'" in fix


@pytest.mark.parametrize(
    "command", [["tiles"], ["validate", "--games", 1], ["simulate", "--games", 1]]
)
def test_a_name_is_not_read_as_markup(pnp, tmp_path, command):
    (tmp_path / "set.yaml").write_text(f"extends: duel\nname: '{MARKUP}'\n")
    assert MARKUP in pnp(*command, "set.yaml").out


def test_version_and_schema(pnp):
    assert pnp("--version").out == f"pnp {version('heartland-pnp')}\n"
    assert "large_tiles" in json.loads(pnp("schema").out)["properties"]


def test_every_bundled_set_is_listed(pnp):
    listed = json.loads(pnp("sets", "--json").out)
    assert list(listed) == [
        "classic",
        "balanced",
        "closed-farms",
        "duel",
        "hanzi",
        "little",
        "market",
        "patchwork",
        "six-crops",
        "together",
        "valley",
    ]
    assert listed["six-crops"]["players"] == [2, 3, 4, 5, 6]
    assert "务农争地" in pnp("sets").out


@pytest.mark.parametrize("name", bundled_sets())
def test_a_bundled_set_passes_the_strict_check_and_most_players_build_a_farm(pnp, name):
    ran = pnp("validate", name, "--strict", "--games", 30, "--json")
    assert (ran.status, json.loads(ran.out)["findings"]) == (0, [])
    for figures in simulate(name, games=15)["players"].values():
        assert figures["figures"]["farm_1_built"]["low"] > 0.5 or not load_set(name).has_barn


def test_greedy_reaches_each_target_of_together_about_half_the_time():
    counts = simulate("together", games=300)["players"]
    shares = {count: it["seat_wins"][0]["share"] for count, it in counts.items()}
    assert shares == pytest.approx(dict.fromkeys("1234", 0.5), abs=0.1)


def test_little_is_short_and_fair_without_a_head_start():
    assert not any(it.head_start for it in load_set("little").players.values())
    for count, played in simulate("little", games=2000)["players"].items():
        assert 14 < played["mean_turns"] < 18
        for seat in played["seat_wins"]:
            assert seat["low"] - 0.025 < 1 / int(count) < seat["high"] + 0.025


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_little_takes_four_sheets_and_one_page_of_rules(tmp_path, paper):
    kit = build("little", tmp_path, formats=["pdf"], paper=paper)
    pieces = json.loads((kit.folder / "manifest.json").read_text())["pieces"]
    assert {it["page"] for it in pieces if it["kind"] == "rules"} == {5}


def test_the_balanced_set_needs_only_a_new_barn_and_the_market_set_only_a_market():
    classic, balanced, market = map(load_set, ("classic", "balanced", "market"))
    for part in ("crops", "large_tiles", "small_tiles", "field", "livestock"):
        assert getattr(balanced, part) == getattr(market, part) == getattr(classic, part)
    assert (market.rules.market, market.rules.reserve, market.players) == (3, 5, classic.players)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_balanced_set_is_fair_and_rewards_weighing_the_barn(players):
    def played(games, *bots):
        return simulate("balanced", games=games, bots=bots, players=[players])["players"][
            str(players)
        ]

    for seat in played(3000, "greedy")["seat_wins"]:
        assert seat["share"] == pytest.approx(1 / players, abs=0.025)
    for rival in ("farmer", "points"):
        assert played(600, "greedy", rival)["bot_wins"]["greedy"]["share"] > 0.6


def test_the_chinese_edition_is_the_classic_game():
    classic, hanzi = load_set("classic"), load_set("hanzi")
    for part in ("large_tiles", "small_tiles", "field", "livestock", "players", "rules"):
        assert getattr(hanzi, part) == getattr(classic, part)
    assert [crop.color for crop in hanzi.crops] == [crop.color for crop in classic.crops]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_duel_takes_two_sheets_and_its_rules(pnp, tmp_path, paper):
    pnp("build", "duel", "--paper", paper, "--format", "pdf")
    pieces = json.loads((tmp_path / "output/duel/manifest.json").read_text())["pieces"]
    assert {it["page"] for it in pieces if it["kind"] != "rules"} == {1, 2}


def test_six_players_get_their_pieces(tmp_path):
    kit = build(load_set("six-crops"), tmp_path, formats=["pdf"])
    pieces = json.loads((kit.folder / "manifest.json").read_text())["pieces"]
    kinds = Counter(piece["kind"] for piece in pieces if piece["side"] == "front")
    assert [kinds[kind] for kind in ("large", "small", "cube", "farm")] == [72, 36, 36, 12]
