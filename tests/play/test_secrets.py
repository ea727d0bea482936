"""Who sees a hand, a hint or an animal's value, and the double taps that could give one away."""

import re
from dataclasses import replace

import pytest

from pnp.engine.records.replay import replay
from tests.browser import DESKTOP, PHONE
from tests.games import sample
from tests.play.driver import key
from tests.play.positions import bots_game, cut

LARGE = ".tile[viewBox='0 0 200 100']:not(.did *, .market *)"
# Lays a control's place under the last tap, so that no test hangs on where things happen to lie.
SPREAD = "{} {{ position: fixed; inset: 0; width: 100vw !important; height: 100vh !important }}"


def put_under_the_finger(playing, *names):
    playing.page.add_style_tag(content=SPREAD.format(", ".join(map(key, names))))


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_control_that_appears_takes_no_second_tap(table, size):
    playing = table("market", 2, ["person"], size=size).start()
    playing.click("reveal")
    playing.page.add_style_tag(content=".dock { container-type: normal }")
    put_under_the_finger(playing, "go", "take-0", "reveal")
    playing.click("hint")
    playing.wait(".hinted")
    playing.tap_again(400, right=4)
    assert playing.count(".hinted") and playing.count(".choice")
    playing.click("go")
    playing.tap_again(900)
    assert playing.moves == 0 and "from the market" in playing.prompt
    playing.tap_again(900)  # the first tap is long past
    for pause in (600, 600, 300):
        playing.tap_again(pause)
        assert (playing.moves, playing.count(LARGE)) == (1, 0)
    playing.tap_again(0, right=-60)
    assert playing.count(LARGE) == 3


def test_a_pointer_that_has_moved_or_a_control_that_stays_is_not_held_up(table):
    playing = table("duel", 2, ["person"]).start()
    playing.click("reveal")
    playing.try_a_tile()
    playing.click("turn")
    for shape in ("200 100", "100 200", "200 100"):
        playing.tap_again(100)
        assert playing.count(f"[aria-pressed=true] [viewBox='0 0 {shape}']")
    playing.click("menu")
    playing.tap_again()
    assert playing.count("dialog")
    playing.page.mouse.move(0, 0)
    playing.tap_again(0)
    assert not playing.count("dialog")


def test_a_second_tap_or_enter_leaves_the_result_open(table):
    record = bots_game("duel", 2)
    playing = table("duel", size=PHONE).go_on_from(cut(record, -1))
    playing.click("reveal")
    playing.play(replay(cut(record, -1)).game, replay(record).record.moves[-1])
    playing.tap_again()
    playing.page.keyboard.press("Enter")
    assert "wins" in playing.texts("dialog h2")[0]


def test_a_hand_and_its_hint_are_gone_once_it_is_hidden_or_passed_on(table):
    playing = table("classic", 3, ["person", "person", "medium"]).start("Ann", "Bo")
    assert playing.count(LARGE) == 0 and playing.prompt.startswith("Ann")
    for leave, next_up in (("hide", "Ann"), ("go", "Bo")):
        playing.click("reveal")
        assert playing.count(LARGE) == 3
        playing.click("hint")
        playing.wait(".hinted")
        assert "good move" in playing.texts("[role=log]")[0]
        playing.click(leave)
        playing.page.keyboard.press("Enter")
        assert playing.count(f"{LARGE}, .held, .tag, .moved") == 0
        said = str(playing.texts("[role=log], .table") + playing.labels(".cell"))
        assert playing.prompt.startswith(next_up) and not re.search("good move|Your tile", said)
    assert "Ann: Laid" in playing.texts("[role=log]")[0]


def test_all_hands_show_only_after_a_question(table):
    record = cut(bots_game("classic", 3), 4)
    playing = table("classic")
    for answer, seen in (("keep-secret", 0), ("show-hands", 9)):
        playing.open_file(record)
        playing.click("watch", answer, "last")
        assert (playing.moves, playing.count(LARGE)) == (4, seen)
        playing.click("leave")
    playing.go_on_from(record)
    for answer, seen in (("keep-secret", 0), ("show-hands", 3 + 9)):
        playing.click("menu")
        playing.hit("[name=open_hands]")
        assert playing.count(LARGE) == 0
        playing.click(answer)
        assert playing.count(LARGE) == seen
    playing.click("menu", "again")
    assert playing.count(LARGE) == 0


def test_an_animals_value_shows_to_its_owner_and_at_the_end_to_all(table):
    classic = sample("classic")
    dear = replace(classic.livestock[0], values=(700, 771, 772, 773, 800))
    tile_set = replace(classic, livestock=(dear,))
    record = bots_game(tile_set, 2)
    playing, game = table(tile_set).go_on_from(cut(record, -1)), replay(cut(record, -1)).game

    def values_of(*seats):
        taken = (it for turn in game.position.turns if turn.seat in seats for it in turn.animals)
        return {game.deal.livestock[crop][depth] for crop, depth in taken}

    def shown():
        said = str(playing.texts(".herd > *") + playing.labels(".table *"))
        return set(map(int, re.findall(r"(?<!–)\b[78]\d\d\b(?!–)", said)))

    assert values_of(0) and values_of(1) and shown() == set()
    playing.click("reveal")
    assert shown() == values_of(1) == set(map(int, playing.texts(".dock .known")))
    playing.play(game, replay(record).record.moves[-1])
    assert shown() == values_of(0, 1)
