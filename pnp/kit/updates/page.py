"""The first page of an update: what to take out, what to add, and which rules changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from pnp.kit.art.box import KitArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Block, Diagram, Heading, LeafletArt
from pnp.kit.art.leaflet import frame
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE
from pnp.kit.components import BOARD_KINDS, PAPER_KINDS
from pnp.kit.drawing import Box, Group, Paint, Shape, pen, polygon
from pnp.kit.features import features_of
from pnp.kit.language import DOT, Language, sentences
from pnp.kit.updates.changes import Changes, Held, Rule
from pnp.model import TileSet

_ABREAST, _CAPTION = 4, 5.5
_LOW, _TALL = 12, 26  # a row of tiles, and a row with a board or a card


def changes_leaflet(look: Look, tile_set: TileSet, changes: Changes, old: str) -> LeafletArt:
    """`old` is what the old version is called."""
    look = look.without_bleed().about(features_of(tile_set))
    say, art = look.language.say, KitArt(look, tile_set)
    added = [Held(it.kind, it.face, partial(art.card, it)) for it in changes.added]
    has_rules = any(it.kind == "rules" for it in added)
    stock = say(f"changes_{look.options.stock}")
    blocks: list[Block] = [say("changes_intro", old=old, stock=stock)]
    for title, pieces in (("changes_out", changes.removed), ("changes_in", added)):
        rows = list[Block](_rows(look, pieces))
        blocks += [Heading(say(title)), *(rows or [say("changes_nothing")])]
    blocks += Heading(say("changes_rules")), say(f"changes_{'new' if has_rules else 'same'}_rules")
    blocks += _rules(look, changes.new_rules, changes.old_rules)
    return LeafletArt(blocks, partial(frame, look, tile_set, say("changes_title")), True)


def _rules(look: Look, new: Sequence[Rule], old: Sequence[Rule]) -> Iterator[Block]:
    """Heading by heading, what holds now and what held before."""
    say = look.language.say
    for heading in dict.fromkeys(heading for heading, _ in (*new, *old)):
        now, before = ([part for under, part in it if under == heading] for it in (new, old))
        for when, parts in (("now", now), ("before" if now else "dropped", before)):
            words = [it for it in parts if isinstance(it, str)]
            if parts:
                name = DOT.join(filter(None, (heading, say(f"changes_{when}"))))
                yield say("play_named", name=name, text=sentences(words or [""]))
            yield from (it._replace(runs_on=True) for it in parts if isinstance(it, Diagram))


def _rows(look: Look, pieces: Sequence[Held]) -> Iterator[Diagram]:
    pieces = [it._replace(face="") if it.kind == "aid" else it for it in pieces]
    shown = {it[:2]: it for it in pieces if it.kind not in (*PAPER_KINDS, "rules")}
    counts = Counter(it[:2] for it in pieces)

    def is_large(it: Held) -> bool:
        return it.kind in (*BOARD_KINDS, "goal", "aid", "extra")

    for tall, group in groupby(sorted(shown.values(), key=is_large), is_large):
        alike, height = list(group), _TALL if tall else _LOW
        for start in range(0, len(alike), _ABREAST):
            cells = (
                Group(_cell(look, it, counts[it[:2]], height), at * WIDTH / _ABREAST)
                for at, it in enumerate(alike[start : start + _ABREAST])
            )
            yield Diagram(tuple(cells), height + _CAPTION)


def _cell(look: Look, piece: Held, count: int, height: float) -> tuple[Shape, ...]:
    card, width = piece.picture(), WIDTH / _ABREAST
    scale = min((width - 2) / card.width, height / card.height)
    edge = polygon(card.outline, pen(look.theme.muted, 0.15 / scale))
    picture = polygon(card.outline, Paint(WHITE)), Group(card.front), edge
    caption = _caption(look.language, piece, count)
    return (
        Group(picture, (width - scale * card.width) / 2, height - scale * card.height, scale),
        look.type.label(
            caption, Box(0.3, height + 0.4, width - 0.6, 5), 2.8, look.theme.ink, bold=True
        ),
    )


def _caption(language: Language, piece: Held, count: int) -> str:
    kind, name, _ = piece
    if kind == "livestock":
        animal, _, value = name.rpartition(" ")
        name = f"{language.animal(animal)} {value}"
    elif kind in BOARD_KINDS:
        name = language.say("house_market" if kind == "market" else kind)
    elif kind not in ("large", "small", "extra"):
        return language.say(f"part_{kind}", count=count)
    return language.say("extra_copies", count=count, name=name)
