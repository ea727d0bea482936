"""Tiles of three and four squares, read back from the print, the cut files and the exports."""

import json
import math
import random
import re
from collections import Counter
from itertools import combinations, pairwise, product
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pytest
from PIL import Image, ImageChops

from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from pnp.model import Face, make_tile, tile_name
from pnp.model.shapes import DOMINO, SHAPES, in_the_corner
from tests.kit.reading import SVG, around, box, groups_after_cuts, ink, listed, main_color, rgb
from tests.kit.reading_saves import (
    FELT,
    Save,
    draw,
    extent,
    file_of,
    told,
    triangles,
)

FORMATS = "pdf,svg,cut,blade"
LAYOUTS = [
    {},
    {"bleed": 2, "backs": "duplex", "tile_size": 20},
    {"backs": "duplex-short", "paper": "A5", "marks": "lightburn"},
    {"backs": "fold", "paper": "Letter", "tile_size": 30},
    {"backs": "fold", "paper": "A3", "bleed": 0.5, "tile_size": 45},
]
seeds = pytest.mark.parametrize("seed", range(len(LAYOUTS)))


def shaped_set(shapes, seed=0, **keys):
    chance = random.Random(seed)
    tiles = (make_tile([Face(chance.randrange(5), 1) for _ in it], it) for it in shapes)
    return {"extends": "classic", "large_tiles": [tile_name(it, "ABCDE") for it in tiles], **keys}


def seeded_kit(kit, seed):
    """Every shape, and some of them many times."""
    shapes, chance = [DOMINO, *SHAPES.values()], random.Random(seed)
    more = chance.choices(chance.sample(shapes, 4), k=14)
    return kit(shaped_set(shapes + more, seed), FORMATS, "large", **LAYOUTS[seed])


def points(path):
    numbers = list(map(float, re.findall(r"[\d.]+", path.get("d"))))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def outlines(root):
    return list(map(points, root.findall(f"{SVG}g[@id='cut']/{SVG}path")))


def sides(outline):
    return pairwise([*outline, outline[0]])


def bounds(outline):
    return around([Box(x, y, 0, 0) for x, y in outline])


def encloses(outline, x, y):
    return sum(x1 > x and (y1 > y) != (y2 > y) for (x1, y1), (_, y2) in sides(outline)) % 2 == 1


def squares(outline, size):
    """By row and column."""
    x, y, width, height = bounds(outline)
    places = product(range(round(height / size)), range(round(width / size)))
    boxes = {at: Box(x + at[1] * size, y + at[0] * size, size, size) for at in places}
    return {at: it for at, it in boxes.items() if encloses(outline, *it.centre)}


def tiles_on(built):
    """Each page with tiles, and their outlines as a blade would cut them."""
    pages = sorted({it["page"] for it in built.pieces()})
    return [(page, outlines(built.svg(page, "blade"))) for page in pages]


def tile_shown(tile_set, pictures):
    """Its name, from a picture of each square. Every square of these sets has one symbol."""
    crops = {rgb(it.color): at for at, it in enumerate(tile_set.crops)}
    faces = [Face(crops[main_color(it)], 1) for it in pictures.values()]
    return tile_name(make_tile(faces, in_the_corner(pictures)), tile_set.letters)


def names(tile_set):
    return Counter(tile_name(it, tile_set.letters) for it in tile_set.large_tiles)


@seeds
def test_each_outline_holds_one_tile_of_the_set_unmirrored(kit, seed):
    built, shown = seeded_kit(kit, seed), Counter()
    for page, tiles in tiles_on(built):
        stated = [it.get("outline", box(it).corners) for it in built.pieces(page=page)]
        drawing = ezdxf.readfile(built.folder / f"blade/page-{page:02}.dxf").modelspace()
        lines, height = drawing.query("POLYLINE[layer=='cut']"), built.set.print.paper.height
        in_dxf = [[(x, height - y) for x, y, _ in it.points()] for it in lines]
        for outline, *others in zip(tiles, stated, in_dxf, strict=True):
            assert all(
                math.dist(*it) < 0.001 for at in others for it in zip(outline, at, strict=True)
            )
            inside = squares(outline, built.set.print.tile_size).items()
            shown[tile_shown(built.set, {at: built.crop(page, it, 2) for at, it in inside})] += 1
    assert shown == names(built.set)


