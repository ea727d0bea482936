"""Where the bots of `tune` disagree about a seat or a team."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import permutations

from pnp.base.messages import msg
from pnp.design.confirming import Trial
from pnp.model import TileSet
from pnp.playtest.figures import side_name
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES, Cross, Estimate, difference
from pnp.playtest.phrases import change_words
from pnp.playtest.runner import Runner
from pnp.playtest.samples import grow, new_samples
from pnp.playtest.seats import edges, judged
from pnp.playtest.tally import Tally

Views = Mapping[int, Mapping[str, Tally]]  # by player count, then by bot

_MOST_GAMES = 3000
_BRIDGED = 0.04  # a head start between two bots this far apart leaves each an edge of 2 points


def views_of(
    tile_set: TileSet,
    counts: Sequence[int],
    bots: Sequence[str],
    runner: Runner,
    games: int,
    seed: str,
) -> Views:
    """Each bot's games at each count. None for a single bot, or with too few games."""
    each = min(_MOST_GAMES, games // max(1, len(counts) * len(bots)))
    if len(bots) < 2 or each < FEWEST_GAMES:
        return {}
    samples = new_samples(tile_set, counts, bots, seed)
    grow(runner, dict.fromkeys(samples, each))
    return {n: {it.lineup: it.tally for it in samples if it.players == n} for n in counts}


def beyond_a_head_start(views: Views) -> set[int]:
    """A head start moves a seat alike for every bot, so it cannot bring two of them together."""
    gaps = {players: _widest(tallies, players) for players, tallies in views.items()}
    return {players for players, gap in gaps.items() if gap and gap[0].value > _BRIDGED}


def seeming_fair(views: Views) -> set[int]:
    """The counts at which the bots' games together show no edge that a report would call unfair."""
    together = {players: Tally() for players in views}
    for players, tallies in views.items():
        for tally in tallies.values():
            together[players].merge(tally)
    return set(judged(together)) - set(edges(together))


def disagreements(trials: Sequence[Trial], first: Views) -> Iterator[Finding]:
    """For each player count, from its last trial, or from the `first` games if it had none."""
    last = {n: it for it in trials if len(it.checks) > 1 for n in it.checks[0].tallies}
    views = {**first, **{players: _outcome(trial, players) for players, trial in last.items()}}
    for players, tallies in sorted(views.items()):
        if widest := _widest(tallies, claims=sum(views)):
            gap, seat, fewer, more = widest
            trial = last.get(players)
            between = trial and trial.kept and trial.changed.players[players].head_start
            message = msg(
                "With {players} players, the bots disagree about {side}: it wins {gap} "
                "percentage points more among {more} players than among {fewer} players.{rest}",
                players=players,
                side=side_name(seat, tallies[more].sides, players),
                gap=change_words(gap, share=True, like=0).lstrip("+"),
                more=more,
                fewer=fewer,
                rest=msg(" The head start sits between them.") if between else "",
            )
            yield Finding("bots-disagree", "note", (players,), message)


def _outcome(trial: Trial, players: int) -> dict[str, Tally]:
    played = (check for check in trial.checks if players in check.tallies)
    return {
        it.bots[0]: it.tallies[players].b if trial.kept else it.tallies[players].a for it in played
    }


def _widest(tallies: Mapping[str, Tally], claims: int) -> tuple[Estimate, int, str, str] | None:
    """The gap, its seat, and the bots that win less and more there. None if all may be noise."""
    sides = min((tally.sides for tally in tallies.values()), default=0)
    gaps = {
        (seat, fewer, more): partial(_gap, tallies[fewer], tallies[more], seat)
        for seat in range(sides if sides > 1 else 0)
        for fewer, more in permutations(tallies, 2)
    }
    if real := [key for key, gap in gaps.items() if gap(claims).low > 0]:
        widest = max(real, key=lambda key: gaps[key]().value)
        return gaps[widest](), *widest
    return None


def _gap(one: Tally, other: Tally, seat: int, claims: int = 1) -> Estimate:
    return difference(one["seat_wins", seat], other["seat_wins", seat], Cross(), True, claims)
