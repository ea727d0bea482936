"""The command line as a real process: consoles, pipes, signals and start-up."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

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


@pytest.mark.parametrize("encoding", ["cp1252", "cp936", "ascii"])
def test_a_narrow_console_encoding_crashes_nothing_and_spoils_no_file(run, tmp_path, encoding):
    folder = tmp_path / "my sets 务农"
    folder.mkdir()
    console = {"PYTHONIOENCODING": encoding}
    (folder / "牌.csv").write_bytes(run("tiles", "hanzi", "--csv", **console).stdout)
    (folder / "套.yaml").write_text("extends: hanzi\nlarge_tiles: 牌.csv\n", encoding="utf-8")
    mix = json.loads(run("tiles", folder / "套.yaml", "--json", **console).stdout)
    assert (mix["large"]["麦2-甜1"], sum(mix["large"].values())) == (2, 60)
    ran = run(
        "simulate", folder / "套.yaml", "--games", 2, "--html", folder / "报告.html", **console
    )
    assert ran.returncode == 0
    assert ("麦" in ran.stdout.decode(encoding)) == (encoding == "cp936")
    assert "麦" in (folder / "报告.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [["schema"], ["tiles"], ["tiles", "--csv"]])
def test_a_closed_pipe_gives_no_traceback(command):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*PNP, *command], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ran.stderr == b""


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
        while process.poll() is None and not any(f.stat().st_size for f in tmp_path.iterdir()):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # a terminal tells the workers too
        out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, err, found["interrupted"]) == (130, b"", True)
    assert 0 < found["players"]["2"]["games"] == (tmp_path / "g.jsonl").read_text().count("\n")


def test_the_shell_completes_commands(run):
    words = {"COMP_WORDS": "pnp val", "COMP_CWORD": "1"}
    assert run(_PNP_COMPLETE="complete_bash", **words).stdout.split() == [b"validate"]
