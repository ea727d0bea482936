"""What the stored records of variants leave open."""

import pytest

from pnp.engine.moves import Move
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import replay
from pnp.engine.records.values import RecordError
from tests.games import records, started


def variant(note):
    (record,) = [it for it in records("variants") if it.get("note", "").startswith(note)]
    return record


def test_a_variant_is_written_as_the_separate_implementation_wrote_it():
    keys = ("wild", "hills", "bonuses", "crop_points", "no_barn", "goals", "teams", "target")
    seen = set()
    for record in (it for it in records("variants") if "illegal" not in it["result"]):
        written = write_record(replay(record).game)
        stated = {key: record["start"][key] for key in keys if record["start"].get(key)}
        if "crop_points" in stated:
            stated["crop_points"] = {k: it for k, it in stated["crop_points"].items() if it > 1}
        assert {key: written["start"][key] for key in keys if key in written["start"]} == {
            key: it for key, it in stated.items() if it
        }
        assert [it.get("as") for it in written["moves"]] == [it.get("as") for it in record["moves"]]
        assert replay(written).passed
        seen |= stated.keys()
    assert seen == set(keys)


def test_a_wild_may_be_named_as_any_crop_but_climbs_only_where_there_is_a_column():
    game = started(["A"], [[], []], wild="J", small=["J1"], no_barn=["B"])
    assert [(it.named, *it.barn) for it in game.legal_moves()] == [
        (0, False),
        (0, True),
        (1, False),
        (2, False),
        (2, True),
    ]


@pytest.mark.parametrize(
    ("start", "points"),
    [
        ({}, 1 + 1),
        ({"teams": 1}, 1 + 3),
        ({"farm_scoring": "none"}, 1 + 1),
        ({"crop_points": {"B": 3}}, 6),
    ],
)
def test_a_wild_counts_each_area_as_a_square_in_it_would(start, points):
    game = started(["B B A B"], [[], []], wild="J", small=["J0"], **start)
    game.position.board = game.position.board.with_farm(1, 0)
    (wild,) = game.position.small[0]
    assert game.play(Move(wild, (2,), (False,), named=1)).points == (points,)


def test_bare_ground_takes_any_tile_and_no_farm():
    game = started(["J J A"], [["A0-J0"], []], wild="J")
    assert game.position.board.farm_sites() == [2]
    assert {it.at for it in game.legal_moves()} == {(0, 1), (1, 0), (1, 2)}


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"wild": "a"}, "start.wild"),
        ({"hands": [["J0-J0"], []]}, "more than one wild"),
        ({"hills": [[0, 0, 4]]}, r"start.hills\[0\]\[2\]"),
        ({"hills": [[0, 0, 1], [0, 0, 2]]}, r"start.hills\[1\]"),
        ({"bonuses": [[9, 0, 1]]}, r"start.bonuses\[0\]"),
        ({"bonuses": [[0, 1]]}, r"start.bonuses\[0\]"),
        ({"crop_points": {"A": 0}}, "start.crop_points.A"),
        ({"no_barn": ["X"]}, "start.no_barn"),
        ({"goals": [{"points": 1}]}, r"goals\[0\] is"),
        ({"goals": [{"each": "cows", "points": 1}]}, r"goals\[0\].each"),
        ({"teams": 0}, "start.teams"),
    ],
)
def test_a_malformed_variant_names_its_place(start, cause):
    record = variant("A wild named B")
    with pytest.raises(RecordError, match=cause):
        replay(record | {"start": record["start"] | start})


@pytest.mark.parametrize(
    ("named", "cause"), [({}, "names no crop"), ({"as": "J"}, r"moves\[0\].as")]
)
def test_a_wild_needs_a_crop_to_be_named(named, cause):
    record = variant("A wild named B")
    move = {key: it for key, it in record["moves"][0].items() if key != "as"}
    with pytest.raises(RecordError, match=cause):
        replay(record | {"moves": [move | named]})
