"""A kit from before manifests named their set. Its PDF has to tell what it holds."""

import io
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from operator import itemgetter
from typing import Any

from PIL import Image as Bitmap
from PIL import ImageChops, ImageStat

from pnp.base import limits
from pnp.base.resources import bundled_templates
from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import CardArt
from pnp.kit.art.look import Look
from pnp.kit.components import BOARD_KINDS, PAPER_KINDS, TILE_KINDS, Component
from pnp.kit.drawing import Box, Image, text_of
from pnp.kit.language import Language, read_language
from pnp.kit.pictures.files import PictureFile
from pnp.kit.render.pixels import read_characters, write_png
from pnp.kit.sheets.fitting import fitted_pieces
from pnp.kit.updates.changes import Changes, Contents, Held, rules_in, unmatched
from pnp.model import Edition
from pnp.model.pictures import MARK, Picture

Entry = Mapping[str, Any]  # of a manifest's pieces

_IN_PARTS = (*BOARD_KINDS, "rules")
_PER_MM = 6


class PrintedKit:
    """Without its `pdf`, only the names and the sizes of its pieces are known."""

    def __init__(self, name: str, entries: Sequence[Entry], pdf: bytes | None) -> None:
        self._name, self._entries, self._pdf = name, entries, pdf
        self._characters = read_characters(pdf) if pdf else []
        self._text = "".join(it for page in self._characters for it, _ in page)
        self._page = cache(self._rendered)
        spoken = (read_language(it)[0] for it in bundled_templates("language"))
        self._language = next((it for it in spoken if self._says(it.say("rulers"))), None)

    def flags(self) -> dict[str, str]:
        """The print options that it shows."""
        tiles = [it for it in self._entries if it["kind"] in TILE_KINDS]
        fronts = {it["id"]: it["page"] for it in tiles if it["side"] == "front"}
        backs = [it["page"] == fronts.get(it["id"]) for it in tiles if it["side"] == "back"]
        flags = {"language": self._language.code if self._language else "", "stock": "board"}
        if tiles:
            flags["tile_size"] = str(min(min(it["width"], it["height"]) for it in tiles))
            flags["backs"] = ("fold" if backs[0] else "duplex") if backs else "none"
        if self._says(self._spoken().say("flip_short")):
            flags["backs"] = "duplex-short"
        if self._pdf:
            flags["theme"] = self._theme((tiles or self._entries)[0])
        return {key: value for key, value in flags.items() if value}

    def players(self, counts: Sequence[int]) -> list[int]:
        """Those of `counts` that it serves."""
        language, every = self._spoken(), range(1, limits.MAX_PLAYERS + 1)
        for size in reversed(every):
            for some in combinations(every, size):
                if self._says(language.say("rules_subtitle", counts=language.numbers(some))):
                    return [it for it in counts if it in some]
        seats = {it["face"] for it in self._entries if it["kind"] == "marker"}
        return [it for it in counts if it <= len(seats)]

    def changes(self, new: Contents, kinds: Collection[str]) -> Changes:
        """Pieces are alike if they have the same name and size, and say the same."""
        look, tile_set = new.look, replace(new.tile_set, name=self._name, edition=Edition())
        art = KitArt(look, tile_set)
        things = defaultdict[Hashable, list[Entry]](list)
        for it in sorted(self._entries, key=itemgetter("id")):  # a board's first part first
            if it["kind"] in kinds and it["face"] != "blank":
                things[it["kind"] if it["kind"] in _IN_PARTS else it["id"]].append(it)
        key = cache(partial(self._new_key, look, art))
        removed, added = unmatched(
            [(self._old_key(parts), parts[0]) for parts in things.values()],
            [(key(it), it) for it in new.components],
        )
        held = [Held(it["kind"], face_of(it), partial(self._picture, look, it)) for it in removed]
        if not (self._pdf and any(it.kind == "rules" for it in held)):
            return Changes(held, added)
        rules = [
            (heading, it)
            for heading, it in rules_in(art.rules().blocks)
            if not self._says(it if isinstance(it, str) else text_of(it.drawing))
        ]
        return Changes(held, added, rules)

    def _old_key(self, parts: Sequence[Entry]) -> Hashable:
        first = parts[0]
        said = (
            self._said(it) for it in parts if it["side"] == "front" or it["kind"] == "livestock"
        )
        return self._key(first["kind"], face_of(first), first["width"], first["height"], said)

    def _new_key(self, look: Look, art: KitArt, component: Component) -> Hashable:
        if component.kind in PAPER_KINDS or (component.kind in _IN_PARTS and not self._pdf):
            return object()
        pieces = fitted_pieces(look, [component], art)
        sides = [it.front for it in pieces]
        sides += (it.back for it in pieces if it.back and it.kind == "livestock")
        said = (_bare(text_of(it)) for it in sides if self._pdf)
        return self._key(component.kind, component.face, pieces[0].width, pieces[0].height, said)

    @staticmethod
    def _key(kind: str, face: str, width: float, height: float, said: Iterable[str]) -> Hashable:
        size = () if kind == "rules" else sorted(round(it, 1) for it in (width, height))
        return kind, face, *size, *sorted(filter(None, said))

    def _said(self, entry: Entry) -> str:
        box, characters = _box(entry), self._characters[entry["page"] - 1] if self._pdf else ()
        return "".join(
            it for it, (x, y) in characters if box.x < x < box.right and box.y < y < box.bottom
        )

    def _spoken(self) -> Language:
        return self._language or read_language("en")[0]

    def _says(self, text: str) -> bool:
        return _bare(text) in self._text

    def _rendered(self, page: int) -> Bitmap.Image:
        return Bitmap.open(io.BytesIO(write_png(self._pdf or b"", page - 1, 25.4 * _PER_MM)))

    def _cut_out(self, entry: Entry) -> Bitmap.Image:
        (left, top), _, (right, bottom), _ = _box(entry).corners
        area = left * _PER_MM, top * _PER_MM, right * _PER_MM, bottom * _PER_MM
        return self._page(entry["page"]).crop(area).rotate(entry["turn"], expand=True)

    def _theme(self, entry: Entry) -> str:
        page = self._page(entry["page"])
        colour = ImageChops.difference(page, page.convert("L").convert("RGB"))
        if max(most for _, most in ImageStat.Stat(colour).extrema) < 4:
            return "letters"
        lightness = ImageStat.Stat(self._cut_out(entry).convert("L")).median[0]
        return "low-ink" if lightness > 250 else "colour"

    def _picture(self, look: Look, entry: Entry) -> CardArt:
        box = _box(entry)
        box = Box(0, 0, *(box[:1:-1] if entry["turn"] % 180 else box[2:]))
        if not self._pdf:
            name = look.type.label(face_of(entry), box.grown(-1), box.height / 3, look.theme.ink)
            return CardArt(box.width, box.height, (name,))
        self._cut_out(entry).save(stream := io.BytesIO(), "PNG")
        pixels = PictureFile(Picture(MARK), stream.getvalue(), 400, "full")
        return CardArt(box.width, box.height, (Image(pixels, box),))


def _box(entry: Entry) -> Box:
    return Box(*(entry[it] for it in Box._fields))


def face_of(entry: Entry) -> str:
    """That of its whole component."""
    return str(entry["kind"] if entry["kind"] in _IN_PARTS else entry["face"])


def _bare(text: str) -> str:
    """A PDF does not keep spaces and line ends apart."""
    return "".join(text.split())
