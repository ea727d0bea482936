"""How long a cover says that a game takes."""

from contextlib import suppress

from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.base import runs
from pnp.kernel.runtime import NoRuntimeError
from pnp.model import TileSet
from pnp.playtest.minutes import minutes_of
from pnp.playtest.samples import affordable, grow, new_samples

_GAMES, _EFFORT = 30, 100_000  # for each player count, and in all


def playing_time(tile_set: TileSet, caller: Caller) -> list[int]:
    """For each player count that can be played, to the nearest five minutes."""
    samples = new_samples(tile_set, tile_set.players, [runs.BOT], runs.SEED)
    with suppress(NoRuntimeError), running(None, Caller(cancelled=caller.cancelled)) as runner:
        grow(runner, dict.fromkeys(samples, affordable(samples, _GAMES, _EFFORT)))
    turns = (it.tally["turns"].value for it in samples if it.games)
    return [5 * max(1, round(minutes_of(it) / 5)) for it in turns]
