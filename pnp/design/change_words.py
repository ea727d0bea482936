"""The changes that a fix or `tune` makes, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pnp.base.messages import Message, Wording, msg, series
from pnp.model import Field, TileSet
from pnp.model.defaults import is_even_field
from pnp.model.tile_set import shown_totals
from pnp.playtest.idle_parts import goal_words
from pnp.playtest.phrases import animal_words, crop_words

_MORE_TILES = Wording("{new} large tiles instead of {old}")
_MORE_SMALL_TILES = Wording("{new} small tiles for each player instead of {old}")
_ONE_ANIMAL = Wording("one {animal} worth {new} instead of {old}")
_CROP_WORTH = Wording("{crop} worth {new} a square instead of {old}")
_A_FIELD = Wording("a {rows} by {columns} field")
_AN_FIELD = Wording("an {rows} by {columns} field")
_RECOLOURED = Wording("{squares:# square|# squares} of the field recoloured (its shape stays)")
_ADDED = Wording("{squares:# square|# squares} added at the edge of the field (the rest stays)")


def in_a_phrase(before: TileSet, after: TileSet) -> Message:
    """The changes that a fix or `tune` makes, with their numbers: `a 6 by 6 field`."""
    return series(changes_in_words(before, after), "commas")


def changes_in_words(before: TileSet, after: TileSet) -> list[Message]:
    parts = list(_field_changes(before.field, after.field, len(after.crops)))
    old, new = (sum(it.symbols for it in shown_totals(each)) for each in (before, after))
    if len(after.large_tiles) != len(before.large_tiles):
        parts.append(_MORE_TILES(new=len(after.large_tiles), old=len(before.large_tiles)))
    elif new != old:
        parts.append(msg("{new} barn symbols instead of {old}", new=new, old=old))
    elif after.large_tiles != before.large_tiles:
        replaced = (Counter(after.large_tiles) - Counter(before.large_tiles)).total()
        parts.append(msg("{tiles:# large tile|# large tiles} changed", tiles=replaced))
    if len(after.small_tiles) != len(before.small_tiles):
        parts.append(_MORE_SMALL_TILES(new=len(after.small_tiles), old=len(before.small_tiles)))
    parts += (
        _CROP_WORTH(crop=crop_words(after, crop), new=it.points, old=was.points)
        for crop, (was, it) in enumerate(zip(before.crops, after.crops, strict=True))
        if it.points != was.points
    )
    parts += [*_animal_changes(before, after), *_goal_changes(before, after)]
    parts += _settings(before.rules.options(), after.rules.options())
    counts: dict[tuple[Message, ...], list[int]] = {}
    for count, seating in after.players.items():
        if settings := _settings(before.players[count].options(count), seating.options(count)):
            counts.setdefault(settings, []).append(count)
    parts += (
        msg("{settings:and} for {players:and} players", settings=it, players=players)
        for it, players in counts.items()
    )
    return parts


def _field_changes(before: Field, after: Field, crops: int) -> Iterator[Message]:
    if after != before and is_even_field(before, crops) and is_even_field(after, crops):
        wording = _AN_FIELD if after.height in (8, 11, 18) else _A_FIELD
        yield wording(rows=after.height, columns=after.width)
        return
    old, new = dict(before.squares()), dict(after.squares())
    if old.keys() - new.keys():
        yield msg(
            "the field closed up to {rows} by {columns}", rows=after.height, columns=after.width
        )
        return
    if changed := [square for square in old if new.get(square) != old[square]]:
        yield _RECOLOURED(squares=len(changed))
    heights = dict(after.hills)
    if lowered := [square for square, height in before.hills if heights.get(square, 0) < height]:
        yield msg("{hills:# hill|# hills} lowered", hills=len(lowered))
    if drained := new.keys() & before.water:
        yield msg("{squares:# square|# squares} of water turned into land", squares=len(drained))
    added = new.keys() - old.keys() - drained
    if inside := {it for it in added if it[0] < before.height and it[1] < before.width}:
        yield msg("{squares:# gap|# gaps} in the field filled", squares=len(inside))
    if added - inside:
        yield _ADDED(squares=len(added - inside))
    bonuses = dict(after.bonuses)
    for old_bonus, bonus in sorted({(it, bonuses.get(at, 0)) for at, it in before.bonuses}):
        if bonus != old_bonus:
            yield msg("a bonus of {new} instead of {old}", new=bonus, old=old_bonus)


def _animal_changes(before: TileSet, after: TileSet) -> Iterator[Message]:
    now = {it.kind: it.values for it in after.livestock}
    if after.livestock != before.livestock and set(after.livestock) == set(before.livestock):
        yield msg("the {animal} first in 'livestock'", animal=animal_words(after.livestock[0].kind))
    for kind in before.livestock:
        animal, values = animal_words(kind.kind), now.get(kind.kind, ())
        pairs = [it for it in zip(kind.values, values, strict=False) if it[0] != it[1]]
        if not values:
            yield msg("no {animal}", animal=animal)
        elif len(pairs) == 1:
            yield _ONE_ANIMAL(animal=animal, old=pairs[0][0], new=pairs[0][1])
        elif pairs:
            yield _setting(kind.kind, list(values))


def _goal_changes(before: TileSet, after: TileSet) -> Iterator[Message]:
    are_fewer = len(after.goals) < len(before.goals)
    for place, goal in enumerate(before.goals):
        if goal in after.goals:
            continue
        name = goal_words(before, place)
        if are_fewer:
            yield msg("{goal} taken out", goal=name)
        elif (new := after.goals[place]).points != goal.points:
            yield msg(
                "{goal} worth {new} instead of {old}", goal=name, new=new.points, old=goal.points
            )
        else:
            yield msg("{goal} counting every crop", goal=name)


def needs_its_lines(before: TileSet, after: TileSet) -> bool:
    """Whether `in_a_phrase` says too little for a designer to make the change by hand."""
    is_plain = all(is_even_field(it.field, len(it.crops)) for it in (before, after))
    is_drawn_anew = before.field != after.field and not is_plain
    return is_drawn_anew or before.mix() != after.mix()


def _settings(old: Mapping[str, object], new: Mapping[str, object]) -> tuple[Message, ...]:
    return tuple(_setting(key, it) for key, it in new.items() if it != old[key])


def _setting(key: str, value: object) -> Message:
    return msg("'{key}: {value}'", key=key, value=value)
