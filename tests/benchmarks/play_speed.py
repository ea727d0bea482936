"""Speed and memory of play, beside the latest release.

    uv run --group dev python -m tests.benchmarks.play_speed [PART ...]

The parts are games, variants, threads, commands, validate, tune, memory and stopping.
The contenders take turns, so that a busy machine slows them alike. All parts together take about
twenty minutes. Needs Linux or macOS, two idle cores, and the project's git history.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from pnp.config import bundled_sets
from tests.benchmarks.build_speed import TENFOLD
from tests.benchmarks.variant_sets import CHANGES, written

RELEASE = "4f665cd"
BEFORE_VARIANTS = "6384417"
ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 9
RATE_ROUNDS = 25
GAMES = {"random": 6150, "greedy": 1100, "planner": 5}
SHAPES = ROOT / "tests/data/sets/shapes.yaml"

# Plays what each line of its input asks for, and answers with the seconds that it took: of the
# processor for one thread, since other programs change those least.
PLAYER = """
import sys, time, pnp
played = pnp.load_set(sys.argv[1])
for line in sys.stdin:
    bot, games, seed, jobs = line.split()
    clock = time.process_time if sys.argv[2] == "True" else time.perf_counter
    start = clock()
    pnp.simulate(played, players=[4], bots=[bot], games=int(games), seed=int(seed), jobs=int(jobs))
    print(clock() - start, flush=True)
"""
# The games alone: a verdict plays more of them, and for some sets it searches for a fix.
UNJUDGED = """
from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.playtest.matches import Match
from pnp.playtest.tally import tally_in_full
import pnp
def play(played, players, bots, games, seed, jobs):
    with running(jobs, Caller(print)) as runner:
        list(runner.run(tally_in_full, [(Match(played, 4, tuple(bots), seed), range(games))]))
pnp.simulate = play
"""


def start(tree, *arguments, **options):
    environment = os.environ | {"PYTHONPATH": str(tree)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.Popen([sys.executable, *map(str, arguments)], env=environment, **options)


class Player:
    def __init__(self, tree, one_core, tile_set="classic", script=PLAYER):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = start(tree, "-c", script, tile_set, one_core, **pipes)
        if one_core and hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(self.process.pid, {min(os.sched_getaffinity(0))})
        self.rate("greedy", 200, 0)

    def rate(self, bot, games, seed, jobs=1):
        print(bot, games, seed, jobs, file=self.process.stdin, flush=True)
        return games / float(self.process.stdout.readline())


def command(tree, *arguments):
    """Seconds, peak megabytes, and seconds of the processor."""
    began = time.perf_counter()
    process = start(tree, "-m", "pnp", *arguments, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - began, peak, usage.ru_utime + usage.ru_stime


def unpacked(commit):
    folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def side_by_side(label, pairs):
    ratios = sorted(second / first for first, second in pairs)
    first, second = (median(side) for side in zip(*pairs, strict=True))
    quartiles = f"{ratios[len(ratios) // 4]:.2f} to {ratios[3 * len(ratios) // 4]:.2f}"
    print(f"{label}: {first:,.2f} and {second:,.2f}; ratio {median(ratios):.2f} ({quartiles})")


def rates(label, first, second, bot):
    pairs = [
        [it.rate(bot, GAMES[bot], seed) for it in (first, second)]
        for seed in range(1, RATE_ROUNDS + 1)
    ]
    side_by_side(f"{bot} games a second, {label}", pairs)


def games():
    now = Player(ROOT, one_core=True)
    for commit in (RELEASE, BEFORE_VARIANTS):
        then = Player(unpacked(commit), one_core=True)
        for bot in GAMES:
            rates(f"at {commit} and now", then, now, bot)


def variants():
    classic = Player(ROOT, one_core=True, script=UNJUDGED + PLAYER)
    for file in (SHAPES, *(written(name, Path.cwd()) for name in CHANGES)):
        varied = Player(ROOT, one_core=True, tile_set=file, script=UNJUDGED + PLAYER)
        rates(f"classic and {file.stem}", classic, varied, "greedy")
        varied.process.communicate()


def threads():
    player = Player(ROOT, one_core=False)
    pairs = [[player.rate("greedy", 8000, 1, jobs) for jobs in (1, 2)] for _ in range(ROUNDS)]
    side_by_side("greedy games a second, one thread and two", pairs)


def commands():
    release = unpacked(RELEASE)
    for arguments in (["validate"], ["build"], ["build", "--format", "pdf"]):
        pairs = [
            [command(tree, *arguments)[0] for tree in (release, ROOT)] for _ in range(2 * ROUNDS)
        ]
        side_by_side(f"seconds for {' '.join(arguments)}, then and now", pairs[1:])


def validate():
    for name in bundled_sets():
        pairs = [[command(ROOT, "validate", it)[2] for it in ("classic", name)] for _ in range(3)]
        side_by_side(f"processor seconds for validate, classic and {name}", pairs)


def tune():
    Path("tiny.yaml").write_text("extends: classic\nfield: {rows: 3, columns: 4}")
    for source in ("classic", "tiny.yaml", ROOT / "tests/data/sets/verdicts/few-symbols.yaml"):
        print(
            f"tune {Path(source).stem}: {command(ROOT, 'tune', source, '--out', 't.yaml')[0]:.1f} s"
        )
    Path("tenfold.yaml").write_text(TENFOLD + "field: {rows: 24, columns: 23}")
    command(ROOT, "new", "new-600.yaml", "--large", 600)
    options = "--games", 8000, "--players", 4, "--out", "t.yaml"
    for large in ("tenfold.yaml", "new-600.yaml"):
        runs = [
            [command(ROOT, "tune", it, *options) for it in ("classic", large)] for _ in range(3)
        ]
        for clock, place in (("seconds", 0), ("processor seconds", 2)):
            pairs = [[run[place] for run in pair] for pair in runs]
            side_by_side(f"{clock} for tune, classic and {Path(large).stem}", pairs)


def memory():
    for bot, count in (("greedy", 1000), ("random", 1_000_000), ("greedy", 1_000_000)):
        peak = command(ROOT, "simulate", "--players", 4, "--bots", bot, "--games", count)[1]
        print(f"{count:,} {bot} games: {peak:.0f} MB")


def stopping():
    endless = "--games", 10**9
    for arguments in (
        ["simulate", *endless, "--records", "games.jsonl"],
        ["simulate", "--bots", "expert"],
        ["compare", "classic", "market", *endless],
        ["validate", *endless],
        ["tune", "--out", "stopped.yaml"],
    ):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
        process = start(ROOT, "-m", "pnp", *arguments, **quiet, **heeding)
        time.sleep(4)
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        print(f"Ctrl-C ends {' '.join(map(str, arguments))} in {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    known = (games, variants, threads, commands, validate, tune, memory, stopping)
    parts = {part.__name__: part for part in known}
    with tempfile.TemporaryDirectory() as work:
        os.chdir(work)
        for name in sys.argv[1:] or parts:
            parts[name]()
