"""Writes a TileSet as a set file for a person to edit."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from yaml import safe_load

from pnp.base.messages import msg, translated
from pnp.base.strings import printable
from pnp.config.crops import with_colors
from pnp.config.groups import tile_groups
from pnp.config.keys import EXTRA_KEYS, FORMAT, PRINT_KEYS, RULES_KEYS
from pnp.model import Crop, Extra, Paper, PrintOptions, Ruleset, TileSet, defaults, tile_name
from pnp.model.crops import WILD_COLOR
from pnp.model.defaults import plain_small_tiles
from pnp.model.pictures import Picture
from pnp.text.paths import path_from

_ABOUT_PICTURES = msg("Your own files, or the names that 'pnp pictures' lists.")
_ABOUT_EXTRAS = msg("Cards and tokens of your own. They are printed, but no bot plays them.")
_ABOUT_WORDS = msg("What this game calls a crop, farm, barn, field or livestock.")
_ABOUT_TERRAIN = msg("~ is water, B^2 is a hill of height 2, and B+5 is a bonus of 5 points.")
_ABOUT_SHAPES = msg(
    "'/' begins a new row and '.' is a gap, so A1-B0/C2-. is an L.\n"
    "A group with a 'shape' has one tile for each crop."
)

_PLAIN = re.compile(r"[^\W\d_][\w./-]*(?: [\w./-]+)*")
# Other programs would read these as something other than text.
_YAML_WORDS = ("null", "true", "false", "yes", "no", "on", "off")

_VARIANT_KEYS = ("wild", "goals")  # written only where they are in use
_COMMENTS = {
    "wild": msg("A square with this letter scores as any crop that the player names."),
    "crops": msg(
        'One letter for each crop. The long form is A: {{name: Wheat, color: "#F5C26B"}}.'
    ),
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


def set_yaml(tile_set: TileSet, header: str = "", folder: Path = Path()) -> str:
    """A short, commented set file that needs no other. It is to be saved in `folder`."""
    start = [*_comment(header), f"format: {FORMAT}", f"name: {_scalar(tile_set.name)}"]
    keys = (key for key in _WRITERS if key not in _VARIANT_KEYS or getattr(tile_set, key))
    sections = [[*_comment(_COMMENTS[key]), *_WRITERS[key](tile_set)] for key in keys]
    rules = _options("rules", tile_set.rules, _changed(RULES_KEYS, Ruleset(), tile_set.rules))
    changed = _changed(PRINT_KEYS, PrintOptions(), tile_set.print)
    options = _options("print", tile_set.print, changed)
    rules = rules or _example("rules", Ruleset(), ("hand", "reserve", "farm_scoring"))
    options = options or _example("print", PrintOptions(), ("paper", "tile_size", "backs"))
    looks = _extras(tile_set, folder), _pictures(tile_set, folder), _words(tile_set)
    return _joined([start, *sections, *looks, rules, options])


def changes_yaml(parent: TileSet, child: TileSet, extends: str, header: str = "") -> str:
    """A set file that extends `parent`, which the file will find under the name `extends`."""
    start = [*_comment(header), f"extends: {_scalar(extends)}", f"name: {_scalar(child.name)}"]
    rules = _changed(RULES_KEYS, parent.rules, child.rules)
    return _joined([start, *_changed_sections(parent, child, rules)])


def changed_lines(parent: TileSet, child: TileSet) -> list[str]:
    """Whole keys that make `child` of `parent`, after `extends` or in place of the parent's."""
    rules = _changed(RULES_KEYS, parent.rules, child.rules)
    if rules:  # pasted over the old block, they must not drop the house rules that stay
        rules = list(dict.fromkeys(rules + _changed(RULES_KEYS, Ruleset(), child.rules)))
    return [line for section in _changed_sections(parent, child, rules) for line in section]


def changed_keys(parent: TileSet, child: TileSet) -> dict[str, Any]:
    """The same as JSON has it, where every key is text."""
    keys = safe_load("\n".join(changed_lines(parent, child)))
    return cast(dict[str, Any], json.loads(json.dumps(keys)))


def _changed_sections(parent: TileSet, child: TileSet, rules: list[str]) -> list[list[str]]:
    changed = set(_changed(_WRITERS, parent, child))
    if (child.letters, child.columns) != (parent.letters, parent.columns):
        changed |= {"large_tiles", "small_tiles", "field", "livestock"}
        changed |= {key for key in _VARIANT_KEYS if getattr(child, key)}
    if len(child.large_tiles) != len(parent.large_tiles):
        changed.add("players")  # the parent may leave `remove` to follow the number of tiles
    writers = _WRITERS | {"livestock": _animals}  # `auto` would hide which value has changed
    return [
        *(write(child) for key, write in writers.items() if key in changed),
        _options("rules", child.rules, rules),
        _options("print", child.print, _changed(PRINT_KEYS, parent.print, child.print)),
    ]


def _crops(tile_set: TileSet) -> list[str]:
    crops = tile_set.crops
    usual_colors = crops == with_colors([replace(crop, color="") for crop in crops])
    details = {crop.letter: _details(crop, usual_colors) for crop in crops}
    if not any(details.values()):
        return [f"crops: {_scalar(''.join(details))}"]
    return ["crops:", *(f"  {letter}: {_braces(it)}" for letter, it in details.items())]


def _details(crop: Crop, usual_color: bool) -> dict[str, object]:
    details = {
        "name": crop.name and _scalar(crop.name),
        "color": not usual_color and _scalar(crop.color),
        "points": crop.points > 1 and crop.points,
        "barn": not crop.barn and "false",
    }
    return {key: value for key, value in details.items() if value}


