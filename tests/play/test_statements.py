"""What the page says of the barn, the animals and the end is what the referee finds."""

import re
from dataclasses import replace

from pnp.engine.records.replay import replay
from pnp.model import Face, Seating, make_tile
from tests.browser import PHONE
from tests.games import sample
from tests.play.driver import key
from tests.play.positions import bots_game, cut

HEADERS = """(moves) => Array.from({length: moves + 1}, () => {
  const said = document.querySelector(".supply").textContent;
  document.querySelector("[data-key=next]").click();
  return said;
})"""


def doubles(**rules):
    """Every large tile is a double of the first crop, with two dots on each half."""
    duel = sample("duel")
    tiles = (make_tile([Face(0, 2), Face(0, 2)]),) * len(duel.large_tiles)
    tile_set = replace(duel, large_tiles=tiles, rules=replace(duel.rules, **rules))
    return tile_set.with_players({2: Seating(0, (1,), 3)})


def test_the_barn_offers_and_tells_only_the_steps_that_are_climbed(table):
    playing = table(doubles(), 2, ["easy"]).start()
    assert playing.texts(".footer button small") == ["Farm in 4 steps"]
    playing.try_a_tile()
    playing.click("barn-0", "barn-1")
    assert playing.texts(".choice [aria-pressed=true]") == ["Barn ↑2", "Barn ↑1"]
    assert "You take 3 barn points." in playing.prompt
    assert playing.texts(".tag.gain") == ["↑2", "↑1"]
    playing.click("go")
    playing.wait(key("hint"))
    assert "Wheat took 2 barn points. Wheat took 1 barn point." in playing.texts(".log li")[-1]
    assert playing.texts(".cards .did")[0].count("↑3") == 1
    assert playing.texts(".footer button small") == ["Farm in 3 steps"]
    playing.try_a_tile()
    assert playing.texts(".choice :disabled") == ["Barn is full"] * 2


def test_a_half_whose_column_the_other_fills_takes_its_points(table, watch):
    tile_set = doubles().with_players({2: Seating(0, (1,), 2)})
    playing = table(tile_set, 2, ["person"]).start()
    playing.click("reveal")
    playing.try_a_tile()
    playing.click("barn-1", "barn-0")
    assert playing.texts(".choice :disabled") == ["Barn is full"]
    playing.click("go")
    record = playing.download()
    assert record["moves"][0]["score"] == ["barn", "vp"]
    record["moves"][0]["score"][1] = "barn"  # legal, and a bot may do it
    watching = watch([cut(record, 1)])
    watching.click("next")
    assert "took 2 barn points. Wheat took nothing, as its cube was at the top." in watching.prompt


def test_a_phone_shows_each_animal_and_says_that_scores_leave_them_out(table):
    record = cut(bots_game("classic", 2), -1)
    turns = replay(record).game.position.turns
    playing = table("classic", size=PHONE).go_on_from(record)
    for seat in range(2):
        kinds = sorted(depth for it in turns if it.seat == seat for _, depth in it.animals)
        drawn = playing.page.locator(f".lines li:nth-child({seat + 1}) .herd use")
        assert drawn.evaluate_all("(all) => all.map((it) => +it.href.baseVal.at(-1))") == kinds
        assert len(set(kinds)) == 2
    assert playing.page.inner_text(".footer p") == "Scores leave out animals."


def test_every_turn_that_can_be_a_last_one_is_marked(table, watch):
    record = bots_game("duel", 2, seed=2)
    moves, reserve = record["moves"], sample("duel").rules.reserve
    playing = table("duel")
    playing.open_file(record)
    playing.click("watch")
    pile, drew, expected = list(record["start"]["pile"]), None, []
    for number, move in enumerate(moves):
        reached = len(pile) - (2 - number % 2) <= reserve
        left = f"{len(pile) - 1} left" if len(pile) > 1 else "Last tile"
        left = "May end this round · " * reached + left
        expected.append("Last round" if drew else left)
        if "-" in move.get("tile", "") and pile and pile.pop(0) == "END":
            drew = f"Player {number % 2 + 1} drew the last-round tile"
    assert playing.page.evaluate(HEADERS, len(moves)) == [*expected, "Game over"]
    assert drew in playing.prompt and not playing.count(".footer p")
    # A record does not say how large the reserve was.
    *earlier, first, last, _ = watch([record]).page.evaluate(HEADERS, len(moves))
    assert earlier[0] == expected[0] and first.startswith("May end")
    assert last.startswith(("May end", "Last round"))


def test_the_last_turn_offers_no_empty_pile_and_speaks_of_no_later_one(table):
    market = sample("market")
    tile_set = replace(market, rules=replace(market.rules, reserve=0))
    games = (cut(bots_game(tile_set, 3, seed=seed), -1) for seed in range(1, 50))
    record = next(it for it in games if replay(it).game.position.last_round)
    playing = table(tile_set).go_on_from(record)
    playing.click("reveal")
    assert "This is your last turn." in playing.prompt
    playing.click("hint")
    playing.wait(".hinted")
    assert not re.search("later|a turn|next farm|cuts", playing.prompt)
    playing.page.keyboard.press("Escape")
    playing.page.keyboard.press("Escape")
    playing.try_a_tile(2)
    playing.click("go")
    assert "The pile is empty" in playing.prompt and playing.texts(key("draw")) == ["Take none"]
    assert "any choice will do" in playing.prompt


def test_a_tie_shows_the_farm_areas_that_broke_it(watch):
    games = (bots_game("duel", 2, seed=seed) for seed in range(1, 999))
    record = next(
        it for it in games if len(set(it["result"]["scores"])) == len(it["result"]["winners"]) == 1
    )
    first, second = map(replay(record).game.position.board.farmland, range(2))
    watching = watch([record])
    watching.click("last", "result")
    (said,) = watching.texts("dialog p")
    assert "breaks the tie" in said and f"Player 1: {first}, Player 2: {second}." in said
