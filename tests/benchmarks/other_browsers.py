"""Plays a hand-over and a save in Firefox and WebKitGTK, which the tests do not use.

    sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth
    xvfb-run uv run --group dev python -m tests.benchmarks.other_browsers [FOLDER]

Each browser gets a profile of its own, and real clicks and keys through its own driver. With a
FOLDER, screenshots are saved there. Exits 1 if a check fails.
"""

import sys
import tempfile
import time
from pathlib import Path

from pnp.api.caller import Caller
from pnp.api.play_page import play
from tests.benchmarks.webdriver import firefox, webkit
from tests.play.driver import key
from tests.play.test_layout import TURN, UNSEEN

SLOW_DOUBLE_TAP, PAUSE = 0.5, 1.2  # seconds
WINDOWS = {"upright": (500, 760), "landscape": (700, 480), "wide": (1280, 800)}
HAND = ".hand .large .piece"


def tap(browser, *queries):
    for query in queries:
        time.sleep(PAUSE)
        browser.click(query)


def hand_over(browser, picture):
    tap(browser, key("start"), key("reveal"))
    yield "the first hand shows", browser.count(HAND) == 3
    tap(browser, key("hide"))
    yield "it can be hidden", browser.count(HAND) == 0
    tap(browser, key("reveal"))
    browser.press("h")
    browser.wait(".hinted")
    for name, size in WINDOWS.items():
        browser.resize(*size)
        time.sleep(PAUSE)
        picture(name)
        inner = "{} by {}".format(*browser.run("() => [innerWidth, innerHeight]"))
        yield f"the field and the turn are in view at {inner}", not browser.run(UNSEEN, TURN)
    browser.resize(*WINDOWS["upright"])
    browser.press("u")
    tap(browser, key("tile-0-0"), ".tag.place", key("go"))
    time.sleep(PAUSE)
    point = browser.middle(key("draw"))
    browser.click_at(*point, again_after=SLOW_DOUBLE_TAP)
    under = browser.run("([x, y]) => document.elementFromPoint(x, y).dataset.key", point)
    yield "a slow double click shows no hand", (under, browser.count(HAND)) == ("reveal", 0)
    yield "the hint has left the log", "good move" not in browser.text("[role=log]")
    time.sleep(PAUSE)
    browser.click_at(*point)
    yield "the next hand shows when asked", browser.count(HAND) == 3


def save(browser, address):
    browser.press("u")
    browser.reload()
    browser.wait(".table")
    yield "Undo outlasts a reload", browser.count(".log li") == 0
    tap(browser, key("redo"))
    yield "so does Redo", browser.count(".log li") == 1
    tap(browser, key("rules"))
    browser.run("() => history.back()")
    browser.wait("body:not(:has(dialog)) .table")
    yield "Back closes a dialog", browser.count(".log li") == 1
    browser.open_window(address)
    browser.wait(".start")
    yield "a new window lists the game once", browser.count(".saved li") == 1
    tap(browser, key("resume"))
    yield "and goes on with it", browser.count(f".log li, {key('reveal')}") == 2


def check(browser, file, folder):
    def picture(name):
        if folder:
            Path(folder, f"{browser.name}-{name}.png").write_bytes(browser.screenshot())

    print(browser.name, browser.version)
    browser.go(file.as_uri())
    browser.wait(".start")
    passed = True
    for steps in (hand_over(browser, picture), save(browser, file.as_uri())):
        for claim, holds in steps:
            print(f"  {'ok' if holds else 'FAILED':6} {claim}")
            passed &= holds
    return passed


def main(folder=None):
    with tempfile.TemporaryDirectory() as scratch:
        file, results = Path(scratch, "play.html"), []
        play("market", file, {}, Caller(list), [2], ["person"], 1)
        for launched in (firefox, webkit):
            with launched(Path(scratch)) as browser:
                results.append(check(browser, file, folder))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
