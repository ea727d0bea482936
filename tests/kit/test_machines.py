"""Registration marks, and outlines for a blade, read back from print and cut files."""

import re
from pathlib import Path

import ezdxf
import pdfplumber
import pytest
from PIL import Image, ImageChops

from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from tests.kit.reading import MM, SVG, around, box, within

FORMATS = "pdf,cut,blade"
MARKED = [
    {"marks": "lightburn"},
    {"marks": "silhouette", "paper": "Letter"},
    {"marks": "silhouette", "paper": "A5", "margin": 12, "bleed": 1, "backs": "duplex"},
]
marked = pytest.mark.parametrize("flags", MARKED, ids=str)


def bounds(points):
    return tuple(round(it, 2) for it in around([Box(x, y, 0, 0) for x, y in points]))


def in_svg(root, layer):
    """The bounds of each path, and whether it is closed."""
    found = []
    for path in root.findall(f"{SVG}g[@id='{layer}']/{SVG}path"):
        numbers = list(map(float, re.findall(r"[\d.]+", path.get("d"))))
        found.append(
            (bounds(zip(numbers[::2], numbers[1::2], strict=True)), path.get("d")[-1] == "Z")
        )
    return sorted(found)


def in_dxf(built, page, layer):
    drawing = ezdxf.readfile(built.folder / f"blade/page-{page:02}.dxf")
    assert drawing.header["$INSUNITS"] == ezdxf.units.MM
    assert not drawing.audit().has_errors
    lines, height = (
        drawing.modelspace().query(f"POLYLINE[layer=='{layer}']"),
        built.set.print.paper.height,
    )
    return sorted(
        (bounds((x, height - y) for x, y, _ in it.points()), it.is_closed) for it in lines
    )


def cut_pages(built):
    return sorted({it["page"] for it in built.pieces() if it["kind"] != "rules"})


@pytest.mark.parametrize("flags", [{}, {"backs": "fold"}, *MARKED], ids=str)
def test_each_piece_has_one_closed_outline(kit, flags):
    built = kit("duel", FORMATS, **flags)
    paper = built.set.print.paper
    assert len(list((built.folder / "blade").iterdir())) == 2 * len(cut_pages(built))
    for page in cut_pages(built):
        pieces = built.pieces(side="front" if "backs" in flags else None, page=page)
        outlines = sorted((tuple(round(it, 2) for it in box(piece)), True) for piece in pieces)
        frame = [((0, 0, paper.width, paper.height), True)]
        root = built.svg(page, "blade")
        assert (root.get("width"), root.get("viewBox")) == (
            f"{paper.width}mm",
            f"0 0 {paper.width} {paper.height}",
        )
        assert in_svg(root, "cut") == in_dxf(built, page, "cut") == outlines
        assert in_svg(root, "frame") == in_dxf(built, page, "frame") == frame
        assert len({it.get("stroke") for it in root.iter(f"{SVG}g")}) == len(
            root.findall(f"{SVG}g")
        )


@marked
def test_print_and_cut_files_have_the_marks_at_one_place_with_nothing_near(kit, flags):
    built = kit("duel", FORMATS, **flags)
    for page in cut_pages(built):
        marks = in_svg(built.svg(page, "cut"), "marks")
        assert marks == in_svg(built.svg(page, "blade"), "marks")
        assert len(marks) == (2 if flags["marks"] == "lightburn" else 3)
        for mark in (Box(*it) for it, _ in marks):
            room = mark.grown(2.8 if flags["marks"] == "lightburn" else 4.8)
            inked = ImageChops.invert(built.crop(page, room, 8)).getbbox()
            seen = [edge / 8 + start for edge, start in zip(inked, room[:2] * 2, strict=True)]
            assert seen == pytest.approx([mark.x, mark.y, mark.right, mark.bottom], abs=0.35)
        drawn = [Box(*it) for it, _ in in_dxf(built, page, "marks")]
        assert sorted(
            {around([it for it in drawn if within(it, Box(*mark).grown(0.1))]) for mark, _ in marks}
        ) == [pytest.approx(mark) for mark, _ in marks]


