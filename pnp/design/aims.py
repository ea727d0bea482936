"""What `tune` aims for, and how far a set falls short of it.

Each aim's shortfall is scaled so that 1 is a fault that players would notice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import NormalDist

from pnp.model import TileSet, crop_totals
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.tally import Tally

AIMS = ("seats", "crops", "length", "farms", "stalls")

_SEAT_GAP, _CROP_SPREAD, _LENGTH_OFF, _FARMS_SHORT, _STALL_RATE = 0.05, 0.2, 0.1, 0.1, 0.01
LENGTH_SLACK = 0.05
_UNNOTICED = 0.15  # a gap between two crops, as a share of their mean
_TRUST_IN_SCORES = 0.7  # against counted wins, which need about twice the games


@dataclass(frozen=True)
class Aims:
    farm_share: float  # at least this share of players should build a farm
    turns: float | None = None  # None keeps the length that the set has
    weights: Mapping[str, float] = field(default_factory=dict)  # 1 where not given
    in_minutes: bool = False  # that is how the length was wished, and how reports give it

    def weight(self, aim: str) -> float:
        return self.weights.get(aim, 1.0)

    def but_seats(self) -> "Aims":
        return replace(self, weights={**self.weights, "seats": 0})

    def in_the_mix(self, tile_set: TileSet) -> float:
        """The shortfall that arithmetic settles."""
        every = crop_totals(tile_set)
        totals = [every[crop] for crop in ordinary_crops(tile_set)]
        both = spread([t.halves for t in totals]) + spread([t.symbols for t in totals])
        return self.weight("crops") * both / _CROP_SPREAD

    def shortfalls(self, tally: Tally, usual_turns: float) -> dict[str, float]:
        """Those that games show, by aim."""
        off = abs(tally["turns"].value / usual_turns - 1)
        unweighted = {
            # Squared, so that luck adds as much to a fair set's shortfall as to an unfair one's.
            "seats": (seat_gap(tally) / _SEAT_GAP) ** 2 if self.weight("seats") else 0,
            "length": max(0, off - LENGTH_SLACK) / _LENGTH_OFF,
            "farms": max(0, self.farm_share - tally["farm_built", 0].value) / _FARMS_SHORT,
            "stalls": tally["stalls"].value / _STALL_RATE,
        }
        return {aim: self.weight(aim) * shortfall for aim, shortfall in unweighted.items()}

    def in_play(self, tally: Tally, usual_turns: float) -> float:
        return sum(self.shortfalls(tally, usual_turns).values())

    def at_a_glance(self, tally: Tally, usual_turns: float) -> float:
        """The shortfall that a few dozen games show."""
        return self.but_seats().in_play(tally, usual_turns)


def spread(amounts: Sequence[int]) -> float:
    """As a share of their mean. A gap of one cannot always be avoided, and nobody notices a few."""
    gap, mean = max(amounts) - min(amounts), max(1, sum(amounts) / len(amounts))
    return (gap - 1) / mean if gap > max(2, _UNNOTICED * mean) else 0


def seat_gap(tally: Tally) -> float:
    """About how far the best seat's or team's share of wins lies above the worst's.

    Scores say more than wins do. If they are roughly normal, a side's share moves by the
    expected best of `sides` draws, over `sides - 1`, for each standard deviation of lead.
    """
    if (sides := tally.sides) == 1:
        return 0.0
    if tally.scored < 2:
        return 1.0
    leads = [tally["seat_lead", side] for side in range(sides)]
    deviation = sqrt(sum(lead.variance * lead.games for lead in leads) / (sides - 1))
    slope = NormalDist().inv_cdf((sides - 0.375) / (sides + 0.25)) / (sides - 1)
    edges = [
        _TRUST_IN_SCORES * slope * lead.value / (deviation or 1)
        + (1 - _TRUST_IN_SCORES) * (tally["seat_wins", side].value - 1 / sides)
        for side, lead in enumerate(leads)
    ]
    return sqrt(2 * sum(edge**2 for edge in edges))
