"""The bots weigh each variant. tests/benchmarks/blind_bots.py measures what that gains."""

import pytest

from tests.kernel.test_bots import lay, scene

BOTS_THAT_WEIGH = ["greedy", "planner", "expert"]


def last_turn(simulator, field, tile, **start):
    """For one player, whose next draw ends the game."""
    return scene(simulator, field, [[tile]], pile=["END"], target=1, **start)


def columns_of(kernel, move):
    return {kernel.setup.grid.coordinates(square)[1] for square in move.at}


@pytest.mark.parametrize("bot", BOTS_THAT_WEIGH)
@pytest.mark.parametrize(
    ("variant", "columns"),
    [({}, {3, 4}), ({"crop_points": {"B": 4}}, {6, 7}), ({"bonuses": [[0, 11, 4]]}, {10, 11})],
    ids=["plain", "value", "bonus"],
)
def test_a_bot_lays_its_tile_where_it_scores_most(simulator, bot, variant, columns):
    field = ["A A A C C . C C B . C C"]
    kernel = last_turn(simulator, field, "A0-B0", **variant)
    assert columns_of(kernel, kernel.bot_move(bot)) == columns


@pytest.mark.parametrize("bot", BOTS_THAT_WEIGH)
@pytest.mark.parametrize(("values", "named"), [({}, 1), ({"C": 9}, 2)])
def test_a_bot_names_the_crop_that_scores_most(simulator, bot, values, named):
    kernel = last_turn(simulator, ["B B C C B B"], "A0-J0", wild="J", crop_points=values)
    assert kernel.bot_move(bot).named == named


def test_a_wild_moves_the_cube_that_a_farm_waits_for(simulator):
    start = {"wild": "J", "no_barn": ["A"], "farm_rows": [1]}
    move = scene(simulator, ["A A A A A"], [["B1-J1"]] * 2, **start).bot_move("greedy")
    assert (move.named, move.barn, len(move.farms)) == (2, (True, True), 1)


@pytest.mark.parametrize("bot", BOTS_THAT_WEIGH)
@pytest.mark.parametrize(
    ("animal", "goal", "climbs"),
    [
        (9, None, True),
        (-9, None, False),
        (-9, {"each": "animals", "points": 20}, True),
        (-9, {"each": "animals", "crop": "B", "points": 20}, False),
        (0, {"most": "barn_steps", "points": 5}, True),
        (9, {"each": "barn_steps", "points": -20}, False),
    ],
    ids=str,
)
def test_a_bot_takes_an_animal_if_it_pays(simulator, bot, animal, goal, climbs):
    start = {"livestock": {crop: [animal] for crop in "ABC"}, "goals": [goal] if goal else []}
    kernel = last_turn(simulator, ["C C"], "A1-B0", livestock_row=1, **start)
    assert any(kernel.bot_move(bot).barn) == climbs


@pytest.mark.parametrize(("points", "size"), [(0, 1), (9, 2)])
def test_greedy_keeps_a_small_tile_for_a_goal(simulator, points, size):
    goals = [{"each": "small_tiles", "points": points}]
    kernel = last_turn(simulator, ["A A A A C C"], "B0-C0", small=["A0"], goals=goals)
    assert len(kernel.bot_move("greedy").tile) == size


def test_a_farm_goes_to_the_crop_that_pays_most(simulator):
    def site(**variant):
        start = {"farm_rows": [1], "no_barn": ["C"]} | variant
        field = ["A . C", "A . .", "A . .", ". . .", "A B ."]
        kernel = scene(simulator, field, [["A1-B1"]] * 2, **start)
        (farm,) = kernel.bot_move("farmer").farms
        return kernel.setup.grid.coordinates(farm)[1]

    goal = {"each": "farms", "crop": "C", "points": 10}
    assert (site(), site(crop_points={"C": 4}), site(goals=[goal])) == (0, 2, 2)


@pytest.mark.parametrize(("teams", "cuts"), [(2, True), (1, False)])
def test_greedy_cuts_a_rivals_farm_and_adds_to_a_partners(simulator, teams, cuts):
    field = ["A A A A A A B B", ". . . . . . . .", "B A . . . . . ."]
    moves = [lay("A1-B1", [[2, 0], [2, 1]], "barn barn", farms=[[0, 0]])]
    start = {"crops": ["A", "B"], "farm_rows": [1], "teams": teams, "small": ["A0", "B0"]}
    kernel = scene(simulator, field, [["A1-B1"], ["A0-B0"]], moves, **start)
    assert min(columns_of(kernel, kernel.bot_move("greedy"))) == (1 if cuts else 6)
