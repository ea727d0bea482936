"""What differs between two sets, as written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pnp.base.messages import Wording, msg
from pnp.model import Crop, Tile, TileSet, is_large, tile_name, usual_turn
from pnp.model.tile_set import shown_totals
from pnp.model.tiles import tile_rows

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
