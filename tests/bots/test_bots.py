import gc
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from pnp.bots import BOTS
from pnp.bots.greedy import best_site
from pnp.bots.market import with_take
from pnp.engine.game import Game
from pnp.engine.setup import END, Deal
from pnp.model import Field, Half
from pnp.model.defaults import even_field
from pnp.playtest.intervals import Ratio
from pnp.playtest.matches import Batch, Match, play_games
from pnp.playtest.tally import tally_batch
from tests.games import new_game, odd_sets, positions, sample, started


def wins(bots, games, players=2):
    tally, _ = tally_batch(Batch(Match(sample("classic"), players, bots, 1), range(games)))
    return tally["bot_wins", bots[0]].share()


def test_greedy_beats_random():
    assert wins(("greedy", "random"), 100).low > 0.95


@pytest.mark.parametrize("rival", ["points", "farmer"])
def test_greedy_does_not_lose_to_a_bot_that_ignores_half_of_the_game(rival):
    assert wins(("greedy", rival), 100, players=4).low > 0.5
    assert wins(("greedy", rival), 400).value > 0.5


def test_planner_beats_greedy():
    share = wins(("planner", "greedy"), 60)
    assert share.value >= 0.6
    assert share.low > 0.5


def test_jam_stalls_a_small_field_far_more_often_than_chance():
    tile_set = replace(sample("classic"), field=even_field(5, 5, 5))

    def stalls(bot, games):
        played = play_games(Match(tile_set, 5, (bot,), 1), range(games))
        return Ratio.of_count(
            sum(game.termination == "stalled" for _, game in played), games
        ).share()

    assert stalls("jam", 60).low > 0.05 > stalls("random", 300).high


def test_points_never_takes_barn_points_and_farmer_takes_more_than_greedy():
    def barn_halves(bot):
        played = play_games(Match(sample("classic"), 2, (bot,), 1), range(20))
        return sum(sum(turn.move.barn) for _, game in played for turn in game.position.turns)

    assert barn_halves("points") == 0 < barn_halves("greedy") < barn_halves("farmer")


@pytest.mark.parametrize("name", BOTS)
@settings(max_examples=25)
@given(tile_set=odd_sets())
def test_a_bot_plays_legally_and_leaves_the_table_alone(name, tile_set):
    (players,) = tile_set.players
    game, rng = new_game(tile_set, players, 1), Random(1)
    position = game.position

    def state():
        board = position.board
        return repr(
            (board.crop_at, board.heights, board.farms, position.cubes, position.small, game.hands)
        )

    while game.termination == "unfinished":
        before = state()
        move = BOTS[name].choose(position, game.hands[position.seat], rng)
        assert state() == before
        game.play(move)


