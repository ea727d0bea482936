"""Seeded sets that reach the corners of the rules. Each is for one number of players."""

from dataclasses import replace
from random import Random
from string import ascii_uppercase

from pnp.base import limits
from pnp.config import bundled_sets
from pnp.model import Crop, Face, Field, Livestock, Ruleset, Seating, TileSet, make_tile
from pnp.model.ruleset import RULES, SET_RULES
from pnp.model.shapes import DOMINO, SHAPES, SINGLE
from tests.games import sample

BUNDLED = sorted(bundled_sets())
DRAWN = {"hand", "reserve", "farm_scoring", "market", "stall"}  # by name, in `odd_set`
DRAWN |= {"remove", "farm_rows", "livestock_row", "head_start"}
DRAWN |= {"teams", "target"}  # in variants.py


def players_of(tile_set):
    (players,) = tile_set.players
    return players


def bundled(name, players):
    """For the number of players nearest to this one."""
    tile_set = sample(name)
    players = min(tile_set.players, key=lambda count: abs(count - players))
    return tile_set.with_players({players: tile_set.players[players]})


def any_value(spec, players, rng):
    if spec.choices:
        return rng.choice(spec.choices)
    numbers = [rng.randint(spec.low, min(spec.high, spec.low + 3)) for _ in range(players)]
    return rng.choice([spec.default, tuple(numbers) if spec.per_seat else numbers[0]])


def odd_set(seed, **fixed):
    """Small, with low barn rows, unless `fixed` says otherwise."""
    rng = Random(seed)

    def chosen(name, *values):
        return fixed.pop(name, rng.choice(values))

    crops, players = chosen("crops", 1, 2, 2, 2, 3, 3, 4), chosen("players", 2, 2, 3, 3, 4, 5)
    height, width = chosen("shape", (1, 1), (1, 6), (5, 1), (2, 2), (2, 4), (3, 3), (3, 4), (4, 4))
    holes, symbols = chosen("holes", 0, 0.15, 0.3), chosen("symbols", 1, 2, 2, limits.BARN_SYMBOLS)
    rows = [
        [None if rng.random() < holes else rng.randrange(crops) for _ in range(width)]
        for _ in range(height)
    ]
    rows[0][0] = rows[-1][-1] = crops - 1

    def tiles(shapes, count, most):
        def tile(shape):
            return make_tile(
                (Face(rng.randrange(crops), rng.randint(0, most)) for _ in shape), shape
            )

        return tuple(sorted(tile(shapes[it % len(shapes)]) for it in range(count)))

    farm_rows = chosen("farm_rows", (), (1,), (1, 1), (1, 2), (1, 2), (2, 3), (1, 2, 3))
    top = chosen("livestock_row", *(max((1, *farm_rows)) + more for more in range(3)))
    head_start = chosen("head_start", (), [rng.randint(0, 3) for _ in range(players)])
    seating = Seating(chosen("remove", 0, 3), farm_rows, top).with_head_start(head_start)
    rules = Ruleset(
        hand=chosen("hand", 1, 2, 3),
        reserve=chosen("reserve", 0, 1, 4),
        farm_scoring=chosen("farm_scoring", "exclude", "exclude", "none"),
        market=chosen("market", 0, 0, 1, 3),
        stall=chosen("stall", "void", "score"),
    )
    # A newly declared rule is drawn too, from a stream that leaves the rest of the set as it is.
    later = Random(f"rules {seed}")
    new = {
        it: fixed.pop(it.key, any_value(it, players, later)) for it in RULES if it.key not in DRAWN
    }
    rules = replace(rules, **{it.key: value for it, value in new.items() if it in SET_RULES})
    seating = replace(
        seating, **{it.key: value for it, value in new.items() if it not in SET_RULES}
    )
    rules = rules.with_seatings({players: seating})
    large = chosen("large", rules.tiles_needed(players) + chosen("pile", 0, 6, 12, 20))
    dearest = chosen("dearest", 1, 9)
    tile_set = TileSet(
        name=f"odd {seed}",
        crops=tuple(Crop(letter, "", "#FFFFFF") for letter in ascii_uppercase[:crops]),
        large_tiles=tiles(fixed.pop("shapes", [DOMINO]), large, symbols),
        small_tiles=tiles(
            [SINGLE], chosen("small", 0, 1, 3, 5), chosen("small_symbols", 0, symbols)
        ),
        field=Field(tuple(map(tuple, rows))),
        livestock=tuple(
            Livestock(f"kind {kind}", tuple(rng.randint(0, dearest) for _ in range(crops)))
            for kind in range(chosen("animals", 0, 1, 3))
        ),
        rules=rules,
    )
    assert not fixed
    return tile_set


