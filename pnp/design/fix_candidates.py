"""The changes that might fix a finding, the smallest first. Nothing here plays a game."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from pnp.base import limits
from pnp.design import mistake_fixes, remixing, value_fixes
from pnp.design.fields import larger_fields, recoloured
from pnp.design.fitting import fitted_seating, highest_row, most_removable
from pnp.design.terrain_fixes import joined_up, with_less_water, with_lower_hills
from pnp.model import Face, Field, Ruleset, Seating, Tile, TileSet, crop_totals, make_tile
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.faults import STUCK
from pnp.playtest.findings import Finding
from pnp.playtest.idle_parts import worthless_kinds

Ladder = Callable[[TileSet, int, Seating], Iterable[Seating]]  # the seatings to try at one count

_MORE_SYMBOLS = (1, 1.25, 1.5, 2, 3)
_MORE_TILES = (1.25, 1.5, 2, 4)
_ROWS_TRIED, _MORE_DOUBLES, _WIDER_FIELDS = 6, 4, 3
_REMIXABLE = 4_500_000  # an effort: more would take too long


def remixing_effort(tile_set: TileSet) -> int:
    """Roughly, on the scale of the effort of games."""
    return 15 * len(tile_set.large_tiles) * len(set(tile_set.large_tiles))


@dataclass(frozen=True)
class FixCandidates:
    """`kept` names parts to leave alone. `helps` takes a first look at one player count."""

    tile_set: TileSet
    kept: Collection[str]
    helps: Callable[[TileSet, int], bool]

    def of(self, finding: Finding) -> Iterator[TileSet]:
        counts, code = finding.players, finding.code
        found: Iterable[TileSet] = ()
        if code in STUCK:
            found = self._roomier(counts, may_score=code in ("stalls", "rare-stalls"))
        elif code == "fits-nowhere":
            found = chain(self._with_fields(with_less_water(self.tile_set)), self._larger_fields())
        elif code == "uneven-crops":
            found = self._evened()
        elif code in ("too-few-tiles", "too-short"):
            found = self._reseated(counts, self._longer(), lambda _, count, seating: [seating])
            found = self._then_on_larger_fields(found) if self.tile_set.shapes else found
        elif code in ("farms-rare", "livestock-rare"):
            ladder = _lower_first_farm if code == "farms-rare" else _lower_livestock
            found = self._reseated(counts, [*self._richer(), *self._longer()], ladder)
        elif code in ("farm-unreachable", "livestock-unreachable"):
            found = self._reseated(counts, self._richer(evened_first=True), _within_reach)
        elif code == "small-areas":
            found = chain(self._with_fields(joined_up(self.tile_set)), self._with_larger_areas())
        elif finding.subject == "idle-part players":
            found = self._reseated(counts, [*self._richer(), *self._longer()], _lower_later_farms)
        elif code == "one-way":
            found = self._with_another_barn(counts[0])
        elif code == "no-skill" and "rules" not in self.kept:
            found = self._with_larger_hands()
        elif code in mistake_fixes.CANDIDATES:
            if mistake_fixes.PARTS.get(code, finding.key[0]) not in self.kept:
                found = mistake_fixes.CANDIDATES[code](self.tile_set, finding)
        elif finding.key and finding.key[0] not in self.kept:
            found = _with_other_values(self.tile_set, finding)
        return (each for each in found if each != self.tile_set)

    def _roomier(self, counts: Sequence[int], may_score: bool) -> Iterator[TileSet]:
        tile_set, rules = self.tile_set, self.tile_set.rules
        eased = chain(with_lower_hills(tile_set.field), with_less_water(tile_set))
        for each in chain([tile_set], self._with_fields(eased), self._larger_fields()):
            yield each
            yield from self._with_more_shims(each)
        for eighths in () if "remove" in self.kept else range(1, 5):
            seatings = dict(tile_set.players)
            for count in counts:
                remove = seatings[count].remove
                remove += (most_removable(tile_set, count) - remove) * eighths // 8
                seatings[count] = replace(seatings[count], remove=remove)
            yield tile_set.with_players(seatings)
        if "rules" not in self.kept:
            yield from self._with_larger_hands()
            if may_score:
                yield replace(tile_set, rules=replace(rules, stall="score"))

    def _with_larger_hands(self) -> Iterator[TileSet]:
        rules = self.tile_set.rules
        for hand in range(rules.hand + 1, min(rules.hand + 3, limits.HAND) + 1):
            yield replace(self.tile_set, rules=replace(rules, hand=hand))

    def _with_larger_areas(self) -> Iterator[TileSet]:
        tiles, crops = list(self.tile_set.large_tiles), ordinary_crops(self.tile_set)
        for _ in range(_MORE_DOUBLES if self._may_remix("pairs") else 0):
            yield self._with_tiles(tiles := remixing.more_doubles(tiles, crops))
        yield from islice(self._larger_fields(), _WIDER_FIELDS)

    def _with_another_barn(self, count: int) -> Iterator[TileSet]:
        """Rows that suit the symbols, higher or lower livestock, or dearer animals."""
        tile_set, seating = self.tile_set, self.tile_set.players[count]
        fitted, top = fitted_seating(tile_set, count, seating.remove), highest_row(tile_set)
        rows = (
            min(start.livestock_row + more, top) for start in (seating, fitted) for more in (1, 3)
        )
        higher = (replace(seating, livestock_row=max(row, *seating.farm_rows)) for row in rows)
        if worthless_kinds(tile_set) and "livestock" not in self.kept:
            tile_set = next(value_fixes.with_worthy_animals(tile_set))
        for each in () if "rows" in self.kept else dict.fromkeys([fitted, *higher]):
            yield tile_set.with_players({**tile_set.players, count: each})
        for points in () if "livestock" in self.kept else (5, 10):
            yield value_fixes.with_dearer_animals(tile_set, points)

    def _larger_fields(self) -> Iterator[TileSet]:
        return self._with_fields(larger_fields(self.tile_set))

    def _with_fields(self, fields: Iterable[Field]) -> Iterator[TileSet]:
        return (replace(self.tile_set, field=it) for it in (() if "field" in self.kept else fields))

    def _then_on_larger_fields(self, tile_sets: Iterable[TileSet]) -> Iterator[TileSet]:
        """A longer game with shaped tiles often stalls on the field that it has."""
        first = None
        for tile_set in tile_sets:
            first = first or tile_set
            yield tile_set
        yield from replace(self, tile_set=first)._larger_fields() if first else ()

    def _with_more_shims(self, tile_set: TileSet) -> list[TileSet]:
        """One more small tile of each ordinary crop, where shapes or hills need level ground."""
        plain = (make_tile([Face(crop, 0)]) for crop in ordinary_crops(tile_set))
        small = sorted([*tile_set.small_tiles, *plain])
        are_needed = tile_set.shapes or tile_set.field.hills
        if "pairs" in self.kept or not are_needed or len(small) > limits.SMALL_TILES:
            return []
        return [replace(tile_set, small_tiles=tuple(small))]

    def _evened(self) -> Iterator[TileSet]:
        tile_set = self.tile_set
        tiles = remixing.evened(tile_set, self._may_remix("pairs"), self._may_remix("symbols"))
        yield self._with_tiles(tiles)
        if "field" not in self.kept:
            field = recoloured(tile_set)
            yield replace(tile_set, field=field)
            yield replace(self._with_tiles(tiles), field=field)

    def _richer(self, evened_first: bool = False) -> Iterator[TileSet]:
        """The set, and the set with more and more barn symbols."""
        tile_set, tiles, columns = self.tile_set, self.tile_set.large_tiles, self.tile_set.columns
        totals = [it.symbols for crop, it in enumerate(crop_totals(tile_set)) if crop in columns]
        # Lowering every row for the sake of one poor crop would spoil the other columns.
        later = evened_first and 2 * min(totals) < max(totals)
        yield from [tile_set] * (not later)
        usual = max(sum(totals), len(tiles) / 2) / len(columns)
        for factor in _MORE_SYMBOLS if self._may_remix("symbols") else ():
            yield self._with_tiles(remixing.with_symbols_each(tiles, columns, usual * factor))
        yield from [tile_set] * later

    def _longer(self) -> Iterator[TileSet]:
        """The set, and the set with more tiles in its pile."""
        tile_set, rules, usual = self.tile_set, self.tile_set.rules, Ruleset()
        yield tile_set
        if "rules" not in self.kept:
            rules = replace(rules, reserve=min(rules.reserve, usual.reserve))
            yield replace(tile_set, rules=rules)
            yield replace(tile_set, rules=replace(rules, hand=min(rules.hand, usual.hand)))
        tiles = tile_set.large_tiles
        fewest = max(len(tiles), tile_set.rules.tiles_dealt(max(tile_set.players)))
        for factor in () if "pairs" in self.kept else _MORE_TILES:
            yield self._with_tiles(remixing.lengthened(tiles, round(fewest * factor)))

    def _reseated(
        self,
        counts: Sequence[int],
        mixes: Iterable[TileSet],
        ladder: Ladder,
    ) -> Iterator[TileSet]:
        """Each mix for which every count has a seating that helps."""
        for tile_set in dict.fromkeys(mixes):
            for count in counts:
                tries = (
                    tile_set.with_players({**tile_set.players, count: seating})
                    for seating in self._seatings(tile_set, count, ladder)
                )
                if not (helping := next((it for it in tries if self.helps(it, count)), None)):
                    break
                tile_set = helping
            else:
                yield tile_set

    def _seatings(self, tile_set: TileSet, count: int, ladder: Ladder) -> Iterator[Seating]:
        seating = tile_set.players[count]
        removals = [seating.remove]
        if "remove" not in self.kept:
            removals += [min(seating.remove, fitted_seating(tile_set, count).remove), 0]
        for remove in dict.fromkeys(removals):
            start = replace(seating, remove=remove)
            yield from [start] if "rows" in self.kept else ladder(tile_set, count, start)

    def _may_remix(self, part: str) -> bool:
        return part not in self.kept and remixing_effort(self.tile_set) <= _REMIXABLE

    def _with_tiles(self, tiles: Iterable[Tile]) -> TileSet:
        return replace(self.tile_set, large_tiles=tuple(sorted(tiles)))


def _with_other_values(tile_set: TileSet, finding: Finding) -> Iterable[TileSet]:
    if finding.code == "luck-decides":
        return value_fixes.with_less_luck(tile_set)
    if finding.subject == "idle-part livestock":
        reordered = value_fixes.with_the_best_on_top(tile_set)
        return (
            value_fixes.with_worthy_animals(tile_set) if worthless_kinds(tile_set) else [reordered]
        )
    if finding.subject == "idle-part goals":
        return value_fixes.with_goals_that_count(tile_set, [key[1] for key in finding.also])
    return ()


def _falling(row: int) -> list[int]:
    return sorted({row - (row - 1) * step // _ROWS_TRIED for step in range(_ROWS_TRIED + 1)})[::-1]


def _lower_first_farm(tile_set: TileSet, count: int, seating: Seating) -> Iterator[Seating]:
    first, *later = seating.farm_rows
    return (replace(seating, farm_rows=(row, *later)) for row in _falling(first))


def _lower_later_farms(tile_set: TileSet, count: int, seating: Seating) -> Iterator[Seating]:
    """Each stays above the one before, for as long as that helps."""
    rows = seating.farm_rows
    for top in range(min(rows[-1], highest_row(tile_set), rows[0] + 2 * _ROWS_TRIED), rows[0], -1):
        ceilings = range(top - len(rows) + 1, top + 1)
        lower = (max(rows[0], min(it)) for it in zip(rows, ceilings, strict=True))
        yield replace(seating, farm_rows=tuple(lower))
    yield from (replace(seating, farm_rows=rows[:farms]) for farms in range(len(rows) - 1, 0, -1))


def _lower_livestock(tile_set: TileSet, count: int, seating: Seating) -> Iterator[Seating]:
    return (_capped(seating, row) for row in _falling(seating.livestock_row))


def _within_reach(tile_set: TileSet, count: int, seating: Seating) -> Iterator[Seating]:
    """As high as the symbols allow, then no higher than usual, then lower still."""
    yield _capped(seating, highest_row(tile_set))
    usual = fitted_seating(tile_set, count, seating.remove)
    first, *later = seating.farm_rows
    rows = min(first, usual.farm_rows[0]), *(min(row, usual.farm_rows[-1]) for row in later)
    yield from _lower_livestock(
        tile_set, count, _capped(replace(seating, farm_rows=rows), usual.livestock_row)
    )


def _capped(seating: Seating, top: int) -> Seating:
    rows = tuple(min(row, top) for row in seating.farm_rows)
    return replace(seating, farm_rows=rows, livestock_row=min(seating.livestock_row, top))
