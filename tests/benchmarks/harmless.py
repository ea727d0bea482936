"""Seeded changes that leave a set as good as it was. judging.py tries them on `validate`."""

from dataclasses import replace
from string import ascii_uppercase

from spoiling import (
    Way,
    changed,
    collecting,
    put,
    refaced,
    table_rows,
    with_field,
    with_head_start,
    with_rules,
    with_seating,
    with_table,
    with_tiles,
)

from pnp.config.goals import goal_fault
from pnp.design.fields import larger_fields
from pnp.model import Crop, Face, Goal, Livestock, make_tile
from pnp.model.crops import WILD_COLOR
from pnp.model.field import Ground
from pnp.model.tiles import for_each_crop
from pnp.playtest.arithmetic import ordinary_crops

HARMLESS: list[Way] = []
looks = collecting(HARMLESS, "names and order")()
field = collecting(HARMLESS, "field")()
mix = collecting(HARMLESS, "mix")()
numbers = collecting(HARMLESS, "numbers")()
variant = collecting(HARMLESS, "variant")()


def _has_target(tile_set, players):
    """A variant that adds many points calls for a new target, so it is not harmless there."""
    return tile_set.players[players].target is not None


@looks
def renamed(tile_set, players, rng):
    free = [it for it in ascii_uppercase if it not in tile_set.letters[len(tile_set.crops) :]]
    letters, colors = rng.sample(free, len(tile_set.crops)), [it.color for it in tile_set.crops]
    rng.shuffle(colors)
    crops = tuple(
        replace(crop, letter=letter, name=f"Plant {letter}", color=color)
        for crop, letter, color in zip(tile_set.crops, letters, colors, strict=True)
    )
    return changed(f"crops {''.join(letters)}", tile_set, name="Mine", crops=crops)


@looks
def reordered(tile_set, players, rng):
    """The crops, and the rows of a table of the tiles."""
    order = rng.sample(range(len(tile_set.crops)), len(tile_set.crops))
    moved = {old: new for new, old in enumerate(order)}

    def renumbered(it):
        return it._replace(crop=moved.get(it.crop, it.crop))

    rows = tuple(tuple(moved.get(it, it) for it in row) for row in tile_set.field.rows)
    tile_set = replace(
        tile_set,
        crops=tuple(tile_set.crops[it] for it in order),
        large_tiles=tuple(refaced(it, renumbered) for it in tile_set.large_tiles),
        small_tiles=tuple(sorted(refaced(it, renumbered) for it in tile_set.small_tiles)),
        field=replace(tile_set.field, rows=rows),
        goals=tuple(map(renumbered, tile_set.goals)),
    )
    table = table_rows(tile_set)
    return with_table(f"crops in the order {order}", tile_set, rng.sample(table, len(table)))


def _land(grounds):
    return [
        (row, column)
        for row, line in enumerate(grounds)
        for column, it in enumerate(line)
        if it.crop is not None
    ]


@field
def mirrored(tile_set, players, rng):
    rows = tile_set.field.grounds()
    ways = {
        "mirrored": [row[::-1] for row in rows],
        "upside down": rows[::-1],
        "turned": list(zip(*rows[::-1], strict=True)),
    }
    what = rng.choice(list(ways))
    return with_field(what, tile_set, ways[what])


@field
def reshuffled(tile_set, players, rng):
    grounds, crops = tile_set.field.grounds(), [crop for _, crop in tile_set.field.squares()]
    rng.shuffle(crops)
    for (row, column), crop in zip(_land(grounds), crops, strict=True):
        grounds[row][column] = grounds[row][column]._replace(crop=crop)
    return with_field("the field's crops are shuffled", tile_set, grounds)


@field
def larger_field(tile_set, players, rng):
    larger = next(larger_fields(tile_set))
    return changed(f"a field of {larger.height} by {larger.width}", tile_set, field=larger)


@field
def pond(tile_set, players, rng):
    """Of one to four squares, and a tenth of the field at most."""
    grounds = tile_set.field.grounds()
    land, (high, wide) = _land(grounds), (rng.randint(1, 2), rng.randint(1, 2))
    top, left = rng.choice(land)
    water = [it for it in land if 0 <= it[0] - top < high and 0 <= it[1] - left < wide]
    for row, column in water:
        grounds[row][column] = Ground(water=True)
    what = f"water at {water}"
    return with_field(what, tile_set, grounds) if 10 * len(water) <= len(land) else None


