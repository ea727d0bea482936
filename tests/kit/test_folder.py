"""A build is repeatable, and never harms the previous kit or anything else in its folder."""

import errno
import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from pnp import build
from pnp.api.kit_folder import put_in_folder
from pnp.base.errors import PnpError
from pnp.config import read_set


@pytest.fixture
def rebuild(tmp_path):
    classic = read_set("classic").tile_set

    def run(only, formats="pdf,svg,cut"):
        return build(classic, tmp_path, force=True, only=[only], formats=[formats])

    return run


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def backups(folder):
    return {name: it for name, it in contents(folder).items() if name.endswith(".bak")}


def test_the_same_input_gives_the_same_bytes(classic, tmp_path):
    command = [sys.executable, "-m", "pnp", "build", "--format", "pdf,svg,cut", "--out", tmp_path]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run(command, check=True, env=environment, capture_output=True)
    assert contents(tmp_path) == contents(classic.folder)


def test_a_found_font_gives_the_same_bytes_too(hanzi, tmp_path):
    build(hanzi.set, tmp_path, force=True, formats=["pdf"])
    assert (tmp_path / "kit.pdf").read_bytes() == hanzi.pdf.read_bytes()


def test_a_rebuild_removes_its_stale_pages_and_no_other_file(rebuild, tmp_path):
    rebuild("barn,track")
    own = {"notes.txt": b"a", "svg/page-09.svg": b"b", "svg/page-02 edited.svg": b"c"}
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "svg" / ".page-07.svg.pnp-new").write_text("left by a killed build")
    kit = rebuild("end", "svg")
    assert kit.files == (tmp_path / "svg/page-01.svg", tmp_path / "manifest.json")
    assert set(contents(tmp_path)) == {*own, "svg/page-01.svg", "manifest.json"}
    assert not (tmp_path / "cut").exists()


def test_an_edited_manifest_cannot_remove_other_files(rebuild, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    files = ["notes.txt", str(tmp_path / "notes.txt"), "svg/../notes.txt", 7]
    (tmp_path / "manifest.json").write_text(json.dumps({"pieces": [], "pages": [], "files": files}))
    rebuild("end")
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["kit.pdf", "svg/page-01.svg", "manifest.json"])
def test_somebody_elses_file_is_kept_beside_the_kits(rebuild, tmp_path, name):
    (tmp_path / "svg").mkdir()
    (tmp_path / name).write_text('{"name": "Mine"}')
    (warning,) = rebuild("end").warnings
    assert (warning.file, f"{Path(name).name}.1.bak" in warning.message) == (
        str(tmp_path / name),
        True,
    )
    assert not rebuild("end").warnings
    assert backups(tmp_path) == {f"{name}.1.bak": b'{"name": "Mine"}'}


@pytest.mark.parametrize("name", ["kit.pdf", "svg/page-01.svg", "cut/page-01.svg"])
def test_each_edit_of_a_page_is_kept_whatever_its_time(rebuild, tmp_path, name):
    rebuild("end")
    page, edits = tmp_path / name, {}
    for number in (1, 2):
        status = page.stat()
        edits[f"{name}.{number}.bak"] = page.read_bytes().replace(b"0", b"%d" % number, 1)
        page.write_bytes(edits[f"{name}.{number}.bak"])
        os.utime(page, ns=(status.st_atime_ns, status.st_mtime_ns))
        rebuild("end")
    assert backups(tmp_path) == edits


def test_an_edited_page_that_the_kit_no_longer_has_stays(rebuild, tmp_path):
    rebuild("barn,track")
    (tmp_path / "svg/page-02.svg").write_text("edited")
    (warning,) = rebuild("end", "pdf").warnings
    assert (warning.file, "stays" in warning.message) == (str(tmp_path / "svg/page-02.svg"), True)
    assert set(contents(tmp_path)) == {"kit.pdf", "manifest.json", "svg/page-02.svg"}
    assert contents(tmp_path)["svg/page-02.svg"] == b"edited"


@pytest.fixture
def released(data, tmp_path):
    """A kit of the first release, with the times that its build gave it an hour ago."""
    shutil.copytree(data / "released/kit", tmp_path, dirs_exist_ok=True)
    built = time.time() - 3600
    for name in contents(tmp_path):
        os.utime(tmp_path / name, (built, built + (name == "manifest.json") / 100))
    return contents(tmp_path)


