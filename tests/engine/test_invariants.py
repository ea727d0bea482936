import json
from collections import Counter
from itertools import chain, product
from math import dist
from random import Random

from hypothesis import given, settings

from pnp.engine.game import Game
from pnp.engine.moves import PASS, Move
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import replay
from pnp.engine.setup import set_up
from pnp.model import faces_of
from tests.games import odd_sets, shuffled


def game_of(tile_set):
    (players,) = tile_set.players
    return Game(set_up(tile_set, players), shuffled(tile_set, players, seed=1))


def positions(game):
    """Plays a game to its end by chance, and stops before each move."""
    rng = Random(1)
    while moves := game.legal_moves():
        yield game.position
        game.play(rng.choice(moves))


@given(odd_sets(side=3))
def test_pieces_are_conserved(tile_set):
    game = game_of(tile_set)
    dealt = Counter(filter(None, chain(*game.deal.hands, game.deal.pile, game.deal.market)))
    assert dealt.total() == len(tile_set.large_tiles) - game.position.setup.seating.remove
    for position in positions(game):
        moves = [turn.move for turn in position.turns]
        laid = [move.tile for move in moves if len(move.tile) == 2]
        assert Counter(filter(None, chain(laid, game.pile, position.market, *game.hands))) == dealt
        for seat, small in enumerate(position.small):
            own = [turn.move for turn in position.turns if turn.seat == seat]
            spent = [m.shim or m.tile for m in own if m.shim or len(m.tile) == 1]
            assert sorted([*small, *spent]) == list(tile_set.small_tiles)
        assert sum(position.board.heights.values()) == sum(
            len(m.tile) + bool(m.shim) for m in moves
        )
        taken = [animal for turn in position.turns for animal in turn.animals]
        assert len(set(taken)) == len(taken) == sum(position.animals_gone)
        assert sum(it["livestock"] for it in game.end_points) == sum(
            game.deal.livestock[crop][at] for crop, at in taken
        )


@given(odd_sets(side=3))
def test_areas_part_the_field_and_none_holds_two_farms(tile_set):
    for position in positions(game_of(tile_set)):
        board = position.board
        areas = {square: board.area(square) for square in board.grid.squares}
        for one, other in product(areas, repeat=2):
            if dist(*map(board.grid.coordinates, (one, other))) == 1:
                assert (areas[one] == areas[other]) == (board.crops[one] == board.crops[other])
        assert all(len(area & board.farms.keys()) <= 1 for area in areas.values())


def accepted_moves(game, tile_set):
    """Tries everything on the referee, held or not, and whatever its shape."""
    position = game.position
    squares = position.setup.grid.squares
    tiles = {
        *position.held(game.hand),
        tile_set.large_tiles[0],
        *tile_set.small_tiles,
    }
    moves = [PASS] + [
        Move(tile, at, barn, shim)
        for tile in tiles
        for at in product(squares, repeat=len(tile))
        for barn in product((False, True), repeat=len(tile))
        for shim in {None, *tile_set.small_tiles}
    ]
    for move in moves:
        fault = game.fault(move)
        if fault is None:
            yield move
            takes = (
                move._replace(take=tile) for tile in {*tiles, *game.deal.market, *position.market}
            )
            yield from (it for it in takes if game.fault(it) is None)
        if fault in (None, "farm-owed"):
            moves += (move._replace(farms=(*move.farms, square)) for square in squares)


def one_spelling(move):
    """What it leaves on each square, however the tile was turned to do so."""
    laid = frozenset(zip(move.at, faces_of(move.tile), move.barn, strict=True))
    return move._replace(at=laid, barn=(), farms=tuple(sorted(move.farms)))


@settings(max_examples=30)
@given(odd_sets(side=3))
def test_the_legal_moves_are_those_that_the_referee_accepts_each_once(tile_set):
    game = game_of(tile_set)
    for _ in positions(game):
        accepted = set(map(one_spelling, accepted_moves(game, tile_set)))
        assert Counter(map(one_spelling, game.legal_moves())) == Counter(accepted)
    assert game.legal_moves() == []


@given(odd_sets(side=3))
def test_a_record_replays_to_its_result(tile_set):
    game = game_of(tile_set)
    for _ in positions(game):
        pass
    again = replay(json.loads(json.dumps(write_record(game))))
    assert again.passed
    assert again.game.position.turns == game.position.turns
    assert again.game.outcome() == game.outcome()
