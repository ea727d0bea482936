"""The crops in a record's `start`, and the animals in their columns, both ways."""

from collections.abc import Sequence

from pnp.base import limits
from pnp.base.messages import msg
from pnp.engine.records.values import (
    Json,
    RecordError,
    as_crop,
    as_list,
    as_number,
    as_object,
    wrong,
)
from pnp.model import Crop, Legend
from pnp.model.crops import WithCrops

CROP_KEYS = ("crop_points", "no_barn", "wild")  # optional

Stacks = tuple[tuple[int, ...], ...]


def write_crops(legend: WithCrops) -> Json:
    crops = legend.crops
    written = {
        "crops": [it.letter for it in crops],
        "crop_points": {it.letter: it.points for it in crops if it.points != 1},
        "no_barn": [it.letter for it in crops if not it.barn],
        "wild": legend.wild and legend.wild.letter,
    }
    return {key: value for key, value in written.items() if value}


def read_crops(start: Json) -> Legend:
    """They have no names or colours."""
    letters = _letters(start["crops"])
    points = as_object(start.get("crop_points") or {}, "start.crop_points", (), letters)
    listed = as_list(start.get("no_barn") or [], "start.no_barn")
    no_barn = {as_crop(it, "start.no_barn", letters) for it in listed}

    def crop(number: int, letter: str) -> Crop:
        where = f"start.crop_points.{letter}"
        worth = as_number(points.get(letter, 1), where, 1, limits.CROP_POINTS)
        return Crop(letter, "", "", worth, number not in no_barn)

    return Legend(tuple(crop(*it) for it in enumerate(letters)), _wild(start.get("wild"), letters))


def _wild(value: object, letters: Sequence[str]) -> Crop | None:
    if value is None:
        return None
    if not _is_letter(value) or str(value).casefold() in map(str.casefold, letters):
        raise wrong("start.wild", value, msg("one letter that is no crop's"))
    return Crop(str(value), "", "")


def _letters(value: object) -> Sequence[str]:
    letters = as_list(value, "start.crops", 1, limits.CROPS)
    if not all(map(_is_letter, letters)):
        raise wrong("start.crops", value, msg('single letters, such as ["A", "B"]'))
    if len({letter.casefold() for letter in letters}) < len(letters):
        raise RecordError(msg("start.crops names a crop twice", "List each crop once."))
    return letters


def _is_letter(value: object) -> bool:
    return isinstance(value, str) and len(value) == 1 and value.isalpha()


def write_livestock(stacks: Stacks, legend: WithCrops) -> Json:
    return {legend.letters[crop]: list(stacks[crop]) for crop in legend.columns}


def read_livestock(value: object, legend: WithCrops) -> Stacks:
    letters = [legend.letters[crop] for crop in legend.columns]
    given = as_object(value, "start.livestock", (), letters)

    def stack(letter: str) -> tuple[int, ...]:
        where = f"start.livestock.{letter}"
        animals = as_list(given.get(letter, []), where, 0, limits.LIVESTOCK_KINDS)
        return tuple(
            as_number(it, where, -limits.PENALTY, limits.LIVESTOCK_VALUE) for it in animals
        )

    stacks = tuple(stack(crop.letter) for crop in legend.crops)
    if len({len(stacks[crop]) for crop in legend.columns}) > 1:
        raise RecordError(
            msg(
                "the stacks in start.livestock differ in height",
                "Give each of {letters:and} the same number of animals.",
                letters=letters,
            )
        )
    return stacks
