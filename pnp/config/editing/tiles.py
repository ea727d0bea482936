"""Changes the tiles of a set file. A group loses no more than it must, and stays in its place."""

from collections import Counter
from functools import partial

from pnp.base.typed import tidy
from pnp.config.groups import tile_groups
from pnp.config.keys import GROUP_KEYS
from pnp.config.tiles import group_tiles
from pnp.config.values import small_tile_name
from pnp.model import Legend, Tile, TileSet
from pnp.model.notation import read_tile
from pnp.model.tiles import renumbered
from pnp.text.editing import Draft, Keys, value_of
from pnp.text.log import key_name
from pnp.text.nodes import Node
from pnp.text.spelling import Plain

_LARGE, _SMALL = ("large_tiles",), ("small_tiles",)

Stock = Counter[Tile]


def write_large_tiles(draft: Draft, given: Node, before: TileSet, after: TileSet) -> None:
    """`given` is the key's value in the set or in a parent."""
    if not given.is_list:
        draft.put(_LARGE, _groups(Counter(after.large_tiles), after))
        return
    if not draft.node(_LARGE):
        draft.put(_LARGE, value_of(given))
    if len(before.letters) == len(after.letters) and before.letters != after.letters:
        written = value_of(given)
        draft.patch(_LARGE, written, [_with_letters(it, before, after) for it in written])
        given, before = draft.node(_LARGE) or given, after
    items = given.items()
    fitting = [group_tiles(it, Legend(after.crops, after.wild)) for it in items]
    was = [
        Counter(_under_new_crops(item, before, after) if tiles is None else tiles)
        for item, tiles in zip(items, fitting, strict=True)
    ]
    now, missing = _shared_out(was, after)
    for group in _groups(missing, after)[::-1]:
        draft.insert((*_LARGE, len(items)), group)
    for place in reversed(range(len(items))):
        if fitting[place] is None or now[place] != was[place]:
            unit = Counter[Tile]() if fitting[place] is None else was[place]
            _rewrite(draft, (*_LARGE, place), unit, now[place], after)


def write_small_tiles(draft: Draft, before: TileSet, after: TileSet) -> None:
    """Those that stay keep their order."""
    node = draft.node(_SMALL)
    read = partial(read_tile, letters=before.letters)
    typed = [it.parse(read) for it in node.items()] if node and node.is_list else before.small_tiles
    old = [small_tile_name(tile, before) for tile in typed]
    wanted = Counter(small_tile_name(tile, after) for tile in after.small_tiles)
    added, new = list((wanted - Counter(old)).elements()), []
    for name in old:
        wanted[name] -= 1
        new += [name] if wanted[name] >= 0 else [added.pop(0)] if added else []
    draft.patch(_SMALL, old, new + added)


def _groups(tiles: Stock, tile_set: TileSet) -> list[Plain]:
    return tile_groups(sorted(tiles.elements()), tile_set)


def _with_letters(value: Plain, before: TileSet, after: TileSet, key: str = "tile") -> Plain:
    """An item as it is written, with each crop's new letter."""
    if isinstance(value, dict):
        return {
            name: _with_letters(it, before, after, key_name(name)) for name, it in value.items()
        }
    if isinstance(value, list):
        return [_with_letters(it, before, after, key) for it in value]
    is_a_word = key == "pairs" and sum(map(str.isalpha, str(value))) > 2
    if not isinstance(value, str) or is_a_word or key not in ("tile", "pairs", "pattern", "crops"):
        return value
    new = {old: it for old, it in zip(before.letters, after.letters, strict=True) if old != it}
    return "".join(new.get(tidy(it).upper(), it) for it in value)


def _under_new_crops(item: Node, before: TileSet, after: TileSet) -> list[Tile]:
    tiles = group_tiles(item, Legend(before.crops, before.wild)) or ()
    return renumbered(tiles, before.numbers_in(after))


def _shared_out(was: list[Stock], after: TileSet) -> tuple[list[Stock], Stock]:
    """What each item is to hold, and the tiles that need new items."""
    held, wanted = (
        Counter(it for tiles in was for it in tiles.elements()),
        Counter(after.large_tiles),
    )
    surplus, missing, now = held - wanted, wanted - held, list(was)
    for place in sorted(range(len(was)), key=lambda it: (len(was[it]), -it)):
        taken = was[place] & surplus
        now[place], surplus = was[place] - taken, surplus - taken
    for place, tiles in enumerate(now):
        if len(was[place]) == 1 and missing:  # it gets more copies, or becomes another tile
            tile = next(iter(tiles or missing))
            now[place] = tiles + Counter({tile: missing.pop(tile, 0)})
    for place in reversed(range(len(now)) if len(missing) == 1 else ()):
        groups = _groups(now[place] + missing, after)
        if (
            len(now[place]) > 1
            and len(groups) == 1
            and not isinstance(groups[0].get("pairs"), list)
        ):
            now[place] = now[place] + missing  # its family is whole again
            return now, Counter()
    return now, missing


def _rewrite(draft: Draft, keys: Keys, was: Stock, now: Stock, tile_set: TileSet) -> None:
    """If it can, the item stays with another count. What is left over follows it."""
    item, given = draft.node(keys), draft.node((*keys, "count"))
    assert item
    written, count = value_of(item), given.parse(GROUP_KEYS["count"].parse) if given else 1
    copies = min((now[tile] * count // number for tile, number in was.items()), default=0)
    rest = _groups(now - Counter({tile: n // count * copies for tile, n in was.items()}), tile_set)
    if rest and len(whole := _groups(now, tile_set)) == 1:
        copies, rest = 0, whole
    for group in rest[not copies :][::-1]:
        draft.insert((*keys[:-1], int(keys[-1]) + 1), group)
    if copies and isinstance(written, str):
        draft.put(keys, {"tile": written, "count": copies})
    elif copies:
        draft.put((*keys, "count"), copies)
    elif rest:
        draft.patch(keys, written, rest[0])
    else:
        draft.remove(keys)
