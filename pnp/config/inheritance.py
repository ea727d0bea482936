"""Follows `extends`, and merges a set's keys with those of its parents."""

import os
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.base.suggestions import suggest
from pnp.config.finding import find_set, no_such_set
from pnp.config.keys import (
    EDITION_KEYS,
    FORMAT,
    PRINT_KEYS,
    RULES_KEYS,
    SEATING_EXAMPLES,
    SET_KEYS,
    WORD_KEYS,
    misplaced_key,
)
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog, read_yaml
from pnp.text.paths import CSV_ENDINGS, WORKBOOK_ENDINGS, path_beside

_SOME_PICTURES = msg("lines such as 'A: coral.png' or 'farm: tree'")
_EMPTY_FILE = msg("the file is empty", "A set has at least the keys 'crops' and 'large_tiles'.")
_NOT_A_SET = msg("this is not a set file", "A set has at least the keys 'crops' and 'large_tiles'.")
_FOR_A_COUNT = Wording("Give it for a player count, as in 'players: {{{example}}}'.")
_TABLE_IS_NO_SET = Wording(
    "a CSV file or workbook is not a set",
    "Make a .yaml file with the lines 'extends: classic' and 'large_tiles: {name}'.",
)
_NEWER_FORMAT = Wording(
    "the file has format {version}, but this pnp reads format {known}", "Upgrade pnp to read it."
)

_MERGED = {"rules": RULES_KEYS, "print": PRINT_KEYS, "words": WORD_KEYS}
_OTHER_NAMES = {
    "tiles": "large_tiles",
    "description": "about",
    **dict.fromkeys(("designer", "by"), "author"),
    **dict.fromkeys(("images", "art", "icons"), "pictures"),
}


@dataclass
class Family:
    """What a set and its parents say together."""

    root: Node  # of the set's own file
    keys: dict[str, Node]
    sections: dict[str, dict[str, Node]]  # those that merge key by key
    pictures: dict[str, tuple[Node, Node]]  # each with its key, by that key's plain spelling
    is_whole: bool = True  # false if a parent could not be read
    replaced: dict[str, Node] = field(default_factory=dict)  # the parent's, of keys given anew


def read_family(path: Path, log: ProblemLog, children: tuple[Path, ...] = ()) -> Family:
    root = _read_root(path, log)
    _check_format(root, log)
    keys = log.keys(root, SET_KEYS, hint=_where_it_belongs)
    family = Family(root, keys, {name: {} for name in _MERGED}, {})
    for name, known in _MERGED.items():
        if name in keys and not keys[name].is_empty:
            merged = log.attempt(log.keys, keys[name], known, (), _under_players)
            family.sections[name] = merged or {}
    if "pictures" in keys and not keys["pictures"].is_empty:
        entries = log.attempt(keys["pictures"].entries, _SOME_PICTURES) or []
        family.pictures = {key_name(str(key.value)): (key, value) for key, value in entries}
    if "extends" not in keys:
        return family
    parent = log.attempt(_parent, keys["extends"], log, (*children, path))
    if not parent:
        family.is_whole = False
        return family
    # A variant is not its parent, and its sheets should not say that it is.
    for key in ("name", *EDITION_KEYS):
        parent.keys.pop(key, None)
    replaced = {key: node for key, node in parent.keys.items() if key in keys}
    sections = {name: parent.sections[name] | own for name, own in family.sections.items()}
    pictures = parent.pictures | family.pictures
    return Family(root, parent.keys | keys, sections, pictures, parent.is_whole, replaced)


def _read_root(path: Path, log: ProblemLog) -> Node:
    if path.suffix.lower() in CSV_ENDINGS + WORKBOOK_ENDINGS:
        raise refusal(_TABLE_IS_NO_SET(name=path.name), path)
    root = read_yaml(path, log)
    if not root.is_mapping:
        raise root.error(_EMPTY_FILE if root.is_empty else _NOT_A_SET)
    return root


def _where_it_belongs(key: str) -> str:
    for section in ("rules", "print"):
        if key_name(key) in map(key_name, _MERGED[section]):
            return msg("Indent it under '{section}:'.", section=section)
    if key_name(key) in ("farm", "barn"):
        return msg("Indent it under '{section}:'.", section="words")
    meant = _OTHER_NAMES.get(key_name(key))
    return suggest(meant, SET_KEYS) if meant else _under_players(key)


def _under_players(key: str) -> str:
    meant = misplaced_key(key)
    return meant and _FOR_A_COUNT(example=SEATING_EXAMPLES[meant])


def _check_format(root: Node, log: ProblemLog) -> None:
    """Comes first, since a newer file's keys would all seem to be mistakes."""
    for key, value in root.entries():
        if key_name(str(key.value)) == "format":
            version = log.attempt(value.parse, SET_KEYS["format"].parse) or FORMAT
            if version > FORMAT:
                raise value.error(_NEWER_FORMAT(version=version, known=FORMAT))


def _parent(node: Node, log: ProblemLog, children: tuple[Path, ...]) -> Family:
    expected = msg("a bundled set's name or a path")
    beside = node.parse(partial(path_beside, folder=children[-1].parent), expected)
    path = find_set(node.text(), beside)
    if path is None:
        log.files.append(beside)
        raise node.error(no_such_set(node.text(), beside))
    if os.path.realpath(path) in map(os.path.realpath, children):
        chain = " -> ".join(file.name for file in (*children, path))
        raise node.error(
            msg("'extends' forms a loop: {chain}", "Extend a set outside the loop.", chain=chain)
        )
    if len(children) > limits.PARENTS:
        raise node.error(
            msg("the chain of 'extends' is too long", "The limit is {limit}.", limit=limits.PARENTS)
        )
    return read_family(path, log, children)
