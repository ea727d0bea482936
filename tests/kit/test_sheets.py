"""Paper, packing, marks and cut files, checked on the pages themselves."""

import re
from itertools import combinations
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from pnp.kit.sheets.aligning import aligned
from pnp.kit.sheets.marks import cut_lines
from pnp.kit.sheets.packing import Lot, pack
from tests.kit.reading import (
    MM,
    SVG,
    box,
    groups_after_cuts,
    holds,
    ink,
    main_color,
    placed_elements,
    rgb,
    within,
)

LAYOUTS = [
    {},
    {"paper": "Letter"},
    {"paper": "Legal", "margin": 15},
    {"paper": "A3"},
    {"paper": "200x280mm", "bleed": 3},
    {"tile_size": 15},
    {"tile_size": 50},
    {"paper": "Letter", "backs": "fold"},
    {"paper": "Letter", "backs": "duplex-short"},
    {"paper": "105x148mm"},
    {"paper": "A5", "marks": "silhouette"},
]
layouts = pytest.mark.parametrize("flags", LAYOUTS, ids=str)


def can_be_cut_apart(boxes):
    return all(len(it) <= 1 for it in groups_after_cuts(boxes))


@pytest.mark.parametrize(
    ("source", "flags", "most"),
    [
        ("classic", {}, 5),
        ("classic", {"paper": "Letter"}, 6),
        ("classic", {"paper": "A3"}, 3),
        ("duo", {}, 3),
        ("classic", {"only": "large"}, 2),
        ("classic", {"only": "large", "tile_size": 50}, 9),  # 7 a sheet, two of them turned
    ],
)
def test_few_sheets(kit, source, flags, most):
    assert (
        len({it["page"] for it in kit(source, **flags).pieces() if it["kind"] != "rules"}) <= most
    )


@layouts
def test_straight_cuts_free_every_piece(kit, flags):
    built = kit(**flags)
    for page in built.pages:
        assert can_be_cut_apart([box(piece) for piece in built.pieces(side=None, page=page)])


@given(st.lists(st.tuples(*[st.integers(10, 90)] * 2, st.integers(1, 25)), min_size=1, max_size=4))
def test_any_lots_pack_whole_and_inside(sizes):
    area = Box(5, 5, 150, 200)
    lots = [Lot(*size, family=index % 2, folded=False) for index, size in enumerate(sizes)]
    packed, work = pack(lots, area, area), []
    for sheets in (packed, aligned(lots, packed)):
        placed, cuts = [0] * len(lots), 0
        for sheet in sheets:
            boxes = [it for block in sheet.blocks for it in block.boxes()]
            assert can_be_cut_apart(boxes)
            assert all(within(it, area) for it in boxes)
            cuts += len(cut_lines(it.corners for it in boxes))
            for block in sheet.blocks:
                placed[block.lot] += block.cells
        assert placed == [lot.cells for lot in lots]
        work.append((len(sheets), cuts))
    assert all(after <= before for before, after in zip(*work, strict=True))


@layouts
def test_every_page_has_the_size_asked_for(kit, flags):
    built = kit(**flags)
    paper = built.set.print.paper
    sizes = [page.get_size() for page in pypdfium2.PdfDocument(built.pdf)]
    assert sizes == [pytest.approx((paper.width * MM, paper.height * MM))] * len(built.pages)
    assert built.manifest["pages"] == [{"width": paper.width, "height": paper.height}] * len(sizes)


@layouts
def test_all_ink_is_inside_the_margin_and_clear_of_the_footer(kit, flags):
    built = kit(**flags)
    options = built.set.print
    inside = Box(0, 0, options.paper.width, options.paper.height).grown(-options.margin)
    for page in built.pages[:6]:
        pieces = [box(it).grown(2.3) for it in built.pieces(side=None, page=page)]
        if not pieces:
            continue
        left, top, right, bottom = ImageChops.invert(built.picture(page, 3)).getbbox()
        assert within(
            Box(left / 3, top / 3, (right - left) / 3, (bottom - top) / 3), inside.grown(0.7)
        )
        loose = [it for _, it in built.characters(page) if not any(within(it, at) for at in pieces)]
        assert loose
        assert not any(it.overlaps(piece) for it in loose for piece in pieces)
        assert f"Page {page} of {len(built.pages)}" in built.text(page)
        assert f"{options.paper.name} paper" in built.text(page)


