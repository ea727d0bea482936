import json
from collections import Counter
from dataclasses import replace
from itertools import chain, product
from random import Random

from hypothesis import given, settings

from pnp.bots import BOTS
from pnp.engine.grid import OFF_FIELD, bits
from pnp.engine.moves import PASS, Move
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import replay
from pnp.engine.setup import END, deal
from pnp.model.defaults import even_field
from tests.games import new_game, odd_sets, positions, sample


def game_of(tile_set):
    (players,) = tile_set.players
    return new_game(tile_set, players, seed=1)


@given(odd_sets())
def test_pieces_are_conserved(tile_set):
    game = game_of(tile_set)
    dealt = Counter(filter(None, chain(*game.deal.hands, game.deal.pile, game.deal.market)))
    assert dealt.total() == len(tile_set.large_tiles) - game.position.setup.seating.remove
    for position, _ in positions(game, BOTS["random"], 2):
        moves = [turn.move for turn in position.turns]
        laid = [move.tile for move in moves if len(move.tile) == 2]
        assert Counter(filter(None, chain(laid, game.pile, position.market, *game.hands))) == dealt
        for seat, small in enumerate(position.small):
            own = [turn.move for turn in position.turns if turn.seat == seat]
            spent = [m.shim or m.tile for m in own if m.shim or len(m.tile) == 1]
            assert sorted([*small, *spent]) == list(tile_set.small_tiles)
        assert sum(position.board.heights) == sum(len(m.tile) + bool(m.shim) for m in moves)
        taken = [animal for turn in position.turns for animal in turn.animals]
        assert len(set(taken)) == len(taken) == sum(position.animals_gone)
        assert sum(game.livestock) == sum(game.deal.livestock[crop][at] for crop, at in taken)


def area_by_walking(board, start):
    grid, area, edge = board.grid, set(), [start]
    while edge:
        square = edge.pop()
        if square not in (*area, OFF_FIELD) and board.crop_at[square] == board.crop_at[start]:
            area.add(square)
            row, column = grid.coordinates(square)
            edge += [
                grid.square(row + r, column + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))
            ]
    return frozenset(area)


@given(odd_sets())
def test_kept_areas_equal_those_found_from_scratch(tile_set):
    for position, _ in positions(game_of(tile_set), BOTS["random"], 3):
        board = position.board
        kept = [frozenset(bits(a)) for crop in board.crops for a in board.grid.split(crop)]
        assert Counter(kept) == Counter({area_by_walking(board, s) for s in board.grid.squares})
        for farm in board.farms:
            assert set(bits(farm.area)) == area_by_walking(board, farm.square)
        assert len({farm.area for farm in board.farms}) == len(board.farms)


def accepted_moves(game, tile_set):
    """Tries everything on the referee, held or not, and whatever its shape."""
    position = game.position
    squares = position.setup.grid.squares
    tiles = {
        *position.held(game.hands[position.seat]),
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
    if move.tile and move.tile[0] == move.tile[-1] and move.at[0] > move.at[-1]:
        move = move._replace(at=move.at[::-1], barn=move.barn[::-1])
    return move._replace(farms=tuple(sorted(move.farms)))


@settings(max_examples=30)
@given(odd_sets(side=3))
def test_the_legal_moves_are_those_that_the_referee_accepts_each_once(tile_set):
    game = game_of(tile_set)
    for _ in positions(game, BOTS["random"], 4):
        accepted = set(map(one_spelling, accepted_moves(game, tile_set)))
        assert Counter(game.legal_moves()) == Counter(accepted)
    assert game.legal_moves() == []


def test_openings_agree_with_the_referee_among_many_farms_on_a_wide_field():
    tile_set = replace(sample("classic"), field=even_field(5, 3, 30))
    refusals = Counter()
    games = (positions(new_game(tile_set, 5, seed), BOTS["greedy"], seed) for seed in range(4))
    for position, hand in chain.from_iterable(games):
        grid, shims = position.board.grid, bool(position.small[position.seat])
        faults = {
            (tile, at): position.board.fault(tile, at, shims and position.needs_shim(at))
            for tile in position.held(hand)
            for at in grid.places
        }
        refusals.update(faults.values())
        offered = set(position.openings().placements(position.held(hand)))
        assert offered == {placement for placement, fault in faults.items() if not fault}
    assert refusals["joins-farms"] and refusals["covers-farm"]


@given(odd_sets())
def test_a_record_replays_to_its_result(tile_set):
    game = game_of(tile_set)
    for _ in positions(game, BOTS["random"], 5):
        pass
    again = replay(json.loads(json.dumps(write_record(game))))
    assert again.passed
    assert again.game.position.turns == game.position.turns
    assert again.game.outcome() == game.outcome()


def test_a_deal_follows_the_set_up():
    classic, end_places = sample("classic"), set()
    for seed in range(100):
        hands, pile, livestock, _ = deal(classic, 2, Random(seed))
        assert [len(hand) for hand in hands] == [3, 3]
        assert len(pile) == 60 - 20 - 6 + 1
        assert not Counter(filter(None, pile + hands[0] + hands[1])) - Counter(classic.large_tiles)
        assert [sorted(layer) for layer in zip(*livestock, strict=True)] == [
            list(range(low, low + 5)) for low in (11, 6, 1)
        ]
        end_places.add(len(pile) - pile.index(END))
    assert end_places == {1, 2, 3, 4, 5, 6, 7}
