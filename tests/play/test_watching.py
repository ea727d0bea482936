"""`pnp replay --html`: the same table, for watching."""

import json

from pnp.engine.records.replay import replay
from tests.browser import MARKUP, PHONE, is_too_wide
from tests.games import example, records, sample
from tests.play.positions import SEEN, assert_seen, assert_shows, bots_game, crop_names, cut

WHY = {
    "game-over": "already over",
    "must-place": "may not pass",
    "not-held": "does not have",
    "off-field": "must lie on the field",
    "covers-farm": "never covered",
    "not-level": "shim",
    "same-crop": "may not lie directly on",
    "joins-farms": "two farms in one area",
    "no-symbols": "Only a square with dots",
    "farm-not-earned": "has not been earned",
    "farm-site": "has no farm yet",
    "farm-owed": "must be built at once",
    "not-in-market": "Only a tile in the market",
}


# In one go, since drawing each game on the screen would take most of the time.
EACH_END = """() => [...document.querySelector("[data-key=games]").options].map((_, index) => {
  const texts = (query) => [...document.querySelectorAll(query)].map((it) => it.textContent);
  const games = document.querySelector("[data-key=games]");
  games.selectedIndex = index;
  games.dispatchEvent(new Event("change"));
  document.querySelector("[data-key=last]").click();
  return [(SEEN)(), texts(".stalls thead th"), texts(".prompt").join()];
})""".replace("SEEN", SEEN)


def test_each_record_ends_as_the_referee_says(watch):
    games = [*records("examples"), *records("games"), *records("illegal"), *records("house-rules")]
    watching = watch(games)
    watching.page.evaluate("document.body.hidden = true")
    met = set()
    for record, (found, names, said) in zip(games, watching.page.evaluate(EACH_END), strict=True):
        replayed = replay(record)
        assert_seen(found, replayed.game, names)
        if replayed.broken:
            position = replayed.game.position
            told = f"Move {len(position.turns) + 1}, by Player {position.seat + 1}, is illegal."
            assert told in said and WHY[replayed.broken] in said
            met.add(replayed.broken)
    assert met == set(WHY)


def test_it_steps_by_buttons_keys_and_slider(watch):
    record, names = bots_game("market", 3), crop_names(sample("market"))
    watching = watch([record], size=PHONE)
    press = watching.page.keyboard.press
    for step, moves in [
        (lambda: press("ArrowLeft"), 0),
        (lambda: watching.click("next"), 1),
        (lambda: press("ArrowRight"), 2),
        (lambda: watching.click("previous"), 1),
        (lambda: press("End"), None),
        (lambda: press("ArrowLeft"), -1),
        (lambda: watching.click("first"), 0),
        (lambda: watching.page.fill("[type=range]", "20"), 20),
        (lambda: watching.click("run", "run"), 21),
    ]:
        step()
        game = replay(cut(record, moves)).game
        assert_shows(watching, game, names)
    offered = ["with" in it for it in watching.labels(".market .tiles")[0].split("; ")]
    assert len(offered) == len(game.position.market)
    assert not is_too_wide(watching.page)


def test_it_speaks_in_names_and_counts_from_one(watch):
    record = bots_game("six-crops", 2)
    watching = watch([record | {"players": [{"name": MARKUP[:40]}], "note": MARKUP}])
    assert watching.texts(".dock .note") == [MARKUP]
    watching.click("next")
    move, names = replay(record).record.moves[0], crop_names(sample("six-crops"))
    row, column = record["moves"][0]["at"][0]
    tile = "–".join(f"{names[half.crop]} ({'ABCDEF'[half.crop]})" for half in move.tile)
    assert watching.prompt.startswith(
        f"{MARKUP[:40]} Laid {tile} at row {row + 1}, column {column + 1}."
    )
    assert watching.texts(".cards h3 bdi")[1] == "Player 2"
    assert watching.texts("h1") == [sample("six-crops").name] and not watching.count("img")


def test_names_come_from_the_option_the_record_or_a_bundled_set(watch, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: duel\ncrops: {A: Kelp, B: Coral, C: Sand, D: Ice}"
    )
    labelled, bare = bots_game("duel", 2), cut(bots_game("duel", 2), 2)
    labelled["set"]["crops"]["A"]["name"] = "Oats"
    broken = bare | {"set": {"crops": {letter: {"color": "red;"} for letter in "ABCD"}}}
    games = [labelled, bare, broken, example("Halves must be level")]
    first_crops = [names[0] for _, names, _ in watch(games).page.evaluate(EACH_END)]
    assert first_crops == ["Oats", "Wheat", "Wheat", games[-1]["start"]["crops"][0]]
    assert watch([labelled], "--set", "mine.yaml").texts(".stalls thead th")[0] == "Kelp"


def test_a_chinese_sets_games_are_watched_in_chinese(watch):
    assert "板块已发好" in watch([bots_game("hanzi", 2)]).prompt


def test_a_stall_opens_first_and_is_explained_and_any_tile_can_be_tried(watch):
    record = next(it for it in records("games") if it["result"]["ending"] == "stalled")
    game = replay(record).game
    watching = watch([records("games")[0], record])
    assert records("games")[0]["result"]["ending"] == "complete"
    assert "Nobody wins" in watching.prompt
    watching.click("tile-1-0")
    assert "fits nowhere" in watching.prompt
    watching.tap(*game.position.setup.grid.coordinates(game.position.setup.grid.squares[0]))
    assert watching.count(".held.refused") == 1
    for focus in (".cell", "select", "[type=range]"):
        watching.page.focus(focus)
        watching.page.keyboard.press("ArrowLeft")
    moves = len(record["moves"])
    assert watching.texts(".counter") == [f"Move {moves - 3} of {moves}"]
    watching.page.keyboard.press("Shift+ArrowRight")
    assert watching.count(".cell:focus") == 1
    watching.click("last", "result")
    reasons = [text for text in watching.texts(".reasons li") if "fits nowhere" in text]
    assert len(reasons) == sum(len(set(hand)) for hand in game.hands)


def test_a_record_that_no_set_could_deal_is_shown_too(watch):
    record = json.loads(json.dumps(example("Halves must be level")))
    start = record["start"]
    start["hands"][1] = []
    start |= {"pile": [], "farm_rows": [1, 500], "livestock": {}}
    watching = watch([record | {"moves": record["moves"][:1], "result": {"scores": [9, 9]}}])
    watching.click("last")
    assert_shows(watching, replay(cut(record, 1)).game, start["crops"])
    assert "states another result" in watching.prompt
