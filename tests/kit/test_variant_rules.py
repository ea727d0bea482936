"""The rules of each variant say what holds for the set, and the referee confirms their figures."""

import re
from dataclasses import replace

import pytest

from pnp import load_set
from pnp.engine.records.replay import replay
from pnp.kit.art import examples
from pnp.kit.screen import Screen
from pnp.model import PrintOptions
from pnp.model.scoring import ladder

LETTERS = "ABC"
AT = [list(it) for it in examples.SCORING_AT]


@pytest.fixture(scope="module")
def sheet(kit):
    return kit("variants", only="rules").rules()


def lines(field):
    return [" ".join(LETTERS[crop] for crop in row) for row in field]


def referee(field, *moves, **more):
    """With the crops of the set called `variants`."""
    hand = ["A0-B0", "J0-B0", "A1-C1"]
    start = {
        "crops": list(LETTERS),
        "wild": "J",
        "crop_points": {"A": 2, "B": 3},
        "no_barn": ["B"],
        "field": field,
        "small": ["A0", "B0", "C0"],
        "farm_rows": [1],
        "livestock_row": 9,
        "farm_scoring": "exclude",
        "hands": [hand, hand],
        "pile": [*hand, "END"],
        "livestock": {"A": [], "C": []},
    }
    return replay({"format": 1, "start": start | more, "moves": list(moves)}).result


def laid(tile, *at, **more):
    return {"tile": tile, "at": [list(it) for it in at], "score": ["vp"] * len(at)} | more


def figures(pattern, text):
    return [int(it) for it in re.findall(pattern, text.replace("−", "-"))]


def told(*seatings, language="en", **rules):
    """The rules on the page, for `classic` with these numbers of players."""
    classic = load_set("classic")
    players = {count: replace(classic.players[2], **keys) for count, keys in seatings}
    tile_set = replace(classic, rules=replace(classic.rules, **rules)).with_players(players)
    blocks = Screen(PrintOptions(language=language)).rules(tile_set, True)
    return " ".join(it.get("heading") or it["text"] for it in blocks)


def test_the_referee_multiplies_by_the_worth_as_printed(sheet):
    halves = figures(r"[AB]: \d × \d = (\d+) points", sheet)
    assert referee(lines(examples.SCORING_FIELD), laid("A0-B0", *AT))["scores"][0] == sum(halves)
    assert "A: 3 × 2 = 6 points, or 2 up in the barn" in sheet
    assert sheet.count("up in the barn") == 1  # B has no column
    assert figures(r"3 squares × \d = (\d+) points", sheet) == [
        referee([f"{it} {it} A"], laid(f"{it}0", (0, 2)))["scores"][0] for it in "CB"
    ]


def test_the_referee_pays_a_farm_by_its_crops_worth(sheet):
    field = [*lines(examples.INCOME_FIELD), ". . . .", "B B . ."]
    build = laid("A1-C1", (3, 0), (3, 1), score=["barn"] * 2, farms=[list(examples.INCOME_FARM)])
    assert referee(field, build)["scores"][0] == figures(r"= (\d+) points each turn", sheet)[0]


def test_the_referee_gives_the_bonus_as_printed(sheet):
    (points,) = figures(r"\+(\d+) for the bonus", sheet)
    plain, marked = (
        referee(lines(examples.SCORING_FIELD), laid("A0-B0", *AT), bonuses=it)["scores"][0]
        for it in ([], [[*examples.BONUS_AT, 4]])
    )
    assert marked - plain == points


@pytest.mark.parametrize("placing", examples.ON_TERRAIN, ids=lambda it: it.caption)
def test_the_referee_judges_each_placing_on_terrain_as_drawn(placing):
    field = [" ".join(LETTERS[it[0]] if it else "." for it in placing.stacks)]
    hills = [[0, side, it] for side, it in enumerate(placing.hills) if it]
    moves = [
        laid(f"{LETTERS[crop]}0", (0, side))
        for side, stack in enumerate(placing.stacks)
        for crop in stack[1:]
    ]
    last = laid("A0-B0", (0, 0), (0, 1), **{"shim": "C0"} if placing.shim else {})
    broken = referee(field, *moves, last, hills=hills).get("illegal")
    assert broken == (placing.breaks and {"move": len(moves), "rule": placing.breaks})


def test_the_referee_scores_the_wild_as_printed(sheet):
    (points,) = figures(r"named as A: \(1 \+ 2 \+ 1\) × 2 = (\d+) points", sheet)
    field = lines(examples.WILD_FIELD)
    as_a, as_c = (referee(field, laid("J0-B0", *AT, **{"as": it}))["scores"][0] for it in "AC")
    assert as_a - (as_c - 1) == points  # as C, the wild counts only itself