def _wild(tile_set: TileSet) -> list[str]:
    if not (wild := tile_set.wild):
        return ["wild: none"]
    details = _details(wild, wild.color == WILD_COLOR)
    return [f"wild: {_braces({'letter': wild.letter} | details) if details else wild.letter}"]


def _large_tiles(tile_set: TileSet) -> list[str]:
    groups = tile_groups(tile_set.large_tiles, tile_set)
    about = _comment(_ABOUT_SHAPES) if tile_set.shapes else []
    return [*about, "large_tiles:", *(f"  - {group}" for group in groups)]


def _small_tiles(tile_set: TileSet) -> list[str]:
    if tile_set.small_tiles == plain_small_tiles(len(tile_set.crops)):
        return ["small_tiles: auto"]
    names = (tile_name(tile, tile_set.letters).removesuffix("0") for tile in tile_set.small_tiles)
    return [f"small_tiles: [{', '.join(names)}]"]


def _field(tile_set: TileSet) -> list[str]:
    field, crops = tile_set.field, len(tile_set.crops)
    if field == defaults.auto_field(crops):
        return ["field: auto"]
    if defaults.is_even_field(field, crops):
        return [f"field: {{rows: {field.height}, columns: {field.width}}}"]
    about = _comment(_ABOUT_TERRAIN) if field.has_terrain else []
    return [*about, "field: |", *(f"  {row}" for row in field.lines(tile_set.letters))]


def _livestock(tile_set: TileSet) -> list[str]:
    if tile_set.livestock == defaults.default_livestock(len(tile_set.columns)):
        return ["livestock: auto"]
    return _animals(tile_set)


def _animals(tile_set: TileSet) -> list[str]:
    lines = [f"  {_scalar(animal.kind)}: {list(animal.values)}" for animal in tile_set.livestock]
    return ["livestock:", *lines] if lines else ["livestock: {}"]


def _goals(tile_set: TileSet) -> list[str]:
    return _items("goals", [goal.written(tile_set.letters) for goal in tile_set.goals])


def _items(key: str, items: list[dict[str, Any]]) -> list[str]:
    spelt = (
        {key: _scalar(it) if isinstance(it, str) else it for key, it in item.items()}
        for item in items
    )
    return [f"{key}:", *(f"  - {_braces(it)}" for it in spelt)] if items else [f"{key}: []"]


def _players(tile_set: TileSet) -> list[str]:
    return ["players:", *(f"  {n}: {_braces(it.options())}" for n, it in tile_set.players.items())]


def _extras(tile_set: TileSet, folder: Path) -> list[str]:
    items = [
        {key: getattr(it, key) for key in ("name", *_changed(EXTRA_KEYS, Extra(it.name), it))}
        | ({"picture": _source(it.picture, folder)} if it.picture else {})
        for it in tile_set.extras
    ]
    return [*_comment(_ABOUT_EXTRAS), *_items("extras", items)] if items else []


def _source(picture: Picture, folder: Path) -> str:
    return path_from(folder, picture.source) if picture.is_file else picture.source


def _pictures(tile_set: TileSet, folder: Path) -> list[str]:
    lines = [f"  {_scalar(key)}: {_scalar(_source(it, folder))}" for key, it in tile_set.pictures]
    return [*_comment(_ABOUT_PICTURES), "pictures:", *lines] if lines else []


def _words(tile_set: TileSet) -> list[str]:
    spelt = ((thing, ", ".join(map(_scalar, forms)), len(forms)) for thing, forms in tile_set.words)
    lines = [f"  {thing}: {f'[{it}]' if count > 1 else it}" for thing, it, count in spelt]
    return [*_comment(_ABOUT_WORDS), "words:", *lines] if lines else []


_WRITERS: dict[str, Callable[[TileSet], list[str]]] = {
    "crops": _crops,
    "wild": _wild,
    "large_tiles": _large_tiles,
    "small_tiles": _small_tiles,
    "field": _field,
    "livestock": _livestock,
    "goals": _goals,
    "players": _players,
}


def _changed(keys: Iterable[str], before: object, after: object) -> list[str]:
    return [key for key in keys if getattr(before, key) != getattr(after, key)]


def _options(name: str, options: Ruleset | PrintOptions, keys: list[str]) -> list[str]:
    lines = [f"  {key}: {_option(options, key)}".replace(": \n", ":\n") for key in keys]
    return [f"{name}:", *lines] if lines else []


def _example(name: str, options: Ruleset | PrintOptions, keys: Iterable[str]) -> list[str]:
    return [f"# {name}: {_braces({key: _option(options, key) for key in keys})}"]


def _option(options: Ruleset | PrintOptions, key: str) -> str:
    value = getattr(options, key)
    if value is None:
        return "null"
    if isinstance(value, Paper):
        return value.name
    if isinstance(value, tuple):
        return f"[{', '.join(map(_number, value))}]"
    if key == "notes" and "\n" in value:
        return "".join(f"\n    - {_scalar(line)}" for line in value.split("\n"))
    if isinstance(value, str):
        return _scalar(value)
    return _number(value) + ("mm" if isinstance(options, PrintOptions) else "")


def _number(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def _braces(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08X}" for c in escaped) + '"'


def _comment(text: str) -> list[str]:
    return [f"# {printable(line)}".rstrip() for line in translated(text).splitlines()]


def _joined(sections: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"
