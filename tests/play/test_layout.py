"""What is in view, on every size of screen."""

import re
from dataclasses import replace
from itertools import count

import pytest

from pnp import load_set
from pnp.kit.colors import contrast
from pnp.model.defaults import even_field
from tests.browser import PHONE, is_too_wide
from tests.games import sample
from tests.kernel.sets import at_every_limit
from tests.play.driver import key
from tests.play.positions import before, bots_game, cut

PHONES = [(360, 640), (375, 667), (640, 360), (667, 375)]
LARGER = [(768, 1024), (1024, 768), (1280, 720), (1920, 1080)]
TURN = [".cell", ".ruler span", ".dock button", ".prompt", ".tools button", ".chip", ".score"]
# The queries that find nothing, or something that is off the screen, cut off or under the dock.
UNSEEN = """(queries) => queries.filter((query) => {
  const below = document.querySelector(".lines").checkVisibility() ? ".roster" : "none";
  const all = [...document.querySelectorAll(query)]
    .filter((it) => it.checkVisibility() && !it.closest(below));
  const dock = document.querySelector(".dock");
  const within = (box, {top, left, right, bottom}) => box.top > top - 1 && box.left > left - 1 &&
    box.right < right + 1 && box.bottom < bottom + 1;
  const over = dock.getBoundingClientRect();
  return !all.length || all.some((it) => {
    const box = it.getBoundingClientRect();
    const frame = it.closest(".field, .dock, .lines, .stalls, .roster") ?? it;
    const covered = !dock.contains(it) && box.bottom > over.top + 1 && box.top < over.bottom &&
      box.right > over.left && box.left < over.right;
    return covered || !within(box, frame.getBoundingClientRect()) ||
      !within(box, new DOMRect(0, 0, innerWidth, innerHeight));
  });
})"""
BROKEN = """(query) => [...document.querySelectorAll(query)].filter((it) => {
  const range = new Range();
  range.selectNodeContents(it.lastChild);
  return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
}).map((it) => it.textContent)"""
INK = """(query) => {
  const it = document.querySelector(query);
  const {color, fontSize} = getComputedStyle(it);
  const {backgroundColor} = getComputedStyle(it.closest(".field, html"));
  return [parseFloat(fontSize), color, backgroundColor];
}"""


def assert_in_view(playing, queries, sizes=PHONES):
    for width, height in sizes:
        playing.page.set_viewport_size({"width": width, "height": height})
        playing.page.evaluate("scrollTo(0, 0)")
        assert playing.page.evaluate(UNSEEN, queries) == [], (width, height)
        assert not is_too_wide(playing.page)


def test_all_that_matters_is_in_view_without_scrolling(table):
    playing = table("classic").go_on_from(cut(bots_game("classic", 5), 30))
    playing.click("reveal", "tile-0-0")
    wanted = [*TURN, ".did", ".farms, .owned", ".footer p"]
    assert_in_view(playing, [*wanted, ".lines .cubes", key("to-barn")])
    assert_in_view(playing, [*wanted, ".stalls td"], LARGER)


@pytest.mark.parametrize(
    ("name", "players", "language"), [("market", 4, "en"), ("six-crops", 6, "zh")]
)
def test_a_shim_a_hint_and_the_market_cover_nothing(table, name, players, language):
    turns = count()
    record, game, move = before(
        bots_game(name, players), lambda it: next(turns) > 30 and it.move.shim
    )
    playing = table(name, language=language).go_on_from(record)
    playing.click("reveal")
    playing.lay(game, move)
    assert_in_view(playing, [*TURN, ".shims"])
    if game.position.market:
        playing.click("go")
        assert_in_view(playing, [*TURN, ".market .tile"])
    playing.page.keyboard.press("h")
    playing.wait(".hinted")
    assert_in_view(playing, TURN)


def test_a_large_field_fits_and_its_numbers_can_be_read_in_a_dark_theme(table, tmp_path):
    (tmp_path / "dark.yaml").write_text('{ink: "#F0F0F0", field: "#14141C", border: "#202028"}')
    (tmp_path / "set.yaml").write_text("extends: classic\nfield: {rows: 12, columns: 12}")
    playing = table(load_set(tmp_path / "set.yaml"), 4, theme=str(tmp_path / "dark.yaml")).start()
    assert_in_view(playing, TURN)
    for query in (".ruler.rows", ".ruler.columns", ".footer p"):
        size, *colors = playing.page.evaluate(INK, query)
        ink, ground = ("#" + bytes(map(int, re.findall(r"\d+", it))).hex() for it in colors)
        assert size >= 11 and contrast(ink, ground) >= 4.5


def test_every_hand_at_a_stall_is_in_view(watch):
    games = (bots_game("cramped", 5, seed=seed) for seed in count(1))
    stall = next(it for it in games if it["result"]["ending"] == "stalled")
    watching = watch([bots_game("duel", 2), stall])
    assert watching.count(".stuck .large .piece") == 15
    assert_in_view(watching, [".cell", ".dock button", ".prompt", "select"], PHONES + LARGER)


def test_no_score_or_name_breaks_over_two_lines(table):
    record = bots_game("balanced", 4) | {"players": [{"name": "W" * 40}, {"name": "Ann " * 10}]}
    playing = table("balanced", size=PHONE).go_on_from(record)
    playing.click("result")
    assert max(playing.scores) >= 100
    assert playing.page.evaluate(BROKEN, ".score, .who bdi, .breakdown tbody td") == []
    assert playing.page.locator("div.body").evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_a_set_at_every_limit_is_playable_on_a_phone(table):
    crowded = at_every_limit(large=400, reserve=0)
    playing = table(replace(crowded, name="W" * 200), 8, ["person"], size=PHONE)
    assert not is_too_wide(playing.page)
    playing.start("M" * 40).click("reveal", "tile-0-0")
    assert playing.page.evaluate(UNSEEN, [".cell", key("hint"), key("turn")]) == []
    playing.click("enlarge")
    playing.tap(29, 29)
    assert playing.count(".held") and not is_too_wide(playing.page)
    assert playing.page.locator(".cell").first.bounding_box()["width"] > 40
    assert playing.page.locator(".stalls").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert playing.count(".stalls [scope=col]") == 26
    playing.click("rules")
    assert playing.page.locator("div.body").evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_a_crowded_footer_keeps_its_words_and_a_low_screen_the_movers_line(table):
    tile_set = replace(sample("six-crops"), field=even_field(6, 12, 12))
    playing = table(tile_set, size=PHONE).go_on_from(cut(bots_game(tile_set, 6), 5))
    playing.click("reveal", "hint")
    playing.wait(".hinted")
    for width, height in PHONES:
        playing.page.set_viewport_size({"width": width, "height": height})
        playing.click("turn", "turn", "turn", "turn")
        assert playing.page.evaluate(BROKEN, ".footer small") == []
        assert playing.page.evaluate(UNSEEN, [".footer button *", ".lines .moving", ".cell"]) == []
