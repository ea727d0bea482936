import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pnp.base import limits
from pnp.config import bundled_sets, json_schema, read_set, set_yaml
from pnp.config.tables.headings import COLUMNS
from tests.config.workbooks import write_workbook

MANUAL = Path(__file__).parents[2] / "docs/set-files.md"
TABLES = MANUAL.with_name("tables.md")


def is_valid(text):
    return Draft7Validator(json_schema()).is_valid(yaml.safe_load(text))


def declared_keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from declared_keys(part)


def test_the_schema_is_well_formed():
    Draft7Validator.check_schema(json_schema())


def test_the_sample_sets_and_what_we_write_fit_the_schema(data):
    samples = [*(data / "sets").glob("*.yaml"), data / "sets/typed/clean.yaml"]
    samples.append(MANUAL.parents[1] / "examples/reef/reef.yaml")
    for path in [*bundled_sets().values(), *samples]:
        assert is_valid(path.read_text("utf-8")), path
        assert is_valid(set_yaml(read_set(path).tile_set)), path


@pytest.mark.parametrize(
    "text",
    [
        "crops: ABC",
        "extends: classic\nsheep: 1",
        "extends: classic\nlarge_tiles: [{tile: A-B, cuont: 2}]",
        "extends: classic\nlarge_tiles: [{count: 2}]",
        "extends: classic\nprint: {tile_size: 60}",
        "extends: classic\nrules: {farm_scoring: all}",
    ],
)
def test_the_schema_refuses_mistakes(text):
    assert not is_valid(text)


def test_every_key_is_described_in_the_schema_and_in_a_table_of_the_manual():
    manual = "".join(it.read_text("utf-8") for it in (MANUAL, TABLES, MANUAL.with_name("looks.md")))
    rows = re.findall(r"^\| (`.+?`) \|", manual, re.MULTILINE)
    documented = set(re.findall(r"`(\w+)`", " ".join(rows)))
    keys = dict(declared_keys(json_schema()))
    assert {"format", "color", "barns", "columns", "farm_rows", "hand", "font"} < keys.keys()
    assert {*keys, *COLUMNS} - documented == set()
    assert all(schema["description"] for schema in keys.values())


def test_the_manuals_examples_are_read(write):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        assert read_set(write(example)).warnings == ()


def test_the_examples_of_tables_are_read(write, tmp_path):
    manual = TABLES.read_text("utf-8")
    with_csv, with_workbook = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    for table, tiles in zip(
        re.findall(r"```csv\n(.*?)```", manual, re.DOTALL), (3, 7, 10), strict=True
    ):
        write(table, "my-tiles.csv")
        loaded = read_set(write(with_csv))
        assert (len(loaded.tile_set.large_tiles), loaded.warnings) == (tiles, ())
    sheets = {"Field": [["A", "B"]], "Tiles": [["tile"], ["A-B"]]}
    write_workbook(tmp_path / "box.xlsx", sheets)
    assert read_set(write(with_workbook)).warnings == ()


def test_the_manual_states_the_limits():
    section = MANUAL.read_text("utf-8").partition("## Limits")[2]
    for words, limit in {
        "Bytes": limits.FILE_BYTES,
        "Nesting": limits.NESTING,
        "YAML values": limits.YAML_VALUES,
        "Parents": limits.PARENTS,
        "Rows in a table": limits.TABLE_ROWS,
        "Columns in a table": limits.TABLE_COLUMNS,
        "Bytes in a workbook": limits.WORKBOOK_BYTES,
        "Unpacked bytes": limits.WORKBOOK_UNPACKED_BYTES,
        "Parts": limits.WORKBOOK_PARTS,
        "Seconds": limits.WORKBOOK_SECONDS,
        "Bytes in a picture": limits.PICTURE_BYTES,
        "Pixels": limits.PICTURE_PIXELS,
        "Bytes in an SVG": limits.SVG_BYTES,
        "Seconds to draw": limits.SVG_SECONDS,
        "Characters in one of": limits.WORD_LENGTH,
        "Crops": limits.CROPS,
        "Large tiles": limits.LARGE_TILES,
        "Squares of a large tile": limits.TILE_SQUARES,
        "Small tiles": limits.SMALL_TILES,
        "Barn symbols": limits.BARN_SYMBOLS,
        "Field": limits.FIELD_SIDE,
        "Players": limits.MAX_PLAYERS,
        "Tiles in a hand": limits.HAND,
        "Farm rows": limits.FARMS,
        "Barn rows": limits.BARN_ROWS,
        "Kinds of livestock": limits.LIVESTOCK_KINDS,
        "An animal's value": limits.LIVESTOCK_VALUE,
        "Points below zero": limits.PENALTY,
        "A crop's value": limits.CROP_POINTS,
        "A hill's height": limits.HILL,
        "A bonus": limits.BONUS,
        "Goals": limits.GOALS,
        "A goal's points": limits.GOAL_POINTS,
        "A target": limits.TARGET,
        "Extras": limits.EXTRAS,
        "Copies of all extras": limits.EXTRA_COPIES,
        "Characters in the text": limits.EXTRA_TEXT,
        "Characters in a set": limits.SET_CHARACTERS,
        "Characters in a name": limits.NAME_LENGTH,
        "Characters in `notes`": limits.NOTES_LENGTH,
    }.items():
        assert re.search(rf"^\| {words}[^|]*\| {limit:,} \|", section, re.MULTILINE), words
