"""Reads YAML as people type it, into nodes that know their place. Sets and templates use it.

    log = ProblemLog()
    root = read_yaml(path, log)                     # PnpError if the file is not YAML
    keys = log.keys(root, ["ink", "size"], required=["ink"])
    ink = log.attempt(keys["ink"].parse, read_color) if "ink" in keys else None
    log.raise_errors()                              # every problem so far, at once

Nothing is converted: `NO`, `010` and a bare `#ffcc00` stay text until a parser from
`pnp.text.values` reads them. A `Node` gives its `text()`, `parse(parser)`, `items()` or
`entries()`, and `raise node.error(message)` points at it. `log.warnings` tells of a
guessed encoding.
"""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from pnp.base import limits
from pnp.base.errors import PnpError, refusal
from pnp.base.messages import Wording, msg
from pnp.text.log import ProblemLog, given_twice, key_name
from pnp.text.source import Source
from pnp.text.syntax import TOO_DEEP, explain
from pnp.text.tree import Node

_INDENTED_BY_TAB = msg("this line is indented with a tab", "Indent with spaces instead.")
_SECOND_DOCUMENT = msg(
    "a second document starts here", "Remove the '---' above it, or move it to a file of its own."
)
_YAML_TAG = Wording(
    "the YAML tag {tag:quoted} is not read",
    "Remove it, or put text that starts with '!' in quotes.",
)
_UNKNOWN_ALIAS = Wording(
    "the alias {alias:quoted} has no finished anchor above it",
    "Define it first with '&', or use quotes.",
)
_TOO_MANY_VALUES = Wording(
    "the file holds too many values", "The limit is {limit:,}, with each alias counted in full."
)
_NO_CHARACTER = msg("an escape after \\ or % does not spell a character", "Use 'single quotes'.")
_KEY_NOT_TEXT = msg(
    "a key must be text", "Write a word before the colon, and check for doubled braces."
)

__all__ = ["Node", "ProblemLog", "read_yaml"]

# Only the parser's events are used, so libyaml never recurses, however deep the input.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_ODD_SPACE = re.compile("[\t\xa0\u2000-\u200a\u202f\u3000]")
_TAB_INDENT = re.compile(r" *+(\t)\s*+[^#\s]")
# A colour's '#' would start a comment, so a private character stands in for it while parsing.
_HASH = "\U0010fffd"
_COLOUR_START = re.compile(r"#\w")
_BARE_COLOUR = re.compile(
    r"(colou?r *+: ++)#(?=[0-9a-z])|([:,-] ++|\[ *+)#(?=[0-9a-f]{6} *+(?:[,\]}#]|$))",
    re.IGNORECASE | re.MULTILINE,
)
_WIDE_ENTRY = re.compile(r"([，、]) *+[\w ]{1,20}[：:]")
_NUMBER_TAIL = re.compile(r"[-+]?\d[\d.]*+ ?[a-zA-Z]{0,2}(?:[ ;x][-+ \d.a-zA-Z]*)?")
_CHARACTERS_PER_VALUE = 50  # long text counts as several values, since an alias repeats it
_MERGE = "<<"
_TAG_PREFIX = "tag:yaml.org,2002:"
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map")


def read_yaml(path: Path, log: ProblemLog) -> Node:
    """The file's one document. Keys given twice are noted in `log`; bad syntax raises."""
    source = log.open(path)
    text = _ODD_SPACE.sub(" ", source.text)
    if _COLOUR_START.search(text):
        text = _BARE_COLOUR.sub(lambda match: match[0][:-1] + _HASH, text)
    composer = _Composer(text + "\n", source, log)
    try:
        root = composer.document()
    except yaml.MarkedYAMLError as error:
        _refuse_tabs(source, composer.bracketed_lines)
        raise PnpError(*explain(error, source)) from None
    except (ValueError, OverflowError):  # how PyYAML reports an escape that is no character
        raise refusal(_NO_CHARACTER, path) from None
    _refuse_tabs(source, composer.bracketed_lines)
    return root


def _refuse_tabs(source: Source, bracketed_lines: set[int]) -> None:
    """How deep a tab indents is anyone's guess, and only brackets make it not matter."""
    if "\t" not in source.text:
        return
    found = (
        source.problem(_INDENTED_BY_TAB, line, tab.start(1) + 1)
        for line, typed in enumerate(source.lines, 1)
        if line not in bracketed_lines and (tab := _TAB_INDENT.match(typed))
    )
    if problems := list(islice(found, limits.PROBLEMS)):
        raise PnpError(*problems)


