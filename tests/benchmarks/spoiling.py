"""Seeded ways in which a hobbyist spoils a set. judging.py tries them on `validate`.

Each way says what any player would call spoilt, in terms of the file alone. None asks the judge.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pnp.base import limits
from pnp.config import set_yaml, tiles_csv
from pnp.config.groups import tile_groups
from pnp.model import Face, Field, Livestock, TileSet, make_tile, shape_of
from pnp.model.field import Ground
from pnp.text.spelling import in_brackets

TABLE = "tiles.csv"


class Changed(NamedTuple):
    what: str
    text: str  # of the set file
    table: str = ""  # of TABLE, if the set file names it


class Way(NamedTuple):
    name: str
    family: str
    keys: tuple[str, ...]  # a warning that names one of these points at the change
    change: Callable[[TileSet, int, Random], Changed | None]  # None if the set has no such part


def collecting(ways, family):
    def way(*keys):
        def add(change):
            ways.append(Way(change.__name__.replace("_", "-"), family, keys, change))
            return change

        return add

    return way


SPOILT: list[Way] = []
mistyped = collecting(SPOILT, "mistyped value")
missing = collecting(SPOILT, "missing row")
split = collecting(SPOILT, "split field")
lopsided = collecting(SPOILT, "lopsided mix")
head_start = collecting(SPOILT, "wrong head start")


def changed(what, tile_set, **parts):
    return Changed(what, set_yaml(replace(tile_set, **parts)))


def with_seating(what, tile_set, players, **rules):
    seating = replace(tile_set.players[players], **rules)
    return changed(what, tile_set.with_players({**tile_set.players, players: seating}))


def with_rules(what, tile_set, **rules):
    return changed(what, tile_set, rules=replace(tile_set.rules, **rules))


def with_tiles(what, tile_set, tiles):
    return changed(what, tile_set, large_tiles=tuple(sorted(tiles)))


def with_field(what, tile_set, grounds):
    return changed(what, tile_set, field=Field.of(grounds))


def with_groups(what, tile_set, groups):
    lines = "".join(f"  - {it}\n" for it in groups)
    text = re.sub(r"(?m)^(large_tiles:\n)(  - .*\n)+", lambda it: it[1] + lines, set_yaml(tile_set))
    return Changed(what, text)


def with_table(what, tile_set, rows):
    text = re.sub(r"(?m)^large_tiles:\n(  - .*\n)+", f"large_tiles: {TABLE}\n", set_yaml(tile_set))
    return Changed(what, text, "".join(f"{it}\n" for it in ("tile,count", *rows)))


def table_rows(tile_set):
    return tiles_csv(tile_set).splitlines()[1:]


def put(items, at, item):
    return (*items[:at], item, *items[at + 1 :])


def refaced(tile, face):
    return make_tile((face(it.face) for it in tile), shape_of(tile))


def extra_digit(number, rng):
    """The last digit doubled, or a nought after it."""
    return int(f"{number}{rng.choice((str(number)[-1], '0'))}")


def _with_animal(tile_set, kind, at, value):
    old = tile_set.livestock[kind]
    livestock = put(tile_set.livestock, kind, Livestock(old.kind, put(old.values, at, value)))
    return changed(f"{old.kind} {old.values[at]} is {value}", tile_set, livestock=livestock)


@mistyped("livestock")
def animal_digit(tile_set, players, rng):
    """An animal that can be taken is worth over three times the best one."""
    if not (kinds := tile_set.livestock[:players]):
        return None
    kind, at = rng.randrange(len(kinds)), rng.randrange(len(tile_set.columns))
    value = extra_digit(kinds[kind].values[at], rng)
    best = max(abs(it) for each in kinds for it in each.values)
    return _with_animal(tile_set, kind, at, value) if abs(value) > 3 * best else None


@mistyped("livestock")
def animal_sign(tile_set, players, rng):
    """One of the top animals gains or loses a minus sign."""
    if not tile_set.livestock:
        return None
    at = rng.randrange(len(tile_set.columns))
    return _with_animal(tile_set, 0, at, -tile_set.livestock[0].values[at])


@mistyped("goals")
def goal_digit(tile_set, players, rng):
    """A goal's sign is left alone: a small penalty is a variant that the manual offers."""
    if not tile_set.goals:
        return None
    at, goal = rng.choice(list(enumerate(tile_set.goals)))
    typed = goal._replace(points=extra_digit(goal.points, rng))
    what = f"goal {at + 1} gives {typed.points} for {goal.points}"
    return changed(what, tile_set, goals=put(tile_set.goals, at, typed))


