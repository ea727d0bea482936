"""Plays a set many times at each player count, and keeps the sums."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.base.errors import refusal
from pnp.base.messages import msg
from pnp.base.suggestions import suggest
from pnp.kernel.figure_keys import BOTS
from pnp.model import TileSet
from pnp.playtest.arithmetic import dealt_counts, player_counts
from pnp.playtest.brief_verdict import verdict_on
from pnp.playtest.matches import Match
from pnp.playtest.runner import Runner
from pnp.playtest.tally import Tally, tally_in_full
from pnp.playtest.verdict import Verdict


@dataclass(frozen=True)
class Simulation:
    tile_set: TileSet
    bots: tuple[str, ...]
    seed: int
    tallies: dict[int, Tally]  # by player count
    verdict: Verdict  # its findings that matter most come first
    interrupted: bool


def known_bots(names: Sequence[str]) -> tuple[str, ...]:
    bots = tuple(name.strip().lower() for name in names)
    for bot in bots or ("",):
        if bot not in BOTS:
            raise refusal(msg("there is no bot called '{bot}'", bot=bot, fix=suggest(bot, BOTS)))
    return bots


def simulate(
    tile_set: TileSet,
    runner: Runner,
    games: int,
    players: Sequence[int] | None,
    bots: Sequence[str],
    seed: int,
    keep_records: Callable[[str], object] | None = None,
) -> Simulation:
    """`keep_records` is given the games as JSON Lines, one at a time."""
    bots = known_bots(bots)
    tallies = {count: Tally() for count in dealt_counts(tile_set, players)}
    runs = [(Match(tile_set, count, bots, seed), range(games)) for count in tallies]
    digest = partial(tally_in_full, keep_record=keep_records is not None)
    for batch, (tally, records) in runner.run(digest, runs, longest=1 if keep_records else None):
        tallies[batch.match.players].merge(tally)
        if keep_records:
            keep_records(records)
    interrupted = any(tally.games < games for tally in tallies.values())
    tallies = {count: tally for count, tally in tallies.items() if tally.games}
    verdict = verdict_on(tile_set, player_counts(tile_set, players), bots, seed, tallies, runner)
    return Simulation(tile_set, bots, seed, tallies, verdict, interrupted)
