"""The small values that pass between a game, its record and its watchers."""

from enum import StrEnum
from typing import Literal, NamedTuple

from pnp.model import Tile

Termination = Literal["complete", "stalled", "blocked", "unfinished"]


class Move(NamedTuple):
    """One whole turn. `at` and `barn` follow the squares of `tile`. A pass has no tile."""

    tile: Tile = ()
    at: tuple[int, ...] = ()
    barn: tuple[bool, ...] = ()  # True takes barn points for that square, False victory points
    shim: Tile | None = None
    farms: tuple[int, ...] = ()
    take: Tile | None = None  # from the market, instead of drawing
    named: int | None = None  # the crop that the tile's wild square scores as

    @property
    def tiles_used(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in (self.tile, self.shim) if tile)


PASS = Move()


class Turn(NamedTuple):
    """A move that was played, and what it earned."""

    seat: int
    move: Move
    points: tuple[int, ...]  # for each square
    income: int  # from farms
    animals: tuple[tuple[int, int], ...]  # barn column, and depth in its stack
    bonus: int = 0  # from the squares that it was the first to cover


class Outcome(NamedTuple):
    """How a game ended, or how it stands. Livestock and goals count once it is scored."""

    termination: Termination
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Rule(StrEnum):
    """The ways to break the rules, in the order in which they are judged."""

    GAME_OVER = "game-over"
    MUST_PLACE = "must-place"
    NOT_HELD = "not-held"
    OFF_FIELD = "off-field"
    COVERS_FARM = "covers-farm"
    NOT_LEVEL = "not-level"
    SAME_CROP = "same-crop"
    JOINS_FARMS = "joins-farms"
    NO_SYMBOLS = "no-symbols"
    FARM_NOT_EARNED = "farm-not-earned"
    FARM_SITE = "farm-site"
    FARM_OWED = "farm-owed"
    NOT_IN_MARKET = "not-in-market"


class IllegalMoveError(Exception):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.rule = rule
