"""Times `pnp build` beside the import of reportlab, and at ten times the tiles.

    uv run python tests/benchmarks/build_speed.py [ROUNDS]

Every command is a fresh process with cached bytecode, as after an install. The commands take
turns, so that a busy machine slows them alike. Exits 1 if a target is missed. Needs Linux or macOS.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MOST_TIMES_THE_IMPORT = 8
MOST_MEGABYTES = 120
MOST_TO_PUBLISH = 8  # times a plain build
TENFOLD = """\
extends: classic
large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 20}
  - {pairs: mixed, barns: [1, 2], count: 20}
  - {pairs: mixed, barns: [1, 1], count: 10}
  - {pairs: doubles, barns: [1, 0], count: 10}
  - {pairs: doubles, barns: [1, 1], count: 10}
"""


def measure(arguments, environment):
    """Wall seconds, CPU seconds and peak megabytes of one run."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return wall, usage.ru_utime + usage.ru_stime, megabytes


def run_all(folder, rounds):
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    tenfold = folder / "tenfold.yaml"
    tenfold.write_text(TENFOLD)
    build = ["-m", "pnp", "build", "--out", str(folder / "kit")]
    commands = {
        "import reportlab": ["-c", "import reportlab.pdfgen.canvas"],
        "classic PDF": [*build, "--format", "pdf"],
        "600 tiles, PDF": [*build, "--format", "pdf", str(tenfold)],
        "classic PDF and SVG": build,
        "for a print shop": [*build, "--format", "pieces"],
        "Tabletop Simulator": [*build, "--format", "tts"],
        "publish": ["-m", "pnp", "publish", "--out", str(folder / "published")],
    }
    runs = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, arguments in commands.items():
            runs[name].append(measure(arguments, environment))
    # The first round only fills the bytecode cache.
    return {
        name: [statistics.median(column) for column in zip(*results[1:], strict=True)]
        for name, results in runs.items()
    }


def main():
    rounds = int(sys.argv[1]) if sys.argv[1:] else 11
    with tempfile.TemporaryDirectory() as folder:
        medians = run_all(Path(folder), rounds)
    print(f"Python {platform.python_version()}, {platform.machine()}, medians of {rounds} runs")
    print(f"{'':22}{'wall s':>8}{'x import':>10}{'CPU s':>8}{'x import':>10}{'MB':>6}")
    base_wall, base_cpu, _ = medians["import reportlab"]
    for name, (wall, cpu, megabytes) in medians.items():
        ratios = f"{wall:8.3f}{wall / base_wall:10.1f}{cpu:8.3f}{cpu / base_cpu:10.1f}"
        print(f"{name:22}{ratios}{megabytes:6.0f}")
    wall, _, megabytes = medians["classic PDF"]
    growth = medians["600 tiles, PDF"][0] / wall
    print(f"Ten times the tiles take {growth:.1f} times as long.")
    publishing = medians["publish"][0] / medians["classic PDF and SVG"][0]
    print(f"Publishing takes {publishing:.1f} times as long as a plain build.")
    met = (
        publishing <= MOST_TO_PUBLISH
        and wall <= MOST_TIMES_THE_IMPORT * base_wall
        and megabytes < MOST_MEGABYTES
        and growth <= 10
    )
    sys.exit(0 if met else "A target is missed.")


if __name__ == "__main__":
    main()