@mistyped("target")
def target_digit(tile_set, players, rng):
    if (old := tile_set.players[players].target) is None:
        return None
    new = rng.choice((extra_digit(old, rng), old // 10, -old))
    return with_seating(f"target {old} is {new}", tile_set, players, target=new)


@mistyped("farm_rows", "livestock_row")
def barn_row_digit(tile_set, players, rng):
    if not tile_set.has_barn:
        return None
    seating = tile_set.players[players]
    rows = (*seating.farm_rows, seating.livestock_row)
    at = rng.randrange(len(rows))
    *farms, top = typed = put(rows, at, extra_digit(rows[at], rng))
    what = f"barn rows {rows} are {typed}"
    return with_seating(what, tile_set, players, farm_rows=tuple(farms), livestock_row=top)


@mistyped("remove")
def remove_digit(tile_set, players, rng):
    if not (old := tile_set.players[players].remove):
        return None
    new = extra_digit(old, rng)
    return with_seating(f"remove {old} is {new}", tile_set, players, remove=new)


@mistyped("reserve")
def reserve_digit(tile_set, players, rng):
    if not (old := tile_set.rules.reserve):
        return None
    new = extra_digit(old, rng)
    return with_rules(f"reserve {old} is {new}", tile_set, reserve=new)


@mistyped("large_tiles")
def group_count_digit(tile_set, players, rng):
    groups = list(map(in_brackets, tile_groups(tile_set.large_tiles, tile_set)))
    if not (counted := [at for at, it in enumerate(groups) if "count: " in it]):
        return None
    at = rng.choice(counted)
    typed = re.sub(r"(?<=count: )\d+", lambda it: str(extra_digit(int(it[0]), rng)), groups[at])
    return with_groups(typed, tile_set, put(groups, at, typed))


@mistyped("large_tiles")
def tile_count_digit(tile_set, players, rng):
    rows = table_rows(tile_set)
    at = rng.randrange(len(rows))
    tile, count = rows[at].split(",")
    typed = f"{tile},{extra_digit(int(count), rng)}"
    return with_table(f"row {rows[at]} is {typed}", tile_set, put(rows, at, typed))


@mistyped("large_tiles")
def symbols_digit(tile_set, players, rng):
    groups = list(map(in_brackets, tile_groups(tile_set.large_tiles, tile_set)))
    at = rng.randrange(len(groups))
    typed = re.sub(r"(?<=barns: \[)[1-9]", lambda it: str(extra_digit(int(it[0]), rng)), groups[at])
    return with_groups(typed, tile_set, put(groups, at, typed)) if typed != groups[at] else None


@mistyped("crops")
def crop_points(tile_set, players, rng):
    """The wrong key: 7, 8 or 9 points a square. Two digits would only try the reader."""
    at, points = rng.randrange(len(tile_set.crops)), rng.randint(7, 9)
    crops = put(tile_set.crops, at, replace(tile_set.crops[at], points=points))
    return changed(f"{crops[at].letter} scores {points} a square", tile_set, crops=crops)


@mistyped("field")
def bonus_digit(tile_set, players, rng):
    if not (bonuses := tile_set.field.bonuses):
        return None
    at, (square, old) = rng.choice(list(enumerate(bonuses)))
    new = extra_digit(old, rng)
    field = replace(tile_set.field, bonuses=put(bonuses, at, (square, new)))
    return changed(f"bonus {old} is {new}", tile_set, field=field)


@missing("large_tiles")
def crop_rows(tile_set, players, rng):
    """The table lacks two thirds or more of the rows that show one crop."""
    letter, rows = rng.choice(tile_set.crops).letter, table_rows(tile_set)
    its = [it for it in rows if letter in it]
    lost = rng.sample(its, rng.randint(-(-2 * len(its) // 3), len(its)))
    what = f"{len(lost)} of {len(its)} rows with {letter} are lost"
    return with_table(what, tile_set, [it for it in rows if it not in lost])


@missing("large_tiles")
def table_cut_short(tile_set, players, rng):
    rows = table_rows(tile_set)
    kept = rng.randint(len(rows) // 4, len(rows) // 2)
    return with_table(f"the table ends after {kept} of {len(rows)} rows", tile_set, rows[:kept])


@missing("large_tiles", "remove")
def main_groups(tile_set, players, rng):
    """The lines of the mixed pairs are lost, which hold most of the tiles and symbols."""
    groups = list(map(in_brackets, tile_groups(tile_set.large_tiles, tile_set)))
    kept = [it for it in groups if "pairs: mixed" not in it]
    mixed = sum(len(it) == 2 and it[0].crop != it[1].crop for it in tile_set.large_tiles)
    lost = sum(int((re.findall(r"count: (\d+)", it) or [1])[0]) for it in {*groups} - {*kept})
    lost *= len(tile_set.crops) * (len(tile_set.crops) - 1) // 2
    if not kept or 2 * min(lost, mixed) <= len(tile_set.large_tiles):
        return None
    return with_groups(f"{lost} mixed tiles are lost", tile_set, kept)


@missing("large_tiles")
def crop_symbols(tile_set, players, rng):
    """Three quarters or more of one crop's squares lack their symbols."""
    if not tile_set.has_barn:
        return None
    crop, share = rng.choice(tile_set.columns), rng.uniform(0.75, 1)

    def bare(face):
        return Face(crop, 0) if face.crop == crop and rng.random() < share else face

    what = f"{share:.0%} of {tile_set.letters[crop]} lacks its symbols"
    return with_tiles(what, tile_set, (refaced(it, bare) for it in tile_set.large_tiles))


@missing("large_tiles", "farm_rows", "livestock_row")
def group_symbols(tile_set, players, rng):
    """Only the doubles were given 'barns'."""
    groups = list(map(in_brackets, tile_groups(tile_set.large_tiles, tile_set)))
    typed = [it if "doubles" in it else re.sub(r", barns: \[.*?]", "", it) for it in groups]
    return with_groups("only doubles have symbols", tile_set, typed) if tile_set.has_barn else None


@missing("field")
def field_rows(tile_set, players, rng):
    """A third of the rows or fewer are left."""
    rows = tile_set.field.grounds()
    kept = rng.randint(1, max(1, len(rows) // 3))
    return with_field(f"the field has {kept} of {len(rows)} rows", tile_set, rows[:kept])


_PARTS = ((1, 2), (1, 3), (2, 2), (2, 3), (3, 2))  # rows and columns


def _divider(rng):
    return Ground(water=rng.random() < 0.5)


@split("field")
def cut_into_parts(tile_set, players, rng):
    """Lines of gaps or water take the place of squares, and leave parts of six at most."""
    (high, wide), divider = rng.choice(_PARTS), _divider(rng)
    grounds = [
        [
            divider if row % (high + 1) == high or column % (wide + 1) == wide else it
            for column, it in enumerate(line)
        ]
        for row, line in enumerate(tile_set.field.grounds())
    ]
    return with_field(f"cut into parts of {high} by {wide}", tile_set, grounds)


def _spaced(items, every, filler):
    return [
        it for at, item in enumerate(items) for it in [filler] * (at > 0 == at % every) + [item]
    ]


@split("field")
def spread_into_parts(tile_set, players, rng):
    """The same, but every square is kept."""
    (high, wide), divider = rng.choice(_PARTS), _divider(rng)
    rows = [_spaced(row, wide, divider) for row in tile_set.field.grounds()]
    grounds = _spaced(rows, high, [divider] * len(rows[0]))
    if max(len(grounds), len(grounds[0])) > limits.FIELD_SIDE:
        return None
    return with_field(f"spread into parts of {high} by {wide}", tile_set, grounds)


@split("field")
def strips(tile_set, players, rng):
    """No row touches the next."""
    rows = tile_set.field.grounds()
    grounds = _spaced(rows, 1, [_divider(rng)] * len(rows[0]))
    return with_field("spread into strips of one row", tile_set, grounds)


@lopsided("large_tiles")
def one_crop(tile_set, players, rng):
    """One crop takes over a third to two thirds of the other crops' squares."""
    crop, share = rng.randrange(len(tile_set.crops)), rng.uniform(1 / 3, 2 / 3)

    def taken(face):
        return Face(crop, face.barns * tile_set.crops[crop].barn) if rng.random() < share else face

    what = f"{tile_set.letters[crop]} takes {share:.0%} of the tiles' squares"
    return with_tiles(what, tile_set, (refaced(it, taken) for it in tile_set.large_tiles))


@lopsided("large_tiles")
def one_tile(tile_set, players, rng):
    """A third to a half of the tiles become copies of one."""
    tiles = list(tile_set.large_tiles)
    rng.shuffle(tiles)
    copies = rng.randint(len(tiles) // 3, len(tiles) // 2)
    return with_tiles(f"{copies} tiles are alike", tile_set, tiles[:1] * copies + tiles[copies:])


@lopsided("large_tiles")
def rich_crop(tile_set, players, rng):
    """Every square of one crop has three or four symbols."""
    if not tile_set.has_barn:
        return None
    rich = Face(rng.choice(tile_set.columns), rng.randint(3, 4))
    tiles = (
        refaced(tile, lambda it: rich if it.crop == rich.crop else it)
        for tile in tile_set.large_tiles
    )
    return with_tiles(f"{tile_set.letters[rich.crop]} always has {rich.barns}", tile_set, tiles)


@lopsided("field")
def one_crop_field(tile_set, players, rng):
    """One crop takes over a third to two thirds of the field."""
    crop, share = rng.randrange(len(tile_set.crops)), rng.uniform(1 / 3, 2 / 3)
    grounds = [
        [
            it._replace(crop=crop) if it.crop is not None and rng.random() < share else it
            for it in row
        ]
        for row in tile_set.field.grounds()
    ]
    return with_field(f"{tile_set.letters[crop]} takes {share:.0%} of the field", tile_set, grounds)


def with_head_start(tile_set, players, points):
    if tile_set.rules.sides(players) == 1:
        return None
    return with_seating(f"head start {list(points)}", tile_set, players, head_start=tuple(points))


@head_start("head_start")
def large_head_start(tile_set, players, rng):
    """One seat starts with 20 to 50 points."""
    points = put(tile_set.rules.head_start(players), rng.randrange(players), rng.randint(20, 50))
    return with_head_start(tile_set, players, points)


@head_start("head_start")
def head_start_digit(tile_set, players, rng):
    old, seat = tile_set.rules.head_start(players), rng.randrange(players)
    typed = put(old, seat, extra_digit(old[seat], rng))
    return with_head_start(tile_set, players, typed) if old[seat] else None


@head_start("head_start")
def head_start_backwards(tile_set, players, rng):
    """Later seats have the edge, and yet they get more: the last one 15 to 30 points."""
    most = rng.randint(15, 30)
    points = [most * seat // max(1, players - 1) for seat in range(players)]
    return with_head_start(tile_set, players, points)
