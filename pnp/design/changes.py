"""What differs between two sets, as written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from pnp.base.messages import Wording, msg, series
from pnp.base.names import known_name
from pnp.model import Crop, Tile, TileSet, is_large, tile_name, usual_turn
from pnp.model.tile_set import shown_totals
from pnp.model.tiles import tile_rows
from pnp.playtest.phrases import crop_words

_LETTER_OF = Wording("letter of {name}")
_SIZE_OF_FIELD = Wording("{height}x{width}, {squares} squares")

# Sections, in the order shown.
_CROPS, _SHAPES, _VARIANTS, _RULES, _TOTALS, _SHAPED_TILES, _TILES = range(7)


class _Subject(NamedTuple):
    section: int
    what: str
    tile: Tile = ()


class _Spelling(NamedTuple):
    """What each crop of a set is called."""

    in_field: Sequence[str]
    in_values: Sequence[str]
    in_subjects: Sequence[str]


class Change(NamedTuple):
    what: str
    before: str
    after: str
    rows: Sequence[Sequence[str]] = ()  # of a shaped tile, to draw it
    is_prose: bool = False  # its lines may be wrapped
    for_people: tuple[str, ...] = ()  # the first three again, with the sets' own names of crops

    def as_json(self) -> dict[str, str]:
        return {"what": str(self.what), "before": str(self.before), "after": str(self.after)}


def changes(before: TileSet, after: TileSet) -> list[Change]:
    matched = _matched(before, after)
    found = [
        Change(
            _LETTER_OF(name=known_name(old.name or new.name or old.letter)), old.letter, new.letter
        )
        for old in before.shown
        for letter, new in zip(matched.letters, after.shown, strict=True)
        if letter == old.letter != new.letter
    ]
    crops = (crop.letter for crop in before.crops + matched.crops)
    order = list(dict.fromkeys((*crops, *before.letters, *matched.letters)))
    counts = [count for count in before.players if count in after.players]
    is_shaped = bool(before.shapes or after.shapes)
    sides: list[dict[_Subject, str]] = []
    shown: list[dict[_Subject, str]] = []
    labels: dict[_Subject, str] = {}
    for it, spelling in zip((before, matched), _spellings(before, after, matched), strict=True):
        plain, named = (
            list(_facts(it, order, counts, is_shaped, each))
            for each in (_Spelling(it.letters, it.letters, it.letters), spelling)
        )
        sides.append(dict(plain))
        labels |= {key: subject.what for (key, _), (subject, _) in zip(plain, named, strict=True)}
        shown.append({key: value for (key, _), (_, value) in zip(plain, named, strict=True)})
    for key in sorted(labels, key=lambda key: key.section):
        absent = "0" if key.section in (_SHAPES, _SHAPED_TILES, _TILES) else "-"
        old, new = (side.get(key, absent) for side in sides)
        if old != new:
            rows = tile_rows(key.tile, order) if key.tile else ()
            is_prose = key.section == _VARIANTS or key.what in ("notes", "crops")
            for_people = labels[key], *(side.get(key, absent) for side in shown)
            found.append(Change(key.what, old, new, rows, is_prose, for_people))
    return found


def _spellings(before: TileSet, after: TileSet, matched: TileSet) -> Iterator[_Spelling]:
    """A crop that the sets call differently has both names where it is the subject."""
    names = [[crop_words(it, crop) for crop in range(len(it.shown))] for it in (before, after)]
    both: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for letter, name in zip((*before.letters, *matched.letters), chain(*names), strict=True):
        both[letter][name] = None
    for own, lettered, called in zip((before, after), (before, matched), names, strict=True):
        yield _Spelling(own.letters, called, [series(both[it], "or") for it in lettered.letters])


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
    tile_set: TileSet, order: list[str], counts: list[int], is_shaped: bool, spelling: _Spelling
) -> Iterator[tuple[_Subject, str]]:
    letters, field = tile_set.letters, tile_set.field
    size = _SIZE_OF_FIELD(
        height=field.height, width=field.width, squares=len(list(field.squares()))
    )
    animals = (f"{it.kind} {list(it.values)}" for it in tile_set.livestock)
    yield _Subject(_CROPS, "crops"), _spaced(spelling.in_values[: len(tile_set.crops)])
    yield _Subject(_CROPS, msg("large tiles")), str(len(tile_set.large_tiles))
    yield _Subject(_CROPS, msg("field size")), size
    yield _Subject(_CROPS, "field"), "\n".join(field.lines(spelling.in_field))
    for shape, tiles in tile_set.shapes.items():
        yield _Subject(_SHAPES, msg("tiles of shape {shape}", shape=shape)), str(tiles)
    variants: defaultdict[str, list[str]] = defaultdict(list)
    for what, value in _variants(tile_set, spelling):
        variants[what] += [value] * bool(value)
    for key, values in variants.items():
        if values:
            yield _Subject(_VARIANTS, key), "\n".join(sorted(values)) if values[1:] else values[0]
    yield _Subject(_RULES, "livestock"), "\n".join(animals)
    for key, value in tile_set.rules.options().items():
        yield _Subject(_RULES, key), str(value) or "-"
    yield _Subject(_RULES, "players"), ", ".join(map(str, tile_set.players))
    for n in counts:
        for key, value in tile_set.players[n].options(n).items():
            what = msg("{players} players: {key}", players=n, key=key)
            yield _Subject(_RULES, what), "-" if value is None else str(value)
    squares = Wording("{letter}: tile squares") if is_shaped else Wording("{letter}: tile halves")
    for letter, totals in zip(spelling.in_subjects, shown_totals(tile_set), strict=True):
        yield _Subject(_TOTALS, squares(letter=letter)), str(totals.halves)
        yield _Subject(_TOTALS, msg("{letter}: barn symbols", letter=letter)), str(totals.symbols)
    for tile, copies in Counter(tile_set.large_tiles + tile_set.small_tiles).items():
        yield _about_tile(tile, letters, order), str(copies)


def _spaced(names: Iterable[str]) -> str:
    return series(names, "sentences")


def _variants(tile_set: TileSet, spelling: _Spelling) -> Iterator[tuple[str, str]]:
    """The value is empty where the set does not use one. A subject may come more than once."""
    crops, field = list(zip(spelling.in_values, tile_set.crops, strict=False)), tile_set.field
    values = (
        msg("{name}: {what}", name=name, what=it.points) for name, it in crops if it.points > 1
    )
    yield msg("crop values"), series(values, "commas")
    yield msg("no barn column"), _spaced(name for name, it in crops if not it.barn)
    yield msg("squares of water"), str(len(field.water) or "")
    for what, sign, marks in (
        (msg("hills"), "^", field.hills),
        (msg("bonuses"), "+", field.bonuses),
    ):
        counts = sorted(Counter(number for _, number in marks).items())
        yield what, "\n".join(f"{count} x {sign}{number}" for number, count in counts)
    yield "wild", spelling.in_values[-1] if tile_set.wild else ""
    for goal in tile_set.goals:
        counted = f"{goal.kind}: {goal.counts}"
        if goal.crop is not None:
            counted = msg(
                "{goal}, crop: {crop}", goal=counted, crop=spelling.in_subjects[goal.crop]
            )
        what = msg("goal '{counted}'", counted=counted)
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
