"""The corners of the house rules that the stored records may not reach."""

import pytest

from pnp.engine.records.replay import replay
from pnp.engine.records.values import RecordError
from pnp.model import tile_name

START = {
    "crops": ["A", "B", "C"],
    "field": ["C C", "C C"],
    "small": [],
    "farm_rows": [9],
    "livestock_row": 9,
    "hands": [["A1-B0"], ["A0-B0"]],
    "pile": ["C1-C1", "END"],
    "livestock": {},
    "market": ["A2-C1", "B2-C2"],
}
LAY = {"tile": "A1-B0", "at": [[0, 0], [0, 1]], "score": ["vp", "vp"]}
REPLY = {"tile": "A0-B0", "at": [[1, 0], [1, 1]], "score": ["vp", "vp"]}
PASS = {"pass": True}


def played(*moves, **start):
    return replay({"start": START | start, "moves": list(moves)})


def names(tiles):
    return [tile_name(tile, "ABC") for tile in tiles]


@pytest.mark.parametrize(
    ("pile", "market", "last_round"),
    [
        (["C1-C1", "END"], ["C1-C1", "B2-C2"], False),
        (["END", "C1-C1"], ["B2-C2"], True),
        ([], ["B2-C2"], False),
    ],
)
def test_the_top_of_the_pile_takes_the_place_of_a_taken_tile(pile, market, last_round):
    game = played(LAY | {"take": "C1-A2"}, pile=pile).game
    assert names(game.hands[0]) == ["A2-C1"]
    assert (names(game.position.market), game.position.last_round) == (market, last_round)


def test_an_empty_place_stays_empty():
    game = played(
        LAY | {"take": "A2-C1"}, REPLY | {"take": "B2-C2"}, pile=["END", "C1-C1", "C0-C0"]
    ).game
    assert (names(game.position.market), game.termination) == (["C1-C1"], "complete")


def test_the_last_seat_ends_the_game_by_turning_up_the_end_tile():
    assert played(LAY, REPLY | {"take": "A2-C1"}).result["ending"] == "complete"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (LAY | {"take": "A1-C2"}, "not-in-market"),
        (LAY | {"take": "A2"}, "not-in-market"),
        (LAY | {"take": "END"}, "not-in-market"),
        (LAY | {"take": "A1-C2", "farms": [[0, 0]]}, "farm-not-earned"),
        (PASS | {"take": "A2-C1"}, "must-place"),
    ],
)
def test_taking_is_judged_last(move, rule):
    assert played(move).result == {"illegal": {"move": 0, "rule": rule}}


@pytest.mark.parametrize(
    ("stall", "result"),
    [
        ("void", {"ending": "stalled", "scores": [1, 4], "winners": []}),
        ("score", {"ending": "blocked", "scores": [8, 4], "winners": [0]}),
    ],
)
def test_a_blocked_game_counts_its_animals(stall, result):
    start = {
        "field": ["C C"],
        "hands": [["A1-B0"], []],
        "pile": ["A0-A0", "END"],
        "livestock_row": 1,
    }
    start |= {"livestock": {"A": [7], "B": [1], "C": [1]}, "head_start": [0, 4], "stall": stall}
    assert played(LAY | {"score": ["barn", "vp"]}, PASS, PASS, **start).result == result


@pytest.mark.parametrize(
    "start",
    [
        {"head_start": [1]},
        {"head_start": [1, 100]},
        {"head_start": [-1, 0]},
        {"market": 3},
        {"market": ["END"]},
        {"market": ["A1-B1"] * 7},
        {"stall": True},
    ],
)
def test_a_wrong_house_rule_is_named(start):
    with pytest.raises(RecordError, match=f"start.{next(iter(start))}"):
        played(**start)
