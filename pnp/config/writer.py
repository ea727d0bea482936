"""Writes a TileSet as a set file for a person to edit."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from yaml import safe_load

from pnp.base.messages import msg, translated
from pnp.base.strings import printable
from pnp.config.keys import FORMAT
from pnp.config.values import BLOCKS, value_in_full, value_in_short
from pnp.model import PrintOptions, Ruleset, TileSet
from pnp.text.spelling import Plain, entry

_ABOUT_TERRAIN = msg("~ is water, B^2 is a hill of height 2, and B+5 is a bonus of 5 points.")
_ABOUT_SHAPES = msg(
    "'/' begins a new row and '.' is a gap, so A1-B0/C2-. is an L.\n"
    "A group with a 'shape' has one tile for each crop."
)

_VARIANT_KEYS = ("wild", "goals")  # written only where they are in use
_COMMENTS = {
    "crops": msg(
        'One letter for each crop. The long form is A: {{name: Wheat, color: "#F5C26B"}}.'
    ),
    "wild": msg("A square with this letter scores as any crop that the player names."),
    "large_tiles": msg(
        "A2-B1 is crop A with two barn symbols and crop B with one.\n'mixed' is every pair of "
        "different crops; 'doubles' is every crop with itself."
    ),
    "small_tiles": msg(
        "What each player gets, such as [A, B1]. auto is one plain tile for each crop."
    ),
    "field": msg("Rows of letters with . for no square, {{rows: 8, columns: 7}}, or auto."),
    "livestock": msg(
        "One value for each crop, as in cow: [4, 5, 6]. auto is cows, pigs and chickens."
    ),
    "goals": msg("Open cards that score at the end: for each thing, or for the most of them."),
    "players": msg("Tiles put away unseen, and the barn rows that earn farms and an animal."),
}
_LOOKS = {
    "extras": msg("Cards and tokens of your own. They are printed, but no bot plays them."),
    "pictures": msg("Your own files, or the names that 'pnp pictures' lists."),
    "words": msg("What this game calls a crop, farm, barn, field or livestock."),
}
_EXAMPLES = {"rules": ("hand", "reserve", "farm_scoring"), "print": ("paper", "tile_size", "backs")}


def set_yaml(tile_set: TileSet, header: str = "", folder: Path = Path()) -> str:
    """A short, commented set file that needs no other. It is to be saved in `folder`."""
    sections = [[*_comment(header), *entry("format", FORMAT), *entry("name", tile_set.name)]]
    sections[0] += (line for it in tile_set.edition.given().items() for line in entry(*it))
    for key, about in (_COMMENTS | _LOOKS).items():
        if key not in (*_VARIANT_KEYS, *_LOOKS) or getattr(tile_set, key):
            sections.append([*_comment(about), *_section(key, tile_set, folder)])
    usual = _without_options(tile_set)
    for key, examples in _EXAMPLES.items():
        values = value_in_full(key, usual, folder)
        example = f"# {entry(key, {it: values[it] for it in examples})[0]}"
        sections.append(_options(key, _changed(key, usual, tile_set)) or [example])
    return _joined(sections)


def changes_yaml(parent: TileSet, child: TileSet, extends: str, header: str = "") -> str:
    """A set file that extends `parent`, which the file will find under the name `extends`."""
    start = [*_comment(header), *entry("extends", extends), *entry("name", child.name)]
    return _joined([start, *_changed_sections(parent, child, _changed("rules", parent, child))])


def changed_lines(parent: TileSet, child: TileSet) -> list[str]:
    """Whole keys that make `child` of `parent`, after `extends` or in place of the parent's."""
    if rules := _changed("rules", parent, child):
        # Pasted over the old block, they must not drop the house rules that stay.
        rules |= _changed("rules", _without_options(child), child)
    return [line for section in _changed_sections(parent, child, rules) for line in section]


def changed_keys(parent: TileSet, child: TileSet) -> dict[str, Any]:
    """The same as JSON has it, where every key is text."""
    keys = safe_load("\n".join(changed_lines(parent, child)))
    return cast(dict[str, Any], json.loads(json.dumps(keys)))


def _changed_sections(parent: TileSet, child: TileSet, rules: Plain) -> list[list[str]]:
    changed = {key for key in _COMMENTS if getattr(parent, key) != getattr(child, key)}
    if (child.letters, child.columns) != (parent.letters, parent.columns):
        changed |= {"large_tiles", "small_tiles", "field", "livestock"}
        changed |= {key for key in _VARIANT_KEYS if getattr(child, key)}
    if len(child.large_tiles) != len(parent.large_tiles):
        changed.add("players")  # the parent may leave `remove` to follow the number of tiles
    return [
        # For the animals, `auto` would hide which value has changed.
        *(_section(it, child, Path(), it == "livestock") for it in _COMMENTS if it in changed),
        _options("rules", rules),
        _options("print", _changed("print", parent, child)),
    ]


def _section(key: str, tile_set: TileSet, folder: Path, in_full: bool = False) -> list[str]:
    value = (value_in_full if in_full else value_in_short)(key, tile_set, folder)
    about = _ABOUT_SHAPES if key == "large_tiles" and tile_set.shapes else ""
    about = _ABOUT_TERRAIN if key == "field" and tile_set.field.has_terrain else about
    return [*_comment(about), *entry(key, "none" if value is None else value, key in BLOCKS)]


def _without_options(tile_set: TileSet) -> TileSet:
    return replace(tile_set, rules=Ruleset(), print=PrintOptions())


def _changed(key: str, before: TileSet, after: TileSet) -> Plain:
    """The entries of `rules` or `print`."""
    old, new = (value_in_full(key, it, Path()) for it in (before, after))
    return {name: value for name, value in new.items() if value != old[name]}


def _options(key: str, values: Plain) -> list[str]:
    return entry(key, values, as_block=True) if values else []


def _comment(text: str) -> list[str]:
    return [f"# {printable(line)}".rstrip() for line in translated(text).splitlines()]


def _joined(sections: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"