def test_each_sheet_has_the_name_and_two_50_mm_rulers(classic):
    for page in classic.pages:
        assert classic.set.name in classic.text(page)
        rulers = [
            (*at(0, 0), *at(50, 0))
            for it, at in placed_elements(classic.svg(page))
            if it.get("d") == "M0 0L50 0"
        ]
        spans = sorted(
            (round(abs(x2 - x1), 3), round(abs(y2 - y1), 3)) for x1, y1, x2, y2 in rulers
        )
        assert spans == [(0, 50), (50, 0)]
        pieces = [box(it).grown(2.5) for it in classic.pieces(side=None, page=page)]
        assert not any(holds(it, *end) for it in pieces for r in rulers for end in (r[:2], r[2:]))


def test_the_pdf_has_true_rulers_and_asks_for_no_scaling(kit):
    built = kit(only="start")
    with pdfplumber.open(built.pdf) as pdf:
        spans = {
            (round(it["width"] / MM, 2), round(it["height"] / MM, 2)) for it in pdf.pages[0].lines
        }
    assert {(50, 0), (0, 50)} <= spans
    assert b"/PrintScaling /None" in built.pdf.read_bytes()


def test_the_svg_opens_at_its_true_size(classic):
    for root in (classic.svg(1), classic.svg(1, "cut")):
        size = root.get("width"), root.get("height"), root.get("viewBox")
        assert size == ("210mm", "297mm", "0 0 210 297")


def test_each_piece_has_the_same_plain_border_and_a_line_all_round(classic):
    border = (0xF5, 0xEE, 0xDC)
    for piece in classic.pieces()[:-2:3]:
        x, y, width, height = it = box(piece)
        for edge in (
            Box(x + 1.6, y + 0.25, width - 3.2, 0.8),
            Box(x + 1.6, it.bottom - 1.05, width - 3.2, 0.8),
            Box(x + 0.25, y + 1.6, 0.8, height - 3.2),
            Box(it.right - 1.05, y + 1.6, 0.8, height - 3.2),
        ):
            assert [it for _, it in classic.crop(piece["page"], edge, 10).getcolors()] == [border]
        across = (Box(x + width / 2, at - 0.2, 0.4, 0.4) for at in (y, it.bottom))
        down = (Box(at - 0.2, y + height / 2, 0.4, 0.4) for at in (x, it.right))
        for line in (*across, *down):
            assert classic.crop(piece["page"], line, 10).convert("L").getextrema()[0] < 200


def test_a_dark_rim_runs_around_both_halves_of_a_large_tile(classic):
    def lightest(x, y):
        return classic.crop(1, Box(x - 0.1, y - 0.1, 0.2, 0.2), 10).convert("L").getextrema()[1]

    for x, y, width, _ in map(box, classic.pieces("large", page=1)):
        rim = [(x + along, y + 1.55) for along in (5, 24.5, 25.5, 45)]
        assert (
            max(lightest(*at) for at in (*rim, (x + 1.55, y + 9), (x + width - 1.55, y + 9))) < 90
        )


def test_guides_in_the_margin_point_at_the_cuts(classic):
    top = min(piece["y"] for piece in classic.pieces(page=1))
    for x in {piece["x"] for piece in classic.pieces(page=1) if piece["y"] == top}:
        assert ink(classic.crop(1, Box(x - 0.3, top - 2, 0.6, 1), 10)) > 0.05
        assert ink(classic.crop(1, Box(x + 1, top - 2, 20, 1), 10)) == 0


@pytest.mark.parametrize("flags", [{}, {"tile_size": 50}, {"paper": "Letter"}], ids=str)
def test_a_part_filled_sheet_has_the_slots_of_a_full_one(kit, flags):
    built = kit({"extends": "classic", "large_tiles": [{"tile": "A1-B1", "count": 47}]}, **flags)
    pages = sorted({piece["page"] for piece in built.pieces("large")})
    full, last = ({box(it) for it in built.pieces("large", page=pages[at])} for at in (0, -1))
    assert last < full


def test_bleed_sets_tiles_apart_and_runs_their_colour_out(kit):
    built = kit(paper="200x280mm", bleed=3)
    colors = {crop.letter: rgb(crop.color) for crop in built.set.crops}
    tiles = built.pieces("large", page=1)
    assert not any(box(a).grown(3).overlaps(box(b).grown(3)) for a, b in combinations(tiles, 2))
    for tile in (it for it in tiles if not it["turn"]):
        first, second = (colors[half[0]] for half in tile["face"].split("-"))
        gutter = Box(tile["x"] - 2.8, tile["y"] + 5, 2.5, 15)
        assert main_color(built.crop(1, gutter)) == first
        assert main_color(built.crop(1, gutter.moved(53.1, 0))) == second


