"""What each bot is for. Their numbers may be tuned, so no exact move or figure is pinned."""

from collections import Counter
from dataclasses import replace

import pytest

from pnp.engine.records.replay import replay
from pnp.kernel.figure_keys import BOTS
from pnp.model import Face, Field, make_tile
from pnp.model.defaults import even_field
from tests.games import sample, set_of
from tests.kernel.sets import EXTREMES, many_farms, odd_set, players_of
from tests.kernel.steps import KernelGame
from tests.kernel.variants import odd_variants, variants_among_farms

CLASSIC = sample("classic")
QUICK_BOTS = [bot for bot in BOTS if bot != "expert"]


def refereed(simulator, tile_set, players, bot, number=0):
    """An illegal move raises an error."""
    simulator.play([tile_set], players, [bot], 1, range(number, number + 1))
    return simulator.last_game()


@pytest.mark.parametrize("bot", QUICK_BOTS)
def test_a_bot_plays_only_legal_moves(simulator, bot):
    sets = [*map(odd_set, range(100, 130)), *map(many_farms, range(3)), *EXTREMES.values()]
    sets += [*odd_variants(30), *variants_among_farms(3)]
    endings = {refereed(simulator, it, players_of(it), bot).termination for it in sets}
    assert endings == {"complete", "stalled", "blocked"}


def test_the_expert_plays_only_legal_moves(simulator):
    tiny = {"crops": 2, "players": 2, "holes": 0, "pile": 3, "reserve": 1, "small": 1}
    sets = [odd_set(seed, farm_rows=(1, 1), **tiny) for seed in range(8)]
    games = [refereed(simulator, tile_set, 2, "expert") for tile_set in sets]
    moves = [turn.move for game in games for turn in game.position.turns]
    assert any(len(move.farms) == 2 for move in moves) and any(move.take for move in moves)


def wins(simulator, bots, games, players=2):
    simulator.play([CLASSIC], players, bots, 1, range(games))
    _, won, played, *_ = dict(simulator.sums())["bot_wins", bots[0]]
    return won / played


def test_greedy_beats_random(simulator):
    assert wins(simulator, ("greedy", "random"), 200) > 0.95


@pytest.mark.parametrize("rival", ["points", "farmer"])
@pytest.mark.parametrize("players", [2, 4])
def test_greedy_beats_a_bot_that_ignores_half_of_the_game(simulator, rival, players):
    assert wins(simulator, ("greedy", rival), 1500, players) > 0.5


def test_planner_beats_greedy(simulator):
    assert wins(simulator, ("planner", "greedy"), 50) > 0.55


def test_jam_stalls_a_small_field_far_more_often_than_others(simulator):
    tile_set = replace(CLASSIC, field=even_field(5, 5, 5))

    def stalls(bot):
        return simulator.play([tile_set], 5, [bot], 1, range(200)).endings.count("stalled")

    assert stalls("jam") > 10 + 3 * max(stalls("random"), stalls("greedy"))


def test_points_never_takes_barn_points_and_farmer_takes_more_than_greedy(simulator):
    def barn_halves(bot):
        games = (refereed(simulator, CLASSIC, 2, bot, number) for number in range(15))
        return sum(sum(turn.move.barn) for game in games for turn in game.position.turns)

    assert barn_halves("points") == 0 < barn_halves("greedy") < barn_halves("farmer")


