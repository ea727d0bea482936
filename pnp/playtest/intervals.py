"""Estimates with confidence intervals.

Every figure is a ratio of two sums over games: wins by games, points by tiles laid. The game
is the unit of sampling, since the turns and players of one game are not independent.
"""

from dataclasses import dataclass
from math import inf, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05
FEWEST_GAMES = 30  # with fewer, the intervals are too rough to rest a claim on
_UNSEEN_SIZE = 3  # until games show otherwise, a rare count is taken to come in threes


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def times(self, factor: float) -> "Estimate":
        """`factor` is above zero."""
        return Estimate(*(factor * it for it in self))

    def rest(self) -> "Estimate":
        """Of a share."""
        return Estimate(1 - self.value, 1 - self.high, 1 - self.low)


@dataclass(slots=True)
class Ratio:
    """Whole-number sums, so that the order in which batches are added changes nothing."""

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @staticmethod
    def of_count(times: int, games: int) -> "Ratio":
        return Ratio(games, times, games, times, times, games)

    def merge(self, other: "Ratio") -> None:
        self.games += other.games
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    @property
    def value(self) -> float:
        return self.x / self.y if self.y else 0.0

    @property
    def variance(self) -> float:
        """Of `value`, by the delta method."""
        if self.games < 2:
            return inf
        x, y = self.x, self.y
        residue = self.xx * y * y - 2 * self.xy * x * y + self.yy * x * x
        return residue / y**4 * self.games / (self.games - 1)

    @property
    def lump(self) -> float:
        """How far one more game moves `value` if it shows a rare event: a pass, say, or a dozen."""
        seen = self.x if self.x > 0 and self.games > 1 else 0
        size = seen and min(self.variance / self.value * self.y, self.xx / self.x)
        return max(1, (size * seen + _UNSEEN_SIZE**2) / (seen + _UNSEEN_SIZE)) / max(1, self.y)

    def mean(self, claims: int = 1) -> Estimate:
        """`claims` widens the interval, so that this many can be judged at a joint 95%.

        It leans upwards as a score interval does, which matters only for rare events.
        """
        if self.games < 2:
            return Estimate(self.value, -inf, inf)
        t = _t(claims, self.games - 1)
        lean = t * t * self.lump / 2
        reach = sqrt(t * t * self.variance + lean * lean)
        return Estimate(self.value, self.value - t * sqrt(self.variance), self.value + lean + reach)

    def signed_mean(self, claims: int = 1) -> Estimate:
        """Of a figure that may be below zero: a rare event could move it either way."""
        unseen = _z(claims) * _UNSEEN_SIZE / max(1, self.y)
        return around(self.value, self.variance + unseen**2, self.games, claims)

    def share(self, claims: int = 1) -> Estimate:
        """Wilson's interval with the continuity correction, without which rare shares slip out.

        It rests on the number of independent trials that the games amount to.
        """
        share, variance = self.value, self.variance
        if not self.games:
            return Estimate(0.0, 0.0, 1.0)
        trials = share * (1 - share) / variance if 0 < variance < inf else self.games
        squared = _z(claims) ** 2 / trials

        def end(side: int) -> float:
            near = share + side / (2 * trials)
            if not 0 < near < 1:
                return float(side > 0)
            reach = sqrt(squared * (near * (1 - near) + squared / 4))
            return (near + squared / 2 + side * reach) / (1 + squared)

        return Estimate(share, end(-1), end(1))


@dataclass(slots=True)
class Cross:
    """Products of one figure in two sets that were played from the same seeds."""

    xx: int = 0
    xy: int = 0
    yx: int = 0
    yy: int = 0

    def merge(self, other: "Cross") -> None:
        self.xx += other.xx
        self.xy += other.xy
        self.yx += other.yx
        self.yy += other.yy


def difference(
    a: Ratio, b: Ratio, cross: Cross, share: bool, claims: int = 1, signed: bool = False
) -> Estimate:
    """`b` less `a`. Luck that the two have in common cancels out.

    As in Bonett and Price's interval, a few games that differ either way are counted in, so that
    seeing no difference, or no event at all, is not taken for certainty. A `signed` figure, which
    may be below zero, is no count of events.
    """
    games = min(a.games, b.games)
    if games < 2:
        return Estimate(b.value - a.value, -inf, inf)
    if a.x == b.x == a.xx == b.xx == 0:
        highs = [(each.share if share else each.mean)(claims).high for each in (a, b)]
        return Estimate(0.0, -highs[0], highs[1])
    shared = (
        cross.xx * a.y * b.y - cross.xy * a.y * b.x - cross.yx * a.x * b.y + cross.yy * a.x * b.x
    )
    correction = sqrt(a.games / (a.games - 1) * b.games / (b.games - 1))
    variance = a.variance + b.variance - 2 * correction * shared / (a.y * b.y) ** 2
    lump = 1 / games if share or signed else max(a.lump, b.lump)
    unseen = (_z(claims) * lump) ** 2 * 3 / 4
    return around(b.value - a.value, max(0.0, variance) + unseen, games, claims)


def around(value: float, variance: float, games: int, claims: int = 1) -> Estimate:
    if games < 2:
        return Estimate(value, -inf, inf)
    reach = _t(claims, games - 1) * sqrt(variance)
    return Estimate(value, value - reach, value + reach)


def _z(claims: int) -> float:
    return NormalDist().inv_cdf(1 - RISK / claims / 2)


def _t(claims: int, freedom: int) -> float:
    """Student's quantile: exact for one and two degrees of freedom, else by Fisher's series."""
    inside = 1 - RISK / claims
    if freedom == 1:
        return tan(pi * inside / 2)
    if freedom == 2:
        return inside * sqrt(2 / (1 - inside**2))
    z = _z(claims)
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