def test_a_cut_file_has_every_edge_exactly_once(classic):
    def steps(x1, y1, x2, y2):
        x1, y1, x2, y2 = (round(10 * it) for it in (x1, y1, x2, y2))
        return [("-", x, y1) for x in range(x1, x2)] + [("|", x1, y) for y in range(y1, y2)]

    for page in classic.pages:
        if classic.pieces("rules", page=page):
            assert not (classic.folder / "cut" / f"page-{page:02}.svg").exists()
            continue
        edges = set()
        for it in map(box, classic.pieces(side=None, page=page)):
            for y in (it.y, it.bottom):
                edges.update(steps(it.x, y, it.right, y))
            for x in (it.x, it.right):
                edges.update(steps(x, it.y, x, it.bottom))
        assert sorted(step for line in classic.cuts(page) for step in steps(*line)) == sorted(edges)


@pytest.mark.parametrize(("source", "flags"), [("classic", {"tile_size": 50}), ("vast", {})])
def test_a_split_field_loses_no_square_and_labels_its_joins(kit, source, flags):
    built = kit(source, formats="svg", only="field", **flags)
    parts = sorted(built.pieces(), key=lambda it: it["id"])
    letters, joins = [], set()
    for number, part in enumerate(parts, 1):
        assert part["face"] == f"field {number}/{len(parts)}"
        texts = [
            it.text
            for it, at in placed_elements(built.svg(part["page"]))
            if it.tag == f"{SVG}text" and holds(box(part), *at(it.get("x"), it.get("y")))
        ]
        assert str(number) in texts
        letters += [it for it in texts if it in built.set.letters]
        for own, other in re.findall(
            r"part (\d+): glue this flap under part (\d+)", " ".join(texts)
        ):
            joins.add((int(own), int(other)))
    assert sorted(letters) == sorted(built.set.letters[it] for _, it in built.set.field.squares())
    across = max(other - own for own, other in joins)
    assert joins == {
        *((it, it + 1) for it in range(1, len(parts)) if it % across),
        *((it, it + across) for it in range(1, len(parts) - across + 1)),
    }


def test_small_paper_splits_the_barn_and_the_track(kit):
    built = kit(paper="105x148mm")
    assert len(built.pieces("barn")) > 1
    numbers = {word for it in built.pieces("track") for word in built.text(it["page"]).split()}
    assert {str(points) for points in range(100)} <= numbers


def test_ten_times_the_tiles_fill_their_sheets(kit):
    built = kit("vast", only="large")
    assert (len(built.pieces()), len(built.pages)) == (600, 18)  # 7 by 5 a sheet, turned


@pytest.mark.parametrize(
    "flags", [{"paper": "100x110mm", "tile_size": 50}, {"paper": "100x140mm", "margin": 20}]
)
def test_what_cannot_fit_names_sizes_that_do(kit, flags):
    with pytest.raises(PnpError, match="does not fit") as failure:
        kit(only="large,field", **flags)
    fixes = re.findall(r"(\w+)='([\dx]+mm)'", failure.value.problems[0].fix)
    assert len(fixes) >= 2
    for flag, value in fixes:
        assert kit(only="large,field", **flags | {flag: value}).pieces("field")


def test_both_ends_of_each_range_in_the_manual_print(kit):
    manual = (Path(__file__).parents[2] / "docs/set-files.md").read_text("utf-8")
    for key in ("paper", "tile_size", "margin", "bleed"):
        row = re.search(rf"^\| `{key}` \|.*?(\d+) to ([\d,]+) mm", manual, re.MULTILINE)
        for end in (row[1], row[2].replace(",", "")):
            built = kit("duel", **{key: f"{end}x{end}mm" if key == "paper" else end})
            assert len(built.pieces("large")) == len(built.set.large_tiles)


def test_paper_under_the_stated_size_prints_with_a_narrow_margin(kit):
    assert kit(only="end", paper="80x85mm", margin=0).pieces("end")


@pytest.mark.parametrize(
    ("paper", "dpi", "size"),
    [("A4", 127, (1050, 1485)), ("Letter", 300, (2550, 3300)), ("A4", 150, (1240, 1754))],
)
def test_png_pages_have_the_chosen_resolution(pnp, tmp_path, paper, dpi, size):
    flags = "--only", "end", "--format", "png", "--dpi", dpi, "--paper", paper, "--force"
    assert pnp("build", *flags).status == 0
    with Image.open(tmp_path / "output/classic/png/page-01.png") as picture:
        assert picture.size == size
        assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)
        tile = picture.crop([round(mm * dpi / 25.4) for mm in (16, 13, 60, 33)])
        assert main_color(tile) == rgb("#34456B")
