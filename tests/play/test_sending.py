"""Comments, thinking times, and "Send my games"."""

import json
from dataclasses import replace
from pathlib import Path

from pnp.engine.records.replay import replay
from pnp.model import Edition
from tests.browser import PHONE
from tests.games import sample
from tests.play.driver import Driver, key
from tests.play.positions import bots_game, cut

SHARE_SHEET = """navigator.canShare = ({files}) => files[0].name.endsWith(".txt");
navigator.share = async ({files}) => { window.shared = await files[0].text(); };"""
LATER = """(time) => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + time;
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def finish(table, tile_set, seed):
    record = bots_game(tile_set, 2, seed=seed)
    before = cut(record, len(record["moves"]) - 1)
    table.go_on_from(before).click("reveal")
    table.play(replay(before).game, replay(record).record.moves[-1])
    return record


def test_all_finished_games_go_into_one_file_with_their_versions(page_of, new_window, pnp):
    window, duel = new_window(PHONE), sample("duel")
    old = replace(duel, edition=Edition("1.10"), rules=replace(duel.rules, hand=2))
    new = replace(duel, edition=Edition("2", "Ann", "For two."))
    requests = []
    window.on("request", lambda it: it.url.startswith("http") and requests.append(it.url))
    table = Driver(window, page_of(old))
    assert not table.count(key("send"))
    played = [finish(table, old, 1)]
    table.page.fill("textarea", "Too long, <b>u</b> 太长")
    table.reload()
    table.click("result")
    assert table.page.input_value("textarea") == "Too long, <b>u</b> 太长"

    table = Driver(window, page_of(new))
    assert table.texts("header p")[1:3] == ["Version 2 · by Ann", "For two."]
    assert "Jeffrey D. Allers" in table.texts(".credit")[0]
    for seed in range(2, 6):
        played.append(finish(table, new, seed))
        table.page.click(f"dialog {key('new')}")
    assert table.count(".saved li") == 3 and "5 finished games" in table.texts(".feedback")[0]
    table.click("older")
    assert table.count(".saved li") == 4
    with table.page.expect_download() as coming:
        table.click("send")
    text = Path(coming.value.path()).read_text("utf-8")
    sent = list(map(json.loads, text.splitlines()))
    assert [it["moves"] for it in sent] == [it["moves"] for it in played]
    assert [it["set"]["version"] for it in sent] == ["1.10", *"2222"]
    assert [it.get("comment") for it in sent[:2]] == ["Too long, <b>u</b> 太长", None]
    assert all(it["seconds"][-2] is None and it["seconds"][-1] > 0 for it in sent)
    assert json.loads(pnp("replay", coming.value.path(), "--report", "--json").out)["games"] == 5

    table.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    table.click("send")
    table.wait(key("save"))
    assert table.page.evaluate("window.shared") == text and not requests


def test_a_move_is_timed_only_while_the_page_is_in_sight(table):
    playing = table("duel").start("Ann")

    def wait(seconds):
        playing.page.evaluate(LATER, 1000 * seconds)

    wait(100)
    playing.page.evaluate(HIDE, True)
    wait(5000)
    playing.page.evaluate(HIDE, False)
    playing.take_a_turn()
    playing.reload()
    own, bots = playing.download()["seconds"]
    assert 100 <= own < 200 and bots < 100
