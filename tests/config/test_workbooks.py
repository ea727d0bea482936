import datetime
import zipfile
from random import Random

import openpyxl
import pytest

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.config import files_of, read_set
from tests.config.workbooks import ENDINGS, Merged, write_workbook

TILES = [["tile", "count"], ["A2-B1", "4"]]


@pytest.fixture
def load(write):
    return lambda name, more="": read_set(write(f"extends: classic\nlarge_tiles: {name}\n{more}"))


@pytest.fixture
def book(tmp_path):
    return write_workbook(tmp_path / "box.xlsx", {"Tiles": TILES})


@pytest.mark.parametrize("ending", ENDINGS)
def test_one_workbook_holds_the_tiles_and_the_field(load, tmp_path, ending):
    field = [[], ["", "A", "B"], ["", "", ""], ["", "", "Corn"]]
    sheets = {"Empty": [], "Notes": [["Bought in", "2019"]], "Field": field, "Tiles": TILES}
    name = write_workbook(tmp_path / f"box.{ending}", sheets).name
    loaded = load(name, f"field: {name}")
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == ({"A2-B1": 4}, ())
    assert loaded.tile_set.field.lines("ABCDE") == ["A B", ". .", ". D"]


HALVES = ["crop1", "barns1", "crop2", "barns2", "count"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_merged_cell_is_read_where_it_is_seen(load, tmp_path, ending):
    tiles = [
        [Merged("My box", across=5)],
        HALVES,
        [Merged("A", 2), Merged("2", 2), "B", Merged("1", 2), "4"],
        ["", "", "D", "", "3"],
        [*(Merged(it, 2) for it in "C1E02"), "one tall row"],
        ["", "", "", "", "", "with two notes"],
        [Merged("Total", across=4), "", "", "", "9"],
    ]
    field = [["A", Merged("B", across=2)], [Merged("D", 2, 2), "", "E"]]
    name = write_workbook(tmp_path / f"box.{ending}", {"Tiles": tiles, "Field": field}).name
    loaded = load(name, f"field: {name}#Field")
    mix = {"A2-B1": 4, "A2-D1": 3, "C1-E0": 2}
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == (mix, ())
    assert loaded.tile_set.field.lines("ABCDE") == ["A B B", "D D E", "D D ."]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("rows", "tiles"),
    [
        ([["tile", "count"], ["A2-B1", Merged("4", 2)], ["A1-B1", ""]], 8),
        ([["", "A1", "B1"], ["A2", Merged("4", across=2), ""]], 4),
    ],
)
def test_a_merged_count_is_named(load, tmp_path, ending, rows, tiles):
    loaded = load(write_workbook(tmp_path / f"box.{ending}", {"Tiles": rows}).name)
    (warning,) = loaded.warnings
    assert len(loaded.tile_set.large_tiles) == tiles
    assert "cell B2: a merged count is read for" in warning.message


@pytest.mark.parametrize(("ending", "cell"), [("xlsx", "=B2"), ("xlsx", "#REF!"), ("ods", "=B2")])
def test_a_formula_without_a_value_is_not_taken_for_empty(load, tmp_path, ending, cell):
    rows = [HALVES, list("A2B14"), ["A", cell, "C", "1", "3"]]
    with pytest.raises(PnpError, match=f"cell B3: the formula gives no value: '{cell}'"):
        load(write_workbook(tmp_path / f"box.{ending}", {"Notes": [], "Tiles": rows}).name)


def test_merged_cells_have_a_limit(load, tmp_path, monkeypatch):
    write_workbook(tmp_path / "box.xlsx", {"Tiles": [[Merged("Title", across=4)], *TILES]})
    monkeypatch.setattr(limits, "COVERED_CELLS", 2)
    with pytest.raises(PnpError, match="too many merged cells"):
        load("box.xlsx")


def test_other_sheets_with_tiles_are_named_until_one_is_chosen(load, tmp_path):
    sheets = {"Old": TILES, "New mix": [["tile"], ["C1-D1"]], "Spare": [["E1-E0"]]}
    path = write_workbook(tmp_path / "box.xlsx", sheets)
    loaded = load("box.xlsx")
    assert loaded.tile_set.mix()["large"] == {"A2-B1": 4}
    assert [it.message.split(":")[0] for it in loaded.warnings] == [
        "sheet 'New mix'",
        "sheet 'Spare'",
    ]
    loaded = load("box.xlsx#new mix")
    assert (loaded.tile_set.mix()["large"], loaded.warnings) == ({"C1-D1": 1}, ())
    assert path in files_of(tmp_path / "set.yaml")
    with pytest.raises(PnpError, match="Did you mean 'Spare'"):
        load("box.xlsx#Spares")


