"""What a set says under each key, as the plain values of its file."""

from collections.abc import Callable
from pathlib import Path

from pnp.base import limits
from pnp.base.typed import tidy
from pnp.config.groups import tile_groups
from pnp.config.keys import EXTRA_KEYS, PRINT_KEYS
from pnp.model import Crop, Extra, Paper, Tile, TileSet, defaults, tile_name
from pnp.model.crops import WILD_COLOR
from pnp.model.pictures import Picture
from pnp.text.nodes import Node
from pnp.text.paths import path_from
from pnp.text.spelling import Plain, in_brackets

AUTO = "auto"
MERGED = ("pictures", "words", "rules", "print")  # a set gives only the entries that it changes
BLOCKS = ("crops", "large_tiles", "livestock", "goals", "players", "extras", *MERGED)


def value_in_full(key: str, tile_set: TileSet, folder: Path) -> Plain:
    """For a file in `folder`."""
    if key in _WITH_PATHS:
        return _WITH_PATHS[key](tile_set, folder)
    return _VALUES[key](tile_set)


def value_in_short(key: str, tile_set: TileSet, folder: Path) -> Plain:
    value, field, crops = value_in_full(key, tile_set, folder), tile_set.field, len(tile_set.crops)
    if key == "crops" and not any(value.values()):
        return "".join(value)
    if key == "wild" and value and len(value) == 1:
        return value["letter"]
    if is_default(key, tile_set):
        return AUTO
    if key == "field" and defaults.is_even_field(field, crops):
        return {"rows": field.height, "columns": field.width}
    return value


def is_default(key: str, tile_set: TileSet) -> bool:
    """Whether `auto` says it."""
    if key == "small_tiles":
        return tile_set.small_tiles == defaults.plain_small_tiles(len(tile_set.crops))
    if key == "field":
        return tile_set.field == defaults.auto_field(len(tile_set.crops))
    usual = defaults.default_livestock(len(tile_set.columns))
    return key == "livestock" and tile_set.livestock == usual


def is_auto(node: Node) -> bool:
    return node.is_text and tidy(str(node.value)).lower() == AUTO


def small_tile_name(tile: Tile, tile_set: TileSet) -> str:
    return tile_name(tile, tile_set.letters).removesuffix("0")


def _crops(tile_set: TileSet) -> Plain:
    colors = [crop.color for crop in tile_set.crops]
    placed = zip(tile_set.crops, defaults.palette(limits.CROPS), strict=False)
    return {it.letter: _details(it, usual * (colors.count(usual) == 1)) for it, usual in placed}


def _details(crop: Crop, usual_color: str) -> Plain:
    usual = Crop("", "", usual_color)
    keys = ("name", "color", "points", "barn")
    return {key: getattr(crop, key) for key in keys if getattr(crop, key) != getattr(usual, key)}


def _extra(extra: Extra, folder: Path) -> Plain:
    usual = vars(Extra(""))
    given = {key: vars(extra)[key] for key in EXTRA_KEYS if vars(extra)[key] != usual[key]}
    return given | ({"picture": _source(extra.picture, folder)} if extra.picture else {})


def _source(picture: Picture, folder: Path) -> str:
    return path_from(folder, picture.source) if picture.is_file else picture.source


def _words(tile_set: TileSet) -> Plain:
    return {thing: list(forms) if forms[1:] else forms[0] for thing, forms in tile_set.words}


def _print_option(value: object) -> Plain:
    if isinstance(value, Paper):
        return value.name
    if isinstance(value, tuple):
        return list(value)
    return f"{in_brackets(value)}mm" if isinstance(value, int | float) else value


_VALUES: dict[str, Callable[[TileSet], Plain]] = {
    "name": lambda it: it.name,
    "version": lambda it: it.edition.version or None,
    "author": lambda it: it.edition.author or None,
    "about": lambda it: it.edition.about or None,
    "crops": _crops,
    "wild": lambda it: it.wild and {"letter": it.wild.letter} | _details(it.wild, WILD_COLOR),
    "large_tiles": lambda it: tile_groups(it.large_tiles, it),
    "small_tiles": lambda it: [small_tile_name(tile, it) for tile in it.small_tiles],
    "field": lambda it: "".join(f"{row}\n" for row in it.field.lines(it.letters)),
    "livestock": lambda it: {animal.kind: list(animal.values) for animal in it.livestock},
    "goals": lambda it: [goal.written(it.letters) for goal in it.goals],
    "players": lambda it: {count: seating.options() for count, seating in it.players.items()},
    "words": _words,
    "rules": lambda it: it.rules.options(),
    "print": lambda it: {key: _print_option(getattr(it.print, key)) for key in PRINT_KEYS},
}
_WITH_PATHS: dict[str, Callable[[TileSet, Path], Plain]] = {
    "extras": lambda it, folder: [_extra(extra, folder) for extra in it.extras],
    "pictures": lambda it, folder: {key: _source(drawn, folder) for key, drawn in it.pictures},
}
KEYS = (*_VALUES, *_WITH_PATHS)
