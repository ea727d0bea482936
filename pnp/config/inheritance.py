"""Follows `extends`, and merges a set's keys with those of its parents."""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pnp import limits
from pnp.config.keys import FORMAT, PRINT_KEYS, RULES_KEYS, SET_KEYS
from pnp.config.nodes import Node, Report, read_yaml
from pnp.config.paths import find_set, no_such_set, path_beside
from pnp.config.report import key_name
from pnp.errors import PnpError


@dataclass
class Family:
    """What a set and its parents say together."""

    root: Node  # of the set's own file
    keys: dict[str, Node]
    rules: dict[str, Node]
    print: dict[str, Node]
    is_whole: bool = True  # false if a parent could not be read


def read_family(path: Path, report: Report, children: tuple[Path, ...] = ()) -> Family:
    root = read_yaml(path, report)
    if not root.is_mapping:
        raise _not_a_set(root)
    _check_format(root, report)
    keys = report.keys(root, SET_KEYS)
    family = Family(root, keys, {}, {})
    for name, known, merged in (
        ("rules", RULES_KEYS, family.rules),
        ("print", PRINT_KEYS, family.print),
    ):
        if name in keys and not keys[name].is_empty:
            merged.update(report.attempt(report.keys, keys[name], known) or {})
    if "extends" not in keys:
        return family
    parent = report.attempt(_parent, keys["extends"], report, (*children, path))
    if not parent:
        family.is_whole = False
        return family
    # A variant is not its parent, and its sheets should not say that it is.
    parent.keys.pop("name", None)
    return Family(
        root,
        parent.keys | keys,
        parent.rules | family.rules,
        parent.print | family.print,
        parent.is_whole,
    )


def _not_a_set(root: Node) -> PnpError:
    if root.source.path.suffix.lower() in (".csv", ".tsv"):
        fix = f"Make a .yaml file with 'crops' and 'large_tiles: {root.source.path.name}'."
        return PnpError(root.problem("a CSV file holds only tiles, and is not a set", fix))
    message = "the file is empty" if root.is_empty else "this is not a set file"
    return root.error(message, "A set has at least the keys 'crops' and 'large_tiles'.")


def _check_format(root: Node, report: Report) -> None:
    """Comes first, since a newer file's keys would all seem to be mistakes."""
    for key, value in root.entries():
        if key_name(str(key.value)) == "format":
            version = report.attempt(value.parse, SET_KEYS["format"].parse) or FORMAT
            if version > FORMAT:
                message = f"the file has format {version}, but this pnp reads format {FORMAT}"
                raise value.error(message, "Upgrade pnp to read it.")


def _parent(node: Node, report: Report, children: tuple[Path, ...]) -> Family:
    expected = "a bundled set's name or a path"
    beside = node.parse(partial(path_beside, folder=children[-1].parent), expected)
    path = find_set(node.text(), beside)
    if path is None:
        report.files.append(beside)
        error = no_such_set(node.text(), beside)
        raise node.error(error.message, error.fix)
    if os.path.realpath(path) in map(os.path.realpath, children):
        chain = " -> ".join(file.name for file in (*children, path))
        raise node.error(f"'extends' forms a loop: {chain}", "Extend a set outside the loop.")
    if len(children) > limits.PARENTS:
        raise node.error("the chain of 'extends' is too long", f"The limit is {limits.PARENTS}.")
    return read_family(path, report, children)
