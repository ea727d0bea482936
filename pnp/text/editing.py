"""Changes values in the text of a YAML file, and leaves every other character as it is."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog, read_yaml
from pnp.text.spelling import Plain, after_a_key, entry, in_brackets

Keys = tuple[str | int, ...]  # from the root to a value: keys of mappings, and places in lists

_COMMENT = re.compile(r"(?<!\S)#.*")
_DASH = re.compile(r"^ *-(?=\s)", re.MULTILINE)


def value_of(node: Node) -> Plain:
    """As it is written. Only whole numbers are told from text."""
    if isinstance(node.value, list):
        return list(map(value_of, node.value))
    if isinstance(node.value, dict):
        return {value_of(key): value_of(it) for key, it in node.value.items()}
    if not node.style and re.fullmatch(r"0|-?[1-9][0-9]{0,9}", node.value):
        return int(node.value)
    return None if node.is_empty and not node.style and node.value != "~" else node.value


class Draft:
    """The root must be a mapping. Under its keys in `blocks`, each new item gets a line."""

    def __init__(self, path: Path, text: str, blocks: Collection[str] = ()) -> None:
        self._path, self._blocks = path, blocks
        self._read(text)

    def node(self, keys: Keys) -> Node | None:
        nodes = self._along(keys)
        return nodes[-1] if len(nodes) > len(keys) else None

    def patch(self, keys: Keys, old: Plain, new: Plain) -> None:
        """Writes what differs. `old` is what the value means now, however it is written."""
        if in_brackets(old) == in_brackets(new):
            return
        node = self.node(keys)
        if not node or node.is_shared or {type(old), type(new)} != {type(node.value)}:
            self.put(keys, new)
        elif node.is_mapping:
            self._patch_entries(keys, old, new)
        elif node.is_list and len(node.items()) == len(old):
            self._patch_items(keys, old, new)
        else:
            self.put(keys, new)

    def put(self, keys: Keys, value: Plain) -> None:
        """A key that is absent comes last."""
        if not (node := self._own(keys, whole=True)):
            self.insert(keys, value)
            return
        if in_brackets(value_of(node)) == in_brackets(value):
            return
        parent = self._along(keys)[-2]
        key = parent.entries()[_place(parent, keys[-1])][0] if parent.is_mapping else None
        lines = [f" {in_brackets(value)}"]
        if key and not parent.style:
            lines = after_a_key(value, self._is_block(keys) and not (node.style and node.value))
        start, end = self._span(node)
        if key and (len(lines) > 1 or node.value == "" or self._line_start(start) > self._end(key)):
            start, lines[0] = self._end(key), f":{lines[0]}"
        else:
            lines[0] = lines[0][1:]
        if len(lines) > 1:  # a comment after the old value stays on the key's line
            lines[0], end = lines[0] + self.text[end : self._line_end(end)], self._line_end(end)
        top, indent = self._line_start(start), " " * (key.column - 1 if key else 0)
        comments = "".join(f"{indent}{it}\n" for it in self._comments(start, node))
        self.splice(top, end, comments + self.text[top:start] + f"\n{indent}".join(lines))

    def insert(self, keys: Keys, value: Plain, place: int | None = None) -> None:
        """In a list, before the item that has that place now. In a mapping, at `place`."""
        *outer, step = keys
        parent = self._own(tuple(outer))
        if not parent or parent.is_text or not parent.value:
            self.put(tuple(outer), {step: value} if isinstance(step, str) else [value])
            return
        children = self._children(parent)
        place = int(step) if parent.is_list else len(children) if place is None else place
        if parent.style:
            new = in_brackets(value) if parent.is_list else in_brackets({step: value})[1:-1]
            at = children[place - 1][1] if place else children[0][0]
            self.splice(at, at, f", {new}" if place else f"{new}, ")
            return
        first = children[0][0]
        lines = [f"- {in_brackets(value)}"]
        if parent.is_mapping:
            lines = entry(step, value, self._is_block(keys))
        line_end = "\n" + " " * (first - self._line_start(first))
        if not place:
            self.splice(first, first, line_end.join([*lines, ""]))
            return
        at = self._line_end(children[place - 1][1])
        self.splice(at, at, "\n" * (not outer and len(lines) > 1) + line_end.join(["", *lines]))

    def remove(self, keys: Keys) -> None:
        if not self._own(keys, whole=True):
            return
        parent = self._along(keys)[-2]
        children, place = self._children(parent), _place(parent, keys[-1])
        if len(children) == 1:
            self.put(keys[:-1], [] if parent.is_list else {})
            return
        start, end = children[place]
        if not parent.style and not self.text[self._line_start(start) : start].strip():
            start, end = self._line_start(start), self._line_end(end) + 1
        elif place + 1 < len(children):
            end = children[place + 1][0]
        elif "#" not in self.text[children[place - 1][1] : start]:
            start = children[place - 1][1]
        elif comma := re.match(" *,", self.text[end:]):
            end += comma.end()
        self.splice(start, end, "")

    def rename(self, keys: Keys, name: str | int) -> None:
        if self._own(keys):
            parent = self._along(keys)[-2]
            key = parent.entries()[_place(parent, keys[-1])][0]
            self.splice(*self._span(key), in_brackets(name))

    def offset(self, line: int, column: int) -> int:
        return min(self._starts[min(line, len(self._starts)) - 1] + column - 1, len(self.text))

    def splice(self, start: int, end: int, text: str) -> None:
        """Any node that was asked for before is then out of date."""
        self._read(self.text[:start] + text + self.text[end:])

    def _read(self, text: str) -> None:
        self.text = text
        self._starts = list(accumulate((len(it) + 1 for it in text.split("\n")), initial=0))
        self._log = ProblemLog({self._path: text.encode()})
        self._root = read_yaml(self._path, self._log)

    def _patch_entries(self, keys: Keys, old: dict[str, Plain], new: dict[str, Plain]) -> None:
        if len(old) == len(new):
            renamed = {a: b for a, b in zip(old, new, strict=True) if a not in new and b not in old}
            renamed = {a: b for a, b in renamed.items() if self.node((*keys, a))}
            for was, name in renamed.items():
                self.rename((*keys, was), name)
            old = {renamed.get(key, key): it for key, it in old.items()}
        if [it for it in old if it in new] != [it for it in new if it in old]:
            self.put(keys, new)
            return
        for key, value in new.items():
            if key in old or self.node((*keys, key)):
                self.patch((*keys, key), old.get(key), value)
            else:
                self.insert((*keys, key), value, self._before_the_next(keys, list(new), key))
        for key in old.keys() - new.keys():
            self.remove((*keys, key))

    def _before_the_next(self, keys: Keys, order: list[str], key: str) -> int | None:
        mapping = self._along(keys)[-1]
        places = (_place(mapping, it) for it in order[order.index(key) + 1 :])
        return next((it for it in places if it >= 0), None)

    def _patch_items(self, keys: Keys, old: list[Plain], new: list[Plain]) -> None:
        same = 0  # at the end
        while same < min(len(old), len(new)) and old[-1 - same] == new[-1 - same]:
            same += 1
        old, new = old[: len(old) - same], new[: len(new) - same]
        for place, value in enumerate(new):
            if place < len(old):
                self.patch((*keys, place), old[place], value)
            else:
                self.insert((*keys, place), value)
        for place in reversed(range(len(new), len(old))):
            self.remove((*keys, place))

    def _along(self, keys: Keys) -> list[Node]:
        """The root, and each value on the way, as far as there is one."""
        nodes = [self._root]
        for step in keys:
            if (place := _place(nodes[-1], step)) < 0:
                break
            nodes.append(_values(nodes[-1])[place])
        return nodes

    def _own(self, keys: Keys, whole: bool = False) -> Node | None:
        """First spells out each alias that a change there, or to the `whole` of it, would reach."""
        nodes = self._along(keys)
        for depth, node in enumerate(nodes[: len(keys) + (not whole)]):
            if node.is_shared and depth:
                return self._spelt_out(node, keys, whole)
        found = nodes[-1] if len(nodes) > len(keys) else None
        reached = [*nodes, *(_within(found) if found and whole else ())]
        anchors = {(it.line, it.column, id(it.value)) for it in reached if not it.alias}
        for alias in self._log.aliases:
            if (alias.line, alias.column, id(alias.value)) in anchors:
                return self._spelt_out(alias, keys, whole)
        return found

    def _spelt_out(self, node: Node, keys: Keys, whole: bool) -> Node | None:
        self.splice(*self._span(node), in_brackets(value_of(node)))
        return self._own(keys, whole)

    def _is_block(self, keys: Keys) -> bool:
        return len(keys) == 1 and keys[0] in self._blocks

    def _children(self, parent: Node) -> list[tuple[int, int]]:
        """Where each entry or item stands, with its key or its dash."""
        if parent.is_mapping:
            return [(self._span(key)[0], self._end(it)) for key, it in parent.entries()]
        spans = list(map(self._span, parent.items()))
        if parent.style:
            return spans
        after = [self._line_start(self._span(parent)[0]), *(end for _, end in spans)]
        dashes = (_DASH.search(self.text, it) for it in after)
        return [
            (dash.end() - 1 if dash else start, end)
            for dash, (start, end) in zip(dashes, spans, strict=False)
        ]

    def _span(self, node: Node) -> tuple[int, int]:
        start, end = (self.offset(*it) for it in node.alias or ((node.line, node.column), node.end))
        return start, start + len(self.text[start:end].rstrip())

    def _end(self, node: Node) -> int:
        return self._span(node)[1]

    def _comments(self, start: int, node: Node) -> Iterator[str]:
        """Those from `start` to the end of a value."""
        for text in (it for it in _within(node) if it.is_text):
            first, end = self._span(text)
            first = self._line_end(first) if text.style in ("|", ">") else first
            yield from _COMMENT.findall(self.text, start, first)
            start = max(start, end)
        yield from _COMMENT.findall(self.text, start, self._end(node))

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return f"{self.text}\n".find("\n", at)


def _place(parent: Node, step: str | int) -> int:
    """Below zero if it has no such key or item."""
    if parent.is_mapping:
        names = [key_name(str(key.value)) for key, _ in parent.entries()]
        return names.index(name) if (name := key_name(str(step))) in names else -1
    return step if isinstance(step, int) and step < len(_values(parent)) else -1


def _values(node: Node) -> Sequence[Node]:
    if node.is_mapping:
        return [it for _, it in node.entries()]
    return node.items() if node.is_list else []


def _within(node: Node) -> Iterator[Node]:
    """It and all that is written inside it, in order."""
    yield node
    if not node.alias:
        keyed = (it for pair in node.entries() for it in pair) if node.is_mapping else _values(node)
        for child in keyed:
            yield from _within(child)