@seeds
def test_the_cuts_are_the_outlines_and_no_tile_or_bleed_overlaps_another(kit, seed):
    def steps(*ends):
        x1, y1, x2, y2 = (
            round(20 * it) for it in bounds(ends).corners[0] + bounds(ends).corners[2]
        )
        return [("-", x, y1) for x in range(x1, x2)] + [("|", x1, y) for y in range(y1, y2)]

    built = seeded_kit(kit, seed)
    options = built.set.print
    for page, tiles in tiles_on(built):
        edges = {step for it in tiles for side in sides(it) for step in steps(*side)}
        assert sorted(at for it in built.cuts(page) for at in steps(it[:2], it[2:])) == sorted(
            edges
        )
        inked = [
            [it.grown(options.bleed - 0.001) for it in squares(tile, options.tile_size).values()]
            for tile in tiles
        ]
        pairs = (pair for two in combinations(inked, 2) for pair in product(*two))
        assert not any(one.overlaps(other) for one, other in pairs)


@seeds
def test_straight_cuts_leave_short_strips_two_squares_high(kit, seed):
    built = seeded_kit(kit, seed)
    options = built.set.print
    strips = [it for _, tiles in tiles_on(built) for it in groups_after_cuts(map(bounds, tiles))]
    assert 1 < max(map(len, strips)) <= 4
    highest = max(min(around(it)[2:]) for it in strips)
    assert highest < 2 * (options.tile_size + options.bleed) + 0.001


@seeds
def test_no_mark_lies_in_a_tile_and_no_guide_points_through_one(kit, seed):
    built, guides = seeded_kit(kit, seed), 0
    for page, tiles in tiles_on(built):
        hairlines = built.svg(page).findall(f"{SVG}g/{SVG}path[@stroke-width='0.12']")
        ends = [end for it in hairlines for end in points(it)]
        edges = [bounds(side).grown(0.001) for it in tiles for side in sides(it)]
        for mark in zip(ends[::2], ends[1::2], strict=True):
            if not all(any(it.overlaps(Box(*end, 0, 0)) for it in edges) for end in mark):
                x, y, width, _ = bounds(mark)
                line = Box(0, y, 1000, 0) if width else Box(x, 0, 0, 1000)
                assert not any(bounds(it).grown(-0.001).overlaps(line) for it in tiles)
                guides += 1
    assert bool(guides) == (built.set.print.marks == "none")


@pytest.mark.parametrize("seed", range(1, len(LAYOUTS)))
def test_each_square_has_the_picture_of_a_back_behind_it_and_each_gap_has_none(kit, seed):
    built, gaps = seeded_kit(kit, seed), 0
    options = built.set.print
    paper, size = options.paper, options.tile_size
    backs = {it["id"]: it for it in built.pieces(side="back")}
    for page, tiles in tiles_on(built):
        sideways = options.backs == "duplex"
        for x1, _, x2, _ in built.cuts(page, "fold"):
            sideways = x1 == x2

        def behind(x, y, sideways=sideways):
            return (paper.width - x, y) if sideways else (x, paper.height - y)

        def seen(point, page=page):
            return built.crop(
                page + options.is_duplex, Box(*behind(*point), 0, 0).grown(size / 5), 2
            )

        for front, outline in zip(built.pieces(page=page), tiles, strict=True):
            back = backs[front["id"]]
            turned = sorted(tuple(round(it, 3) for it in behind(*at)) for at in outline)
            stated = back.get("outline", box(back).corners)
            assert turned == sorted((round(x, 3), round(y, 3)) for x, y in stated)
            inside = [it.centre for it in squares(outline, size).values()]
            assert all(len(seen(it).getcolors(10_000)) > 20 for it in inside)
            for gap in squares(bounds(outline).corners, size).values():
                near = (encloses(it, *at) for it in tiles for at in gap.grown(-3).corners)
                if not any(near):
                    gaps += 1
                    assert ink(seen(gap.centre)) == 0
    assert gaps


