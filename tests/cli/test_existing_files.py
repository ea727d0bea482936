"""Whatever a command is told to write, no file of the user's is lost."""

import errno
import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from pnp import load_set, replay
from pnp.base.errors import PnpError
from pnp.base.files import check_writable, checks, lock, write_file, writing

# Each command that writes one file, and another call with the same purpose.
WRITERS = {
    "new {} --force --from duel": "new {} --force",
    "tune duel --games 4 --out {}": "tune duel --games 4 --seed 2 --out {}",
    "simulate duel --games 1 --html {}": "simulate duel --games 2 --html {}",
    "compare duel duel --games 1 --html {}": "compare duel duel --games 2 --html {}",
    "play duel --no-open --out {}": "play duel --no-open --seed 2 --out {}",
    "replay games.jsonl --html {}": "replay games.jsonl --game 1 --html {}",
    "simulate duel --games 1 --records {}": "simulate duel --games 2 --seed -2 --records {}",
    "validate duel --games 1 --records {}": "validate --games 1 --records {}",
    "calibrate --out {}": "calibrate --paper Letter --out {}",
    "schema --out {}": "schema --out {}",
    "tiles --out {}": "tiles --out {}",
}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and signals")


@pytest.fixture
def write(pnp, data):
    shutil.copy(data / "released/evidence.jsonl", "games.jsonl")

    def run(command, file="out"):
        ran = pnp(*command.format(file).split())
        assert ran.status == 0, ran.err
        return ran

    return run


def others():
    files = (it for it in Path().iterdir() if it.name not in ("out", "games.jsonl"))
    return {file.name: file.read_bytes() for file in files}


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_in_the_way_is_kept_and_our_own_is_replaced(write, command):
    Path("out").write_bytes(b"mine")
    Path("out.1.bak").write_bytes(b"older")
    assert "kept as out.2.bak" in write(command).err
    for again in (command, WRITERS[command]):
        assert ".bak" not in write(again).err
    assert others() == {"out.1.bak": b"older", "out.2.bak": b"mine"}


def test_what_was_written_for_another_purpose_is_kept(write):
    earlier = []
    for command in WRITERS:
        if not command.startswith("validate"):  # records are records
            write(command)
            earlier.append(Path("out").read_bytes())
    assert others() == {f"out.{n}.bak": it for n, it in enumerate(earlier[:-1], 1)}


@pytest.mark.parametrize("command", [it for it in WRITERS if not it.startswith("schema")])
def test_an_edit_is_kept(write, command):
    write(command)
    edited = Path("out").read_bytes() + b"# mine\n"
    Path("out").write_bytes(edited)
    write(command)
    assert others() == {"out.1.bak": edited}


def test_one_changed_digit_in_a_set_is_an_edit(write):
    write("new {}")
    edited = Path("out").read_bytes().replace(b"remove: 20", b"remove: 21")
    Path("out").write_bytes(edited)
    write("new {} --force")
    assert others() == {"out.1.bak": edited}


def test_a_read_only_file_is_kept(write):
    write("new {}")
    Path("out").chmod(0o444)
    protected = Path("out").read_bytes()
    write("new {} --force")
    assert others() == {}
    write("new {} --force --from duel")
    assert others() == {"out.1.bak": protected}


def test_a_note_in_the_manifest_is_kept(write):
    write("build duel --only rules --out {}")
    manifest = Path("out/manifest.json")
    manifest.write_bytes(noted := manifest.read_bytes().replace(b"{", b'{"to do": "glue",', 1))
    write("build --only rules --out {}")
    kept = {it.name: it.read_bytes() for it in Path("out").rglob("*.bak")}
    assert kept == {"manifest.json.1.bak": noted}


@posix
def test_a_link_to_itself_is_named_as_the_cause(pnp):
    Path("loop").symlink_to("loop")
    ran = pnp("schema", "--out", "loop")
    assert (ran.status, "Remove the link" in ran.err) == (2, True)


def test_games_that_people_played_are_kept(write, data):
    shutil.copy(data / "records/games.jsonl", "out")
    write("simulate duel --games 1 --records {}")
    assert others() == {"out.1.bak": (data / "records/games.jsonl").read_bytes()}


def test_the_first_releases_files_open_and_are_known_as_ours(pnp, data):
    shutil.copytree(data / "released", ".", dirs_exist_ok=True)
    assert len(load_set("tuned.yaml").large_tiles) == 48
    stated = [json.loads(it)["result"] for it in Path("evidence.jsonl").read_text().splitlines()]
    assert replay("evidence.jsonl") == stated
    for command in (
        "tune new.yaml --out tuned.yaml --games 20",
        "new new.yaml --crops ABCD --players 2-3 --force",
        "validate duel --games 2 --seed 5 --records evidence.jsonl",
        "calibrate --back-offset=1,1 --out calibrate.pdf",
    ):
        assert pnp(*command.split()).status == 0
    # It has no seal, and tune now writes another text, so an edit could not be ruled out.
    assert [it.name for it in Path().glob("*.bak")] == ["tuned.yaml.1.bak"]
    assert Path("tuned.yaml.1.bak").read_bytes() == (data / "released/tuned.yaml").read_bytes()


