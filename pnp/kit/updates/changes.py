"""Compares two kits by what their pieces look like, so a new kind of piece needs no code here."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import Block, CardArt, Diagram, Heading
from pnp.kit.art.look import Look
from pnp.kit.components import PAPER_KINDS, Component
from pnp.kit.drawing import Drawing, Group, Image, Shape, Text
from pnp.model import TileSet, tile_name
from pnp.model.tiles import turns_of

T = TypeVar("T")
Old = TypeVar("Old")
New = TypeVar("New")
Rule = tuple[str, str | Diagram]  # a sentence or a table, with the heading that it stands under

_SENTENCE_END = re.compile(r"(?<=\D\.) (?=[A-Z])|(?<=\d\.) (?=[A-Z][a-z])|(?<=。)")


class Held(NamedTuple):
    """Something in the old box."""

    kind: str
    face: str
    picture: Callable[[], CardArt]


class Changes(NamedTuple):
    removed: Sequence[Held]
    added: Sequence[Component]
    new_rules: Sequence[Rule] = ()
    old_rules: Sequence[Rule] = ()


class Contents(NamedTuple):
    """A kit, as far as it is to be compared."""

    look: Look
    tile_set: TileSet
    components: Sequence[Component]


def changes_between(old: Contents, new: Contents) -> Changes:
    """A new name or version alone changes nothing."""
    named = replace(old.tile_set, name=new.tile_set.name, edition=new.tile_set.edition)
    numbers = _Numbers()
    before, after = _Drawn(old._replace(tile_set=named), numbers), _Drawn(new, numbers)
    removed, added = unmatched(
        [(before.key(it), it) for it in old.components],
        [(after.key(it), it) for it in new.components],
    )
    held = [Held(it.kind, it.face, before.picture(it)) for it in removed]
    if not any(it.kind == "rules" for it in removed):
        return Changes(held, added)
    was, now = (
        [(_words(it[1]), it) for it in rules_in(each.art.rules().blocks)]
        for each in (before, after)
    )
    old_rules, new_rules = unmatched(was, now)
    return Changes(held, added, new_rules, old_rules)


def unmatched(
    old: Sequence[tuple[Hashable, Old]], new: Sequence[tuple[Hashable, New]]
) -> tuple[list[Old], list[New]]:
    """Of each side, the things whose key the other side has less often."""

    def left(things: Iterable[tuple[Hashable, T]], others: Counter[Hashable]) -> Iterator[T]:
        for key, thing in things:
            others[key] -= 1
            if others[key] < 0:
                yield thing

    return (
        list(left(old, Counter(key for key, _ in new))),
        list(left(new, Counter(key for key, _ in old))),
    )


def rules_in(blocks: Iterable[Block]) -> Iterator[Rule]:
    """Without the list of components, which the pictures of an update make needless."""
    heading = ""
    for block in blocks:
        if isinstance(block, Heading):
            heading = block.text
        elif isinstance(block, str):
            yield from ((heading, it) for it in _SENTENCE_END.split(block) if it)
        elif block.text and block.name != "contents":
            yield heading, block


def _words(block: Block) -> str:
    return block if isinstance(block, str) else block.text


class _Numbers:
    """Gives drawings that look alike the same number, whichever fonts and files they came from."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._seen: dict[int, tuple[Drawing, int]] = {}  # holding each keeps its id its own

    def of(self, shapes: Drawing) -> int:
        if id(shapes) not in self._seen:
            plain = tuple(map(self._plain, shapes))
            self._seen[id(shapes)] = shapes, self._numbers.setdefault(plain, len(self._numbers))
        return self._seen[id(shapes)][1]

    def _plain(self, shape: Shape) -> Hashable:
        if isinstance(shape, Group):
            return self.of(shape.shapes), *shape[1:]
        if isinstance(shape, Text):
            return *shape._replace(runs=()), *(run.text for run in shape.runs)
        return (shape.pixels.digest, *shape[1:]) if isinstance(shape, Image) else shape


class _Drawn:
    def __init__(self, kit: Contents, numbers: _Numbers) -> None:
        self.art = KitArt(kit.look.without_bleed(), kit.tile_set)
        self._kit, self._numbers = kit, numbers

    def picture(self, component: Component) -> Callable[[], CardArt]:
        return lambda: self.art.card(component)

    def key(self, component: Component) -> Hashable:
        kind, number = component.kind, self._numbers.of
        if kind in PAPER_KINDS:  # printed whenever they are asked for
            return object()
        if kind == "rules":  # most of its diagrams only show samples
            blocks = self.art.rules().blocks
            crops = next(it for it in blocks if isinstance(it, Diagram))
            return number(crops.drawing), *map(_words, blocks)
        if component.tile:  # its usual turn depends on the order of the crops
            letters = self._kit.tile_set.letters
            tile = min(turns_of(component.tile), key=lambda it: tile_name(it, letters))
            component = component._replace(tile=tile)
        card = self.art.card(component)
        has_back = card.back and (kind == "livestock" or self._kit.look.options.backs != "none")
        return kind, *card[:2], number(card.front), number(card.back or ()) if has_back else None
