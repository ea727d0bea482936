"""The keyboard, and the browser's Back."""

from tests.play.driver import key

# What a browser sends while an input method is on, and with a Russian layout.
PRESS = """([key, code]) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", {key, code, bubbles: true, cancelable: true}))"""


def test_the_arrows_and_escape_lead_back_to_the_field(table):
    playing = table("duel").start()
    press = playing.page.keyboard.press
    press("1")
    press("n")
    row, column = map(int, playing.focus.split(","))
    (aimed,) = playing.texts(".held.aimed ~ .tag")
    press("Enter")
    assert playing.focus == "go" and f"This scores {aimed}." in playing.prompt
    press("ArrowDown")
    assert playing.focus == f"{row + 1},{column}" and playing.count(".held.aimed")
    for stroke in ("ArrowUp", "Enter", "Escape"):
        press(stroke)
    assert playing.focus == f"{row},{column}" and "Choose a place" in playing.prompt


def test_a_second_enter_on_hint_does_not_play_it(table):
    playing = table("duel").start()
    playing.page.press(key("hint"), "Enter")
    playing.wait(".hinted")
    playing.page.keyboard.press("Enter")
    assert playing.moves == 0 and playing.count(".hinted")


def test_letter_keys_work_whatever_they_would_type(table):
    playing = table("duel").start()
    for stroke in (("Process", "Digit2"), ("к", "KeyR")):
        playing.page.evaluate(PRESS, stroke)
    assert playing.count(f"{key('tile-0-1')} [viewBox='0 0 100 200']")
    playing.page.evaluate(PRESS, ("Process", "KeyH"))
    playing.wait(".hinted")
    playing.page.evaluate(PRESS, ("u", "KeyF"))  # as on a Dvorak keyboard
    assert "Pick a tile" in playing.prompt


def test_back_closes_a_dialog_and_a_closed_one_leaves_no_step_behind(table):
    playing = table("duel", 2, ["person"]).start()
    playing.click("menu")
    playing.hit("[name=open_hands]")  # one dialog follows another
    playing.page.go_back()
    playing.wait("body:not(:has(dialog)) .table")
    playing.click("rules", "close")
    playing.page.wait_for_function("() => history.state === null")
    playing.page.go_back()
    assert playing.page.url == "about:blank"
