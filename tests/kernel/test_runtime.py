"""The kernel's door: bad requests, limits, stopping and starting."""

import os
import subprocess
import sys
from dataclasses import replace
from threading import Timer

import pytest

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.kernel.figure_keys import BOTS
from pnp.kernel.mailbox import LONGEST_SERIES, Request
from pnp.kernel.simulator import Simulator
from pnp.model import Face, Field, Livestock, Seating, make_tile
from pnp.model.defaults import even_field
from tests.games import sample, seated
from tests.kernel.source import SOURCE
from tools.generate import generated

CLASSIC = sample("classic")


def some_games(simulator, tile_set=CLASSIC, players=2):
    return simulator.play([tile_set], players, ["greedy", "random"], 1, range(3))


def test_the_constants_of_the_kernel_and_the_page_are_fresh():
    for file, text in generated().items():
        assert file.read_text("utf-8") == text, "run tools/build_kernel.py"


@pytest.mark.parametrize(
    "numbers",
    [
        [-1],
        [len(Request)],
        [Request.LOAD_SET, 2],
        [Request.PLAY_SERIES, 1, 0, 0, LONGEST_SERIES + 1],
        [Request.PLAY_SERIES, 1, 0, -1],
        [Request.PLAY_SERIES, 1, 0, 0, 1, 1, 0, 0, 1, len(BOTS)],
        [Request.PLAY_SERIES, 1, 0, 0, 1, 2, 0, 0, 1, 0, 0],  # there is no second set
        [Request.TELL_SUMS, 2],
        [Request.START_GAME, limits.HAND + 1],
        [Request.START_GAME, 1, 0],  # the end tile in a hand
        [Request.TELL_PLACES, limits.MAX_PLAYERS, 8],
        [Request.TELL_PLACES, 0, 0],
        [Request.TELL_OPTIONS, 255],  # a tile that the set lacks
        [Request.TELL_FAULT, 1, 0, 1, 4],  # barn points for a domino's third square
        [Request.TELL_FAULT, 1, 0, 1, 0, 5],  # names a crop that the set lacks
        [Request.PLAY_MOVE, 8, 0, 0, 0, -1, 0, 0, limits.FARMS + 1],
        [Request.TELL_BOT_MOVE, len(BOTS), 0, 0],
        [Request.TELL_BOT_MOVE, 0, 0, 0],  # the game is over
    ],
    ids=str,
)
def test_a_request_outside_the_limits_is_an_error_and_harms_nothing(simulator, numbers):
    before = some_games(simulator)
    with pytest.raises(PnpError, match="a fault in pnp"):
        simulator.kernel.ask(numbers)
    assert some_games(simulator) == before


def test_a_kernel_outlives_many_errors(simulator):
    before = some_games(simulator)
    for _ in range(3000):
        with pytest.raises(PnpError):
            simulator.kernel.ask([Request.PLAY_SERIES, 1, 0, -1])
    assert some_games(simulator) == before


@pytest.mark.parametrize("asked", list(Request)[Request.START_GAME :], ids=lambda it: it.name)
def test_there_is_no_game_before_a_set(simulator, asked):
    with pytest.raises(PnpError):
        simulator.kernel.ask([asked])


def with_rules(**changes):
    return replace(CLASSIC, rules=replace(CLASSIC.rules, **changes))


def with_tile(*faces):
    return replace(CLASSIC, large_tiles=(*CLASSIC.large_tiles, make_tile(faces)))


BEYOND = {
    "wide field": replace(CLASSIC, field=even_field(5, 2, limits.FIELD_SIDE + 1)),
    "unknown crop on the field": replace(CLASSIC, field=Field(((0, 6),))),
    "unknown crop on a tile": with_tile(Face(0, 0), Face(6, 0)),
    "two wilds on a tile": with_tile(Face(5, 0), Face(5, 0)),
    "symbols": with_tile(Face(0, 0), Face(1, limits.BARN_SYMBOLS + 1)),
    "eight symbols": with_tile(Face(0, 0), Face(1, 8)),
    "vast field": replace(CLASSIC, field=Field(((0,) * 800,) * 800)),
    "five squares": with_tile(*[Face(0, 0)] * 5),
    "many large tiles": replace(CLASSIC, large_tiles=CLASSIC.large_tiles * 84),
    "few large tiles": replace(CLASSIC, large_tiles=CLASSIC.large_tiles[:31]),
    "small tiles": replace(CLASSIC, small_tiles=CLASSIC.small_tiles * 21),
    "kinds of animals": replace(CLASSIC, livestock=CLASSIC.livestock * 3),
    "dear animals": replace(CLASSIC, livestock=(Livestock("cow", (10**20,) * 5),)),
    "no hand": with_rules(hand=0),
    "market": with_rules(market=limits.MARKET + 1),
    "farms": seated(CLASSIC, 2, 0, (1,) * (limits.FARMS + 1), 6),
    "barn": seated(CLASSIC, 2, 0, (1, 2), limits.BARN_ROWS + 1),
    "head start": CLASSIC.with_players({2: Seating(0, (1,), 2, (0, limits.HEAD_START + 1))}),
}


@pytest.mark.parametrize("name", BEYOND)
def test_a_hand_made_set_beyond_the_limits_is_refused_by_name(simulator, name):
    before = some_games(simulator)
    with pytest.raises(PnpError, match="'mine' breaks the limits of a set"):
        some_games(simulator, replace(BEYOND[name], name="mine"))
    assert some_games(simulator) == before


def test_another_thread_stops_a_series_and_its_game_is_not_counted(simulator):
    """One such game takes many minutes."""
    long = replace(CLASSIC, field=even_field(5, 12, 12), large_tiles=CLASSIC.large_tiles * 80)
    timer = Timer(0.05, simulator.kernel.stop)
    timer.start()
    played = simulator.play([long], 2, ["expert"], 1, range(2), look_every=1)
    timer.join()
    assert (played.endings, list(simulator.sums())) == ([], [])
    assert some_games(simulator).endings == []
    assert len(some_games(Simulator()).endings) == 3


CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
from pnp.config import read_set
from pnp.kernel.simulator import Simulator
simulators = [Simulator() for _ in range(4)]
print(simulators[-1].play([read_set("classic").tile_set], 2, ["greedy", "random"], 1, range(3)))
"""


@pytest.mark.skipif(os.name != "posix" or sys.platform == "darwin", reason="needs RLIMIT_AS")
def test_kernels_start_and_play_alike_with_few_addresses(simulator):
    command = [sys.executable, "-c", CAPPED]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=SOURCE.parents[2])
    assert (ran.stdout.strip(), ran.stderr) == (str(some_games(simulator)), "")
