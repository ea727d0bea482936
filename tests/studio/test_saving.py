"""The file is the truth: each change is saved whole, and no version of it is lost."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from pnp import load_set
from pnp.api.editing.background import Task
from pnp.api.editing.set_file import SetFile
from pnp.api.editing.writing import replace_file
from pnp.base.errors import PnpError
from tests.studio.client import SMALL, Client

MINE, KEPT = Path("mine.yaml"), Path("mine-kept.yaml")


def hand(file=MINE):
    return load_set(file).rules.hand


def test_opening_and_looking_change_nothing(tab, folder):
    stamp = MINE.stat()
    for part in ("crops", "tiles", "field", "barn", "print"):
        assert f'class="part {part}"' in tab.look(part)["html"]
    assert list(folder.iterdir()) == [folder / MINE]
    assert (MINE.stat().st_mtime_ns, MINE.stat().st_ino) == (stamp.st_mtime_ns, stamp.st_ino)


def test_a_change_that_would_break_the_set_is_refused_in_words(tab):
    for change, words in [
        (["set", ["rules", "hand"], 99], "the limit is 20"),
        (["set", ["rules", "hand"], "three"], "whole number"),
        (["set", ["players", 2, "farm_rows"], [2, 9]], "above the livestock row"),
        (["set", ["print", "tile_size"], "2"], "too small"),
        (["letter", "A", "7"], "not one letter"),
        (["name-animal", "cow", "Pig"], "in use already"),
        (["resize", "rows", 31], "the limit is 30"),
        (["count", "A2-B1", 10**9], "too large"),
        (["text", "x" * 1_000_001], "too long"),
    ]:
        assert words in tab.change(*change)["refusal"]
    assert MINE.read_text() == SMALL


def test_undo_and_redo_cover_forms_text_and_other_editors(tab):
    versions = [SMALL]
    for change in (["add-crop"], ["text", "crops: ["], None):
        tab.change(*change) if change else MINE.write_text("crops: [\n# by hand")
        versions.append(tab.look()["text"])
    for step, texts in (("undo", versions[-2::-1]), ("redo", versions[1:])):
        for text in texts:
            assert tab.change(step)["text"] == text == MINE.read_text()
    assert len(set(versions)) == 4


def test_a_broken_file_shows_its_line_and_the_last_good_preview(tab):
    tab.look()
    MINE.write_text(SMALL.replace("count: 2}\nfield", "count: many}\nfield"))
    reply = tab.look("tiles")
    assert reply["wrong"] == [5] and "must be a whole number" in reply["html"]
    assert 'data-tile="A1-B2"' in reply["html"] and 'data-key="tiles" disabled' in reply["html"]
    assert "only as text" in tab.change("add-crop")["refusal"]
    assert tab.change("text", SMALL)["wrong"] == []


def test_a_file_that_is_broken_from_the_start_can_be_mended(serve, no_results):
    tab = Client(serve("crops: ABC\nlarge_tiles: [A-Z]\n"))
    assert tab.look()["wrong"] == [2]
    assert 'class="part crops"' in tab.change("text", SMALL)["html"]


def test_a_deleted_file_comes_back_with_undo(tab):
    tab.look()
    MINE.unlink()
    assert "annot be read" in tab.look()["html"]
    tab.change("undo")
    assert MINE.read_text() == SMALL


def test_a_change_to_a_parent_or_a_table_shows(serve, no_results):
    Path("tiles.csv").write_text("tile,count\nA2-B1,30\n")
    tab = Client(serve("extends: classic\nlarge_tiles: tiles.csv\n"))
    assert "30 large tiles" in tab.look("tiles")["html"]
    Path("tiles.csv").write_text("tile,count\nA2-B1,300\n")
    assert "300 large tiles" in tab.look("tiles")["html"]
    assert "tiles.csv" in tab.change("take-tile", "A2-B1")["question"]
    assert "tiles.csv" in MINE.read_text()
    assert "299 large tiles" in tab.change("take-tile", "A2-B1", part="tiles", agreed=True)["html"]
    assert Path("tiles.csv").read_text() == "tile,count\nA2-B1,300\n"


def test_two_tabs_that_change_different_things_both_have_their_way(tab):
    other = Client(tab.address())
    other.look()
    tab.change("set", ["rules", "hand"], 2)
    other.change("paint", "water", 0, [[0, 0]])
    assert (hand(), load_set(MINE).field.water, KEPT.exists()) == (2, ((0, 0),), False)


@pytest.mark.parametrize(
    "change", [["set", ["rules", "hand"], 4], ["text", f"{SMALL}rules: {{hand: 4}}\n"]]
)
def test_of_two_changes_to_one_thing_the_later_is_kept_beside_the_set(tab, change):
    tab.look()
    MINE.write_text(f"{SMALL}rules: {{hand: 2}}\n")
    assert "kept as mine-kept.yaml" in tab.change(*change)["html"]
    assert (hand(), hand(KEPT)) == (2, 4)
    assert "mine-kept" not in tab.change("forget-copy")["html"]


def test_an_editor_that_saves_over_the_studios_changes_loses_none_of_them(tab):
    ours = tab.change("set", ["rules", "hand"], 2)["text"]
    MINE.write_text(f"# It saw the change.\n{ours.replace('hand: 2', 'hand: 1')}")
    assert "kept as" not in tab.look()["html"]
    ours = tab.change("add-wild")["text"]
    MINE.write_text(f"# It saw the change.\n{SMALL}\nrules:\n  hand: 5\n")
    assert "kept as mine-kept.yaml" in tab.look()["html"]
    assert (hand(), KEPT.read_text()) == (5, ours)


def test_another_editors_change_to_one_line_is_a_conflict_only_in_the_same_value(tab):
    ours = tab.change("set", ["players", 2, "remove"], 1)["text"]
    MINE.write_text(ours.replace("livestock_row: 4", "livestock_row: 5"))
    assert "kept as" not in tab.look()["html"]
    ours = tab.change("set", ["players", 2, "remove"], 2)["text"]
    MINE.write_text(ours.replace("remove: 2", "remove: 3"))
    assert "kept as" in tab.look()["html"] and KEPT.read_text() == ours


def test_a_save_that_comes_at_the_very_same_moment_is_kept_too(folder):
    MINE.write_text("theirs")
    assert replace_file(MINE, b"as we read it", b"ours").read_text() == "theirs"
    assert MINE.read_text() == "ours"


def test_a_save_that_fails_leaves_the_file_and_is_not_shown(tab, monkeypatch, folder):
    def full(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        assert "Make room" in tab.change("add-crop")["refusal"]
    assert tab.look()["text"] == MINE.read_text() == SMALL and len(list(folder.iterdir())) == 1


def test_a_files_permissions_are_kept_and_heeded(folder):
    MINE.write_text(SMALL)
    MINE.chmod(0o600)
    mode, file = MINE.stat().st_mode, SetFile(MINE)
    file.write(file.state.version, "# new")
    assert MINE.stat().st_mode == mode
    MINE.chmod(0o400)
    with pytest.raises(PnpError, match="read-only"):
        file.write(file.state.version, "# newer")


def test_new_work_stops_the_old_and_skips_what_lay_between():
    task, started, began, done = Task(), [], Event(), Event()

    def work(number, caller):
        started.append(number)
        began.set()
        while number < 50 and not caller.cancelled():
            done.wait(0.005)
        yield number
        if number == 50:
            done.set()

    for number in range(51):
        task.follow(number, lambda caller, number=number: work(number, caller))
        assert began.wait(30)
    assert done.wait(30)
    assert (task.progress.result, task.progress.is_stale) == (50, False) and len(started) < 5
    task.close()


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal")
def test_the_command_prints_its_address_first_and_ends_at_ctrl_c(folder):
    command = [sys.executable, "-m", "pnp", "studio", "little", "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        Client(run.stdout.readline().strip()).change("set", ["rules", "hand"], 1)
        run.send_signal(signal.SIGINT)
        out, err = run.communicate(timeout=60)
    assert (run.returncode, out, err.splitlines()[1:]) == (0, "", ["The studio has stopped."])
    assert hand("my-little.yaml") == 1 and len(list(folder.iterdir())) == 1
