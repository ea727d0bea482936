"""What differs between two sets, as written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pnp.base.messages import Message, Wording, msg, series
from pnp.model import Crop, Field, Tile, TileSet, is_large, tile_name, usual_turn
from pnp.model.defaults import is_even_field
from pnp.model.tile_set import shown_totals
from pnp.model.tiles import tile_rows

_MORE_TILES = Wording("{new} large tiles instead of {old}")
_MORE_SMALL_TILES = Wording("{new} small tiles for each player instead of {old}")
_A_FIELD = Wording("a {rows} by {columns} field")
_AN_FIELD = Wording("an {rows} by {columns} field")
_RECOLOURED = Wording("{squares:# square|# squares} of the field recoloured (its shape stays)")
_ADDED = Wording("{squares:# square|# squares} added at the edge of the field (the rest stays)")
_LETTER_OF = Wording("letter of {name}")
_SIZE_OF_FIELD = Wording("{height}x{width}, {squares} squares")

# Sections, in the order shown.
_CROPS, _SHAPES, _VARIANTS, _RULES, _TOTALS, _SHAPED_TILES, _TILES = range(7)


class _Subject(NamedTuple):
    section: int
    what: str
    tile: Tile = ()


class Change(NamedTuple):
    what: str
    before: str
    after: str
    rows: Sequence[Sequence[str]] = ()  # of a shaped tile, to draw it
    is_prose: bool = False  # its lines may be wrapped

    def as_json(self) -> dict[str, str]:
        return {"what": str(self.what), "before": str(self.before), "after": str(self.after)}


def changes(before: TileSet, after: TileSet) -> list[Change]:
    matched = _matched(before, after)
    found = [
        Change(_LETTER_OF(name=old.name or new.name or old.letter), old.letter, new.letter)
        for old in before.shown
        for letter, new in zip(matched.letters, after.shown, strict=True)
        if letter == old.letter != new.letter
    ]
    after = matched
    crops = (crop.letter for crop in before.crops + after.crops)
    order = list(dict.fromkeys((*crops, *before.letters, *after.letters)))
    counts = [count for count in before.players if count in after.players]
    is_shaped = bool(before.shapes or after.shapes)
    old, new = (dict(_facts(it, order, counts, is_shaped)) for it in (before, after))
    for key in sorted(old | new, key=lambda key: key.section):
        absent = "0" if key.section in (_SHAPES, _SHAPED_TILES, _TILES) else "-"
        values = old.get(key, absent), new.get(key, absent)
        if values[0] != values[1]:
            rows = tile_rows(key.tile, order) if key.tile else ()
            is_prose = key.section == _VARIANTS or key.what == "notes"
            found.append(Change(key.what, values[0], values[1], rows, is_prose))
    return found


def _matched(earlier: TileSet, later: TileSet) -> TileSet:
    """The later set under the old letters. Crops match by name, else by letter, else by place."""
    old, new = earlier.crops, later.crops
    letters: dict[int, str] = {}
    keys: list[Callable[[int, Crop], object]] = [
        lambda _, crop: crop.name.casefold(),
        lambda _, crop: crop.letter,
        lambda place, _: len(old) == len(new) and place + 1,
    ]
    for key in keys:
        for (was, before), (place, crop) in product(enumerate(old), enumerate(new)):
            free = place not in letters and before.letter not in letters.values()
            if free and key(was, before) and key(was, before) == key(place, crop):
                letters[place] = before.letter
    if earlier.wild and later.wild:
        letters[len(new)] = earlier.wild.letter
    shown = [
        replace(it, letter=letters.get(place) or it.letter + "'" * (it.letter in earlier.letters))
        for place, it in enumerate(later.shown)
    ]
    return replace(later, crops=tuple(shown[: len(new)]), wild=later.wild and shown[-1])


def in_a_phrase(before: TileSet, after: TileSet) -> Message:
    """The changes that a fix or `tune` makes, with their numbers: `a 6 by 6 field`."""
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
    parts += _settings(before.rules.options(), after.rules.options())
    counts: dict[tuple[Message, ...], list[int]] = {}
    for count, seating in after.players.items():
        if settings := _settings(before.players[count].options(count), seating.options(count)):
            counts.setdefault(settings, []).append(count)
    parts += (
        msg("{settings:and} for {players:and} players", settings=it, players=players)
        for it, players in counts.items()
    )
    return series(parts, "commas")


def _field_changes(before: Field, after: Field, crops: int) -> Iterator[Message]:
    if after != before and is_even_field(before, crops) and is_even_field(after, crops):
        wording = _AN_FIELD if after.height in (8, 11, 18) else _A_FIELD
        yield wording(rows=after.height, columns=after.width)
        return
    old, new = dict(before.squares()), dict(after.squares())
    if changed := [square for square in old if new.get(square) != old[square]]:
        yield _RECOLOURED(squares=len(changed))
    heights = dict(after.hills)
    if lowered := [square for square, height in before.hills if heights.get(square, 0) < height]:
        yield msg("{hills:# hill|# hills} lowered", hills=len(lowered))
    if drained := new.keys() & before.water:
        yield msg("{squares:# square|# squares} of water turned into land", squares=len(drained))
    if added := new.keys() - old.keys() - drained:
        yield _ADDED(squares=len(added))


def _settings(old: Mapping[str, object], new: Mapping[str, object]) -> tuple[Message, ...]:
    return tuple(
        msg("'{key}: {value}'", key=key, value=it) for key, it in new.items() if it != old[key]
    )


def _facts(
    tile_set: TileSet, order: list[str], counts: list[int], is_shaped: bool
) -> Iterator[tuple[_Subject, str]]:
    letters, field = tile_set.letters, tile_set.field
    size = _SIZE_OF_FIELD(
        height=field.height, width=field.width, squares=len(list(field.squares()))
    )
    animals = (f"{it.kind} {list(it.values)}" for it in tile_set.livestock)
    yield _Subject(_CROPS, "crops"), " ".join(it.letter for it in tile_set.crops)
    yield _Subject(_CROPS, msg("large tiles")), str(len(tile_set.large_tiles))
    yield _Subject(_CROPS, msg("field size")), size
    yield _Subject(_CROPS, "field"), "\n".join(field.lines(letters))
    for shape, tiles in tile_set.shapes.items():
        yield _Subject(_SHAPES, msg("tiles of shape {shape}", shape=shape)), str(tiles)
    variants: defaultdict[str, list[str]] = defaultdict(list)
    for what, value in _variants(tile_set):
        variants[what] += [value] * bool(value)
    yield from (
        (_Subject(_VARIANTS, key), "\n".join(sorted(it))) for key, it in variants.items() if it
    )
    yield _Subject(_RULES, "livestock"), "\n".join(animals)
    for key, value in tile_set.rules.options().items():
        yield _Subject(_RULES, key), str(value) or "-"
    yield _Subject(_RULES, "players"), ", ".join(map(str, tile_set.players))
    for n in counts:
        for key, value in tile_set.players[n].options(n).items():
            what = msg("{players} players: {key}", players=n, key=key)
            yield _Subject(_RULES, what), "-" if value is None else str(value)
    squares = Wording("{letter}: tile squares") if is_shaped else Wording("{letter}: tile halves")
    for letter, totals in zip(letters, shown_totals(tile_set), strict=True):
        yield _Subject(_TOTALS, squares(letter=letter)), str(totals.halves)
        yield _Subject(_TOTALS, msg("{letter}: barn symbols", letter=letter)), str(totals.symbols)
    for tile, copies in Counter(tile_set.large_tiles + tile_set.small_tiles).items():
        yield _about_tile(tile, letters, order), str(copies)


def _variants(tile_set: TileSet) -> Iterator[tuple[str, str]]:
    """The value is empty where the set does not use one. A subject may come more than once."""
    crops, field = tile_set.crops, tile_set.field
    values = (f"{it.letter}: {it.points}" for it in crops if it.points > 1)
    yield msg("crop values"), ", ".join(values)
    yield msg("no barn column"), " ".join(it.letter for it in crops if not it.barn)
    yield msg("squares of water"), str(len(field.water) or "")
    for what, sign, marks in (
        (msg("hills"), "^", field.hills),
        (msg("bonuses"), "+", field.bonuses),
    ):
        counts = sorted(Counter(number for _, number in marks).items())
        yield what, "\n".join(f"{count} x {sign}{number}" for number, count in counts)
    yield "wild", tile_set.wild.letter if tile_set.wild else ""
    for goal in tile_set.goals:
        of = "" if goal.crop is None else f", crop: {crops[goal.crop].letter}"
        what = msg("goal '{counted}'", counted=f"{goal.kind}: {goal.counts}{of}")
        yield what, f"{goal.points} ({goal.name})" if goal.name else str(goal.points)
    for extra in tile_set.extras:
        picture = f", {Path(extra.picture.source).name}" if extra.picture else ""
        text = f": {extra.text}" if extra.text else ""
        yield (
            msg("extra {name:quoted}", name=extra.name),
            f"{extra.count} x {extra.size}{picture}{text}",
        )


def _about_tile(tile: Tile, letters: Sequence[str], order: list[str]) -> _Subject:
    """Tiles are spelt in one crop order, so that a new order alone changes no tile."""
    tile = usual_turn(tuple(it._replace(crop=order.index(letters[it.crop])) for it in tile))
    wording = Wording("large tile {tile}") if is_large(tile) else Wording("small tile {tile}")
    what = wording(tile=tile_name(tile, order))
    return _Subject(_SHAPED_TILES, what, tile) if len(tile) > 2 else _Subject(_TILES, what)