def test_lightburn_has_two_targets_far_apart_on_a_layer_that_is_not_cut(kit):
    built = kit("duel", FORMATS, marks="lightburn")
    root = built.svg(1, "cut")
    (first, _), (second, _) = in_svg(root, "marks")
    assert second[0] - first[0] > 180 and second[1] - first[1] > 270
    assert root.find(f"{SVG}g[@id='marks']").get("stroke") == "#F36926"
    rings = ezdxf.readfile(built.folder / "blade/page-01.dxf").modelspace().query("CIRCLE")
    middles = [(it.dxf.center.x, 297 - it.dxf.center.y) for it in rings]
    assert middles == [pytest.approx(Box(*it).centre) for it in (first, second)]


@pytest.mark.parametrize(("flags", "inset"), [(MARKED[1], 10), (MARKED[2], 12)], ids=str)
def test_silhouette_marks_measure_what_the_page_says(kit, flags, inset):
    built = kit("duel", FORMATS, **flags)
    frame = Box(0, 0, built.set.print.paper.width, built.set.print.paper.height).grown(-inset)
    with pdfplumber.open(built.pdf) as pdf:
        shapes = [*pdf.pages[0].rects, *pdf.pages[0].curves]
        black = [it["pts"] for it in shapes if it["fill"] and it["non_stroking_color"] == (0, 0, 0)]
    square, *angles = ([(x / MM, y / MM) for x, y in it] for it in black)
    assert bounds(square) == (inset, inset, 5, 5)
    # The middle of each arm lies on the inset.
    corners = (frame.right - 15, inset - 0.25), (inset - 0.25, frame.bottom - 15)
    assert [bounds(it) for it in angles] == [pytest.approx((*it, 15.25, 15.25)) for it in corners]
    assert angles[0][3] == pytest.approx((frame.right - 0.25, inset + 0.25), abs=0.01)
    assert angles[1][3] == pytest.approx((inset + 0.25, frame.bottom - 0.25), abs=0.01)
    assert all(within(box(it), frame) for it in built.pieces())
    assert f"inset {inset} mm" in built.text(1)


def test_build_tells_what_to_enter_and_which_files_are_missing(pnp):
    out = " ".join(pnp("build", "--only", "end", "--force", "--marks", "Silhouette").out.split())
    assert "inset of 10 mm on all sides, a length of 15 mm and a thickness of 0.5 mm" in out
    assert "--format pdf,blade" in out


def test_a_cut_file_has_hairlines_and_a_frame_that_keeps_its_place(classic):
    root = classic.svg(1, "cut")
    layers = [(it.get("id"), it.get("stroke-width")) for it in root.iter(f"{SVG}g")]
    assert layers == [("cut", "0.025"), ("frame", "0.025")]
    assert in_svg(root, "frame") == [((0, 0, 210, 297), True)]


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("--format pieces --marks lightburn --bleed 1", "--marks has no effect on --format pieces"),
        ("--format tts --marks silhouette --bleed 1", "--bleed and --marks have no effect"),
        ("--format pieces,cut --marks lightburn", ""),
    ],
)
def test_an_option_that_no_format_uses_is_named(pnp, options, warning):
    ran = pnp("build", "duel", "--only", "end", "--force", "--dpi", 20, *options.split())
    assert ran.status == 0 and warning in ran.err and ("no effect" in ran.err) == bool(warning)


def manual_row(start):
    lines = (Path(__file__).parents[2] / "docs/exports.md").read_text("utf-8").splitlines()
    return re.search("pnp (build [^`]*)", next(it for it in lines if it.startswith(start)))[1]


def test_the_recipe_for_a_cricut_writes_all_that_it_then_needs(pnp):
    assert pnp(*manual_row("| a Cricut").split(), "--only", "end", "--out", "k").status == 0
    assert Path("k/kit.pdf").exists() and Path("k/pieces/end-01.png").exists()


def test_the_recipe_for_the_game_crafter_gives_the_sizes_of_its_chits(pnp):
    kinds = "end,cover,small,livestock,player,start"
    pnp(*manual_row("pnp build --format pieces --tile-size").split(), "--only", kinds, "--out", "k")
    sizes = {(it.name.split("-")[0], Image.open(it).size) for it in Path("k/pieces").glob("*.png")}
    assert sizes == {(it, (675 if it in ("end", "cover") else 375, 375)) for it in kinds.split(",")}


@pytest.mark.parametrize(
    ("flags", "fix"),
    [({"marks": "cricut"}, "--format pieces"), ({"marks": "lightburn", "backs": "fold"}, "duplex")],
)
def test_marks_that_cannot_work_are_refused(kit, flags, fix):
    with pytest.raises(PnpError) as failure:
        kit(only="end", **flags)
    assert fix in failure.value.problems[0].fix
