"""Files as editors save them and people type them."""

import pytest
import yaml

from pnp.base.errors import PnpError
from pnp.config import read_set
from pnp.text import nodes

WESTERN = "name: Größe für Rüben\ncrops: {A: Maïs, Ä: Blé}\nlarge_tiles:\n  - A2-Ä1\n"
CHINESE = "name: 农场\ncrops: {麦: 小麦, 甜: 甜菜}\nlarge_tiles:\n  - 麦2-甜1\n"
PLAIN = "crops: AB\nlarge_tiles:\n  - {tile: A2-B1, count: 16}\nprint: {tile_size: 22.5}\n"


@pytest.fixture(autouse=True, params=["libyaml", "python"])
def parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(nodes, "_PARSER", yaml.BaseLoader)


@pytest.mark.parametrize("name", ["bare-colour", "excel", "loose", "notepad"])
def test_the_loose_samples_match_the_clean_one(data, name):
    loaded = read_set(data / f"sets/typed/same-{name}.yaml")
    assert loaded.tile_set.mix() == read_set(data / "sets/typed/clean.yaml").tile_set.mix()
    assert loaded.warnings == ()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("full-width", "full-width"),
        ("huge", "limit"),
        ("misspelt", "'count'"),
        ("tab", "tab"),
        ("twice", "twice"),
        ("unknown-crop", "'F'"),
    ],
)
def test_the_bad_samples_are_refused_at_line_three(data, name, cause):
    with pytest.raises(PnpError) as refusal:
        read_set(data / f"sets/typed/bad-{name}.yaml")
    (problem,) = refusal.value.problems
    assert problem.line == 3
    assert cause in problem.message + problem.fix


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_encodings(read, encoding):
    assert read(CHINESE.encode(encoding)) == read(CHINESE)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (WESTERN, "Windows-1252"),
        ("name: Größe\n" + PLAIN, "Windows-1252"),
        ("name: Rüben\n" + PLAIN, "Windows-1252"),
        (CHINESE, "GBK"),
        ("name: 麦\n" + PLAIN, "GBK"),
        ("name: 農場小麥\n" + PLAIN, "GBK"),
    ],
)
def test_a_guessed_encoding_is_read_with_a_warning(read, write, text, encoding):
    loaded = read_set(write(text.encode(encoding)))
    (warning,) = loaded.warnings
    assert (warning.line, warning.column) == (1, 7)
    assert encoding in warning.message
    assert loaded.tile_set == read(text)


def test_a_guess_that_touches_only_comments_is_not_mentioned(read):
    assert read(f"# Rüben\n{PLAIN}".encode("cp1252")) == read(PLAIN)


def test_damaged_text_is_refused(problems):
    (problem,) = problems(b"\xef\xbb\xbfcrops: AB\nname: \xfc\n")
    assert (problem.line, problem.fix) == (2, "Save the file as UTF-8.")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\r\r\n"),
        ("\n", "\u2028"),
        ("\n", " \t\n\t\n\t# note\n"),
        (": ", ":\t"),
        (", ", ",\n\t"),
        (" ", "\xa0"),
        (" ", "\u3000"),
        ("crops", "---\n\u200bCROPS"),
        ("large_tiles", "largeTiles"),
        ("tile_size", "Tile-Size"),
        ("count", "ｃｏｕｎｔ"),
        ("16", "'16'"),
        ("16", "“16”"),
        ("16", "16,0"),
        ("16", "016"),
        ("16", "1.6E+01"),
        ("16", "１６"),
        ("16", "!!int 16"),
        ("22.5", "22,5"),
        ("22.5", "2,25 CM"),
        ("5}\n", "5}\n---\n\x1a"),
    ],
)
def test_ways_of_typing_the_same_set(read, clean, typed):
    assert read(PLAIN.replace(clean, typed)) == read(PLAIN)


@pytest.mark.parametrize(
    "crop", ["\n    color: #ffcc00", "{color: #FC0, name: x}", "{color: #ffcc00} # gold", "#ffcc00"]
)
def test_a_bare_colour(read, crop):
    assert read(f"crops:\n  A: {crop}\nlarge_tiles: [AA]").crops[0].color == "#FFCC00"


def test_a_colour_in_quotes_or_in_a_comment_is_left_alone(read):
    assert read(f"# color: #ffcc00\nname: 'color: #ffcc00'\n{PLAIN}").name == "color: #ffcc00"


def test_a_name_cut_short_by_a_comment_gets_a_warning(write):
    (warning,) = read_set(write(f"name: Mix #2\n{PLAIN}")).warnings
    assert "the name is 'Mix'" in warning.message


def test_full_width_punctuation_in_a_name_is_text(read):
    assert read(f"name: 农场：六人，快速\n{PLAIN}").name == "农场：六人，快速"


def test_anchors_and_merge_keys(read):
    players = read(
        PLAIN + "players:\n"
        "  2: &two {remove: 3, farm_rows: &rows [1, 4]}\n"
        "  3: {Remove: 1, <<: *two}\n"
        "  4: {<<: [{remove: 2}, *two], livestock_row: 9}\n"
        "  5: {farm_rows: *rows}\n"
    ).players
    assert [seating.remove for seating in players.values()] == [3, 1, 2, 0]
    assert {seating.farm_rows for seating in players.values()} == {(1, 4)}
    assert players[5].livestock_row == 4  # the default makes room for the farms
