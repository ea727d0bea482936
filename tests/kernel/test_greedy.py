"""Greedy takes a short cut to its best placement, and must miss none."""

from collections import Counter
from random import Random

import pytest

from pnp.engine.game import Game
from pnp.engine.moves import Move
from tests.games import shuffled
from tests.kernel.sets import EXTREMES, bundled, many_farms, odd_set, players_of, shaped
from tests.kernel.source import constant
from tests.kernel.steps import KernelGame
from tests.kernel.variants import odd_variants, variants_among_farms

LARGEST_AREA = 50


def positions(tile_set, seed, simulator, bots=("greedy", "farmer", "random")):
    """The same game in the kernel and before the referee, before each move."""
    rng, deal = Random(seed), shuffled(tile_set, players_of(tile_set), seed)
    kernel = KernelGame(tile_set, deal, simulator)
    game = Game(kernel.setup, deal)
    while game.termination == "unfinished":
        yield kernel, game
        move = kernel.bot_move(rng.choice(bots), rng.getrandbits(32))
        game.play(move)
        kernel.play(move)


def has_vast_area(board):
    left = set(board.grid.squares)
    while len(left) > LARGEST_AREA:
        area = board.area(left.pop())
        if len(area) > LARGEST_AREA:
            return True
        left -= area
    return False


SAMPLES = {
    "odd": [odd_set(seed) for seed in range(60)],
    "many farms": [many_farms(seed) for seed in range(25)],
    "shapes": [shaped(seed) for seed in range(45)],
    "shapes among farms": [shaped(seed, many_farms) for seed in range(27)],
    "variants": odd_variants(60),
    "variants among farms": variants_among_farms(30),
    "extremes": list(EXTREMES.values()),
    "bundled": [bundled("classic", 4), bundled("closed-farms", 5)],
}


@pytest.mark.parametrize("name", SAMPLES)
def test_no_placement_is_worth_more_than_the_one_picked(simulator, name):
    checked = 0
    for seed, tile_set in enumerate(SAMPLES[name]):
        for kernel, game in positions(tile_set, seed, simulator):
            worths = {option.move[:2]: option.worth for option in kernel.options()}
            if worths and not has_vast_area(game.position.board):
                picked = kernel.bot_move("greedy", checked)[:2]
                assert worths[picked] == max(worths.values()), (tile_set.name, checked)
                checked += 1
    assert checked > 100


def test_a_last_turn_is_worth_its_points_and_what_the_own_farms_gain(simulator):
    """Tiles without symbols that leave rivals' farms as large as they were need no judgement."""
    point, met = constant("POINT"), Counter()
    for seed in range(40):
        tile_set = many_farms(seed, shape=(6, 7), symbols=1, small=8, small_symbols=0, pile=20)
        for kernel, game in positions(tile_set, seed, simulator, bots=["random"]):
            position, seats = game.position, range(len(game.hands))
            for move, _, _, worth in kernel.options() if position.last_round else ():
                if any(half.barns for half in move.tile):
                    continue
                before, after = position.board, position.board_after(move)
                gains = [after.farmland(seat) - before.farmland(seat) for seat in seats]
                gain = gains.pop(position.seat)
                if not any(gains):
                    points = sum(position.victory_points(move, square) for square in move.at)
                    assert worth == point * (points + gain)
                    met[len(move.tile), (gain > 0) - (gain < 0)] += 1
    assert len(met) == 6


def test_a_place_is_shown_with_its_bonuses_and_the_best_crop_named(simulator):
    wilds = 0
    for seed, tile_set in enumerate(odd_variants(20)):
        for kernel, game in positions(tile_set, seed, simulator):
            position = game.position
            for tile in game.hand[-2:]:
                for at, shown in kernel.points_at_places(position.seat, tile).items():
                    moves = (Move(tile, at, named=it) for it in range(len(tile_set.crops)))
                    most = max(
                        sum(position.victory_points(move, it) for it in at) for move in moves
                    )
                    assert shown == most + sum(position.bonuses.get(it, 0) for it in at)
                    wilds += tile_set.wilds_on(tile)
    assert wilds > 50
