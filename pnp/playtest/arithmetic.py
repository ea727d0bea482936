"""What counting alone proves about a set."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from pnp.base.errors import PnpError, Problem, UnplayableError
from pnp.base.strings import counted, listed
from pnp.model import Seating, TileSet, crop_totals
from pnp.playtest.findings import Finding, with_players

# Crops are uneven when the rarest has under this share of the commonest, and is this far behind.
_EVEN_SHARE, _EVEN_GAP = 0.75, 3


def player_counts(tile_set: TileSet, wanted: Sequence[int] | None) -> list[int]:
    """The counts asked for, or else all that the set has."""
    if unknown := [count for count in wanted or () if count not in tile_set.players]:
        raise PnpError(
            Problem(
                f"'{tile_set.name}' has no rows for {listed(unknown)} players",
                f"Choose {listed(tile_set.players, 'or')} players, or add a line under 'players'.",
            )
        )
    return sorted(set(wanted or tile_set.players))


def can_be_dealt(tile_set: TileSet, players: int) -> bool:
    return tile_set.rules.tiles_needed(players) <= len(tile_set.large_tiles)


def dealt_counts(tile_set: TileSet, wanted: Sequence[int] | None) -> list[int]:
    """The player counts to play. Raises if one that was asked for, or every one, lacks tiles."""
    counts = player_counts(tile_set, wanted)
    dealt = [count for count in counts if can_be_dealt(tile_set, count)]
    if not dealt or (wanted and dealt != counts):
        raise UnplayableError(*(f.as_problem() for f in too_few_tiles(tile_set, counts)))
    return dealt


def prove(tile_set: TileSet, counts: Sequence[int]) -> list[Finding]:
    return [
        *too_few_tiles(tile_set, counts),
        *_unreachable_rows(tile_set, counts),
        *_uneven_crops(tile_set, counts),
    ]


def too_few_tiles(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    have, rules = len(tile_set.large_tiles), tile_set.rules
    for players in counts:
        if not can_be_dealt(tile_set, players):
            needed, remove = rules.tiles_needed(players), tile_set.players[players].remove
            yield Finding(
                "too-few-tiles",
                "error",
                (players,),
                f"{with_players([players])}, set-up takes {needed} large tiles ({remove} removed, "
                f"{rules.reserve} in reserve, {rules.hand * players} in hands), "
                f"but the set has {have}.",
                f"Add at least {counted(needed - have, 'large tile')}, lower "
                f"{listed(['remove'] * bool(remove) + ['reserve', 'hand'], 'or')}, "
                f"or leave {players} out of 'players'.",
            )


def reachable_rows(tile_set: TileSet) -> list[int]:
    """For each crop, the row that one player would reach with every symbol in the box."""
    rows = [totals.symbols for totals in crop_totals(tile_set)]
    for ((crop, barns),) in tile_set.small_tiles:
        rows[crop] += barns
    return rows


def _unreachable_rows(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    reach = reachable_rows(tile_set)

    def short(rows_of: Callable[[Seating], Sequence[int]]) -> Iterator[tuple[list[int], str, str]]:
        by_row = defaultdict(list)
        for players in counts:
            if rows := [row for row in rows_of(tile_set.players[players]) if row > min(reach)]:
                by_row[tuple(crop for crop, most in enumerate(reach) if most < rows[0])].append(
                    (players, rows[0])
                )
        for crops, cases in by_row.items():
            have = listed(f"{tile_set.letters[c]} has {counted(reach[c], 'symbol')}" for c in crops)
            rows = sorted({row for _, row in cases})
            fix = f"Add barn symbols to {listed(tile_set.letters[crop] for crop in crops)}"
            yield [players for players, _ in cases], f"row {listed(rows, 'or')}: {have}", fix

    for players, why, fix in short(lambda seating: seating.farm_rows):
        yield Finding(
            "farm-unreachable",
            "warning",
            tuple(players),
            f"{with_players(players)}, nobody can earn the farm on {why} in the whole set.",
            f"{fix}, or lower 'farm_rows'." if min(reach) else f"{fix}.",
        )
    if tile_set.livestock:
        for players, why, fix in short(lambda seating: [seating.livestock_row]):
            yield Finding(
                "livestock-unreachable",
                "warning",
                tuple(players),
                f"{with_players(players)}, not every column can reach the livestock on {why} "
                "in the whole set.",
                f"{fix}, or lower 'livestock_row'." if min(reach) else f"{fix}.",
            )


def _uneven_crops(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    totals, letters = crop_totals(tile_set), tile_set.letters
    for amounts, what, where in (
        ([crop.halves for crop in totals], "tile halves", "large_tiles"),
        ([crop.symbols for crop in totals], "barn symbols", "large_tiles"),
        ([crop.squares for crop in totals], "field squares", "field"),
    ):
        fewest, most = min(amounts), max(amounts)
        if fewest < _EVEN_SHARE * most and most - fewest >= _EVEN_GAP:
            rare, common = letters[amounts.index(fewest)], letters[amounts.index(most)]
            yield Finding(
                "uneven-crops",
                "warning",
                tuple(counts),
                f"The crops differ in {what}: {rare} has {fewest} and {common} has {most}.",
                f"In '{where}', give {rare} more or {common} fewer. 'pnp tiles' shows the totals.",
            )
