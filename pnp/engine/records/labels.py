"""What a record may say beside its game: what things are called, who played, and how long.

None of it changes the game, and other programs may use the same keys for something else. So what
does not have the expected shape is passed over.
"""

import re
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from pnp.base import limits
from pnp.base.vocabulary import RESERVED, THINGS, Words
from pnp.engine.records.values import Json
from pnp.model import Crop, Edition, Square, TileSet
from pnp.model.pictures import Picture, Pictures


class Label(NamedTuple):
    name: str
    crops: tuple[Crop, ...]  # and the wild after them
    livestock: tuple[str, ...]  # the kinds, from the top of a stack
    language: str  # a code, or empty for the usual one; never the path of a file
    pictures: Pictures = ()  # a record holds no file, and never names one
    words: Words = ()
    water: tuple[Square, ...] = ()
    edition: Edition = Edition()


def label_of(tile_set: TileSet) -> Label:
    kinds = tuple(it.kind for it in tile_set.livestock)
    language = "" if tile_set.print.language == "en" else _code(tile_set.print.language)
    looks = tile_set.pictures, tile_set.words, tile_set.field.water
    return Label(tile_set.name, tile_set.shown, kinds, language, *looks, tile_set.edition)


def write_label(label: Label) -> Json:
    pictures = {key: it.source for key, it in label.pictures if not it.is_file}
    return {
        "name": label.name,
        **label.edition.given(),
        "crops": {crop.letter: {"name": crop.name, "color": crop.color} for crop in label.crops},
        "livestock": list(label.livestock),
        **({"language": label.language} if label.language else {}),
        **({"pictures": pictures} if pictures else {}),
        **({"words": {thing: list(forms) for thing, forms in label.words}} if label.words else {}),
        **({"water": [list(it) for it in label.water]} if label.water else {}),
    }


def read_label(value: object, letters: Sequence[str]) -> Label | None:
    written = _object(value)
    looks = [_object(_object(written.get("crops")).get(letter)) for letter in letters]
    crops = tuple(
        Crop(letter, _text(look.get("name")), _text(look.get("color")).upper())
        for letter, look in zip(letters, looks, strict=True)
    )
    if not all(re.fullmatch("#[0-9A-F]{6}", crop.color) for crop in crops):
        return None
    kinds = tuple(map(_text, _list(written.get("livestock"))))
    named = ((key, Picture(_text(it))) for key, it in _object(written.get("pictures")).items())
    return Label(
        _text(written.get("name")),
        crops,
        kinds,
        _code(written.get("language")),
        tuple((key, picture) for key, picture in named if not picture.is_file),
        _words(_object(written.get("words"))),
        tuple(_squares(written.get("water"))),
        read_edition(written),
    )


def read_name(value: object) -> str:
    """Of the set, even where the rest of its label is of no use."""
    return _text(_object(value).get("name"))


def read_edition(value: object) -> Edition:
    written = _object(value)
    version = written.get("version")
    return Edition(
        _text(str(version) if type(version) in (int, float) else version, limits.VERSION_LENGTH),
        _text(written.get("author")),
        _text(written.get("about"), limits.ABOUT_LENGTH),
    )


def read_seconds(value: object, moves: int) -> tuple[float | None, ...]:
    """How long each move took, where that is known."""
    written = _list(value)[:moves]
    known = (
        it if isinstance(it, int | float) and not isinstance(it, bool) and 0 <= it < inf else None
        for it in written
    )
    return *known, *[None] * (moves - len(written))


def read_comment(value: object) -> str:
    return _text(value, limits.COMMENT_LENGTH).strip()


def _words(written: Json) -> Words:
    def is_word(text: str) -> bool:
        return 0 < len(text.strip()) <= limits.WORD_LENGTH and not set(text) & set(RESERVED)

    words = ((it, tuple(map(_text, _list(written.get(it))[:2]))) for it in THINGS)
    return tuple((thing, forms) for thing, forms in words if forms and all(map(is_word, forms)))


def _squares(value: object) -> Iterator[Square]:
    for item in _list(value):
        match item:
            case [int(row), int(column)]:
                yield row, column


def read_seats(value: object) -> list[Json]:
    return [
        {key: _text(_object(seat).get(key)) for key in ("name", "bot")} for seat in _list(value)
    ]


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _text(value: object, most: int = limits.NAME_LENGTH) -> str:
    return value[:most] if isinstance(value, str) else ""


def _code(value: object) -> str:
    return _text(value) if re.fullmatch("[a-z]{2,3}", _text(value)) else ""