def test_a_hidden_sheet_comes_last(load, tmp_path):
    path = write_workbook(tmp_path / "box.xlsx", {"Old": [["tile"], ["C1-D1"]], "New": TILES})
    book = openpyxl.load_workbook(path)
    book.active, book["Old"].sheet_state = 1, "hidden"
    book.save(path)
    assert load("box.xlsx").tile_set.mix()["large"] == {"A2-B1": 4}


@pytest.mark.parametrize("value", [2.5, True, datetime.date(2024, 2, 1)])
def test_a_mistake_names_its_sheet_and_cell(load, book, value):
    edited = openpyxl.load_workbook(book)
    edited["Tiles"]["B2"] = value
    edited.save(book)
    with pytest.raises(PnpError, match=r"box.xlsx:2:2: sheet 'Tiles', cell B2: .*whole number"):
        load("box.xlsx")


def test_the_content_tells_the_kind_of_file(load, book, write):
    write(book.read_bytes(), "book.csv")
    write("tile\tcount\nA2-B1\t4", "text.xls")
    assert load("book.csv").tile_set == load("text.xls").tile_set


@pytest.mark.parametrize(
    ("cell", "cause"), [("XFD1048576", "XFD1048576"), ("A10001", "B10001"), ("CW1", "CW2")]
)
def test_a_far_cell_is_refused(load, book, cell, cause):
    edited = openpyxl.load_workbook(book)
    edited["Tiles"][cell] = 1
    edited.save(book)
    with pytest.raises(PnpError, match=f"too large.*reaches cell {cause}"):
        load("box.xlsx")


@pytest.mark.parametrize(
    ("parts", "size", "packing", "cause"),
    [
        (1, limits.WORKBOOK_UNPACKED_BYTES, zipfile.ZIP_DEFLATED, "too large when unpacked"),
        (1, limits.WORKBOOK_BYTES, zipfile.ZIP_STORED, "the workbook is too large\n"),
        (limits.WORKBOOK_PARTS, 0, zipfile.ZIP_STORED, "too many parts"),
    ],
)
def test_limits_hold_before_anything_is_unpacked(
    load, book, monkeypatch, parts, size, packing, cause
):
    with zipfile.ZipFile(book, "a", packing) as archive:
        for number in range(parts):
            archive.writestr(f"xl/media/{number}", bytes(size))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    monkeypatch.delattr("subprocess.run")
    with pytest.raises(PnpError, match=cause):
        load("box.xlsx")


def test_another_kind_of_zip_is_no_workbook(load, tmp_path):
    with zipfile.ZipFile(tmp_path / "box.numbers", "w") as archive:
        archive.writestr("Index/Document.iwa", "x")
    with pytest.raises(PnpError, match="not an Excel or OpenDocument workbook"):
        load("box.numbers")


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_damaged_workbook_gets_our_own_error(load, tmp_path, capfd, ending):
    path = write_workbook(tmp_path / f"box.{ending}", {"Tiles": TILES})
    whole, rng = path.read_bytes(), Random(ending)
    for _ in range(6):
        path.write_bytes(whole[: rng.randrange(8, 1200)] + rng.randbytes(600))
        with pytest.raises(PnpError, match="damaged"):
            load(path.name)
    assert capfd.readouterr().err == ""


def test_what_a_merged_cell_covers_is_not_read(data):
    loaded = read_set(data / "sets/faults/covered.yaml")
    assert loaded.tile_set.mix()["large"] == {"A2-B1": 4, "A2-C1": 3}


@pytest.mark.parametrize("ending", ENDINGS)
def test_hidden_rows_and_columns_are_read_and_named(load, tmp_path, ending):
    rows = [*TILES, ["A1-C1", "3"], [], ["B1-C1", "2"]]
    path = write_workbook(tmp_path / f"box.{ending}", {"Tiles": rows}, hidden=([2, 3], [1, 5]))
    loaded = load(path.name)
    assert len(loaded.tile_set.large_tiles) == 9
    assert [it.message.partition(", but")[0] for it in loaded.warnings] == [
        "sheet 'Tiles': row 3 is hidden",
        "sheet 'Tiles': column B is hidden",
    ]


def locked_ods(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", Random(1).randbytes(200))
        archive.writestr("META-INF/manifest.xml", "<manifest><encryption-data/></manifest>")


def locked_xls(path):
    """A FILEPASS record stands near the start of such a file."""
    content = write_workbook(path, {"Tiles": TILES}).read_bytes()
    path.write_bytes(content.replace(b"\xe1\0\2\0\xb0\4", b"\x2f\0\2\0\1\0", 1))


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_workbook_with_a_password_is_not_called_damaged(load, tmp_path, data, ending):
    path = data / "sets/faults/locked.xlsx" if ending == "xlsx" else tmp_path / f"box.{ending}"
    {"ods": locked_ods, "xls": locked_xls}.get(ending, str)(path)
    with pytest.raises(PnpError, match="has a password"):
        load(path)
