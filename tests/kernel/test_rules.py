"""The kernel and its referee, the Python engine, agree on every rule."""

import math
from collections import Counter
from random import Random

import pytest

from pnp.engine.game import Game
from pnp.engine.goals import goal_counts
from pnp.engine.moves import PASS, Rule
from pnp.engine.records.record import write_result
from pnp.engine.records.replay import replay
from pnp.engine.setup import END
from pnp.model import Face, is_large, make_tile, shape_of
from pnp.model.scoring import SOURCES
from pnp.model.shapes import SHAPES
from tests.games import records, set_of, shuffled
from tests.kernel.sets import (
    BUNDLED,
    EXTREMES,
    bundled,
    many_farms,
    odd_set,
    one_vast_area,
    players_of,
    shaped,
)
from tests.kernel.steps import KernelGame
from tests.kernel.variants import odd_variants, richest, variants_among_farms

MUTANTS = 12  # of a legal move, at each turn


def mutated(move, game, tiles, rng):
    """With one thing changed. It may still be legal."""
    position, grid = game.position, game.position.setup.grid

    def any_square():
        anywhere = rng.randint(-2, grid.squares[-1] + grid.stride)
        return rng.choice([anywhere, rng.choice(grid.squares), rng.choice(grid.squares)])

    def any_tile(large, held):
        return rng.choice([rng.choice([it for it in tiles if is_large(it) == large]), *held])

    def any_place(tile):
        return rng.choice([tuple(any_square() for _ in tile), *grid.places(tile)[:200]])

    def any_name(tile):
        return rng.randrange(len(position.setup.crops)) if position.setup.wilds_on(tile) else None

    change = rng.choice(["pass", "farms", "take", "tile", "at", "at", "square", "barn", "shim"])
    if change == "pass":
        return PASS._replace(farms=move.farms)
    if change == "farms":
        kept = move.farms[: rng.randint(0, 3)]
        return move._replace(farms=rng.choice([kept, (*kept, any_square()), move.farms[:-1]]))
    if change == "take":
        return move._replace(take=any_tile(True, position.market))
    if change == "tile" or not move.tile:
        tile = any_tile(rng.random() < 0.5, position.held(game.hand))
        barn, named = (False,) * len(tile), any_name(tile)
        return move._replace(tile=tile, at=any_place(tile), barn=barn, named=named)
    if change == "at":
        return move._replace(at=any_place(move.tile))
    if change == "square" and rng.random() < 0.5:  # such as a mirror image
        return move._replace(at=tuple(rng.sample(move.at, len(move.at))))
    if change == "square":
        return move._replace(at=(any_square(), *move.at[1:]))
    if change == "barn":
        barn = tuple(rng.random() < 0.5 for _ in move.tile)
        return move._replace(barn=barn, named=any_name(move.tile))
    return move._replace(shim=None if move.shim else any_tile(False, position.small[position.seat]))


def compare_moves(kernel, game, most_moves, met):
    """Gives the legal moves. Farm sites can multiply them into millions: past `most_moves`, only
    the placements and the farms that they earn are compared."""
    if not most_moves:
        return []
    position, options = game.position, kernel.options()
    sites = len(position.setup.grid.squares)
    if sum(math.comb(sites, option.farms_due) for option in options) <= most_moves:
        legal, offered = game.legal_moves(), kernel.legal_moves(options)
        assert len(offered) == len(legal) and set(offered) == set(legal)
        met.update(moves=len(legal), listed=1)
        return legal
    assert {option.move[:2] for option in options} == set(position.placements(game.hand))
    assert all(option.farms_due == position.farms_due(option.move) for option in options)
    return []


