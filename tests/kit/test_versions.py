"""A set's version, author and description, from its file to the print."""

import pypdfium2
import pytest

from pnp import PnpError, build, construct, load_set
from pnp.config import set_yaml
from tests.kit.conftest import LONG_NAME

TEXT = """\
extends: duel
name: Moor
version: 1.10
author: [Ann, Bo]
about: |
  Wet <b>feet.
  For two.
"""


@pytest.fixture
def moor(tmp_path):
    (file := tmp_path / "moor.yaml").write_text(TEXT)
    return file


def test_they_stay_text_and_are_not_inherited(moor, tmp_path):
    tile_set = load_set(moor)
    assert tile_set.edition == ("1.10", "Ann, Bo", "Wet <b>feet.\nFor two.")
    (copy := tmp_path / "copy.yaml").write_text(set_yaml(tile_set))
    assert load_set(copy) == tile_set
    copy.write_text("extends: moor.yaml\n")
    assert not any(load_set(copy).edition) and not any(construct(moor, rules={"hand": 2}).edition)
    copy.write_text(f"extends: duel\nversion: {'1' * 41}\n")
    with pytest.raises(PnpError, match=r"copy.yaml:2:10: 'version' is too long"):
        load_set(copy)


def test_they_reach_the_footers_the_rules_the_title_and_the_metadata(kit, moor, tmp_path):
    built = kit(moor, only="title,end,rules")
    for page in built.pages:
        assert "Moor Version 1.10 · by Ann, Bo Page" in built.text(page)
    for text in (built.text(1), built.rules()):
        assert "Wet <b>feet. For two." in text and "Jeffrey D. Allers" in text
    said = pypdfium2.PdfDocument(built.pdf).get_metadata_dict()
    assert (said["Title"], said["Author"]) == ("Moor 1.10", "Ann, Bo")
    assert said["Subject"].startswith("Wet <b>feet. For two. Heartland is a game by Jeffrey")
    again = build(moor, tmp_path / "again", only=["title,end,rules"], formats=["pdf"], force=True)
    assert [it.read_bytes() for it in again.files] == [it.read_bytes() for it in built.kit.files]


def test_no_name_pushes_the_version_out_of_the_footer(kit):
    keys = {"extends": "duel", "name": LONG_NAME, "version": "2 beta", "author": LONG_NAME}
    assert "Version 2 beta" in kit(keys, only="end", paper="A5").text(1)