INPUTS = {
    "set.yaml": "extends: parent.yaml\nprint: {theme: theme.yaml}\n",
    "parent.yaml": "extends: classic\nlarge_tiles: tiles.csv\n",
    "tiles.csv": "tile,count\nA1-B1,60\n",
    "theme.yaml": "style: band\n",
}


@pytest.mark.parametrize("file", INPUTS)
@pytest.mark.parametrize(
    "command",
    [
        "new {} --force --from set.yaml",
        "tune set.yaml --out {}",
        "simulate set.yaml --html {}",
        "play set.yaml --no-open --out {}",
        "simulate set.yaml --records ./sub/../{}",
        "validate set.yaml --records {}",
        "compare classic set.yaml --html {}",
        "tiles set.yaml --out {}",
    ],
)
def test_an_input_is_refused_as_an_output(pnp, command, file):
    for name, text in INPUTS.items():
        Path(name).write_text(text)
    ran = pnp(*command.format(file).split())
    assert (ran.status, ran.out, "already read by this command" in ran.err) == (2, "", True)
    assert {it.name: it.read_text() for it in Path().iterdir()} == INPUTS


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("manifest.json", '{"extends": "classic"}', "build manifest.json --out ."),
        ("kit.pdf", "style: band", "build --theme ./kit.pdf --out ."),
        ("own.yaml", "page: x", "calibrate --language own.yaml --out own.yaml"),
        ("g.jsonl", "{}", "replay g.jsonl --html g.jsonl"),
        ("both", "mine", "simulate --records both --html both"),
    ],
)
def test_other_clashes_are_refused_too(pnp, name, text, command):
    Path(name).write_text(text)
    ran = pnp(*command.split())
    assert (ran.status, "a name of its own" in ran.err) == (2, True)
    assert {it.name: it.read_text() for it in Path().iterdir()} == {name: text}


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_another_name(pnp, link):
    Path("set.yaml").write_text("extends: classic")
    link("set.yaml", "other")
    assert "already read" in pnp("tiles", "set.yaml", "--out", "other").err


@posix
def test_a_link_is_followed_only_to_our_own_file(write):
    Path("out").symlink_to("target")
    write("new {} --force")
    write("new {} --force --from duel")
    assert (Path("out").is_symlink(), load_set("target").players.keys()) == (True, {2})
    before = Path("target").read_bytes()
    write("schema --out {}")
    assert others() == {"target": before, "out.1.bak": before}


@posix
def test_a_signal_waits_until_all_files_are_in_place(tmp_path, monkeypatch):
    real = Path.replace

    def interrupted(draft, target):
        signal.raise_signal(signal.SIGINT)
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt), writing(tmp_path / "a") as writer:
        writer.write(tmp_path / "a", b"1")
        writer.write(tmp_path / "b", b"2")
    signal.signal(signal.SIGINT, before)
    assert {it.name: it.read_bytes() for it in tmp_path.iterdir()} == {"a": b"1", "b": b"2"}


def test_a_writer_gives_up_on_a_file_that_another_holds(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE", 0)
    with writing(tmp_path / "a") as writer:
        writer.write(tmp_path / "a", b"first")
        with pytest.raises(PnpError, match="another pnp is writing it"):
            write_file(tmp_path / "a", b"second")
    assert {it.name: it.read_bytes() for it in tmp_path.iterdir()} == {"a": b"first"}


def test_what_a_killed_run_left_is_cleared_away(write):
    for name in (".out.pnp-new", ".out.pnp-lock"):
        Path(name).write_text("left behind")
    write("simulate duel --games 1 --records {}")
    assert (others(), len(replay("out"))) == ({}, 1)


def test_a_folder_that_may_not_be_written_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def denied(path, *arguments, **options):
        tries.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "open", denied)
    with pytest.raises(PnpError, match="Access is denied"):
        check_writable(tmp_path / "new" / "a.html")
    assert len(tries) == 1


def test_a_drive_that_does_not_exist(monkeypatch):
    monkeypatch.setattr(checks, "file_type", lambda path: None)
    with pytest.raises(PnpError, match="no such drive"):
        check_writable(Path("Q:/games/a.html"))


def test_a_name_may_be_as_long_as_the_disk_allows(write, pnp):
    write("schema --out {}", "x" * 255)
    assert list(others()) == ["x" * 255]
    assert "shorter name" in pnp("schema", "--out", "x" * 256).err


def test_out_writes_what_excel_and_editors_open(write, pnp):
    write("tiles hanzi --out {}", "牌.csv")
    assert Path("牌.csv").read_bytes().startswith("\ufefftile,count\r\n麦".encode())
    Path("set.yaml").write_text("extends: hanzi\nlarge_tiles: 牌.csv", encoding="utf-8")
    assert load_set("set.yaml").mix() == load_set("hanzi").mix()
    write("schema --out {}")
    assert Path("out").read_text("ascii") == pnp("schema").out
    assert "tiles.csv" in pnp("tiles", "--out", "tiles.xlsx").err