def play_side_by_side(tile_set, seed, simulator, most_moves=math.inf):
    """Compares the two at every turn of one game, and counts what the game met."""
    rng, met = Random(seed), Counter()
    deal = shuffled(tile_set, players_of(tile_set), seed)
    more = [make_tile([Face(0, 3)] * size) for size in (1, 2, 3)]
    kernel, named = KernelGame(tile_set, deal, simulator, more), [*tile_set.tiles, *more]
    game = Game(kernel.setup, deal)
    position, move = game.position, PASS
    while True:
        met["positions"] += 1
        tiles = game.hand, position.small[position.seat], position.market
        assert kernel.state() == (
            game.outcome(),
            *map(tuple, tiles),
            points_of(game),
            goals_of(game),
        )
        legal = compare_moves(kernel, game, most_moves, met)
        if game.termination != "unfinished":
            assert kernel.play(move) == game.fault(move) == Rule.GAME_OVER
            return met + Counter([Rule.GAME_OVER, *ending_of(game)])
        move = kernel.bot_move(rng.choice(["random", "farmer", "jam"]), rng.getrandbits(32))
        move = rng.choice([move, rng.choice(legal or [move])])
        for _ in range(MUTANTS):
            mutant = mutated(rng.choice([move, mutated(move, game, named, rng)]), game, named, rng)
            fault = game.fault(mutant)
            assert (kernel.play if fault else kernel.fault)(mutant) == fault, mutant
            met.update([fault, "mutants"])
        met.update(features_of(move, game))
        game.play(move)
        assert kernel.play(move) is None


def points_of(game):
    return [
        [shown[it.key] + game.is_scored * hidden[it.key] for it in SOURCES]
        for shown, hidden in zip(game.position.points, game.end_points, strict=True)
    ]


def goals_of(game):
    seats = [[] for _ in game.hands]
    for goal in game.position.setup.goals:
        counts = goal_counts(game.position, goal)
        for seat, count, points in zip(seats, counts, goal.awards(counts), strict=True):
            seat.append((count, points))
    return seats


def features_of(move, game):
    position = game.position
    features = {
        "pass": not move.tile,
        "shim": move.shim,
        "bonus with a shim": move.shim and position.bonuses.keys() & set(move.at),
        "wild": move.named is not None,
        "wild on bare ground": any(
            position.board.crops[at] == it.crop == position.board.wild
            for it, at in zip(move.tile, move.at, strict=True)
        ),
        "take": move.take,
        f"{len(move.farms)} farms": move.farms,
        "farm waits": len(move.farms) < position.farms_due(move),
        "end tile to the market": move.take and game.pile[:1] == [END],
        "empty pile": is_large(move.tile) and not game.pile,
        shape_of(move.tile): True,
        f"shim under {len(move.tile)}": move.shim,
    }
    return [name for name, met in features.items() if met]


def ending_of(game):
    termination, scores, winners = game.outcome()
    yield termination
    if min(scores) < 0:
        yield "score below zero"
    if len(scores) == 1:
        yield "alone"
    if game.is_scored and len(game.position.setup.sides) == 1:
        yield "target reached" if winners else "target missed"
    elif winners and len(game.position.setup.side_of(winners[0])) > 1:
        yield "team win"
    elif len(winners) > 1:
        yield "shared win"
    if winners and scores.count(max(scores)) > len(winners):
        yield "won by farmland"


def test_they_agree_on_odd_sets_that_meet_every_rule_and_ending(simulator):
    close = {"animals": 0, "farm_rows": (1,), "pile": 0, "shape": (2, 3), "crops": 2, "symbols": 1}
    sets = [*map(odd_set, range(80)), *(odd_set(seed, **close) for seed in range(80))]
    met = sum((play_side_by_side(it, at, simulator) for at, it in enumerate(sets)), Counter())
    assert met.keys() >= {
        *Rule,
        *("complete", "stalled", "blocked", "shared win", "won by farmland"),
        *("pass", "shim", "take", "1 farms", "2 farms", "farm waits"),
        *("end tile to the market", "empty pile"),
    }


def test_they_agree_on_tiles_of_every_shape(simulator):
    games = (play_side_by_side(shaped(seed), seed, simulator, 3000) for seed in range(45))
    met = sum(games, Counter())
    assert met.keys() >= {*Rule, *SHAPES.values(), "shim under 3", "shim under 4", "take"}
    assert met["listed"] > 0.9 * met["positions"]


