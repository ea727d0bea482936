import pytest

from pnp.config import read_set, set_yaml
from tests.config.test_schema_and_manual import is_valid

BASE = "extends: classic\n"


@pytest.mark.parametrize("typed", ["[0, 3]", "0, 3", "0 3", "[0.0, '03']"])
def test_a_head_start_is_read_as_typed(read, typed):
    rules = read(BASE + f"players:\n  2:\n    Head Start: {typed}").rules
    assert rules.head_start(2) == (0, 3)


def test_rules_that_are_off_change_nothing_and_are_not_written(read):
    off = "rules: {market: 0, stall: void, notes: ''}\nplayers: {2: {head_start: [0, 0]}}"
    assert read(BASE + off) == read(BASE + "players: 2")
    assert not [
        key for key in ("market", "stall", "notes", "head") if key in set_yaml(read(BASE + off))
    ]


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("|\n    One:  two #3\n\n    Four", "One: two #3\nFour"),
        (">\n    One\n    two", "One two"),
        ("\n    - One\n    - Two", "One\nTwo"),
        ("\n    1. One\n    more\n    2. Two", "1. One more\n2. Two"),
        ("先手：年龄最小者，不许悔棋。", "先手：年龄最小者，不许悔棋。"),
        ("x" * 2000, "x" * 2000),
    ],
    ids=range(6),
)
def test_notes_keep_their_paragraphs(read, typed, notes):
    tile_set = read(BASE + f"rules:\n  notes: {typed}")
    assert tile_set.rules.notes == notes
    assert is_valid(set_yaml(tile_set))


def test_house_rules_merge_key_by_key_and_can_be_switched_off(write, read):
    write(BASE + "rules: {market: 3, stall: score, notes: Be kind}", "parent.yaml")
    rules = read("extends: parent.yaml\nrules:\n  market: 0\n  notes:").rules
    assert (rules.market, rules.stall, rules.notes) == (0, "score", "")


def test_notes_that_a_comment_cuts_short_bring_a_warning(write):
    (warning,) = read_set(write(BASE + "rules:\n  notes: Rule #1 is to be kind")).warnings
    assert warning.line == 3 and "not in the notes" in warning.message


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("rules: {market: 7}", "0 to 6"),
        ("rules: {stall: scores}", "Did you mean 'score'"),
        ("rules: {notes: {a: b}}", "in quotes"),
        ("rules: {notes: '" + "好，" * 1001 + "'}", "too long: 2,002"),
        ('rules: {notes: "a\\u202Eb"}', "control character"),
        ("rules: {head_start: [0, 1]}", "for a player count"),
        ("head_start: [0, 1]", "for a player count"),
        ("players: {2: {market: 3}}", "under 'rules:'"),
        ("players: {2: , head_start: [3, 0]}", "Indent it further"),
        ("players: {2: {head_start: [3，0]}}", "full-width"),
        ("rules: {notes: ｜ 先手}", "full-width"),
        ("market: 3", "under 'rules:'"),
        ("players: {3: {head_start: [0, 1]}}", "2 numbers for 3 players"),
        ("players: {2-3: {head_start: [0, 1]}}", "its own line"),
        ("players: {2: {head_start: [0, 100]}}", "0 to 99"),
        ("players: {2: {head_start: [0, -1]}}", "0 to 99"),
    ],
    ids=lambda it: it[:30],
)
def test_a_wrong_house_rule_names_its_line_and_fix(problems, typed, words):
    (problem,) = problems(BASE + typed)
    assert problem.line == 2 and words in str(problem)


def test_a_rule_that_is_indented_into_the_notes_brings_a_warning(write):
    (warning,) = read_set(write(BASE + "rules:\n  notes: |\n    Be kind.\n    market: 3")).warnings
    assert "'market: 3' is part of the notes" in warning.message


def test_a_head_start_that_loses_the_parents_rows_brings_a_warning(write, read):
    (warning,) = read_set(write("extends: duel\nplayers: {2: {head_start: [3, 0]}}")).warnings
    assert "remove: 0 and livestock_row: 5" in warning.message
    whole = read("extends: duel\nplayers: {2: {head_start: [3, 0], remove: 1, livestock_row: 5}}")
    assert whole.players[2].remove == 1
