import pytest

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.config import read_set, tiles_csv

MIX = {"A2-B1": 16, "B0-C0": 3}


@pytest.fixture
def load(write):
    def load_csv(content, crops="ABC"):
        write(content, "mix.csv")
        return read_set(write(f"crops: {crops}\nlarge_tiles: mix.csv"))

    return load_csv


@pytest.mark.parametrize(
    "table",
    [
        "tile,count\nA2-B1,16\nB-C,3",
        "tile;count\r\nA2-B1;16,0\r\nB-C;3\r\n",
        "tile\tcount\rA2-B1\t16\rB-C\t3\r".encode("utf-16"),
        "sep=:\ntile:count\nA2-B1:16\nB-C:3",
        "ｔｉｌｅ，ｃｏｕｎｔ\nＡ２－Ｂ１，１６\nB-C，3",
        "Tiles\nMy mix, by me;\n\n;\nTile;Count\n\nA2-B1;16\n;\nB-C;3\n;\n",
        'note,COUNT , "Tile"\n"one,\ntwo ""x""",16,a2 b1\nonly a note,,\n,3,CB',
        "tile,count\nA2-B1,10\nA-C,0\nB1-A2,6\ntile,count\nB-C,3\nTotal,19",
        "tile,Qty\n# my own\nA2-B1,1.6E+01\nB-C,3",
        "note,tile,count\n# 1,A2-B1,16\n# 2,B-C,3",
        "tile\n" + "A2-B1\n" * 16 + "B-C\n" * 3,
        "crop1,barns1,crop2,barns2,count\nb,1,a,2,16\nB,,C,0,3",
        "Count;Crop 2;Barns 2;Crop_1;Barns-1;tile\n16;B;1;A;2;A2-B1\n3;;;;;B-C",
        "tile,count,note\nA2-B1,16,Rüben\nB-C,3".encode("cp1252"),
        "tile,count\nA2-B1,16\nB-C,3\n" + ",\n" * 65_000,
    ],
    ids=lambda table: repr(table[:30]),
)
def test_tables_that_hold_the_same_mix(load, table):
    loaded = load(table)
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == (MIX, ())


@pytest.mark.parametrize(
    ("table", "cause", "mix"),
    [
        ("tile,count,amount\nA-B,2,7", "column C 'amount' is not used", {"A0-B0": 2}),
        ("tile,count\nA-B,\nA-B,", "empty count", {"A0-B0": 2}),
        ("tile,box\nA-B,7\nA-B,7", "no 'count' column", {"A0-B0": 2}),
        ("tile,count\n麦2-A1,2\n".encode("gbk"), "GBK", {"A1-麦2": 2}),
    ],
)
def test_a_doubtful_reading_gets_one_warning(load, table, cause, mix):
    loaded = load(table, "AB麦")
    (warning,) = loaded.warnings
    assert cause in warning.message
    assert (warning.line, loaded.tile_set.mix()["large"]) == (2, mix)


@pytest.mark.parametrize(
    ("table", "place", "cause"),
    [
        ("A2-B1,16", (1, 1), "no row names the columns"),
        ("A2-B1,16\ntile,count\nB-C,3", (1, 1), "above the header"),
        ("tile,cuont\nA-B,16", (1, 6), "Did you mean 'count'?"),
        ("tile,count,Count\nA-B,1,2", (1, 12), "twice"),
        ("crop1,barns1,crop2\nA,1,B", (1, 1), "'barns2' is missing"),
        ("tile,count\nA-B, 2.5", (2, 6), "whole number"),
        ("tile,count\nA-B,-1", (2, 5), "too small"),
        ("tile,count\nA-B,1,200", (2, 5), "split the count"),
        ("tile;count\nA-B;1.200", (2, 5), "thousands"),
        ("tile,count\n,4", (2, 1), "found nothing"),
        ('note,tile\n"a\nb",A-B\nA-X,A-X', (4, 5), "unknown crop 'X'"),
        ('tile,note\nA-B,"open\nA-C,x', (2, 1), "never closed"),
        ("tile,crop1,barns1,crop2,barns2\nA-B,A,1,B,0", (2, 1), "not the one"),
        ("tile,count\nA-B,5000\nA-C,1\nB-C,1", (3, 1), "too many large tiles"),
        ("tile" + ",x" * limits.TABLE_COLUMNS, (1, 1), "too many columns"),
        ("tile\n" + "A-B\n" * limits.TABLE_ROWS, (limits.TABLE_ROWS + 1, 1), "too many rows"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_shown_in_the_table(load, table, place, cause):
    with pytest.raises(PnpError) as refusal:
        load(table)
    (problem,) = refusal.value.problems
    assert problem.file.endswith("mix.csv")
    assert (problem.line, problem.column) == place
    assert cause in str(problem)


def test_every_bad_row_is_reported(load):
    with pytest.raises(PnpError) as refusal:
        load("tile,count\nA-X,many\nA-B,1\nA,1")
    assert [problem.line for problem in refusal.value.problems] == [2, 2, 4]


@pytest.mark.parametrize("name", ["barren", "hanzi", "typed/clean"])
def test_an_export_reads_back_and_holds_no_formula(load, data, name):
    tile_set = read_set(data / f"sets/{name}.yaml").tile_set
    table = tiles_csv(tile_set)
    assert load(table, "".join(tile_set.letters)).tile_set.large_tiles == tile_set.large_tiles
    assert all(cell[0].isalnum() for row in table.splitlines() for cell in row.split(","))
