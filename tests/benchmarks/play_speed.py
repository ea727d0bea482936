"""Speed and memory of bulk play, beside catanatron.

    uv run --group benchmark python tests/benchmarks/play_speed.py [--memory]

The contenders take short turns in one process, so that a busy machine slows them alike.
`--memory` adds runs of 1,000 and 100,000 games, and takes a few minutes. Needs Linux or macOS.
"""

import os
import subprocess
import sys
import time
from dataclasses import replace
from statistics import median

from catanatron import Color, Game, RandomPlayer

from pnp import load_set
from pnp.model.defaults import auto_field
from pnp.playtest.matches import Batch, Match, play_games
from pnp.playtest.tally import tally_batch

ROUNDS = 40
CLASSIC = load_set("classic")
TENFOLD = replace(CLASSIC, large_tiles=tuple(sorted(CLASSIC.large_tiles * 10)))
TENFOLD_FIELD = replace(TENFOLD, field=auto_field(5, 110))


def catanatron(turn):
    games = [Game([RandomPlayer(color) for color in Color], seed=2 * turn + n + 1) for n in (0, 1)]
    for game in games:
        game.play()
    return sum(len(game.state.actions) for game in games)


def contender(bot, games, figures=False, tile_set=CLASSIC):
    # With figures it plays other games, since the same ones would find the caches filled.
    match = Match(tile_set, 4, (bot,), f"1-{figures}")

    def play(turn):
        batch = Batch(match, range(turn * games, (turn + 1) * games))
        if figures:
            return tally_batch(batch)[0]["turns"].x
        return sum(len(game.position.turns) for _, game in play_games(*batch))

    return play


def rates(contenders, rounds=ROUNDS):
    """Actions a second of processor time, for each contender in each round."""
    found = {name: [] for name in contenders}
    for turn in range(rounds):
        for name, play in contenders.items():
            start = time.process_time()
            actions = play(turn)
            found[name].append(actions / (time.process_time() - start))
    return found


def ratio(tops, bottoms):
    ratios = sorted(top / bottom for top, bottom in zip(tops, bottoms, strict=True))
    low, high = ratios[len(ratios) // 4], ratios[3 * len(ratios) // 4]
    return f"{median(ratios):.2f} (quartiles {low:.2f} to {high:.2f})"


def simulate(*options):
    """Wall time, and the peak memory in MB of the largest process."""
    command = [sys.executable, "-m", "pnp", "simulate", "--players", "4", *map(str, options)]
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    if "--memory" in sys.argv:
        for games in (1000, 100_000):
            for bot in ("random", "greedy"):
                print(f"{games} {bot} games: {simulate('--games', games, '--bots', bot)[1]:.0f} MB")
    sizes = {"random": 82, "greedy": 22}  # whole periods of the close look
    contenders = {"catanatron": catanatron}
    for bot, games in sizes.items():
        contenders |= {bot: contender(bot, games), f"{bot}+": contender(bot, games, figures=True)}
    found = rates(contenders)
    print(f"catanatron: {median(found['catanatron']):,.0f} actions a second")
    for bot in sizes:
        print(f"{bot}: {median(found[bot]):,.0f} actions a second")
        print(f"  against catanatron: {ratio(found[bot], found['catanatron'])}")
        print(f"  time with figures:  {ratio(found[bot], found[f'{bot}+'])}")
    if "--quick" in sys.argv:
        return
    for label, larger in (("tiles", TENFOLD), ("tiles and field", TENFOLD_FIELD)):
        for bot in sizes:
            found = rates({1: contender(bot, 30), 10: contender(bot, 3, tile_set=larger)}, 9)
            print(f"time for a {bot} move, ten times the {label}: {ratio(found[1], found[10])}")
    runs = [[simulate("--games", 3000, "--jobs", jobs)[0] for jobs in (1, 2)] for _ in range(3)]
    print(f"two cores against one, 3,000 greedy games: {ratio(*zip(*runs, strict=True))}")


if __name__ == "__main__":
    main()
