"""Undo and Redo."""

from tests.play.driver import key
from tests.play.positions import bots_game, cut

AGAINST_A_BOT = {"players": [{}, {"bot": "greedy"}]}


def test_undo_takes_back_a_persons_move_and_the_bots_after_it_until_redo(table):
    playing = table("classic", 3).start()
    assert playing.page.is_disabled(key("undo")) and playing.page.is_disabled(key("redo"))
    playing.take_a_turn()
    playing.take_a_turn()
    whole = playing.download()
    playing.click("undo")
    playing.reload()
    assert playing.moves == 3
    playing.click("redo")
    assert playing.download() == whole
    playing.click("undo")
    playing.take_a_turn(1)
    assert playing.page.is_disabled(key("redo")) and playing.download() != whole


def test_undo_first_clears_a_trial_then_names_its_move_and_never_repeats(table):
    record = cut(bots_game("duel", 2), 10)
    playing = table("duel").go_on_from(record)
    playing.click("reveal")
    playing.try_a_tile()
    playing.click("undo")
    playing.tap_again()
    assert (playing.moves, playing.count(".held"), playing.count(key("hint"))) == (10, 0, 1)
    row, column = record["moves"][-1]["at"][0]
    named = playing.page.get_attribute(key("undo"), "title")
    assert named.startswith("Player 2: Laid") and f"row {row + 1}, column {column + 1}" in named
    playing.click("undo")
    assert playing.moves == 9 and playing.texts(".undone") == [f"Taken back: {named}"]
    playing.tap_again()  # the same button, so it is meant
    assert playing.moves == 8
    playing.page.keyboard.press("y")
    for held, left in (("Enter", 8), ("u", 7), ("y", 8)):
        for _ in range(5):
            playing.page.keyboard.down(held)
        playing.page.keyboard.up(held)
        assert playing.moves == left
    playing.click("menu", "new")
    assert playing.texts(".saved small")[0].startswith("After 10 moves")


def test_a_result_stays_when_its_game_is_played_on_in_another_way(table):
    record = bots_game("duel", 2)
    playing = table("duel").go_on_from(record | AGAINST_A_BOT)
    playing.click("undo", "undo", "undo", "undo")
    playing.take_a_turn()
    playing.click("menu", "new")
    later, result = (it.split(" · ") for it in playing.texts(".saved small"))
    assert later[0] == f"After {len(record['moves']) - 6} moves"
    assert result[:2] == ["Complete", ":".join(map(str, record["result"]["scores"]))]
