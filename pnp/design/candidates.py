"""The changes that `tune` may try at one player count, the most promising first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from pnp.design import remixing
from pnp.design.fitting import fitted_seating, highest_row, most_removable
from pnp.model import Seating, Tile, TileSet
from pnp.model.tiles import without_symbols
from pnp.playtest.arithmetic import can_be_dealt, ordinary_crops

PARTS = {
    "tiles": ("pairs", "symbols"),
    "pairs": ("pairs",),
    "symbols": ("symbols",),
    "rows": ("rows",),
    "remove": ("remove",),
    "field": ("field",),
    "head_start": ("head_start",),
    "target": ("target",),
    "livestock": ("livestock",),
    "goals": ("goals",),
}

# What a change costs, on the scale of the aims. Tiles cost most: they must be printed again.
_ROW_STEP, _ALL_REMOVED, _ANY_TILE, _ALL_TILES = 0.04, 1.0, 0.2, 1.0
_SYMBOL_FACTORS = (1.15, 0.85)


def parts_changed(before: TileSet, after: TileSet) -> list[str]:
    """Of the values of PARTS."""

    def parts(tile_set: TileSet) -> dict[str, object]:
        tiles, seatings = tile_set.large_tiles, tile_set.players.values()
        return {
            "pairs": (Counter(map(without_symbols, tiles)), tile_set.small_tiles),
            "symbols": Counter(it.face for tile in tiles for it in tile if it.barns),
            "rows": list(map(_rows, seatings)),
            "remove": [seating.remove for seating in seatings],
            "field": tile_set.field,
            "head_start": [seating.head_start for seating in seatings],
            "target": [seating.target for seating in seatings],
            "livestock": tile_set.livestock,
            "goals": tile_set.goals,
        }

    old = parts(before)
    return [part for part, new in parts(after).items() if new != old[part]]


class Candidate(NamedTuple):
    tiles: tuple[Tile, ...]
    seating: Seating


@dataclass(frozen=True)
class Space:
    tile_set: TileSet
    players: int
    kept: frozenset[str]  # of the values of PARTS

    @property
    def start(self) -> Candidate:
        return Candidate(self.tile_set.large_tiles, self.tile_set.players[self.players])

    def applied(self, candidate: Candidate) -> TileSet:
        seatings = {**self.tile_set.players, self.players: candidate.seating}
        return replace(self.tile_set, large_tiles=candidate.tiles).with_players(seatings)

    def cost(self, candidate: Candidate) -> float:
        (old_tiles, old), (tiles, new) = self.start, candidate
        steps = sum(abs(a - b) for a, b in zip(_rows(old), _rows(new), strict=True))
        reprinted = (Counter(tiles) - Counter(old_tiles)).total()
        return (
            _ROW_STEP * steps
            + _ALL_REMOVED * abs(new.remove - old.remove) / len(old_tiles)
            + (_ANY_TILE + _ALL_TILES * reprinted / len(old_tiles) if reprinted else 0)
        )

    def broad(self, even_crops: bool) -> list[Candidate]:
        tiles, seating = self.start
        anchors, remove = [], seating.remove
        for mix in dict.fromkeys([self._evened(tiles), tiles] if even_crops else [tiles]):
            candidate = self._allowed(mix, _rows(seating), remove)
            fitted = fitted_seating(self.applied(candidate), self.players, candidate.seating.remove)
            rows = self._like_start(fitted)
            halfway = [(a + b) // 2 for a, b in zip(rows, _rows(seating), strict=True)]
            anchors += [candidate, *(self._allowed(mix, each, remove) for each in (rows, halfway))]
        found = [*anchors]
        for anchor in dict.fromkeys(anchors[:2]):
            found += self.near(anchor)
        for rows in self._far_rows(anchors[1].seating):
            found.append(self._allowed(anchors[1].tiles, rows, anchors[1].seating.remove))
        return self._playable(found)

    def near(self, candidate: Candidate) -> list[Candidate]:
        """One step away in each direction."""
        tiles, seating = candidate
        rows, step = _rows(seating), max(1, len(tiles) // 15)
        found = [
            self._allowed(tiles, [*rows[:at], rows[at] + move, *rows[at + 1 :]], seating.remove)
            for move in (-1, 1)
            for at in reversed(range(len(rows)))
        ]
        found += (self._allowed(tiles, rows, seating.remove + move) for move in (step, -step))
        found += (self._allowed(mix, rows, seating.remove) for mix in self._remixed(tiles))
        return self._playable(found)

    def _far_rows(self, seating: Seating) -> Iterator[list[int]]:
        *farms, top = _rows(seating)
        for first, later, livestock in product((0, -1, 1), (-1, 0, 1), (-1, -2, 1)):
            yield [farms[0] + first, *(row + later for row in farms[1:]), top + livestock]

    def _like_start(self, seating: Seating) -> list[int]:
        """The rows of `seating`, stretched or cut to as many farms as the set has."""
        first, last = seating.farm_rows[0], seating.farm_rows[-1]
        farms = [first + (last - first) * n for n in range(len(self.start.seating.farm_rows))]
        return [*farms, max(farms[-1], seating.livestock_row)]

    def _evened(self, tiles: Sequence[Tile]) -> tuple[Tile, ...]:
        tile_set = replace(self.tile_set, large_tiles=tuple(tiles))
        return remixing.evened(tile_set, "pairs" not in self.kept, "symbols" not in self.kept)

    def _remixed(self, tiles: Sequence[Tile]) -> Iterator[tuple[Tile, ...]]:
        crops, mixes = ordinary_crops(self.tile_set), []
        if "symbols" not in self.kept:
            mixes += [remixing.even_symbols(tiles, crops, factor) for factor in _SYMBOL_FACTORS]
        if "pairs" not in self.kept:
            mixes += [remixing.fewer_doubles(tiles, crops), remixing.more_doubles(tiles, crops)]
        return (tuple(sorted(mix)) for mix in mixes)

    def _allowed(self, tiles: tuple[Tile, ...], rows: Sequence[int], remove: int) -> Candidate:
        """The nearest candidate that leaves the kept parts alone and has its rows in order."""
        old, tile_set = self.start.seating, replace(self.tile_set, large_tiles=tiles)
        if "remove" in self.kept:
            remove = old.remove
        remove = max(0, min(remove, most_removable(tile_set, self.players)))
        if "rows" in self.kept or list(rows) == _rows(old):
            return Candidate(tiles, replace(old, remove=remove))
        ordered: list[int] = []
        for row in rows:
            ordered.append(min(max(row, ordered[-1] + 1 if ordered else 1), highest_row(tile_set)))
        *farms, top = ordered
        return Candidate(
            tiles, replace(old, remove=remove, farm_rows=tuple(farms), livestock_row=top)
        )

    def _playable(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        unique = dict.fromkeys(candidates)
        return [each for each in unique if can_be_dealt(self.applied(each), self.players)]


def _rows(seating: Seating) -> list[int]:
    return [*seating.farm_rows, seating.livestock_row]
