"""`new`, `tiles`, `compare` and `tune` with sets that use the variants."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import pnp as api
from pnp.base.errors import PnpError
from pnp.config import read_crops
from pnp.design.candidates import Space
from pnp.design.change_words import in_a_phrase
from pnp.design.changes import changes
from pnp.design.constructing import Wishes, even_mix
from pnp.design.head_starts import fitted_head_start
from pnp.model import Field, crop_totals
from tests.games import DATA, sample

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

FILE = DATA / "sets" / "mixed-variants.yaml"
MIXED = sample("mixed-variants")


def spread(amounts):
    return max(amounts) - min(amounts)


def child(text, name="set.yaml"):
    Path(name).write_text(f"extends: {json.dumps(str(FILE))}\n{text}")
    return name


def said(text):
    return " ".join(text.split())


def reached(tile_set, players):
    figures = api.simulate(tile_set, games=300, players=players, seed=99)["players"]
    return figures[str(players)]["seat_wins"][0]["share"]


def test_tiles_tells_of_every_variant(pnp):
    out = said(pnp("tiles", FILE).out)
    for words in (
        "J Scarecrow 2 2 2 0 0 6 6 1",
        "Each square of G (Grapes) is worth 3 points.",
        "There is no barn column for G (Grapes).",
        "J (Scarecrow) is the wild. It is on 6 large tiles.",
        "B^2+5 C A ~ B C A",
        "on 2 squares: 8 points in all",
        "Vintner: 5 points for each farm, of G (Grapes) only",
        "against a target of 150",
        "4 players play in 2 teams",
        "2 x Rain (card): Lay a second tile.",
    ):
        assert words in out


def test_tiles_json_has_the_variants_and_its_csv_reads_back(pnp):
    found = json.loads(pnp("tiles", FILE, "--json").out)
    assert (found["crop_points"], found["no_barn"], found["wild"]) == ({"G": 3}, ["G"], "J")
    assert (found["hills"], found["bonuses"]) == ([[0, 0, 1], [1, 0, 2]], [[1, 0, 5], [2, 4, 3]])
    assert (found["teams"], found["target"], len(found["water"])) == ({"4": 2}, {"1": 150}, 5)
    assert found["goals"][2] == {"each": "small_tiles", "points": -1}
    assert found["extras"][0]["count"] == 2
    pnp("tiles", FILE, "--out", "tiles.csv")
    assert api.load_set(child("large_tiles: tiles.csv")).large_tiles == MIXED.large_tiles


@pytest.mark.parametrize("seed", range(20))
def test_a_mix_with_wilds_is_even_and_has_their_share(seed):
    rng, classic = Random(seed), sample("classic")
    crops, large = read_crops("ABCDEFGH"[: rng.randint(2, 8)]), rng.randint(20, 90)
    share, shapes = rng.choice([0.1, 0.3, 0.6]), rng.choice([None, {"L": 0.2, "O": 0.1}])
    tiles = even_mix(classic.rules, Wishes(crops, [2], large, shapes=shapes, wilds=share))
    made = replace(classic, crops=crops, large_tiles=tiles)
    wilds = Counter(map(made.wilds_on, tiles))
    assert wilds[0] + wilds[1] == large and abs(wilds[1] - share * large) <= 0.501
    halves, symbols, _ = zip(*crop_totals(made), strict=True)
    assert spread(halves) <= 1 and spread(symbols) <= 1


def test_new_makes_wilds_keeps_their_share_and_takes_them_away(pnp):
    ran = pnp("new", "a.yaml", "--wild", "j = 10%", "--shapes", "L=20%", "--players", 2)
    assert "J is the wild. It is on 6 large tiles." in ran.out
    smaller = api.construct("a.yaml", large=40, wild=None)
    assert sum(map(smaller.wilds_on, smaller.large_tiles)) == 4
    renamed, plain = (api.construct(MIXED, wild=it, players=4) for it in ({"W": 0.5}, "none"))
    assert (renamed.wild.letter, renamed.wild.name) == ("W", "Scarecrow")
    assert plain.wild is None and list(plain.mix()["small"]) == ["A0", "B0", "C0"]
    assert dict(plain.field.squares()).keys() == dict(MIXED.field.squares()).keys()
    assert max(crop for _, crop in plain.field.squares()) < len(plain.crops)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (["--wild", "J"], "as in J=10%"),
        (["--wild", "A=10%"], "--wild J=10%"),
        (["--from", FILE, "--crops", "ABJ"], "--wild W=17%"),
        (["--rule", "teams=2"], "--players 2,4"),
        (["--rule", "teams=3", "--players", 4], "--players 6"),
        (["--rule", "target=90"], "--rule teams=1"),
        (["--from", "little", "--symbols", "2+1"], "Leave out --symbols"),
    ],
)
def test_a_contradiction_names_its_fix_and_writes_nothing(pnp, tmp_path, options, fix):
    ran = pnp("new", "set.yaml", *options)
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert fix in ran.err


def test_a_script_is_told_of_arguments_and_not_of_flags():
    with pytest.raises(PnpError, match="as in wild='J=10%'"):
        api.construct(wild="A=10%")


def test_new_keeps_the_variants_among_other_crops_tiles_and_players(pnp):
    ran = pnp("new", "a.yaml", "--from", FILE, "--crops", "GEABC", "--large", 48, "--players", 4)
    made = api.load_set("a.yaml")
    assert "not kept" not in ran.err
    assert (made.crops[0], made.wild, made.extras) == (MIXED.crops[3], MIXED.wild, MIXED.extras)
    assert made.goals == (MIXED.goals[0]._replace(crop=0), *MIXED.goals[1:])
    assert (made.field.hills, made.field.bonuses) == (MIXED.field.hills, MIXED.field.bonuses)
    assert made.field.lines(made.letters)[2].split()[3] == "J" and made.field.rows[0][0] == 0
    rare, *others = crop_totals(made)
    assert (rare.halves, rare.symbols, rare.squares) == (6, 0, 2)
    assert spread([it.halves for it in others]) <= 1 >= spread([it.symbols for it in others])
    assert min(it.squares for it in others) > 5
    assert list(made.mix()["small"]) == ["E0", "A0", "B0", "C0", "J0"]
    assert made.livestock[1].values == (-3, -1, -1, 2) and made.players[4].teams == 2


def test_new_says_what_it_cannot_keep(pnp):
    options = ("--crops", "ABC", "--symbols", "0+0", "--players", 2)
    err = said(pnp("new", "a.yaml", "--from", FILE, *options).err)
    for lost in ("no crop G", "'Vintner'", "'most: animals'", "its animals", "teams for 4 players"):
        assert lost in err
    assert api.load_set("a.yaml").goals == MIXED.goals[2:]


def test_a_target_is_measured_unless_it_is_given_or_the_game_is_the_same():
    together = api.construct("duel", players="1-2", rules={"teams": 1})
    assert [reached(together, it) for it in (1, 2)] == pytest.approx([0.5, 0.5], abs=0.1)
    assert api.construct(together, players=3, rules={"target": 7}).players[3].teams == 1
    assert api.construct(together, rules={"teams": "none"}).players[2].target is None
    options = ({"notes": "Hum."}, {"target": 7}, {"hand": 2})
    kept, given, measured = (api.construct(MIXED, rules=it).players[1].target for it in options)
    assert (kept, given) == (150, 7) and measured > 200


def test_compare_names_each_difference_in_the_variants(pnp):
    text = FILE.read_text()
    for old, new in (
        ("points: 3, barn: false", "points: 2"),
        ("[7, 8, 9]", "[7, 8, 9, 9]"),
        ("[-3, -1, 2]", "[-3, -1, 2, 2]"),
        ("G^1   A B ~", "G^2+1 A B ."),
        ("animals, points: 4", "animals, points: 6"),
        ("count: 2}\nplayers", "count: 3}\nplayers"),
        ("target: 150", "target: 160"),
        (", teams: 2", ""),
        ("J", "W"),
    ):
        text = text.replace(old, new)
    Path("other.yaml").write_text(text)
    found = {it.what: it[1:3] for it in changes(MIXED, api.load_set("other.yaml"))}
    assert found.pop("field") and found.pop("livestock")
    assert found == {
        "letter of Scarecrow": ("J", "W"),
        "crop values": ("G: 3", "G: 2"),
        "no barn column": ("G", "-"),
        "squares of water": ("5", "4"),
        "hills": ("1 x ^1\n1 x ^2", "2 x ^2"),
        "bonuses": ("1 x +3\n1 x +5", "1 x +1\n1 x +3\n1 x +5"),
        "goal 'most: animals'": ("4", "6"),
        "extra 'Rain'": ("2 x card: Lay a second tile.", "3 x card: Lay a second tile."),
        "1 player: target": ("150", "160"),
        "4 players: teams": ("2", "-"),
    }


def test_a_phrase_tells_lowered_hills_and_drained_water_from_new_squares():
    grounds = MIXED.field.grounds()
    grounds[0][3] = grounds[0][0] = grounds[0][0]._replace(hill=0)
    phrase = in_a_phrase(MIXED, replace(MIXED, field=Field.of(grounds)))
    assert phrase == "1 hill lowered, 1 square of water turned into land"


def test_compare_sets_wins_only_against_those_of_the_same_sides(pnp):
    def figures(other, players):
        found = api.compare(FILE, other, games=40, players=players)
        return found["players"][str(players)]["figures"], [it["code"] for it in found["findings"]]

    other = child("goals: []\nplayers: {1: {remove: 14, target: 9999}, 4: {teams: 2}}")
    alone, _ = figures(other, 1)
    assert alone["target_reached"]["after"]["share"] == 0 and "margin" not in alone
    assert not alone["target_reached"]["noise"] and alone["goal_points"]["after"]["mean"] == 0
    teams, _ = figures(FILE, 4)
    assert [it for it in teams if it.endswith("_wins")] == ["team_1_wins", "team_2_wins"]
    assert teams["goal_3_points"]["after"]["low"] < 0
    unlike, codes = figures("classic", 4)
    assert "sides-differ" in codes and "bonus_points" in unlike
    assert not [it for it in unlike if re.search("win|margin", it)]


def test_no_candidate_of_tune_touches_a_wild_or_a_rare_crop():
    def special(tile_set):
        return Counter(it.face for tile in tile_set.large_tiles for it in tile if it.crop > 2)

    lopsided = replace(MIXED, large_tiles=MIXED.large_tiles[6:])
    space = Space(lopsided, 4, frozenset())
    found = [space.applied(it) for it in space.broad(even_crops=True)]
    assert any(spread([it.halves for it in crop_totals(each)[:3]]) <= 1 for each in found)
    assert all(special(it) == special(lopsided) and it.players[4].teams == 2 for it in found)


def test_a_head_start_goes_to_a_team(runner):
    classic = sample("classic")
    unfair = classic.with_players(
        {4: replace(classic.players[4], teams=2, head_start=(0, 30, 0, 30))}
    )
    points = fitted_head_start(unfair, 4, ["greedy"], runner, 400, "1")
    assert points[2:] == (0, 0) and min(points[:2]) == 0 and max(points) < 15


def test_tune_sets_a_target_that_is_only_a_little_off_and_keeps_the_variants(pnp, monkeypatch):
    monkeypatch.setattr("pnp.design.tuning._TARGET_GAMES", 200)
    half = api.construct(MIXED, rules={"hand": 4}).players[1].target
    seating = f"remove: 14, farm_rows: [2, 4], livestock_row: 6, target: {half * 8 // 10}"
    start = api.load_set(child(f"rules: {{hand: 4}}\nplayers: {{1: {{{seating}}}}}"))
    assert 0.6 < reached(start, 1) < 0.9
    # A lone player hardly meets one of the goals, so tune would take it out.
    assert api.tune("set.yaml", "kept.yaml", games=100, keep=["target", "goals"])["changes"] == []
    ran = pnp("tune", "set.yaml", "--out", "t.yaml", "--games", 100, "--keep", "goals")
    assert "Target reached" in ran.out
    tuned = api.load_set("t.yaml")
    assert reached(tuned, 1) == pytest.approx(0.5, abs=0.1)
    assert replace(tuned.with_players(start.players), name=start.name) == start


def test_a_lone_player_may_stand_beside_teams():
    made = api.construct(players=[1, 4], rules={"teams": 2})
    assert [(it.teams, bool(it.target)) for it in made.players.values()] == [
        (None, True),
        (2, False),
    ]
