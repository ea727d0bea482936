"""The changes that a fix or `tune` makes, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pnp.base.messages import Message, Wording, msg, series
from pnp.model import Field, TileSet
from pnp.model.defaults import is_even_field
from pnp.model.tile_set import shown_totals

_MORE_TILES = Wording("{new} large tiles instead of {old}")
_MORE_SMALL_TILES = Wording("{new} small tiles for each player instead of {old}")
_A_FIELD = Wording("a {rows} by {columns} field")
_AN_FIELD = Wording("an {rows} by {columns} field")
_RECOLOURED = Wording("{squares:# square|# squares} of the field recoloured (its shape stays)")
_ADDED = Wording("{squares:# square|# squares} added at the edge of the field (the rest stays)")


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
