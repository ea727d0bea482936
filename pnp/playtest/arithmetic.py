"""What counting alone proves about a set."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.base.errors import UnplayableError, refusal
from pnp.base.messages import Wording, msg, series
from pnp.model import TileSet, crop_totals
from pnp.model.shapes import SHAPES, TileShape, rotations
from pnp.playtest.findings import Finding
from pnp.playtest.phrases import crop_words

_NO_SUCH_COUNT = Wording(
    "'{name}' has no rows for {unknown:and} players",
    "Choose {players:or} players, or add a line under 'players'.",
)
_TOO_FEW_TILES = Wording(
    "With {players} players, set-up takes {needed} large tiles ({remove} removed, {reserve} in "
    "reserve, {hands} in hands{market}), but the set has {have}.",
    "{ways:or}.",
)
_ADD_SYMBOLS = Wording("Add barn symbols to {letters:and}.")
_ADD_OR_LOWER = Wording("Add barn symbols to {letters:and}, or lower '{key}'.")
_FITS_NOWHERE = Wording(
    "The field has no room for the shape {shapes:or}, so {tiles:# tile|# tiles} can never be laid.",
    "Make the field larger, or take those tiles out of 'large_tiles'.",
)
_NO_SYMBOLS = msg(
    "No tile has a barn symbol, so nobody can earn a farm or an animal. If you mean that, add "
    "'livestock: {{}}' to the set.",
    "Otherwise, give the tiles some barn symbols.",
)
_CROP_SYMBOLS = Wording("{letter} has {symbols:# symbol|# symbols}")
_WILD_SYMBOLS = Wording("the wild squares have {symbols:# symbol|# symbols}")
_FARM_UNREACHABLE = Wording(
    "With {players:and} players, nobody can earn the farm on {why} in the whole set."
)
_NO_ANIMAL = Wording(
    "With {players:and} players, not every column can reach the livestock on {why} in the whole "
    "set."
)
_UNEVEN = Wording(
    "The crops differ in {what}: {rare} has {fewest} and {common} has {most}.",
    "In '{key}', give {rare} more or {common} fewer.",
)
_OUT_OF_REACH = {
    "farm-unreachable": msg("a farm is out of reach"),
    "livestock-unreachable": msg("some animals are out of reach"),
}

# Crops are uneven when the rarest has under this share of the commonest, and is this far behind.
_EVEN_SHARE, _EVEN_GAP = 0.75, 3


def player_counts(tile_set: TileSet, wanted: Sequence[int] | None) -> list[int]:
    """The counts asked for, or else all that the set has."""
    if unknown := [count for count in wanted or () if count not in tile_set.players]:
        raise refusal(_NO_SUCH_COUNT(name=tile_set.name, unknown=unknown, players=tile_set.players))
    return sorted(set(wanted or tile_set.players))


def can_be_dealt(tile_set: TileSet, players: int) -> bool:
    return tile_set.rules.tiles_needed(players) <= len(tile_set.large_tiles)


def dealt_counts(tile_set: TileSet, wanted: Sequence[int] | None) -> list[int]:
    """The player counts to play. Raises if one that was asked for, or every one, lacks tiles."""
    counts = player_counts(tile_set, wanted)
    dealt = [count for count in counts if can_be_dealt(tile_set, count)]
    if not dealt or (wanted and dealt != counts):
        raise UnplayableError(*(f.as_problem(tile_set) for f in too_few_tiles(tile_set, counts)))
    return dealt


def prove(tile_set: TileSet, counts: Sequence[int]) -> list[Finding]:
    return [
        *too_few_tiles(tile_set, counts),
        *_shapes_without_room(tile_set, counts),
        *_unreachable_rows(tile_set, counts),
        *_uneven_crops(tile_set, counts),
    ]


def too_few_tiles(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    have, rules = len(tile_set.large_tiles), tile_set.rules
    market = msg(", {tiles} in the market", tiles=rules.market) if rules.market else ""
    for players in (count for count in counts if not can_be_dealt(tile_set, count)):
        needed, remove = rules.tiles_needed(players), tile_set.players[players].remove
        taken = {"remove": remove, "reserve": rules.reserve, "hand": rules.hand - 1}
        ways = [msg("Add at least {missing:# large tile|# large tiles}", missing=needed - have)]
        if keys := [f"'{key}'" for key, it in (taken | {"market": rules.market}).items() if it]:
            ways.append(msg("lower {keys:or}", keys=keys))
        if len(tile_set.players) > 1:
            ways.append(msg("leave {players} out of 'players'", players=players))
        parts: dict[str, Any] = taken | {"hands": rules.hand * players, "market": market}
        message = _TOO_FEW_TILES(players=players, needed=needed, have=have, ways=ways, **parts)
        yield Finding(
            "too-few-tiles",
            "error",
            (players,),
            message,
            key=("large_tiles",),
            also=(("players", players, "remove"), ("rules",)),
            gist=msg("there are too few tiles"),
        )


def _shapes_without_room(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    """No tile may stick out of the field, however high it lies."""
    squares = dict(tile_set.field.squares())

    def fits(shape: TileShape) -> bool:
        return any(
            all((top + row, left + column) in squares for row, column in turn)
            for turn in rotations(shape)
            for top in range(tile_set.field.height)
            for left in range(tile_set.field.width)
        )

    if unfit := {name: n for name, n in tile_set.shapes.items() if not fits(SHAPES[name])}:
        message = _FITS_NOWHERE(shapes=list(unfit), tiles=sum(unfit.values()))
        yield Finding(
            "fits-nowhere",
            "warning",
            tuple(counts),
            message,
            key=("field",),
            also=(("large_tiles",),),
            gist=msg("some tiles fit nowhere on the field"),
        )


def _symbols(tile_set: TileSet) -> Counter[int]:
    """By crop, all that one player could ever lay."""
    symbols: Counter[int] = Counter()
    for tile in tile_set.large_tiles + tile_set.small_tiles:
        for square in tile:
            symbols[square.crop] += square.barns
    return symbols


def reachable_rows(tile_set: TileSet) -> list[int]:
    """For each column, the row that one player would reach with every symbol in the box.

    Those on wilds go to whichever cube is lowest.
    """
    symbols = _symbols(tile_set)
    rows = [symbols[crop] for crop in tile_set.columns]
    for _ in range(symbols[len(tile_set.crops)] if rows else 0):
        rows[rows.index(min(rows))] += 1
    return rows


def _unreachable_rows(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    if not tile_set.has_barn:
        if tile_set.columns and tile_set.livestock:  # or else the set is meant to do without
            key, gist = ("large_tiles",), msg("no tile has a barn symbol")
            yield Finding(
                "farm-unreachable", "warning", tuple(counts), _NO_SYMBOLS, key=key, gist=gist
            )
        return
    seatings = {count: tile_set.players[count] for count in counts}
    farms = {count: it.farm_rows for count, it in seatings.items()}
    yield from _out_of_reach(tile_set, farms, "farm_rows", "farm-unreachable", _FARM_UNREACHABLE)
    tops = {count: [it.livestock_row] for count, it in seatings.items() if tile_set.livestock}
    yield from _out_of_reach(tile_set, tops, "livestock_row", "livestock-unreachable", _NO_ANIMAL)


def _out_of_reach(
    tile_set: TileSet, rows: Mapping[int, Sequence[int]], key: str, code: str, wording: Wording
) -> Iterator[Finding]:
    """Player counts at which the same crops fall short share one finding."""
    symbols = _symbols(tile_set)
    own = {crop_words(tile_set, crop): symbols[crop] for crop in tile_set.columns}
    wild = symbols[len(tile_set.crops)]
    # A farm waits for every cube, so they share the wilds. For an animal, one may have them all.
    spare = 0 if key == "farm_rows" else wild
    fewest = min(own.values()) + spare if spare else min(reachable_rows(tile_set))
    cases: defaultdict[tuple[str, ...], dict[int, int]] = defaultdict(dict)
    for players, its_rows in rows.items():
        if row := next((it for it in its_rows if it > fewest), None):
            cases[tuple(letter for letter in own if own[letter] + spare < row)][players] = row
    for letters, missed in cases.items():
        crops = [_CROP_SYMBOLS(letter=it, symbols=own[it]) for it in letters]
        have = series(crops + [_WILD_SYMBOLS(symbols=wild)] * bool(wild))
        why = msg("row {rows:or}: {have}", rows=sorted(set(missed.values())), have=have)
        fix = (_ADD_OR_LOWER if fewest else _ADD_SYMBOLS)(letters=letters, key=key)
        yield Finding(
            code,
            "warning",
            tuple(missed),
            wording(fix, players=list(missed), why=why),
            key=("players", min(missed), key),
            also=(("large_tiles",),),
            gist=_OUT_OF_REACH[code],
        )


def ordinary_crops(tile_set: TileSet) -> list[int]:
    """Those that should be even. One that is worth more, or alone lacks a column, may be rare."""
    ranks = [(not crop.barn, crop.points) for crop in tile_set.crops]
    return [crop for crop, rank in enumerate(ranks) if rank == min(ranks)]


def are_uneven(amounts: Sequence[int]) -> bool:
    fewest, most = min(amounts), max(amounts)
    return fewest < _EVEN_SHARE * most and most - fewest >= _EVEN_GAP


def _uneven_crops(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    crops, every_total = ordinary_crops(tile_set), crop_totals(tile_set)
    totals, names = [every_total[it] for it in crops], [crop_words(tile_set, it) for it in crops]
    on_tiles = msg("tile squares") if tile_set.shapes else msg("tile halves")
    for amounts, what, key in (
        ([crop.halves for crop in totals], on_tiles, "large_tiles"),
        ([crop.symbols for crop in totals], msg("barn symbols"), "large_tiles"),
        ([crop.squares for crop in totals], msg("field squares"), "field"),
    ):
        if are_uneven(amounts):
            fewest, most = min(amounts), max(amounts)
            rare, common = names[amounts.index(fewest)], names[amounts.index(most)]
            message = _UNEVEN(
                what=what, rare=rare, fewest=fewest, common=common, most=most, key=key
            )
            gist = msg("{rare} has too few {what}", rare=rare, what=what)
            yield Finding("uneven-crops", "warning", tuple(counts), message, key=(key,), gist=gist)