@pytest.mark.parametrize(
    ("shapes", "bleed", "sheets"),
    [("L", 0, 3), ("T", 0, 4), ("S Z", 0, 4), ("L", 2, 4), ("T S", 2, 5)],
)
def test_sixty_nested_tiles_save_sheets(kit, shapes, bleed, sheets):
    """The rectangles around them would take at least one more."""
    tiles = [SHAPES[it] for it in shapes.split()] * (60 // len(shapes.split()))
    built = kit(shaped_set(tiles), "cut", "large", bleed=bleed)
    assert len(built.pages) == sheets


@pytest.mark.parametrize("theme", ["colour", "low-ink", "letters"])
def test_the_rim_turns_an_inner_corner_and_nothing_is_printed_in_the_gap(kit, theme):
    built = kit({"extends": "classic", "large_tiles": ["A1-B1/C1-."]}, only="large", theme=theme)
    x, y = box(*built.pieces()).centre
    assert "To cut an inner corner" in built.text(1)

    def darkness(right, down):
        return ink(built.crop(1, Box(x + right, y + down, 0, 0).grown(0.3), 10))

    assert ink(built.crop(1, Box(x, y, 25, 25).grown(-0.3), 10)) == 0
    for rim, border in ((10, -1.5), (10, -0.6)), ((-1.5, 10), (-0.6, 10)), ((-1, -1), (-0.4, -0.4)):
        assert darkness(*rim) > darkness(*border) + 0.02


def test_build_counts_the_cuts_and_says_how_to_cut_an_inner_corner(pnp):
    ran = pnp("build", "--force", "--format", "cut", "--tiles", "A1-B0/C2-.,C2-A1/.-B0")
    pieces = json.loads(Path("output/classic/manifest.json").read_text())["pieces"]
    assert [it["face"] for it in pieces] == ["A1-B0/C2-."] * 2
    assert Path("output/classic/cut/page-01.svg").read_text().count("<line") == 7
    assert "away from it, never past it" in ran.out and " 7 cuts" in ran.out
    assert "corner" not in pnp("build", "--force", "--tiles", "A1-B0/C2-D1").out


@pytest.mark.parametrize("backs", ["none", "fold"])
def test_a_tile_that_is_too_long_for_the_paper_names_sizes_that_do(kit, backs):
    source = {"extends": "classic", "large_tiles": ["A1-B1", "A1-B1-C1-D1", "B1-C1/D1-."]}
    flags = {"only": "large", "paper": "A5", "tile_size": 50, "backs": backs}
    with pytest.raises(PnpError, match=r"the tile .* mm\) does not fit on A5") as failure:
        kit(source, **flags)
    fixes = re.findall(r"(\w+)='([\dx]+mm)'", failure.value.problems[0].fix)
    assert len(fixes) == 2
    for flag, value in fixes:
        assert len(kit(source, **flags | {flag: value}).pieces()) == 3


@pytest.mark.parametrize("theme", ["colour", "letters"])
def test_a_shop_gets_an_outline_and_pictures_that_are_clear_beyond_its_bleed(kit, theme):
    built = kit(shaped_set([DOMINO, *SHAPES.values()]), "pieces", "large", dpi=127, theme=theme)
    rows, folder = listed(built), built.folder / "pieces"
    assert sorted(it["outline"] for it in rows) == [
        "",
        *(f"outline-{it}.svg" for it in sorted(SHAPES)),
    ]
    for row in (it for it in rows if it["outline"]):
        (outline,) = outlines(ElementTree.parse(folder / row["outline"]))
        front, back = (Image.open(folder / row[it]) for it in ("file", "back"))
        inked, pictures = Image.new("L", front.size), {}
        for at, square in squares(outline, 25).items():
            x, y = round(5 * square.x), round(5 * square.y)
            inked.paste(255, (x - 15, y - 15, x + 140, y + 140))
            pictures[at] = front.crop((x, y, x + 125, y + 125))
        for side in (front, back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)):
            assert ImageChops.difference(side.getchannel("A"), inked).getextrema()[1] < 9
        assert theme != "colour" or tile_shown(built.set, pictures) == row["face"]