def many_farms(seed, **fixed):
    """Few crops and early farms on a roomy field: areas are cut, joined and captured."""
    rng = Random(seed)
    usual = {
        "crops": rng.choice([2, 3, 3]),
        "shape": rng.choice([(4, 5), (5, 5), (3, 8), (6, 7)]),
        "holes": rng.choice([0, 0.1]),
        "farm_rows": (1, 2, 3, 4),
        "small": 5,
        "pile": 30,
    }
    return odd_set(seed, **usual | fixed)


def shaped(seed, make=odd_set, **fixed):
    """With tiles of a few shapes, and room for them. Every ninth seed begins with the same."""
    rng, shapes = Random(seed), list(SHAPES.values())
    mix = [shapes[seed % len(shapes)], *rng.sample([*shapes, *[DOMINO] * 5], 2)]
    room = (
        {"shape": rng.choice([(1, 6), (6, 1), (2, 4), (3, 4), (4, 4)])} if make is odd_set else {}
    )
    return make(seed, shapes=mix, **room | fixed)


def _corners_only(tile_set):
    """The largest field, with few enough squares to list every move."""
    kept = (0, 1, limits.FIELD_SIDE - 2, limits.FIELD_SIDE - 1)
    rows = tuple(
        tuple(crop if row in kept and column in kept else None for column, crop in enumerate(crops))
        for row, crops in enumerate(tile_set.field.rows)
    )
    return replace(tile_set, field=Field(rows))


_LARGEST = (limits.FIELD_SIDE, limits.FIELD_SIDE)
_EARLY = {"crops": 2, "farm_rows": (1, 2), "holes": 0, "pile": 16, "small": 3}
_NARROW = _EARLY | {"hand": 1, "market": 0, "farm_rows": (1, 6), "symbols": 2}

# Each goes to one limit, and has few enough moves to list them all.
EXTREMES = {
    "30 by 30": odd_set(1, shape=_LARGEST, holes=0, crops=3, players=2, farm_rows=(30,), hand=1,
                        reserve=0, pile=5, small=1, market=0, livestock_row=30),
    "30 by 30 in corners": _corners_only(odd_set(2, shape=_LARGEST, **_EARLY)),
    "one row": odd_set(3, shape=(1, 30), **_NARROW),
    "one column": odd_set(4, shape=(30, 1), **_NARROW),
    "26 crops": odd_set(5, crops=26, shape=(4, 4), pile=20, small=5, animals=3, farm_rows=(1,)),
    "8 players": odd_set(6, players=8, shape=(4, 5), hand=1, market=0, **_EARLY | {"pile": 30}),
    "hand of 20": odd_set(7, hand=20, shape=(3, 3), **_EARLY),
    "market of 6": odd_set(8, market=6, shape=(3, 3), **_EARLY),
    "100 small tiles": odd_set(9, shape=(2, 3), players=2, **_EARLY | {"small": 100}),
    "every shape": odd_set(12, shapes=[DOMINO, *SHAPES.values()], shape=(5, 6), **_NARROW),
    "shapes in corners": _corners_only(odd_set(13, shapes=[SHAPES["L"], SHAPES["O"]],
                                               shape=_LARGEST, **_EARLY)),
    "2 farms twice": odd_set(11, shape=(3, 4), players=2, **_EARLY | {"farm_rows": (1, 1, 3, 3)}),
}  # fmt: skip


def one_vast_area(seed):
    """The largest field, printed with one crop but for a row on which tiles of that crop fit."""
    tile_set = many_farms(seed, crops=2, players=3, symbols=4, pile=15, small=2)
    rows = tuple((int(row == 0),) * limits.FIELD_SIDE for row in range(limits.FIELD_SIDE))
    return replace(tile_set, field=Field(rows))


def at_every_limit(**fixed):
    most = {
        "crops": limits.CROPS,
        "players": limits.MAX_PLAYERS,
        "shape": _LARGEST,
        "holes": 0,
        "symbols": limits.BARN_SYMBOLS,
        "small_symbols": limits.BARN_SYMBOLS,
        "farm_rows": tuple(range(1, limits.FARMS + 1)),
        "livestock_row": limits.BARN_ROWS,
        "head_start": [limits.HEAD_START] * limits.MAX_PLAYERS,
        "hand": limits.HAND,
        "market": limits.MARKET,
        "large": limits.LARGE_TILES,
        "small": limits.SMALL_TILES,
        "animals": limits.LIVESTOCK_KINDS,
        "remove": 0,
    }
    tile_set = odd_set(0, **most | fixed)
    dearest = (limits.LIVESTOCK_VALUE,) * len(tile_set.crops)
    livestock = tuple(replace(kind, values=dearest) for kind in tile_set.livestock)
    return replace(tile_set, livestock=livestock)
