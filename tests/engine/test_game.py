"""Counts of legal moves."""

import pytest

from pnp.engine.game import Game
from pnp.engine.records.replay import replay
from tests.games import records, started


def games_after(game, turns):
    """How many different ways there are to play so many turns."""
    if turns == 1:
        return len(game.legal_moves())
    total = 0
    for move in game.legal_moves():
        twin = Game(game.position.setup, game.deal)
        for played in (*(turn.move for turn in game.position.turns), move):
            twin.play(played)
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
