"""Tables as people keep them: read rightly, or answered with the cause."""

import shutil
from pathlib import Path

import pytest

from pnp import load_set
from pnp.base.errors import PnpError
from pnp.config import read_set

SAMPLES = Path(__file__).parents[1] / "data/sets/tables"
BOX = {"A1-C2": 3, "A2-B1": 4, "B1-E1": 1, "D1-D0": 2}
TWO = {"A1-C2": 3, "A2-B1": 4}


@pytest.fixture
def load(write):
    def load_table(content, key="large_tiles", start="extends: classic"):
        write(content, "table.csv")
        return read_set(write(f"{start}\n{key}: table.csv"))

    return load_table


@pytest.mark.parametrize("name", ["clean.csv", *sorted(it.name for it in SAMPLES.glob("same-*"))])
def test_a_sample_gives_the_box(write, tmp_path, name):
    shutil.copy(SAMPLES / name, tmp_path)
    loaded = read_set(write(f"extends: classic\nlarge_tiles: {name}"))
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == (BOX, ())


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("unsure-cyrillic.yaml", 0, "taken as Windows-1251, this reads 'П2-Р1'"),
        ("unsure-hash-row.yaml", 2, ":5:3: error: '#' starts a comment"),
        ("unsure-windows-path.yaml", 2, "a backslash inside double quotes"),
    ],
)
def test_an_unsure_sample_is_answered_with_its_cause(pnp, name, status, message):
    ran = pnp("tiles", SAMPLES / name)
    assert (ran.status, message in ran.err) == (status, True)


@pytest.mark.parametrize(
    "table",
    [
        "tile\nA2-B1 x4\n3 × A1-C2",
        "tile,box\nA2-B1,x4\nA1-C2,x3",
        "Tile,Number\nA2-B1,4\nA1-C2,3",
        "Pair,Pieces\nA2-B1,4\nA1-C2,3",
        "No.,tile,count\n1,A2-B1,4\n2,A1-C2,3",
        "Kachel;Menge\nA2-B1;4\nA1-C2;3",
        "板块，张数\nA2-B1，4张\nA1-C2，３",
        "Плитка;Кол-во\nA2-B1;4\nA1-C2;3".encode("cp1251"),
        "tile,count;;\nA2-B1,4;;\nA1-C2,3;;",
        'tile,count\n"A2-B1,4"\nA1-C2,3',
        'tile,count\nA2-B1,2\n","\nA1-C2,3',
        'note,tile,count\nworn,A2-B1,4\n",A1-C2,2\n",A1-C2,1',
        'tile,count,note\nA2-B1,4,"\nA1-C2,3,"old, worn"',
        'tile,count,note\nA2-B1,4,"\nworn, a bit"\nA1-C2,3,',
        "tile,barns1,barns2,count\nB-A,1,2,4\nA1-C2,,,2\nA1-C2,1,2,1",
        "tile,barns,count\nA2-B1,3,4\nA-C,1/2,3",
        "crop1,barns1,crop2,barns2,count\nwheat,●●,Beet,●,4\n同上,1,C,2,3",
        "tile,count\nWheat (2) & Beets (1),4\nwheat1/rapeseed2,3",
        "tile 1,tile 2,count\nA2,B1,4\nA1,C2,3",
        "Mixed\ntile,count\nA2-B1,4\nSubtotal,4\n\nThe others\ncount,tile\n3,A1-C2\n7,Total",
        "Old,count,,New,count\nA2-B1,4,,A1-C2,3",
        "tile,count\nA2-B1,4,,tile,count\n,,,A1-C2,3",
        "tile,count\nA2-B1,4\nA1-C2,3\n,7",
        "tile,Beets 1,Rapeseed 2,Total\nWheat 2,4,,4\nWheat 1,,3,3\nTotal,4,3,7",
        "tile,count\nA2-B1,4\n\nBag 2: tiles with 1 barn\ntile,count\nA1-C2,3",
        "tile,count\nA2-B1,4\nA1-C2,3\nTotal: 7 tiles",
        "Feld 1;Scheunen 1;Feld 2;Scheunen 2;Anzahl\nA;2;B;1;4\nA;1;C;2;3",
        "tile,count,note\nA2-B1,4,tiles\nA1-C2,3,be",
        "tile,count,left,right\nA2-B1,4,A,B\nA1-C2,3,A,C",
        "tile,count,name,bought\nA2-B1,4,Wheat and beets,2024-05-01\nA1-C2,3,,",
    ],
    ids=lambda table: repr(table[:40]),
)
def test_tables_that_hold_the_same_tiles(load, table):
    loaded = load(table)
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == (TWO, ())


