"""Whole games in a real browser. The Python referee judges what the page downloads."""

import json
from dataclasses import replace

import pytest

from pnp.engine.game import Game
from pnp.engine.records.replay import replay
from tests.browser import DESKTOP, PHONE, is_too_wide
from tests.games import records, sample, set_of
from tests.play.driver import key
from tests.play.positions import assert_shows, bots_game, crop_names, cut


def click_through(table, record, names):
    whole = replay(record)
    game = Game(whole.record.setup, whole.record.deal)
    for number, move in enumerate(whole.record.moves):
        table.click("reveal")
        table.play(game, move)
        if number % 8 == 0:
            assert_shows(table, game, names)
    assert_shows(table, game, names)
    return game


def test_people_click_through_the_game_that_simulate_deals_from_the_same_seed(table):
    record, duel = bots_game("duel", 2, seed=2**40 + 5), sample("duel")
    assert all(any(key in move for move in record["moves"]) for key in ("shim", "farms"))
    playing = table(duel, 2, ["person"], seed=2**40 + 5).start("Ann", "Bo")
    game = click_through(playing, record, crop_names(duel))

    _, scores, (winner,) = game.outcome()
    assert playing.texts("dialog h2") == [
        f"{['Ann', 'Bo'][winner]} wins with {scores[winner]} points"
    ]
    turns = [turn for turn in game.position.turns if turn.seat == winner]
    values = [game.deal.livestock[crop][depth] for turn in turns for crop, depth in turn.animals]
    assert playing.texts(".breakdown .winner td") == [
        str(sum(sum(turn.points) for turn in turns)),
        str(sum(turn.income for turn in turns)),
        str(sum(values)),
        str(scores[winner]),
    ]
    assert sorted(map(int, playing.texts(".breakdown .winner .known"))) == sorted(values)
    downloaded = playing.download()
    assert downloaded.pop("players") == [{"name": "Ann"}, {"name": "Bo"}]
    assert len(downloaded.pop("seconds")) == len(record["moves"])
    assert downloaded.pop("seed") == 2**40 + 5
    assert downloaded == {key: value for key, value in record.items() if key != "note"}


def test_every_house_rule_by_touch_with_passes_and_a_blocked_end(table):
    record = records("house-rules")[0]
    tile_set = set_of(replay(record).record)
    playing = table(tile_set, size=PHONE).go_on_from(cut(record, 0))
    click_through(playing, record, crop_names(tile_set))
    assert "By a house rule" in playing.texts("dialog")[0]
    assert playing.texts(".breakdown tbody td:first-of-type") == ["8", "1"]  # the winner first
    assert replay(playing.download()).result == record["result"]


def follow_the_marks(table):
    """One turn of someone who knows no rule: any tile, the first number, and the barn if it can."""
    for held in range(table.count(".hand .piece")):
        table.click(f"tile-0-{held}")
        if table.count(".tag.place"):
            break
    table.tap_on(".tag.place")
    if table.count(f"{key('barn-0')}:enabled"):
        table.click("barn-0")
    table.click("go")
    while table.count(".tag.site"):
        table.tap_on(".tag.site")
        table.click("go")
    if table.count(key("take-0")):
        table.click("take-0")


@pytest.mark.parametrize(
    ("size", "bot", "market"), [(PHONE, "hard", 2), (DESKTOP, "easy", 0)], ids=["phone", "desktop"]
)
def test_a_newcomer_plays_a_bot_and_replay_accepts_the_file(
    table, pnp, tmp_path, size, bot, market
):
    duel = sample("duel")
    playing = table(replace(duel, rules=replace(duel.rules, market=market)), 2, [bot], size=size)
    playing.start()
    while not playing.count("dialog"):
        follow_the_marks(playing)
        playing.wait(f"dialog, {key('hint')}")
    assert not is_too_wide(playing.page)
    scores = playing.scores
    (tmp_path / "game.jsonl").write_text(json.dumps(playing.download()))
    ran = pnp("replay", "game.jsonl", "--json")
    result = json.loads(ran.out)
    assert (ran.status, result["ending"], result["scores"]) == (0, "complete", scores)


def test_a_whole_game_by_keyboard_alone(table):
    playing = table("duel", 2, ["medium"])
    press = playing.page.keyboard.press
    playing.page.focus("[name=seed]")
    press("Enter")
    playing.wait(key("hint"))
    while not playing.count("dialog"):
        for held in "1234567":
            press(held)
            press("r")
            if playing.count(".tag.place"):
                break
        for stroke in ("n", "Enter", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter"):
            press(stroke)  # the last is on the last half's barn, or else its points
        while playing.page.evaluate("document.activeElement.dataset.key") != "go":
            press("Tab")
        press("Enter")
        while playing.count(".tag.site"):
            for stroke in ("n", "Enter", "Enter"):
                press(stroke)
        playing.wait(f"dialog, {key('hint')}")
    game = playing.game()
    assert game.termination == "complete"
    assert any(game.position.cubes[0])


def test_bots_alone_play_the_same_game_again_from_the_same_deal(table):
    playing = table("duel", 2, ["medium"], seed=None)
    playing.page.select_option("[name=bot-0]", label="Random bot")
    playing.start().wait("dialog")
    first = playing.download()
    playing.click("again")
    playing.wait("dialog")
    assert playing.download() == first
    assert first["start"] == bots_game("duel", 2, seed=first["seed"])["start"]
    assert [seat["bot"] for seat in first["players"]] == ["random", "greedy"]
