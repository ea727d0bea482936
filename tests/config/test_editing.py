"""A change to a set file does what was asked, and leaves all else byte for byte."""

import codecs
import difflib
import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from pnp.api.editing.changes import edit_for, edit_to
from pnp.base.errors import PnpError
from pnp.config import bundled_sets, read_set
from pnp.config.editing import InATableError
from pnp.config.values import KEYS, value_in_full
from pnp.design import editing
from pnp.model import tile_name
from pnp.text.log import key_name
from pnp.text.saving import editable, saved_as

FOLDER = Path(__file__).parents[1] / "data" / "editing"
FILES = {it.stem: it for it in FOLDER.glob("*.yaml")} | {"classic": bundled_sets()["classic"]}
PATH = Path("mine.yaml")
TEXTS = ["NO", "016", "#ffcc00", "a: b, [c]", "'\"\\", "珊瑚，礁", "- x", "null", "Mix #2", "1e3"]


def read(text):
    return read_set(PATH, text.encode())


def changed(text, *change):
    return edit_for(list(change), copy_tables=False)(read(text), text)


def lines_changed(name, *change):
    old = FILES[name].read_text("utf-8")
    lines = difflib.ndiff(old.splitlines(), changed(old, *change).splitlines())
    return [it for it in lines if it[0] in "+-"]


@pytest.mark.parametrize(
    ("name", "change", "lines"),
    [
        (
            "by-hand",
            ["set", ["crops", "A", "name"], "NO"],
            [
                "-     A: {name: Wheat, colour: #ffcc00}   # bare colour",
                '+     A: {name: "NO", colour: #ffcc00}   # bare colour',
            ],
        ),
        ("by-hand", ["set", ["crops", "C", "color"], "#102030"], ['+         color: "#102030"']),
        ("by-hand", ["set", ["rules", "hand"], 4], ["+   hand: 4"]),
        (
            "by-hand",
            ["set", ["print", "tile_size"], "30mm"],
            [
                "- print: {tile_size: 22,5mm, paper: Letter}  # my printer",
                "+ print: {tile_size: 30mm, paper: Letter}  # my printer",
            ],
        ),
        (
            "by-hand",
            ["paint", "water", 0, [[0, 1]]],
            ["-   A B C D A B C   # north", "+   A ~ C D A B C   # north"],
        ),
        (
            "by-hand",
            ["add-tile", "A1-J0"],
            ["- - {tile: A1-J0, count: 016}", "+ - {tile: A1-J0, count: 17}"],
        ),
        ("by-hand", ["take-tile", "A2-B1"], ["- - b1 a2"]),
        (
            "by-hand",
            ["take-tile", "C2-D1"],
            [
                "- - {pairs: mixed, barns: [2, 1], count: 03}  # most of them",
                "+ - {pairs: mixed, barns: [2, 1], count: 2}  # most of them",
                "+ - {pairs: [A-B, A-C, A-D, B-C, B-D], barns: [2, 1]}",
            ],
        ),
        (
            "by-hand",
            ["take-tile", "B1"],
            ["- small_tiles: [D, B1, A]", "+ small_tiles: [D, A]"],
        ),
        (
            "by-hand",
            ["set", ["livestock", "cow", 0], 9],
            [
                "-   cow: &high [11, 12, 13, 14]   # shared",
                "+   cow: &high [9, 12, 13, 14]   # shared",
                "-   Sea horse: *high",
                "+   Sea horse: [11, 12, 13, 14]",
            ],
        ),
        (
            "by-hand",
            ["set", ["players", 4, "remove"], 2],
            [
                "-   3-4: {farm_rows: [1, 3]}  # the usual table",
                "+   3: {farm_rows: [1, 3]}  # the usual table",
                "+   4: {farm_rows: [1, 3], remove: 2}",
            ],
        ),
        ("by-hand", ["set", ["extras", 0, "count"], 3], ["+     count: 3"]),
        ("child", ["set", ["rules", "market"], 2], ["+ ", "+ rules:", "+   market: 2"]),
        ("child", ["set", ["name"], "Mine"], ["+ name: Mine"]),
        ("child", ["set", ["words", "farm"], "hut"], ["+ ", "+ words:", "+   farm: hut"]),
        (
            "short",
            ["resize", "rows", 7],
            ["- field: {rows: 6, columns: 6}  # 田", "+ field: {rows: 7, columns: 6}  # 田"],
        ),
        ("classic", ["set", ["rules", "hand"], 3], []),
    ],
)
def test_a_change_touches_only_its_own_lines(name, change, lines):
    assert Counter(lines_changed(name, *change)) == Counter(lines)


