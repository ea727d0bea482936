"""The same C, compiled natively under the address and undefined-behaviour sanitizers.

WebAssembly lets a stray index or an overflow pass in silence. Here either ends the program.
"""

import os
import shutil
import subprocess
from array import array
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock

from pnp.kernel.figure_keys import BOTS
from pnp.kernel.mailbox import LONGEST_SERIES, Request
from pnp.kernel.runtime import Kernel
from pnp.kernel.simulator import Simulator
from pnp.model.shapes import DOMINO, SHAPES
from tests.games import shuffled
from tests.kernel.sets import (
    EXTREMES,
    at_every_limit,
    bundled,
    many_farms,
    odd_set,
    one_vast_area,
    players_of,
    shaped,
)
from tests.kernel.source import SOURCE
from tests.kernel.steps import KernelGame
from tests.kernel.variants import odd_variants, richest, variants_among_farms

FLAGS = "-std=c17 -Og -g -fsanitize=address,undefined -fno-sanitize-recover=all".split()  # noqa: SIM905
# The kernel allocates nothing, and the search for leaks cannot run in some containers.
ENVIRONMENT = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}
QUICK_BOTS = [bot for bot in BOTS if bot not in ("planner", "expert")]


def why_no_sanitizers(folder):
    if not shutil.which("cc"):
        return "no C compiler named cc is on the PATH"
    source, program = folder / "empty.c", folder / "empty"
    source.write_text("int main(void) { return 0; }\n")
    for command in (["cc", *FLAGS, source, "-o", program], [program]):
        ran = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)
        if ran.returncode:
            return f"cc cannot make a program with sanitizers: {ran.stderr.strip()}"
    return None


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """Compiled once, however many processes share the tests."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    program = folder / "native-kernel"
    with FileLock(folder / "native-kernel.lock"):
        if not program.exists():
            if reason := why_no_sanitizers(folder):
                (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
            sources = [Path(__file__).with_name("native.c"), *sorted(SOURCE.rglob("*.c"))]
            subprocess.run(["cc", *FLAGS, *sources, "-o", program], check=True)
    return program


class BothKernels:
    """Asks the native program and the WebAssembly, which must give the same reply."""

    def __init__(self, process):
        self._process, self._wasm = process, Kernel()

    def ask(self, request):
        request, process = list(request), self._process
        process.stdin.write(array("i", [len(request), *request]))
        process.stdin.flush()
        length = array("i", process.stdout.read(4))
        assert length, "the program has ended: see what the sanitizer wrote"
        reply = array("i", process.stdout.read(4 * length[0]))
        same = reply == self._wasm.ask(request)
        assert same, f"the replies to {Request(request[0]).name} differ"
        return reply


@pytest.fixture
def simulator(program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program], env=ENVIRONMENT, **pipes) as process:
        try:
            yield Simulator(kernel=BothKernels(process))
        finally:
            process.kill()


def play(simulator, sets, bots, games=1, look_every=1):
    players, skill_every = players_of(sets[0]), look_every * (bots == ["points"])
    played = simulator.play(sets, players, bots, 1, range(games), look_every, skill_every)
    assert all(list(simulator.sums(slot)) for slot in range(len(sets)))
    assert bool(list(simulator.crosses())) == (len(sets) == 2)
    simulator.kernel.ask([Request.TELL_HISTORY])
    return set(played.endings)


@pytest.mark.parametrize("bot", QUICK_BOTS)
def test_a_quick_bot_on_odd_sets(simulator, bot):
    sets = [*map(odd_set, range(60)), *map(many_farms, range(10)), *EXTREMES.values()]
    sets += [bundled("classic", 4), one_vast_area(1), *map(shaped, range(9)), shaped(3, many_farms)]
    sets += [*odd_variants(30), *variants_among_farms(6), richest(1)]
    endings = set().union(*(play(simulator, [it], [bot]) for it in sets))
    assert endings == {"complete", "stalled", "blocked"}


def test_the_planner_on_odd_sets(simulator):
    sets = [*(odd_set(seed, pile=4) for seed in range(10)), EXTREMES["hand of 20"], shaped(1)]
    sets += odd_variants(6)
    assert "complete" in set().union(*(play(simulator, [it], ["planner"]) for it in sets))


def test_the_expert_on_a_tiny_set(simulator):
    tiny = {"crops": 2, "players": 2, "holes": 0, "pile": 1, "reserve": 1, "market": 1}
    tile_set = odd_set(1, shape=(2, 3), farm_rows=(1, 1), symbols=4, small=1, **tiny)
    assert play(simulator, [tile_set], ["expert"]) == {"complete"}


def test_two_sets_in_the_longest_series(simulator):
    sets = [odd_set(seed, players=8, shape=(1, 1), pile=0, small=0) for seed in (1, 2)]
    assert play(simulator, sets, QUICK_BOTS, games=LONGEST_SERIES, look_every=100)


def test_the_longest_game_with_the_most_of_everything(simulator):
    assert play(simulator, [at_every_limit()], ["random"], look_every=0) == {"complete"}


@pytest.mark.parametrize("crops", [2, 26])
def test_the_quick_bots_with_the_most_of_everything_in_a_short_game(simulator, crops):
    """Two crops make vast areas, and give every player every farm."""
    tile_set = at_every_limit(
        crops=crops, reserve=0, remove=4800, shapes=[*[DOMINO] * 27, *SHAPES.values()]
    )
    assert play(simulator, [tile_set], ["farmer", "greedy", "points", "jam", "random"]) == {
        "complete"
    }


def test_the_planner_with_the_most_of_everything_for_one_move(simulator):
    tile_set = at_every_limit(shape=(3, 3))
    kernel = KernelGame(tile_set, shuffled(tile_set, players_of(tile_set), 1), simulator)
    assert kernel.play(kernel.bot_move("planner")) is None


def test_games_step_by_step(simulator):
    rng = Random(1)
    for seed in range(12):
        tile_set = (shaped if seed % 3 == 0 else odd_set)(seed, pile=6)
        kernel = KernelGame(tile_set, shuffled(tile_set, players_of(tile_set), seed), simulator)
        while moves := kernel.legal_moves():
            move = rng.choice(moves)
            squares = tuple(rng.choice([-1000, -1, 0, 1, 4, 999]) for _ in range(6))
            kernel.fault(move._replace(at=squares[: len(move.at)]))
            kernel.fault(move._replace(farms=squares[2:]))
            assert kernel.play(move) is None
