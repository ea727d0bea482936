"""The five jobs, through the real server and a real browser."""

import base64
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from pnp import load_set
from pnp.studio import labels
from tests.browser import DESKTOP, MARKUP, is_too_wide
from tests.play.positions import bots_game
from tests.studio.client import SMALL, Client

MINE = Path("mine.yaml")
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
DROP = """(target, content) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (it) => it.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], "My Coral.png"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
expect.set_options(timeout=30_000)


@pytest.fixture
def visit(serve, new_window):
    def page_of(text=SMALL, size=DESKTOP, more=""):
        address = serve(text)
        page = new_window(size, Client(address).origin).new_page()
        page.goto(address + more)
        return page

    return page_of


def go_to(page, part):
    page.click(f"[data-part={part}]")
    page.wait_for_selector(f".part.{part}")


def press(page, words):
    page.get_by_role("button", name=words, exact=True).first.click()


def enter(page, key, text):
    page.fill(f'[data-key="{key}"]', text)
    page.keyboard.press("Tab")


def saved(page):
    page.wait_for_selector("[data-status=saved]")
    return load_set(MINE)


def downloaded(page, click):
    with page.expect_download() as waiting:
        click()
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return " ".join(word for it in pages for word in it.get_textpage().get_text_range().split())


def test_start_with_a_printed_copy_a_copy_to_change_or_a_few_questions(visit, no_results, folder):
    page = visit(None)
    card = page.locator("[data-card=little]")
    card.get_by_role("button", name="Print").click()
    card.get_by_label("Players").select_option("2")
    card.get_by_label("Paper").select_option("Letter")
    name, pdf = downloaded(page, card.get_by_text("Download the PDF").click)
    assert (name, pypdfium2.PdfDocument(pdf)[0].get_size()) == ("little-heartland.pdf", (612, 792))
    assert "Little Heartland" in text_of(pdf) and not list(folder.iterdir())

    page.click("summary")
    for name, text in {"name": "Reef", "crops": "Coral, Clams，珊瑚, Kelp", "most": "2"}.items():
        page.fill(f"[name={name}]", text)
    page.fill("[name=minutes]", "20")
    press(page, "Make the set")
    page.wait_for_selector(".part.crops")
    made = load_set("reef.yaml")
    assert (made.name, made.letters, list(made.players)) == ("Reef", ("C", "L", "珊", "K"), [2])

    page.click("text=All sets")
    page.click("[data-card=duel] [data-start]")
    expect(page.get_by_label("The set's name")).to_have_value("Heartland duel, my version")


def test_edit_every_part_by_sight(visit, no_results):
    page, picture = visit(), io.BytesIO()
    Image.new("RGB", (300, 300), "pink").save(picture, "PNG")
    enter(page, "crops/A/name", MARKUP)
    page.fill('[data-key="crops/A/color"]', "#ff8877")
    page.locator(".item").first.evaluate(DROP, base64.b64encode(picture.getvalue()).decode())
    page.click('[data-key="picture/pictures/B"]')
    page.get_by_role("img", name="pumpkin").click()
    tile_set = saved(page)
    assert tile_set.crops[0].name == MARKUP and tile_set.crops[0].color == "#FF8877"
    assert [Path(it.source).name for _, it in tile_set.pictures] == ["my-coral.png", "pumpkin"]

    go_to(page, "tiles")
    press(page, "One more of A2-B1")
    press(page, "Change the tile C2-D1")
    for words in ("Shape L", "Beets", "4 barn symbols"):
        press(page, words)
        page.wait_for_selector(f'[aria-label="{words}"][aria-pressed=true]')
    press(page, "Change just one")
    mix = saved(page).mix()["large"]
    assert (mix["A2-B1"], mix["C2-D1"], mix["B4-D1/C0-."], mix["A2-C1"]) == (3, 1, 1, 2)
    expect(page.locator(".totals tr").nth(1).locator("td")).to_have_text(["13", "14", "12", "12"])

    go_to(page, "field")
    page.click(".brush:has([data-brush=water])")
    page.drag_and_drop('[data-place="0,0"]', '[data-place="0,2"]')
    page.focus('[data-place="1,0"]')
    for key in ("ArrowRight", "a", "2", "+", "ArrowDown", "Space"):
        page.keyboard.press(key)
    enter(page, "resize/rows", "7")
    field = saved(page).field
    assert field.water == ((0, 0), (0, 1), (0, 2), (2, 1)) and field.height == 7
    assert field.grounds()[1][1] == (0, 2, 5, False)

    go_to(page, "barn")
    enter(page, "players/2/head_start", "3，0")
    page.check('[data-key="players/1"]')
    go_to(page, "animals")
    enter(page, "livestock/cow/0", "-5")
    go_to(page, "rules")
    page.get_by_label("Stalled games").select_option(label="the game is scored")
    go_to(page, "goals")
    press(page, "Add a goal")
    enter(page, "goals/0/name", MARKUP)
    go_to(page, "extras")
    press(page, "Add an extra")
    enter(page, "extras/0/text", "One\nTwo")
    go_to(page, "words")
    enter(page, "words/farm", "colony")
    it = saved(page)
    assert (it.players[2].head_start, it.livestock[0].values[0]) == ((3, 0), -5)
    assert it.players[1].target > 0 and (it.rules.stall, it.goals[0].name) == ("score", MARKUP)
    assert (it.extras[0].text, it.words) == ("One\nTwo", (("farm", ("colony",)),))
    assert "# A short game.\n" in MINE.read_text() and not page.evaluate("window.marked")


def test_the_text_pane_the_forms_and_another_editor_follow_each_other(visit, no_results):
    page = visit(more="#rules")
    hand, text = page.locator('[data-key="rules/hand"]'), page.locator("#file textarea")
    enter(page, "rules/hand", "99")
    expect(page.locator("#toast")).to_contain_text("the limit is 20")
    expect(hand).to_have_value("3")

    MINE.write_text(broken := f"{SMALL}rules: {{hand: two}}\n")
    expect(text).to_have_value(broken)
    expect(hand).to_be_disabled()
    press(page, "Line 15")
    page.keyboard.type("rules: {hand: 2}")
    assert page.get_attribute("#status", "data-status") == "saving"
    expect(hand).to_have_value("2")
    assert saved(page).rules.hand == 2

    enter(page, "rules/hand", "4")
    expect(text).to_have_value(f"{SMALL}rules: {{hand: 4}}\n")
    page.keyboard.press("Control+z")
    expect(hand).to_have_value("2")
    press(page, "Redo")
    expect(hand).to_have_value("4")


def test_the_verdict_points_fixes_tunes_and_compares(visit, pnp, monkeypatch):
    monkeypatch.chdir("games")
    monkeypatch.setattr("pnp.base.runs.TUNE_GAMES", 400)
    monkeypatch.setattr("pnp.base.runs.SIMULATE_GAMES", 40)
    page = visit(f"{SMALL}livestock: {{cow: [0, 0, 0, 0]}}\n")
    page.evaluate(
        """window.stages = new Set();
        new MutationObserver(() => stages.add(document.querySelector(".verdict")?.dataset.stage))
          .observe(document.body, { subtree: true, attributes: true, childList: true })"""
    )
    page.wait_for_selector("[data-stage=advised]")
    said = json.loads(pnp("validate", MINE, "--json").out)["findings"]
    shown = page.locator(".finding").evaluate_all("(all) => all.map((it) => it.dataset.code)")
    assert sorted(shown) == sorted(it["code"] for it in said)

    finding = page.locator("[data-code=idle-part]")
    finding.get_by_text("Show where").click()
    page.wait_for_selector(".part.animals")
    expect(page.locator("[data-part=animals]")).to_have_class("blamed")
    finding.get_by_text("Make this change").click()
    expect(finding).to_have_count(0)
    assert all(any(it.values) for it in saved(page).livestock)
    assert MINE.read_text().startswith(SMALL) and "stale" in page.evaluate("[...stages]")

    go_to(page, "improve")
    page.fill("[name=minutes]", "10")
    press(page, "Tune")
    page.wait_for_selector(".report")
    assert saved(page).players[2].remove == 0
    press(page, "Accept these changes")
    assert saved(page).players[2].remove > 0
    press(page, "Compare")
    expect(page.locator(".report")).to_contain_text("Old version")

    monkeypatch.setattr("pnp.base.runs.TUNE_GAMES", 10**8)
    press(page, "Tune")
    page.wait_for_selector("progress:not([value='0'])")
    press(page, "Stop")
    expect(page.locator(".report").first).to_contain_text("Stopped early")


def test_the_sheets_follow_the_options_and_come_in_any_format(visit, monkeypatch, folder):
    monkeypatch.setattr("pnp.api.editing.results.verdicts", lambda *_: ())
    page = visit(f"{SMALL}name: Meadow\n", more="#print")
    page.wait_for_selector(".pages img")
    before = page.locator(".pages img").count()
    page.get_by_label("Paper", exact=False).first.select_option(label="A5")
    expect(page.locator(".pages img")).not_to_have_count(before)
    _, pdf = downloaded(page, page.get_by_text("Download the PDF").click)
    pages = len(pypdfium2.PdfDocument(pdf))
    assert page.locator(".pages img").count() == pages > before and "Meadow" in text_of(pdf)
    expect(page.locator("#sheets")).to_contain_text(f"{pages} pages. To do:")
    page.wait_for_function("() => document.querySelector('.pages img').naturalWidth > 500")

    page.select_option("[name=format]", "cut")
    name, content = downloaded(page, lambda: press(page, "Download"))
    assert (
        name == "meadow-cut.zip"
        and "cut/page-01.svg" in zipfile.ZipFile(io.BytesIO(content)).namelist()
    )
    assert saved(page).print.paper.name == "A5" and list(folder.iterdir()) == [folder / MINE]

    go_to(page, "barn")
    enter(page, "players/2/remove", "23")
    go_to(page, "print")
    press(page, "Download the PDF")
    expect(page.locator("#question")).to_contain_text("unplayable")
    assert downloaded(page, lambda: press(page, "Download it anyway"))[1].startswith(b"%PDF")


def test_play_here_and_on_a_phone(visit, no_results):
    page = visit(f"{SMALL}name: Meadow\n", more="#play")
    with page.context.expect_page() as opening:
        page.click("text=Play now")
    opening.value.click('[data-key="start"]')
    opening.value.wait_for_selector(".log", state="attached")
    opening.value.close()

    press(page, "On my phone")
    page.wait_for_function("() => document.querySelector('img.code')?.naturalWidth > 200")
    expect(page.locator("#notices")).to_contain_text("Phones on your network")
    phone = page.context.new_page()
    phone.goto(page.inner_text("#phone-address"))
    expect(phone.locator(".start")).to_contain_text("Meadow")


def test_a_tablet_in_chinese_fits_every_part_and_paints_with_a_finger(visit, no_results):
    text = "extends: valley\nextras: [{name: 霜}]\n"
    page = visit(text, TABLET, "&language=zh")
    for part in (*labels.PARTS, *labels.STEPS, "field"):
        go_to(page, part)
        assert not is_too_wide(page)
        assert page.evaluate("part.scrollWidth <= part.clientWidth"), part
    expect(page.locator("[data-part=crops]")).to_have_text("作物")
    page.tap(".brush:has([data-brush=gap])")
    page.tap('[data-place="0,1"]')
    assert saved(page).field.rows[0][1] is None and MINE.read_text("utf-8").startswith(text)


def test_a_killed_server_has_lost_nothing_and_the_page_claims_nothing(browser, folder):
    MINE.write_text(SMALL)
    command = [sys.executable, "-m", "pnp", "studio", "mine.yaml", "--no-open"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        browser.new_context() as window,
    ):
        try:
            page = window.new_page()
            page.goto(f"{server.stdout.readline().strip()}#rules")
            enter(page, "rules/hand", "2")
            saved(page)
        finally:
            server.kill()
        expect(page.locator("#gone")).to_be_visible()
        enter(page, "rules/hand", "4")
        expect(page.locator("#status")).to_have_text("Not connected", use_inner_text=True)
    assert load_set(MINE).rules.hand == 2


def test_a_set_is_named_passed_on_updated_and_learnt_from(visit, no_results, monkeypatch):
    def download(words):
        with page.expect_download(timeout=60_000) as coming:
            press(page, words)
        return coming.value

    monkeypatch.setattr("pnp.api.publishing.PAPERS", ["A4"])  # only to save time
    page = visit(SMALL)
    go_to(page, "print")
    page.check("text=A title page")
    go_to(page, "share")
    enter(page, "version", "1.10")
    assert saved(page).edition.version == "1.10"
    with zipfile.ZipFile(download("Download the folder").path()) as folder:
        assert "mine-1.10/index.html" in folder.namelist()
        kit = pypdfium2.PdfDocument(folder.read("mine-1.10/mine-1.10-A4-letters.pdf"))
        assert "What to print" in kit[0].get_textpage().get_text_range()
    press(page, "Keep a copy of this version")
    page.select_option("[name=since]", "mine-1.10.yaml")
    press(page, "Download the update")
    expect(page.locator("#toast")).to_contain_text("Nothing differs")
    go_to(page, "rules")
    enter(page, "rules/hand", "2")
    go_to(page, "share")
    page.select_option("[name=since]", "mine-1.10.yaml")
    update = pypdfium2.PdfDocument(download("Download the update").path())
    assert "Deal each player 2" in update[0].get_textpage().get_text_range()

    record = bots_game(saved(page), 2) | {"comment": "Use --force <b>now"}
    files = ("ann.txt", json.dumps(record)), ("bad.jsonl", "{")
    page.set_input_files(
        "[data-games]",
        [{"name": name, "mimeType": "text/plain", "buffer": it.encode()} for name, it in files],
    )
    games = page.locator("[data-key=games]")
    expect(games).to_contain_text("(ann.txt, game 1): Use --force <b>now")
    expect(games).to_contain_text("bad.jsonl:1")
    assert not is_too_wide(page)
