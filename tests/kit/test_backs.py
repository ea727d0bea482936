"""Backs land behind their fronts, keep their secrets, and forgive a printer's drift."""

from collections import Counter

import pdfplumber
import pytest
from PIL import ImageChops

from pnp.base.errors import PnpError
from tests.kit.reading import MM, box, difference, ink

WITH_BACKS = {"large": 60, "small": 25, "end": 1, "livestock": 15, "player": 5}


def pairs(built):
    fronts = {piece["id"]: piece for piece in built.pieces()}
    backs = built.pieces(side="back")
    assert Counter(back["kind"] for back in backs) == WITH_BACKS
    return [(fronts[back["id"]], back) for back in backs]


def mirrored(piece, paper, sideways):
    it = box(piece)
    return (
        it._replace(x=paper.width - it.right)
        if sideways
        else it._replace(y=paper.height - it.bottom)
    )


@pytest.mark.parametrize(
    ("flags", "edge"),
    [({"backs": "duplex"}, "long"), ({"backs": "duplex-short", "paper": "Letter"}, "short")],
)
def test_backs_are_mirrored_for_the_edge_that_the_sheet_names(kit, flags, edge):
    built = kit(**flags)
    for front, back in pairs(built):
        assert (front["page"] % 2, back["page"]) == (1, front["page"] + 1)
        assert box(back) == pytest.approx(mirrored(front, built.set.print.paper, edge == "long"))
        assert back["turn"] == (0 if edge == "long" else 180)
    assert f"flip on the {edge} edge" in built.text(1)
    assert f"/DuplexFlip{edge.title()}Edge".encode() in built.pdf.read_bytes()


def test_a_single_sided_sheet_gets_a_blank_back(kit):
    built = kit(backs="duplex")
    page = built.pieces("rules")[0]["page"]
    assert page % 2 == 1
    assert ink(built.picture(page + 1)) == 0


def test_an_offset_moves_only_the_backs(kit):
    plain, moved = kit(backs="duplex"), kit(backs="duplex", back_offset="2,-1")
    assert moved.pieces() == plain.pieces()
    assert difference(moved.picture(1), plain.picture(1)) == 0
    for before, after in zip(plain.pieces(side="back"), moved.pieces(side="back"), strict=True):
        assert box(after) == pytest.approx(box(before).moved(2, -1))
    back = plain.pieces(side="back")[0]
    assert difference(moved.crop(2, box(back).moved(2, -1)), plain.crop(2, box(back))) < 1


def test_an_offset_that_leaves_the_paper_is_refused(kit):
    with pytest.raises(PnpError, match="off the paper"):
        kit(only="large", backs="duplex", back_offset="0,-15")


@pytest.mark.parametrize(("offset", "gap"), [("0,-4", "6.5"), ("7,0", "6.5"), ("2,-1", None)])
def test_an_offset_into_the_margin_gets_a_warning(kit, offset, gap):
    warnings = kit(only="small", backs="duplex", back_offset=offset).kit.warnings
    assert [f"to {gap} mm from the edge" in it.message for it in warnings] == [True] * bool(gap)


def test_an_offset_without_duplex_gets_a_warning(kit):
    (warning,) = kit(only="end", back_offset="1,1").kit.warnings
    assert "backs='duplex'" in warning.fix


def test_backs_give_no_secret_away(kit):
    built = kit(backs="duplex")
    looks = {}
    for _, back in pairs(built):
        if back["kind"] in ("large", "end", "livestock"):
            secret = back["face"].split()[0] if back["kind"] == "livestock" else "tile"
            picture = built.crop(back["page"], box(back))
            assert difference(picture, looks.setdefault(secret, picture)) < 4
    assert difference(looks["tile"], looks["tile"].rotate(180)) < 4
    assert difference(looks["cow"], looks["pig"]) > 10


def test_a_drift_of_2_mm_shows_only_plain_ground(kit):
    built = kit(backs="duplex")
    for _, back in pairs(built):
        rim = built.crop(back["page"], box(back).grown(2), 8).convert("RGB")
        ground = rim.getpixel((0, 0))
        rim.paste(ground, (32, 32, rim.width - 32, rim.height - 32))
        flat = rim.copy()
        flat.paste(ground, (0, 0, *rim.size))
        assert ground != (255, 255, 255)
        assert ImageChops.difference(rim, flat).convert("L").getextrema()[1] < 12


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_fold_lays_each_back_behind_its_front(kit, paper):
    built = kit(formats="cut", backs="fold", paper=paper)
    for front, back in pairs(built):
        ((x1, y1, x2, y2),) = built.cuts(front["page"], "fold")
        sheet = built.set.print.paper
        assert x1 == x2 == sheet.width / 2 or y1 == y2 == sheet.height / 2
        assert back["page"] == front["page"]
        assert box(back) == pytest.approx(mirrored(front, sheet, x1 == x2))
        along, fold = (0, x1) if x1 == x2 else (1, y1)
        assert all(max(cut[along::2]) < fold for cut in built.cuts(front["page"]))


def test_calibration_reads_the_offset_that_is_still_needed(pnp, tmp_path):
    """A back page that lands 2 mm right and 1 mm high shows the cross at -2 and 1."""
    assert pnp("calibrate", "--out", "c.pdf", "--back-offset=2,-1").status == 0
    with pdfplumber.open(tmp_path / "c.pdf") as pdf:
        front, back = pdf.pages
        lengths = {(round(it["width"] / MM), round(it["height"] / MM)): it for it in front.lines}
        assert {(150, 0), (0, 150)} <= set(lengths)
        x, y = front.width - lengths[0, 68]["x0"], lengths[68, 0]["top"]
        uprights = sorted(it["x0"] for it in back.lines if not it["width"])
        levels = sorted(it["top"] for it in back.lines if not it["height"])
        labels = [it["text"] for it in back.extract_words() if it["text"].lstrip("-").isdigit()]
    assert (x - uprights[len(uprights) // 2]) / MM == pytest.approx(-2, abs=0.01)
    assert (y - levels[len(levels) // 2]) / MM == pytest.approx(1, abs=0.01)
    assert "-8 -4 0 4 8 -8 -6 -4 -2 0 2 4 6 8" in " ".join(labels)
