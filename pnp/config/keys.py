"""Every key of a set file, declared once for the reader, the JSON Schema and the manual's test."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from pnp.base import limits
from pnp.base.messages import Message, msg
from pnp.base.typed import NotationError
from pnp.base.vocabulary import THINGS
from pnp.config.print_values import PAPERS, read_marks, read_offset, read_paper
from pnp.model import Backs, Marks, Stock
from pnp.model.declarations import RuleSpec
from pnp.model.extras import SIZES
from pnp.model.goals import COUNTS, KINDS
from pnp.model.pictures import BUILT_IN, NONE
from pnp.model.ruleset import SEATING_RULES, SET_RULES
from pnp.model.shapes import SHAPES
from pnp.text.log import key_name
from pnp.text.values import (
    read_choice,
    read_color,
    read_length,
    read_line,
    read_name,
    read_paragraphs,
    read_switch,
    read_whole,
)

FORMAT = 1

Schema = dict[str, Any]


@dataclass(frozen=True)
class KeySpec:
    description: str
    schema: Schema
    parse: Callable[[str], Any] = str  # for a key whose value, or each item of it, is text


def wrong_option(key: str, error: NotationError) -> Message:
    """For a value that came from a flag, and so has no line to point at."""
    option, message = key.replace("_", "-"), error.message
    return msg("--{option}: {message}", option=option, message=message, fix=message.fix)


def misplaced_key(typed: str) -> str:
    """The rule of a player count that this spells, if it is one that people often put elsewhere."""
    return next((it for it in SEATING_EXAMPLES if key_name(it) == key_name(typed)), "")


def _whole(name: str, description: str, low: int, high: int) -> KeySpec:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return KeySpec(description, schema, partial(read_whole, low=low, high=high, what=name))


def _length(name: str, description: str, low: int, high: int) -> KeySpec:
    schema = _any_of(
        {"type": "number", "minimum": low, "maximum": high},
        {"type": "string", "pattern": r"^([0-9.,]+ ?(mm|cm|in)?|([0-9]+ )?[0-9]+/[0-9]+ ?in)$"},
    )
    parse = partial(read_length, low=low, high=high, what=name)
    return KeySpec(f"{description}: {low} to {high} mm, written in mm, cm or in.", schema, parse)


def _choice(name: str, description: str, choices: Sequence[str]) -> KeySpec:
    return KeySpec(
        description, {"enum": list(choices)}, partial(read_choice, choices=choices, what=name)
    )


def _any_of(*forms: Schema) -> Schema:
    return {"anyOf": list(forms)}


def _list(item: Schema, least: int = 0, most: int = limits.LARGE_TILES) -> Schema:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def _listed(item: KeySpec, least: int, most: int) -> KeySpec:
    return KeySpec(item.description, _list(item.schema, least, most), item.parse)


def rule_key(spec: RuleSpec) -> KeySpec:
    name = spec.called or spec.key
    if spec.choices:
        meant = (f" {it}: {words}." for it, words in zip(spec.choices, spec.meanings, strict=True))
        return _choice(name, f"{spec.about}{''.join(meant)}", spec.choices)
    number = _whole(name, spec.about, spec.low, spec.high)
    return _listed(number, 1, spec.most_items) if spec.most_items else number


def _named(value: Schema, most: int) -> Schema:
    """A mapping whose keys the user chooses."""
    return {"type": "object", "additionalProperties": value, "maxProperties": most}


def object_schema(keys: Mapping[str, KeySpec], **more: object) -> Schema:
    properties = {name: {"description": key.description} | key.schema for name, key in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False} | more


_TEXT: Schema = {"type": "string"}
_NOTHING: Schema = {"type": "null"}
_AUTO: Schema = {"const": "auto"}
_NAME: Schema = {"type": ["string", "number"], "maxLength": limits.NAME_LENGTH}
_SQUARE = r"[^\s0-9./-] ?[0-9]?"
_PAIR: Schema = _TEXT | {"pattern": f"^{_SQUARE}[ /–-]*{_SQUARE}$", "examples": ["A2-B1"]}
_GAPS = r"(\.[ /–-]+)*"
_SHAPED = rf"^{_GAPS}({_SQUARE}[ /–-]+{_GAPS}){{1,{limits.TILE_SQUARES - 1}}}{_SQUARE}([ /–-]+\.)*$"
_TILE = _any_of(_PAIR, _TEXT | {"pattern": _SHAPED, "examples": ["A1-B0-C2", "A1-B0/C2-."]})

BARNS = _whole(
    msg("the number of barn symbols"), "Barn symbols on each square.", 0, limits.BARN_SYMBOLS
)
ANIMAL_VALUE = _whole(
    msg("an animal's value"), "Victory points.", -limits.PENALTY, limits.LIVESTOCK_VALUE
)
PLAYER_COUNT = _whole(
    msg("the number of players"), "Players.", limits.MIN_PLAYERS, limits.MAX_PLAYERS
)
PAIR_WORDS = ("mixed", "doubles", "wild")

CROP_KEYS = {
    "name": KeySpec("What the crop is called.", _NAME, read_name),
    "color": KeySpec(
        'The fill of its squares, such as "#F5C26B".',
        {"type": "string", "pattern": "^(#?[0-9A-Fa-f]{6}|#[0-9A-Fa-f]{3})$"},
        read_color,
    ),
    "points": _whole(
        msg("a crop's value"), "What each of its squares scores.", 1, limits.CROP_POINTS
    ),
    "barn": KeySpec(
        "false for a crop with no barn column, symbols or animals.",
        {"type": "boolean"},
        partial(read_switch, what="barn"),
    ),
}

WILD_KEYS = {
    "letter": KeySpec("A letter that is no crop's.", _TEXT),
    "name": KeySpec("What the wild is called.", _NAME, read_name),
    "color": CROP_KEYS["color"],
}

GROUP_KEYS = {
    "tile": KeySpec(
        "One tile. A2-B1 is crop A with two barn symbols and crop B with one. "
        "/ begins a new row and . is a gap, so A1-B0/C2-. is an L.",
        _TILE,
    ),
    "pairs": KeySpec(
        "mixed: every pair of different crops. doubles: every crop with itself. "
        "wild: every crop with the wild. Or a list.",
        _any_of({"enum": list(PAIR_WORDS)}, _list(_PAIR), _PAIR),
    ),
    "shape": _choice(
        msg("shape"), "One tile of this shape for each crop, so that the crops are even.", [*SHAPES]
    ),
    "pattern": KeySpec(
        "With shape: the crops of the first tile, such as AAB. Each further tile moves every "
        "square on to the next crop.",
        _any_of(_TEXT | {"examples": ["AAB"]}, _list(_TEXT, 3, limits.TILE_SQUARES)),
    ),
    "crops": KeySpec(
        "With shape, or with a word for pairs: only these crops take part, such as ABC.",
        _any_of(_TEXT | {"examples": ["ABC"]}, _list(_TEXT, 1, limits.CROPS)),
    ),
    "barns": _listed(BARNS, 2, limits.TILE_SQUARES),
    "count": _whole("count", "How many of each tile; 1 when absent.", 0, limits.LARGE_TILES),
}

# The key that makes a group, and those besides `count` that go with it.
GROUP_KINDS = {"tile": (), "pairs": ("crops", "barns"), "shape": ("crops", "pattern", "barns")}

FIELD_KEYS = {
    "rows": _whole("rows", "The field's height in squares.", 1, limits.FIELD_SIDE),
    "columns": _whole("columns", "The field's width in squares.", 1, limits.FIELD_SIDE),
}

GOAL_KEYS = {
    "each": _choice(msg("thing to count"), "The points are given for each of these.", COUNTS),
    "most": _choice(
        msg("thing to count"), "The points go to all who have the most of these.", COUNTS
    ),
    "points": _whole("points", "What the goal is worth.", -limits.PENALTY, limits.GOAL_POINTS),
    "crop": KeySpec("Only this crop's things are counted.", _TEXT),
    "name": KeySpec("The title of the goal's card.", _NAME, read_name),
}

SEATING_KEYS = {spec.key: rule_key(spec) for spec in SEATING_RULES}
PER_SEAT_KEYS = [spec.key for spec in SEATING_RULES if spec.per_seat]
# Under a player count that suits it.
SEATING_EXAMPLES = {
    "head_start": "2: {head_start: [3, 0]}",
    "teams": "4: {teams: 2}",
    "target": "1: {target: 200}",
}

RULES_KEYS = {
    **{spec.key: rule_key(spec) for spec in SET_RULES},
    "notes": KeySpec(
        "House rules in your own words, for the rules sheet. Bots do not play them.",
        _any_of(_TEXT | {"maxLength": limits.NOTES_LENGTH}, _list(_TEXT), _NOTHING),
        partial(read_paragraphs, most=limits.NOTES_LENGTH, what="notes"),
    ),
}

PRINT_KEYS = {
    "paper": KeySpec(
        "A paper's name, or a size such as 200x280mm or 8.5x11in.",
        _TEXT | {"examples": [paper.name for paper in PAPERS]},
        read_paper,
    ),
    "tile_size": _length(
        msg("the tile size"), "The side of one square", limits.SMALLEST_TILE, limits.LARGEST_TILE
    ),
    "margin": _length(msg("the margin"), "The unprinted edge of each page", 0, 50),
    "bleed": _length(msg("the bleed"), "How far the art runs past each cut", 0, 10),
    "backs": _choice(msg("kind of backs"), "How the backs of pieces are printed.", get_args(Backs)),
    "back_offset": KeySpec(
        "How far to move the backs, in mm to the right and down, such as 2,-1.",
        _any_of(_TEXT, _list({"type": ["number", "string"]}, 2, 2)),
        read_offset,
    ),
    "marks": KeySpec(
        "The cutting machine to print registration marks for.",
        {"enum": list(get_args(Marks))},
        read_marks,
    ),
    "stock": _choice(
        msg("stock"), "board is for a knife. card is for scissors and thin card.", get_args(Stock)
    ),
    "theme": KeySpec("A bundled theme's name, or the path of a theme file.", _TEXT),
    "language": KeySpec("A bundled language's code, or the path of a language file.", _TEXT),
    "font": KeySpec(
        "The typeface of all text: a font file's path, or an installed font's name.",
        _any_of(_TEXT, _NOTHING),
    ),
}

_WORD: Schema = _TEXT | {"maxLength": limits.WORD_LENGTH}
WORD_KEYS = {
    thing: KeySpec(
        f"This game's word for '{thing}', or [one, many].",
        _any_of(_WORD, _list(_WORD, 1, 2), _NOTHING),
    )
    for thing in THINGS
}

_PICTURE = _any_of(_TEXT | {"examples": [*BUILT_IN, NONE]}, _NOTHING)
EXTRA_KEYS = {
    "name": KeySpec("Its title.", _NAME, read_name),
    "text": KeySpec(
        "What it says. Each line is a paragraph.",
        _any_of(
            {"type": ["string", "number"], "maxLength": limits.EXTRA_TEXT}, _list(_TEXT), _NOTHING
        ),
        partial(read_paragraphs, most=limits.EXTRA_TEXT, what="text"),
    ),
    "picture": KeySpec("A PNG, JPEG, WebP or SVG file, or a built-in picture's name.", _PICTURE),
    "count": _whole("count", "How many to print; 1 when absent.", 0, limits.EXTRA_COPIES),
    "size": _choice(msg("size"), "One square, two squares, or a card of 63 by 88 mm.", SIZES),
}

_GROUP = object_schema(GROUP_KEYS, oneOf=[{"required": [it]} for it in GROUP_KINDS])
_GOAL = object_schema(GOAL_KEYS, required=["points"], oneOf=[{"required": [it]} for it in KINDS])

EDITION_KEYS = {
    "version": KeySpec(
        "Which version of the set this is, such as 1.2.",
        _any_of(_NAME | {"maxLength": limits.VERSION_LENGTH}, _NOTHING),
        partial(read_line, most=limits.VERSION_LENGTH, what="version"),
    ),
    "author": KeySpec(
        "Who made the set.",
        _any_of(_NAME, _list(_NAME), _NOTHING),
        partial(read_line, most=limits.NAME_LENGTH, what="author"),
    ),
    "about": KeySpec(
        "What the set is, in a few sentences. Each line is a paragraph.",
        _any_of(_TEXT | {"maxLength": limits.ABOUT_LENGTH}, _list(_TEXT), _NOTHING),
        partial(read_paragraphs, most=limits.ABOUT_LENGTH, what="about"),
    ),
}

SET_KEYS = {
    "format": KeySpec(
        "The version of the set file format.",
        {"const": FORMAT},
        partial(read_whole, low=1, high=10**30, what="format"),
    ),
    "name": KeySpec("The set's name; the file's name when absent.", _NAME, read_name),
    **EDITION_KEYS,
    "extends": KeySpec("The set to start from: a bundled name, or a path from this file.", _TEXT),
    "crops": KeySpec(
        "One letter for each crop, with a name and a colour if you like.",
        _any_of(
            _TEXT | {"examples": ["ABCDE"]},
            _list(_TEXT, 1, limits.CROPS),
            _named(_any_of(_NAME, _NOTHING, object_schema(CROP_KEYS)), limits.CROPS),
        ),
    ),
    "wild": KeySpec(
        "The letter of wild squares, which score as any crop that the player names.",
        _any_of(
            _TEXT | {"examples": ["J"]}, object_schema(WILD_KEYS, required=["letter"]), _NOTHING
        ),
    ),
    "large_tiles": KeySpec(
        "Tiles of two to four squares and groups of them, or the path of a CSV file or a workbook.",
        _any_of(_list(_any_of(_TILE, _GROUP), 1), _TEXT),
    ),
    "small_tiles": KeySpec(
        "The one-square tiles that each player gets, such as [A, B1].",
        _any_of(_list(_TEXT | {"pattern": f"^{_SQUARE}$"}, 0, limits.SMALL_TILES), _AUTO, _TEXT),
    ),
    "field": KeySpec(
        "Rows of letters, a size, the path of a table, or auto. "
        "In a row, . is no square, ~ is water, B^2 is a hill and B+5 is a bonus.",
        _any_of(
            _AUTO,
            _TEXT,
            _list(_any_of(_TEXT, _list(_any_of(_TEXT, _NOTHING))), 1, limits.FIELD_SIDE),
            object_schema(FIELD_KEYS, required=list(FIELD_KEYS)),
        ),
    ),
    "livestock": KeySpec(
        "Each kind of animal with one value for each barn column; the top of the stack first.",
        _any_of(_named(_list(ANIMAL_VALUE.schema, 1, limits.CROPS), limits.LIVESTOCK_KINDS), _AUTO),
    ),
    "goals": KeySpec(
        "Open cards that score at the end, such as {most: farmland, points: 10}.",
        _any_of(_list(_GOAL, 0, limits.GOALS), _NOTHING),
    ),
    "players": KeySpec(
        "The player counts, each with its tile removal and barn rows.",
        _any_of(
            _named(_any_of(object_schema(SEATING_KEYS), _NOTHING), limits.MAX_PLAYERS),
            _list(PLAYER_COUNT.schema, 1, limits.MAX_PLAYERS),
            PLAYER_COUNT.schema,
            _TEXT | {"examples": ["2-6", "auto"]},
        ),
    ),
    "rules": KeySpec("Rule options.", _any_of(object_schema(RULES_KEYS), _NOTHING)),
    "extras": KeySpec(
        "Cards and tokens with your own text and picture. They are printed, but not played.",
        _any_of(_list(object_schema(EXTRA_KEYS, required=["name"]), 0, limits.EXTRAS), _NOTHING),
    ),
    "pictures": KeySpec(
        "For a crop's or the wild's letter, a kind of livestock, farm, barn, start, end, field "
        "or back: a PNG, JPEG, WebP or SVG file, a built-in picture's name, or none.",
        _any_of({"type": "object", "additionalProperties": _PICTURE}, _NOTHING),
    ),
    "words": KeySpec("What this game calls things.", _any_of(object_schema(WORD_KEYS), _NOTHING)),
    "print": KeySpec("How the kit is printed.", _any_of(object_schema(PRINT_KEYS), _NOTHING)),
}
