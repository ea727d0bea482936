"""Finds the keys that a change touches, and writes each in the way that suits it."""

from copy import deepcopy
from pathlib import Path

from pnp.config.editing.field import write_field
from pnp.config.editing.tiles import write_large_tiles, write_small_tiles
from pnp.config.extras import extras_of
from pnp.config.inheritance import Family
from pnp.config.keys import EDITION_KEYS
from pnp.config.players import read_counts
from pnp.config.reader import Loaded
from pnp.config.values import BLOCKS, KEYS, MERGED, is_auto, is_default, value_in_full
from pnp.model import TileSet
from pnp.text.editing import Draft, Keys, value_of
from pnp.text.nodes import ProblemLog
from pnp.text.spelling import Plain, in_brackets

_UNDONE_BY_NULL = ("wild", "pictures", "words", "font")  # or else a parent's would show
_AT_THE_TOP = ("format", "extends", "name", *EDITION_KEYS)


class InATableError(Exception):
    """The change would take the tiles or the field out of their table, and into the set."""

    def __init__(self, key: str, file: Path) -> None:
        super().__init__(key, file)
        self.key, self.file = key, file


def with_value(loaded: Loaded, text: str, keys: Keys, value: Plain) -> str:
    """`keys` lead into a key's value in full. None removes, and the place after a list's end adds.

    Only reading the new text tells whether the value is allowed.
    """
    draft, key = _draft(loaded, text), str(keys[0])
    old = value_in_full(key, loaded.tile_set, loaded.files[0].parent)
    holder = new = {key: deepcopy(old)}
    for step in keys[:-1]:
        holder = holder[step]  # type: ignore[index]
    _assign(holder, keys[-1], value, draft.node(("extends",)) is not None and _needs_null(keys))
    _write(draft, key, old, new.get(key))
    return draft.text


def with_set(loaded: Loaded, text: str, after: TileSet, copy_tables: bool = False) -> str:
    """A value that the file leaves to its default, such as `remove`, goes on following it."""
    draft, before, folder = _draft(loaded, text), loaded.tile_set, loaded.files[0].parent
    tables = {it.key: it.file for it in loaded.tables}
    for key in KEYS:
        if key == "large_tiles":  # their groups depend on the crops too
            old, new = before.mix()["large"], after.mix()["large"]
        else:
            old, new = (value_in_full(key, it, folder) for it in (before, after))
        if old == new and (key != "livestock" or list(old) == list(new)):
            continue
        if key in tables and not copy_tables:
            raise InATableError(key, tables[key])
        given = _family(loaded).keys.get(key)
        if is_default(key, after) and (not given or is_auto(given)):
            continue
        if key == "large_tiles":
            write_large_tiles(draft, _family(loaded).keys[key], before, after)
        elif key == "small_tiles":
            write_small_tiles(draft, before, after)
        elif key == "field":
            write_field(draft, before, after, is_drawn=key not in tables)
        else:
            _write(draft, key, old, new)
    return draft.text


def _family(loaded: Loaded) -> Family:
    assert loaded.family
    return loaded.family


def _draft(loaded: Loaded, text: str) -> Draft:
    return Draft(loaded.files[0], text, BLOCKS)


def _needs_null(keys: Keys) -> bool:
    return len(keys) == 2 and keys[0] in MERGED and any(it in _UNDONE_BY_NULL for it in keys)


def _assign(holder: Plain, step: str | int, value: Plain, keeps_null: bool) -> None:
    if isinstance(holder, list):
        holder[int(step) : int(step) + 1] = [] if value is None else [value]
    elif value is not None or (keeps_null and step in holder):
        holder[step] = value
    else:
        holder.pop(step, None)


def _write(draft: Draft, key: str, old: Plain, new: Plain) -> None:
    node = draft.node((key,))
    if in_brackets(old) == in_brackets(new):
        return
    if new is None and not (key in _UNDONE_BY_NULL and draft.node(("extends",))):
        draft.remove((key,))
    elif key in MERGED and not (node and node.is_mapping and not node.is_shared):
        own = value_of(node) if node and node.is_mapping else {}
        if changed := {name: it for name, it in new.items() if it != old.get(name)}:
            draft.put((key,), own | changed)
    elif key in _AT_THE_TOP and not node:
        above = _AT_THE_TOP[: _AT_THE_TOP.index(key)]
        draft.insert((key,), new, sum(bool(draft.node((it,))) for it in above))
    elif key == "extras" and node and node.is_list:
        old, new = list(old), list(new)
        for place, item in enumerate(node.items()):
            if not extras_of(item, ProblemLog()):  # the set lacks it, since its count is 0
                old.insert(place, value_of(item))
                new.insert(place, value_of(item))
        draft.patch((key,), old, new)
    else:
        if key == "players":
            _part_counts(draft, {it for it in old if old[it] != new.get(it)})
        draft.patch((key,), old, new)


def _part_counts(draft: Draft, changed: set[int]) -> None:
    """Gives each count of an entry such as `3-4` its own, if one of them is to change."""
    node = draft.node(("players",))
    entries = node.entries() if node and node.is_mapping else []
    for place, (key, value) in reversed(list(enumerate(entries))):
        first, *others = counts = read_counts(key.text())
        if changed.intersection(counts) and key.value != str(first):
            draft.rename(("players", key.text()), first)
            for count in reversed(others):
                draft.insert(("players", count), value_of(value), place + 1)
