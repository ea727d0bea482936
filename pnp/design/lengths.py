"""Makes a game as long as was wished. One more tile in the pile is about one more turn."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from statistics import fmean

from pnp.design import remixing
from pnp.design.fitting import fitted_seating, most_removable
from pnp.model import TileSet
from pnp.playtest.faults import Tallies, greedy_tallies
from pnp.playtest.runner import Runner
from pnp.playtest.samples import affordable, grow, new_samples
from pnp.playtest.targets import have_targets, with_measured_targets

_NEAR_ENOUGH = 0.025
_GAMES, _EFFORT = 100, 400_000
_CORRECTIONS = 2
_MOSTLY_COMPLETE = 0.9


def with_length(
    tile_set: TileSet,
    wished: Mapping[int, float],
    greedy: Tallies,
    kept: Collection[str],
    runner: Runner,
    seed: str,
) -> TileSet:
    """As near to the `wished` turns at each count as `remove` and more tiles can bring it.

    `greedy` has the games of the set as it is. The other counts keep their length if they can.
    """
    more = _turns_missing(wished, greedy)
    if not any(more.values()):
        return tile_set
    for _ in range(_CORRECTIONS):
        changed = _with_more_turns(tile_set, more, kept)
        samples = new_samples(changed, more, ["greedy"], seed)
        grow(runner, dict.fromkeys(samples, affordable(samples, _GAMES, _EFFORT)))
        # Games that get stuck do not show how long they would be on a larger field.
        sound = [it for it in samples if it.games - it.stuck >= _MOSTLY_COMPLETE * it.games]
        for count, turns in _turns_missing(wished, greedy_tallies(sound)).items():
            more[count] = _pile(changed, count) - _pile(tile_set, count) + turns
    return _with_more_turns(tile_set, more, kept)


def of_one_length(tile_set: TileSet, turns: float, runner: Runner, seed: str) -> TileSet:
    """Sets `remove` for each player count, with barn rows and a target to suit it."""
    for _ in range(_CORRECTIONS):
        samples = new_samples(tile_set, tile_set.players, ["greedy"], seed)
        grow(runner, dict.fromkeys(samples, affordable(samples, _GAMES, _EFFORT)))
        more = _turns_missing(dict.fromkeys(tile_set.players, turns), greedy_tallies(samples))
        made = _with_more_turns(tile_set, more, kept=["pairs"])
        refitted = {
            n: fitted_seating(made, n, it.remove) for n, it in made.players.items() if more[n]
        }
        tile_set = made.with_players({**made.players, **refitted})
    return with_measured_targets(tile_set, have_targets(tile_set, tile_set.players), runner, seed)


def _turns_missing(wished: Mapping[int, float], greedy: Tallies) -> dict[int, int]:
    missing = {n: it - greedy[n]["turns"].value for n, it in wished.items() if n in greedy}
    return {n: round(it) * (abs(it) > _NEAR_ENOUGH * wished[n]) for n, it in missing.items()}


def _pile(tile_set: TileSet, count: int) -> int:
    return len(tile_set.large_tiles) - tile_set.players[count].remove


def _with_more_turns(tile_set: TileSet, more: Mapping[int, int], kept: Collection[str]) -> TileSet:
    if not any(more.values()):
        return tile_set
    piles = {count: _pile(tile_set, count) + more.get(count, 0) for count in tile_set.players}
    tiles = len(tile_set.large_tiles)
    # Without `remove`, all counts share one change of length.
    wanted = tiles + round(fmean(more.values())) if "remove" in kept else max(piles.values())
    if wanted > tiles and "pairs" not in kept:
        longer = tuple(remixing.lengthened(tile_set.large_tiles, wanted))
        longer = remixing.evened(replace(tile_set, large_tiles=longer), True, "symbols" not in kept)
        tile_set, tiles = replace(tile_set, large_tiles=longer), len(longer)
    if "remove" in kept:
        return tile_set
    return tile_set.with_players(
        {
            n: replace(it, remove=max(0, min(tiles - piles[n], most_removable(tile_set, n))))
            for n, it in tile_set.players.items()
        }
    )