@pytest.mark.parametrize(
    ("table", "tiles", "message"),
    [
        ((SAMPLES / "unsure-column.csv").read_text(), 4, "column B 'box' is not used"),
        ("Number,tile\n1,A2-B1\n2,A1-C2", 2, "column A 'Number' is not used"),
        ("tile,#\nA2-B1,11\nA1-C2,12", 2, "column B '#' is not used"),
        ("No.,tile" + "".join(f"\n{it},A2-B1" for it in "1233456"), 7, "'No.' is not used"),
        ("tile,No." + "".join(f"\nA2-B1,{it}" for it in "12312"), 5, "'No.' is not used"),
        ("tile,count\nA2-B1,4\nTotal: 5", 4, "says 5, but 4 tiles were read"),
        ("tile,count\nA2-B1,4\nTotal,about 9", 4, "no number, so it is not checked"),
        (",A1,B1,Total\nA2,1,4,7\nB2,,2,2", 7, "says 7, but 5 tiles were read"),
        ("tile,count\nA2-B1,4\nA1-B1,2\n\ntile,count\nA-B,6", 12, "look like a summary"),
        ("tile,count,,tile,count\nA2-B1,4,,A2-B1,4", 8, "look like a summary"),
        ("tile,count,,crop,count\nA2-B1,4,,Wheat,9", 4, "column E 'count' is not used"),
        ("tile,note\nA2-B1,x4", 1, "column B 'note' is not used"),
        ("tile,box\nA2-B1,four", 1, "column B 'box' is not used"),
        ("tile,Anzahl\nA2-B1,vier", 1, "column B 'Anzahl' is not used"),
        ("tile,count,lost\nA2-B1,4,1", 4, "column C 'lost' is not used, but holds '1' (C2)"),
        ("tile,count,Missing count\nA2-B1,4,2", 4, "'Missing count' is not used"),
        ("tile,count,print\nA2-B1,4,no", 4, "'no' (C2)"),
        ("tile,count,,D1-D0\nA2-B1,4,,B1-E1", 4, "'D1-D0' (D1) and 'B1-E1' (D2)"),
        ("tile,count,tile 2\nA2-B1,4,B1-A2", 4, "'tile 2' is not used, but holds tiles"),
        ("tile,count\nA2-B1,4\n# A1-C2,3", 4, "starts with '#' is not counted"),
        ("Spare: A1-C2\ntile,count\nA2-B1,4", 4, "'Spare: A1-C2' (A1) is not used"),
        ("tile,count\nA2-B1,4\nTotal,5", 4, "says 5, but 4 tiles were read"),
        ("tile,count\nA2-B1,\nA1-C2,2\nB-C,", 4, "read as 1: B2 and B4"),
        ("tile,barns1,barns2\nA2-B1,1,1", 1, "does not agree with '1' (B2)"),
        ("tile,crop1\nA2-B1,Corn", 1, "does not agree with 'Corn' (B2)"),
        ('tile,count,note\nA2-B1,4,"old\nA1-C2,3,2"', 4, "runs on to line 3"),
        (",A1,B1\nA1,1,2\nB1,2,", 3, "each tile is counted once"),
        (",A1,B1\nA1,1,2\nB1,3,", 6, "are added up"),
        (",A,B\nA,1,2\nB,,1", 4, "no barn symbols"),
        (",A1,B1\nA2,0,4\n\ntile,count\nA2-B1,4", 4, "this matrix is not read"),
        (",A1,X1,B1\nA2,1,2,4", 5, "column C 'X1' is not used"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_what_could_bear_on_the_mix_is_named(load, table, tiles, message):
    loaded = load(table)
    (warning,) = loaded.warnings
    assert (len(loaded.tile_set.large_tiles), bool(warning.fix)) == (tiles, True)
    assert message in warning.message


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        ("crop1,barns1,crop2,barns2\nWheet,1,Corn,1", 2, "unknown crop 'Wheet'"),
        ("tile,count\nA-B,1\nWheat-Oats,1", 3, "A (wheat), B (beets)"),
        ("tile,count\nA2-B1 x2,4", 2, "given twice"),
        ("tile,count\nA2-B1,4\nCounted twice", 3, "start it with '# '"),
        ("tile,count\nA2-B1,4\nWheet 2-Beets 1\ntile,count\nA-B,1", 3, "is not a tile"),
        ("tile,count\nA2-B1,#REF!", 2, "the formula gives no value"),
        ("tile,barns\nA-B,3", 2, "of each half"),
        (",A1,B1\nA2,1,many", 2, "whole number"),
        (",A1,B1\nA2,1,2\nZ1,3,", 3, "unknown crop 'Z'"),
        ("tile,A2-B1,A1-C2\ncount,4,3", 1, "run across"),
        ("tile,count\nЖ2-Щ1,4".encode("cp1251"), 2, "not UTF-8"),
        ("Перечень\nЖ2-Щ1".encode("cp1251"), 1, "not UTF-8"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_refusal_has_its_cause(load, table, line, cause):
    with pytest.raises(PnpError) as refusal:
        load(table)
    (problem,) = refusal.value.problems
    assert (problem.line, cause in str(problem)) == (line, True)


@pytest.mark.parametrize(
    "table",
    [
        "tile,,Row Labels,Count of tile\nA2-B1,,A1-C2,1\nA1-C2,,A2-B1,2\nA2-B1,,,",
        "tile,,,\nA2-B1,,Row Labels,Count of tile\nA1-C2,,A1-C2,1\nA2-B1,,A2-B1,2",
        "tile,count,,,B1,C2\nA2-B1,2,,A2,2,\nA1-C2,1,,A1,,1",
        "tile,count,left,A,B\nA2-B1,2,A,1,1\nA1-C2,1,A,1,0",
        "pair,crop1,barns1,crop2,barns2,count\nAB,A,2,B,1,2\nAC,A,1,C,2,1",
    ],
    ids=lambda table: repr(table[:40]),
)
def test_a_summary_beside_the_list_is_not_counted_again(load, table):
    assert load(table).tile_set.mix()["large"] == {"A1-C2": 1, "A2-B1": 2}


def test_letters_round_a_field_are_named(load):
    (warning,) = load(",A,B,C\nA,B,C,D\nB,D,E,A\nC,A,B,C", "field").warnings
    assert "like labels" in warning.message
    assert load("A,B,C,D\nB,C,D,E\nC,D,E,A\nD,E,A,B", "field").warnings == ()


def test_a_name_that_two_crops_share_is_refused(load):
    with pytest.raises(PnpError, match="more than one crop is called 'rye'"):
        load("tile\nRye-Oats", start="crops: {A: Rye, B: Rye, C: Oats}")


@pytest.mark.parametrize(
    ("letters", "encoding"),
    [("ПР", "cp1251"), ("ΣΦ", "cp1253"), ("ŁŻ", "cp1250"), ("麥薯", "big5"), ("ÄÖ", "mac_roman")],
)
def test_the_crops_settle_an_old_encoding(load, letters, encoding):
    tile = f"{letters[0]}2-{letters[1]}1"
    loaded = load(f"tile,count\n{tile},4".encode(encoding), start=f"crops: {letters}")
    assert loaded.tile_set.mix()["large"] == {tile: 4}
    assert "not UTF-8" in loaded.warnings[0].message


@pytest.mark.parametrize("key", ["large_tiles", "field", "extends"])
@pytest.mark.parametrize("path", [r"C:\Users\t.csv", r"new\tiles.csv", r"my\xl.csv", "D:\\new\\"])
def test_a_windows_path_in_double_quotes(problems, key, path):
    start = "" if key == "extends" else "extends: classic\n"
    assert "backslash" in problems(f'{start}{key}: "{path}"')[0].message


FIELD = ["A B .", ". . .", "C . D"]


@pytest.mark.parametrize(
    "table",
    [
        "A,B,\n,,\nC,,D\n",
        ";;;;\n;a;b;.;\n;;;;\n\n;c;.;d;\n;;;;",
        "Wheat\tBeets\t\n\t\t\nRapeseed\t\tCorn",
        '"A,B,"\n".,.,."\n"C,,D"',
        "A B .\n. . .\nC . D",
    ],
)
def test_a_field_from_a_table(load, table):
    loaded = load(table, "field")
    assert (loaded.tile_set.field.lines("ABCDE"), loaded.warnings) == (FIELD, ())


def test_a_doubtful_field_table(load):
    assert "shorter" in load("A,B\nC,D,E", "field").warnings[0].message
    for table, cause in (
        ("A,B\n#,C", r"table.csv:2:1: .*'#'"),
        (",A,B\n1,C,D", "numbers of rows"),
        (",\n.,.", "no squares"),
        ("A\n" * 31, "31 rows"),
    ):
        with pytest.raises(PnpError, match=cause):
            load(table, "field")


@pytest.mark.parametrize(
    "field",
    [
        "|\n  # B C\n  A B C",
        "|\n  A B C\n  #BC\n  A B C",
        "|\n  A B C\n  # # #",
        "|\n  A B C\n  A # C",
        "\n  # B C\n  A B C\n  C A B",
        "\n  A B C\n  C A B\n  # B C",
        "\n  - A B C\n  - A # C",
    ],
)
def test_a_hash_for_a_hole_is_pointed_at(problems, field):
    (problem,) = problems(f"extends: classic\nfield: {field}")
    assert (problem.source[problem.column - 1], "'.'" in problem.fix) == ("#", True)


def test_comments_in_a_field_stay_comments(write, read):
    field = "extends: classic\nfield: |\n  # a bed\n  A B C  # top\n  C A B\n"
    assert read(field).field.lines("ABCDE") == ["A B C", "C A B"]
    loaded = read_set(write(f"{field}  # B C A\n"))
    assert (loaded.tile_set.field.height, loaded.warnings[0].line) == (2, 6)


def test_tiles_says_what_it_read(pnp):
    shutil.copy(SAMPLES / "same-workbook.xlsx", "box.xlsx")
    Path("field.csv").write_text(",A,B\n,C,\n")
    Path("set.yaml").write_text("extends: classic\nlarge_tiles: box.xlsx\nfield: field.csv")
    said = " ".join(pnp("tiles", "set.yaml").out.split())
    assert (
        "The large tiles were read from box.xlsx, sheet 'Tiles' - Rows 4 to 7: 10 tiles in 4 rows, "
        "with the tile in column A 'Tile' and the count in column B 'Count'. - Not used: row 1. "
        "The field was read from field.csv - Rows 1 to 2, columns B to C: 3 squares."
    ) in said
    assert load_set("set.yaml").field.lines("ABCDE") == ["A B", "C ."]
    assert "already read" in pnp("tiles", "set.yaml", "--out", "field.csv").err