def test_the_referee_awards_the_goals_as_printed(sheet):
    """Two players build on an area of six B, and the third on one of four C."""
    counts, points = figures(r"Has (\d):", sheet), figures(r"Has \d: ([-+]?\d+) point", sheet)
    assert counts == [1, 1, 0, 6, 6, 4]
    field = ["B B B B B B", ". . . . . .", "B B B B B B", ". . . . . .", "C C C C . ."]
    field += [". . . . . .", "B B B B B B"]
    moves = [
        laid("A1-C1", (6, 2 * seat), (6, 2 * seat + 1), score=["barn"] * 2, farms=[[2 * seat, 0]])
        for seat in range(3)
    ]

    def scores(*goals):
        deal = {"hands": [["A1-C1"]] * 3, "pile": ["END"], "goals": list(goals)}
        return referee(field, *moves, **deal)["scores"]

    goals = {"each": "farms", "crop": "B", "points": -1}, {"most": "farmland", "points": 10}
    assert points == [a - b for it in goals for a, b in zip(scores(it), scores(), strict=True)]


def test_the_sheet_tells_of_each_variant_and_of_no_other_winner(sheet):
    for said in (
        "the crop's worth for each square of the half's area",
        "no column for Grapes (B)",
        "turn your second player tile",
        "glue a stack",
        "may lie on water",
        "Bare ground is a square",
        "A square marked J is wild",
        "Vintner: −1 point for each farm",
        "A score can end below 0",
        "Teams 4 0 1, 3 4 2 6 0 1, 2 3 3",
        "or a partner's farm",
        "highest sum of scores wins",
        "2× Fence",
    ):
        assert said in sheet
    assert not re.search("one point for each|highest score wins|target|[{|}]", sheet)


@pytest.mark.parametrize("stall", ["void", "score"])
def test_the_winner_follows_the_number_of_players(stall):
    alone, together, teams = (
        (1, {"target": 90}),
        (2, {"teams": 1, "target": 200}),
        (4, {"teams": 2}),
    )
    text = told(alone, stall=stall)
    assert not re.search("rival|partner|last seat|secret|tie|highest|1 players", text)
    assert "You win if your score reaches" in text and ("you lose" in text) == (stall == "void")
    text = told(together, stall=stall)
    assert not re.search("rival|tie|highest", text) and "You all win if the sum" in text
    assert figures(r"(?:try|close|Victory|Splendid|Legendary): (\d+)", text) == list(ladder(200))
    text = told(alone, together, (3, {}), teams, stall=stall)
    for said in ("1 player: You win", "2 players: You all", "4 players: You play in teams"):
        assert said in text
    assert re.search("Without partners, the highest|wins, if nobody has a partner", text)
    assert not re.search("[{|}]|  ", text)


def test_the_chinese_rules_of_all_variants_have_no_english(kit, hanzi):
    text = kit("variants", only="rules", language="zh").rules()
    own = (
        "Sample Dusk Skip turn Then discard this Horse Take another Fence Heartland Jeffrey Allers"
    )
    assert set(re.findall("[A-Za-z]{2,}", text)) == {*own.split(), "Vintner", "II", "III"}


@pytest.mark.parametrize(
    "keys", [{}, {"wild": "J", "small_tiles": ["J0"], "field": ["C P+2 S", "S C P"]}]
)
def test_a_set_with_no_column_has_one_page_of_rules(kit, keys):
    built = kit({"extends": "little"} | keys, only="rules", paper="Letter")
    assert len(built.pages) == 1 and "nobody wins" in built.rules()
    assert not re.search("barn|farm|cube|animal", built.rules(), re.IGNORECASE)


def test_a_set_of_one_crop_has_its_diagrams(kit):
    keys = {"crops": "A", "wild": "J", "large_tiles": ["A1-J0"], "field": ["A^1 A+2 ~"]}
    assert "named as A" in kit(keys, only="rules").rules()


def test_an_old_language_file_is_told_which_phrases_a_variant_outdates(kit, data):
    built = kit("variants", only="rules", language=data / "released/language.yaml")
    assert "A double can score" in built.rules() and "A square marked J is wild" in built.rules()
    _, outdated = built.kit.warnings
    assert all(key in outdated.fix for key in ("score_points", "collect", "end_rule"))
    assert "setup_pile" not in outdated.fix
    assert not kit({"extends": "classic"}, only="rules", language="zh").kit.warnings