@pytest.mark.parametrize("only", ["end", "barn,track"])
def test_an_untouched_kit_of_the_first_release_is_replaced(rebuild, tmp_path, released, only):
    assert not rebuild(only).warnings
    assert not backups(tmp_path)
    assert not (tmp_path / "png").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "keeps_its_time"),
    [
        ("svg/page-01.svg", b"#FFFFFF", b"#FFFF00", False),
        ("svg/page-01.svg", b"</svg>", b"<!-- mine --></svg>", True),
        ("svg/page-01.svg", b"<svg ", b"<svg\n  ", True),
        ("png/page-01.png", b"pHYs", b"tEXt", True),
        ("kit.pdf", b"%%EOF\n", b"%%EOF\n% a note\n%%EOF\n", True),
        ("kit.pdf", b"/Author ()", b"/Author (me)", True),
        ("kit.pdf", b"stream\nx", b"stream\ny", True),
    ],
)
def test_an_edited_page_of_the_first_release_is_kept(
    tmp_path, released, name, old, new, keeps_its_time
):
    status, edited = (tmp_path / name).stat(), released[name].replace(old, new, 1)
    (tmp_path / name).write_bytes(edited)
    if keeps_its_time:
        os.utime(tmp_path / name, ns=(status.st_atime_ns, status.st_mtime_ns))
    classic = read_set("classic").tile_set
    build(classic, tmp_path, force=True, only=["start"], formats=["pdf,svg,png"], dpi=20)
    assert backups(tmp_path) == {f"{name}.1.bak": edited}


def test_a_kit_with_the_first_checksums_is_replaced(rebuild, tmp_path, data):
    shutil.copytree(data / "released/kit-with-checksums", tmp_path, dirs_exist_ok=True)
    kit = rebuild("start")
    assert not kit.warnings and {tmp_path / it for it in contents(tmp_path)} == set(kit.files)


@pytest.mark.parametrize("has_old_kit", [True, False])
@pytest.mark.parametrize("swapped", range(4))
def test_a_kill_during_the_swap_leaves_nothing_to_the_next_build(
    rebuild, tmp_path, tmp_path_factory, monkeypatch, swapped, has_old_kit
):
    if has_old_kit:
        rebuild("end")
    at_the_kill, replace, swaps = tmp_path_factory.mktemp("killed"), Path.replace, count()

    def replace_or_die(draft, path):
        if next(swaps) == swapped:
            shutil.copytree(tmp_path, at_the_kill, dirs_exist_ok=True)
        return replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_die)
        rebuild("start", "pdf,svg,blade")
    assert any(".pnp-" in name for name in contents(at_the_kill))
    kit = build("duel", at_the_kill, force=True, only=["cover"], formats=["pdf,svg"])
    assert not kit.warnings
    assert {at_the_kill / it for it in contents(at_the_kill)} == set(kit.files)


def test_builds_at_once_leave_one_whole_kit(tmp_path):
    kits = [
        {f"svg/page-{page:02}.svg": b"%d" % pages for page in range(pages)} for pages in (9, 20, 30)
    ]
    for kit in kits:
        digests = {name: hashlib.sha256(page).hexdigest() for name, page in kit.items()}
        manifest = {"files": list(kit), "pages": [], "pieces": [], "sha256": digests}
        kit["manifest.json"] = json.dumps(manifest).encode()
    with ThreadPoolExecutor(len(kits)) as pool:
        for _ in range(10):
            assert list(pool.map(partial(put_in_folder, tmp_path), kits)) == [[]] * len(kits)
            assert contents(tmp_path) in kits


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("calls", [0, 2, 3])
@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_failure_at_any_step_leaves_the_previous_kit(
    rebuild, tmp_path, monkeypatch, step, calls, error
):
    rebuild("end", "pdf,cut")
    (tmp_path / "kit.pdf").write_text("edited, and so renamed first")
    before = contents(tmp_path)
    real, counter = getattr(Path, step), iter(range(100))

    def failing(*arguments):
        if next(counter) == calls:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises((KeyboardInterrupt, PnpError)):
        rebuild("barn,track", "pdf,svg")
    assert contents(tmp_path) == before


def test_a_locked_pdf_gets_a_plain_message(rebuild, tmp_path, monkeypatch):
    rebuild("end")
    before, real = contents(tmp_path), Path.replace

    def as_on_windows(source, target):
        if target.name == "kit.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(PnpError, match=r"kit\.pdf: cannot be written(.|\n)*Close any program"):
        rebuild("start", "pdf")
    assert contents(tmp_path) == before
