"""The rules sheet follows the set, in every language, and the engine confirms its figures."""

import re
from collections import Counter

import pytest
import yaml

from pnp.base.errors import PnpError
from pnp.base.resources import bundled_templates
from pnp.engine.records.replay import replay
from pnp.kit.art import examples
from pnp.kit.language import read_language
from pnp.model import make_tile, tile_name
from tests.kit.reading import SVG

LETTERS = "ABC"
TILE = tile_name(make_tile(examples.TILE), LETTERS)


def referee(field, moves, livestock_row=9):
    start = {
        "crops": list(LETTERS),
        "field": [" ".join(LETTERS[crop] for crop in row) for row in field],
        "small": ["A0", "B0", "C0"],
        "farm_rows": [livestock_row],
        "livestock_row": livestock_row,
        "farm_scoring": "exclude",
        "hands": [[TILE], [TILE]],
        "pile": ["END"] if livestock_row < 9 else [TILE, TILE, "END"],
        "livestock": {letter: [50] for letter in LETTERS},
    }
    return replay({"format": 1, "start": start, "moves": moves}).result


@pytest.mark.parametrize("placing", examples.PLACINGS, ids=lambda it: it.caption)
def test_the_engine_judges_each_placing_as_drawn(placing):
    moves = [
        {"tile": f"{LETTERS[crop]}0", "at": [[0, side]], "score": ["vp"]}
        for side, stack in enumerate(placing.stacks)
        for crop in stack[1:]
    ]
    last = {"tile": TILE, "at": [[0, 0], [0, 1]], "score": ["vp", "vp"]}
    field = [[stack[0] for stack in placing.stacks]]
    result = referee(field, [*moves, last | ({"shim": "C0"} if placing.shim else {})])
    assert result.get("illegal") == (
        placing.breaks and {"move": len(moves), "rule": placing.breaks}
    )


@pytest.mark.parametrize("half", [0, 1])
def test_the_engine_scores_the_example_as_printed(classic, half):
    text = classic.rules()
    points, rows = map(int, re.search(rf"{LETTERS[half]}: (\d) points, or (\d) up", text).groups())
    move = {"tile": TILE, "at": [list(at) for at in examples.SCORING_AT]}
    choice = ["vp", "barn"] if half == 0 else ["barn", "vp"]
    assert referee(examples.SCORING_FIELD, [move | {"score": choice}])["scores"][0] == points

    # The cube takes an animal if the livestock row is as near as the sheet says, and no further.
    def takes_animal(row):
        reply = {"tile": "C0", "at": [[0, 0]], "score": ["vp"]}
        moves = [move | {"score": choice[::-1]}, reply]
        return referee(examples.SCORING_FIELD, moves, row)["scores"][0] >= 50

    assert takes_animal(rows)
    assert not takes_animal(rows + 1)


def test_the_sheet_is_filled_in_from_the_set(kit, classic):
    duo = kit("duo")
    text = duo.rules()
    for phrase in ("the 24 large tiles", "Shuffle 4 of", "each player 2 in", "2 0 2, 3 4"):
        assert phrase in text
    assert "even your own" in text
    assert "rival's farm" not in text
    text = classic.rules()
    for phrase in ("rival's farm", "Jeffrey D. Allers", "unofficial", "Wooden pieces", "Potatoes"):
        assert phrase in text


@pytest.mark.parametrize(("source", "paper"), [("classic", "Letter"), ("crowded", "A4")])
def test_one_page_prepares_the_game_and_one_plays_it(kit, source, paper):
    built = kit(source, only="rules", paper=paper)
    first, second = map(built.text, built.pages)
    assert "Components" in first and "last seat is on" in first
    assert "On your turn" in second and "nobody wins" in second


def test_the_components_are_those_in_the_box(classic):
    counts = Counter(piece["kind"] for piece in classic.pieces())
    tiles = {it: f"{it} tile" for it in ("large", "small", "cover", "player")}
    markers = {"marker": "score marker", "start": "start marker"}
    others = {"end": "last-round tile", "livestock": "animal", "farm": "farm", "cube": "cube"}
    for kind, name in (tiles | markers | others).items():
        assert f"{counts[kind]} {name}" in classic.rules()
    assert "Boards: Field, Barn, Score track." in classic.rules()


def test_the_set_up_is_pictured_with_all_its_places(kit):
    text = kit("market", only="rules").rules()
    for caption in ("Barn", "Field", "Score track", "Pile", "Reserve", "Market", "Secret hand"):
        assert caption in text.partition("Set-up")[2].partition("Each player takes")[0]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({}, "The tree marks a hole"),
        ({"words": {"field": "sea"}}, "Where the sea shows no crop, it has a hole"),
        ({"field": {"rows": 6, "columns": 6}}, None),
    ],
)
def test_a_hole_in_the_field_is_explained(kit, keys, said):
    text = kit({"extends": "classic"} | keys, only="rules").rules()
    assert said in text if said else not re.search(r"\b[Hh]ole", text)


