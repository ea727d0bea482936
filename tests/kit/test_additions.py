"""The box, the player aids and the title page, and kits for scissors."""

import math
import re
from collections import Counter
from itertools import combinations

import pytest

from pnp.kernel.simulator import Simulator
from pnp.kit.drawing import Box
from tests.kit.reading import SVG, around, box, groups_after_cuts, text_on, within

# Of a piece with its paper: the thickest board that the manual names, and a cereal box.
THICK = {"board": 2.2, "card": 0.7}


def on_piece(built, piece, layer):
    lines = built.cuts(piece["page"], layer)
    ends = (
        Box(min(it[::2]), min(it[1::2]), abs(it[0] - it[2]), abs(it[1] - it[3])) for it in lines
    )
    return [it for it in ends if within(it, box(piece).grown(0.01))]


def folded(built, name):
    """The sides of the floor and the depth, from the cut files alone. Fails if it cannot close."""
    parts = [it for it in built.pieces("box") if it["face"].startswith(name)]
    if len(parts) == 1:
        whole, folds = box(parts[0]), on_piece(built, parts[0], "fold")
        floor = around(sorted(folds, key=lambda it: it.width + it.height)[4:])
        depths = (
            floor.x - whole.x,
            floor.y - whole.y,
            whole.right - floor.right,
            whole.bottom - floor.bottom,
        )
        assert len(folds) == 8 and depths == pytest.approx([depths[0]] * 4, abs=0.01)
        # A slit runs to each corner of the floor, or the walls could not be folded up.
        cuts = on_piece(built, parts[0], "cut")
        for corner in floor.corners:
            assert any(math.dist(corner, end) < 0.01 for it in cuts for end in it.corners)
        return *sorted(floor[2:]), depths[0]
    floor, *walls = sorted(parts, key=lambda it: it["face"])
    sizes = [
        sorted((it.width + it.height for it in on_piece(built, each, "fold")), reverse=True)
        for each in walls
    ]
    short, long = sorted(box(floor)[2:])
    assert sorted(it for it, _ in sizes) == pytest.approx([short, short, long, long])
    assert len({round(depth, 2) for _, depth in sizes}) == 1
    return short, long, sizes[0][1]


def fit(stacks, width, length):
    """Whether they can be put side by side, each into the lowest free corner that takes it."""
    placed = []
    for size in sorted(stacks, reverse=True):
        corners = [
            (0, 0),
            *(at for it in placed for at in ((it.right, it.y), (it.x, it.bottom), (0, it.bottom))),
        ]
        tries = (Box(x, y, *size[::-1]) for x, y in sorted(corners, key=lambda it: it[::-1]))
        free = (it for it in tries if within(it, Box(0, 0, width, length)))
        placed.append(next((it for it in free if not any(map(it.overlaps, placed))), None))
        if not placed[-1]:
            return False
    return True


@pytest.mark.parametrize(
    ("source", "options", "parts"),
    [
        ("classic", {}, 2),
        ("patchwork", {"stock": "card", "paper": "Letter"}, 2),
        ("variants", {"tile_size": 15, "marks": "silhouette"}, 2),
        ("classic", {"paper": "A5"}, 10),
        ("classic", {"tile_size": 50}, 6),
    ],
)
def test_the_box_closes_and_holds_the_pieces(kit, source, options, parts):
    only = "box,aid,large,small,end,livestock,farm,cube,marker,height,player,start,goal,extra"
    built = kit(source, "pdf,cut", only, **options)
    assert len(built.pieces("box")) == parts
    (short, long, depth), lid = folded(built, "tray"), folded(built, "lid")
    assert 2 <= lid[0] - short <= 4 and 2 <= lid[1] - long <= 4 and 10 <= lid[2] < depth
    pieces = (it for it in built.pieces() if it["kind"] != "box")
    layers = int(depth / THICK[built.set.print.stock])
    sizes = Counter(tuple(sorted(box(it)[2:])) for it in pieces)
    stacks = [size for size, count in sizes.items() for _ in range(math.ceil(count / layers))]
    assert fit(stacks, long - 1.5, short - 1.5) or fit(stacks, short - 1.5, long - 1.5)
    paper = Box(0, 0, *built.manifest["pages"][0].values()).grown(-built.set.print.margin)
    for page in {it["page"] for it in built.pieces("box")}:
        assert {it["kind"] for it in built.pieces(page=page)} == {"box"}
        assert all(within(box(it), paper) for it in built.pieces(page=page))
    assert "Keep them flat" in built.text(built.pieces("box")[0]["page"])


