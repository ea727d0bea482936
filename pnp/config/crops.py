"""Reads the keys `crops` and `wild`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import CROP_KEYS, WILD_KEYS, wrong_option
from pnp.model import Crop, Legend
from pnp.model.crops import WILD_COLOR
from pnp.model.defaults import palette
from pnp.model.notation import read_letter
from pnp.text.log import key_name
from pnp.text.nodes import Node, ProblemLog
from pnp.text.values import read_color, read_name

NO_CROPS = msg("there are no crops", "Write letters such as ABCDE.")
TOO_MANY_CROPS = Wording("there are too many crops", "The limit is {limit}.")
_CROP_TWICE = Wording(
    "the crop {letter} is given twice", "Give each crop a letter of its own; case is ignored."
)
_COMMENT_IN_NAME = Wording(
    "'#' starts a comment, so the name is {name:quoted}",
    "Put the name in quotes, or a space after the '#'.",
)
_KEY_WITHOUT_CROP = Wording(
    "{text:quoted} does not belong to a crop",
    'Indent it further than the letter, or write A: {{name: Wheat, color: "#F5C26B"}}.',
)
_NOT_ONLY_A_NAME = Wording(
    "this is more than a name", 'Write {{name: Wheat, color: "#F5C26B"}}, or use quotes.'
)
_WILD_WITHOUT_LETTER = msg(
    "the wild has no letter", "Write 'wild: J', or 'wild: {{letter: J, name: Scarecrow}}'."
)
_WILD_IS_A_CROP = Wording("{letter} is a crop's letter", "Give the wild a letter of its own.")

_BLANK = Crop("", "", "")
_MORE_THAN_A_NAME = re.compile(
    r"(name|colou?r|\bpoints|\bbarn)[:：]|\s\w：|.#[0-9a-f]{6}", re.IGNORECASE
)


def read_crops(text: str) -> tuple[Crop, ...]:
    """The crops of `--crops ABCDEF` or `--crops A,B,C`."""
    try:
        return with_colors([Crop(letter, "", "") for letter in _letters(text)])
    except NotationError as error:
        raise refusal(wrong_option("crops", error)) from None


def crops_of(node: Node, log: ProblemLog) -> tuple[Crop, ...] | None:
    """None if a letter is wrong, since every tile would then seem wrong too."""
    if node.is_text:
        letters = node.parse(_letters, msg("letters such as ABCDE"))
        return with_colors([Crop(letter, "", "") for letter in letters])
    entries = node.entries() if node.is_mapping else [_entry(item) for item in node.items()]
    if not entries:
        raise node.error(NO_CROPS)
    if len(entries) > limits.CROPS:
        raise entries[limits.CROPS][0].error(TOO_MANY_CROPS(limit=limits.CROPS))
    crops: dict[str, Crop] = {}
    for key, value in entries:
        letter = log.attempt(key.parse, _letter_key, msg("a crop's letter"))
        crop = log.attempt(_details, value, log) or _BLANK
        if letter in crops:
            log.add(key.problem(_CROP_TWICE(letter=letter)))
        elif letter:
            crops[letter] = replace(crop, letter=letter)
    return with_colors(list(crops.values())) if len(crops) == len(entries) else None


def wild_of(node: Node, legend: Legend, log: ProblemLog) -> Legend:
    """With the wild. An empty value undoes a parent's."""
    if node.is_empty or node.value in ("none", "false"):
        return legend
    keys = log.keys(node, WILD_KEYS) if node.is_mapping else {"letter": node}
    if "letter" not in keys:
        raise node.error(_WILD_WITHOUT_LETTER)
    letter = keys["letter"].parse(_wild_letter, msg("a letter such as J"))
    if letter in legend.letters:
        raise keys["letter"].error(_WILD_IS_A_CROP(letter=letter))
    looks = _described(keys, log)
    return replace(legend, wild=Crop(letter, looks.name, looks.color or WILD_COLOR))


def _wild_letter(text: str) -> str:
    try:
        return read_letter(text)
    except NotationError as error:
        raise NotationError(error.message.with_fix(_WILD_WITHOUT_LETTER.fix)) from None


def name_of(node: Node, log: ProblemLog) -> str:
    """A name to print. Warns where YAML has taken its end for a comment, as in `Mix #2`."""
    name = node.parse(read_name, msg("a name"))
    if node.is_cut_by_comment:
        log.warn(node.problem(_COMMENT_IN_NAME(name=name)))
    return name


def _entry(item: Node) -> tuple[Node, Node]:
    """A list holds bare letters, or `- A: Wheat` lines."""
    if item.is_mapping and len(item.entries()) == 1:
        return item.entries()[0]
    return item, Node("", item.source, item.line, item.column)


def _letter_key(text: str) -> str:
    if key_name(text) in CROP_KEYS:
        raise NotationError(_KEY_WITHOUT_CROP(text=text))
    return read_letter(text)


def _details(node: Node, log: ProblemLog) -> Crop:
    """All but the letter. The name and the colour are empty if not given."""
    if node.is_mapping:
        keys = log.keys(node, CROP_KEYS)
    elif node.is_text and re.fullmatch("#[0-9A-Fa-f]{6}", str(node.value)):
        keys = {"color": node}
    else:
        keys = {"name": node}
    if node.is_text and not node.style and _MORE_THAN_A_NAME.search(str(node.value)):
        raise node.error(_NOT_ONLY_A_NAME())
    return _described(keys, log)


def _described(keys: Mapping[str, Node], log: ProblemLog) -> Crop:
    name = color = None
    if "name" in keys and not keys["name"].is_empty:
        name = log.attempt(name_of, keys["name"], log)
    if "color" in keys:
        color = log.attempt(keys["color"].parse, read_color, msg('a colour such as "#F5C26B"'))
    given = (key for key in ("points", "barn") if key in keys)
    values = {key: log.attempt(keys[key].parse, CROP_KEYS[key].parse) for key in given}
    rules: dict[str, Any] = {key: it for key, it in values.items() if it is not None}
    return Crop("", name or "", color or "", **rules)


def _letters(text: str) -> list[str]:
    words = re.findall(r"[^ ,;/]+", tidy(text))
    if not words:
        raise NotationError(NO_CROPS)
    if sum(map(len, words)) > limits.CROPS:
        raise NotationError(TOO_MANY_CROPS(limit=limits.CROPS))
    # `Corn, Oats` is two names rather than eight crops.
    letters = [read_letter(word) for word in (words if len(words) > 1 else words[0])]
    for place, letter in enumerate(letters):
        if letter in letters[:place]:
            raise NotationError(_CROP_TWICE(letter=letter))
    return letters


def with_colors(crops: list[Crop]) -> tuple[Crop, ...]:
    """Gives each crop without a colour that of its place in the palette, or a spare one."""
    colors = palette(limits.CROPS)
    chosen = {crop.color for crop in crops}
    usual = {color for crop, color in zip(crops, colors, strict=False) if not crop.color}
    spare = (color for color in colors if color not in chosen | usual)
    return tuple(
        replace(crop, color=crop.color or (next(spare) if color in chosen else color))
        for crop, color in zip(crops, colors, strict=False)
    )
