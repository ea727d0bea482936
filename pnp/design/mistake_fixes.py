"""What might mend each finding of playtest/mistakes.py, the smallest change first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from statistics import median_low

from pnp.design.fields import replanted
from pnp.design.fitting import most_removable
from pnp.design.remixing import in_proportion
from pnp.model import Field, Livestock, Ruleset, TileSet, crop_totals
from pnp.model.defaults import auto_field
from pnp.playtest.findings import Finding
from pnp.playtest.mistakes import usual_values


def _animal_in_line(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    """With the value that was likely meant, if a sign or a digit is all that is wrong."""
    _, name, place = finding.key
    values = next(it.values for it in tile_set.livestock if it.kind == name)
    typed, usual = values[int(place)], usual_values(values)
    near = range(min(usual) - 2, max(usual) + 3)
    value = next((it for it in (-typed, int(typed / 10)) if it in near), median_low(usual))
    mended = Livestock(str(name), tuple(value if n == place else it for n, it in enumerate(values)))
    yield replace(
        tile_set, livestock=tuple(mended if it.kind == name else it for it in tile_set.livestock)
    )


def _smaller(points: int) -> list[int]:
    """Without its last digit, if it has two. Then a quarter, and the least there can be."""
    sign = 1 if points > 0 else -1
    return [sign * it for it in dict.fromkeys((abs(points) // 10, abs(points) // 4, 1)) if it]


def _lighter_prize(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    if finding.key[0] == "goals":
        goals, place = list(tile_set.goals), int(finding.key[1])
        for points in _smaller(goals[place].points):
            goals[place] = goals[place]._replace(points=points)
            yield replace(tile_set, goals=tuple(goals))
        return
    if finding.key[0] == "livestock":
        for divisor in (10, 4):
            kinds = (
                Livestock(it.kind, tuple(round(value / divisor) for value in it.values))
                if ("livestock", it.kind) in finding.also
                else it
                for it in tile_set.livestock
            )
            yield replace(tile_set, livestock=tuple(kinds))
        return
    field = tile_set.field
    largest = max(points for _, points in field.bonuses)
    for most in (largest // 2, largest // 4):
        bonuses = tuple((square, min(points, most)) for square, points in field.bonuses if most)
        yield replace(tile_set, field=replace(field, bonuses=bonuses))


def _weaker_crop(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    if finding.key[0] == "crops":
        for points in (1, 2):
            crops = (
                replace(it, points=points) if it.letter == finding.key[1] else it
                for it in tile_set.crops
            )
            yield replace(tile_set, crops=tuple(crops))
        return
    # Squares move only away from it, so none brings a symbol to a crop without a column.
    squares = [it.halves for it in crop_totals(tile_set)]
    common = squares.index(max(squares))
    takers = {it: 2 for it in (tile_set.columns or range(len(squares))) if it != common}
    if takers:
        tiles = in_proportion(tile_set.large_tiles, {**takers, common: 1})
        yield replace(tile_set, large_tiles=tuple(sorted(tiles)))


def _with_field_shared(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    """The commonest crop keeps squares from all over the field, as many as half of a fair share."""
    field, crops = tile_set.field, len(tile_set.crops)
    squares = dict(field.squares())
    ((common, _),) = Counter(squares.values()).most_common(1)
    its = [square for square, crop in squares.items() if crop == common]
    kept = its[:: -(-2 * crops * len(its) // len(squares))]
    rows = tuple(
        tuple(-1 if it == common and (row, n) not in kept else it for n, it in enumerate(line))
        for row, line in enumerate(field.rows)
    )
    staying = {crop: crop for crop in range(len(tile_set.shown))}
    yield replace(
        tile_set, field=replanted(replace(tile_set, field=replace(field, rows=rows)), staying)
    )


def _joined_field(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    """Without the rows and columns that hold no square. Failing that, a plain field."""
    rows = [row for row in tile_set.field.grounds() if any(it.crop is not None for it in row)]
    columns = [it for it in zip(*rows, strict=True) if any(each.crop is not None for each in it)]
    yield replace(tile_set, field=Field.of(zip(*columns, strict=True)))
    yield replace(tile_set, field=auto_field(len(tile_set.crops)))


def _shorter_game(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    """First without a digit in the tiles' counts, and then with more tiles put away."""
    copies = Counter(tile_set.large_tiles)
    fewer = Counter({tile: it // 10 or it for tile, it in copies.items()})
    yield replace(tile_set, large_tiles=tuple(sorted(fewer.elements())))
    seatings, squares = dict(tile_set.players), len(dict(tile_set.field.squares()))
    for count in finding.players:
        remove = max(seatings[count].remove, most_removable(tile_set, count) - squares)
        seatings[count] = replace(seatings[count], remove=remove)
    yield tile_set.with_players(seatings)


def _smaller_reserve(tile_set: TileSet, finding: Finding) -> Iterator[TileSet]:
    yield replace(tile_set, rules=replace(tile_set.rules, reserve=Ruleset().reserve))


CANDIDATES: dict[str, Callable[[TileSet, Finding], Iterable[TileSet]]] = {
    "odd-animal": _animal_in_line,
    "heavy-prize": _lighter_prize,
    "crop-dominates": _weaker_crop,
    "one-crop-field": _with_field_shared,
    "split-field": _joined_field,
    "too-long": _shorter_game,
    "sudden-end": _smaller_reserve,
}
# The part that `--keep` must not name, unless it is the finding's own key.
PARTS = {
    "odd-animal": "livestock",
    "crop-dominates": "pairs",
    "one-crop-field": "field",
    "split-field": "field",
    "too-long": "pairs",
    "sudden-end": "rules",
}
