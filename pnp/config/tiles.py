"""Reads the `large_tiles` and `small_tiles` keys."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.config.crops import NO_CROPS
from pnp.config.keys import BARNS, GROUP_KEYS, GROUP_KINDS, PAIR_WORDS
from pnp.config.mix import Mix, read_large, tile_fault, usual_pattern
from pnp.config.tables.large_tiles import add_table
from pnp.model import Face, Legend, Tile, make_tile
from pnp.model.crops import WithCrops
from pnp.model.notation import read_crop, read_tile
from pnp.model.shapes import SHAPES
from pnp.model.tiles import for_each_crop
from pnp.text.nodes import Node, ProblemLog
from pnp.text.values import read_choice

_KEYS_CLASH = Wording(
    "'{key}' does not go with '{kind}'",
    "Write one of {{tile: A2-B1}}, {{pairs: [A-B], barns: [2, 1]}} and "
    "{{shape: L, barns: [1, 1, 0]}}.",
)
_EMPTY_GROUP = msg(
    "this group names no tile",
    "Add 'tile', 'pairs' or 'shape'. The keys of one group share one '- '.",
)
_PATTERN_LENGTH = Wording(
    "'pattern' needs one crop for each square", "Write {squares} letters, such as {example}."
)
_NUMBERS_IN_PATTERN = Wording(
    "{text:quoted} has numbers, but a pattern names only crops", "Give the symbols in 'barns'."
)
_TILE_AS_KEY = Wording("Write {{tile: {key}, count: 3}}, or list pairs in [brackets].")
_SMALL_TOO_LARGE = Wording(
    "{text:quoted} has {squares} squares, but a small tile has one",
    "Put commas between small tiles: [A, B1].",
)
_NOT_A_PAIR = Wording(
    "{text:quoted} has more than two squares, so it is no pair", "Give it under 'tile'."
)
_CROPS_WITH_A_LIST = msg(
    "'crops' does not go with pairs that are listed", "Remove it, or write 'pairs: mixed'."
)

Pair = tuple[int, int]

_GROUP = msg("a tile such as A2-B1, or a group such as {{tile: A2-B1, count: 3}}")
_SOME_PAIRS = msg("mixed, doubles or a list such as [A-B, C-A]")
_SMALL_TILE = re.compile(r"[^\W\d_] ?\d*|[^ ,;]+")


def large_tiles_of(node: Node, legend: Legend, log: ProblemLog) -> tuple[Tile, ...]:
    mix = Mix(legend)
    errors = len(log.errors)
    if node.is_text and not node.is_empty:
        add_table(node, mix, log)
    else:
        for group in node.items(msg("a list of tiles, each after '- ', or the path of a table")):
            log.attempt(_add_group, group, mix, log)
            if mix.is_too_large:
                break
    if not mix.total and len(log.errors) == errors:
        raise node.error(msg("there are no large tiles", "Give at least one tile a count above 0."))
    return mix.tiles()


def group_tiles(group: Node, legend: Legend) -> tuple[Tile, ...] | None:
    """Of one item of `large_tiles`. None if it does not fit these crops."""
    mix, log = Mix(legend), ProblemLog()
    log.attempt(_add_group, group, mix, log)
    return None if log.errors else mix.tiles()


def small_tiles_of(node: Node, legend: Legend, log: ProblemLog) -> tuple[Tile, ...]:
    read = partial(_read_small, legend=legend)
    too_many = node.error(
        msg("there are too many small tiles", "The limit is {limit}.", limit=limits.SMALL_TILES)
    )
    if node.is_list:
        if len(node.items()) > limits.SMALL_TILES:
            raise too_many
        return tuple(sorted(log.each(node.items(), read)))
    words = _SMALL_TILE.findall(tidy(node.text(msg("a list such as [A, B1], or [] for none"))))
    if len(words) > limits.SMALL_TILES:
        raise too_many
    return node.parse(lambda _: tuple(sorted(map(read, words))))


def named_pairs(word: str, crops: Sequence[int], legend: WithCrops) -> Iterable[Pair]:
    if word == "mixed":
        return combinations(crops, 2)
    return ((crop, len(legend.crops) if word == "wild" else crop) for crop in crops)


def _add_group(group: Node, mix: Mix, log: ProblemLog) -> None:
    legend = mix.legend
    read = partial(read_large, letters=legend.letters)
    if not group.is_mapping:
        mix.add([group.parse(read, _GROUP)], 1, group.problem)
        return
    errors = len(log.errors)
    keys = log.keys(group, GROUP_KEYS, hint=_tile_as_key)
    count = log.attempt(keys["count"].parse, GROUP_KEYS["count"].parse) if "count" in keys else 1
    if not (kind := next((it for it in GROUP_KINDS if it in keys), None)):
        if len(log.errors) == errors:
            raise group.error(_EMPTY_GROUP)
        return
    for other in keys.keys() - {kind, "count", *GROUP_KINDS[kind]}:
        log.add(keys[other].problem(_KEYS_CLASH(key=other, kind=kind)))
    if kind == "tile":
        tiles = [keys["tile"].parse(read, msg("a tile such as A2-B1"))]
    elif kind == "pairs":
        barns = _barns(keys, 2, log)
        tiles = [make_tile(map(Face, pair, barns)) for pair in _pairs(keys, legend, log)]
    else:
        tiles = _shaped(keys, legend, log)
    mix.add(tiles, count or 0, group.problem)


def _tile_as_key(key: str) -> str:
    is_tile = re.fullmatch(r"[-./]*\w\d?(?:\W[-./]*\w\d?){1,3}[-./]*", tidy(key))
    return _TILE_AS_KEY(key=key) if is_tile else ""


def _shaped(keys: Mapping[str, Node], legend: Legend, log: ProblemLog) -> list[Tile]:
    shape = SHAPES[keys["shape"].parse(GROUP_KEYS["shape"].parse, msg("a shape such as L"))]
    barns, chosen = _barns(keys, len(shape), log), _chosen_crops(keys, legend)
    crops = [chosen[it] for it in usual_pattern(len(shape), len(chosen))]
    if node := keys.get("pattern"):
        example = "".join(legend.letters[crop] for crop in crops)
        crops = _listed_crops(node, legend.letters)
        if len(crops) != len(shape):
            raise node.error(_PATTERN_LENGTH(squares=len(shape), example=example))
    return for_each_crop(make_tile(map(Face, crops, barns), shape), chosen)


def _chosen_crops(keys: Mapping[str, Node], legend: Legend) -> Sequence[int]:
    """Those that take part in a group, in the set's order."""
    if "crops" not in keys:
        return range(len(legend.crops))
    if chosen := _listed_crops(keys["crops"], [it.letter for it in legend.crops]):
        return sorted(set(chosen))
    raise keys["crops"].error(NO_CROPS)


