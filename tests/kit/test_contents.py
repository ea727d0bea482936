"""The box is complete, and the tiles on the page are the tiles of the set."""

from collections import Counter

import pdfplumber
import pytest

from pnp.kit.drawing import Box
from tests.kit.reading import MM, SVG, box, holds, placed_elements, rgb, text_on, within

RED = "#D7191C"


def marks_in_pdf(built, page):
    with pdfplumber.open(built.pdf) as pdf:
        sheet = pdf.pages[page - 1]

        def centre(it):
            return (it["x0"] + it["x1"]) / 2 / MM, (it["top"] + it["bottom"]) / 2 / MM

        def is_red(curve):
            return tuple(round(255 * it) for it in curve["non_stroking_color"]) == rgb(RED)

        letters = [(it["text"], centre(it)) for it in sheet.chars]
        return letters, [centre(it) for it in sheet.curves if it["fill"] and is_red(it)]


def marks_in_svg(built, page):
    elements = list(placed_elements(built.svg(page)))
    return (
        [(it.text, at(it.get("x"), it.get("y"))) for it, at in elements if it.tag == f"{SVG}text"],
        [at(it.get("cx"), it.get("cy")) for it, at in elements if it.get("fill") == RED],
    )


def read_tile(piece, letters, discs):
    side = min(piece["width"], piece["height"])
    step = (0, side) if piece["turn"] else (side, 0)
    halves = []
    for index in range(2 if piece["kind"] == "large" else 1):
        square = Box(piece["x"], piece["y"], side, side).moved(*(index * it for it in step))
        text = "".join(letter for letter, at in letters if holds(square, *at))
        halves.append(f"{text}{sum(holds(square, *at) for at in discs)}")
    return "-".join(halves)


def assert_mix_is_printed(built, marks):
    found = {"large": Counter(), "small": Counter()}
    for page in {piece["page"] for piece in built.pieces("large", "small")}:
        letters, discs = marks(built, page)
        for piece in built.pieces("large", "small", page=page):
            assert read_tile(piece, letters, discs) == piece["face"]
            found[piece["kind"]][piece["face"]] += 1
    mix, players = built.set.mix(), max(built.set.players)
    assert found["large"] == mix["large"]
    assert found["small"] == {name: count * players for name, count in mix["small"].items()}


@pytest.mark.parametrize("marks", [marks_in_pdf, marks_in_svg])
def test_every_tile_reads_back(classic, marks):
    assert_mix_is_printed(classic, marks)


def test_chinese_tiles_read_back(hanzi):
    assert_mix_is_printed(hanzi, marks_in_svg)
    piece = hanzi.pieces("large")[0]
    inside = [it for it, ink in hanzi.characters(piece["page"]) if within(ink, box(piece))]
    assert inside == ["麦", "甜"]


def test_turned_tiles_read_back(kit):
    built = kit(formats="svg", only="large,small", tile_size=50)
    assert {piece["turn"] for piece in built.pieces("large")} == {0, 90}
    assert_mix_is_printed(built, marks_in_svg)


def test_26_crops_and_four_symbols_read_back(kit):
    assert_mix_is_printed(kit("crowded", formats="svg", only="large,small"), marks_in_svg)


def test_the_red_is_kept_for_barn_symbols(classic):
    for page in classic.pages:
        tiles = [box(piece) for piece in classic.pieces("large", "small", "rules", page=page)]
        _, discs = marks_in_svg(classic, page)
        assert all(any(holds(tile, *disc) for tile in tiles) for disc in discs)


def test_the_classic_box(classic):
    assert Counter(piece["kind"] for piece in classic.pieces()) == {
        "large": 60,
        "small": 25,
        "end": 1,
        "cover": 1,
        "livestock": 15,
        "farm": 10,
        "cube": 25,
        "marker": 5,
        "player": 5,
        "start": 1,
        "field": 1,
        "barn": 1,
        "track": 1,
        "rules": 2,
    }
    assert len({piece["id"] for piece in classic.pieces()}) == len(classic.pieces())
    assert {box(it)[2:] for it in classic.pieces("large", "end", "cover")} == {(50, 25)}


def test_pieces_follow_the_set(kit):
    counts = Counter(piece["kind"] for piece in kit("crowded").pieces())
    assert [counts[it] for it in ("small", "cube", "farm", "livestock")] == [208, 208, 8, 26]


def test_a_label_hides_each_animals_value(classic):
    fronts = {piece["id"]: piece for piece in classic.pieces("livestock")}
    labels = classic.pieces(side="back")
    assert sorted(label["id"] for label in labels) == sorted(fronts)
    for label in labels:
        kind, value = fronts[label["id"]]["face"].split()
        assert text_on(classic, fronts[label["id"]]) == value
        assert text_on(classic, label) == {"cow": "Cow11–15", "pig": "Pig6–10"}.get(
            kind, "Chicken1–5"
        )


def test_the_field_shows_its_crops_on_squares_larger_than_tiles(classic):
    (field,) = classic.pieces("field")
    letters, _ = marks_in_svg(classic, field["page"])
    shown = sorted((y, x, it) for it, (x, y) in letters if holds(box(field), x, y))
    rows = sorted({round(y, 2) for y, _, _ in shown})
    assert [it for _, _, it in shown] == [
        classic.set.letters[it] for _, it in classic.set.field.squares()
    ]
    assert 25.5 < rows[1] - rows[0] < 27


def test_the_barn_marks_the_rows_of_each_player_count(kit):
    players = {
        "2": {"remove": 0, "farm_rows": [1, 3], "livestock_row": 4},
        "5": {"remove": 0, "farm_rows": [1, 2], "livestock_row": 3},
    }
    built = kit({"extends": "classic", "players": players}, formats="svg", only="barn")
    texts, _ = marks_in_svg(built, 1)
    key_ends = built.pieces()[0]["x"] + 23
    spaces = [(int(it), x, y) for it, (x, y) in texts if it.isdigit() and x > key_ends]
    level = {row: y for row, _, y in spaces}

    def beside(row):
        words = (it for it, (x, y) in texts if x < key_ends and abs(y - level[row] + 2) < 11)
        return " ".join(words).replace(" players", "")

    assert [beside(row) for row in range(5)] == ["", "2, 5", "5", "2 5", "2"]
    columns = sorted(x for row, x, _ in spaces if row == 0)
    assert int((columns[1] - columns[0]) / 10) * int((level[0] - level[1]) / 10) >= 5


def test_the_track_and_player_tiles_count_past_200(classic):
    (track,) = classic.pieces("track")
    texts, _ = marks_in_svg(classic, track["page"])
    numbers = [int(it) for it, at in texts if it.isdigit() and holds(box(track), *at)]
    assert numbers == list(range(100))
    assert text_on(classic, classic.pieces("player")[0]) == "0100200300"


def test_no_counter_is_under_10_mm(kit):
    assert min(piece["width"] for piece in kit(tile_size=15).pieces()) >= 10


def test_long_names_stay_on_their_pieces(kit):
    built = kit("crowded")
    kinds = ("barn", "rules", "livestock")
    for page in {piece["page"] for piece in built.pieces(*kinds, side=None)}:
        pieces = [box(piece).grown(-1) for piece in built.pieces(side=None, page=page)]
        for character, ink in built.characters(page):
            in_footer = within(ink, Box(8, 282, 194, 7)) or within(ink, Box(8, 8, 3, 224))
            assert in_footer or any(within(ink, it.grown(0.5)) for it in pieces), character
    assert built.set.name in built.text(built.pieces("rules")[0]["page"])
