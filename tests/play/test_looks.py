"""The page's art and words, for any set."""

import io
import json
import re
from dataclasses import replace

import pytest
import yaml
from PIL import Image

from pnp import load_set
from pnp.base.resources import TEMPLATES
from pnp.engine.moves import Rule
from pnp.kernel.mailbox import ENDINGS
from pnp.kit.colors import channels
from pnp.model.scoring import SOURCES
from tests.browser import DESKTOP, MARKUP, PHONE
from tests.games import DATA, sample
from tests.kit.making_fonts import make_font
from tests.kit.making_pictures import close
from tests.play.driver import Driver, key
from tests.play.positions import bots_game, cut


@pytest.mark.parametrize("theme", ["colour", "low-ink", "letters"])
def test_squares_have_the_kits_colours_in_its_theme(table, theme):
    duel = sample("duel")
    playing = table(duel, theme=theme, size=DESKTOP | {"device_scale_factor": 1}).start()
    picture = Image.open(io.BytesIO(playing.page.screenshot())).convert("RGB")
    for (row, column), crop in list(duel.field.squares())[:4]:
        box = playing.page.locator(f'[data-square="{row},{column}"]').bounding_box()
        x, y = box["x"], box["y"]
        square = picture.crop((x, y, x + box["width"], y + box["height"]))
        counts = {color: count for count, color in square.getcolors(1 << 16)}
        own = channels(duel.crops[crop].color)
        assert max(counts, key=counts.get) == (own if theme == "colour" else (255, 255, 255))
        assert (own in counts) == (theme != "letters")
        assert len(counts) > 20  # a letter is drawn


def test_names_stay_text(pnp, new_window, tmp_path, brief_verdicts):
    name = json.dumps(MARKUP[:40])
    (tmp_path / "set.yaml").write_text(
        f"extends: duel\nname: {json.dumps(MARKUP)}\ncrops: {{A: {name}, B: b, C: c, D: d}}\n"
        f"livestock: {{{name}: [1, 2, 3, 4]}}\nrules: {{notes: {json.dumps(MARKUP)}}}"
    )
    assert pnp("play", "set.yaml", "--no-open").status == 0
    playing = Driver(new_window(), tmp_path / "output/set/play.html")
    assert playing.page.title() == MARKUP
    playing.start("<b>{name}$&#\u202e").click("rules")
    assert playing.texts(".cards bdi")[0] == "<b>{name}$&#"
    assert playing.texts(".crops bdi")[0] == MARKUP[:40] and MARKUP in playing.texts("dialog p")
    assert playing.texts(".pen .spoken")[0] == f"{MARKUP[:40]}, worth 1–4"
    assert playing.count("img, bdi *") == 0 and playing.page.evaluate("window.marked") is None


def test_a_chinese_set_has_no_english_on_any_screen(table):
    playing = table("hanzi", size=PHONE)
    said = playing.texts(".start")
    playing.go_on_from(cut(bots_game("hanzi", 2), 30)).click("reveal", "tile-0-0")
    playing.tap_on(".tag.place")
    playing.click("rules")
    said += playing.texts(".table, dialog p:not(.credit), dialog h3") + playing.labels(
        "[aria-label]"
    )
    assert set(re.findall("[A-Za-z]{2,}", " ".join(said))) == {"Enter", "Esc"}
    assert playing.page.get_attribute("html", "lang") == "zh"
    assert "麦" in playing.texts(".sprites text")


def test_the_rules_follow_the_house_rules(table):
    duel = sample("duel")
    rules = replace(duel.rules, market=2, stall="score", farm_scoring="none")
    plain, changed = table(duel), table(replace(duel, rules=rules))
    for each, has_them in ((plain, False), (changed, True)):
        each.click("rules")
        (text,) = each.texts("dialog")
        for words in ("Market (house rule)", "By a house rule", "even your own"):
            assert (words in text) == has_them
        assert "at most 6 tiles under it" in text and "Mount" not in text
        assert each.count("dialog .diagram") == 2


def test_the_rules_give_the_rows_and_the_animals_values(table):
    playing, seatings = table("classic", 3), sample("classic").players
    playing.click("rules")
    (before,) = playing.texts("dialog")
    playing.click("close")
    playing.start().click("rules")
    (during,) = playing.texts("dialog")
    for players, it in seatings.items():
        farms = f"Farm rows with {players} players: {it.farm_rows[0]}, {it.farm_rows[1]}."
        for words in (farms, f"Livestock row with {players} players: {it.livestock_row}."):
            assert words in before and (words in during) == (players == 3)
    assert "Cow: worth 11–15. Pig: worth 6–10. Chicken: worth 1–5." in during


