"""Reads the `large_tiles` and `small_tiles` keys."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.config.keys import BARNS, GROUP_KEYS, GROUP_KINDS, PAIR_WORDS
from pnp.config.mix import Mix, read_large, usual_pattern
from pnp.config.tables.large_tiles import add_table
from pnp.model import Crop, Face, Tile, make_tile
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

Pair = tuple[int, int]

_GROUP = msg("a tile such as A2-B1, or a group such as {{tile: A2-B1, count: 3}}")
_SMALL_TILE = re.compile(r"[^\W\d_] ?\d*|[^ ,;]+")


def large_tiles_of(node: Node, crops: Sequence[Crop], log: ProblemLog) -> tuple[Tile, ...]:
    mix, letters = Mix(), [crop.letter for crop in crops]
    errors = len(log.errors)
    if node.is_text and not node.is_empty:
        add_table(node, crops, mix, log)
    else:
        for group in node.items(msg("a list of tiles, each after '- ', or the path of a table")):
            log.attempt(_add_group, group, letters, mix, log)
            if mix.is_too_large:
                break
    if not mix.total and len(log.errors) == errors:
        raise node.error(msg("there are no large tiles", "Give at least one tile a count above 0."))
    return mix.tiles()


def small_tiles_of(node: Node, crops: Sequence[Crop], log: ProblemLog) -> tuple[Tile, ...]:
    read = partial(_read_small, letters=[crop.letter for crop in crops])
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


def named_pairs(word: str, crops: int) -> Iterable[Pair]:
    if word == "mixed":
        return combinations(range(crops), 2)
    return ((crop, crop) for crop in range(crops))


def _add_group(group: Node, letters: Sequence[str], mix: Mix, log: ProblemLog) -> None:
    read = partial(read_large, letters=letters)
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
        tiles = [make_tile(map(Face, pair, barns)) for pair in _pairs(keys["pairs"], letters, log)]
    else:
        tiles = _shaped(keys, letters, log)
    mix.add(tiles, count or 0, group.problem)


def _tile_as_key(key: str) -> str:
    is_tile = re.fullmatch(r"[-./]*\w\d?(?:\W[-./]*\w\d?){1,3}[-./]*", tidy(key))
    return _TILE_AS_KEY(key=key) if is_tile else ""


def _shaped(keys: Mapping[str, Node], letters: Sequence[str], log: ProblemLog) -> list[Tile]:
    shape = SHAPES[keys["shape"].parse(GROUP_KEYS["shape"].parse, msg("a shape such as L"))]
    barns, crops = _barns(keys, len(shape), log), usual_pattern(len(shape), len(letters))
    if node := keys.get("pattern"):
        example = "".join(letters[crop] for crop in crops)
        read = partial(_read_pattern, letters=letters)
        parts = node.items() if node.is_list else [node]
        crops = [crop for part in parts for crop in part.parse(read)]
        if len(crops) != len(shape):
            raise node.error(_PATTERN_LENGTH(squares=len(shape), example=example))
    return for_each_crop(make_tile(map(Face, crops, barns), shape), len(letters))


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


def _pairs(node: Node, letters: Sequence[str], log: ProblemLog) -> Iterable[Pair]:
    read_pair = partial(_read_pair, letters=letters)
    if node.is_list:
        return log.each(node.items(), read_pair)
    if sum(map(str.isalpha, node.text(msg("mixed, doubles or a list such as [A-B, C-A]")))) <= 2:
        return [node.parse(read_pair)]
    word = node.parse(partial(read_choice, choices=PAIR_WORDS, what=msg("kind of pairs")))
    return named_pairs(word, len(letters))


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


def _read_small(text: str, letters: Sequence[str]) -> Tile:
    tile = read_tile(text, letters)
    if len(tile) != 1:
        raise NotationError(_SMALL_TOO_LARGE(text=text, squares=len(tile)))
    return tile
