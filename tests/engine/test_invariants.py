import json
from collections import Counter
from dataclasses import replace
from itertools import chain, product
from random import Random

from hypothesis import given, settings

from pnp.bots import BOTS
from pnp.engine.grid import OFF_FIELD, bits
from pnp.engine.moves import PASS, Move
from pnp.engine.record import replay, to_record
from pnp.engine.setup import END, deal
from pnp.model.defaults import even_field
from tests.games import new_game, odd_sets, positions, sample


def game_of(tile_set):
    (players,) = tile_set.players
    return new_game(tile_set, players, seed=1)


@given(odd_sets())
def test_pieces_are_conserved(tile_set):
    game = game_of(tile_set)
    dealt = Counter(tile for tiles in (*game.deal.hands, game.deal.pile) for tile in tiles if tile)
    for table, _ in positions(game, BOTS["random"], 2):
        moves = [turn.move for turn in table.turns]
        laid = [move.tile for move in moves if len(move.tile) == 2]
        assert Counter(filter(None, chain(laid, game.pile, *game.hands))) == dealt
        for seat, small in enumerate(table.small):
            own = [turn.move for turn in table.turns if turn.seat == seat]
            spent = [m.shim or m.tile for m in own if m.shim or len(m.tile) == 1]
            assert sorted([*small, *spent]) == list(tile_set.small_tiles)
        assert sum(table.board.heights) == sum(len(m.tile) + bool(m.shim) for m in moves)
        taken = [animal for turn in table.turns for animal in turn.animals]
        assert len(set(taken)) == len(taken) == sum(table.animals_gone)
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
    for table, _ in positions(game_of(tile_set), BOTS["random"], 3):
        board = table.board
        kept = [frozenset(bits(a)) for crop in board.crops for a in board.grid.split(crop)]
        assert Counter(kept) == Counter({area_by_walking(board, s) for s in board.grid.squares})
        for farm in board.farms:
            assert set(bits(farm.area)) == area_by_walking(board, farm.square)
        assert len({farm.area for farm in board.farms}) == len(board.farms)


def offered_moves(table, hand):
    """Each opening with each shim, scoring choice and farm site."""
    moves = [
        Move(tile, at, barn, shim)
        for tile, at in table.openings().placements(table.held(hand))
        for barn in product(*((False, True) if half.barns else (False,) for half in tile))
        for shim in (set(table.small[table.seat]) if table.needs_shim(at) else [None])
    ] or [PASS]
    for move in moves:
        board = table.board_after(move)
        for square in move.farms:
            board.build(table.seat, square)
        if len(move.farms) < table.farms_due(move) and board.farm_sites():
            moves += (move._replace(farms=(*move.farms, site)) for site in bits(board.farm_sites()))
        else:
            yield move


def accepted_moves(game, tile_set):
    """Tries everything on the referee, held or not, and whatever its shape."""
    table = game.table
    squares = table.setup.grid.squares
    tiles = {*table.held(game.hands[table.seat]), tile_set.large_tiles[0], *tile_set.small_tiles}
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
        if fault in (None, "farm-owed"):
            moves += (move._replace(farms=(*move.farms, square)) for square in squares)


@settings(max_examples=30)
@given(odd_sets(side=3))
def test_offered_moves_and_accepted_moves_are_the_same(tile_set):
    game = game_of(tile_set)
    for table, hand in positions(game, BOTS["random"], 4):
        assert Counter(offered_moves(table, hand)) == Counter(accepted_moves(game, tile_set))


def test_openings_agree_with_the_referee_among_many_farms_on_a_wide_field():
    tile_set = replace(sample("classic"), field=even_field(5, 3, 30))
    refusals = Counter()
    games = (positions(new_game(tile_set, 5, seed), BOTS["greedy"], seed) for seed in range(4))
    for table, hand in chain.from_iterable(games):
        grid, shims = table.board.grid, bool(table.small[table.seat])
        faults = {
            (tile, at): table.board.fault(tile, at, shims and table.needs_shim(at))
            for tile in table.held(hand)
            for at in grid.places
        }
        refusals.update(faults.values())
        offered = set(table.openings().placements(table.held(hand)))
        assert offered == {placement for placement, fault in faults.items() if not fault}
    assert refusals["joins-farms"] and refusals["covers-farm"]


@given(odd_sets())
def test_a_record_replays_to_its_result(tile_set):
    game = game_of(tile_set)
    for _ in positions(game, BOTS["random"], 5):
        pass
    again = replay(json.loads(json.dumps(to_record(game))))
    assert again.passed
    assert again.game.table.turns == game.table.turns
    assert again.game.outcome() == game.outcome()


def test_a_deal_follows_the_set_up():
    classic, end_places = sample("classic"), set()
    for seed in range(100):
        hands, pile, livestock = deal(classic, 2, Random(seed))
        assert [len(hand) for hand in hands] == [3, 3]
        assert len(pile) == 60 - 20 - 6 + 1
        assert not Counter(filter(None, pile + hands[0] + hands[1])) - Counter(classic.large_tiles)
        assert [sorted(layer) for layer in zip(*livestock, strict=True)] == [
            list(range(low, low + 5)) for low in (11, 6, 1)
        ]
        end_places.add(len(pile) - pile.index(END))
    assert end_places == {1, 2, 3, 4, 5, 6, 7}
