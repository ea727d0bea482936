"""Checks of single JSON values. `where` names the value for the error."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from pnp.base.strings import listed, suggest
from pnp.base.typed import NotationError
from pnp.model import Half, Tile
from pnp.model.notation import read_halves

Json = dict[str, Any]
_Word = TypeVar("_Word", bound=str)


class RecordError(ValueError):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


def as_object(
    value: object, where: str, required: Sequence[str], optional: Sequence[str] | None
) -> Json:
    """`optional` None allows any other key."""
    if not isinstance(value, dict):
        raise wrong(where, value, f"an object with {listed(required)}" if required else "an object")
    for key in value:
        if optional is not None and key not in required and key not in optional:
            fix = suggest(str(key), (*required, *optional))
            raise RecordError(f"{where} has the unknown key {_shown(key)}", fix)
    if missing := [f"'{key}'" for key in required if key not in value]:
        raise RecordError(f"{where} lacks {listed(missing)}", "Add what is missing.")
    return value


def as_list(value: object, where: str, fewest: int = 0, most: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(where, value, "a list")
    if len(value) < fewest or (most is not None and len(value) > most):
        raise RecordError(f"{where} is a list of {len(value)}", f"Give it {fewest} to {most:,}.")
    return value


def as_number(value: object, where: str, lowest: int | None, highest: int | None) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise wrong(where, value, "a whole number")
    if lowest is not None and value < lowest:
        raise wrong(where, value, f"at least {lowest}")
    if highest is not None and value > highest:
        raise wrong(where, value, f"at most {highest}")
    return value


def as_word(value: object, where: str, choices: Sequence[_Word]) -> _Word:
    for choice in choices:
        if value == choice:
            return choice
    raise wrong(where, value, listed((f'"{choice}"' for choice in choices), "or"))


def as_halves(value: object, where: str, letters: Sequence[str], count: int | None) -> Tile:
    if not isinstance(value, str):
        raise wrong(where, value, 'a tile, such as "A2-B1"')
    try:
        halves: tuple[Half, ...] = read_halves(value, letters)
    except NotationError as error:
        raise RecordError(f"{where}: {error.message}", error.fix) from error
    if count and len(halves) != count:
        raise wrong(where, value, "a large tile" if count == 2 else "a small tile")
    return halves


def wrong(where: str, value: object, wanted: str) -> RecordError:
    return RecordError(f"{where} is {_shown(value)}", f"It must be {wanted}.")


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 40 else f"{text[:37]}..."
