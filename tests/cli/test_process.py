"""The command line as a real process: consoles, pipes, signals and start-up."""

import errno
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

PNP = [sys.executable, "-m", "pnp"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture
def run(tmp_path):
    def run(*arguments, **environment):
        command, environment = [*PNP, *map(str, arguments)], os.environ | environment
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)

    return run


def test_help_loads_neither_reportlab_nor_the_engine(run):
    loaded = run("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "pnp.cli.app" in loaded
    assert not [name for name in ("reportlab", "pnp.engine", "pnp.config") if name in loaded]


def test_a_build_loads_nothing_of_the_studio(run):
    loaded = run("build", "duel", "--only", "end", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "pnp.kit.layout" in loaded
    names = "pnp.studio", ".editing", "kit.preview", "starlette", "uvicorn", "segno", "ifaddr"
    assert not [name for name in names if name in loaded]


@pytest.mark.parametrize("encoding", ["cp1252", "cp936", "ascii"])
def test_a_narrow_console_encoding_crashes_nothing_and_spoils_no_file(run, tmp_path, encoding):
    folder = tmp_path / "my sets 务农"
    folder.mkdir()
    console = {"PYTHONIOENCODING": encoding}
    (folder / "牌.csv").write_bytes(run("tiles", "hanzi", "--csv", **console).stdout)
    (folder / "套.yaml").write_text("extends: hanzi\nlarge_tiles: 牌.csv\n", encoding="utf-8")
    mix = json.loads(run("tiles", folder / "套.yaml", "--json", **console).stdout)
    assert (mix["large"]["麦2-甜1"], sum(mix["large"].values())) == (2, 60)
    options = "--games", 2, "--verbose", "--html", folder / "报告.html"
    ran = run("simulate", folder / "套.yaml", *options, **console)
    assert ran.returncode == 0
    assert ("麦" in ran.stdout.decode(encoding)) == (encoding == "cp936")
    assert "麦" in (folder / "报告.html").read_text(encoding="utf-8")


UNPLAYABLE = ["validate", str(Path(__file__).parents[1] / "data/sets/short.yaml"), "--games", "1"]
PRINTING = [["schema"], ["tiles"], ["tiles", "hanzi", "--csv"], ["--help"]]


@pytest.mark.parametrize(("command", "status"), [*((it, 0) for it in PRINTING), (UNPLAYABLE, 1)])
def test_a_closed_pipe_changes_no_exit_status(command, status):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*PNP, *command], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (status, b"")


@pytest.mark.parametrize("command", PRINTING)
def test_a_closed_pipe_as_windows_reports_it(pnp, monkeypatch, command):
    class Closed(io.RawIOBase):
        def writable(self):
            return True

        def write(self, content):
            if sys.stdout is not stream:  # once the command is over, the buffer may empty
                raise OSError(errno.EINVAL, "Invalid argument")
            return len(content)

    stream = io.TextIOWrapper(Closed(), write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    ran = pnp(*command)
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", [*PRINTING, UNPLAYABLE])
def test_a_full_disk_is_a_plain_error(command):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*PNP, *command], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 2)
    assert ran.stderr.startswith("standard output: error: cannot be written")


@posix
def test_a_closed_stream_stops_no_work_and_mixes_into_no_other(tmp_path):
    def run(closed):
        command = [*PNP, "simulate", "duel", "--games", "1", "--json", "--html", f"{closed}.html"]
        ran = subprocess.run(
            command, cwd=tmp_path, capture_output=True, preexec_fn=lambda: os.close(closed)
        )
        assert ran.returncode == 0
        return ran

    assert run(closed=1).stderr == b"Wrote 1.html\n"
    assert json.loads(run(closed=2).stdout)["seed"] == 1
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "2.html").read_bytes()


@posix
def test_standard_output_can_be_named_as_a_file(tmp_path):
    (tmp_path / "log").write_text("before\n")
    with (tmp_path / "log").open("a") as log:
        subprocess.run([*PNP, "schema", "--out", "/dev/stdout"], stdout=log, check=True)
    assert (tmp_path / "log").read_text().startswith("before\n{")
    assert [file.name for file in tmp_path.iterdir()] == ["log"]


