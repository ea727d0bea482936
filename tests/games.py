"""Sets and games for the tests of the engine, the bots and the figures."""

import json
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from pnp.config import read_set
from pnp.engine.records.replay import replay
from pnp.engine.setup import END, Deal
from pnp.model import Crop, Face, Field, Livestock, Ruleset, Seating, TileSet, make_tile

DATA = Path(__file__).parent / "data"


@cache
def sample(name):
    """A bundled set, or one from tests/data/sets."""
    file = DATA / "sets" / f"{name}.yaml"
    return read_set(file if file.exists() else name).tile_set


def seated(tile_set, players, remove, farm_rows, livestock_row):
    return tile_set.with_players({players: Seating(remove, farm_rows, livestock_row)})


def records(name):
    lines = (DATA / "records" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def example(note):
    (record,) = [record for record in records("examples") if record["note"].startswith(note)]
    return record


def shuffled(tile_set, players, seed):
    """A deal that the set allows. It owes nothing to the kernel."""
    rng, rules = Random(seed), tile_set.rules
    tiles = rng.sample(tile_set.large_tiles, len(tile_set.large_tiles))
    del tiles[: tile_set.players[players].remove]
    hands = tuple(tuple(tiles.pop() for _ in range(rules.hand)) for _ in range(players))
    market = tuple(tiles.pop() for _ in range(rules.market))
    tiles.insert(len(tiles) - rng.randint(0, rules.reserve), END)
    kinds = [rng.sample(kind.values, len(kind.values)) for kind in tile_set.livestock]
    columns = dict(zip(tile_set.columns, zip(*kinds, strict=True), strict=False))
    stacks = tuple(columns.get(crop, ()) for crop in range(len(tile_set.crops)))
    return Deal(hands, tuple(tiles), stacks, market)


def set_of(record):
    """The set that could have dealt a record's start, if there is one."""
    setup, deal = record.setup, record.deal
    if END not in deal.pile or any(not 0 < len(hand) == setup.rules.hand for hand in deal.hands):
        return None
    rules = setup.rules.options() | {"reserve": len(deal.pile) - 1 - deal.pile.index(END)}
    return TileSet(
        name="recorded",
        crops=tuple(replace(it, color="#FFFFFF") for it in setup.crops),
        wild=setup.wild and replace(setup.wild, color="#FFFFFF"),
        goals=setup.goals,
        large_tiles=tuple(sorted(filter(None, chain(*deal.hands, deal.market, deal.pile)))),
        small_tiles=tuple(sorted(setup.small_tiles)),
        field=setup.grid.field,
        livestock=tuple(
            Livestock("", it) for it in zip(*filter(None, deal.livestock), strict=True)
        ),
        rules=Ruleset(**rules, seatings=setup.rules.seatings),
    )


def started(field, hands, **start):
    """A game of the crops A to C before its first move, spelt as in a record."""
    usual = {"small": [], "farm_rows": [9], "livestock_row": 9, "pile": ["END"], "livestock": {}}
    start = {"crops": list("ABC"), "field": field, "hands": hands} | usual | start
    return replay({"start": start, "moves": []}).game


@st.composite
def odd_sets(draw, side=5):
    """Small sets with holes in the field, any mix, and low rows, so that every rule comes up."""
    rng = Random(draw(st.integers(0, 10**9)))
    crops, players = rng.randint(1, 4), rng.randint(2, 4)
    width, height = rng.randint(1, side), rng.randint(1, side)
    rows = [
        [None if rng.random() < 0.15 else rng.randrange(crops) for _ in range(width)]
        for _ in range(height)
    ]
    rows[0][0] = 0

    def tiles(halves, count):
        return tuple(
            sorted(
                make_tile(Face(rng.randrange(crops), rng.randint(0, 2)) for _ in range(halves))
                for _ in range(count)
            )
        )

    rules = Ruleset(rng.randint(1, 3), rng.randint(0, 4), rng.choice(["exclude", "none"]))
    farm_rows = tuple(sorted(rng.randint(1, 2) for _ in range(rng.randint(1, 3))))
    seating = Seating(rng.randint(0, 2), farm_rows, farm_rows[-1] + rng.randint(0, 2))
    if rng.random() < 0.5:
        rules = replace(rules, market=rng.randint(0, 3), stall=rng.choice(["void", "score"]))
        seating = seating.with_head_start([rng.randint(0, 2) for _ in range(players)])
    return TileSet(
        name="odd",
        crops=tuple(Crop(letter, "", "#FFFFFF") for letter in "NOY麦"[:crops]),
        large_tiles=tiles(2, 21 + rng.randint(0, 10)),
        small_tiles=tiles(1, rng.randint(0, 3)),
        field=Field(tuple(map(tuple, rows))),
        livestock=tuple(
            Livestock(f"kind {kind}", tuple(rng.randint(0, 9) for _ in range(crops)))
            for kind in range(rng.randint(0, 2))
        ),
        rules=rules.with_seatings({players: seating}),
    )
