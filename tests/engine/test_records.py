import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.engine.moves import Rule
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import replay
from pnp.engine.records.values import RecordError
from tests.games import example, records


@pytest.mark.parametrize(
    "name", ["examples", "games", "illegal", "house-rules", "shapes", "variants"]
)
def test_results_match_those_of_a_separate_implementation(name):
    stored = records(name)
    unstated = [{key: record[key] for key in ("start", "moves")} for record in stored]
    assert [replay(record).result for record in unstated] == [r["result"] for r in stored]


def test_the_stored_records_break_every_rule():
    results = (record["result"] for record in records("illegal") + records("house-rules"))
    assert {it["illegal"]["rule"] for it in results if "illegal" in it} == set(Rule)


def with_move(move):
    return example("Halves in areas") | {"moves": [move]}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ({"tile": "B1-A2", "at": [[0, 2]], "score": ["vp", "vp"]}, "off-field"),
        ({"tile": "B1-A2", "at": [[0, 2], [0, 2]], "score": ["vp", "vp"]}, "off-field"),
        ({"tile": "B1-A2", "at": [[0, 3], [1, 0]], "score": ["vp", "vp"]}, "off-field"),
        ({"tile": "A0", "at": [[0, 2], [0, 3]], "score": ["vp"]}, "off-field"),
        ({"tile": "A0", "at": [[0, 10**30]], "score": ["vp"]}, "off-field"),
        ({"tile": "A0", "at": [[0, 2]], "score": ["vp"], "shim": "B0"}, "not-level"),
        ({"tile": "A0", "at": [[0, 2]], "score": ["vp"], "shim": "A0"}, "not-held"),
        ({"tile": "C2-D2", "at": [[9, 9], [9, 8]], "score": ["vp", "vp"]}, "not-held"),
    ],
)
def test_odd_moves_break_the_first_rule_that_applies(move, rule):
    assert replay(with_move(move)).result == {"illegal": {"move": 0, "rule": rule}}


def test_an_illegal_move_changes_nothing():
    for record in records("illegal"):
        broken, legal = replay(record), replay(record | {"moves": record["moves"][:-1]})
        assert broken.game.outcome() == legal.game.outcome()
        assert vars(broken.game.position) == vars(legal.game.position)


def test_a_wrongly_stated_result_is_noticed():
    record = example("Halves in areas")
    assert replay(record).passed
    record["result"]["scores"] = [6, 0]
    assert replay(record).misstated


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2"),
        ({"moves": {}}, "moves is {}"),
        ({"moves": [{"tile": "A0", "at": [0, 2], "score": ["vp"]}]}, r"moves\[0\].at"),
        ({"moves": [{"tile": "A0", "at": [[0, 2]], "score": []}]}, r"moves\[0\].score"),
        ({"moves": [{"tile": "Z0", "at": [[0, 2]], "score": ["vp"]}]}, r"moves\[0\].tile"),
        ({"moves": [{"tile": "A0", "at": [[0, 2]], "score": ["vp"], "farm": []}]}, "unknown key"),
        ({"moves": [{"pass": True, "tile": "A0"}]}, "a pass"),
        ({"start": {}}, "lacks 'crops'"),
    ],
)
def test_a_wrong_shape_names_the_place(change, cause):
    with pytest.raises(RecordError, match=cause):
        replay(example("Halves in areas") | change)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 40)
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["A0", "A1-B1", "END", "barn", ". .", "A"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=5,
)
WHOLE = example("Joining a rival")
WHOLE["start"] |= {"market": ["A1-B1"], "head_start": [1, 2], "stall": "score"}
WHOLE["moves"][-1]["take"] = "A1-B1"


@settings(max_examples=600)
@given(st.sampled_from(list(places(WHOLE))[1:]), VALUES)
def test_a_damaged_record_gives_a_result_or_our_own_error(path, value):
    record = holder = copy.deepcopy(WHOLE)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    try:
        assert replay(record).result.keys() in ({"illegal"}, {"ending", "scores", "winners"})
    except RecordError as error:
        assert error.message and error.message.fix


def test_a_record_that_was_read_is_written_with_the_same_start():
    for record in records("games") + records("house-rules"):
        assert write_record(replay(record).game)["start"] == record["start"]
