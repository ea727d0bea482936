"""What counting alone proves about a set."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from pnp.base.errors import UnplayableError, refusal
from pnp.base.messages import Wording, msg, series
from pnp.model import Seating, TileSet, crop_totals, faces_of, shape_of
from pnp.model.shapes import SHAPES, TileShape, rotations
from pnp.playtest.findings import Finding

_NO_SUCH_COUNT = Wording(
    "'{name}' has no rows for {unknown:and} players",
    "Choose {players:or} players, or add a line under 'players'.",
)
_FITS_NOWHERE = Wording(
    "The field has no room for the shape {shapes:or}, so {tiles:# tile|# tiles} can never be laid.",
    "Make the field larger, or take those tiles out of 'large_tiles'.",
)
_CROP_SYMBOLS = Wording("{letter} has {symbols:# symbol|# symbols}")
_FARM_UNREACHABLE = Wording(
    "With {players:and} players, nobody can earn the farm on {why} in the whole set."
)
_LIVESTOCK_UNREACHABLE = Wording(
    "With {players:and} players, not every column can reach the livestock on {why} in the whole "
    "set."
)
_UNEVEN_CROPS = Wording(
    "The crops differ in {what}: {rare} has {fewest} and {common} has {most}.",
    "In '{key}', give {rare} more or {common} fewer. 'pnp tiles' shows the totals.",
)

# Crops are uneven when the rarest has under this share of the commonest, and is this far behind.
_EVEN_SHARE, _EVEN_GAP = 0.75, 3


def player_counts(tile_set: TileSet, wanted: Sequence[int] | None) -> list[int]:
    """The counts asked for, or else all that the set has."""
    if unknown := [count for count in wanted or () if count not in tile_set.players]:
        raise refusal(_NO_SUCH_COUNT(name=tile_set.name, unknown=unknown, players=tile_set.players))
    return sorted(set(wanted or tile_set.players))


def shape_counts(tile_set: TileSet) -> dict[str, int]:
    """How many tiles there are of each shape of three or four squares, by its name."""
    counts = Counter(map(shape_of, tile_set.large_tiles))
    return {name: counts[shape] for name, shape in SHAPES.items() if counts[shape]}


def has_barn(tile_set: TileSet) -> bool:
    """A set with neither barn symbols nor animals is meant to do without."""
    return bool(tile_set.livestock) or any(reachable_rows(tile_set))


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
        *(_unreachable_rows(tile_set, counts) if has_barn(tile_set) else ()),
        *_uneven_crops(tile_set, counts),
    ]


def too_few_tiles(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    have, rules = len(tile_set.large_tiles), tile_set.rules
    for players in counts:
        if not can_be_dealt(tile_set, players):
            needed, remove = rules.tiles_needed(players), tile_set.players[players].remove
            spare = {"remove": remove, "reserve": rules.reserve, "hand": rules.hand - 1}
            keys = [key for key, value in (spare | {"market": rules.market}).items() if value]
            ways = [msg("Add at least {missing:# large tile|# large tiles}", missing=needed - have)]
            ways += [msg("lower {keys:or}", keys=[f"'{key}'" for key in keys])] * bool(keys)
            ways += [msg("leave {players} out of 'players'", players=players)] * (
                len(tile_set.players) > 1
            )
            yield Finding(
                "too-few-tiles",
                "error",
                (players,),
                msg(
                    "With {players} players, set-up takes {needed} large tiles ({remove} removed, "
                    "{reserve} in reserve, {hands} in hands{market}), but the set has {have}.",
                    "{ways:or}.",
                    players=players,
                    needed=needed,
                    remove=remove,
                    reserve=rules.reserve,
                    hands=rules.hand * players,
                    have=have,
                    ways=ways,
                    market=msg(", {tiles} in the market", tiles=rules.market)
                    if rules.market
                    else "",
                ),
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

    if unfit := {name: n for name, n in shape_counts(tile_set).items() if not fits(SHAPES[name])}:
        message = _FITS_NOWHERE(shapes=list(unfit), tiles=sum(unfit.values()))
        yield Finding("fits-nowhere", "warning", tuple(counts), message)


def reachable_rows(tile_set: TileSet) -> list[int]:
    """For each crop, the row that one player would reach with every symbol in the box."""
    rows = [totals.symbols for totals in crop_totals(tile_set)]
    for ((crop, barns),) in map(faces_of, tile_set.small_tiles):
        rows[crop] += barns
    return rows


def _unreachable_rows(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    reach = reachable_rows(tile_set)

    def short(
        key: str, rows_of: Callable[[Seating], Sequence[int]]
    ) -> Iterator[tuple[list[int], str, str]]:
        by_row = defaultdict(list)
        for players in counts:
            if rows := [row for row in rows_of(tile_set.players[players]) if row > min(reach)]:
                by_row[tuple(crop for crop, most in enumerate(reach) if most < rows[0])].append(
                    (players, rows[0])
                )
        for crops, cases in by_row.items():
            have = series(
                _CROP_SYMBOLS(letter=tile_set.letters[c], symbols=reach[c]) for c in crops
            )
            rows = sorted({row for _, row in cases})
            letters = [tile_set.letters[crop] for crop in crops]
            fix = msg("Add barn symbols to {letters:and}.", letters=letters)
            if min(reach):
                fix = msg(
                    "Add barn symbols to {letters:and}, or lower '{key}'.", letters=letters, key=key
                )
            yield (
                [players for players, _ in cases],
                msg("row {rows:or}: {have}", rows=rows, have=have),
                fix,
            )

    for players, why, fix in short("farm_rows", lambda seating: seating.farm_rows):
        yield Finding(
            "farm-unreachable",
            "warning",
            tuple(players),
            _FARM_UNREACHABLE(players=players, why=why, fix=fix),
        )
    if tile_set.livestock:
        for players, why, fix in short("livestock_row", lambda seating: [seating.livestock_row]):
            yield Finding(
                "livestock-unreachable",
                "warning",
                tuple(players),
                _LIVESTOCK_UNREACHABLE(players=players, why=why, fix=fix),
            )


def are_uneven(amounts: Sequence[int]) -> bool:
    fewest, most = min(amounts), max(amounts)
    return fewest < _EVEN_SHARE * most and most - fewest >= _EVEN_GAP


def _uneven_crops(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    totals, letters = crop_totals(tile_set), tile_set.letters
    on_tiles = msg("tile squares") if shape_counts(tile_set) else msg("tile halves")
    for amounts, what, where in (
        ([crop.halves for crop in totals], on_tiles, "large_tiles"),
        ([crop.symbols for crop in totals], msg("barn symbols"), "large_tiles"),
        ([crop.squares for crop in totals], msg("field squares"), "field"),
    ):
        if are_uneven(amounts):
            fewest, most = min(amounts), max(amounts)
            rare, common = letters[amounts.index(fewest)], letters[amounts.index(most)]
            yield Finding(
                "uneven-crops",
                "warning",
                tuple(counts),
                _UNEVEN_CROPS(
                    what=what, rare=rare, fewest=fewest, common=common, most=most, key=where
                ),
            )
