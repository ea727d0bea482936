"""What a constructed set keeps of the set that it starts from, and what it cannot keep."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from pnp.base.messages import Message, Wording, msg
from pnp.base.names import known_name
from pnp.design.fields import recoloured, replanted
from pnp.design.mixing import symbol_totals
from pnp.design.remixing import in_proportion, with_symbols_each
from pnp.model import Crop, Face, Goal, Livestock, Tile, TileSet, crop_totals, make_tile, shape_of
from pnp.model.crops import WILD_COLOR
from pnp.model.defaults import ANIMALS, default_livestock, plain_small_tiles
from pnp.playtest.arithmetic import are_uneven, ordinary_crops

_CROP_GONE = Wording(
    "The new set has no crop {letter}, so its 'points' and 'barn' are not kept.",
    "To keep them, add {letter} to --crops.",
)
_GOAL_GONE = Wording("The goal '{goal}' is not kept: the new set lacks what it counts.")
_FIELD_GROWN = Wording(
    "Games stalled on the field as it was drawn, so it got {squares:# square|# squares} more at "
    "its edge."
)


def heirs(old: Sequence[Crop], new: Sequence[Crop]) -> dict[int, int]:
    """The new number of each crop that stays: by letter, or among as many crops by place."""
    places = {crop.letter: number for number, crop in enumerate(new)}
    found = {number: places[it.letter] for number, it in enumerate(old) if it.letter in places}
    free = [number for number in range(len(new)) if number not in found.values()]
    gone = [number for number in range(len(old)) if number not in found]
    return found | dict(zip(gone, free, strict=True) if len(old) == len(new) else ())


def special_crops(tile_set: TileSet) -> set[int]:
    return set(range(len(tile_set.crops))) - set(ordinary_crops(tile_set))


def with_crops(base: TileSet, crops: Sequence[Crop], wild: str | None) -> TileSet:
    """It has no large tiles yet. A new crop is like the ordinary ones. `wild` is its letter."""
    moved = heirs(base.crops, crops)
    models = {new: base.crops[old] for old, new in moved.items()}
    usual = base.crops[ordinary_crops(base)[0]]
    alike = ((crop, models.get(number, usual)) for number, crop in enumerate(crops))
    valued = tuple(replace(crop, points=like.points, barn=like.barn) for crop, like in alike)
    made = with_wild(replace(base, crops=valued, large_tiles=()), wild)
    if base.wild and wild:
        moved[len(base.crops)] = len(crops)
    goals = tuple(filter(None, (moved_goal(goal, moved) for goal in base.goals)))
    made = replace(made, small_tiles=_small_tiles(base, made, moved), goals=goals)
    if keeps_its_field(base):
        made = replace(made, field=replanted(made, moved))
        return replace(made, field=recoloured(made)) if len(crops) > len(base.crops) else made
    return made


def moved_goal(goal: Goal, moved: dict[int, int]) -> Goal | None:
    if goal.crop is None:
        return goal
    return goal._replace(crop=moved[goal.crop]) if goal.crop in moved else None


def with_wild(tile_set: TileSet, letter: str | None) -> TileSet:
    """The wild keeps its name and its picture."""
    old, pictures = tile_set.wild or Crop("", "", WILD_COLOR), dict(tile_set.pictures)
    if letter != old.letter and (picture := pictures.pop(old.letter, None)) and letter:
        pictures[letter] = picture
    wild = replace(old, letter=letter) if letter else None
    return replace(tile_set, wild=wild, pictures=tuple(pictures.items()))


def keeps_its_field(base: TileSet) -> bool:
    """Whether a variant is drawn on it. Any other field is made anew."""
    squares = [it.squares for it in crop_totals(base)]
    is_bare = any(base.is_wild(crop) for _, crop in base.field.squares())
    return base.field.has_terrain or is_bare or bool(special_crops(base) and are_uneven(squares))


def _small_tiles(base: TileSet, made: TileSet, moved: dict[int, int]) -> tuple[Tile, ...]:
    """With more or fewer crops, each ordinary one gets a plain tile."""
    kept = set(moved)
    tiles: list[Tile] = []
    if len(made.crops) != len(base.crops):
        kept -= set(ordinary_crops(base))
        plain = dict(enumerate(plain_small_tiles(len(made.crops))))
        tiles += (it for crop, it in plain.items() if crop not in map(moved.get, kept))
    tiles += (
        make_tile([Face(moved[it.crop], it.barns)]) for (it,) in base.small_tiles if it.crop in kept
    )
    return tuple(sorted(with_usable_symbols(tile, made) for tile in tiles))


def with_usable_symbols(tile: Tile, made: TileSet) -> Tile:
    usable = (*made.columns, len(made.crops)) if made.columns else ()
    return make_tile((Face(it.crop, it.barns * (it.crop in usable)) for it in tile), shape_of(tile))


def with_mix(base: TileSet, made: TileSet, even: Sequence[Tile]) -> TileSet:
    """From an `even` mix. A special crop stays as rare as it was, and only columns get symbols."""
    tiles = list(even)
    if special_crops(made):
        moved, halves = heirs(base.crops, made.crops), [it.halves for it in crop_totals(base)]
        usual = max(1, round(fmean(halves[crop] for crop in ordinary_crops(base))))
        weights = dict.fromkeys(range(len(made.crops)), usual)
        weights |= {moved[it]: max(1, halves[it]) for it in special_crops(base) if it in moved}
        tiles = [with_usable_symbols(tile, made) for tile in in_proportion(tiles, weights)]
        symbols = fmean(symbol_totals(tiles, ordinary_crops(made)))
        tiles = with_symbols_each(tiles, made.columns, symbols)
    made = replace(made, large_tiles=tuple(sorted(tiles)))
    made = replace(made, livestock=_livestock(base, made))
    return replace(made, pictures=tuple(it for it in made.pictures if it[0] in made.pictured))


def _livestock(base: TileSet, made: TileSet) -> tuple[Livestock, ...]:
    """A set with animals of its own keeps them, and those that cost points keep their range."""
    columns, kinds = len(made.columns), [it.kind for it in base.livestock]
    if not made.has_barn:
        return ()
    if base.has_barn and columns == len(base.columns):
        return base.livestock
    if _has_costly_animals(base):
        return tuple(replace(it, values=_spread(it.values, columns)) for it in base.livestock)
    return default_livestock(columns, kinds if set(kinds) - set(ANIMALS) else ANIMALS)


def _has_costly_animals(tile_set: TileSet) -> bool:
    return any(min(kind.values) < 0 for kind in tile_set.livestock)


def _spread(values: Sequence[int], count: int) -> tuple[int, ...]:
    """So many of them, from the lowest to the highest."""
    step = (len(values) - 1) / max(1, count - 1)
    return tuple(sorted(values)[round(number * step)] for number in range(count))


def losses(base: TileSet, made: TileSet) -> Iterator[Message]:
    moved = heirs(base.crops, made.crops)
    for crop in sorted(special_crops(base) - set(moved)):
        yield _CROP_GONE(letter=base.letters[crop])
    if _has_costly_animals(base) and not made.livestock:
        yield msg("The new set has no barn, so its animals are not kept.")
    for goal in (it for it in base.goals if moved_goal(it, moved) not in made.goals):
        yield _GOAL_GONE(goal=known_name(goal.name) or f"{goal.kind}: {goal.counts}")
    added = len(list(made.field.squares())) - len(list(base.field.squares()))
    if added and keeps_its_field(base):
        yield _FIELD_GROWN(squares=added)
