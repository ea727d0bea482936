"""The figures that chance has a part in, against what the referee says they are on average."""

from dataclasses import replace
from itertools import permutations, product
from statistics import fmean
from textwrap import dedent

import pytest

from pnp import load_set
from pnp.engine.game import Game
from pnp.engine.setup import set_up
from pnp.playtest import figures
from pnp.playtest.intervals import Ratio
from tests.games import shuffled
from tests.kernel.sets import bundled, odd_set, players_of
from tests.kernel.source import constant

SURE = 1000  # claims, for an interval that a right figure hardly ever leaves


def played(simulator, tile_set, numbers, bots=("greedy",), skill_every=1):
    simulator.play([tile_set], players_of(tile_set), bots, 1, numbers, 1, skill_every)
    return {key: Ratio(*sums) for key, sums in simulator.sums()}


def with_seating(tile_set, **changes):
    ((players, seating),) = tile_set.players.items()
    return tile_set.with_players({players: replace(seating, **changes)})


def exact_luck(game):
    """Every deal of the animals, with the same moves."""
    kinds, changed = zip(*game.deal.livestock, strict=True), []
    for values in product(*map(permutations, kinds)):
        again = Game(
            game.position.setup, game.deal._replace(livestock=(*zip(*values, strict=True),))
        )
        for turn in game.position.turns:
            again.play(turn.move)
        changed.append(again.outcome().winners != game.outcome().winners)
    return fmean(changed)


@pytest.mark.parametrize(
    ("players", "seating"),
    [(2, {}), (4, {"teams": 2}), (1, {"target": 40, "livestock_row": 4})],
    ids=str,
)
def test_luck_is_the_share_of_deals_with_another_winner(simulator, tmp_path, players, seating):
    file = tmp_path / "set.yaml"
    file.write_text(
        dedent("""
        crops: {A: {}, B: {}}
        large_tiles: [{pairs: mixed, barns: [1, 1], count: 7}]
        small_tiles: []
        field: "A B A B\\nB A B A"
        livestock: {cow: [2, 30], pig: [0, 9]}
        rules: {hand: 1, reserve: 0, stall: score}
        """)
        + f"players: { {players: {'remove': 0, 'farm_rows': [1], 'livestock_row': 1} | seating} }"
    )
    tile_set, games, exact = load_set(file), range(100), []
    for number in games:
        simulator.play([tile_set], players, ["random"], 1, range(number, number + 1))
        exact.append(exact_luck(simulator.last_game()))
    luck = played(simulator, tile_set, games, ["random"])["luck",]
    deviation = (sum(it * (1 - it) for it in exact) / constant("NEW_DEALS")) ** 0.5 / len(games)
    assert 0.1 < fmean(exact) < 0.6
    assert luck.value == pytest.approx(fmean(exact), abs=3 * deviation)


@pytest.fixture
def one_turn(tmp_path):
    """A lone player lays one tile, and so a placement is worth just its points."""
    file = tmp_path / "set.yaml"
    file.write_text(
        dedent("""
        crops: {A: {barn: false}, B: {barn: false}, C: {barn: false}}
        large_tiles: [A0-B0]
        small_tiles: []
        field: "A A A C C\\nC C C C C\\nC C C B B\\nA C C C C"
        rules: {hand: 1, reserve: 0}
        players: {1: {remove: 0, target: 1}}
        """)
    )
    tile_set = load_set(file)
    deal = shuffled(tile_set, 1, 1)
    setup = set_up(tile_set, 1)
    return tile_set, [
        sum(Game(setup, deal).play(it).points) for it in Game(setup, deal).legal_moves()
    ]


def test_the_choice_gap_is_the_best_placement_less_the_average(simulator, one_turn):
    tile_set, points = one_turn
    gap = played(simulator, tile_set, range(4000))["choice_gap",].mean(SURE)
    assert gap.low < max(points) - fmean(points) < gap.high < gap.low + 0.5


def test_alone_greedy_wins_whenever_the_hasty_player_overlooks_the_best(simulator, one_turn):
    tile_set, points = one_turn
    glances = constant("GLANCES")
    overlooked = (1 - points.count(max(points)) / len(points)) ** glances
    skill = played(simulator, tile_set, range(4000))["skill",].share(SURE)
    assert 0.55 < skill.low < (1 + overlooked) / 2 < skill.high < skill.low + 0.06
    assert f" {glances} placements" in figures.MEANINGS[figures.SKILL]


@pytest.mark.parametrize(("players", "teams"), [(2, 0), (3, 0), (5, 0), (4, 2), (6, 3)])
def test_where_the_seat_decides_skill_is_exactly_even(simulator, players, teams):
    short = {"shape": (4, 4), "holes": 0, "crops": 4, "pile": 0, "reserve": 0, "hand": 1}
    tile_set = odd_set(1, players=players, head_start=[99] + [0] * (players - 1), **short)
    sums = played(simulator, with_seating(tile_set, teams=teams), range(20))
    assert sums["seat_wins", 0].value == 1
    assert (sums["skill",].games, sums["skill",].value) == (20, 0.5)


def test_measuring_skill_changes_no_game_and_no_other_figure(simulator):
    tile_set = bundled("market", 3)
    plain = played(simulator, tile_set, range(30), skill_every=0)
    turns = simulator.last_game().position.turns
    full = played(simulator, tile_set, range(30), skill_every=29)
    assert simulator.last_game().position.turns == turns
    assert full.pop(("skill",)).games == constant("FIRST_LOOKS") + 1
    assert full.pop(("decided",)).games == full.pop(("choice_gap",)).games == 30
    assert full == plain
