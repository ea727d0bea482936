"""The field in a record's `start`, both ways. Water changes no rule, so it is a gap there."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError
from pnp.engine.records.values import Json, as_list, as_number, misspelt, wrong
from pnp.model import Field
from pnp.model.field import Numbered
from pnp.model.field_notation import read_field

_A_NUMBERED_SQUARE = Wording("[row, column, number] for a square of the field that it names once")

TERRAIN_KEYS = {"hills": limits.HILL, "bonuses": limits.BONUS}  # optional, with their limits


def write_terrain(field: Field) -> Json:
    written = {key: [[*at, it] for at, it in getattr(field, key)] for key in TERRAIN_KEYS}
    return {key: squares for key, squares in written.items() if squares}


def write_field(field: Field, letters: Sequence[str]) -> Json:
    return {"field": Field(field.rows).lines(letters), **write_terrain(field)}


def read_start_field(start: Json, letters: Sequence[str]) -> Field:
    lines = as_list(start["field"], "start.field", 1, limits.FIELD_SIDE)
    if not all(isinstance(line, str) for line in lines):
        raise wrong("start.field", lines, msg('rows of letters, such as ["A B", "B ."]'))
    try:
        field = read_field(lines, letters)
    except NotationError as error:
        raise misspelt("start.field", error) from error
    hills, bonuses = (_numbered(start, key, field) for key in TERRAIN_KEYS)
    return replace(field, hills=hills or field.hills, bonuses=bonuses or field.bonuses)


def _numbered(start: Json, key: str, field: Field) -> Numbered:
    free, numbers = dict(field.squares()), {}
    for index, item in enumerate(as_list(start.get(key) or [], f"start.{key}")):
        where = f"start.{key}[{index}]"
        *at, number = (as_number(it, where, None, None) for it in as_list(item, where, 1))
        if len(at) != 2 or free.pop(square := (at[0], at[1]), None) is None:
            raise wrong(where, item, _A_NUMBERED_SQUARE())
        numbers[square] = as_number(number, f"{where}[2]", 1, TERRAIN_KEYS[key])
    return tuple(sorted(numbers.items()))
