import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.base import limits
from tests.games import example, records

LINE = json.dumps(example("Halves in areas"))


@pytest.fixture
def replay(pnp, tmp_path):
    def run(content, *options):
        (tmp_path / "g.jsonl").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return pnp("replay", "g.jsonl", *options)

    return run


@pytest.mark.parametrize(("name", "status"), [("examples", 1), ("games", 0), ("illegal", 1)])
def test_json_gives_one_result_a_line(pnp, data, name, status):
    ran = pnp("replay", data / "records" / f"{name}.jsonl", "--json")
    assert list(map(json.loads, ran.out.splitlines())) == [r["result"] for r in records(name)]
    assert ran.status == status


def test_an_illegal_move_is_explained_and_drawn(replay):
    out = replay(json.dumps(example("A crop may not"))).out
    assert "B1-A2 on (row 1, column 2) and (row 1, column 3)." in out
    assert "The square (row 1, column 2) shows B, and no crop may lie on itself." in out
    assert "1 2 3 4 1 B0 [B0] [C0] D0" in " ".join(out.split())


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("game-over", "already over"),
        ("must-place", "fits on (row 1, column 4) and (row 1, column 5)"),
        ("not-held", "the player holds"),
        ("off-field", "not on the field"),
        ("covers-farm", "A farm stands on (row 3, column 7)"),
        ("not-level", "no gap"),
        ("same-crop", "lie on itself"),
        ("joins-farms", ") and (row "),
        ("no-symbols", "without barn symbols"),
        ("farm-not-earned", "with 0 due"),
        ("farm-site", "no other farm"),
        ("farm-owed", "built at once"),
    ],
)
def test_each_rule_has_its_words(replay, rule, words):
    record = next(r for r in records("illegal") if r["result"]["illegal"]["rule"] == rule)
    assert words in replay(json.dumps(record)).out


def test_people_count_seats_and_moves_from_one_and_json_from_zero(replay):
    record = example("Halves in areas")
    record["moves"].append({"pass": True})
    out = replay(json.dumps(record)).out
    assert "illegal at move 2 (must-place)" in out
    assert "Move 2, by seat 2: a pass." in out
    assert json.loads(replay(json.dumps(record), "--json").out)["illegal"]["move"] == 1


def test_winners_and_farms_name_seats_from_one(replay):
    won = example("An equal score goes to the larger farm")
    assert f"seat {won['result']['winners'][0] + 1} wins" in replay(json.dumps(won)).out
    assert "seats 1 and 2 share" in replay(json.dumps(example("An equal score and no"))).out
    late = won | {"moves": [*won["moves"], {"pass": True}]}
    owners = {str(at % 2 + 1) for at, move in enumerate(won["moves"]) if move.get("farms")}
    assert set(re.findall(r"[A-Z]\d\*(\d)", replay(json.dumps(late)).out)) == owners


def test_a_stall_says_why_nothing_fits(replay):
    record = next(r for r in records("games") if r["result"]["ending"] == "stalled")
    ran = replay(json.dumps(record))
    assert ran.status == 0
    assert "Nothing fits" in ran.out
    assert "not lie level in" in ran.out
    seats = range(1, len(record["start"]["hands"]) + 1)
    assert re.findall(r"Seat (\d)", ran.out) == list(map(str, seats))


def test_another_stated_result_fails(replay):
    ran = replay(LINE.replace('"scores": [5, 0]', '"scores": [9, 0]'))
    assert ran.status == 1
    assert "states another result: unfinished; scores 9, 0." in ran.out


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ({"ending": "complete", "scores": [5, 0], "winners": [0]}, "5, 0; seat 1 wins"),
        ({"illegal": {"move": 0, "rule": "same-crop"}}, "illegal at move 1 (same-crop)"),
        ({"winners": "me"}, "not in the form of a result"),
    ],
)
def test_a_stated_result_is_told_counting_from_one(replay, stated, words):
    assert words in replay(json.dumps(example("Halves in areas") | {"result": stated})).out


