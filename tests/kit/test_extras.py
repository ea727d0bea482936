"""The designer's own cards and tokens."""

import pytest

from pnp.base.errors import PnpError
from tests.kit.making_pictures import BLUE, GREEN, RED, YELLOW, close, corners, quarters
from tests.kit.reading import box, listed, text_on, within

LONG = "Choose a crop. Until your next turn, it scores nothing. " * 4


def with_extras(*extras):
    return {"extends": "duel", "extras": list(extras)}


def test_each_has_its_size_its_copies_its_words_and_a_back(kit):
    built = kit("variants", only="extras", backs="duplex")
    shown = [(*sorted(box(it)[2:]), text_on(built, it)) for it in built.pieces()]
    assert sorted(shown) == [
        *[(25, 25, "Fence")] * 2,
        (25, 50, "HorseTakeanotherturn."),
        (63, 88, "DuskSkipaturn.Thendiscardthis."),
    ]
    assert len(built.pieces(side="back")) == 4 and not built.kit.warnings


def test_the_longest_text_fits_on_a_card_with_its_picture(kit):
    text = (3 * LONG)[:600]
    built = kit(with_extras({"name": "Cow", "text": text}), only="extra")
    assert text_on(built, built.pieces()[0]) == "".join(f"Cow{text}".split())
    assert not built.kit.warnings


def test_a_text_that_does_not_fit_stays_on_its_piece_with_a_warning(kit):
    extras = [
        {"name": "Drought", "text": LONG, "size": "square"},
        {"name": "W" * 200, "size": "tile"},
    ]
    built = kit(with_extras(*extras), only="extra")
    assert text_on(built, built.pieces()[0]).endswith("…")
    pieces = [box(it).grown(-1.5) for it in built.pieces()]
    inks = [ink for _, ink in built.characters(1) if ink.y < 270]
    assert all(any(within(ink, it) for it in pieces) for ink in inks)
    first, second = built.kit.warnings
    assert "'Drought'" in first.message and "'size: card'" in first.fix
    assert "Shorten its name" in second.fix
    assert not kit(with_extras(extras[0] | {"size": "card"}), only="extra").kit.warnings
    rules = kit(with_extras(extras[0]), only="rules")
    assert f"1× Drought: {LONG.strip()}" in rules.rules() and not rules.kit.warnings


def test_a_picture_file_is_shown_and_checked_like_any_other(kit, tmp_path):
    quarters(120, 120).save(file := tmp_path / "small.png")
    built = kit(with_extras({"name": "Map", "picture": str(file)}), only="extra")
    card = box(built.pieces()[0])
    seen = corners(built.crop(1, card._replace(y=card.y + 19, height=63).grown(-8)))
    assert all(map(close, seen, (RED, GREEN, BLUE, YELLOW)))
    assert "'small.png' will print blurred" in built.kit.warnings[0].message
    (broken := tmp_path / "broken.png").write_text("no picture")
    with pytest.raises(PnpError, match=r"broken\.png"):
        kit(with_extras({"name": "Map", "picture": str(broken)}), only="extra")


def test_a_shop_gets_the_copies_and_a_name_that_stays_text(kit):
    extra = {"name": "=1+1", "size": "tile", "count": 7}
    rows = listed(kit(with_extras(extra), "pieces", only="extra,end", dpi=20))
    assert [(it["face"], it["count"]) for it in rows] == [("END", "1"), ("'=1+1", "7")]
    assert rows[0]["back"] == rows[1]["back"]
