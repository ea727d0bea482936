"""The changes that a designer makes by hand, each with what must follow from it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from pnp.base import limits
from pnp.design.fields import recoloured, replanted
from pnp.design.fitting import fitted_seating
from pnp.design.inheriting import moved_goal, with_usable_symbols, with_wild
from pnp.model import Crop, Field, Livestock, Square, Tile, TileSet, defaults, is_large, usual_turn
from pnp.model.field import Ground
from pnp.model.tiles import renumbered

_UNSOWN = -1  # no crop has this number, so the square gets the one that suits it best

# What each brush makes of a place, given its number. Only land has hills and bonuses.
BRUSHES: dict[str, Callable[[Ground, int], Ground]] = {
    "crop": lambda it, number: it._replace(crop=number, water=False),
    "water": lambda it, number: Ground(water=True),
    "gap": lambda it, number: Ground(),
    "hill": lambda it, number: it if it.crop is None else it._replace(hill=number),
    "bonus": lambda it, number: it if it.crop is None else it._replace(bonus=number),
    "flat": lambda it, number: it._replace(hill=0, bonus=0),
}


def with_new_crop(tile_set: TileSet) -> TileSet:
    """It gets its share of the field, but is on no large tile yet."""
    count, colors = len(tile_set.crops), defaults.palette(limits.CROPS)
    taken = {it.color for it in tile_set.crops}
    color = next((it for it in colors[count:] + colors if it not in taken), colors[0])
    crop = Crop(free_letter(tile_set), "", color, barn=bool(tile_set.columns))
    made = _with_crops(tile_set, [*tile_set.crops, crop], tile_set.wild)
    return replace(made, field=recoloured(made))


def without_crop(tile_set: TileSet, letter: str) -> TileSet:
    """Or without the wild. Its tiles go, and other crops take its squares of the field."""
    crops = [it for it in tile_set.crops if it.letter != letter]
    made = _with_crops(tile_set, crops, tile_set.wild if len(crops) < len(tile_set.crops) else None)
    share = len(made.large_tiles) / len(tile_set.large_tiles)
    return made.with_players(
        {n: replace(it, remove=int(it.remove * share)) for n, it in made.players.items()}
    )


def with_new_wild(tile_set: TileSet) -> TileSet:
    return with_wild(tile_set, free_letter(tile_set, f"JWX{ascii_uppercase}"))


def with_letter(tile_set: TileSet, old: str, new: str) -> TileSet:
    shown = [replace(it, letter=new) if it.letter == old else it for it in tile_set.shown]
    crops, wild = tuple(shown[: len(tile_set.crops)]), tile_set.wild and shown[-1]
    return _with_picture_of(replace(tile_set, crops=crops, wild=wild), old, new)


def with_column(tile_set: TileSet, letter: str, barn: bool) -> TileSet:
    crops = [replace(it, barn=barn) if it.letter == letter else it for it in tile_set.crops]
    return _with_crops(tile_set, crops, tile_set.wild)


def with_tiles(tile_set: TileSet, taken: Iterable[Tile], added: Iterable[Tile]) -> TileSet:
    stock = Counter(tile_set.large_tiles + tile_set.small_tiles) - Counter(map(usual_turn, taken))
    tiles = sorted((stock + Counter(map(usual_turn, added))).elements())
    small = tuple(it for it in tiles if not is_large(it))
    return replace(tile_set, large_tiles=tuple(filter(is_large, tiles)), small_tiles=small)


def painted(tile_set: TileSet, places: Collection[Square], brush: str, number: int) -> TileSet:
    rows = tile_set.field.grounds()
    for row, column in places:
        rows[row][column] = BRUSHES[brush](rows[row][column], number)
    return replace(tile_set, field=Field.of(rows))


def resized(tile_set: TileSet, height: int, width: int) -> TileSet:
    """It grows and shrinks at its right and lower edges."""
    field, crops = tile_set.field, len(tile_set.crops)
    if defaults.is_even_field(field, crops):
        return replace(tile_set, field=defaults.even_field(crops, height, width))
    rows = [*field.grounds(), *[[]] * height][:height]
    grown = Field.of([*row, *[Ground(_UNSOWN)] * width][:width] for row in rows)
    kept = {it: it for it in range(len(tile_set.shown))}
    return replace(tile_set, field=replanted(replace(tile_set, field=grown), kept))


def with_animal(tile_set: TileSet, names: Sequence[str]) -> TileSet:
    """At the bottom of the stack, under the first of the `names` that is free."""
    kind = next(it for it in names if it not in tile_set.pictured)
    animal = Livestock(kind, (1,) * len(tile_set.columns))
    return replace(tile_set, livestock=(*tile_set.livestock, animal))


def with_animal_named(tile_set: TileSet, old: str, new: str) -> TileSet:
    animals = tuple(replace(it, kind=new) if it.kind == old else it for it in tile_set.livestock)
    return _with_picture_of(replace(tile_set, livestock=animals), old, new)


def with_stack(tile_set: TileSet, kinds: Sequence[str]) -> TileSet:
    """Only these animals, in this order."""
    animals = {it.kind: it for it in tile_set.livestock}
    return _with_known_pictures(replace(tile_set, livestock=tuple(animals[it] for it in kinds)))


def with_player_count(tile_set: TileSet, count: int, wanted: bool) -> TileSet:
    """One player lacks a target yet."""
    others = {n: it for n, it in tile_set.players.items() if n != count}
    if not wanted:
        return tile_set.with_players(others)
    usual = tile_set.with_players({count: defaults.classic_seating(count, 0)})
    return tile_set.with_players(others | {count: fitted_seating(usual, count)})


def with_teams(tile_set: TileSet, count: int, teams: int | None) -> TileSet:
    """One team lacks a target yet."""
    seating = replace(tile_set.players[count], teams=teams, target=None, head_start=())
    return tile_set.with_players({**tile_set.players, count: seating})


def in_the_looks_of(tile_set: TileSet, model: TileSet) -> TileSet:
    """The same game, with the names, colours and whatever else of `model` no bot minds."""
    if tile_set.letters != model.letters:
        return tile_set
    pairs = zip(tile_set.crops, model.crops, strict=False)
    crops = tuple(replace(it, name=other.name, color=other.color) for it, other in pairs)
    keys = "name", "edition", "print", "pictures", "words", "extras"
    looks = {it: getattr(model, it) for it in keys}
    return _with_known_pictures(replace(tile_set, crops=crops, wild=model.wild, **looks))


def is_same_game(one: TileSet, other: TileSet) -> bool:
    return in_the_looks_of(one, other) == other


def free_letter(tile_set: TileSet, letters: str = ascii_uppercase) -> str:
    return next(it for it in f"{letters}ΩΣ" if it not in tile_set.letters)


def _with_picture_of(tile_set: TileSet, old: str, new: str) -> TileSet:
    pictures = tuple((new if key == old else key, it) for key, it in tile_set.pictures)
    return replace(tile_set, pictures=pictures)


def _with_known_pictures(tile_set: TileSet) -> TileSet:
    known = tile_set.pictured
    return replace(tile_set, pictures=tuple(it for it in tile_set.pictures if it[0] in known))


def _with_crops(old: TileSet, crops: Sequence[Crop], wild: Crop | None) -> TileSet:
    """They are matched by letter."""
    made = replace(old, crops=tuple(crops), wild=wild)
    moved = old.numbers_in(made)
    large, small = (
        tuple(sorted(with_usable_symbols(it, made) for it in renumbered(tiles, moved)))
        for tiles in (old.large_tiles, old.small_tiles)
    )
    if old.small_tiles == defaults.plain_small_tiles(len(old.crops)):
        small = defaults.plain_small_tiles(len(crops))
    made = replace(
        made,
        large_tiles=large,
        small_tiles=small,
        field=_field_for(old, made, moved),
        livestock=_animals_for(old, len(made.columns)),
        goals=tuple(filter(None, (moved_goal(it, moved) for it in old.goals))),
    )
    return _with_known_pictures(made)


def _field_for(old: TileSet, made: TileSet, moved: dict[int, int]) -> Field:
    if old.field == defaults.auto_field(len(old.crops)):
        return defaults.auto_field(len(made.crops))
    if defaults.is_even_field(old.field, len(old.crops)):
        return defaults.even_field(len(made.crops), old.field.height, old.field.width)
    return replanted(made, moved)


def _animals_for(old: TileSet, columns: int) -> tuple[Livestock, ...]:
    """Each kind gains or loses a value in its middle."""
    if not columns or old.livestock == defaults.default_livestock(len(old.columns)):
        return defaults.default_livestock(columns)
    middle, more = len(old.columns) // 2, columns - len(old.columns)
    return tuple(
        replace(
            it, values=it.values[: middle + 1 + min(more, 0)] + it.values[middle + (more < 1) :]
        )
        for it in old.livestock
    )
