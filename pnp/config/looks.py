"""Reads `pictures` and `words`, which make a variant look like a game of its own."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pnp.base import limits
from pnp.base.errors import PnpError
from pnp.base.messages import Wording, msg, sentences
from pnp.base.suggestions import nearest, suggest
from pnp.base.typed import NotationError, tidy
from pnp.base.vocabulary import RESERVED, THINGS, Words
from pnp.model import TileSet
from pnp.model.pictures import (
    BUILT_IN,
    NONE,
    SIGNS,
    Picture,
    Pictures,
    built_in_named,
    chinese_names,
)
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog
from pnp.text.paths import PICTURE_ENDINGS, is_file, nearest_file, path_beside
from pnp.text.values import read_name

_NOTHING_TO_PICTURE = Wording("the set has no {key:quoted} to give a picture")
_A_PICTURE = msg("a picture's path, a built-in picture's name, or none")
_A_WORD = msg("a word, or two such as [colony, colonies]")
_NOT_TWO_FORMS = msg(
    "this is neither one word nor two", "Write a word, or [colony, colonies] for one and many."
)
_WORD_TOO_LONG = Wording("this word is too long", "The limit is {limit} characters.")

Entries = Mapping[str, tuple[Node, Node]]  # a key and its value, by the key's plain spelling


def pictures_of(entries: Entries, root: Node, tile_set: TileSet, log: ProblemLog) -> Pictures:
    """A parent's picture for a crop or an animal that this set lacks is passed over."""
    subjects = tile_set.pictured
    found: dict[str, Picture] = {}
    for spelling, (key, value) in entries.items():
        meant = [it for it in subjects if key_name(it) == spelling]
        meant = meant or [
            it.kind for it in tile_set.livestock if spelling in chinese_names(it.kind)
        ]
        if not meant and key.source is root.source:
            fix = _subject_meant(spelling, tile_set)
            log.add(key.problem(_NOTHING_TO_PICTURE(key=str(key.value), fix=fix)))
        elif meant and (picture := log.attempt(picture_of, value)):
            found |= dict.fromkeys(meant, picture)
    return tuple((it, found[it]) for it in subjects if it in found)


def picture_files(values: Iterable[Node]) -> Iterator[Path]:
    """Some may not exist yet."""
    for value in values:
        with suppress(PnpError, NotationError):
            if _is_path(value.text()):
                yield path_beside(value.text(), value.source.path.parent)


def words_of(nodes: Mapping[str, Node], log: ProblemLog) -> Words:
    """An empty value undoes a parent's word."""
    given = (thing for thing in THINGS if thing in nodes and not nodes[thing].is_empty)
    words = ((thing, log.attempt(_forms, nodes[thing])) for thing in given)
    return tuple((thing, forms) for thing, forms in words if forms)


def _subject_meant(spelling: str, tile_set: TileSet) -> str:
    for crop in tile_set.shown:
        if spelling in (key_name(crop.name), *chinese_names(crop.name)):
            return msg("Write the crop's letter, {letter}.", letter=crop.letter)
    for thing, forms in tile_set.words:
        if thing in SIGNS and spelling in map(key_name, forms):
            return suggest(thing, SIGNS)
    return suggest(spelling[:40], tile_set.pictured)


def picture_of(node: Node) -> Picture | None:
    """An empty value undoes a parent's picture."""
    if node.is_empty:
        return None
    source = node.parse(partial(_source, node.source.path.parent), _A_PICTURE)
    at = node.problem(_A_PICTURE)
    return Picture(source, (at.file, at.line, at.column, at.source))


def _source(folder: Path, text: str) -> str:
    if tidy(text).lower() in (NONE, "无"):
        return NONE
    if name := built_in_named(text):
        return name
    path = path_beside(text, folder)
    if is_file(path):
        return os.path.abspath(path)  # noqa: PTH100 (links stay as they are)
    guess = nearest_file(path, PICTURE_ENDINGS, [])
    if _is_path(text):
        fix = sentences(guess, msg("Give its path from this file's folder."))
        raise NotationError(msg("there is no picture file {name:quoted}", name=text, fix=fix))
    advice = msg("'pnp pictures' lists them. Or give a PNG, JPEG, WebP or SVG file.")
    fix = sentences(guess or nearest(text[:40], BUILT_IN) or "", advice)
    raise NotationError(msg("no built-in picture is called {name:quoted}", name=text, fix=fix))


def _is_path(text: str) -> bool:
    return any(mark in text for mark in "./\\")


def _forms(node: Node) -> tuple[str, ...]:
    items: Sequence[Node] = node.items() if node.is_list else [node]
    forms = tuple(it for item in items for it in item.parse(_words, _A_WORD))
    if not 1 <= len(forms) <= 2:
        raise node.error(_NOT_TWO_FORMS)
    return forms


def _words(text: str) -> list[str]:
    """`colony, colonies` without its brackets is two forms too."""
    words = [read_name(it) for it in text.replace("，", ",").split(",")]
    for word in words:
        if len(word) > limits.WORD_LENGTH:
            raise NotationError(_WORD_TOO_LONG(limit=limits.WORD_LENGTH))
        if sign := next((it for it in word if it in RESERVED), None):
            raise NotationError(msg("a word cannot hold '{sign}'", "Remove it.", sign=sign))
    return words