def test_a_browsers_forced_dark_mode_changes_nothing(table):
    playing = table("duel").start()
    usual = playing.page.screenshot()
    session = playing.page.context.new_cdp_session(playing.page)
    playing.page.emulate_media(color_scheme="dark")
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert playing.page.screenshot() == usual


def test_a_language_file_of_the_release_before_redo_is_still_heard(table):
    playing = table("duel", language=str(DATA / "released/browser/language.yaml")).start()
    playing.take_a_turn()
    playing.click("undo")
    assert playing.texts(".undone")[0].startswith("The move is taken back. Player 1: Laid")


def test_a_screen_reader_finds_a_name_for_each_control_and_hears_each_move(table):
    playing = table("market", 2)
    trees = [playing.page.locator("body").aria_snapshot()]
    playing.start("Ann").click("tile-0-0")
    playing.tap_on(".tag.place")
    trees.append(playing.page.locator("body").aria_snapshot())
    playing.click("go", "draw")
    playing.wait(key("hint"))
    roles = "button|textbox|combobox|radio|gridcell|grid|img"
    assert not re.findall(rf"(?m)^\s*- ({roles})\b(?! \")", "\n".join(trees))
    assert "row 1, column 2: Beets, height 0, in an area of 1. Your tile" in trees[1]
    heard = playing.texts("[role=log] p")
    assert [line.split(" ")[:3] for line in heard if "Laid" in line][1] == ["Bot", "2:", "Laid"]
    assert heard[-1] == "Ann: Pick a tile."


def test_a_browser_without_scripts_is_told_what_to_do(page_of, new_window):
    page = new_window(DESKTOP | {"java_script_enabled": False}).new_page()
    page.goto(page_of("duel").as_uri())
    assert "open it in a browser" in page.inner_text("body")


def test_the_page_uses_each_phrase_and_lacks_none():
    phrases = yaml.safe_load((TEMPLATES / "languages" / "en.yaml").read_text("utf-8"))
    source = "".join(it.read_text("utf-8") for it in (TEMPLATES / "play").rglob("*.js"))
    used = set(re.findall(r'say\("(\w+)"', source))
    faults = [rule.replace("-", "_") for rule in Rule]
    used |= {f"why_{it}" for it in faults if it != "not_level"} | {f"is_{it}" for it in ENDINGS}
    used |= {f"from_{it.key}" for it in SOURCES}
    used |= {f"without_{it}" for it in ("animals", "goals", "animals_and_goals")}
    own = {name.removeprefix("play_") for name in phrases if name.startswith("play_")}
    assert used - own == {"comma", "field", "barn", "end", "rules_credit"} | {
        "house_market",
        "house_head_start_column",
    }
    built = ("bot_", "would_", "step_", "rule_", "diagram_", "needs_browser")
    assert [name for name in own - used if not name.startswith(built)] == []


def test_own_pictures_words_and_font_are_on_the_table(table, tmp_path):
    Image.new("RGB", (300, 300), "#FF00FF").save(tmp_path / "own.png")
    font = make_font(tmp_path / "own.otf", "".join(map(chr, range(33, 127))))
    (tmp_path / "set.yaml").write_text(
        "extends: duel\nwords: {barn: <b>silo, farm: igloo}\n"
        "pictures: {A: own.png, barn: own.png, cow: own.png, farm: own.png}"
    )
    at = table(load_set(tmp_path / "set.yaml"), font=str(font))
    at.start()
    assert at.texts(".barn h2") == ["<b>silo"] and "No igloo yet" in at.texts(".cards")[0]
    for query in (".field", ".barn h2", ".pen", ".earns th"):
        shot = Image.open(io.BytesIO(at.page.locator(query).first.screenshot())).convert("RGB")
        assert any(close(it, (255, 0, 255)) for _, it in shot.getcolors(1 << 20)), query
    assert at.page.evaluate("[...document.fonts].map((it) => it.status)") == ["loaded"]


def test_a_long_word_for_the_barn_is_not_cut_off_on_a_phone(table):
    at = table(
        replace(sample("classic"), words=(("barn", ("interplanetary station",)),)), size=PHONE
    )
    at.start()
    at.click("hint")
    at.wait(".choice")
    spills = "(all) => all.map((it) => it.scrollWidth > it.clientWidth)"
    assert at.page.locator(".choice button").evaluate_all(spills) in ([False] * 2, [False] * 4)
