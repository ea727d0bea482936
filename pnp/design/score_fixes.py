"""Targets and head starts. No bot plays differently for them, so a few games are trial enough."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.base.messages import Message, Wording
from pnp.design.head_starts import fitted_head_start
from pnp.design.trials import Trials
from pnp.model import TileSet
from pnp.playtest import faults
from pnp.playtest.findings import Finding
from pnp.playtest.matches import Match
from pnp.playtest.phrases import share_words
from pnp.playtest.samples import LINEUPS, OWN, Sample, grow, new_samples
from pnp.playtest.seats import edges, far_from_fair, judged
from pnp.playtest.tally import Tally
from pnp.playtest.targets import reach_words, targets_off, with_measured_targets
from pnp.playtest.verdict import usual_games

_BEST_SIDE_NOW = Wording(
    "the most that anyone won was {figures} ({games:,} games of {bots:commas})"
)


class Mended(NamedTuple):
    tile_set: TileSet
    result: Message  # what its games showed


def retargeted(tile_set: TileSet, counts: Iterable[int], trials: Trials) -> TileSet:
    """Measured on other deals than those that judge it."""
    return with_measured_targets(tile_set, counts, trials.runner, f"{trials.seed}-target")


def with_new_target(tile_set: TileSet, finding: Finding, trials: Trials) -> Mended | None:
    mended = retargeted(tile_set, finding.players, trials)
    samples = new_samples(mended, finding.players, ["greedy"], trials.seed)
    grow(trials.runner, dict.fromkeys(samples, usual_games(samples)))
    tallies = faults.greedy_tallies(samples)
    if trials.runner.stopped() or not all(tally.scored for tally in tallies.values()):
        return None
    if mended == tile_set or any(targets_off(mended, tallies, surely=False)):
        return None
    return Mended(mended, reach_words(tallies))


def with_head_starts(
    tile_set: TileSet, findings: Sequence[Finding], trials: Trials
) -> Iterator[Mended | None]:
    """For each finding about seats. They all get the same set."""
    seatings, tallies = dict(tile_set.players), {}
    for finding in findings:
        for count in finding.players:
            if found := _fair_start(tile_set, count, finding.code, trials):
                seatings[count] = seatings[count].with_head_start(found[0])
                tallies[count] = found[1]
    for finding in findings:
        if not tallies.keys() >= set(finding.players):
            yield None
            continue
        own = {count: tallies[count] for count in finding.players}
        best = {
            count: share_words(max(it["seat_wins", side].share() for side in range(it.sides)))
            for count, it in own.items()
        }
        least = min(own.values(), key=lambda tally: tally.games)
        figures = faults.for_each_count(best)
        result = _BEST_SIDE_NOW(figures=figures, games=least.games, bots=least.bots)
        yield Mended(tile_set.with_players(seatings), result)


def _fair_start(
    tile_set: TileSet, count: int, code: str, trials: Trials
) -> tuple[Sequence[int], Tally] | None:
    """None at all if that is fair, or else one that is fitted on other deals."""
    bots = trials.bots if code == "seat-advantage" else LINEUPS["greedy"]
    seating, is_gross = tile_set.players[count], code == "unfair-seat"
    games = 2 * usual_games([Sample(OWN, match := Match(tile_set, count, bots, trials.seed))])
    for is_fitted in [False] * bool(seating.head_start) + [True]:
        if not trials.affords(2 * games * match.effort):
            break
        points: Sequence[int] = ()
        if is_fitted:
            seed = f"{trials.seed}-seats"
            points = fitted_head_start(tile_set, count, bots, trials.runner, games, seed)
        changed = tile_set.with_players(
            {**tile_set.players, count: seating.with_head_start(points)}
        )
        sample = Sample(OWN, Match(changed, count, bots, trials.seed))
        grow(trials.runner, {sample: games * (changed != tile_set)})
        tallies = judged({count: sample.tally})
        is_uneven = far_from_fair(sample.tally) if is_gross and is_fitted else edges(tallies)
        if tallies and not is_uneven and not trials.runner.stopped():
            return points, sample.tally
    return None
