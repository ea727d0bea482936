"""The positions that the rules sheet shows. A test has the engine referee each of them.

They use only the set's first two crops, and a third where there is one.
"""

import math
from typing import NamedTuple

from pnp.model import Face, Square
from pnp.model.goals import Goal
from pnp.model.shapes import TileShape

DOTS = 2
TILE = (Face(0, DOTS), Face(1, 1))


class Placing(NamedTuple):
    """`TILE` laid on two stacks, seen from the side."""

    caption: str
    stacks: tuple[tuple[int, ...], tuple[int, ...]]  # crops, from the field upwards
    shim: bool
    breaks: str | None  # the rule's code
    hills: tuple[int, int] = (0, 0)


PLACINGS = (
    Placing("example_level", ((1,), (0,)), False, None),
    Placing("example_same_crop", ((0,), (0,)), False, "same-crop"),
    Placing("example_not_level", ((0, 1), (0,)), False, "not-level"),
    Placing("example_shim", ((0, 1), (1,)), True, None),
)

# An empty stack is water.
ON_TERRAIN = (
    Placing("example_not_level", ((1,), (0,)), False, "not-level", (1, 0)),
    Placing("example_level", ((1,), (1, 0)), False, None, (1, 0)),
    Placing("example_shim", ((1,), (0,)), True, None, (1, 0)),
    Placing("example_water", ((1,), ()), False, "off-field"),
)


class Shim(NamedTuple):
    """A shaped tile over uneven ground. One of three squares leaves out the first height."""

    caption: str
    heights: tuple[int, int, int, int]
    is_legal: bool


SHIMS = (
    Shim("example_one_shim", (2, 2, 2, 1), True),
    Shim("example_two_low", (2, 2, 1, 1), False),
    Shim("example_too_low", (2, 2, 2, 0), False),
)


def around(shape: TileShape) -> tuple[list[list[int]], list[Square]]:
    """A field for a tile of the first crop, and its area there: itself and one square more."""
    free = ((row, column) for row in (1, 0) for column in range(4) if (row, column) not in shape)
    joined = next(at for at in free if any(math.dist(at, it) == 1 for it in shape))
    field = [[int((row, column) != joined) for column in range(4)] for row in range(2)]
    return field, sorted((*shape, joined))


SCORING_FIELD = ((0, 0, 2, 2), (2, 1, 0, 1))
SCORING_AT: tuple[Square, ...] = ((1, 1), (1, 2))
SCORING_AREAS: tuple[tuple[Square, ...], ...] = (((0, 0), (0, 1), (1, 1)), ((1, 2), (1, 3)))

BONUS_AT: Square = (1, 2)  # in the scoring field
# The wild half of a tile, at SCORING_AT, touches two areas of the first crop.
WILD_FIELD = ((1, 0, 0, 1), (0, 1, 0, 1))
WILD_AREAS: tuple[tuple[Square, ...], ...] = (((0, 1), (0, 2)), ((1, 0),))
WORTH_AREA: tuple[Square, ...] = ((0, 0), (0, 1), (0, 2))

# A farm's area, before and after a tile cuts it in two. A small tile covers the first square only.
INCOME_FIELD = ((0, 0, 0, 0), (0, 1, 1, 0))
INCOME_FARM: Square = (1, 0)
INCOME_CROP = 1
INCOME_AT: tuple[Square, ...] = ((0, 2), (0, 3))
INCOME_AREAS: tuple[tuple[Square, ...], ...] = (
    ((1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3)),
    ((1, 0), (0, 0), (0, 1)),
)

# A small tile joins that area up again, when the farm is a rival's.
RIVAL_FIELD = ((0, 0, 1, 0), (0, 1, 1, 0))
RIVAL_COUNTED: tuple[Square, ...] = ((0, 2), (0, 3), (1, 3))


def goal_counts(goal: Goal) -> tuple[int, ...]:
    """What three players might have. The first two tie for the most."""
    if goal.counts == "farmland":
        return 6, 6, 4
    return (1, 1, 0) if goal.counts == "farms" or goal.crop is not None else (2, 2, 1)
