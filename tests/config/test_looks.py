"""The keys `pictures` and `words`."""

from pathlib import Path

import pytest

from pnp import construct, load_set
from pnp.config import files_of


def sources(tile_set):
    return {key: picture.source for key, picture in tile_set.pictures}


def test_they_merge_key_by_key_and_paths_start_at_their_own_file(write, read):
    coral, whale = write("", "base/art/Coral.png"), write("", "whale.svg")
    write(
        "extends: classic\npictures: {A: art\\coral.png, B: tree, C: cow, pig: none, cow: duck}\n"
        "words: {farm: hut, barn: silo, field: reef}",
        "base/parent.yaml",
    )
    tile_set = read(
        "extends: base/parent.yaml\nlivestock: {Whale: [1, 2, 3, 4, 5]}\n"
        "pictures: {b: Pumpkins, C: , whale: whale.svg, Field: None, end: 日落}\n"
        "words:\n  Farm: colony, colonies\n  barn:\n  crop: [kelp]"
    )
    assert sources(tile_set) == {
        "A": str(coral),
        "B": "pumpkin",
        "Whale": str(whale),
        "field": "none",
        "end": "sunset",
    }
    assert dict(tile_set.words) == {
        "crop": ("kelp",),
        "farm": ("colony", "colonies"),
        "field": ("reef",),
    }


@pytest.mark.parametrize(
    ("line", "message", "fix"),
    [
        ("pictures: {A: corall.png}", "no picture file 'corall.png'", "Did you mean 'coral.png'?"),
        ("pictures: {A: coral}", "no built-in picture", "Did you mean 'coral.png'?"),
        ("pictures: {A: pumkin}", "no built-in picture", "Did you mean 'pumpkin'?"),
        ("pictures: {Wheat: tree}", "has no 'Wheat'", "the crop's letter, A"),
        ("pictures: {小麦: tree}", "has no '小麦'", "the crop's letter, A"),
        ("words: {农场: 渔村}", "unknown key", "Did you mean 'farm'?"),
        ("pictures: {caw: tree}", "has no 'caw'", "Did you mean 'cow'?"),
        ("pictures: {hut: tree}\nwords: {farm: hut}", "has no 'hut'", "Did you mean 'farm'?"),
        ("pictures: {A: [tree]}", "expected a picture's path", "Write"),
        ("pictures: coral.png", "expected lines such as", "Write"),
        ("images: {A: tree}", "unknown key", "'pictures'"),
        ("farm: hut", "unknown key", "under 'words:'"),
        ("words: {farms: hut}", "unknown key", "Did you mean 'farm'?"),
        ("words: {farm: [a, b, c]}", "neither one word nor two", "[colony, colonies]"),
        ("words: {farm: '{points}'}", "cannot hold '{'", "Remove it."),
        (f"words: {{farm: {'x' * 41}}}", "too long", "40"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(write, problems, line, message, fix):
    write("", "coral.png")
    (problem,) = problems(f"extends: classic\n{line}")
    assert problem.line == 2 and message in problem.message and fix in problem.fix


def test_wrong_livestock_does_not_make_its_picture_wrong_too(problems):
    assert len(problems("extends: classic\nlivestock: {yak: [1]}\npictures: {yak: cow}")) == 1


def test_pictures_are_watched_even_before_they_exist(write):
    file = write("extends: classic\npictures: {A: later.png, B: tree}")
    assert [it.name for it in files_of(file)] == ["set.yaml", "classic.yaml", "later.png"]


def test_a_copy_and_a_constructed_set_keep_them(data, tmp_path, brief_verdicts):
    reef = load_set(data.parents[1] / "examples/reef/reef.yaml")
    (tmp_path / "deep").mkdir()
    construct(reef, out=tmp_path / "deep/copy.yaml")
    copy = load_set(tmp_path / "deep/copy.yaml")
    assert (copy.pictures, copy.words) == (reef.pictures, reef.words)
    assert 'A: "../' in Path(tmp_path / "deep/copy.yaml").read_text() or tmp_path.drive
    construct(reef, out=tmp_path / "four.yaml", crops="ABCD", players=[2])
    four = load_set(tmp_path / "four.yaml")
    assert set(sources(reef)) - set(sources(four)) == {"E", "F"}
    assert four.crops == reef.crops[:4]
