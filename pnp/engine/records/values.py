"""Checks of single JSON values. `where` names the value for the error."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from pnp.base.messages import Message, Wording, msg, series
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError
from pnp.model import Tile, is_large
from pnp.model.crops import WithCrops
from pnp.model.notation import read_tile, second_wild

_AN_OBJECT_WITH = Wording("an object with {keys:and}")
_WRONG_LENGTH = Wording("{where} is a list of {length}", "Give it {fewest} to {most:,}.")
_WRONG_VALUE = Wording("{where} is {value}", "It must be {wanted}.")

Json = dict[str, Any]
_Word = TypeVar("_Word", bound=str)


class RecordError(ValueError):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def as_object(
    value: object, where: str, required: Sequence[str], optional: Sequence[str] | None
) -> Json:
    """`optional` None allows any other key."""
    if not isinstance(value, dict):
        raise wrong(where, value, _AN_OBJECT_WITH(keys=required) if required else msg("an object"))
    for key in value:
        if optional is not None and key not in required and key not in optional:
            fix = suggest(str(key), (*required, *optional))
            raise RecordError(
                msg("{where} has the unknown key {key}", where=where, key=_shown(key), fix=fix)
            )
    if missing := [f"'{key}'" for key in required if key not in value]:
        raise RecordError(
            msg("{where} lacks {keys:and}", "Add what is missing.", where=where, keys=missing)
        )
    return value


def as_list(value: object, where: str, fewest: int = 0, most: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(where, value, msg("a list"))
    if len(value) < fewest or (most is not None and len(value) > most):
        raise RecordError(_WRONG_LENGTH(where=where, length=len(value), fewest=fewest, most=most))
    return value


def as_number(value: object, where: str, lowest: int | None, highest: int | None) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise wrong(where, value, msg("a whole number"))
    if lowest is not None and value < lowest:
        raise wrong(where, value, msg("at least {lowest}", lowest=lowest))
    if highest is not None and value > highest:
        raise wrong(where, value, msg("at most {highest}", highest=highest))
    return value


def as_word(value: object, where: str, choices: Sequence[_Word]) -> _Word:
    for choice in choices:
        if value == choice:
            return choice
    raise wrong(where, value, series((f'"{choice}"' for choice in choices), "or"))


def as_crop(value: object, where: str, letters: Sequence[str]) -> int:
    """In either case, as in a tile."""
    known = (it for it in letters if isinstance(value, str) and it.casefold() == value.casefold())
    return letters.index(as_word(next(known, value), where, letters))


def as_tile(value: object, where: str, legend: WithCrops, large: bool | None) -> Tile:
    """Turned as it is written. `large` None allows any size."""
    if not isinstance(value, str):
        raise wrong(where, value, msg('a tile, such as "A2-B1"'))
    try:
        tile = read_tile(value, legend.letters)
        if fault := second_wild(tile, legend):
            raise NotationError(fault)
    except NotationError as error:
        raise misspelt(where, error) from error
    if large is not None and is_large(tile) != large:
        raise wrong(where, value, msg("a large tile") if large else msg("a small tile"))
    return tile


def misspelt(where: str, error: NotationError) -> RecordError:
    message = error.message
    return RecordError(msg("{where}: {message}", where=where, message=message, fix=message.fix))


def wrong(where: str, value: object, wanted: str) -> RecordError:
    return RecordError(_WRONG_VALUE(where=where, value=_shown(value), wanted=wanted))


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 40 else f"{text[:37]}..."
