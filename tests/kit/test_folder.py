"""A build is repeatable, and never harms the previous kit or anything else in its folder."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pnp.api.printing import build
from pnp.config import read_set
from pnp.errors import PnpError


@pytest.fixture
def rebuild(tmp_path):
    classic = read_set("classic").tile_set

    def run(only, formats="pdf,svg,cut"):
        return build(classic, tmp_path, force=True, only=[only], formats=[formats])

    return run


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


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
    (tmp_path / "manifest.json").write_text(json.dumps({"pieces": [], "files": files}))
    rebuild("end")
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_someone_elses_manifest_is_not_overwritten(rebuild, tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "My web app"}')
    with pytest.raises(PnpError, match="belongs to something else"):
        rebuild("end")
    assert contents(tmp_path) == {"manifest.json": b'{"name": "My web app"}'}


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("calls", [0, 2, 3])
@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_failure_at_any_step_leaves_the_previous_kit(
    rebuild, tmp_path, monkeypatch, step, calls, error
):
    rebuild("end", "pdf,cut")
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