class _Composer:
    """Builds nodes from the parser's events, and stops as soon as a limit is passed."""

    def __init__(self, text: str, source: Source, log: ProblemLog) -> None:
        self.bracketed_lines: set[int] = set()
        self._next_event: Any = _PARSER(text).get_event
        self._source = source
        self._log = log
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its values and its height
        self._deepest = 0
        self._end = 0, 0  # of the last text, alias or bracket

    def document(self) -> Node:
        root = Node("", self._source, 1, 1)
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0, in_brackets=False)
                if root.is_empty:
                    root = node
                elif not node.is_empty:
                    raise PnpError(node.problem(_SECOND_DOCUMENT))
        return root

    def _node(self, event: Any, depth: int, in_brackets: bool) -> Node:
        node = Node("", self._source, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            self._end = _end_of(event)
            return self._alias(str(event.anchor), node, depth)
        if event.tag and event.tag.removeprefix(_TAG_PREFIX) not in _PLAIN_TAGS:
            raise PnpError(node.problem(_YAML_TAG(tag=event.tag)))
        values_before, deepest_before = self._log.yaml_values, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self._count(node, 1 + len(event.value) // _CHARACTERS_PER_VALUE, depth)
            self._fill_text(node, event, in_brackets)
        else:
            self._count(node, 1, depth + 1)
            self._fill_collection(node, event, depth + 1, in_brackets)
        if event.anchor:
            values = self._log.yaml_values - values_before
            self._anchors[event.anchor] = node, values, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, anchor: str, place: Node, depth: int) -> Node:
        if anchor not in self._anchors:
            raise PnpError(place.problem(_UNKNOWN_ALIAS(alias="*" + anchor)))
        node, values, height = self._anchors[anchor]
        self._count(place, values, depth + height)
        node = replace(node, alias=((place.line, place.column), self._end), is_shared=True)
        self._log.aliases.append(node)
        return node

    def _count(self, node: Node, values: int, depth: int) -> None:
        self._log.yaml_values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise PnpError(node.problem(TOO_DEEP(limit=limits.NESTING)))
        if self._log.yaml_values > limits.YAML_VALUES:
            raise PnpError(node.problem(_TOO_MANY_VALUES(limit=limits.YAML_VALUES)))

    def _fill_text(self, node: Node, event: Any, in_brackets: bool) -> None:
        node.value = text = event.value.replace(_HASH, "#")
        node.style = event.style or ""
        node.end = self._end = _end_of(event)
        # `{A: 小麦，B：甜菜}` is valid YAML for one crop with a long name.
        if in_brackets and not node.style and _WIDE_ENTRY.search(text):
            self._log.add(*node.error(msg("a comma is full-width", "Type ', ' instead.")).problems)

    def _fill_collection(self, node: Node, start: Any, depth: int, in_brackets: bool) -> None:
        children = []
        while not isinstance(event := self._next_event(), yaml.CollectionEndEvent):
            children.append(self._node(event, depth, bool(start.flow_style)))
        if start.flow_style and not in_brackets and event.end_mark:
            self.bracketed_lines.update(range(node.line + 1, event.end_mark.line + 2))
        if start.flow_style:
            node.style, self._end = "[", _end_of(event)
        node.end = self._end
        if isinstance(start, yaml.SequenceStartEvent):
            node.value = children
            return
        entries = list(zip(children[0::2], children[1::2], strict=True))
        node.is_shared = any(key.value == _MERGE and not key.style for key, _ in entries)
        node.value = self._mapping(_rejoin_numbers(entries) if start.flow_style else entries)

    def _mapping(self, entries: list[tuple[Node, Node]]) -> dict[Node, Node]:
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in entries:
            if not isinstance(key.value, str):
                self._log.add(key.problem(_KEY_NOT_TEXT))
            elif key.value == _MERGE and not key.style:
                for other in value.items() if value.is_list else [value]:
                    inherited = other.entries(msg("the alias of a mapping"))
                    self._count(key, len(inherited), 0)
                    for entry in inherited:
                        merged.setdefault(key_name(str(entry[0].value)), entry)
            elif (name := key_name(key.value)) in own:
                self._log.add(given_twice(key, own[name][0]))
            else:
                own[name] = key, value
        return dict((merged | own).values())


def _end_of(event: Any) -> tuple[int, int]:
    return event.end_mark.line + 1, event.end_mark.column + 1


def _rejoin_numbers(entries: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """In braces YAML splits `size: 22,5mm` at the comma, and takes `5mm` for a key."""
    joined: list[tuple[Node, Node]] = []
    for key, value in entries:
        if joined and value.value == "" and _continues(joined[-1][1], key):
            head = joined[-1][1]
            comma = "," if key.column == head.end[1] + 1 else ", "
            head.value, head.end = f"{head.value}{comma}{key.value}", key.end
        else:
            joined.append((key, value))
    return joined


def _continues(head: Node, tail: Node) -> bool:
    return (
        isinstance(head.value, str)
        and isinstance(tail.value, str)
        and not (head.style or tail.style)
        and head.line == tail.line
        and len(head.value) < _CHARACTERS_PER_VALUE
        and head.value.lstrip("+-")[:1].isdigit()
        and _NUMBER_TAIL.fullmatch(tail.value) is not None
    )