def test_they_agree_on_sets_that_mix_the_variants(simulator):
    sets = enumerate(odd_variants(50))
    met = sum((play_side_by_side(it, at, simulator, 2000) for at, it in sets), Counter())
    assert met["listed"] > 0.9 * met["positions"]
    assert met.keys() >= {*Rule, "complete", "stalled", "blocked", "score below zero"}
    assert met.keys() >= {"bonus with a shim", "wild", "wild on bare ground"}
    assert met.keys() >= {"alone", "target reached", "target missed", "team win"}


def test_they_judge_and_score_variants_alike_among_many_farms(simulator):
    sets = [*variants_among_farms(12), richest(1)]
    met = sum((play_side_by_side(it, 1, simulator, most_moves=0) for it in sets), Counter())
    assert met[Rule.JOINS_FARMS] and met["1 farms"] > 20


@pytest.mark.parametrize("name", EXTREMES)
def test_they_agree_at_a_limit(simulator, name):
    assert play_side_by_side(EXTREMES[name], 1, simulator)["moves"] > 300


def test_they_agree_on_four_farms_in_one_turn(simulator):
    fixed = {"crops": 3, "shape": (2, 3), "holes": 0, "farm_rows": (1, 1, 1, 1), "market": 0}
    games = (play_side_by_side(odd_set(seed, **fixed), 1, simulator) for seed in range(12))
    assert sum(games, Counter()).keys() >= {"3 farms", "4 farms"}


@pytest.mark.parametrize("name", [it for it in BUNDLED if it != "hanzi"])  # classic in Chinese
def test_they_agree_on_a_bundled_set(simulator, name):
    players = 2 + BUNDLED.index(name) % 4
    met = play_side_by_side(bundled(name, players), 1, simulator, most_moves=5000)
    assert met["complete"] and met["listed"] > met["positions"] / 2


def test_they_judge_and_score_alike_among_many_farms(simulator):
    """Here the moves are too many to list."""
    sets = [shaped(seed, many_farms) for seed in range(9)]
    sets += [*map(many_farms, range(20)), many_farms(0, shape=(30, 30), players=8, pile=100)]
    met = sum((play_side_by_side(it, 1, simulator, most_moves=0) for it in sets), Counter())
    assert met[Rule.JOINS_FARMS] > 10


def test_they_judge_and_score_alike_on_one_vast_area(simulator):
    met = play_side_by_side(one_vast_area(1), 1, simulator, most_moves=0)
    assert met["complete"] and any(met[f"{farms} farms"] for farms in range(1, 5))


def test_one_point_outweighs_any_farmland(simulator):
    """Seat 0 farms nearly the whole field for one turn, and seat 1 begins ahead."""
    start = {"crops": ["A", "B"], "small": [], "farm_rows": [1], "livestock_row": 1}
    start |= {"field": [" ".join("A" * 9)] * 10 + ["B A" + " ." * 7], "livestock": {}}
    start |= {"hands": [["A1-B1"], ["A0-B0"]], "pile": ["END"], "head_start": [0, 90]}
    moves = [
        {"tile": "A1-B1", "at": [[10, 0], [10, 1]], "score": ["barn"] * 2, "farms": [[0, 0]]},
        {"tile": "A0-B0", "at": [[10, 1], [10, 0]], "score": ["vp"] * 2},
    ]
    replayed = replay({"start": start, "moves": moves})
    kernel = KernelGame(set_of(replayed.record), replayed.record.deal, simulator)
    assert not any(map(kernel.play, replayed.record.moves))
    assert kernel.outcome() == replayed.game.outcome() == ("complete", (91, 92), (1,))


@pytest.mark.parametrize(
    "name", ["examples", "games", "illegal", "house-rules", "shapes", "variants"]
)
def test_stored_records_give_their_results_in_the_kernel(simulator, name):
    played = 0
    for stored in records(name):
        record = replay(stored).record
        if tile_set := set_of(record):
            named = [it for move in record.moves for it in (*move.tiles_used, move.take or END)]
            kernel = KernelGame(tile_set, record.deal, simulator, named)
            faults = ((number, kernel.play(move)) for number, move in enumerate(record.moves))
            illegal = next(({"move": at, "rule": rule} for at, rule in faults if rule), None)
            result = {"illegal": illegal} if illegal else write_result(kernel.outcome())
            assert result == stored["result"]
            played += 1
    assert played >= len(records(name)) / 2
