"""Which picture each thing gets: the one that the set names, one by its name, or a neutral mark."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pnp.base.vocabulary import Words
from pnp.kit.art import symbols
from pnp.kit.art.animals import FACES
from pnp.kit.art.emblems import EMBLEMS
from pnp.kit.art.neutral import crop_mark, round_mark, wild_mark
from pnp.kit.drawing import Box, Drawing, Image, Pixels
from pnp.model import Crop
from pnp.model.extras import Extra
from pnp.model.pictures import MARK, NONE, Pictures, built_in_named

if TYPE_CHECKING:
    from pnp.kit.pictures.files import PictureFile

NARROW = 56  # the width of an emblem
_DRAWN: dict[str, Callable[[], Drawing]] = {**EMBLEMS, **FACES, **symbols.PICTURES}
_CORNER = 8  # of a photo
# The usual picture of each sign, the word that makes it another thing's, and what stands in then.
_SIGNS = {
    "farm": ("house", "farm", MARK),
    "barn": (NONE, "barn", NONE),
    "start": ("house", "farm", "flag"),
    "end": ("sunset", "", NONE),
    "field": ("tree", "field", NONE),
    "back": ("sprout", "crop", MARK),
}


class Motif(NamedTuple):
    """A picture, 100 high around the origin."""

    shapes: Drawing
    width: float = 100
    name: str = ""  # of a built-in one
    photo: Pixels | None = None  # of a file that fills its rectangle


def built_in(name: str, mark: int = 3) -> Motif:
    if name == MARK:
        return Motif(round_mark(mark), name=MARK)
    return Motif(_DRAWN[name](), NARROW if name in (*EMBLEMS, "scarecrow") else 100, name)


class Album:
    """None stands for no picture."""

    def __init__(
        self, pictures: Pictures, words: Words, files: Mapping[str, "PictureFile"]
    ) -> None:
        self.files = files
        self._named, self._words = dict(pictures), dict(words)

    def crop(self, index: int, crop: Crop) -> Motif | None:
        source = self._source(crop.letter, built_in_named(crop.name or crop.letter) or MARK)
        return Motif(crop_mark(index), NARROW, MARK) if source == MARK else self._motif(source)

    def wild(self, wild: Crop) -> Motif | None:
        """Without a name it is a scarecrow, as long as the crops are crops."""
        nameless = MARK if wild.name or "crop" in self._words else "scarecrow"
        source = self._source(wild.letter, built_in_named(wild.name) or nameless)
        return Motif(wild_mark(), NARROW, MARK) if source == MARK else self._motif(source)

    def animal(self, rank: int, kind: str) -> Motif | None:
        source = self._source(kind, built_in_named(kind) or MARK)
        return built_in(MARK, rank) if source == MARK else self._motif(source)

    def animal_icon(self, rank: int, kind: str) -> Motif:
        """For a place that has no room for its name instead."""
        return self.animal(rank, kind) or built_in(MARK, rank)

    def extra(self, extra: Extra) -> Motif | None:
        return self._motif(
            extra.picture.source if extra.picture else built_in_named(extra.name) or NONE
        )

    def sign(self, key: str) -> Motif | None:
        usual, thing, neutral = _SIGNS[key]
        if thing in self._words:
            by_name = built_in_named(self._words[thing][0])
            usual = by_name if by_name and (key == thing or by_name == usual) else neutral
        return self._motif(self._source(key, usual))

    def own_sign(self, key: str) -> Motif | None:
        """Only one that the set names."""
        return self._motif(self._source(key, NONE))

    @property
    def has_roof(self) -> bool:
        """Whether the barn is still a barn."""
        return "barn" not in self._words and "barn" not in self._named

    def _source(self, key: str, otherwise: str) -> str:
        return self._named[key].source if key in self._named else otherwise

    def _motif(self, source: str) -> Motif | None:
        if source not in self.files:
            return None if source == NONE else built_in(source)
        file = self.files[source]
        box = Box(-50 * file.aspect, -50, 100 * file.aspect, 100)
        if file.is_photo:
            corner = _CORNER * min(1, file.aspect)
            return Motif((Image(file, box, box, corner),), box.width, photo=file)
        return Motif((Image(file, box),), box.width)