@pytest.mark.parametrize("name", ["greedy", "farmer"])
def test_vast_areas_on_the_largest_field_overflow_nothing(name):
    rows = tuple(tuple(row // 10 for _ in range(30)) for row in range(30))
    tile_set = replace(sample("classic"), field=Field(rows))
    ((_, game),) = play_games(Match(tile_set, 2, (name,), 1), [0])
    assert game.termination == "complete"
    assert min(game.outcome().scores) > 300


def with_other_secrets(game, rng):
    """The same game as the player to move sees it, with all else dealt again."""
    position, seat = game.position, game.position.seat
    twin = Game(position.setup, game.deal)
    twin.deal = game.deal._replace(livestock=game.deal.livestock[::-1])
    for turn in position.turns:
        twin.play(turn.move)
    hidden = [tile for other, hand in enumerate(twin.hands) if other != seat for tile in hand]
    hidden += [tile for tile in twin.pile if tile != END]
    rng.shuffle(hidden)
    for other, hand in enumerate(twin.hands):
        if other != seat:
            hand[:] = [hidden.pop() for _ in hand]
    twin.pile[:] = [tile if tile == END else hidden.pop() for tile in twin.pile]
    twin.pile[:7] = rng.sample(twin.pile[:7], len(twin.pile[:7]))
    return twin


@pytest.mark.parametrize("name", BOTS)
def test_secrets_cannot_change_a_choice(name):
    game, differed = new_game(sample("classic"), 3, 7), set()
    for number, (position, hand) in enumerate(positions(game, BOTS["greedy"], 7)):
        if number % 3 == 0:
            twin = with_other_secrets(game, Random(number))
            differed |= {
                secret
                for secret in ("hands", "pile", "livestock")
                if getattr(twin, secret) != getattr(game, secret)
            }
            chosen = BOTS[name].choose(twin.position, twin.hands[position.seat], Random(number))
            assert chosen == BOTS[name].choose(position, hand, Random(number))
    assert differed == {"hands", "pile", "livestock"}


def test_no_secret_can_be_reached_from_the_table():
    game = new_game(sample("classic"), 2, 1)
    secrets = {id(each) for each in (game, game.deal, *game.deal[:3], game.pile, *game.hands)}
    seen, todo = set(), [game.position]
    while todo:
        value = todo.pop()
        if id(value) not in seen and not callable(value):
            seen.add(id(value))
            todo += gc.get_referents(value)
    assert id(game.position.board.heights) in seen
    assert not seen & secrets


def test_random_gives_each_placement_an_equal_chance():
    tile_set = replace(sample("classic"), field=even_field(5, 2, 3))
    game, rng = new_game(tile_set, 2, 1), Random(1)
    position, hand = game.position, list(dict.fromkeys(game.hands[0]))
    offered = set(position.openings().placements(position.held(hand)))
    chosen = Counter(
        BOTS["random"].choose(position, hand, rng)[:2] for _ in range(200 * len(offered))
    )
    assert chosen.keys() == offered
    assert 140 < min(chosen.values()) <= max(chosen.values()) < 260


def test_greedy_covers_the_square_that_cuts_a_rivals_farm():
    a, b, c = (Half(crop, 0) for crop in range(3))
    field = Field(((0, 0, 0, 0, 0, 0, 0), (2, 3, 4, 2, 3, 4, 2)))
    setup = new_game(replace(sample("classic"), field=field, small_tiles=()), 2, 1).position.setup
    game = Game(setup, Deal((((b, c),), ((a, b),)), ((a, b),) * 20 + (END,), ((),) * 5))
    game.position.board.build(1, 0)
    assert 1 in BOTS["greedy"].choose(game.position, game.hands[0], Random(1)).at


@pytest.mark.parametrize(("scoring", "column"), [("exclude", 0), ("none", 7)])
def test_greedy_follows_the_rule_for_scoring_at_a_farm(scoring, column):
    """Joining its own farm scores 7 or nothing, and the other area 4. No later turn will pay."""
    field = ["C A A A A A A .", ". . . . . . . .", ". . . . A A A C"]
    game = started(field, [[], []], small=["A0"], farm_scoring=scoring)
    game.position.board.build(0, 3)
    game.position.last_round = True
    (square,) = BOTS["greedy"].choose(game.position, [], Random(1)).at
    assert game.position.board.grid.coordinates(square)[1] == column


def test_a_farm_goes_to_the_heart_of_the_largest_area():
    board = started(["B B C A C", "C A A A B", "B B C A B"], [[], []]).position.board
    assert {board.grid.coordinates(best_site(board, Random(seed))) for seed in range(20)} == {
        (1, 3)
    }


def test_bots_use_the_market_and_only_random_takes_a_poor_tile():
    def taken(bot, market):
        game = started(["A B"], [["B2-A1"], ["B1-A1"]], market=market)
        move = game.legal_moves()[0]
        return {with_take(game.position, move, bot, Random(seed)).take for seed in range(20)}

    poor, rich = (Half(0, 0), Half(1, 0)), (Half(0, 2), Half(1, 2))
    assert taken("greedy", ["A0-B0", "A2-B2"]) == {rich}
    assert taken("greedy", ["A0-B0"]) == {None}
    assert taken("random", ["A0-B0", "A2-B2"]) == {None, poor, rich}
