"""Other values for the animals, and other goals. The smallest change comes first."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from statistics import median_low

from pnp.base import limits
from pnp.model import Livestock, TileSet
from pnp.model.defaults import default_livestock
from pnp.playtest.idle_parts import worthless_kinds
from pnp.playtest.luck import odd_values

_CLOSER = (1, 1 / 2, 1 / 4, 0)  # what is left of each value's distance from the middle one


def with_less_luck(tile_set: TileSet) -> Iterator[TileSet]:
    tamed = [_without_odd_values(it.values) for it in tile_set.livestock]
    for share in _CLOSER:
        # The widest kind gives way first: the others keep their values while they lie closer.
        reach = share * max(abs(it - median_low(values)) for values in tamed for it in values)
        yield _with_values(tile_set, (_within(values, reach) for values in tamed))


def _without_odd_values(values: tuple[int, ...]) -> list[int]:
    """Each becomes the next number beyond the others, on its side of them."""
    odd, mended = odd_values(values), list(values)
    usual = [value for place, value in enumerate(values) if place not in odd]
    for place in reversed(odd):
        mended[place] = max(usual) + 1 if values[place] > max(usual) else min(usual) - 1
        usual.append(mended[place])
    return mended


def _within(values: list[int], reach: float) -> list[int]:
    middle = median_low(values)
    share = min(1, reach / max(1, *(abs(it - middle) for it in values)))
    return [middle + round((it - middle) * share) for it in values]


def with_worthy_animals(tile_set: TileSet) -> Iterator[TileSet]:
    """Those that are worth nothing get the usual values, or one value, or are taken out."""
    kinds, worthless = [it.kind for it in tile_set.livestock], worthless_kinds(tile_set)
    usual = default_livestock(len(tile_set.columns), kinds)
    alike = [Livestock(it.kind, (median_low(it.values),) * len(it.values)) for it in usual]
    for given in (usual, alike):
        pairs = zip(tile_set.livestock, given, strict=True)
        yield _with_values(
            tile_set, ((new if it.kind in worthless else it).values for it, new in pairs)
        )
    yield replace(tile_set, livestock=tuple(it for it in tile_set.livestock if any(it.values)))


def with_the_best_on_top(tile_set: TileSet) -> TileSet:
    kinds = sorted(tile_set.livestock, key=lambda it: -sum(it.values))
    return replace(tile_set, livestock=tuple(kinds))


def with_dearer_animals(tile_set: TileSet, points: int) -> TileSet:
    dearer = (
        [min(it + points, limits.LIVESTOCK_VALUE) for it in k.values] for k in tile_set.livestock
    )
    return _with_values(tile_set, dearer)


def _with_values(tile_set: TileSet, values: Iterable[Iterable[int]]) -> TileSet:
    pairs = zip(tile_set.livestock, values, strict=True)
    return replace(tile_set, livestock=tuple(Livestock(it.kind, tuple(new)) for it, new in pairs))


def with_goals_that_count(tile_set: TileSet, idle: Collection[object]) -> Iterator[TileSet]:
    """The goals at the `idle` places count every crop, or are taken out."""
    goals = list(enumerate(tile_set.goals))
    wider = [it._replace(crop=None) if place in idle else it for place, it in goals]
    if len({(it.kind, it.counts, it.crop) for it in wider}) == len(wider):
        yield replace(tile_set, goals=tuple(wider))
    yield replace(tile_set, goals=tuple(it for place, it in goals if place not in idle))