@pytest.mark.parametrize("bot", ["greedy", "farmer", "points"])
def test_vast_areas_on_the_largest_field_overflow_nothing(simulator, bot):
    rows = tuple(tuple(row // 10 for _ in range(30)) for row in range(30))
    termination, scores, _ = refereed(
        simulator, replace(CLASSIC, field=Field(rows)), 2, bot
    ).outcome()
    assert termination == "complete" and min(scores) > 300


def scene(simulator, field, hands, moves=(), **start):
    """A game after some moves, spelt as in a record."""
    usual = {"small": [], "farm_rows": [], "livestock_row": 9, "livestock": {}}
    usual |= {"crops": list("ABC"), "pile": ["A0-B0"] * 20 + ["END"]}
    start = usual | {"field": field, "hands": hands} | start
    record = replay({"start": start, "moves": list(moves)}).record
    kernel = KernelGame(set_of(record), record.deal, simulator)
    assert not any(map(kernel.play, record.moves))
    return kernel


def test_random_gives_each_placement_an_equal_chance(simulator):
    kernel = scene(simulator, ["A B C", "C . B"], [["A1-B0", "C1-C0"]] * 2, small=["A0", "B1"])
    offered = {move[:2] for move in kernel.legal_moves()}
    chosen = Counter(kernel.bot_move("random", seed)[:2] for seed in range(200 * len(offered)))
    assert chosen.keys() == offered
    assert 140 < min(chosen.values()) <= max(chosen.values()) < 260


def test_random_is_as_even_where_almost_nothing_fits(simulator):
    field = [" ".join("B" if row % 10 == column == 0 else "A" for column in range(30))
             for row in range(30)]  # fmt: skip
    kernel = scene(simulator, field, [["A0-A0"]] * 2, small=["A0"])
    chosen = Counter(kernel.bot_move("random", seed).at for seed in range(300))
    assert len(chosen) == 3 and min(chosen.values()) > 70


def lay(tile, at, score, **more):
    return {"tile": tile, "at": at, "score": score.split()} | more


def test_greedy_covers_the_square_that_cuts_a_rivals_farm(simulator):
    field = ["A A A A A A A A", ". . . . . . . .", "B A . . . . . ."]
    moves = [lay("A1-B1", [[2, 0], [2, 1]], "barn barn", farms=[[0, 0]])]
    kernel = scene(simulator, field, [["A1-B1"], ["B0-B0"]], moves, crops=["A", "B"], farm_rows=[1])
    assert kernel.setup.grid.square(0, 1) in kernel.bot_move("greedy").at


def test_a_farm_goes_to_the_heart_of_the_largest_area(simulator):
    """The tile fits only in the bottom row."""
    field = [". . A . .", "A A A . A", ". . A . A", ". . . . .", "A B . . ."]
    kernel = scene(simulator, field, [["A1-B1"]] * 2, crops=["A", "B"], farm_rows=[1])
    farms = {kernel.bot_move("farmer", seed).farms for seed in range(20)}
    assert farms == {(kernel.setup.grid.square(1, 2),)}


@pytest.mark.parametrize(("scoring", "column"), [("exclude", 0), ("none", 7)])
def test_greedy_follows_the_rule_for_scoring_at_a_farm(simulator, scoring, column):
    """In the last turn, joining its own farm scores 7 or nothing, and the other area 4."""
    field = ["B A A A A A A .", ". . . . . . . .", ". . . . A A A B", ". . . . . . . ."]
    moves = [
        lay("A0-B0", [[4, 1], [4, 0]], "vp vp"),
        lay("A1-B1", [[4, 0], [4, 1]], "barn barn", farms=[[0, 3]]),
        lay("A0-B0", [[4, 1], [4, 0]], "vp vp"),
    ]
    start = {"crops": ["A", "B"], "small": ["A0"], "farm_rows": [1], "farm_scoring": scoring}
    start["pile"] = ["A0-B0", "A0-A0", "END"]
    kernel = scene(simulator, [*field, "A B . . . . . ."], [["A0-B0"], ["A1-B1"]], moves, **start)
    (square,) = kernel.bot_move("greedy").at
    assert kernel.setup.grid.coordinates(square)[1] == column


@pytest.mark.parametrize("bot", ["greedy", "farmer", "planner", "expert"])
def test_a_bot_takes_a_plainly_better_tile_from_the_market(simulator, bot):
    start = {"farm_rows": [2], "pile": ["A0-B1", "A1-C0", "B0-C1", "A0-B0"] * 5 + ["END"]}
    kernel = scene(simulator, ["A C"], [["A0-B0"]] * 2, market=["B0-C0", "B2-C2"], **start)
    assert kernel.bot_move(bot).take == make_tile([Face(1, 2), Face(2, 2)])


def test_greedy_draws_rather_than_take_a_poor_tile_and_random_does_either(simulator):
    start = {"farm_rows": [2], "pile": ["A2-B2", "A2-C2", "B2-C2"] * 7 + ["END"]}
    kernel = scene(simulator, ["A C"], [["A0-B0"]] * 2, market=["B0-C0"], **start)

    def taken(bot):
        return {kernel.bot_move(bot, seed).take for seed in range(20)}

    assert taken("greedy") == {None}
    assert taken("random") == {None, make_tile([Face(1, 0), Face(2, 0)])}
