"""The check before printing: `validate`'s games, but only where a stall is in sight.

No game stalls before it is cramped, that is, before a player's large tiles have hardly a level
place left. Cramped games are far commoner than stalls, so a few games show whether to play on.
"""

from collections.abc import Sequence

from pnp.base.runs import SEED
from pnp.model import TileSet
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.quality import dullness
from pnp.playtest.runner import Runner
from pnp.playtest.samples import LINEUPS, Sample, affordable, grow, new_samples
from pnp.playtest.tally import Tally
from pnp.playtest.targets import have_targets
from pnp.playtest.verdict import LINEUP_GAMES, Verdict, settle, usual_games, verdict_of

FIRST_GAMES = 16  # of each line-up at each player count
_FIRST_EFFORT = 400_000
_MORE_GAMES = 100  # of greedy: enough to show a gross fault, such as a target that is never reached
_CAUGHT = 0.01  # the chance of a stall that the check is meant to catch


def screen(tile_set: TileSet, runner: Runner) -> tuple[Verdict, float | None]:
    """If the set is too large for the whole check, also gives the chance of missing a stall."""
    counts = list(tile_set.players)
    samples = new_samples(tile_set, counts, LINEUPS, SEED)
    doubted, games = play_where_cramped(runner, samples, LINEUP_GAMES)
    settle(runner, doubted)
    alone = have_targets(tile_set, counts)
    greedy = [it for it in samples if it.lineup == "greedy"]
    dull = {
        n for it in dullness(tile_set, greedy_tallies(greedy), surely=False) for n in it.players
    }
    unsure = [it for it in greedy if it.players in {*alone, *dull} or _seems_unfair(it.tally)]
    grow(runner, dict.fromkeys(unsure, affordable(unsure, _MORE_GAMES, _FIRST_EFFORT)))
    missing = (1 - _CAUGHT) ** games if doubted and games < LINEUP_GAMES else None
    return verdict_of(tile_set, SEED, counts, samples, runner, surely=True), missing


def _seems_unfair(tally: Tally) -> bool:
    return any(tally["seat_wins", it].share().low > 1 / tally.sides for it in range(tally.sides))


def play_where_cramped(
    runner: Runner, samples: Sequence[Sample], most: int
) -> tuple[list[Sample], int]:
    """Gives the samples that played on, and to how many games: at `most` so many."""
    first = affordable(samples, FIRST_GAMES, _FIRST_EFFORT)
    grow(runner, dict.fromkeys(samples, first), look_every=1)
    tight = {sample.players for sample in samples if sample.tally["cramped"].x}
    doubted = [sample for sample in samples if sample.players in tight]
    games = max(first, min(most, usual_games(doubted)))
    grow(runner, dict.fromkeys(doubted, games))
    return doubted, games
