"""Whether it pays to think: greedy against a hasty player, on the same deals."""

from collections.abc import Iterable, Iterator

from pnp.base.messages import Wording, msg
from pnp.model import Ruleset, TileSet
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import Estimate
from pnp.playtest.phrases import share_words
from pnp.playtest.runner import Runner
from pnp.playtest.samples import affordable, grow, new_samples
from pnp.playtest.seats import judged

_NO_SKILL = Wording(
    "Good play hardly pays. Against a hasty player, a careful one wins only {figures}.",
    "Give the players more to choose from: more crops, more kinds of tile, or a larger hand.",
)

_LEAST = 2 / 3  # the children's set reaches about 3 in 4
_STAGES, _EFFORT = (6, 30, 100), 100_000  # deals; they stop as soon as skill seems to pay


def where_skill_is_weak(
    tile_set: TileSet, counts: Iterable[int], runner: Runner, seed: int | str
) -> dict[int, Estimate]:
    """Greedy's share of the wins, at each count where it seems too low."""
    samples = new_samples(tile_set, counts, ["greedy"], seed)
    for deals in _STAGES:
        grow(runner, dict.fromkeys(samples, affordable(samples, deals, _EFFORT)), skill_every=1)
        samples = [it for it in samples if it.tally["skill"].value <= _LEAST]
    return {it.players: it.tally["skill"].share() for it in samples}


def no_skill(
    tile_set: TileSet, tallies: Tallies, said: Iterable[Finding], runner: Runner, seed: int | str
) -> Iterator[Finding]:
    """Only where no other fault explains it, and only beyond the noise."""
    explained = {count for it in said if it.is_fault for count in it.players}
    shares = where_skill_is_weak(tile_set, sorted(set(judged(tallies)) - explained), runner, seed)
    if low := {count: share_words(it) for count, it in shares.items() if it.high < _LEAST}:
        key = ("rules", "hand") if tile_set.rules.hand < Ruleset().hand else ("large_tiles",)
        message, gist = _NO_SKILL(figures=for_each_count(low)), msg("good play hardly pays")
        yield Finding("no-skill", "warning", tuple(low), message, key=key, gist=gist)
