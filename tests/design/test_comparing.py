from dataclasses import replace

from pnp import load_set
from pnp.design.changes import changes
from pnp.design.comparing import compare
from pnp.model import Field
from tests.games import sample


def test_among_many_figures_luck_is_not_called_real(runner):
    """A mirrored field plays alike, but the same seeds give other games on it."""
    classic = sample("classic")
    mirrored = replace(classic, field=Field(tuple(row[::-1] for row in classic.field.rows)))
    compared = compare(classic, mirrored, runner, 100, None, ["random"], 1)
    differences = [it for found in compared.differences.values() for it in found]
    assert any(it.change.excludes(0) for it in differences)
    assert not any(it.real for it in differences)


def relettered(tile_set, letters):
    crops = (replace(crop, letter=it) for crop, it in zip(tile_set.crops, letters, strict=True))
    return replace(tile_set, crops=tuple(crops))


def test_crops_are_matched_by_name_where_their_letters_differ():
    """Wheat and beets swap letters, so matching by letter would find most of the field changed."""
    classic = sample("classic")
    assert [it[:3] for it in changes(classic, relettered(classic, "BACDP"))] == [
        ("letter of Wheat", "A", "B"),
        ("letter of Beets", "B", "A"),
        ("letter of Potatoes", "E", "P"),
    ]


def test_crops_without_a_common_name_or_letter_are_matched_by_place():
    found = changes(sample("classic"), load_set("hanzi"))
    assert [(it.before, it.after) for it in found] == list(zip("ABCDE", "麦甜油玉薯", strict=True))


def test_a_new_crop_that_takes_an_old_letter_is_told_apart():
    found = [it[:3] for it in changes(sample("duel"), relettered(sample("classic"), "WBCDA"))]
    assert ("crops", "A B C D", "A B C D A'") in found
    assert ("large tile A2-B1", "2", "2") not in found and ("large tile A2-A'1", "0", "2") in found
