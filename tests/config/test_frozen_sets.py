"""Users' files extend the bundled sets, so the tiles and rules of a released one never change."""

import json
from zlib import crc32

import pytest

from pnp import load_set
from pnp.config import bundled_sets
from pnp.report.variants import variants_json

CHECKSUMS = {
    "classic": "3cb756e6",
    "balanced": "792641e9",
    "closed-farms": "8b4e6a11",
    "duel": "094690c7",
    "hanzi": "d89a092a",
    "market": "18fa4bb1",
    "six-crops": "6f3c7083",
    "little": "ad1ee527",
    "patchwork": "7344f21f",
    "together": "192b036e",
    "valley": "28889902",
}


def checksum(tile_set):
    rules = tile_set.rules
    facts = [
        tile_set.letters,
        tile_set.mix(),
        tile_set.field.rows,
        [kind.values for kind in tile_set.livestock],
        [rules.hand, rules.reserve, rules.farm_scoring, rules.market, rules.stall],
        [(n, it.remove, it.farm_rows, it.livestock_row, it.head_start) for n, it in rules.seatings],
    ]
    facts += variants_json(tile_set).items()
    return f"{crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


@pytest.mark.parametrize("name", bundled_sets())
def test_a_bundled_set_plays_as_it_was_released(name):
    assert checksum(load_set(name)) == CHECKSUMS[name]
