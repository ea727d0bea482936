"""Tiles of three and four squares, in set files and tables."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import yaml
from jsonschema import Draft7Validator

from pnp.base.errors import PnpError
from pnp.config import json_schema, read_set, set_yaml, tiles_csv
from pnp.model import Face, make_tile, shape_of
from pnp.model.shapes import DOMINO, SHAPES
from pnp.model.tiles import for_each_crop
from tests.config.workbooks import ENDINGS, write_workbook

NAMED = "crops: {A: Wheat, B: Beets, C: Corn}\nlarge_tiles: "
MIX = {"A2-B1": 3, "A1-B0/C2-.": 2, ".-A1-B0/C0-C1-.": 1}


@pytest.fixture
def table(write):
    def read_table(text):
        write(text, "tiles.csv")
        return read_set(write(NAMED + "tiles.csv"))

    return read_table


def mix_of(loaded):
    return loaded.tile_set.mix()["large"]


def test_a_tile_is_the_same_when_turned_but_not_when_flipped(read):
    tiles = read(NAMED + "[A1-B0/C2-., C2-A1/.-B0, {tile: a1 - b / c2}, A1-C2/B0-.]")
    assert tiles.mix()["large"] == {"A1-B0/C2-.": 3, "A1-C2/B0-.": 1}


@pytest.mark.parametrize(
    ("group", "tiles"),
    [
        ("{shape: l, barns: [2, 1, 0], count: 2}", ["A2-B1/C0-.", "B2-C1/A0-.", "C2-A1/B0-."] * 2),
        ("{shape: T, pattern: AAAB}", ["A-A-A/.-B-.", "B-B-B/.-C-.", "C-C-C/.-A-."]),
        ("{shape: I, pattern: [A, C, A]}", ["A-C-A", "B-A-B", "C-B-C"]),
    ],
)
def test_a_group_has_one_tile_of_its_shape_for_each_crop(read, group, tiles):
    assert read(f"{NAMED}[{group}]") == read(f"{NAMED}[{', '.join(tiles)}]")


@pytest.mark.parametrize("crops", ["AB", "ABCD", "ABCDE"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_group_gives_every_crop_the_same_squares_and_symbols(read, shape, crops):
    barns = [2, 0, 1, 1][: len(SHAPES[shape])]
    tiles = read(f"crops: {crops}\nlarge_tiles: [{{shape: {shape}, barns: {barns}}}]").large_tiles
    assert set(map(shape_of, tiles)) == {SHAPES[shape]}
    for crop in range(len(crops)):
        assert sorted(it.barns for t in tiles for it in t if it.crop == crop) == sorted(barns)


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ("A1-./.-B0", "not joined:\n    [A1] .\n     .  [B0]"),
        ("A-B-C/A-B", "5 squares:\n    [A][B][C]\n    [A][B]"),
        ("{shape: Q}", "unknown shape 'Q'"),
        ("{shape: O, barns: [1, 1]}", "4 numbers such as [2, 1, 1, 1]"),
        ("{shape: L, pattern: AB}", "3 letters, such as ABC"),
        ("{shape: L, pattern: A1-B-C}", "names only crops"),
        ("{shape: L, tile: A-B-C}", "'shape' does not go with 'tile'"),
        ("{pairs: mixed, pattern: AB}", "'pattern' does not go with 'pairs'"),
        ("{pairs: [A-B-C]}", "no pair"),
        ("{A1-B0/C2-.: 3}", "{tile: A1-B0/C2-., count: 3}"),
    ],
)
def test_a_wrong_shape_is_explained_at_its_line(problems, item, cause):
    (problem,) = problems(f"{NAMED}\n  - A-B\n  - {item}")
    assert cause in str(problem) and problem.line == 4


def test_any_mix_is_written_so_that_it_reads_back_and_fits_the_schema(read, write):
    schema = Draft7Validator(json_schema())
    for seed in range(25):
        rng, tiles = Random(seed), []
        base = read(f"crops: {'NOY麦E'[: 1 + seed % 5]}\nlarge_tiles: [N-N]")
        crops = len(base.crops)
        for shape in rng.choices([DOMINO, *SHAPES.values()], k=8):
            tile = make_tile([Face(rng.randrange(crops), rng.randrange(2)) for _ in shape], shape)
            tiles += rng.choice([[tile], for_each_crop(tile, crops)]) * rng.randint(1, 2)
        tile_set = replace(base, large_tiles=tuple(sorted(tiles)))
        assert read(set_yaml(tile_set)) == tile_set
        assert schema.is_valid(yaml.safe_load(set_yaml(tile_set)))
        write(tiles_csv(tile_set), "tiles.csv")
        from_table = read(f"crops: {''.join(base.letters)}\nlarge_tiles: tiles.csv")
        assert Counter(from_table.large_tiles) == Counter(tiles)


def test_whole_groups_are_written_as_groups(read):
    groups = [
        "{shape: L, barns: [1, 1, 0], count: 2}",
        "{shape: S, pattern: A-A-B-B, barns: [0, 0, 1, 0]}",
    ]
    written = set_yaml(read(f"{NAMED}[{', '.join(groups)}, A-A-B]"))
    items = [line.removeprefix("  - ") for line in written.split("\n") if line.startswith("  - ")]
    assert items == ["A0-A0-B0", *groups]


@pytest.mark.parametrize(
    "text",
    [
        "tile,count\nA2-B1,3\nC2-A1/.-B0,2\n.-A1-B/C-C1,1",
        "Qty;Card\r\n3;a2 b1\r\n2 pcs;a1 – b0 / c2\r\n1;．－Ａ１－Ｂ／Ｃ－Ｃ１",
        "tile\n3 x A2-B1\nA1-B0/C2-. x2\n.-A1-B/C-C1",
        "tile,count\nWheat 2 - Beets 1,3\nWheat 1 - Beet / Corn 2,2\n.-Wheat1-Beets/Corn-Corn1,1",
        "tile,barns,count\nA-B,2+1,3\nC-A/.-B,2+1+0,2\n.-A-B/C-C,1 0 0 1,1",
        "tile,count,,tile,count\nA2-B1,3,,A1-B0/C2-.,2\n,,,.-A1-B/C-C1,1",
        "shape,tile,count\n,A2-B1,3\nL,A1-B0/C2-.,2\nS,.-A1-B/C-C1,1",
        "tile,crop1,barns1,crop2,barns2,count\n,A,2,B,1,3\nA1-B/C2,,,,,2\n.-A1-B/C-C1,-,-,-,-,1",
    ],
)
def test_a_list_holds_shapes_as_people_type_them(table, read, text):
    loaded = table(text)
    groups = ", ".join(f"{{tile: {tile}, count: {count}}}" for tile, count in MIX.items())
    assert (loaded.tile_set, loaded.warnings) == (read(f"{NAMED}[{groups}]"), ())


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_sheet_of_shapes_is_read_but_does_not_displace_the_one_that_releases_read(
    write, tmp_path, ending
):
    ideas, box = [["tile", "count"], ["A1-B0/C2-.", "2"]], [["tile", "count"], ["A2-B1", "3"]]
    write_workbook(tmp_path / f"box.{ending}", {"Ideas": ideas, "Box": box})
    loaded = read_set(write(f"{NAMED}box.{ending}"))
    assert mix_of(loaded) == {"A2-B1": 3} and "Ideas" in str(loaded.warnings[0])
    write_workbook(tmp_path / f"box.{ending}", {"Notes": [["Our box"]], "Ideas": ideas})
    assert mix_of(read_set(write(f"{NAMED}box.{ending}"))) == {"A1-B0/C2-.": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tile,count\nA-B,1\nWheat-./.-Corn,2", "not joined:\n    [A] .\n     . [C]"),
        ("tile\nA-B\n2 x A1-./.-B0", "not joined"),
        ("tile,barns1,barns2\nA-B,1,1\nA-B/C,1,1", "cannot describe a tile of three"),
        ("crop1,crop2\nA1,B1\nA1-B0/C2,B1", "cannot describe a tile of three"),
        ("tile,barns\nA-B,1+1\nA-B/C,1+1", "Write 2+1+1"),
    ],
)
def test_a_row_that_cannot_describe_a_shape_is_refused(table, text, cause):
    with pytest.raises(PnpError) as refusal:
        table(text)
    (problem,) = refusal.value.problems
    assert cause in str(problem) and problem.line == 3 and problem.file.endswith("tiles.csv")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crop1,crop2,crop3,count\nA1,B1,C,2", "cannot describe a tile of three"),
        ("tile,shape,count\nA-B-C,L,2", "does not agree with 'L'"),
        ("A1-B1-C1\ntile,count\nA-B,2", "above the table"),
    ],
)
def test_a_shape_that_is_not_read_as_it_was_meant_is_named(table, text, cause):
    (warning,) = table(text).warnings
    assert cause in str(warning)


@pytest.mark.parametrize(
    "text",
    [
        "A-B-C\ntile,count\nA2-B1,3",
        "tile,count,note\nA2-B1,3,A/B/C",
        "tile,count,box\nA2-B1,3,Wheat/Beets/Corn",
        "tile,count\nA2-B1,1\n\nA-B-C\ntile,count\nA2-B1,2",
        "tile,count\n# A-B-C\nA2-B1,3",
    ],
)
def test_a_note_that_looks_like_a_shape_is_still_a_note(table, text):
    loaded = table(text)
    assert (mix_of(loaded), loaded.warnings) == ({"A2-B1": 3}, ())


def test_a_crop_whose_name_looks_like_a_tile_is_still_one_square(read, write):
    write("tile\nA-B - A-B", "tiles.csv")
    tile_set = read("crops: {A: Oats, B: Rye, C: A-B}\nlarge_tiles: tiles.csv")
    assert tile_set.mix()["large"] == {"C0-C0": 1}