@field
def river(tile_set, players, rng):
    """Across the middle of a field of 50 squares or more, with or without a ford."""
    rows = tile_set.field.grounds()
    if tile_set.field.water or len(_land(rows)) < 50:
        return None
    water, has_ford = [Ground(water=True)] * len(rows[0]), rng.random() < 0.5
    if has_ford:
        water[rng.randrange(len(water))] = Ground(rng.randrange(len(tile_set.crops)))
    rows.insert(len(rows) // 2, water)
    return with_field(f"a river {'with' if has_ford else 'without'} a ford", tile_set, rows)


@field
def hills_and_bonuses(tile_set, players, rng):
    grounds = tile_set.field.grounds()
    if tile_set.field.has_terrain:
        return None
    for row, column in rng.sample(_land(grounds), 3):
        marks = {"hill": rng.randint(0, 1), "bonus": rng.randint(2, 5)}
        grounds[row][column] = grounds[row][column]._replace(**marks)
    return with_field("three small bonuses, some on hills", tile_set, grounds)


@mix
def halves_swapped(tile_set, players, rng):
    """Three pairs of tiles exchange a half, so every total stays."""
    tiles, crops = list(tile_set.large_tiles), len(tile_set.crops)
    plain = [at for at, it in enumerate(tiles) if len(it) == 2 and it[1].crop < crops]
    chosen = rng.sample(plain, 6)
    for one, other in zip(chosen[:3], chosen[3:], strict=True):
        (a, b), (c, d) = tiles[one], tiles[other]
        tiles[one], tiles[other] = make_tile([a.face, d.face]), make_tile([c.face, b.face])
    return with_tiles("six tiles exchange halves", tile_set, tiles)


@mix
def tiles_added(tile_set, players, rng):
    """One for each ordinary crop."""
    crops = ordinary_crops(tile_set)
    tile = rng.choice([it for it in tile_set.large_tiles if len(it) == 2])
    added = for_each_crop(tile, crops)
    return with_tiles(f"{len(added)} more tiles", tile_set, [*tile_set.large_tiles, *added])


def _with_values(what, tile_set, value):
    livestock = tuple(Livestock(it.kind, tuple(map(value, it.values))) for it in tile_set.livestock)
    return changed(what, tile_set, livestock=livestock) if livestock else None


@numbers
def animals_nudged(tile_set, players, rng):
    return _with_values("animals off by up to 2", tile_set, lambda it: it + rng.randint(-2, 2))


@numbers
def animals_rescaled(tile_set, players, rng):
    factor = rng.choice((0.7, 0.8, 1.2, 1.3))
    return _with_values(f"animals times {factor}", tile_set, lambda it: round(it * factor))


@numbers
def head_start_nudged(tile_set, players, rng):
    old, seat = tile_set.rules.head_start(players), rng.randrange(players)
    points = abs(old[seat] + rng.choice((-1, 1)))
    return with_head_start(tile_set, players, put(old, seat, points))


@numbers
def remove_nudged(tile_set, players, rng):
    remove = abs(tile_set.players[players].remove + rng.choice((-2, 2)))
    return with_seating(f"remove {remove}", tile_set, players, remove=remove)


@numbers
def livestock_row_nudged(tile_set, players, rng):
    seating = tile_set.players[players]
    row = seating.livestock_row + rng.choice((-1, 1))
    if not tile_set.has_barn or row < seating.farm_rows[-1]:
        return None
    return with_seating(f"livestock row {row}", tile_set, players, livestock_row=row)


@numbers
def target_nudged(tile_set, players, rng):
    if not _has_target(tile_set, players):
        return None
    target = round(tile_set.players[players].target * rng.uniform(0.96, 1.04))
    return with_seating(f"target {target}", tile_set, players, target=target)


@numbers
def hand_of_four(tile_set, players, rng):
    return with_rules("a hand of 4", tile_set, hand=4) if tile_set.rules.hand == 3 else None


@variant
def modest_goal(tile_set, players, rng):
    """Up to 8 points for the most of something, or up to 3 for each. Some are penalties."""
    most = Goal("most", rng.choice(("farmland", "animals", "barn_steps")), rng.randint(3, 8))
    each = Goal("each", rng.choice(("farms", "animals", "small_tiles")), rng.choice((-1, 1, 2, 3)))
    goal = rng.choice((most, each))
    if goal_fault(goal, tile_set):
        return None
    return changed(str(goal.written(tile_set.letters)), tile_set, goals=(*tile_set.goals, goal))


@variant
def market(tile_set, players, rng):
    size = rng.randint(2, 3)
    return None if tile_set.rules.market else with_rules(f"market {size}", tile_set, market=size)


@variant
def teams(tile_set, players, rng):
    if players not in (4, 6) or tile_set.players[players].teams:
        return None
    return with_seating("teams of two", tile_set, players, teams=players // 2)


@variant
def dear_crop(tile_set, players, rng):
    if _has_target(tile_set, players):
        return None
    at = rng.choice(ordinary_crops(tile_set))
    crops = put(tile_set.crops, at, replace(tile_set.crops[at], points=2))
    return changed(f"{crops[at].letter} scores 2 a square", tile_set, crops=crops)


@variant
def pests(tile_set, players, rng):
    """The animals at the bottom of each stack cost a few points."""
    if len(tile_set.livestock) < 2:
        return None
    rats = Livestock("rat", tuple(-rng.randint(1, 4) for _ in tile_set.columns))
    return changed(f"rats {rats.values}", tile_set, livestock=(*tile_set.livestock[:-1], rats))


@variant
def small_wild(tile_set, players, rng):
    if tile_set.wild or _has_target(tile_set, players):
        return None
    small = (*tile_set.small_tiles, make_tile([Face(len(tile_set.crops), 0)]))
    return changed("a wild each", tile_set, wild=Crop("W", "", WILD_COLOR), small_tiles=small)
