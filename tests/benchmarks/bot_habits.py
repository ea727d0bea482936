"""What the bots' use of the market is worth, and how long `expert` takes over a move.

uv run --group dev python -m tests.benchmarks.bot_habits
"""

import time
from dataclasses import replace
from statistics import median

from pnp import load_set
from pnp.kernel.simulator import Simulator
from pnp.model.defaults import even_field
from pnp.playtest.intervals import Ratio
from pnp.playtest.phrases import share_words
from tests.games import shuffled
from tests.kernel.steps import KernelGame

GAMES = 2000
SIMULATOR = Simulator()


def always_draws(game, move):
    return move._replace(take=None)


def takes_most_symbols(game, move):
    market = game.state().market if len(move.tile) == 2 else ()
    return move._replace(take=max(market, key=lambda it: it[0].barns + it[1].barns, default=None))


def market(habit):
    """Two greedy players, who swap seats. One has another habit at the market."""
    tile_set, won, decided = load_set("market"), 0, 0
    for seed in range(GAMES):
        game, turn = KernelGame(tile_set, shuffled(tile_set, 2, seed), SIMULATOR), 0
        while not game.is_over:
            move = game.bot_move("greedy", seed * 1000 + turn)
            game.play(move if turn % 2 == seed % 2 else habit(game, move))
            turn += 1
        if len(winners := game.outcome().winners) == 1:
            won, decided = won + (winners[0] == seed % 2), decided + 1
    print(f"against {habit.__name__}: {share_words(Ratio.of_count(won, decided).share())}")


def expert(label, tile_set, players):
    game, seconds = KernelGame(tile_set, shuffled(tile_set, players, 1), SIMULATOR), []
    while not game.is_over and len(seconds) < 30:
        start = time.perf_counter()
        move = game.bot_move("expert", len(seconds))
        seconds.append(time.perf_counter() - start)
        game.play(move)
    print(f"expert, {label}: median {median(seconds):.2f} s a move, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    market(always_draws)
    market(takes_most_symbols)
    classic = load_set("classic")
    expert("classic for two", classic, 2)
    expert("classic for five", classic, 5)
    expert("30 by 30", replace(classic, field=even_field(5, 30, 30)), 4)
    expert("hands of 12", replace(classic, rules=replace(classic.rules, hand=12)), 2)
