"""The teams and the targets of a set that is made from another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.base import limits, runs
from pnp.base.errors import refusal
from pnp.base.messages import Message, Wording
from pnp.kernel.mailbox import set_numbers
from pnp.model import TileSet
from pnp.model.defaults import classic_seating
from pnp.playtest.arithmetic import dealt_counts
from pnp.playtest.runner import Runner
from pnp.playtest.targets import have_targets, measured_target

_NO_TARGET = Wording(
    "with {players} players every game stalls, so no target can be measured",
    "Give one, as in --rule target=200. Then 'pnp validate' looks for a cure.",
)
_TEAMS_GONE = Wording(
    "The teams for {players:and} players are not kept, since the new set is for other counts.",
    "To play in teams, add --rule teams={teams}.",
)


def for_players(base: TileSet, counts: Sequence[int]) -> TileSet:
    """Without targets. A new count gets the teams that all others have, if it can form them."""
    shared = {seating.teams for count, seating in base.players.items() if count > 1}
    teams = shared.pop() if len(shared) == 1 else None
    usual = classic_seating(limits.MAX_PLAYERS, 0)
    in_teams = [count for count in counts if teams and teams < count and not count % teams]
    seatings = {n: replace(usual, teams=teams if n in in_teams else None) for n in counts}
    seatings |= {n: replace(it, target=None) for n, it in base.players.items() if n in counts}
    return base.with_players(seatings)


def lacking_targets(tile_set: TileSet) -> list[int]:
    counts = have_targets(tile_set, tile_set.players)
    return [count for count in counts if tile_set.players[count].target is None]


def with_targets(tile_set: TileSet, targets: Mapping[int, int | None]) -> TileSet:
    seatings = {count: replace(tile_set.players[count], target=it) for count, it in targets.items()}
    return tile_set.with_players({**tile_set.players, **seatings})


def with_old_targets(base: TileSet, made: TileSet) -> TileSet:
    """A target stays where the game is the very same."""
    old = {n: base.players[n].target for n in lacking_targets(made) if n in base.players}
    tried = with_targets(made, old)
    same = {n: it for n, it in old.items() if set_numbers(tried, n) == set_numbers(base, n)}
    return with_targets(made, same)


def with_new_targets(tile_set: TileSet, counts: Sequence[int], runner: Runner) -> TileSet:
    """Raises if one cannot be measured, since the set would not load without it."""
    targets = {}
    for count in dealt_counts(tile_set, counts):
        targets[count] = measured_target(tile_set, count, runner, f"{runs.SEED}-target")
        if targets[count] is None and not runner.stopped():
            raise refusal(_NO_TARGET(players=count))
    return with_targets(tile_set, targets)


def lost_teams(base: TileSet, counts: Sequence[int]) -> Iterator[Message]:
    old = {count: it.teams for count, it in base.players.items() if it.teams and it.teams < count}
    if old and not any(it.teams for it in for_players(base, counts).players.values()):
        yield _TEAMS_GONE(players=list(old), teams=min(old.values()))
