"""`build --since`: the old pieces, less those taken out, plus those printed, are the new kit."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from pnp import PnpError, build, load_set
from tests.kit.reading import Built, box, difference

OLD = {
    "name": "Moor",
    "version": "1",
    "crops": {"A": "Wheat", "B": "Beets", "C": "Corn"},
    "large_tiles": [{"tile": "A2-B1", "count": 3}, "B1-C0", "A1-A0", "C1-A2"],
    "field": ["A B C", "C A B"],
    "livestock": {"cow": [4, 5, 6], "pig": [1, 2, 3]},
    "players": {"2-3": {"remove": 0, "farm_rows": [1], "livestock_row": 2}},
    "rules": {"hand": 1, "reserve": 1},
}
TILES = {"large_tiles": ["A2-B1", "B1-A2", "B1-C0", "A1-A0", "C2-C2", "C1-A2"]}
IN_PARTS = ("field", "barn", "track", "market", "rules")


@pytest.fixture
def printed(tmp_path):
    def make(name, keys, **options):
        (file := tmp_path / f"{name}.yaml").write_text(json.dumps(OLD | {"version": name} | keys))
        kit = build(file, tmp_path / name, force=True, formats=["pdf"], **options)
        return Built(load_set(file), kit) if kit.files else None

    return make


def name_of(piece):
    return piece["kind"], piece["kind"] if piece["kind"] in IN_PARTS else piece["face"]


def things(built):
    """Each with its picture, but for the rules."""
    return [
        (name_of(it), built.crop(it["page"], box(it).grown(-1)).rotate(it["turn"], expand=True))
        for it in built.pieces()
        if it["kind"] != "rules"
    ]


def assert_completes(old, update, new):
    box_now = things(old)
    for gone in update.manifest["since"]["removed"]:
        if gone["kind"] != "rules":
            box_now.pop([name for name, _ in box_now].index(name_of(gone)))
    box_now += things(update)
    assert Counter(name for name, _ in box_now) == Counter(name for name, _ in things(new))
    wanted = dict(things(new))
    for name, picture in box_now:
        small = (
            it.convert("RGB").resize((12, 12), Image.Resampling.BOX)
            for it in (picture, wanted[name])
        )
        assert difference(*small) < 10, name


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        (TILES, {"large": 1}),
        ({"rules": {"hand": 2, "reserve": 1}}, {"rules": 2}),
        ({"livestock": {"cow": [4, 5, 9], "pig": [1, 2, 3]}}, {"livestock": 3}),  # their backs
        ({"field": ["A B C", "B C A"]}, {"field": 1}),
        (
            {"crops": OLD["crops"] | {"C": {"name": "Corn", "color": "#2050D0"}}},
            {"large": 2, "small": 3, "field": 1, "barn": 1, "rules": 2},
        ),
        (
            {"goals": [{"most": "farms", "points": 5}], "small_tiles": ["A", "B"]},
            {"goal": 1, "rules": 2},
        ),
    ],
)
def test_an_update_completes_the_old_box(printed, tmp_path, change, kinds):
    old, new = printed("old", {}), printed("new", change | {"version": "2"})
    update = printed("update", change | {"version": "2"}, since=old.folder)
    assert Counter(it["kind"] for it in update.pieces()) == kinds
    assert_completes(old, update, new)
    by_set = printed("by-set", change | {"version": "2"}, since=tmp_path / "old.yaml")
    assert by_set.pdf.read_bytes() == update.pdf.read_bytes()


def test_the_first_page_shows_the_pieces_and_the_rules(printed):
    old = printed("old", {})
    update = printed("update", TILES | {"rules": {"hand": 2, "reserve": 1}}, since=old.folder)
    text = update.text(1)
    assert not update.pieces(page=1) and "your box of “Moor old”" in text
    assert "Take out A B 1× A2-B1 Add C C 1× C2-C2 Rules that changed" in text
    assert "Now: Deal each player 2 in secret. Set-up · Before: Deal each player 1 in" in text


def test_a_folder_lends_its_options_and_an_update_stands_for_its_box(printed):
    look = {"tile_size": 20, "theme": "low-ink", "players": [2], "stock": "card", "add": ["aid"]}
    old, new = printed("old", {}, **look), printed("new", TILES | {"small_tiles": "A1"}, **look)
    update = printed("update", TILES | {"small_tiles": "A1"}, since=old.folder)
    assert Counter(it["kind"] for it in update.pieces()) == {"large": 1, "small": 2, "rules": 2}
    assert_completes(old, update, new)
    assert printed("same", TILES | {"small_tiles": "A1"}, since=update.folder) is None


def test_a_picture_is_known_by_its_content(printed, tmp_path):
    for name, color in (("a", "red"), ("b", "blue")):
        Image.new("RGB", (200, 200), color).save(tmp_path / f"{name}.png")
    old = printed("old", {"pictures": {"A": "a.png", "B": "b.png"}})
    assert str(tmp_path) not in json.dumps(old.manifest)
    (tmp_path / "a.png").rename(tmp_path / "moved.png")
    pictures = {"pictures": {"A": "moved.png", "B": "b.png"}}
    assert printed("same", pictures, since=old.folder) is None
    Image.new("RGB", (200, 200), "green").save(tmp_path / "b.png")
    update = printed("update", pictures, since=old.folder)
    assert {it["face"] for it in update.pieces("large", "small")} == {"A2-B1", "B1-C0", "B0"}


def test_nothing_is_written_if_nothing_differs_or_the_old_kit_would_go(pnp, printed):
    old = printed("old", {})
    Path("new.yaml").write_text(json.dumps(OLD | {"version": "2", "name": "Fen"}))
    ran = pnp("build", "new.yaml", "--since", "old/kit.pdf")
    assert (ran.status, ran.out[:15]) == (0, "Nothing differs") and not Path("output").exists()
    assert "would replace" in pnp("build", "duel", "--since", "old", "--out", "old").err
    assert "no manifest.json" in pnp("build", "duel", "--since", ".").err
    for damage in (
        "[]",
        '{"made_from": {"set": 3}}',
        '{"name": "x", "files": [], "pages": [], "pieces": [1]}',
    ):
        (old.folder / "manifest.json").write_text(damage)
        with pytest.raises(PnpError, match="is damaged"):
            build("duel", "update", since=old.folder)


@pytest.fixture
def released(data):
    return data / "released" / "whole-kit"


def test_a_kit_of_the_last_release_is_read_from_its_pdf(pnp, released):
    ran = pnp("build", released / "set.yaml", "--since", released)
    assert ran.out.startswith("Nothing differs") and "earlier pnp" in ran.err
    keys = {"extends": str(released / "set.yaml"), **TILES, "field": ["A B C", "B C A"]}
    Path("new.yaml").write_text(json.dumps(keys | {"rules": {"hand": 2}}))
    ran = pnp("build", "new.yaml", "--since", released, "--force", "--format", "pdf", "--out", "u")
    assert "for 2 players, with squares of 20 mm and the theme 'low-ink'" in ran.out
    assert "on Letter paper" in ran.out
    manifest = json.loads(Path("u/manifest.json").read_text())
    assert [(it["kind"], it["face"]) for it in manifest["since"]["removed"]] == [
        ("large", "A2-B1"),
        ("field", "field"),
        ("rules", "rules"),
    ]
    assert {name_of(it) for it in manifest["pieces"]} == {
        ("large", "C2-C2"),
        ("field", "field"),
        ("rules", "rules"),
    }


def test_without_its_pdf_the_boards_are_printed_again(pnp, released):
    Path("old").mkdir()
    shutil.copy(released / "manifest.json", "old")
    ran = pnp(
        "build", released / "set.yaml", "--since", "old", "--force", "--format", "pdf", "--out", "u"
    )
    assert "has no kit.pdf" in ran.err
    kinds = {it["kind"] for it in json.loads(Path("u/manifest.json").read_text())["pieces"]}
    assert kinds == {"field", "barn", "track", "rules"}


def test_boards_in_parts_are_known_from_the_pdf_wherever_they_lie(pnp):
    pnp(
        "build",
        "duel",
        "--paper",
        "A5",
        "--tile-size",
        30,
        "--force",
        "--format",
        "pdf",
        "--out",
        "old",
    )
    manifest = json.loads(Path("old/manifest.json").read_text())
    del manifest["made_from"]
    assert next(it["face"] for it in manifest["pieces"] if it["kind"] == "field") == "field 3/4"
    Path("old/manifest.json").write_text(json.dumps(manifest))
    assert pnp("build", "duel", "--since", "old").out.startswith("Nothing differs")
