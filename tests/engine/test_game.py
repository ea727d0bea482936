"""Legal moves, copies, and what one seat may see."""

from random import Random

import pytest

from pnp.engine.records.replay import replay
from tests.games import new_game, records, sample, started


def games_after(game, turns):
    """How many different ways there are to play so many turns."""
    if turns == 1:
        return len(game.legal_moves())
    total = 0
    for move in game.legal_moves():
        twin = game.copy()
        twin.play(move)
        total += games_after(twin, turns - 1)
    return total


@pytest.mark.parametrize(
    ("field", "hand", "start", "moves"),
    [
        (["C C"], ["A0-B0"], {}, 2),  # either way round
        (["C C"], ["A1-B1", "A1-B1"], {}, 8),  # times four ways to score; a second copy adds none
        (["C C"], ["A0-A0"], {}, 1),
        (["C C"], ["A1-A0"], {}, 4),
        (["A C"], ["A0-B0"], {}, 1),
        (["A A"], ["A0-B0"], {}, 1),  # the pass
        (["C C", "C ."], [], {"small": ["A1", "C0"]}, 6),
        (["C C"], ["A0-B0"], {"market": ["A1-B1", "A1-B1", "C0-C0"]}, 6),
        (["C C"], [], {"market": ["A1-B1"], "small": ["A0"]}, 2),
        # Barn points on both halves earn a farm, or two: one on each square.
        (["A B"], ["A1-B1"], {"crops": ["A", "B"], "farm_rows": [1]}, 3 + 2),
        (["A B"], ["A1-B1"], {"crops": ["A", "B"], "farm_rows": [1, 1]}, 3 + 1),
    ],
)
def test_move_counts_that_can_be_counted_by_hand(field, hand, start, moves):
    assert len(started(field, [hand, []], **start).legal_moves()) == moves


# The counts were confirmed by trying every conceivable move on the referee.
@pytest.mark.parametrize(
    ("file", "line", "played", "counts"),
    [
        ("games", 0, 0, [619]),
        ("games", 1, 20, [150]),
        ("house-rules", 0, 3, [250, 31781]),
        ("house-rules", 3, 14, [354, 52091]),
        ("house-rules", 4, 12, [213]),
        ("house-rules", 9, 25, [21950]),
    ],
)
def test_move_counts_from_recorded_positions(file, line, played, counts):
    record = records(file)[line]
    game = replay(record | {"moves": record["moves"][:played]}).game
    assert [games_after(game, turns + 1) for turns in range(len(counts))] == counts


def test_a_copy_goes_its_own_way():
    record = records("house-rules")[3]
    whole, game = replay(record), replay(record | {"moves": record["moves"][:5]}).game
    before, twin = state(game), game.copy()
    for move in whole.record.moves[5:]:
        twin.play(move)
    assert state(twin) == state(whole.game)
    assert state(game) == before


def state(value):
    """Everything in a game or a view but what is fixed."""
    if isinstance(value, tuple | list):
        return list(map(state, value))
    slots = [it for it in getattr(value, "__slots__", ()) if it not in ("setup", "grid")]
    return {it: state(getattr(value, it)) for it in slots} if slots else repr(value)


def test_a_view_shows_nothing_of_other_hands_the_pile_or_the_animals():
    game, other = new_game(sample("classic"), 3, 1), new_game(sample("classic"), 3, 2)
    other.hands[1] = game.hands[1][:]
    assert state(game.view(1)) == state(other.view(1))
    assert state(game.view(0)) != state(other.view(0))
    view = game.view(1)
    before = state(view)
    game.play(Random(1).choice(game.legal_moves()))
    assert state(view) == before


def test_a_view_has_the_seats_own_animals():
    game = next(it for it in map(replay, records("games")) if len(set(it.game.livestock)) > 1).game
    assert [game.view(seat).livestock for seat in range(len(game.hands))] == game.livestock
