"""`pnp publish`."""

import hashlib
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, PngImagePlugin

from pnp import load_set
from tests.browser import PHONE
from tests.kit.making_fonts import make_font

PARENT = """\
# Kept in /home/secret/games
crops: {A: Wheat, B: Beets, C: Corn, D: Peas}
large_tiles: tiles.csv
field: {rows: 6, columns: 6}
players: {2: {remove: 0, farm_rows: [1, 3], livestock_row: 4}}
"""
MINE = """\
extends: secret/parent.yaml
name: Moor & <i>Fen
version: 1.10
author: Ann
about: Wet <script>feet.
pictures: {A: secret/secret.jpg, B: secret/b.png}
extras: [{name: Fog, size: square, picture: secret/b.png}]
print: {theme: secret/dusk.yaml, font: secret/own.otf, backs: duplex, back_offset: [1, 1]}
"""
NAMES = [
    f"moor-i-fen-1.10-{part}{paper}-{theme}.pdf"
    for part, theme in (("", "colour"), ("", "low-ink"), ("", "letters"), ("rules-", "colour"))
    for paper in ("A4", "Letter")
]


@pytest.fixture
def mine(pnp, brief_verdicts, played_once):
    (folder := Path("secret")).mkdir()
    (folder / "parent.yaml").write_text(PARENT)
    rows = (f"{a}2-{b}1,2" for a in "ABCD" for b in "ABCD" if a != b)
    (folder / "tiles.csv").write_text("\n".join(("tile,count", *rows)))
    (folder / "dusk.yaml").write_text("# secret\nborder: #102030\nplayers: [016016]\n")
    (exif := Image.Exif())[315] = "secret artist"
    Image.new("RGB", (300, 300), "red").save(folder / "secret.jpg", exif=exif, comment="secret")
    (notes := PngImagePlugin.PngInfo()).add_text("Author", "secret")
    Image.new("RGBA", (300, 300), "#0000FF80").save(folder / "b.png", pnginfo=notes)
    make_font(folder / "own.otf", "ABCDH")
    Path("mine.yaml").write_text(MINE)
    return "mine.yaml"


def test_the_folder_is_whole_and_tells_nothing_of_its_authors_computer(
    pnp, mine, tmp_path, new_window
):
    ran = pnp("publish", mine, "--out", "site")
    assert pnp("build", mine, "--since", "site", "--theme", "letters").out.startswith("Nothing d")
    assert pnp(
        "build", "site/source/set.yaml", "--since", "site", "--font", "secret/own.otf"
    ).out.startswith("Nothing d")
    assert ran.status == 0 and "Publishing 10/10" in ran.err and "may not be yours" in ran.err
    site = Path("site")
    assert sorted(it.name for it in site.glob("*.pdf")) == sorted(NAMES)
    for name in NAMES:
        page = pypdfium2.PdfDocument(site / name)[0]
        assert round(page.get_width()) == (595 if "A4" in name else 612)
        colours = page.render(scale=0.3).to_pil().convert("RGB").getcolors(10**6)
        assert all(r == g == b for _, (r, g, b) in colours) == ("letters" in name)
    for file in filter(Path.is_file, site.rglob("*")):
        content = file.as_posix().encode() + file.read_bytes()
        assert not re.search(rb"secret(/|\.jpg| artist|\0)|\bown\.otf|font/", content), file
        assert str(tmp_path).encode() not in content
        assert file.parts[1] != "source" or b"secret" not in content

    before = load_set(mine)
    shutil.rmtree("secret")
    shutil.copytree(site / "source", "elsewhere")
    copy = load_set("elsewhere/set.yaml")
    assert replace(copy.with_pictures(before.picture_files), print=before.print) == before
    assert len(list(Path("elsewhere/pictures").iterdir())) == 2 and copy.print.back_offset == (0, 0)
    assert pnp("build", "elsewhere/set.yaml", "--only", "small", "--format", "svg").status == 0
    assert "#102030" in Path("output/set/svg/page-01.svg").read_text()

    page = new_window(PHONE, "file:").new_page()
    page.goto((site / "index.html").absolute().as_uri())
    text = page.inner_text("main")
    for words in (
        "Moor & <i>Fen",
        "Version 1.10 · by Ann",
        "Wet <script>feet.",
        "Jeffrey D. Allers",
    ):
        assert words in text
    assert re.search(r"in \d+ games: it is playable.*greedy.*seed 1", text)
    assert page.evaluate("document.images[0].naturalWidth") == 1200
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    links = page.eval_on_selector_all("a", "(all) => all.map((it) => it.getAttribute('href'))")
    assert sorted(links) == sorted([*NAMES, "play.html", "source/set.yaml"])
    page.click(".play")
    page.wait_for_selector("text=Version 1.10 · by Ann")


def test_a_new_version_replaces_only_what_pnp_wrote(pnp, mine, monkeypatch):
    def publish(version):
        Path(mine).write_text(f"extends: secret/parent.yaml\nversion: {version}\n")
        return pnp("publish", mine, "--out", "site", "--stock", "card", "--add", "aid")

    monkeypatch.setattr("pnp.api.publishing.PAPERS", ["A4"])  # only to save time
    publish(1)
    Path("site/index.html").write_text("my own page")
    Path("site/notes.pdf").write_text("my own notes")
    assert "kept as index.html.1.bak" in publish(2).err
    assert Path("site/index.html.1.bak").read_text() == "my own page"
    assert sorted({it.name[:6] for it in Path("site").glob("*.pdf")}) == ["mine-2", "notes."]
    for name, digest in json.loads(Path("site/published.json").read_text())["sha256"].items():
        assert hashlib.sha256(Path("site", name).read_bytes()).hexdigest() == digest
    assert pnp("build", mine, "--since", "site").out.startswith("Nothing differs")
    Path(mine).write_text("extends: secret/parent.yaml\nversion: 2\nrules: {market: 2}\n")
    ran = pnp("build", mine, "--since", "site", "--out", "new", "--format", "pdf", "--force")
    kinds = {it["kind"] for it in json.loads(Path("new/manifest.json").read_text())["pieces"]}
    assert kinds == {"market", "aid", "rules"} and "version 2 too" in ran.err
    ran = pnp("publish", "site/source/set.yaml", "--out", "site")
    assert ran.status == 2 and "already read" in ran.err


def test_an_unplayable_set_is_refused(pnp, data, brief_verdicts, played_once):
    ran = pnp("publish", data / "sets" / "short.yaml")
    assert ran.status == 1 and "unplayable" in ran.err and not Path("output").exists()
