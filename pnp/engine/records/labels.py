"""What a record may say beside its game: what things are called, and who played.

None of it changes the game, and other programs may use the same keys for something else. So what
does not have the expected shape is passed over.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pnp.engine.records.shapes import Json
from pnp.model import Crop, TileSet

_LONGEST_NAME = 200


class Label(NamedTuple):
    name: str
    crops: tuple[Crop, ...]
    livestock: tuple[str, ...]  # the kinds, from the top of a stack
    language: str  # a code; never the path of a file


def label_of(tile_set: TileSet) -> Label:
    kinds = tuple(it.kind for it in tile_set.livestock)
    return Label(tile_set.name, tile_set.crops, kinds, _code(tile_set.print.language))


def write_label(label: Label) -> Json:
    return {
        "name": label.name,
        "crops": {crop.letter: {"name": crop.name, "color": crop.color} for crop in label.crops},
        "livestock": list(label.livestock),
        **({"language": label.language} if label.language not in ("", "en") else {}),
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
    return Label(_text(written.get("name")), crops, kinds, _code(written.get("language")))


def read_seats(value: object) -> list[Json]:
    return [
        {key: _text(_object(seat).get(key)) for key in ("name", "bot")} for seat in _list(value)
    ]


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _text(value: object) -> str:
    return value[:_LONGEST_NAME] if isinstance(value, str) else ""


def _code(value: object) -> str:
    return _text(value) if re.fullmatch("[a-z]{2,3}", _text(value)) else ""
