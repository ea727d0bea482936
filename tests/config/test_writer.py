from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.config import bundled_sets, changes_yaml, read_crops, read_set, set_yaml
from pnp.model import (
    Face,
    Field,
    Livestock,
    Paper,
    PrintOptions,
    Ruleset,
    Seating,
    TileSet,
    make_tile,
)
from pnp.model.ruleset import SET_RULES

NAMES = st.sampled_from(
    ["No", "null", "1e3", "a: b #c", "#aabbcc", "'\\\"", "<<", "{麦，A：x}", "a\u200bb", "🐄"]
)


@st.composite
def tile_sets(draw):
    crops = read_crops(draw(st.sampled_from(["A", "NO", "YAN", "AUTO", "麦甜ßЖÉ"])))
    crop = st.integers(0, len(crops) - 1)
    half = st.builds(Face, crop, st.integers(0, 2))
    names, colors = st.just("") | NAMES, st.sampled_from(["#123456", "#000000"])
    if draw(st.booleans()):
        crops = tuple(replace(one, name=draw(names), color=draw(colors)) for one in crops)
    row = st.tuples(crop, st.none() | crop, st.none() | crop)
    values = st.tuples(*[st.integers(0, 99)] * len(crops))
    seating = st.builds(
        Seating, st.integers(0, 9), st.sampled_from([(1,), (2, 2, 3)]), st.integers(3, 9)
    )
    options = st.builds(
        PrintOptions,
        paper=st.sampled_from([Paper("A4", 210, 297), Paper("100.5x280mm", 100.5, 280)]),
        bleed=st.sampled_from([0, 3.175, 10]),
        back_offset=st.sampled_from([(0, 0), (-1.5, 10)]),
        font=st.sampled_from([None, "Noto Sans"]),
    )
    large = st.lists(st.tuples(half, half).map(make_tile), min_size=1, max_size=30)
    notes = "\n".join(draw(st.lists(NAMES, max_size=2)))
    unusual = {it.key: it.choices[-1] if it.choices else it.high for it in SET_RULES}
    rules = draw(st.sampled_from([Ruleset(), Ruleset(**unusual, notes=notes)]))
    seatings = {
        players: it.with_head_start(range(players) if draw(st.booleans()) else ())
        for players, it in draw(st.dictionaries(st.integers(2, 8), seating, min_size=1)).items()
    }
    return TileSet(
        draw(NAMES),
        crops,
        tuple(sorted(draw(large))),
        tuple(sorted(draw(st.lists(st.tuples(half).map(make_tile), max_size=4)))),
        Field(tuple(draw(st.lists(row, min_size=1, max_size=3)))),
        tuple(
            Livestock(*kind) for kind in draw(st.dictionaries(NAMES, values, max_size=2)).items()
        ),
        rules.with_seatings(seatings),
        draw(options),
    )


@given(parent=tile_sets(), child=tile_sets())
def test_any_set_and_any_change_read_back(write, parent, child):
    path = write(set_yaml(parent, "two\nlines: #aabbcc \x1b"), "my base.yaml")
    assert read_set(path).tile_set == parent
    assert read_set(write(changes_yaml(parent, child, path.name))).tile_set == child


@pytest.mark.parametrize("name", bundled_sets())
def test_a_bundled_set_reads_back(read, name):
    tile_set = read_set(name).tile_set
    assert read(set_yaml(tile_set)) == tile_set


def test_the_classic_tiles_fold_back_into_their_five_groups():
    lines = set_yaml(read_set("classic").tile_set, "Mine").splitlines()
    assert lines[0] == "# Mine"
    assert sum(line.startswith("  - ") for line in lines) == 5


def test_commented_options_can_be_switched_on(read):
    tile_set = read("crops: AB\nlarge_tiles: [AB]")
    text = set_yaml(tile_set)
    switched_on = text.replace("# rules:", "rules:").replace("# print:", "print:")
    assert switched_on != text
    assert read(switched_on) == tile_set


def test_only_changes_are_written():
    classic = read_set("classic").tile_set
    child = replace(classic, name="Mine", rules=replace(classic.rules, hand=4))
    text = changes_yaml(classic, child, "classic")
    assert text == "extends: classic\nname: Mine\n\nrules:\n  hand: 4\n"


def test_more_tiles_do_not_change_a_removal_that_the_parent_left_out(write, read):
    parent = read_set(write("crops: AB\nlarge_tiles: [AB, AB, AB]", "base.yaml")).tile_set
    child = replace(parent, large_tiles=parent.large_tiles * 4)
    assert read(changes_yaml(parent, child, "base.yaml")) == child
