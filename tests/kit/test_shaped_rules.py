"""The rules for shaped tiles. The referee confirms what their diagrams show."""

import re

import pytest

from pnp import load_set
from pnp.engine.records.replay import replay
from pnp.kit.art import examples
from pnp.kit.screen import Screen
from pnp.model import PrintOptions, make_tile, tile_name
from pnp.model.shapes import SHAPES

SET = {
    "crops": "ABC",
    "large_tiles": [{"tile": "A1-B1", "count": 12}, {"tile": "A1-B1/C1-.", "count": 7}, "A-B-C-A"],
    "field": {"rows": 5, "columns": 5},
    "players": {"2": {"remove": 2}},
    "rules": {"market": 2, "reserve": 4},
}
SHAPED = "bag|never flip|three times|inner corner|only one shim|布袋|翻面|三次|内角|一个垫块"


def referee(shape, field, moves, last):
    """The last move lays a tile of crop A on the shape's own squares."""
    tile = tile_name(make_tile([(0, 0)] * len(shape), shape), "ABC")
    start = {
        "crops": list("ABC"),
        "field": [" ".join("ABC"[crop] for crop in row) for row in field],
        "small": ["B0", "C0"] * 8,
        "farm_rows": [9],
        "livestock_row": 9,
        "hands": [[tile], [tile]],
        "pile": [tile, "END"],
        "livestock": {letter: [] for letter in "ABC"},
    }
    move = {"tile": tile, "at": [list(it) for it in shape], "score": ["vp"] * len(shape)}
    return replay({"format": 1, "start": start, "moves": [*moves, move | last]}).result


@pytest.mark.parametrize("shape", ["L", "T"])
@pytest.mark.parametrize("example", examples.SHIMS, ids=lambda it: it.caption)
def test_the_referee_judges_each_shim_as_drawn(shape, example):
    squares = SHAPES[shape]
    moves = [
        {"tile": f"{crop}0", "at": [list(at)], "score": ["vp"]}
        for at, height in zip(squares, example.heights[-len(squares) :], strict=True)
        for crop in "CB"[:height]
    ]
    illegal = referee(squares, [[1] * 4] * 2, moves, {"shim": "B0"}).get("illegal")
    assert illegal == (None if example.is_legal else {"move": len(moves), "rule": "not-level"})


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_the_referee_scores_each_shape_as_drawn(shape):
    field, area = examples.around(shape)
    assert referee(shape, field, [], {})["scores"][0] == len(shape) * len(area)


def test_the_sheet_tells_of_shapes_and_bags_and_never_of_halves(kit, classic):
    built = kit(SET, only="rules,cover,market")
    text = built.rules()
    for phrase in (
        *("never flip it", "only one shim", "score it three times", "inner corner", "two bags"),
        *("mix the 20 large tiles in a bag", "first tile that you touch", "into the box, unseen"),
        *("Move 4 unseen into a second bag", "tiles from the bag, 2 in all", "only when that is"),
    ):
        assert phrase in text
    points = referee(SHAPES["L"], examples.around(SHAPES["L"])[0], [], {})["scores"][0]
    assert f"3 squares × 4 = {points} points" in text
    assert re.findall(r"(\d+)× ", text) == ["12", "7", "1"]
    assert not re.search("half|halves|cover tile|face-down pile|of the pile", text)
    assert built.pieces("cover") == [] and len(built.pieces("rules")) == 2
    (market,) = built.pieces("market")
    assert sorted((market["width"] // 25, market["height"] // 25)) == [2, 8]
    assert not re.search(SHAPED, classic.rules())
    # The L in its four turns, and then flipped, each in reading order.
    assert "ABC CAB CBA BAC BAC Turned Flipped".replace(" ", "") in text.replace(" ", "")


def test_without_a_reserve_one_bag_does_and_straight_tiles_have_no_corner(kit):
    keys = {"large_tiles": [{"tile": "A1-B1-A1", "count": 20}], "rules": {"reserve": 0}}
    text = kit(SET | keys, only="rules").rules()
    assert "need a bag" in text and "beside the bag" in text and "Turned" in text
    assert not re.search("second bag|first bag|[Rr]eserve|inner corner|Flipped", text)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_page_has_the_rule_and_its_diagrams_but_no_bag(data, language):
    screen = Screen(PrintOptions(language=language))
    blocks = screen.rules(load_set(data / "sets/shapes.yaml"), knows_reserve=True)
    names = [it["diagram"].rpartition("-")[2] for it in blocks if "diagram" in it]
    assert names == ["turning", "placing", "one_shim", "scoring_shape"]
    text = " ".join(it.get("heading") or it["text"] for it in blocks) + screen.words()["help_turn"]
    assert len(set(re.findall(SHAPED, text))) == 3
    assert not re.search("half|halves|bag|两格作物|的两格|布袋", text)
    assert not re.search(SHAPED, str(screen.rules(load_set("classic"), knows_reserve=True)))