def on_a_terminal(*arguments, **environment):
    import pty

    ours, theirs = pty.openpty()
    plain = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    environment = plain | {"TERM": "xterm"} | environment
    process = subprocess.Popen([*PNP, *arguments], stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    seen = b""
    with os.fdopen(ours, "rb", 0) as terminal, suppress(OSError):  # Linux ends with an error
        while chunk := terminal.read(4096):
            seen += chunk
    assert process.wait() == 0
    return seen.decode()


@posix
def test_a_terminal_gets_a_progress_bar_and_colour_unless_no_color_is_set():
    arguments = ("validate", "duel", "--games", "12")
    coloured, plain = on_a_terminal(*arguments), on_a_terminal(*arguments, NO_COLOR="1")
    assert "12/12" in coloured
    assert "32mVerdict: playable" in coloured
    assert "Verdict: playable" in plain
    assert not re.search(r"\x1b\[(\d+;)*[39]\d[;m]", plain)


def wait_for_a_draft(process, folder):
    while process.poll() is None and not any(it.stat().st_size for it in folder.glob(".*-new")):
        time.sleep(0.05)


@posix
@pytest.mark.parametrize(("name", "jobs"), [("SIGTERM", "1"), ("SIGTERM", "2"), ("SIGHUP", "1")])
def test_a_terminated_run_leaves_no_draft_and_the_old_file(tmp_path, name, jobs):
    number = getattr(signal, name)
    (tmp_path / "g.jsonl").write_text("mine")
    with subprocess.Popen(
        [*PNP, "simulate", "duel", "--games", "1000000", "--jobs", jobs, "--records", "g.jsonl"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        wait_for_a_draft(process, tmp_path)
        process.send_signal(number)
        assert (process.communicate()[1], process.returncode) == (b"", 128 + number)
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("g.jsonl", "mine")]


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_games_so_far(tmp_path, jobs):
    options = ["--games", "1000000", "--jobs", jobs, "--records", "g.jsonl", "--json"]
    with subprocess.Popen(
        [*PNP, "simulate", "duel", *options],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for_a_draft(process, tmp_path)
        os.killpg(process.pid, signal.SIGINT)  # a terminal tells the workers too
        out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, err, found["interrupted"]) == (130, b"", True)
    assert 0 < found["players"]["2"]["games"] == (tmp_path / "g.jsonl").read_text().count("\n")


def test_the_shell_completes_commands(run):
    words = {"COMP_WORDS": "pnp val", "COMP_CWORD": "1"}
    assert run(_PNP_COMPLETE="complete_bash", **words).stdout.split() == [b"validate"]


LONG_RUNS = [
    ["simulate", "--bots", "expert", "--json"],
    ["compare", "classic", "duel", "--bots", "expert", "--json"],
    ["tune", "--out", "t.yaml", "--games", "1000000000", "--json"],
    ["validate", "--games", "1000000000", "--json"],
]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs to see a process's threads")
@pytest.mark.parametrize("presses", [1, 2])
@pytest.mark.parametrize("command", LONG_RUNS, ids=lambda command: command[0])
def test_ctrl_c_ends_a_run_of_hours_and_a_second_does_not_hang(tmp_path, command, presses):
    with subprocess.Popen(
        [*PNP, *command, "--jobs", "2"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while len(list(Path(f"/proc/{process.pid}/task").iterdir())) < 4:  # the kernel has started
            time.sleep(0.05)
        time.sleep(0.3)
        for _ in range(presses):
            process.send_signal(signal.SIGINT)
            time.sleep(0.005)
        try:
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    assert process.returncode in (130, -signal.SIGINT) and b"Traceback" not in err
    if presses == 1:
        found = json.loads(out)
        assert found.get("interrupted") or found["outcome"] == "interrupted"
        assert found.get("verdict") is None


def test_without_the_runtime_build_prints_with_a_warning_and_replay_works(run, tmp_path, data):
    (tmp_path / "wasmtime.py").write_text("raise OSError('wrong processor')")
    broken = {"PYTHONPATH": str(tmp_path)}
    built = run("build", "duel", "--only", "end", "--out", "kit", **broken)
    assert built.returncode == 0 and (tmp_path / "kit" / "kit.pdf").exists()
    assert b"without a check" in built.stderr and b"wrong processor" in built.stderr
    assert run("build", data / "sets" / "short.yaml", **broken).returncode == 1
    assert run("replay", data / "records" / "games.jsonl", **broken).returncode == 0
    judged = run("validate", "duel", **broken)
    assert (judged.returncode, judged.stdout) == (2, b"") and b"Fix: Install" in judged.stderr
