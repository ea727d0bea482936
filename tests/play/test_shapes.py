"""Tiles of three and four squares on the page."""

import re
from dataclasses import replace

from pnp.engine.game import Game
from pnp.engine.records.replay import replay
from pnp.model import shape_of
from pnp.model.shapes import SHAPES, extent, in_the_corner, rotations
from tests.browser import PHONE
from tests.games import records, sample, seated, set_of
from tests.play.driver import grip, key
from tests.play.positions import assert_shows, before, bots_game, crop_names, cut
from tests.play.test_layout import TURN, assert_in_view

# Each mark's points, and the square that a tap on it reaches.
MARKS = """() => [...document.querySelectorAll(".tag.place text")].map((it) => {
  const box = it.getBoundingClientRect();
  const under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return [under.dataset.square, Number(it.textContent)];
})"""
# For each square of a 4 by 4 grid, whether the outline of the tried tile holds its middle.
OUTLINE = """() => [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].filter((column) =>
  document.querySelector(".held .frame").isPointInFill({x: column * 100 + 50, y: row * 100 + 50})
).map((column) => [row, column]))"""


def test_every_shape_shows_its_places_and_their_points_in_all_four_turns(table):
    tiles = ["A1-B0-C2", "A1-B0/C2-.", "A-B/C-D", "A-B-C/.-D-.", ".-A-B/C-D-.", "A-B-./.-C-D"]
    tiles += ["A-A-B-C", "A-B-C/D-.-.", "A-B-C/.-.-D"]
    start = {"crops": list("ABCD"), "field": ["A A B C D", "D C C . B", *["B D A B A"] * 3]}
    start |= {"small": [], "farm_rows": [9], "livestock_row": 9, "livestock": {}}
    record = {"start": start | {"hands": [tiles, tiles], "pile": ["END"]}, "moves": []}
    game = replay(record).game
    position, grid = game.position, game.position.setup.grid
    assert set(map(shape_of, game.hand)) == set(SHAPES.values())
    playing = table(set_of(replay(record).record)).go_on_from(record)
    playing.click("reveal")
    for held, tile in enumerate(game.hand):
        moves = [it for it in game.legal_moves() if it.tile == tile and not any(it.barn)]
        for places in rotations(shape_of(tile)):
            playing.page.keyboard.press(str(held + 1))  # picks it, and then turns it
            assert sorted(playing.page.evaluate(MARKS)) == sorted(
                [
                    "{},{}".format(*grid.coordinates(grip(move, grid))),
                    sum(position.victory_points(move, square) for square in move.at),
                ]
                for move in moves
                if in_the_corner(map(grid.coordinates, move.at)) == places
            )
        playing.tap(3, 2)
        assert [*map(tuple, playing.page.evaluate(OUTLINE))] == sorted(places)


def test_a_whole_game_by_touch_replays_as_it_was_played(table):
    shapes = sample("shapes")
    tiles = [it for it in shapes.large_tiles if len(it) > 2]
    tile_set = replace(shapes, large_tiles=tuple(tiles), rules=replace(shapes.rules, market=1))
    tile_set = seated(tile_set, 2, remove=6, farm_rows=(1,), livestock_row=3)
    record = bots_game(tile_set, 2)
    whole = replay(record).record
    playing = table(tile_set, size=PHONE).go_on_from(cut(record, 0))
    game = Game(whole.setup, whole.deal)
    for move in whole.moves:
        playing.click("reveal")
        playing.play(game, move)
    assert_shows(playing, game, crop_names(tile_set))
    assert playing.download()["moves"] == record["moves"]


def as_it_lies(move):
    """With its tile written in the turn in which it lies on the field."""
    faces = [it for it in re.split("[-/]", move["tile"]) if it != "."]
    laid = sorted(zip(move["at"], faces, move["score"], strict=True))
    shown = dict(zip(in_the_corner(at for at, _, _ in laid), (it[1] for it in laid), strict=True))
    rows, columns = extent(tuple(shown))
    name = "/".join("-".join(shown.get((r, c), ".") for c in range(columns)) for r in range(rows))
    return move | {"tile": name, "at": [it[0] for it in laid], "score": [it[2] for it in laid]}


def test_a_record_opens_in_whichever_turn_its_tiles_are_written(table):
    record = cut(bots_game("shapes", 4), 30)
    turned = record | {"moves": list(map(as_it_lies, record["moves"]))}
    assert sum(len(it["at"]) > 2 and it not in record["moves"] for it in turned["moves"]) > 3
    opened = table("shapes").go_on_from(turned).download()
    assert list(map(as_it_lies, opened["moves"])) == turned["moves"]
    assert replay(turned).result == replay(record).result == opened["result"]


def test_the_keys_turn_a_tile_about_its_handle_and_find_its_places(table):
    record, game, move = before(bots_game("shapes", 2), lambda it: len(it.move.tile) == 3)
    playing = table("shapes", 2).go_on_from(record)
    playing.click("reveal")
    for stroke in (str(game.hand.index(move.tile) + 1), "r", "n", "Enter"):
        playing.page.keyboard.press(stroke)
    assert playing.count(".held.tried") == 1
    tried = playing.page.evaluate(OUTLINE), playing.prompt
    for _ in range(4):
        playing.page.keyboard.press("r")
    assert (playing.page.evaluate(OUTLINE), playing.prompt) == tried


def test_four_choices_and_a_shim_stay_in_view(table):
    games = (bots_game("shapes", 4, seed=seed) for seed in range(1, 30))
    wanted = next(
        it for it in games if any(len(m.get("at", ())) == 4 and "shim" in m for m in it["moves"])
    )
    record, game, move = before(wanted, lambda it: len(it.move.tile) == 4 and it.move.shim)
    playing = table("shapes").go_on_from(record)
    playing.click("reveal")
    assert_in_view(playing, TURN)
    playing.lay(game, move)
    assert playing.count(".choice") == 4
    assert_in_view(playing, [".cell", ".dock button", ".prompt", ".shims", ".moving .score"])


def test_a_tile_that_is_not_held_is_shown_though_no_table_has_it(watch):
    (record,) = [it for it in records("shapes") if "mirror image" in it.get("note", "")]
    watching = watch([record])
    assert "does not have that tile" in watching.prompt
    assert watching.page.evaluate(OUTLINE) == [[0, 0], [0, 1], [1, 0]]


def test_a_set_without_barn_symbols_shows_no_barn(table):
    playing = table("faults/no-barn", 2, ["easy"], size=PHONE).start()
    playing.try_a_tile()
    assert not playing.count(f".barn, .cubes, .choice, .farms, {key('to-barn')}")
    playing.click("go")
    playing.wait(key("hint"))
    assert playing.moves == 2