def test_the_engine_pays_the_farm_and_its_rival_as_printed(classic):
    """The first player climbs the barn on two squares apart from the pictured ones."""
    field = [*examples.INCOME_FIELD, (2, 2, 2, 2)]
    build = {"tile": TILE, "score": ["barn", "barn"]}
    start = {
        "crops": ["A", "B"],
        "field": [" ".join("AB."[crop] for crop in row) for row in field] + ["B A . ."],
        "small": ["A0", "B0"],
        "farm_rows": [1],
        "livestock_row": 3,
        "farm_scoring": "exclude",
        "hands": [[TILE], [TILE]],
        "pile": [TILE, TILE, "END"],
        "livestock": {"A": [], "B": []},
    }
    moves = [
        build | {"at": [[3, 0], [3, 1]], "farms": [list(examples.INCOME_FARM)]},
        {"tile": "B0", "at": [list(examples.INCOME_AT[0])], "score": ["vp"]},
        {"tile": TILE, "at": [[3, 1], [3, 0]], "score": ["barn", "barn"]},
        {"tile": "A0", "at": [list(examples.INCOME_AT[0])], "score": ["vp"]},
    ]
    first, third, fourth = (
        replay({"format": 1, "start": start, "moves": moves[:count]}).result["scores"]
        for count in (1, 3, 4)
    )
    paid = [str(first[0]), str(third[0] - first[0])]
    assert re.findall(r"(\d) points each turn", classic.rules()) == paid
    assert f"{fourth[1] - third[1]} points: its old area does not count" in classic.rules()


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5"])
def test_no_heading_is_left_at_the_foot_of_a_column(kit, paper):
    built = kit(formats="svg", only="rules", paper=paper)
    groups = [it for page in built.pages for it in built.svg(page).iter(f"{SVG}g")]
    underlined = [
        [(it.get("stroke"), it.get("stroke-width")) == ("#3F6B35", "0.2") for it in group]
        for group in groups
    ]
    assert sum(map(sum, underlined)) == 8
    assert not any(column[-1] for column in underlined if column)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ({}, "in one piece, each behind its own kind"),
        ({"marks": "lightburn"}, "Glue each livestock label"),
        ({"backs": "duplex"}, "their backs are printed already"),
        ({"backs": "duplex-short"}, "their backs are printed already"),
        ({"backs": "fold"}, "Fold each sheet"),
    ],
)
def test_the_making_follows_the_print(kit, flags, said):
    text = kit("duel", only="rules", **flags).rules()
    assert said in text
    assert ("mount" in text.lower()) == ("duplex" not in flags.get("backs", ""))


def test_a_file_that_words_a_general_phrase_is_heard_for_the_special_one(kit, tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text("extends: en\nsetup_pile: Mix all {large}.\nfor_players: For {counts}\n")
    built = kit("duo", only="barn,rules", language=file)
    assert "Mix all 24." in built.rules()
    assert built.text(1).count("For 2") == 4


def test_on_tiny_paper_the_rules_run_on(kit):
    built = kit(only="rules", paper="105x148mm")
    assert "nobody wins" in built.text(built.pieces("rules")[-1]["page"])


@pytest.mark.parametrize("code", bundled_templates("language"))
def test_each_language_has_every_phrase_and_placeholder(code):
    def placeholders(name):
        phrases = yaml.safe_load(bundled_templates("language")[name].read_text(encoding="utf-8"))
        del phrases["names"]
        tables = set(phrases.pop("animals")), set(phrases.pop("words"))
        return tables, {
            key: set(re.findall(r"\{(?!if_)(\w+)[:}]", it)) for key, it in phrases.items()
        }

    assert placeholders(code) == placeholders("en")


def test_a_chinese_kit_has_no_english(hanzi):
    text = " ".join(map(hanzi.text, hanzi.pages))
    assert set(re.findall("[A-Za-z]{2,}", text)) == {"Heartland", "Jeffrey", "Allers"}
    assert all(word in text for word in ("务农争地", "谷仓", "马铃薯", "牛", "游戏结束"))
    lines = [it.text for it in hanzi.svg(hanzi.pages[-1]).iter() if it.text]
    assert not any(line[0] in "，。、；：）" for line in lines)


def test_a_language_is_one_more_file(kit, tmp_path):
    file = tmp_path / "de.yaml"
    file.write_text("barn: Scheune\npage: Seite {page}\nanimals: {cow: Kuh}\n")
    built = kit(only="barn,livestock", language=file)
    text = " ".join(map(built.text, built.pages))
    assert all(word in text for word in ("Scheune", "Seite 1", "Kuh", "Pig"))
    assert "in English" in built.kit.warnings[0].message


def test_a_bad_language_file_names_the_place(tmp_path):
    file = tmp_path / "de.yaml"
    file.write_text("barm: Scheune\npage: Seite {seite}\n")
    with pytest.raises(PnpError) as failure:
        read_language(str(file))
    assert [(it.line, it.fix) for it in failure.value.problems] == [
        (1, "Did you mean 'barn'?"),
        (2, "Use {page} or {pages}."),
    ]


def test_a_language_file_of_the_first_release_is_heard_and_told_what_is_new(kit, data):
    built = kit(language=data / "released/language.yaml", players=4)
    for phrase in ("remove some unseen", "Glue each livestock label", "A double can score"):
        assert phrase in built.rules()
    (warning,) = built.kit.warnings
    assert all(key in warning.fix for key in ("paper", "gap_tree", "example_income"))
