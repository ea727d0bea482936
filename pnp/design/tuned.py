"""What a run of `tune` was asked for, and what it has done so far."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp.design.aims import Aims
from pnp.design.candidates import PARTS
from pnp.design.comparing import Comparison
from pnp.design.confirming import Trial
from pnp.design.seat_gaps import Views
from pnp.model import TileSet
from pnp.playtest.findings import Finding
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import Verdict


class Step(NamedTuple):
    """A change that was made, and the games without it and with it."""

    reason: Finding | str  # a finding with its fix, an aim, or "target"
    without: TileSet
    changed: TileSet
    tallies: Mapping[int, tuple[Tally, Tally]]  # by player count


def side_by_side(
    before: Mapping[int, Tally], after: Mapping[int, Tally], counts: Collection[int]
) -> dict[int, tuple[Tally, Tally]]:
    return {n: (before[n], after[n]) for n in counts if n in before and n in after}


@dataclass
class Tuning:
    before: TileSet
    after: TileSet  # the best so far
    players: Sequence[int]
    aims: Aims
    bots: tuple[str, ...]
    seed: int
    keep: Collection[str]
    verdict: Verdict | None = None  # on `after`; none after an interruption
    steps: list[Step] = field(default_factory=list)  # from `before` to `after`
    views: Views = field(default_factory=dict)  # how each bot played the repaired set
    trials: list[Trial] = field(default_factory=list)
    check: Comparison | None = None  # `after` against `before`, on fresh seeds
    too_long_to_finish: bool = False  # at the length that was wished, games got stuck
    tried: int = 0  # candidates
    games: int = 0  # for the balance
    verdict_games: int = 0  # for verdicts, repairs, lengths and targets

    @property
    def outcome(self) -> Literal["better", "no-better", "interrupted"]:
        if not self.verdict:
            return "interrupted"
        return "no-better" if self.after == self.before else "better"

    @property
    def repairs(self) -> list[Finding]:
        return [step.reason for step in self.steps if isinstance(step.reason, Finding)]

    @property
    def with_rivals(self) -> list[int]:
        return [count for count in self.players if self.before.rules.sides(count) > 1]

    @property
    def kept(self) -> frozenset[str]:
        """Of the values of PARTS. Without a barn there are no rows to move."""
        names = [*self.keep, *["rows"] * (not self.before.columns)]
        return frozenset(part for name in names for part in PARTS[name])

    def forbidding(self, parts: Collection[str]) -> list[str]:
        """The names in `keep` that leave one of these parts alone."""
        return [name for name in dict.fromkeys(self.keep) if set(PARTS[name]) & set(parts)]
