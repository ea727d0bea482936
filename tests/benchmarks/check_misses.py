"""How likely the check before printing is to skip a set in which a few games in a hundred stall.

    uv run python tests/benchmarks/check_misses.py

It makes sets by chance, and measures how often their games stall and how often they are cramped.
"""

from dataclasses import replace
from math import prod
from random import Random

from pnp import load_set
from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.model import Face, Ruleset, Seating, make_tile
from pnp.model.defaults import default_livestock, even_field
from pnp.playtest.samples import LINEUPS, grow, new_samples
from pnp.playtest.screening import FIRST_GAMES

SETS, GAMES, SEED = 600, 400, 1
SIX = load_set("six-crops")


def any_set(rng):
    crops, players, doubles = rng.randint(2, 6), rng.randint(2, 6), rng.choice([0, 0.15, 0.5])

    def tile():
        pair = [rng.randrange(crops)] * 2 if rng.random() < doubles else rng.sample(range(crops), 2)
        return make_tile(Face(crop, rng.randint(0, 2)) for crop in pair)

    rows = tuple(sorted(rng.randint(1, 4) for _ in range(rng.randint(1, 4))))
    return replace(
        SIX,
        crops=SIX.crops[:crops],
        large_tiles=tuple(sorted(tile() for _ in range(rng.randint(36, 80)))),
        small_tiles=tuple(
            make_tile([Face(crop, 0)]) for crop in range(rng.choice([0, 1, crops, crops]))
        ),
        field=even_field(crops, rng.randint(2, 8), rng.randint(3, 8)),
        livestock=default_livestock(crops),
        rules=Ruleset(rng.randint(1, 4)).with_seatings({players: Seating(0, rows, rows[-1] + 1)}),
    )


if __name__ == "__main__":
    rng, skips = Random(SEED), []
    with running(None, Caller(print)) as runner:
        for tile_set in (any_set(rng) for _ in range(SETS)):
            samples = new_samples(tile_set, tile_set.players, LINEUPS, SEED)
            grow(runner, dict.fromkeys(samples, GAMES // 10))
            if max(sample.stuck / sample.games for sample in samples) > 0.15:
                continue
            grow(runner, dict.fromkeys(samples, GAMES), look_every=3)
            if 0.005 <= max(sample.stuck / sample.games for sample in samples) <= 0.05:
                roomy = prod(1 - sample.tally["cramped"].value for sample in samples)
                skips.append(roomy**FIRST_GAMES)
                print(f"{skips[-1]:.2g}", len(tile_set.crops), tile_set.rules.hand, flush=True)
    print(f"{len(skips)} sets; chance of a skip: mean {sum(skips) / len(skips):.2g}")
    print(f"the five highest: {', '.join(f'{it:.2g}' for it in sorted(skips)[-5:])}")