def test_a_blade_gets_one_outline_and_the_folds(kit):
    built = kit("duel", "pdf,blade", "box")
    for page in built.pages:
        paths = {
            it: built.svg(page, "blade").findall(f"{SVG}g[@id='{it}']/{SVG}path")
            for it in ("cut", "fold")
        }
        assert len(paths["fold"]) == 8 * len(paths["cut"]) == 8 * len(built.pieces(page=page))
        assert all(
            it.get("d").count("L") == 19 and it.get("d").endswith("Z") for it in paths["cut"]
        )


def test_each_player_gets_an_aid_with_this_sets_scoring(kit):
    def aid(source):
        built = kit(source, only="aid")
        assert len(built.pieces("aid")) == max(built.set.players)
        return text_on(built, built.pieces("aid")[0])

    varied, little = aid("variants"), aid("little")
    for words in (
        "A ×2, B ×3",
        "J scores as a crop",
        "Pig −4 to 2",
        "goal cards",
        "4. Draw",
    ):
        assert words.replace(" ", "") in varied and words.replace(" ", "") not in little
    assert "3.Draw" in little and "barn" not in little and "…" not in varied and "bonus" in varied


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_the_title_page_says_which_pages_hold_what(backs, kit):
    built = kit("duel", only="title,large,box,rules", backs=backs)
    text, (title,) = built.text(1), built.pieces("title")
    assert title["page"] == 1 and re.search(r"2 players · about 1[05] minutes", text)
    for kind, words in (("large", "the pieces"), ("box", "the box"), ("rules", "the rules")):
        pages = [it["page"] for it in built.pieces(kind)]
        first, last = min(pages), max(pages) + (backs == "duplex")
        assert (f"Pages {first}–{last}" if last > first else f"Page {first}") + f": {words}" in text


def test_additions_come_only_on_request(pnp, classic):
    assert len(classic.pages) == 7 and not classic.pieces("box", "aid", "title", "height")
    ran = pnp(
        "build",
        "duel",
        "--only",
        "end",
        "--add",
        "boxes,aid",
        "--format",
        "pdf,pieces",
        "--dpi",
        20,
    )
    assert ran.status == 0 and "keep the boards and the rules flat" in ran.out
    assert "only on the sheets" in ran.err
    assert "Did you mean 'title'" in pnp("build", "--add", "cover").err
    assert "--stock card" in pnp("build", "--only", "height").err


@pytest.mark.parametrize(
    ("source", "options"), [("patchwork", {}), ("variants", {"tile_size": 15, "paper": "A5"})]
)
def test_scissors_can_cut_a_kit_for_card(kit, source, options):
    built = kit(source, stock="card", **options)
    assert min(min(box(it)[2:]) for it in built.pieces(side=None)) >= 15
    for page in built.pages:
        boxes = [box(it) for it in built.pieces(page=page, side=None)]
        # Straight cuts from edge to edge free every piece, and a gap is then snipped from outside.
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        assert all(len(it) == 1 for it in groups_after_cuts(boxes))
    words = " ".join(map(built.text, built.pages))
    assert "cereal boxes" in words and "height marker on every higher tile" in words
    assert "knife" not in words and "to board" not in words


@pytest.mark.parametrize("source", ["classic", "together"])
def test_the_height_markers_last_through_most_games(kit, source):
    built, simulator, short = kit(source, only="height", stock="card"), Simulator(), 0
    supply = Counter(int(it["face"].split()[1]) for it in built.pieces("height"))
    for number in range(20):
        simulator.play(
            [built.set], max(built.set.players), ["greedy"], 1, range(number, number + 1)
        )
        top, needed = {}, Counter()
        for turn, move in enumerate(simulator.history()[1]):
            height = 1 + max((top.get(at, (0, 0))[1] for at in move.at), default=0)
            top |= dict.fromkeys(move.at, (turn, height))
            needed |= Counter(height for _, height in set(top.values()) if height > 1)
        short += bool(needed - supply)
    assert short <= 5  # and then two markers are added up
