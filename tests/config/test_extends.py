from dataclasses import replace

import pytest

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.config import bundled_sets, files_of, read_set
from pnp.model import Ruleset

BASE = "crops: ABC\nlarge_tiles: [A-B]\n"


def test_a_key_replaces_the_parents_but_the_name_is_the_files(data):
    classic = read_set("classic").tile_set
    steep = read_set(data / "sets/steep.yaml").tile_set
    assert list(steep.players) == [4]
    assert steep == replace(classic, name="steep").with_players(steep.players)


def test_rules_and_print_merge_key_by_key(write, read):
    write(BASE + "rules: {hand: 2, reserve: 1}\nprint: {margin: 5, font: Arial}", "base.yaml")
    child = read("extends: base.yaml\nrules: {Hand: 4}\nprint: {bleed: 1, font: null}")
    assert child.rules.options() == Ruleset(hand=4, reserve=1).options()
    assert (child.print.margin, child.print.bleed, child.print.font) == (5, 1, None)


def test_paths_start_at_the_file_that_says_them(write, tmp_path):
    mix = write("tile\nA-B\n", "父 sets/mix.csv")
    parent = write("crops: AB\nlarge_tiles: Mix.CSV\nprint: {theme: t.yaml}", "父 sets/base.yaml")
    child = write("extends: 父 sets\\base.yaml\nprint: {font: fonts/f.ttf}")
    loaded = read_set(child)
    assert loaded.files == (child, parent, mix)
    assert loaded.tile_set.print.theme == str(tmp_path / "父 sets/t.yaml")
    assert loaded.tile_set.print.font == str(tmp_path / "fonts/f.ttf")


def test_a_file_hides_a_bundled_set_but_a_folder_does_not(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "classic").mkdir()
    assert read_set("Classic").files == (bundled_sets()["classic"],)
    (tmp_path / "classic").rmdir()
    write(BASE, "classic")
    assert read_set("classic").tile_set.letters == ("A", "B", "C")


def test_a_parents_mistake_is_shown_in_the_parent(write, problems):
    parent = write("crops: ABC\nlarge_tiles: [A-X]", "base.yaml")
    own, inherited = problems("extends: base.yaml\nsheep: 1")
    assert (own.line, inherited.file, inherited.line) == (2, str(parent), 2)


def test_new_crops_that_break_inherited_keys_are_blamed_in_the_child(problems, tmp_path):
    found = problems("extends: classic\ncrops: XYZ")
    assert {(problem.file, problem.line) for problem in found} == {(str(tmp_path / "set.yaml"), 2)}
    for key, problem in zip(("small_tiles", "field", "livestock"), found, strict=True):
        assert f"'{key}: auto'" in problem.fix
        assert "classic.yaml:" in problem.message


def test_a_new_crop_that_inherited_keys_lack_gets_a_warning(write):
    loaded = read_set(write("extends: classic\ncrops: ABCDEF\nlivestock: auto"))
    assert [warning.message for warning in loaded.warnings] == [
        "the inherited 'small_tiles' has no F",
        "the inherited 'field' has no F",
    ]
    assert len(loaded.tile_set.large_tiles) == 15 * 5 + 6 * 2


def test_a_missing_parent_is_the_only_problem(problems):
    (problem,) = problems("extends: clasic")
    assert "Did you mean 'classic'?" in problem.fix


def test_a_loop(write, problems):
    write("extends: ../set.yaml", "more/other.yaml")
    (problem,) = problems("extends: more/other.yaml")
    assert "loop: set.yaml -> other.yaml -> set.yaml" in problem.message


def test_the_longest_chain(write):
    paths = [write(BASE, "0.yaml")]
    paths += [write(f"extends: {n}.yaml", f"{n + 1}.yaml") for n in range(limits.PARENTS + 1)]
    assert len(read_set(paths[-2]).files) == limits.PARENTS + 1
    with pytest.raises(PnpError, match="too long"):
        read_set(paths[-1])


def test_large_parents_count_together(write, problems):
    padding = "#" * (limits.FILE_BYTES - 100)
    write(BASE + padding, "grandparent.yaml")
    write(f"extends: grandparent.yaml\n{padding}", "parent.yaml")
    (problem,) = problems(f"extends: parent.yaml\n{padding}")
    assert "too large together" in problem.message


def test_files_to_watch_are_found_in_a_broken_set(write, tmp_path):
    child = write("extends: base.yaml\ncrops: 123\nprint: {theme: t.yaml, language: en}")
    assert files_of(child) == (child, tmp_path / "base.yaml", tmp_path / "t.yaml")
    parent = write("large_tiles: mix.csv", "base.yaml")
    assert files_of(child) == (child, parent, tmp_path / "mix.csv", tmp_path / "t.yaml")
    write("crops: [")
    assert files_of(child) == (child,)
    child.unlink()
    assert files_of(child) == (child,)
