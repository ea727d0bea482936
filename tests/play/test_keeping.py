"""Reloads, tabs, storage, and files."""

import json
from dataclasses import replace

import pytest

from pnp.engine.records.replay import replay
from tests.browser import DESKTOP
from tests.games import DATA, sample
from tests.play.driver import Driver, key
from tests.play.positions import bots_game, cut

STORED = """() => Object.values(localStorage).filter((it) => it.includes("record"))"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


def test_tabs_and_sets_keep_their_own_games(page_of, new_window):
    window, duel = new_window(), sample("duel")
    file, other = page_of(duel), page_of(replace(duel, large_tiles=duel.large_tiles[1:]))
    first = Driver(window, file).start("Ann")
    first.take_a_turn()
    second, third = Driver(window, file), Driver(window, other)
    assert (second.count(".saved li"), third.count(".saved li")) == (1, 0)
    second.click("resume")
    third.start("Cy")
    tables = first, second, third
    for held, each in enumerate(tables):
        each.take_a_turn(held)
    games = [each.download() for each in tables]
    assert games[0]["moves"][:2] == games[1]["moves"][:2] and games[0] != games[1]
    for each, game in zip(tables, games, strict=True):
        each.reload()
        assert each.download() == game
        each.page.close()

    later = Driver(window, file)
    assert later.count(".saved li") == 2
    later.click("delete", "really", "resume")
    assert later.download() == games[0]


def test_only_a_move_changes_the_list(page_of, new_window):
    window, file = new_window(), page_of("duel")
    old = Driver(window, file).start()
    old.take_a_turn()
    new = Driver(window, file)
    old.take_a_turn()
    new.click("resume")  # in a list that is out of date
    new.take_a_turn()
    stored = new.page.evaluate(STORED)
    old.reload()
    assert (old.moves, len(stored)) == (6, 1) and old.page.evaluate(STORED) == stored
    new.click("menu", "new", "delete", "really")
    old.page.wait_for_function(f"!({STORED})().length")
    old.reload()
    assert old.count(".start") and not old.count(".saved")


@pytest.mark.parametrize("moves", [3, 4], ids=["a bot is next", "a person is next"])
def test_a_file_that_is_opened_twice_is_listed_once(table, moves):
    record = cut(bots_game("duel", 2), moves) | {"players": [{}, {"bot": "greedy"}]}
    playing = table("duel")
    for _ in range(2):
        playing.go_on_from(record).wait(key("hint"))
        playing.click("menu", "new")
    assert [it.split(" · ")[0] for it in playing.texts(".saved small")] == ["After 4 moves"]


def test_games_that_the_page_of_an_earlier_release_saved_go_on(table):
    stores = json.loads((DATA / "released/browser/storage.json").read_text("utf-8"))
    saves = (json.loads(it) for it in stores["localStorage"].values() if it != "true")
    unfinished, finished = (it["record"] for it in sorted(saves, key=lambda it: it["over"]))
    playing = table("duel")
    playing.page.evaluate(
        "(all) => { for (const name in all) Object.assign(window[name], all[name]); }", stores
    )
    playing.reload()
    assert playing.download() == unfinished
    playing.click("menu", "new")
    assert playing.texts(".saved bdi") == ["小明, Bot 2", "Ann, Bot 2"]
    playing.hit(f".saved li:last-child {key('resume')}")
    assert playing.download() == finished
    playing.click("new", "resume")
    playing.take_a_turn()
    playing.click("menu", "new")
    assert [it.split(" · ")[0] for it in playing.texts(".saved small")] == [
        "After 8 moves",
        "Complete",
    ]


def test_without_storage_it_says_so_and_plays_on(page_of, new_window):
    window = new_window(DESKTOP)
    window.add_init_script(NO_STORAGE)
    playing = Driver(window, page_of("duel"))
    assert "does not let the page save" in playing.texts(".notice")[0]
    playing.start().take_a_turn()
    assert playing.page.is_visible(".notice")
    assert len(playing.game().position.turns) == 2


def test_storage_that_is_full_or_damaged_does_no_harm(table):
    playing = table("duel").start()
    playing.take_a_turn()
    assert not playing.page.is_visible(".notice")
    playing.page.evaluate(
        """() => { for (const storage of [localStorage, sessionStorage]) {
          for (const key of Object.keys(storage)) storage[key] = storage[key].replace("pile", "");
        } }"""
    )
    playing.reload()
    assert playing.count(".saved") == 0
    playing.start()
    playing.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    playing.take_a_turn()
    assert playing.page.is_visible(".notice")


def test_a_record_opens_as_people_save_and_spell_it(table):
    record = cut(bots_game("classic", 3), 9)
    respelt = json.loads(json.dumps(record))
    for move in (it for it in respelt["moves"] if len(set(it["tile"].split("-"))) == 2):
        move["tile"] = "".join(reversed(move["tile"].lower().split("-")))
        move["at"], move["score"] = move["at"][::-1], move["score"][::-1]
    expected = replay(record).game.position.turns
    playing = table("classic")
    for content in (
        json.dumps(record, indent=2).replace("\n", "\r\n").encode("utf-16"),
        json.dumps(record | {"players": 3, "set": "x", "seed": "y"}).encode("utf-8-sig"),
        json.dumps(respelt).encode("utf-16-be"),
    ):
        assert playing.go_on_from(content).game().position.turns == expected
        playing.click("menu", "new")


def test_one_game_of_several_is_chosen_and_its_seats_are_filled(table):
    games = [bots_game("duel", 2), cut(bots_game("classic", 2), 3), cut(bots_game("classic", 3), 4)]
    playing = table("classic")
    playing.open_file("\n".join(map(json.dumps, games)).encode())
    assert playing.texts("dialog select[aria-label=Game] option") == [
        "Game 2, 2 players: After 3 moves",
        "Game 3, 3 players: After 4 moves",
    ]
    playing.page.select_option("dialog select[aria-label=Game]", index=1)
    playing.page.select_option("dialog [name=bot-1]", label="Medium bot")
    playing.click("resume")
    playing.wait(key("reveal"))
    moves = playing.download()["moves"]
    assert moves[:4] == games[2]["moves"] and len(moves) == 5


def test_the_first_releases_record_opens(table):
    line = (DATA / "released" / "evidence.jsonl").read_bytes()
    record = json.loads(line)
    playing = table("classic" if len(record["start"]["crops"]) == 5 else "duel").go_on_from(line)
    assert playing.scores == record["result"]["scores"]


def test_a_wrong_file_gets_a_clear_message_and_costs_nothing(table):
    good = cut(bots_game("classic", 2), 4)
    start, moves = good["start"], good["moves"]

    def started(**changes):
        return good | {"start": start | changes}

    playing = table("classic").start()
    playing.take_a_turn()
    kept = playing.download()
    playing.click("menu", "new")
    for content, words in [
        (b"", "not a game record"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "not a game record"),
        (b"extends: classic\n", "not a game record"),
        (b'<!doctype html>{"start": 1}', "not a game record"),
        ([good], "not a game record"),
        (json.dumps(good).encode()[:-30], "cut off"),
        (good | {"format": 2}, "newer pnp"),
        (bots_game("duel", 2), "other crops"),
        (bots_game("market", 2), "other rules"),
        (bots_game("balanced", 2), "other rules"),
        (bots_game("closed-farms", 2), "other rules"),
        (bots_game("six-crops", 6), "another number of players"),
        (started(field=start["field"][::-1]), "another field"),
        (started(pile=["A4-B4", *start["pile"][1:]]), "other tiles"),
        (started(pile=start["pile"][1:]), "other tiles"),
        (started(pile=start["pile"][::-1]), "other tiles"),
        (started(small=["A0"]), "other tiles"),
        (started(livestock=start["livestock"] | {"A": [99, 1, 1]}), "other livestock"),
        (started(pile=7), "damaged at start.pile"),
        (good | {"moves": [moves[0] | {"at": [[1]]}]}, "damaged at moves[0]"),
        (good | {"moves": [moves[0] | {"tile": "Z9"}]}, "damaged at moves[0]"),
        (good | {"moves": [moves[0] | {"score": ["vp"]}]}, "damaged at moves[0]"),
        (good | {"moves": [moves[0], {"pass": True}]}, "Move 2 of the record is illegal. A player"),
        (good | {"moves": [moves[0] | {"at": [[9, 9], [-1, 99]]}]}, "must lie on the field"),
    ]:
        playing.open_file(content, "<b>x.txt")
        (said,) = playing.texts(".opener .refused")
        assert said.startswith("<b>x.txt: ") and words in said
    playing.click("resume")
    assert playing.download() == kept