def test_a_letter_that_is_in_use_is_swapped():
    text = "crops: {A: Coral, C: Kelp}  # two\nlarge_tiles: [A2-C1]\nfield: |\n  A A C\n"
    swapped = "crops: {C: Coral, A: Kelp}  # two\nlarge_tiles: [C2-A1]\nfield: |\n  C C A\n"
    assert changed(text, "letter", "A", "c") == swapped


def test_a_group_is_whole_again_when_its_tile_comes_back():
    text = "crops: ABC\nlarge_tiles:\n  - {pairs: mixed, barns: [2, 1]}  # all\n"
    assert changed(changed(text, "take-tile", "A2-B1"), "add-tile", "A2-B1") == text


def test_what_a_parent_gives_can_be_taken_away(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("parent.yaml").write_text("extends: patchwork\nwords: {farm: hut}\npictures: {A: pea}")
    text = "extends: parent.yaml\n"
    for change in (["set", ["words", "farm"], None], ["set", ["pictures", "A"], None]):
        text = changed(text, *change)
    tile_set = read(changed(text, "remove-crop", "J")).tile_set
    assert (tile_set.words, tile_set.pictures, tile_set.wild) == ((), (), None)


def test_a_table_is_copied_only_by_agreement(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tiles.csv").write_text("tile,count\nA2-B1,30\nC1-D1,30\n")
    text = "extends: classic\nlarge_tiles: tiles.csv  # from the box\n"
    assert "tiles.csv" in changed(text, "set", ["rules", "hand"], 2)
    with pytest.raises(InATableError):
        changed(text, "take-tile", "A2-B1")
    copied = edit_for(["take-tile", "A2-B1"], copy_tables=True)(read(text), text)
    assert read(copied).tile_set.mix()["large"] == {"A2-B1": 29, "C1-D1": 30}
    assert "# from the box" in copied and not read(copied).tables


def test_a_fix_gives_the_very_set_that_was_played_in_the_present_looks():
    text = FILES["short"].read_text("utf-8")
    before = read(text).tile_set
    after = replace(before, large_tiles=tuple(sorted(before.large_tiles * 2)))
    text = changed(text, "set", ["crops", "麦", "name"], "Barley")
    fixed = read(edit_to(before, after, False)(read(text), text)).tile_set
    assert (fixed.players, fixed.large_tiles) == (before.players, after.large_tiles)
    assert fixed.crops[0].name == "Barley"
    text = changed(text, "set", ["rules", "hand"], 2)
    with pytest.raises(PnpError, match="has changed since"):
        edit_to(before, after, False)(read(text), text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("codec", "mark"),
    [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-le", codecs.BOM_UTF16_LE), ("gbk", b"")],
)
def test_the_encoding_and_the_line_ends_stay(codec, mark, line_end):
    def saved(text):
        return mark + text.replace("\n", line_end).encode(codec)

    old = saved("name: 麦田\nextends: classic  # 经典")
    text = changed(editable(old, PATH), "set", ["name"], "稻田")
    assert saved_as(old, text, PATH) == saved("name: 稻田\nextends: classic  # 经典")
    text = changed(editable(old, PATH), "set", ["rules", "hand"], 2)
    assert saved_as(old, text, PATH) == old + saved("\n\nrules:\n  hand: 2")[len(mark) :]


def test_odd_bytes_stay_and_text_that_the_encoding_lacks_makes_it_utf_8():
    old = "# a\u200bb\r\nname: x\nextends: classic\r\n".encode()
    assert saved_as(old, editable(old, PATH), PATH) == old
    assert saved_as(old, editable(old, PATH).replace("classic", "duel"), PATH) == old.replace(
        b"classic", b"duel"
    )
    assert saved_as("# é\nname: x\n".encode("cp1252"), "# é\nname: 麦\n", PATH) == (
        "# é\nname: 麦\n".encode()
    )


def some_change(rng, tile_set):
    """With the keys that it may touch, and the set that it must give, if that is easy to say."""
    letter, count = (
        rng.choice(tile_set.letters[: len(tile_set.crops)]),
        rng.choice([*tile_set.players]),
    )
    tile, text = rng.choice(tile_set.tiles), rng.choice(TEXTS)
    name, field = tile_name(tile, tile_set.letters), tile_set.field
    place = [rng.randrange(field.height), rng.randrange(field.width)]
    brush, size = rng.choice(list(editing.BRUSHES)), rng.randint(3, 9)
    kind = rng.choice([it.kind for it in tile_set.livestock] or ["cow"])
    tiles, free = ["large_tiles", "small_tiles"], editing.free_letter(tile_set, "ZYXWVU")
    choices = [
        (["set", ["name"], text], ["name"]),
        (["set", ["crops", letter, "name"], rng.choice([text, None])], ["crops"]),
        (["set", ["crops", letter, "points"], rng.randint(1, 3)], ["crops"]),
        (["set", ["rules", "notes"], rng.choice([text, f"{text}\n{text}"])], ["rules"]),
        (["set", ["rules", "market"], rng.randint(0, 2)], ["rules"]),
        (["set", ["players", count, "farm_rows"], [1, rng.randint(1, 2)]], ["players"]),
        (["set", ["players", count, "head_start"], list(range(count))], ["players"]),
        (["set", ["pictures", letter], rng.choice(["pea", "none", None])], ["pictures"]),
        (["set", ["print", "margin"], f"{size}mm"], ["print"]),
        (["add-tile", name], tiles, editing.with_tiles(tile_set, [], [tile])),
        (["take-tile", name], tiles, editing.with_tiles(tile_set, [tile], [])),
        (["count", name, size], tiles),
        (["add-family", "-".join([letter] * 3)], tiles),
        (["paint", brush, 1, [place]], ["field"], editing.painted(tile_set, [place], brush, 1)),
        (["resize", "rows", size], ["field"], editing.resized(tile_set, size, field.width)),
        (["resize", "columns", size], ["field"], editing.resized(tile_set, field.height, size)),
        (["add-goal"], ["goals"]),
        (["add-extra"], ["extras"]),
        (["players", size - 1, True], ["players"]),
        (["add-crop"], KEYS),
        (["add-wild"], KEYS),
        (["letter", letter, free], KEYS, editing.with_letter(tile_set, letter, free)),
        (["column", letter, False], KEYS, editing.with_column(tile_set, letter, False)),
    ]
    if len(tile_set.crops) > 3:
        choices += [(["remove-crop", letter], KEYS, editing.without_crop(tile_set, letter))]
    if tile_set.livestock:
        choices += [
            (["set", ["livestock", kind, 0], -size], ["livestock"]),
            (["name-animal", kind, text], ["livestock", "pictures"]),
            (["raise-animal", kind], ["livestock"]),
        ]
    choices += [(["set", ["goals", 0], None], ["goals"])] * bool(tile_set.goals)
    choices += [(["set", ["extras", 0, "text"], text], ["extras"])] * bool(tile_set.extras)
    return (*rng.choice(choices), None)[:3]


def blocks_of(text):
    """Each key of the file with its lines, apart from comments."""
    parts = re.split(r"(?m)^(?=[A-Za-z])", re.sub(r"(?m)^#.*\n?", "", text))
    return {key_name(it.partition(":")[0]): it.rstrip() for it in parts[1:]}


def comments_of(text):
    return Counter(re.findall(r"(?<!\S)# .*", text))


@pytest.mark.parametrize("name", FILES)
def test_any_changes_in_a_row_do_what_was_asked_and_no_more(name, seeds=range(2)):
    made = 0
    for rng in map(random.Random, seeds):
        text = FILES[name].read_text("utf-8")
        for _ in range(15):
            before = read(text).tile_set
            change, keys, wanted = some_change(rng, before)
            try:
                after = read(new := changed(text, *change)).tile_set
            except PnpError as error:
                assert re.search("in use already|nobody gets|no barn", str(error))
                continue
            made += 1
            if wanted:
                assert (after.crops, after.mix(), after.field) == (
                    wanted.crops,
                    wanted.mix(),
                    wanted.field,
                )
            if change[0] == "set" and change[2] is not None:
                value = value_in_full(change[1][0], after, Path())
                for step in change[1][1:]:
                    value = value.get(step, 1) if isinstance(value, dict) else value[step]
                assert value == change[2]
            untouched = {key_name(it) for it in KEYS if it not in keys}
            old_blocks, new_blocks = blocks_of(text), blocks_of(new)
            assert all(old_blocks.get(it) == new_blocks.get(it) for it in untouched), change
            # A comment goes only with its own item.
            removes = change[0] in ("take-tile", "remove-crop") or change[-1] is None
            assert removes or comments_of(new) == comments_of(text), change
            text = new
    assert made > 25
