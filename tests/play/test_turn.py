"""One turn: what is offered, what is refused and why, and hints."""

import re

import pytest

from pnp.engine.moves import Move, Rule
from pnp.engine.records.replay import replay
from tests.browser import PHONE
from tests.games import records, sample, set_of
from tests.play.driver import key
from tests.play.positions import assert_shows, before, bots_game, crop_names, cut

MARKS = """() => [...document.querySelectorAll(".tag.place")].map((tag) => {
  const {e: x, f: y} = tag.transform.baseVal[0].matrix;
  return [x, y, Number(tag.textContent), tag.matches(".shim")];
})"""


def late_game(table, name, **more):
    record = cut(bots_game(name, 4), 36)
    playing = table(name, **more).go_on_from(record)
    playing.click("reveal")
    return playing, replay(record).game


@pytest.mark.parametrize("name", ["classic", "closed-farms"])
def test_the_marks_are_the_referees_places_with_their_points(table, name):
    playing, game = late_game(table, name)
    position = game.position
    grid, shims = position.setup.grid, 0
    assert len(position.board.farms) >= 4
    for held, tile in enumerate(position.held(game.hand)[:4]):
        for step in (1, grid.stride, -1, -grid.stride) if len(tile) == 2 else (0,):
            playing.click(f"tile-0-{held}")  # a second click turns it
            expected = []
            for laid, at in position.placements(game.hand):
                if laid == tile and at[-1] - at[0] == step:
                    move = Move(tile, at, (False,) * len(at))
                    rows, columns = zip(*map(grid.coordinates, at), strict=True)
                    points = sum(position.victory_points(move, square) for square in at)
                    expected.append((sum(columns), sum(rows), points, position.board.gap(at) > 0))
            halves = len(tile)
            found = [
                (round((x - 60) * halves / 100), round((y - 45) * halves / 100), points, shim)
                for x, y, points, shim in playing.page.evaluate(MARKS)
            ]
            assert sorted(found) == sorted(expected)
            shims += sum(shim for *_, shim in found)
    assert shims


def test_an_illegal_try_says_why_and_cannot_be_placed(table):
    playing, game = late_game(table, "classic", size=PHONE)
    position, names = game.position, crop_names(sample("classic"))
    board, tries = position.board, {}
    for tile in position.held(game.hand):
        for at in position.setup.grid.places(tile):
            tries.setdefault(position.obstacle(0, tile, at), Move(tile, at))
    crop = board.crops[board.on_own_crop(*tries[Rule.SAME_CROP][:2])[0]]
    own = f"{names[crop]} ({'ABCDE'[crop]})"
    low, high = sorted(board.heights[square] for square in tries[Rule.NOT_LEVEL].at)
    for rule, words in {
        Rule.SAME_CROP: f"{own} may not lie directly on {own}.",
        Rule.NOT_LEVEL: f"heights {low} and {high}, and a shim bridges only one level",
        Rule.COVERS_FARM: "a farm is never covered",
        Rule.JOINS_FARMS: "two farms in one area",
    }.items():
        playing.lay(game, tries[rule])
        assert words in playing.prompt
        assert (playing.count(".tag.cross"), playing.count(key("go"))) == (1, 0)
        playing.page.keyboard.press("Escape")
        playing.page.keyboard.press("Escape")
    assert_shows(playing, game, names)


def test_a_farm_goes_only_where_none_is_and_back_retraces_each_step(table):
    record = bots_game("market", 4)
    built = iter(range(99))
    record, game, move = before(record, lambda it: it.move.farms and next(built) > 1)
    grid, board = game.position.setup.grid, game.position.board_after(move)
    playing = table("market").go_on_from(record)
    playing.click("reveal")
    playing.lay(game, move)
    playing.click(*(f"barn-{half}" for half, barn in enumerate(move.barn) if barn))
    assert "You earn a farm!" in playing.prompt and playing.count(".cube.moved")
    playing.click("go")
    sizes = [len(board.area(square)) for square in sorted(board.farm_sites())]
    assert playing.texts(".tag.site") == list(map(str, sizes))
    playing.tap(*grid.coordinates(next(iter(board.farms))))
    assert "an area that has no farm yet" in playing.prompt
    assert playing.page.is_disabled(key("go"))
    playing.tap(*grid.coordinates(move.farms[0]))
    assert f"pays {len(board.area(move.farms[0]))} each turn" in playing.prompt
    playing.click("go")
    assert "from the market" in playing.prompt and playing.count(".kept .tile") == 2
    playing.click("back", "back", "back")
    assert "Choose a place" in playing.prompt
    assert_shows(playing, game, crop_names(sample("market")))


def test_a_forced_pass_counts_the_places_that_each_rule_forbids(table):
    whole = records("house-rules")[0]
    record, game, _ = before(whole, lambda turn: not turn.move.tile)
    playing = table(set_of(replay(whole).record)).go_on_from(record)
    playing.click("reveal")
    assert "you must pass" in playing.prompt and not playing.count(key("hint"))
    playing.click("tile-0-0")
    position = game.position
    stops = [
        position.obstacle(0, game.hand[0], at) for at in position.setup.grid.places(game.hand[0])
    ]
    assert f"{stops.count(Rule.NOT_LEVEL)} would not be level" in playing.prompt
    assert sum(map(int, re.findall(r"(\d+) would", playing.prompt))) == len(stops)


def test_a_hint_sets_up_a_move_and_says_what_it_really_brings(table):
    playing, game = late_game(table, "classic")
    land = [game.position.board.farmland(seat) for seat in range(4)]
    press = playing.page.keyboard.press
    press("1")  # takes the focus to the field, from where Enter must not move the hinted tile
    press("h")
    playing.wait(".hinted")
    said = playing.prompt
    press("Enter")
    assert "Place it" not in playing.texts(".dock button")
    while not playing.count(key("reveal")):
        press("Enter")
    after = playing.game().position
    assert f"It scores {sum(after.turns[-1].points)}." in said
    changes = [after.board.farmland(seat) - land[seat] for seat in range(4)]
    assert any(changes)
    assert re.findall(r"rises by (\d+)", said) == [str(it) for it in changes[:1] if it > 0]
    assert re.findall(r"of Player (\d) by (\d+)", said) == [
        (str(seat + 1), str(-loss)) for seat, loss in enumerate(changes) if seat and loss < 0
    ]


HOLD = """const send = Worker.prototype.postMessage;
window.held = [];
Worker.prototype.postMessage = function (...message) {
  held.push(() => send.apply(this, message));
}"""


def test_the_page_answers_while_a_bot_thinks_and_undo_drops_its_answer(table):
    playing = table("duel", 2, ["expert"]).start()
    playing.page.evaluate(f"() => {{ {HOLD} }}")
    playing.click("tile-0-0")
    playing.tap_on(".tag.place")
    playing.click("go", "rules")
    assert "Thinking" in playing.prompt and "Place one tile" in playing.texts("dialog")[0]
    playing.click("close", "undo", "tile-0-1")
    playing.tap_on(".tag.place")
    playing.click("go")
    playing.page.evaluate("held.forEach((release) => release())")
    playing.wait(key("hint"))
    game = playing.game()
    assert [turn.seat for turn in game.position.turns] == [0, 1]
    assert game.position.turns[0].move.tile == game.deal.hands[0][1]


def test_bots_play_where_no_thread_may_be_started(table):
    playing = table("duel", 2, ["easy", "person"])
    playing.page.evaluate("delete window.Worker")
    playing.start().wait(key("hint"))
    assert len(playing.game().position.turns) == 1