@pytest.fixture(scope="module")
def save(kit):
    keys = {"players": {"2": {"remove": 2, "farm_rows": [1], "livestock_row": 2}}}
    return Save(kit(shaped_set([DOMINO, *SHAPES.values()] * 2, **keys, rules={"market": 3}), "tts"))


def test_each_model_shows_its_tile_and_snaps_onto_whole_squares(save):
    size, shown = extent(save.lying("small")[0])[0].width, Counter()
    for tile in (it for it in save.models if told(it)[0] == "large"):
        # With its origin on a snap point, which lies between two squares of the field.
        tile = tile | {"Transform": tile["Transform"] | {"posX": 0, "posZ": 0, "rotY": 180}}
        seen = []
        for turn in (0, 180):
            tile["Transform"]["rotZ"] = turn
            whole = extent(tile)[0]
            pictures = {
                at: draw([tile], it.grown(-0.1), 30)
                for at, it in squares(whole.corners, size).items()
            }
            seen.append({at: it for at, it in pictures.items() if main_color(it) != rgb(FELT)})
            halves = sorted(round(2 * it / size, 2) % 2 for it in whole[:2])
            assert halves == [0, 1]
        front, back = seen
        last = max(column for _, column in front)
        assert {(row, last - column) for row, column in back} == set(front)
        assert {main_color(it) for it in back.values()} == {rgb("#DCE8C4")}
        assert tile_shown(save.built.set, front) == told(tile)[1]
        shown[told(tile)[1]] += 1
    assert shown == names(save.built.set)


def test_a_collider_has_a_box_for_each_square_so_that_inner_corners_stay_free(save):
    for tile in (it for it in save.models if told(it)[0] == "large" and len(told(it)[1]) > 5):
        model, collider = (tile["CustomMesh"][it] for it in ("MeshURL", "ColliderURL"))
        assert triangles(collider) == triangles(model) and tile["CustomMesh"]["Convex"]
        boxes = file_of(collider).read_text().split("o square")[1:]
        assert len(boxes) == len(re.findall("[A-E]", told(tile)[1]))
        assert all(len(set(re.findall("^v .*", it, re.MULTILINE))) == 8 for it in boxes)


def test_bags_hide_the_shapes_and_any_deal_leaves_each_tile_room(save):
    assert sorted(map(len, save.bags.values())) == [2, 20 - 2 - 6 - 6 - 3, 7]
    (reserve,) = (it for it in save.bags.values() if ("end", "END") in map(told, it))
    assert len(reserve) == 7
    assert [len(save.held(it)) for it in save.named("HandTrigger")] == [3, 3]
    meshes = {it["CustomMesh"]["MeshURL"]: it["CustomMesh"] for it in save.loaders}.values()
    rooms = [
        around([extent(place | {"CustomMesh": it})[0] for it in meshes])
        for place in save.lying("large")
    ]
    assert len(rooms) == 9
    assert not any(one.overlaps(other) for one, other in combinations(rooms, 2))


def test_the_end_tile_has_the_commonest_shape(kit):
    def outline(shapes, kind):
        (found,) = outlines(kit(shaped_set(shapes), FORMATS, kind).svg(1, "blade"))
        return [(round(x - bounds(found).x), round(y - bounds(found).y)) for x, y in found]

    assert outline([DOMINO, *[SHAPES["S"]] * 2], "end") == outline([SHAPES["S"]], "large")
    assert len(outline([SHAPES["S"], *[DOMINO] * 2], "end")) == 4