def _listed_crops(node: Node, letters: Sequence[str]) -> list[int]:
    read = partial(_read_pattern, letters=letters)
    return [
        crop for part in (node.items() if node.is_list else [node]) for crop in part.parse(read)
    ]


def _read_pattern(text: str, letters: Sequence[str]) -> list[int]:
    if any(map(str.isdigit, text)):
        raise NotationError(_NUMBERS_IN_PATTERN(text=text))
    return [read_crop(it, letters) for it in re.findall("[^-/., ]", tidy(text[:LONGEST_VALUE]))]


def _barns(keys: Mapping[str, Node], squares: int, log: ProblemLog) -> list[int]:
    """None on any square, if the key is absent or wrong."""
    return ("barns" in keys and log.attempt(_read_barns, keys["barns"], squares)) or [0] * squares


def _read_barns(node: Node, squares: int) -> list[int]:
    example = [2, *[1] * (squares - 1)]
    expected = msg("{squares} numbers such as {example}", squares=squares, example=example)
    items = node.numbers(expected)
    if len(items) != squares:
        raise node.error(
            msg("'barns' needs one number for each square", "Write {expected}.", expected=expected)
        )
    return [item.parse(BARNS.parse) for item in items]


def _pairs(keys: Mapping[str, Node], legend: Legend, log: ProblemLog) -> Iterable[Pair]:
    node, read_pair = keys["pairs"], partial(_read_pair, letters=legend.letters)
    if node.is_list or sum(map(str.isalpha, node.text(_SOME_PAIRS))) <= 2:
        if "crops" in keys:
            raise keys["crops"].error(_CROPS_WITH_A_LIST)
        return log.each(node.items(), read_pair) if node.is_list else [node.parse(read_pair)]
    word = node.parse(partial(read_choice, choices=PAIR_WORDS, what=msg("kind of pairs")))
    if word == "wild" and not legend.wild:
        raise node.error(msg("the set has no wild", "Add a line such as 'wild: J'."))
    return named_pairs(word, _chosen_crops(keys, legend), legend)


def _read_pair(text: str, letters: Sequence[str]) -> Pair:
    first, second, *more = read_large(text, letters)
    if more:
        raise NotationError(_NOT_A_PAIR(text=text))
    if first.barns or second.barns:
        raise NotationError(
            msg(
                "{text:quoted} has numbers, but a pair names only crops",
                "Write A-B, and give the symbols in 'barns'.",
                text=text,
            )
        )
    return first.crop, second.crop


def _read_small(text: str, legend: Legend) -> Tile:
    tile = read_tile(text, legend.letters)
    if len(tile) != 1:
        raise NotationError(_SMALL_TOO_LARGE(text=text, squares=len(tile)))
    if fault := tile_fault(tile, legend):
        raise NotationError(fault)
    return tile