def test_no_square_is_told_as_a_record_spells_it(pnp, data):
    for name in ("illegal", "house-rules"):
        out = pnp("replay", data / "records" / f"{name}.jsonl").out
        assert "(row 1, column " in out and not re.search(r"\[\[|moves\[|(?m:^ +0 )", out)


def test_one_game_can_be_picked(replay):
    both = f"{LINE}\n{json.dumps(example('A double'))}\n"
    assert json.loads(replay(both, "--game", 2, "--json").out)["scores"] == [8, 0]
    assert "Choose from 1 to 2" in replay(both, "--game", 3).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_files_are_read_as_they_are_saved(replay, encoding, end):
    chinese = next(r for r in records("games") if "麦" in r["start"]["crops"])
    lines = [json.dumps(chinese, ensure_ascii=False), "", json.dumps(chinese, indent=1), LINE]
    ran = replay("\n".join(lines).replace("\n", end).encode(encoding), "--json")
    assert (ran.status, len(ran.out.splitlines())) == (0, 3)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (LINE[:200], "cut off"),
        (LINE[:-1], "cut off"),
        (LINE[:200] + "\n" + LINE, "cut off"),
        (LINE.replace('"format": 1', '"format": 2'), "Upgrade pnp"),
        (LINE.replace('"format": 1', '"moves": []'), "given twice"),
        ("[1, 2]", "must be an object"),
        (f"[\n{LINE}\n]", "a JSON list"),
        ("crops: ABC", "not a JSON record"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "too long"),
        ('{"note": "' + "x" * limits.RECORD_LINE_BYTES, "longer than"),
    ],
    ids=lambda value: value[-15:],
)
def test_a_faulty_line_is_named_with_its_cause(replay, second, cause):
    ran = replay(f"{LINE}\n{second}\n", "--json")
    assert (ran.status, len(ran.out.splitlines())) == (2, 1)
    assert "g.jsonl:2" in ran.err
    assert cause in ran.err


def test_an_empty_or_missing_file_is_an_error(replay, pnp):
    assert "holds no game record" in replay("\n").err
    assert pnp("replay", "missing.jsonl").status == 2


@settings(max_examples=150)
@given(st.integers(0, len(LINE)), st.integers(0, 5), st.binary(max_size=5))
def test_damaged_bytes_give_a_result_or_a_message(replay, at, length, junk):
    ran = replay(LINE.encode()[:at] + junk + LINE.encode()[at + length :], "--html", "g.html")
    assert "g.jsonl" in (ran.err if ran.status == 2 else ran.out)


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ({"scores": [3, 1], "winners": [0, 1]}, "scores 3, 1; 4 reaches the target of 4"),
        ({"scores": [3]}, "scores 3; 3 misses the target of 4"),
        ({"scores": [35, 57, 30, 53]}, "the teams have 65 and 110, and team 2 wins"),
        ({"illegal": {"move": 38, "rule": "joins-farms"}}, "would lie in one area"),
        ({"illegal": {"move": 27, "rule": "farm-owed"}}, "All cubes have reached"),
        ({"illegal": {"move": 0, "rule": "must-place"}}, "+5 is a bonus that nobody has taken"),
    ],
)
def test_variants_are_told_in_their_own_words(replay, wanted, words):
    record = next(it for it in records("variants") if wanted.items() <= it["result"].items())
    assert words in " ".join(replay(json.dumps(record)).out.split())


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"score": ["barn"], "as": "B"}, "its wild named B. B has no barn column"),
        ({"score": ["barn"], "as": "A", "farms": [[0, 0]]}, "A wild square is in no area"),
    ],
)
def test_a_wrong_use_of_a_wild_is_explained(replay, move, words):
    start = {"crops": ["A", "B"], "wild": "J", "no_barn": ["B"], "field": ["A B"], "small": ["J1"]}
    start |= {"farm_rows": [1], "livestock_row": 2, "hands": [[]], "pile": [], "livestock": {}}
    record = {"start": start, "moves": [{"tile": "J1", "at": [[0, 0]]} | move]}
    assert words in " ".join(replay(json.dumps(record)).out.split())
